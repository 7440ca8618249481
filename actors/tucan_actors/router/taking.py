"""The order in which a turn's words are tried: as an answer, in a workflow, as small talk, as a request."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tucan_actors.router import guided, patients, small_talk, verticals
from tucan_actors.router.awaiting import Awaiting
from tucan_actors.router.conversation import Conversation
from tucan_actors.router.turn import Turn
from tucan_actors.specialists import dispatch
from tucan_actors.specialists.templates import TEMPLATES
from tucan_actors.transcripts import lines
from tucan_contracts import agents
from tucan_contracts.agents import Finding, Trivial
from tucan_contracts.api import MAX_TEXT, TurnReply
from tucan_contracts.errors import BadRequest, TucanError


async def take(turn: Turn) -> TurnReply:
    request, state = turn.request, turn.lease.state
    # Whatever becomes of this turn, a later yes must not reach back past it.
    left_open, state.awaiting = state.awaiting, None
    conversation = settled(turn)
    if left_open and left_open.patient_id != turn.trail.patient_id:
        left_open = None
    # A yes that was sent before the last reply existed, or that cut it short, is no yes to that reply.
    if left_open and (turn.lease.queued or request.interrupted):
        left_open = replace(left_open, singled_out=False)

    if verticals.VERTICALS[state.vertical or ""].transcribes:
        if lines.is_transcript(request.text):  # What is said in the room answers nothing that TUCAN has asked.
            left_open = None
        elif said := lines.addressed(request.text):
            turn.request = request = replace(request, text=said)
            turn.addressed = True

    trivial = Trivial()
    with suppress(TucanError):  # A step agent that is down costs only its step.
        trivial = await turn.bus.request(agents.TRIVIAL_BYPASS, agents.Utterance(request.text))
    if left_open and (reply := await conversation.answer(left_open, trivial)):
        return await guided.returning(turn, reply)
    ordinary = partial(_ordinary, conversation, trivial, left_open)
    vertical = guided.serving(turn)
    if vertical.served_by == "workflow" and not request.agent and not (state.guide and state.guide.ended):
        return await guided.take(conversation, vertical, trivial, ordinary)
    return await ordinary()


def settled(turn: Turn) -> Conversation:
    """Checks the request, and settles its vertical, its locale and the chart that is open."""
    request, state = turn.request, turn.lease.state
    state.vertical = verticals.resolve(request.vertical, state.vertical)
    known = dict.fromkeys((*TEMPLATES, *turn.lease.specialists, dispatch.SUPERVISOR, agents.PATIENT_ASSISTANT))
    if request.agent and request.agent not in known:
        raise BadRequest(f"There is no such agent. The agents are: {', '.join(known)}.")
    if not request.text.strip():
        raise BadRequest("The text is empty.")
    transcribes = verticals.VERTICALS[state.vertical or ""].transcribes
    if len(request.text) > MAX_TEXT and not (transcribes and lines.is_transcript(request.text)):
        raise BadRequest(f"The text may have at most {MAX_TEXT} characters.")
    state.locale = request.locale or state.locale
    turn.trail.patient_id = request.patient_id
    with_metadata = replace(state, metadata_patient=request.metadata.patient_id) if request.metadata else state
    opened = guided.own_chart(turn, patients.open_chart(turn.who, request, with_metadata))
    state.metadata_patient = with_metadata.metadata_patient
    turn.trail.patient_id = opened.id if opened else None
    earlier = state.discussed or turn.trail.patient_id
    patients.remember(state, opened)
    return Conversation(turn, opened, earlier)


async def _ordinary(conversation: Conversation, trivial: Trivial, left_open: Awaiting | None) -> TurnReply:
    turn, pending = conversation.turn, conversation.turn.lease.state.pending
    if turn.call and left_open and trivial.kind in ("yes", "maybe"):
        reply = await turn.conclude(Finding(turn.say("needs-model"), status="needs_model"))
    elif trivial.kind and not (trivial.kind == "yes" and pending and pending.suggested):
        return await small_talk.reply(turn, trivial, left_open)
    else:
        reply = await conversation.finish(await conversation.request())
    if turn.call and reply.status == "needs_model":  # The operator puts the open question again.
        turn.lease.state.awaiting = turn.lease.state.awaiting or left_open
    return reply
