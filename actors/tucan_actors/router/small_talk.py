"""Replies to small talk, which needs no context and no specialist."""

from msgspec.structs import replace

from tucan_actors.language.messages import LOCALES
from tucan_actors.router.awaiting import Awaiting
from tucan_actors.router.turn import Turn
from tucan_actors.workflows.answering import RESUME
from tucan_contracts.agents import Finding, Trivial
from tucan_contracts.api import TurnReply
from tucan_contracts.context import PatientLink
from tucan_contracts.urgent import CALLERS
from tucan_contracts.workflows import CANCEL_WORKFLOW

AGENT = "trivial-bypass"


async def reply(turn: Turn, trivial: Trivial, left_open: Awaiting | None) -> TurnReply:
    state, key = turn.lease.state, f"talk-{trivial.kind}"
    await turn.announce(AGENT)
    match trivial.kind:
        case "repeat":
            last = await turn.ledger.last_reply(turn.who, turn.lease)
            # After a change of chart, the last answer would read as the new patient's.
            if last and not last.error and (not last.patient or last.patient.id == turn.trail.patient_id):
                state.awaiting = left_open
                await turn.conclude(Finding(last.text))
                return replace(last, turn_id=turn.id, agent=AGENT)
            key = "talk-nothing-to-repeat"
        case "change-language" if trivial.language in LOCALES:
            state.locale = trivial.language
        case "change-language":
            key = "talk-which-language"
        case "help" if turn.who.role in CALLERS:
            key = f"caller-help-{turn.who.role}"
        case "cancel":
            # After "when is her appointment?", "I have dropped that" would read as a cancellation.
            if not (left_open or state.pending):
                return await turn.conclude(Finding(turn.say("talk-nothing-to-cancel"), status="needs_input"))
            state.pending = None
            if left_open and left_open.resume == RESUME:
                chart = PatientLink(left_open.patient_id, "link") if left_open.patient_id else None
                await turn.bus.request(CANCEL_WORKFLOW, turn.situation(chart))
        case "yes" | "no" | "maybe":
            key = "which-patient" if state.pending else "talk-nothing-open"
            if state.pending and state.pending.suggested:
                state.pending = replace(state.pending, candidates=())
    return await turn.conclude(Finding(turn.say(key)))
