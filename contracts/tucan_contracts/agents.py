"""What the router asks of specialists and step agents."""

from datetime import date
from typing import Literal

from msgspec import Struct

from tucan_contracts.api import Acknowledged, Status, ToolCall
from tucan_contracts.context import Situation, TucanContext
from tucan_contracts.errors import Problem
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Event, Request


class Assignment(Struct, frozen=True):
    turn_id: str
    text: str
    """The request in full, with the patient's name replaced by a plain reference to them."""
    context: TucanContext
    events: str | None = None
    direct_only: bool = False


class Outcome(Struct, frozen=True, omit_defaults=True):
    status: Status
    text: str
    citations: tuple[str, ...] = ()
    calls: tuple[ToolCall, ...] = ()
    model_written: bool = False
    streamed: bool = False
    """Whether the text has already gone out as events."""
    needs_patient: bool = False
    error: Problem | None = None


class TurnCancelled(Struct, frozen=True):
    identity: Identity
    turn_id: str


TURN_CANCELLED = Event("turn-cancelled", TurnCancelled)


def specialist(name: str) -> Request[Assignment, Outcome]:
    return Request(f"specialist.{name}", Assignment, Outcome, timeout=590)


SmallTalk = Literal[
    "greeting", "thanks", "goodbye", "are-you-a-bot", "help", "change-language", "repeat", "cancel", "yes", "no", "maybe"
]  # fmt: skip


class Utterance(Struct, frozen=True):
    text: str


class Trivial(Struct, frozen=True, omit_defaults=True):
    kind: SmallTalk | None = None
    """None for a real request, even one that begins with small talk."""
    language: str | None = None
    """For `change-language`: the ISO 639-1 code of the language asked for, if one was named."""


class FollowUp(Struct, frozen=True):
    text: str
    earlier: str
    """The request before it, in full."""
    today: date


class Rewritten(Struct, frozen=True):
    text: str


class Part(Struct, frozen=True):
    """One tool's result."""

    text: str
    citations: tuple[str, ...] = ()
    status: Status = "answered"
    incomplete: bool = False
    """Something could not be read."""


class Results(Struct, frozen=True):
    parts: tuple[Part, ...]


class Exchange(Struct, frozen=True):
    """A finished turn, for suggesting what to ask next."""

    turn_id: str
    events: str
    situation: Situation
    request: str
    reply: str
    calls: tuple[ToolCall, ...]
    model_written: bool


TRIVIAL_BYPASS = Request("step.trivial-bypass", Utterance, Trivial, timeout=1)
REWRITE = Request("step.prompt-rewriter", FollowUp, Rewritten, timeout=1)
REPORT = Request("step.reporter", Results, Part, timeout=1)
SUGGEST = Request("step.quick-actions", Exchange, Acknowledged, timeout=60)
