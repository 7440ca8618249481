"""The public subjects, `tucan.api.<org>.<name>`."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tucan_contracts.context import TucanContext
from tucan_contracts.errors import Problem, Refusal, TucanError
from tucan_contracts.identity import Role
from tucan_contracts.subjects import Api

MAX_TEXT = 8000
MAX_TRANSCRIPT = 30_000
"""A turn may be this long if it is a transcript for a visit or a meeting."""

Id = Annotated[str, Meta(min_length=1, max_length=255, pattern=r"\A[^\x00-\x1f]*\Z")]
Locale = Annotated[str, Meta(pattern=r"\A[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}\Z")]
Status = Literal["answered", "needs_input", "needs_approval", "pending", "needs_model", "refused", "failed"]


class SessionMetadata(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    patient_id: Id | None = None
    """The patient to assume while the session is linked to none."""
    scenario: Id | None = None
    """On an intake's first turn: the name of a scenario or of a form, or a form's id."""


# A misspelt `patient_id` must not fall back to the session's patient, so unknown fields are refused.
class TurnRequest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=MAX_TRANSCRIPT, pattern=r"\A[^\x00]*\Z")]
    patient_id: Id | None = None
    session_id: Id | None = None
    turn_id: Id | None = None
    vertical: Id | None = None
    agent: Id | None = None
    locale: Locale | None = None
    metadata: SessionMetadata | None = None
    events: Id | None = None
    """A subject under the caller's inbox prefix that gets the turn's events."""
    spoken: bool = False
    """The text was recognised from speech, and the reply will be read aloud."""
    interrupted: bool = False
    """The last reply was not heard to its end, so a yes confirms nothing in it."""
    doubtful: bool = False
    """The recogniser was unsure of the text, so a form reads its answer back and takes it for no confirmation."""


class Citation(Struct, frozen=True):
    reference: str


class PatientSummary(Struct, frozen=True):
    id: str
    name: str
    birth_date: str = ""
    sex: str = ""


class Change(Struct, frozen=True):
    action: Literal["create", "update"]
    reference: str
    resource: dict[str, Any] | None
    """As it would be stored, without attachments; absent where the role may not read it whole."""


class Proposal(Struct, frozen=True):
    id: str
    summary: str
    patient_id: str | None
    changes: tuple[Change, ...]
    warnings: tuple[str, ...]
    expires_at: datetime


class Decision(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    proposal_id: Id
    reason: Annotated[str, Meta(max_length=1000, pattern=r"\A[^\x00]*\Z")] | None = None
    """Needed to approve despite a warning."""


class Expectation(Struct, frozen=True, omit_defaults=True):
    """The kind of answer that a reply asks for, which a recogniser or a page can prepare for."""

    kind: Literal["yes-no", "choice", "number", "date", "digits", "name", "drug", "text"]
    choices: tuple[str, ...] = ()


FormStatus = Literal["asking", "confirming", "review", "completed", "cancelled"]


class FormField(Struct, frozen=True):
    link_id: str
    text: str
    value: str
    """Empty if it is unanswered, skipped or removed."""


class FormProgress(Struct, frozen=True):
    title: str
    status: FormStatus
    answered: int
    """With those that were skipped."""
    total: int
    """The questions that the answers so far enable."""
    language: str
    current: FormField | None = None
    changed: tuple[FormField, ...] = ()
    response: str | None = None
    """The QuestionnaireResponse, once it is in a chart."""


class TurnReply(Struct, frozen=True, kw_only=True):
    turn_id: str = ""
    session_id: str = ""
    status: Status
    agent: str = ""
    text: str
    citations: tuple[Citation, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    patient: PatientSummary | None = None
    """Whose chart the text is about."""
    unread: tuple[str, ...] = ()
    """The slices that could not be read for this turn."""
    model_written: bool = False
    expects: Expectation | None = None
    error: Problem | None = None
    form: FormProgress | None = None

    @classmethod
    def of(cls, error: TucanError, turn_id: str = "", session_id: str = "") -> "TurnReply":
        """The reply to any public request that is refused or fails."""
        status: Status = "refused" if isinstance(error, Refusal) else "failed"
        return cls(turn_id=turn_id, session_id=session_id, status=status, text=str(error), error=error.problem)


class AgentResolved(Struct, frozen=True, tag="agent_resolved"):
    turn_id: str
    agent: str


class ToolEvent(Struct, frozen=True, tag="tool"):
    turn_id: str
    tool: str
    state: Literal["started", "finished", "failed"]


class TextDelta(Struct, frozen=True, tag="text_delta"):
    turn_id: str
    text: str


class QuickActions(Struct, frozen=True, tag="quick_actions"):
    turn_id: str
    actions: tuple[str, ...]


TurnEvent = AgentResolved | ToolEvent | TextDelta | QuickActions


class TurnRef(Struct, frozen=True, forbid_unknown_fields=True):
    turn_id: Id


class Acknowledged(Struct, frozen=True):
    status: Literal["ok"] = "ok"


class ContextRequest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    patient_id: Id
    token_budget: Annotated[int, Meta(ge=0)] | None = None


class AuditQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    patient_id: Id | None = None
    user: Id | None = None
    before: Annotated[int, Meta(ge=0, lt=2**63 - 1)] | None = None
    """Only entries with a lower `number`, for paging."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 20


class ReplayRequest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    turn_id: Id
    user: Id | None = None
    """Needed only where several users chose the same turn id."""
    role: Role | None = None


class AuditEntry(Struct, frozen=True):
    number: int
    turn_id: str
    started: datetime
    user: str
    role: Role
    patient_id: str | None
    agent: str | None
    status: str | None
    """Absent while the turn runs, or if its router died."""
    text: str


class AuditPage(Struct, frozen=True):
    turns: tuple[AuditEntry, ...]


class ToolCall(Struct, frozen=True):
    tool: str
    arguments: dict[str, str]
    result: str
    citations: tuple[str, ...] = ()


class Hop(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    started: float
    """Unix time, by the caller's clock."""
    ms: float
    within: "tuple[Hop, ...]" = ()


class Timeline(Struct, frozen=True, omit_defaults=True):
    hop: Hop
    """The turn up to its commit."""
    trace_id: str = ""
    """Where spans are collected."""


class Replay(Struct, frozen=True):
    entry: AuditEntry
    request: TurnRequest
    understood_as: str | None
    context: TucanContext | None
    calls: tuple[ToolCall, ...]
    reply: TurnReply | None
    timeline: Timeline | None = None


TURN = Api("turn", TurnRequest, TurnReply, timeout=600)
"""One turn of a conversation. A repeated `turn_id` gives the first outcome."""
APPROVE = Api("approve", Decision, TurnReply, timeout=90)
"""Approves a proposal. It is safe to repeat."""
REJECT = Api("reject", Decision, TurnReply, timeout=90)
"""Rejects a proposal. It is safe to repeat."""
CANCEL = Api("cancel", TurnRef, Acknowledged)
"""Cancels one of the user's turns, if it is running or waiting."""
CONTEXT = Api("context", ContextRequest, TucanContext)
"""The slices that a turn about a patient would get. The look is audited."""
AUDIT = Api("audit", AuditQuery, AuditPage)
"""Lists turns, newest first."""
REPLAY = Api("replay", ReplayRequest, Replay)
"""One turn as it happened: request, context, tool calls and reply."""
