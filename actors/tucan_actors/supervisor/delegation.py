"""For a request that code cannot split: a model calls the specialists as its tools."""

from dataclasses import replace
from typing import Annotated

from tucan_actors import datafiles
from tucan_actors.model import loop
from tucan_actors.specialists import dispatch, pool
from tucan_actors.specialists.templates import Specialist, Template
from tucan_actors.supervisor.team import Team
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.openings import is_a_question
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Text, Tool, tool
from tucan_contracts.agents import Finding, Outcome
from tucan_contracts.identity import ModelSettings

MOST_PARTS = 8

_SUPERVISOR = Specialist.of(dispatch.SUPERVISOR, datafiles.load(__package__, "supervisor.yaml", Template))


async def answer(team: Team, model: ModelSettings, runner: Runner) -> Outcome:
    text, situation = team.assignment.text, runner.ctx.situation
    asked: list[str] = []
    answers: dict[tuple[str, str], Finding] = {}

    def as_a_tool(specialist: Specialist) -> Tool:
        async def run(ctx: ToolContext, request: Annotated[Text, "One whole request, in plain English."]) -> Finding:
            asked.append(request)
            if len(asked) > MOST_PARTS:
                return Finding(ctx.say("supervisor-too-many-parts", most=MOST_PARTS), status="refused", incomplete=True)
            # These words are a model's, which has read the chart, so they get no more rights than a model has.
            one_chart = situation.patient is not None or bool(answers)
            outcome = await team.ask(specialist.name, str(request), read_only=is_a_question(text), one_chart=one_chart)
            if outcome.needs_patient and not any(found.proposals for found in answers.values()):
                raise loop.NeedsPatient
            runner.record += outcome.calls
            found = Finding.joined(outcome.findings)
            answers[specialist.name, found.text] = found
            return team.worded(request, outcome)

        run.__name__, run.__doc__ = specialist.name, specialist.description
        return tool("clinical", examples=[specialist.description], needs_patient=False)(run)

    members = pool.every(situation.org.slug, team.assignment.templates)
    tools = tuple(as_a_tool(one) for one in members if one.name != dispatch.EVERYTHING)
    return await loop.answer(replace(_SUPERVISOR, tools=tools), model, text, runner, answers)
