"""The supervisor follows a request's clauses where it can, and asks a model to split it where it cannot."""

from collections.abc import Sequence
from functools import partial

from tucan_actors.specialists import dispatch
from tucan_actors.supervisor import delegation, plan
from tucan_actors.supervisor.delegation import MOST_PARTS
from tucan_actors.supervisor.plan import Part
from tucan_actors.supervisor.team import Team
from tucan_actors.tools import direct
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.runner import Runner
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.api import TextDelta
from tucan_contracts.errors import BadRequest


def supervisor_actor(bus: Bus) -> Actor:
    return Actor(dispatch.SUPERVISOR, [serve(agents.specialist(dispatch.SUPERVISOR), partial(answer, bus))])


async def answer(bus: Bus, assignment: Assignment) -> Outcome:
    situation = assignment.context.situation
    ctx = ToolContext.of(bus, assignment.context)
    team, runner = Team(bus, assignment, ctx.say), Runner(ctx, assignment.turn_id, assignment.events)
    parts = plan.parts_of(clauses(assignment.text, CATALOGUE))
    if len(parts) > MOST_PARTS:
        raise BadRequest(ctx.say("supervisor-too-many-parts", most=MOST_PARTS))
    # What begins like a command may be the rest of a question about the chart.
    whole = Part(assignment.text, dispatch.CHART, is_a_command=False)
    *tried, as_a_whole = await plan.rehearse(team, [*parts, whole])
    unclear = [outcome.status == "needs_model" for outcome in tried]
    if any(unclear) and as_a_whole.status == "answered":
        parts, tried, unclear = [whole], [as_a_whole], [False]
    # Where there is a model, a caller that wants none tries again with it.
    held_back = any(unclear) and assignment.direct_only and situation.model is not None
    if all(unclear) or held_back or _may_govern_a_command(parts, tried, ctx):
        if situation.model and not assignment.direct_only:
            return await delegation.answer(team, situation.model, runner)
        return Outcome((Finding(ctx.say("needs-model"), status="needs_model"),))
    if any(outcome.needs_patient for outcome in tried):
        return Outcome((), needs_patient=True)
    outcomes, findings = zip(*await plan.carry_out(team, parts), strict=True)
    reply = team.together([(part.text, found) for part, found in zip(parts, findings, strict=True)])
    if model_written := any(outcome.model_written for outcome in outcomes):
        await runner.emit(TextDelta(assignment.turn_id, reply.text))
    errors = [outcome.error for outcome in outcomes if outcome.error and outcome.status == reply.status]
    calls = tuple(call for outcome in outcomes for call in outcome.calls)
    return Outcome((reply,), calls, model_written, error=next(iter(errors), None))


def _may_govern_a_command(parts: Sequence[Part], tried: Sequence[Outcome], ctx: ToolContext) -> bool:
    """Words that are no command and are not understood may be an "if", a "don't" or a "should I" for what follows."""

    def unclear(part: Part, outcome: Outcome) -> bool:
        if outcome.status == "failed":  # Its specialist is down, and could not say.
            return direct.understand(part.text, CATALOGUE, ctx) is None
        return outcome.status == "needs_model"

    return any(
        not part.is_a_command and unclear(part, outcome) and any(later.is_a_command for later in parts[index + 1 :])
        for index, (part, outcome) in enumerate(zip(parts, tried, strict=True))
    )
