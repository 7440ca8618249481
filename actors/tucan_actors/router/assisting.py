"""Puts the patient assistant on the path of a patient's or guest's request."""

from contextlib import suppress

from tucan_actors.router.turn import Turn
from tucan_actors.specialists import dispatch
from tucan_actors.tools.clauses import Clause
from tucan_contracts.agents import PATIENT_ASSISTANT, SCREEN, Assignment, Outcome
from tucan_contracts.context import PatientLink
from tucan_contracts.errors import Unavailable

_BOOKING = "scheduling"


async def screened(turn: Turn, patient: PatientLink | None, text: str) -> Outcome | None:
    """The answer to a request that no agent is to take: for advice, or about someone else."""
    assignment = Assignment(turn.id, text, await turn.context_of(patient))
    with suppress(Unavailable):
        if (outcome := await turn.bus.request(SCREEN, assignment)).findings:
            await turn.announce(PATIENT_ASSISTANT)
            return outcome
        turn.trail.screened = True
    return None


def agents_for(turn: Turn, parts: list[Clause], direct_only: bool) -> list[tuple[str, bool]]:
    """While the assistant is down, code still answers from the chart, and no model speaks to a caller."""
    chosen = dispatch.agent_for(parts)
    directly = [(chosen, True)] if chosen else []
    if not turn.trail.screened:
        return directly or [(dispatch.CHART, True)]
    if not direct_only and dispatch.with_a_model(parts) == _BOOKING:
        return [*directly, (_BOOKING, False)]
    return [*directly, (PATIENT_ASSISTANT, direct_only)]
