"""Which actors this installation has, and which of them may share a process."""

import gc
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.util import find_spec

from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_voice.speech import ACTORS as SPEECH

_YOUNG_OBJECTS = 20_000
_EXTRA = ("av", "ctranslate2", "faster_whisper", "num2words", "piper", "safetensors")


def speech_actors() -> list[str]:
    return list(SPEECH) if all(map(find_spec, _EXTRA)) else []


def needs_speech() -> None:
    if not speech_actors():
        raise Unavailable("Speech needs the voice extra. Install it with: pip install 'tucan[voice]'")


def select(patterns: Iterable[str]) -> list[str]:
    """As `registry.select`, with the speech actors."""
    from tucan_actors import registry

    return registry.select(patterns, [*registry.ACTORS, *SPEECH])


def for_one_process(patterns: Sequence[str]) -> list[str]:
    """Speech has a process of its own: its libraries can crash, and Piper is under the GPL."""
    if set(patterns) <= SPEECH.keys():
        return list(dict.fromkeys(patterns))
    names = select(patterns)
    if others := [name for name in names if name not in SPEECH]:
        if set(patterns) & SPEECH.keys():
            raise BadRequest(f"The speech actors need a process of their own: tucan run {' '.join(SPEECH)}")
        return others
    return names


def running(settings: Settings, names: Sequence[str], lazy: bool) -> AbstractAsyncContextManager[Bus]:
    gc.set_threshold(_YOUNG_OBJECTS)  # Start-up makes much, and next to no garbage.
    if names[0] in SPEECH:
        return _speaking(settings, names, lazy)
    from tucan_actors import registry

    return registry.running(settings, names)


def settle() -> None:
    """What start-up made lives as long as the process, and most of what a turn makes is freed without the collector."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)


@asynccontextmanager
async def _speaking(settings: Settings, names: Sequence[str], lazy: bool) -> AsyncIterator[Bus]:
    needs_speech()
    async with (
        Bus.connect(settings) as bus,
        hosting(bus, [SPEECH[name](eager=not lazy) for name in names], settings.secret),
    ):
        yield bus
