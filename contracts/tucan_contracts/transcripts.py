"""What the visit and meeting workflows ask of the step agents that read a transcript."""

from datetime import date
from typing import Literal

from msgspec import Struct

from tucan_contracts.context import Situation
from tucan_contracts.subjects import Request

Section = Literal["subjective", "objective", "assessment", "plan", "summary", "decisions"]


class Transcript(Struct, frozen=True):
    """By reference, since it may be long: the lines from `first` to `last` of a workflow."""

    situation: Situation
    workflow: str
    first: int
    last: int


class Statement(Struct, frozen=True, omit_defaults=True):
    section: Section
    text: str
    lines: tuple[int, ...]
    model_written: bool = False


class Mention(Struct, frozen=True):
    """A vital sign, a problem or an order that the clinician stated."""

    request: str
    """In the words of a typed request, such as "record Blood pressure 140/90"."""
    lines: tuple[int, ...]


class FollowUpTask(Struct, frozen=True):
    text: str
    owner: str
    """As the transcript has the name; empty if nobody took it on."""
    due: date | None
    lines: tuple[int, ...]


class WriteUp(Struct, frozen=True, omit_defaults=True):
    statements: tuple[Statement, ...] = ()
    mentions: tuple[Mention, ...] = ()
    tasks: tuple[FollowUpTask, ...] = ()
    dropped: int = 0
    """How many of a model's statements their lines did not support."""
    model_failed: bool = False


DRAFT_NOTE = Request("step.docgen", Transcript, WriteUp, timeout=540)
DRAFT_MINUTES = Request("step.meeting-assistant", Transcript, WriteUp, timeout=540)
