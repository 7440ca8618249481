"""What the router asks of specialists and step agents."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tucan_contracts.api import Acknowledged, Expectation, FormProgress, PatientSummary, Proposal, Status, ToolCall
from tucan_contracts.context import Situation, TucanContext
from tucan_contracts.errors import Problem
from tucan_contracts.identity import Identity, ModelSettings
from tucan_contracts.instead import Instead
from tucan_contracts.subjects import Event, Request

# A request fails or is refused as a whole only if no part of it got anywhere; the text names each part that did not.
_ATTENTION = ("needs_approval", "needs_input", "pending", "answered", "failed", "needs_model", "refused")


class Offered(Struct, frozen=True):
    """What else the user may want of a list of free times."""

    holds: tuple[str, ...] = ()
    """For each item: the request that holds it."""
    looking: str = ""
    """Like `resume`, but it only goes on looking."""


class Finding(Struct, frozen=True, omit_defaults=True):
    """A tool's result: text that code rendered, and the resources that it states."""

    text: str
    citations: tuple[str, ...] = ()
    status: Status = "answered"
    incomplete: bool = False
    """Something could not be read."""
    proposals: tuple[Proposal, ...] = ()
    choices: tuple[str, ...] = ()
    """For each item of a numbered list in the text: the whole request that picking it means."""
    resume: str = ""
    """For a question: the start of a request that the user's answer completes."""
    expects: Expectation | None = None
    model_written: bool = False
    calls: tuple[ToolCall, ...] = ()
    """From a workflow: what it did, for the audit trail."""
    misunderstood: bool = False
    """It asks again because the words were not understood. After three in a row, a caller is offered a person."""
    for_a_person: str = ""
    """Only a person can answer, so a caller is offered a callback, in this language."""
    form: FormProgress | None = None
    instead: Instead | None = None
    """For a correction such as "no, Wednesday"."""
    sent: int = 0
    """From a workflow: how many of the text's characters have gone out as events already."""
    offered: Offered | None = None
    forms: tuple[tuple[str, str], ...] = ()
    """The names and titles of the forms that a caller may pick from."""
    opens: str = ""
    """The form that a caller has asked for, which takes the place of this reply."""

    @classmethod
    def joined(cls, parts: Iterable["Finding"], separator: str | None = None) -> "Finding":
        """Short parts share a line. The status is that of the part that most needs attention."""
        found = list({(part.text, part.citations): part for part in parts if part.text}.values())
        if len(found) == 1:
            return replace(found[0], citations=tuple(dict.fromkeys(filter(None, found[0].citations))), sent=0)
        if separator is None:
            separator = " " if len(found) < 3 and not any("\n" in part.text for part in found) else "\n"
        asking = [part for part in found if part.choices or part.resume]
        return cls(
            separator.join(part.text for part in found),
            tuple(dict.fromkeys(reference for part in found for reference in part.citations if reference)),
            min((part.status for part in found), key=_ATTENTION.index, default="answered"),
            any(part.incomplete for part in found),
            tuple(proposal for part in found for proposal in part.proposals),
            asking[-1].choices if asking else (),
            asking[-1].resume if asking else "",
            next((part.expects for part in reversed(found) if part.expects), None),
            any(part.model_written for part in found),
            tuple(call for part in found for call in part.calls),
            any(part.misunderstood for part in found),
            next((part.for_a_person for part in found if part.for_a_person), ""),
            form=next((part.form for part in reversed(found) if part.form), None),
            offered=asking[-1].offered if asking else None,
        )


class Assignment(Struct, frozen=True, omit_defaults=True):
    turn_id: str
    text: str
    """The request in full, with the patient's name replaced by a plain reference to them."""
    context: TucanContext
    events: str | None = None
    direct_only: bool = False
    agent: str = ""
    templates: dict[str, str] = {}
    """The YAML of the org's own specialists, by name."""
    silent: bool = False
    """Its text is one part of a reply, so it is not streamed."""
    rehearsal: bool = False
    """Run no tool: only say whether the request is understood, and whether it lacks a patient."""
    read_only: bool = False
    one_chart: bool = False
    """No tool may run whose result names other patients."""
    unclear: bool = False
    """A follow-up that would be misread without the conversation."""
    as_said: str = ""
    """A follow-up before it was rewritten. A model has the conversation, and gets these words."""


class Outcome(Struct, frozen=True, omit_defaults=True):
    findings: tuple[Finding, ...]
    calls: tuple[ToolCall, ...] = ()
    model_written: bool = False
    """If so, the text has already gone out as events."""
    needs_patient: bool = False
    error: Problem | None = None
    lacks_slices: bool = False
    """Nothing was done, since the context named slices that this replica does not hold."""

    @property
    def status(self) -> Status:
        return Finding.joined(self.findings).status


class TurnCancelled(Struct, frozen=True):
    identity: Identity
    turn_id: str


TURN_CANCELLED = Event("turn-cancelled", TurnCancelled)


def specialist(name: str) -> Request[Assignment, Outcome]:
    return Request(f"specialist.{name}", Assignment, Outcome, timeout=590)


SmallTalk = Literal[
    "greeting", "thanks", "goodbye", "are-you-a-bot", "help", "change-language", "repeat", "cancel",
    "yes", "no", "maybe",
]  # fmt: skip


class Utterance(Struct, frozen=True):
    text: str


class Trivial(Struct, frozen=True, omit_defaults=True):
    kind: SmallTalk | None = None
    """None for a real request, even one that begins with small talk."""
    language: str | None = None
    """For `change-language`: the ISO 639-1 code of the language asked for, if one was named."""


class Thread(Struct, frozen=True, omit_defaults=True):
    """What a conversation about one patient has come to, beyond its last turn."""

    period: str | None = None
    """That of a stay, a visit or an illness, in words. Empty if there is one whose dates are not known."""
    age: int = 0
    """Grows with each turn that is not known to be about it."""
    kin: tuple[str, ...] = ()
    """The words for the relative who was last asked about."""
    kin_age: int = 0
    dated: bool = False
    """`FollowUp.earlier` has dates that came from the chart, and not from the user."""
    unclear: bool = False
    """The last turn could not be completed, so `FollowUp.earlier` is one before it."""
    strayed: bool = False
    """Such a turn has named something else."""


class FollowUp(Struct, frozen=True):
    text: str
    earlier: str
    """The request before it, in full."""
    today: date
    reply: str | None = ""
    """The answer to that: None if there was none, and empty if it is long or about another patient."""
    like_a_command: bool = False
    """It has the words of a tool that is no chart question."""
    thread: Thread = Thread()
    """That of the last `Rewritten`."""
    other_chart: bool = False
    """The turn before it was about another patient."""


class Rewritten(Struct, frozen=True, omit_defaults=True):
    text: str
    unclear: bool = False
    """It leans on the turn before it and could not be completed, so only a model may answer it."""
    thread: Thread = Thread()


class Results(Struct, frozen=True):
    findings: tuple[Finding, ...]
    about: PatientSummary | None = None
    """The patient, if the reader may expect another."""


class Exchange(Struct, frozen=True):
    """A finished turn, for suggesting what to ask next."""

    turn_id: str
    events: str
    situation: Situation
    request: str
    reply: str
    calls: tuple[ToolCall, ...]
    model_written: bool


class Brief(Struct, frozen=True):
    """One job for a model, whose answer must fit a JSON Schema."""

    model: ModelSettings
    instructions: str
    material: str
    """Data, from a chart or a person."""
    schema: dict[str, Any]
    most_tokens: int = 1024


class LongSession(Struct, frozen=True):
    org: str
    key: int
    model: ModelSettings | None


PATIENT_ASSISTANT = "patient-assistant"

SCREEN = Request("step.patient-assistant.screen", Assignment, Outcome)
ASSIST = Request("step.patient-assistant", Assignment, Outcome, timeout=590)
SUMMARISE = Request("step.summarization", LongSession, Acknowledged, timeout=590)
TRIVIAL_BYPASS = Request("step.trivial-bypass", Utterance, Trivial, timeout=1)
REWRITE = Request("step.prompt-rewriter", FollowUp, Rewritten, timeout=1)
REPORT = Request("step.reporter", Results, Finding, timeout=1)
SUGGEST = Request("step.quick-actions", Exchange, Acknowledged, timeout=60)
WORKFLOW_STEP = Request("step.workflow-step", Brief, dict[str, Any], timeout=580)
