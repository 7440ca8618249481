"""A turn in a vertical that a workflow serves: the words are the workflow's, unless it passes them on."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tucan_actors.router import patients
from tucan_actors.router.awaiting import Awaiting
from tucan_actors.router.ledger import Guide, Pending
from tucan_actors.router.patients import Question
from tucan_actors.router.turn import Turn
from tucan_actors.router.verticals import VERTICALS, Vertical
from tucan_actors.transcripts import lines
from tucan_contracts.agents import Finding, Outcome, Trivial
from tucan_contracts.api import SessionMetadata, TextDelta, TurnReply
from tucan_contracts.context import PatientLink
from tucan_contracts.errors import Conflict, Forbidden, Unavailable
from tucan_contracts.slices import PATIENT
from tucan_contracts.workflows import CONVERSE, UNSEEN, Progress, Words

if TYPE_CHECKING:
    from tucan_actors.router.conversation import Conversation


def serving(turn: Turn) -> Vertical:
    state = turn.lease.state
    return VERTICALS["intake" if state.guide and state.guide.form else state.vertical or ""]


def own_chart(turn: Turn, opened: PatientLink | None) -> PatientLink | None:
    """A workflow stays with the patient that it began with, whoever has been asked about since."""
    if not (guide := turn.lease.state.guide) or guide.ended:
        return opened
    if turn.request.patient_id not in (None, guide.patient_id):
        raise Conflict(turn.say("workflow-other-patient"))
    if opened and opened.id == guide.patient_id:
        return opened
    return PatientLink(guide.patient_id, "link") if guide.patient_id else None


async def open_form(conversation: "Conversation", name: str) -> TurnReply:
    turn, state, patient = conversation.turn, conversation.turn.lease.state, conversation.opened
    if state.guide:
        return await turn.conclude(Finding(turn.say("assistant-one-form"), status="refused"))
    state.guide = Guide(patient.id if patient else None, form=name)
    await turn.announce(serving(turn).agent)
    return await turn.conclude(await question(turn))


async def take(
    conversation: "Conversation", vertical: Vertical, trivial: Trivial, otherwise: Callable[[], Awaitable[TurnReply]]
) -> TurnReply:
    turn, state = conversation.turn, conversation.turn.lease.state
    patient, text = conversation.opened, turn.request.text
    if not state.guide and not patient and vertical.needs_patient:
        if isinstance(named := await _named_patient(conversation, vertical), Question):
            return await conversation.finish(named)
        patient, text = named
    context = await turn.context_of(patient)
    if patient and not context.patient_exists:
        return await conversation.finish(Question(turn.say("unknown-patient-id"), Pending(text)))
    patients.remember(state, patient)
    guide = state.guide = state.guide or Guide(patient.id if patient else None)
    await turn.announce(vertical.agent)
    words = Words(
        context,
        vertical.agent,
        turn.id,
        text,
        small_talk=trivial.kind,
        seen=guide.seen,
        interrupted=turn.request.interrupted or turn.lease.queued,
        doubtful=turn.request.doubtful,
        metadata=_metadata(turn, guide),
        events=turn.request.events,
        addressed=turn.addressed,
        locale=state.locale,
    )
    progress = await _converse(turn, words)
    guide.again = progress if progress.passed else None
    if progress.passed:
        reply = await otherwise()
        if progress.finding.form and state.locale != words.locale:  # The question is put anew, in that language.
            guide.again = await _converse(turn, replace(words, seen=UNSEEN, locale=state.locale))
        return await returning(turn, reply)
    if progress.finding.form:
        state.locale = state.locale or progress.finding.form.language
    turn.trail.calls = progress.finding.calls
    if not progress.finding.form or progress.finding.status == "needs_approval":  # Or they are a clinician's to decide.
        state.awaiting = Awaiting.after(progress.finding, turn.trail.patient_id)
    reply = await turn.conclude(progress.finding, Outcome((progress.finding,)))
    guide.seen, guide.ended = progress.question, not progress.question
    return reply


async def _named_patient(conversation: "Conversation", vertical: Vertical) -> tuple[PatientLink, str] | Question:
    """The patient whom the opening words name, and what the workflow gets of those words."""
    turn = conversation.turn
    text, pending = turn.request.text, turn.lease.state.pending
    if turn.who.role not in PATIENT.roles:
        raise Forbidden(turn.say("workflow-not-for-role", role=turn.who.role))
    if vertical.transcribes and lines.is_transcript(text):  # A name in a dialogue may be anyone's.
        return Question(turn.say("transcript-which-patient"), Pending(text))
    said = pending.text if pending else text
    if isinstance(subject := await conversation.subject(), Question):
        return subject
    if not subject.patient:
        return Question(turn.say("which-patient"), Pending(text))
    return subject.patient, said if vertical.transcribes and not turn.addressed else subject.text


async def question(turn: Turn) -> Finding:
    """What the session's workflow waits for, asked anew after words that were not for it. Empty if there is none."""
    state = turn.lease.state
    if not (guide := state.guide) or guide.ended:
        return Finding("")
    context = await turn.context_of(PatientLink(guide.patient_id, "link") if guide.patient_id else None)
    words = Words(
        context, serving(turn).agent, turn.id, "", seen=UNSEEN, metadata=_metadata(turn, guide), locale=state.locale
    )
    progress = await _converse(turn, words)
    guide.seen, guide.ended, guide.again = progress.question, not progress.question, None
    state.awaiting = Awaiting.after(progress.finding, guide.patient_id)
    return replace(progress.finding, misunderstood=False)


def _metadata(turn: Turn, guide: Guide) -> SessionMetadata | None:
    return SessionMetadata(scenario=guide.form) if guide.form else turn.request.metadata


async def _converse(turn: Turn, words: Words) -> Progress:
    """Unlike a repeatable request, it also tries again if the replica lives on but lost its database or an actor."""
    try:
        return await turn.bus.request(CONVERSE, words)
    except Unavailable:
        return await turn.bus.request(CONVERSE, words)


async def returning(turn: Turn, reply: TurnReply) -> TurnReply:
    """Leads back to the workflow's question, once the request that left it asks nothing more itself."""
    state = turn.lease.state
    if not state.guide or not state.guide.again or not (again := state.guide.again.finding).text:
        return reply
    if state.awaiting or state.pending:
        state.guide.seen = UNSEEN  # Whatever is said next was not said to the workflow's question.
        return reply
    await turn.bus.send_to_caller(turn.request.events, TextDelta(turn.id, f"\n{again.text}"))
    state.guide.seen = state.guide.again.question
    status = again.status if reply.status in ("answered", "needs_model") else reply.status
    return replace(reply, text=f"{reply.text}\n{again.text}", status=status, expects=again.expects, form=again.form)
