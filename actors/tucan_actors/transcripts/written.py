"""Has a model write up a transcript a part at a time, and keeps only what the cited lines support."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Generic, TypeVar

import anyio
from msgspec import Meta, Struct

from tucan_actors import datafiles
from tucan_actors.steps import workflow_step
from tucan_actors.transcripts.lines import Line
from tucan_actors.transcripts.support import supports
from tucan_bus.bus import Bus
from tucan_contracts.context import Situation
from tucan_contracts.errors import TucanError
from tucan_contracts.transcripts import Statement

T = TypeVar("T", bound=Struct)

_PROMPTS = datafiles.load(__package__, "prompts.yaml", dict[str, str])
_SECONDS = 480
_CHARACTERS_A_TOKEN = 2
_LONGEST_PART = 6000


class Cited(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=300)]
    lines: Annotated[tuple[int, ...], Meta(max_length=6)]


@dataclass
class Writing(Generic[T]):
    lines: dict[int, Line]
    parts: list[T] = field(default_factory=list)
    failed: bool = False
    dropped: list[Cited] = field(default_factory=list)

    def holds(self, one: Cited) -> bool:
        numbers = sorted(set(one.lines))
        real = bool(numbers) and all(number in self.lines for number in numbers)
        if (
            real
            and not one.text.rstrip().endswith("?")
            and supports([self.lines[number] for number in numbers], one.text)
        ):
            return True
        self.dropped.append(one)
        return False

    def merged(self, written: Sequence[Statement], extracted: Sequence[Statement]) -> tuple[Statement, ...]:
        """The transcript's own words stand in for what the model left out or got wrong."""
        wrong = {number for one in self.dropped for number in one.lines}
        covered = {(one.section, number) for one in written for number in one.lines if number not in wrong}
        rest = [one for one in extracted if (one.section, one.lines[-1]) not in covered]
        return tuple(sorted(dict.fromkeys((*written, *rest)), key=lambda one: one.lines))


def plain(one: Cited) -> tuple[str, tuple[int, ...]]:
    return " ".join(one.text.split()), tuple(sorted(set(one.lines)))


async def write(bus: Bus, situation: Situation, job: str, lines: Sequence[Line], kind: type[T]) -> Writing[T]:
    """After a failure, the remaining parts are not tried."""
    writing = Writing[T]({line.number: line for line in lines})
    if model := situation.model:
        instructions = f"{_PROMPTS[job]} {_PROMPTS['always']}"
        try:
            with anyio.fail_after(_SECONDS):
                for part in _parts(lines, min(model.context_tokens * _CHARACTERS_A_TOKEN, _LONGEST_PART)):
                    writing.parts.append(await workflow_step.ask(bus, model, instructions, part, kind, 2048))
        except (TucanError, TimeoutError):
            writing.failed = True
    return writing


def _parts(lines: Sequence[Line], most: int) -> Iterator[str]:
    """A question stays with its answer."""
    part = ""
    for line in lines:
        if part and len(part) + len(str(line)) > most and (not part.endswith("?\n") or len(part) > most):
            yield part
            part = ""
        part += f"{line}\n"
    if part:
        yield part
