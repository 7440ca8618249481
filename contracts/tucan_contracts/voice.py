"""Calls: what the voice worker, the operator and the router say to each other, and what a room is told."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tucan_contracts.api import (
    MAX_TEXT,
    Acknowledged,
    Expectation,
    Id,
    Locale,
    PatientSummary,
    ToolEvent,
    TurnReply,
    TurnRequest,
)
from tucan_contracts.identity import Identity, checked_slug
from tucan_contracts.speech import VoiceSettings
from tucan_contracts.subjects import Api, Event, Request

WORKER = "voice-worker"

Mode = Literal["operator", "flowagent"]
Control = Literal["barge-in", "pause", "resume"]
CallId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class CallRef(Struct, frozen=True):
    org: str
    id: CallId

    @property
    def updates(self) -> "Event[Agenda]":
        return Event(f"call.{checked_slug(self.org)}.{self.id}.agenda", Agenda)

    @property
    def turn_events(self) -> str:
        return f"tucan.event.call.{checked_slug(self.org)}.{self.id}.turn"


class CallOptions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    mode: Mode | None = None
    """By default `flowagent` with a scenario, and `operator` without."""
    scenario: Id | None = None
    patient_id: Id | None = None
    locale: Locale | None = None
    voice: VoiceSettings | None = None

    def __post_init__(self) -> None:
        if self.mode and (self.mode == "flowagent") != bool(self.scenario):
            raise ValueError("A call has a scenario if, and only if, its mode is flowagent")


class Presented(Struct, frozen=True):
    org: str
    token: str


class Opening(Struct, frozen=True):
    id: CallId
    who: Identity
    options: CallOptions = CallOptions()


class Line(Struct, frozen=True, omit_defaults=True):
    """Something to say. One that is said again gets a new number."""

    number: int
    text: str
    language: str
    turn_id: str = ""


class Agenda(Struct, frozen=True, omit_defaults=True):
    """All that a worker needs to know of a call. It replaces any of a lower version."""

    version: int
    language: str
    lines: tuple[Line, ...] = ()
    expects: Expectation | None = None
    hints: tuple[str, ...] = ()
    voice: VoiceSettings = VoiceSettings()
    barge_in: bool = True
    working: bool = False
    paused: bool = False
    ending: bool = False
    """The call is over once the lines have been said."""
    silence: float = 0.0
    """The seconds for which the caller may say nothing when it is their turn, before the operator is told; or 0."""
    least_patience: float = 0.0
    """The seconds of silence without which no turn ends."""


class Phrasebook(Struct, frozen=True):
    one_moment: str
    trouble: str
    """These two are the worker's own, for when the operator is slow or gone."""
    frequent: tuple[str, ...]


class Said(Struct, frozen=True, omit_defaults=True):
    """A caller's whole turn. Safe to repeat under one turn id."""

    call: CallRef
    turn_id: Id
    text: Annotated[str, Meta(max_length=MAX_TEXT)]
    after: int = 0
    """The line that had been heard to its end, with nothing since, when the caller began."""
    confidence: float = 1.0
    begun: int = 0
    """The last line that had at least begun by then."""


class Told(Struct, frozen=True):
    call: CallRef
    number: int
    voiceless: bool = False
    """The line was not heard, since no voice could say it."""


class Silence(Struct, frozen=True):
    call: CallRef
    version: int
    """Of the agenda that the caller was silent to. If the call has moved on, this has no effect."""
    after_unclear: bool = False
    """It follows what may have been words, but could not be made out."""


class Steering(Struct, frozen=True):
    call: CallRef
    action: Control


class SoFar(Struct, frozen=True):
    """What a caller has said before a pause."""

    text: str
    language: str
    expects: Expectation | None = None


class Delegation(Struct, frozen=True):
    call: CallRef
    who: Identity
    request: TurnRequest


class Result(Struct, frozen=True, omit_defaults=True):
    """A turn's reply, which acknowledges its delegation, or a sentence ahead of it."""

    call: CallRef
    turn_id: str
    reply: TurnReply | None = None
    sentence: str = ""
    about: PatientSummary | None = None
    """Whose chart the sentence is from."""


class CallQuery(Struct, frozen=True, forbid_unknown_fields=True):
    call_id: CallId


class CallControl(Struct, frozen=True, forbid_unknown_fields=True):
    call_id: CallId
    action: Control


class OperatorContext(Struct, frozen=True):
    speaker: Identity
    room: str
    session_id: str
    language: str
    paused: bool
    working_on: tuple[str, ...]
    """Turn ids."""
    untold: int
    expects: Expectation | None


class Room(Struct, frozen=True):
    url: str
    room: str
    token: str
    call_id: str
    session_id: str


def room_of(call_id: str) -> str:
    """Also the id of the call's session."""
    return f"call-{call_id}"


ADMIT = Request("operator.admit", Presented, Identity, timeout=30)
"""The worker has no database, so the operator checks a token by the org's rules for it."""
OPEN_CALL = Request("operator.open", Opening, CallRef, timeout=30)
JOIN_CALL = Request("operator.join", CallRef, Agenda, timeout=30)
"""Greets, or takes up a call that another worker has left."""
HEAR = Request("operator.hear", Said, Agenda)
TOLD = Request("operator.told", Told, Agenda)
SILENCE = Request("operator.silence", Silence, Agenda)
"""Prompts a silent caller, and the second time ends the call."""
AGENDA = Request("operator.agenda", CallRef, Agenda)
"""Makes up for a lost update, and for an operator that died before its delegation was acknowledged."""
PATIENCE = Request("operator.patience", SoFar, float, timeout=2)
"""The seconds of silence after which these words are a whole turn. It has no effect."""
PHRASEBOOK = Request("operator.phrasebook", str, Phrasebook)
VOICE_CONTROL = Request("operator.voice-control", Steering, Agenda)
REPLY_TO_OPERATOR = Request("reply-to-operator", Result, Acknowledged)
DELEGATE_TO_TUCAN = Request("delegate-to-tucan", Delegation, Acknowledged, timeout=600)
"""Published to one router without waiting; the answer comes as `REPLY_TO_OPERATOR`."""

OPEN_ROOM = Api("voice.open", CallOptions, Room, timeout=40)
"""Opens a LiveKit room for the token's user."""
CALL_CONTEXT = Api("voice.context", CallQuery, OperatorContext)
"""Who is speaking in a call, and what is pending."""
CALL_CONTROL = Api("voice.control", CallControl, OperatorContext)
"""Interrupts, pauses or resumes a call."""


class StateChanged(Struct, frozen=True, tag="state_changed"):
    state: Literal["listening", "thinking", "speaking", "paused", "ended"]


class ToolUsed(ToolEvent, frozen=True, tag="tool_event"):
    """Under the name by which a room knows it."""


class Transcribed(Struct, frozen=True, tag="transcript"):
    turn_id: str
    text: str


class AgentSpeech(Struct, frozen=True, tag="agent_speech"):
    turn_id: str
    text: str
    state: Literal["started", "finished", "interrupted"]


class LanguageChanged(Struct, frozen=True, tag="voice_language_changed"):
    language: str


RoomEvent = StateChanged | ToolUsed | Transcribed | AgentSpeech | LanguageChanged
