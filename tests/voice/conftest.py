"""The speech actors, with their real models."""

from collections.abc import AsyncIterator

import pytest

from tests.voice.calling import PATIENCE
from tucan_actors.operator import call
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_voice.speech import ACTORS


@pytest.fixture(scope="session")
async def speech(settings: Settings) -> AsyncIterator[Bus]:
    with pytest.MonkeyPatch.context() as patch:
        # On a busy machine, threads that wait for each other are many times slower than one.
        patch.setenv("TUCAN_SPEECH_THREADS", "1")
        async with Bus.connect(settings) as bus, hosting(bus, [make() for make in ACTORS.values()], settings.secret):
            yield bus


@pytest.fixture(autouse=True)
def _a_slow_test_is_no_silent_caller(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(call, "SILENCE", PATIENCE)
