"""A specialist answers directly if it understands the whole request, and otherwise with a model."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from tucan_actors.context import held
from tucan_actors.language import lexicon, spelling
from tucan_actors.model import loop
from tucan_actors.specialists import pool
from tucan_actors.specialists.templates import Specialist
from tucan_actors.tools import direct
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Tool
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.errors import Forbidden
from tucan_contracts.slices import PATIENT


def specialist_actor(name: str, bus: Bus) -> Actor:
    # Loaded now, so that no turn waits for them.
    lexicon.phrases()
    spelling.dictionary()
    return Actor(f"specialist-{name}", [serve(agents.specialist(name), partial(answer, bus, name))])


def _other_records(ctx: ToolContext) -> list[Finding]:
    """Linked charts are never merged, so what is absent from this one may stand in another."""
    people = ctx.rows_if_read(PATIENT)
    references = [one for person in people for one in (person.replaced_by, *person.other_records) if one]
    return [Finding(ctx.say("other-records", references=", ".join(dict.fromkeys(references))))] if references else []


def _barred(tool: Tool, assignment: Assignment) -> bool:
    return (tool.writes and assignment.read_only) or (tool.names_others and assignment.one_chart)


async def answer(bus: Bus, name: str, assignment: Assignment) -> Outcome:
    if not (context := held.whole(assignment.context)):
        return Outcome((), lacks_slices=True)
    specialist = pool.get(context.situation.org.slug, assignment.agent or name, assignment.templates)
    return await answer_as(bus, specialist, structs.replace(assignment, context=context))


async def answer_as(bus: Bus, specialist: Specialist, assignment: Assignment) -> Outcome:
    situation = assignment.context.situation
    # A turn runs again if its router dies.
    once = f"{situation.session.key} {assignment.turn_id}" if situation.session else ""
    ctx = ToolContext.of(bus, assignment.context, once)
    runner = Runner(ctx, assignment.turn_id, assignment.events, assignment.silent)
    match None if assignment.unclear else direct.understand(assignment.text, specialist.tools, ctx):
        case direct.Understood(calls, mended):
            if any(_barred(call.tool, assignment) for call in calls):
                raise Forbidden(ctx.say("supervisor-not-for-a-model"))
            if any(call.tool.lacks_patient(situation) for call in calls):
                return Outcome((), needs_patient=True)
            if assignment.rehearsal:
                return Outcome(())
            notes = [Finding(ctx.say("read-as", typed=typed, mended=word)) for typed, word in mended.items()]
            findings = [await runner.run(call) for call in calls]
            if any(finding.status != "needs_model" for finding in findings):
                return Outcome((*notes, *findings, *_other_records(ctx)), tuple(runner.record))
        case direct.Unsure(typed, choices):
            text = ctx.say("did-you-mean", typed=typed, choices=f" {ctx.say('or')} ".join(choices))
            return Outcome((Finding(text, status="needs_input"),))
    if situation.model and not assignment.direct_only:
        allowed = tuple(tool for tool in specialist.tools if not _barred(tool, assignment))
        return await loop.answer(
            replace(specialist, tools=allowed), situation.model, assignment.as_said or assignment.text, runner
        )
    return Outcome((Finding(ctx.say("needs-model"), status="needs_model"),))
