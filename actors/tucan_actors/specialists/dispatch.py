"""Chooses the specialist for a request from the tools that its words could be for, and calls it."""

from collections.abc import Sequence

from msgspec.structs import replace

from tucan_actors.language.words import split
from tucan_actors.specialists.templates import TEMPLATES
from tucan_actors.tools.clauses import Clause
from tucan_actors.tools.openings import verb_ends
from tucan_bus.bus import Bus
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Outcome
from tucan_contracts.context import TucanContext

CHART = "clinical"
EVERYTHING = "tucan"
SUPERVISOR = "supervisor"


def specialist_for(clause: Clause) -> str:
    """The narrowest that has every tool that the clause could be for."""
    if not clause.tools:
        return CHART
    tools = [tool for reading in (clause, *clause.others) for tool in reading.tools]
    able = [one for one in TEMPLATES.values() if all(tool.category in one.categories for tool in tools)]
    return min(able, key=lambda one: len(one.tools)).name


def agent_for(clauses: Sequence[Clause]) -> str | None:
    """None for a request without a command, which goes to the vertical's own agent."""
    if not any(clause.tools for clause in clauses):
        return None
    names = set(map(specialist_for, clauses))
    return names.pop() if len(names) == 1 else SUPERVISOR


def with_a_model(clauses: Sequence[Clause]) -> str:
    """Only a verb says whose work it is, and after an "and" that code could not read there may be anyone's."""
    joined = any(one.text in ("and", "then", "also", "plus") for clause in clauses for one in split(clause.text)[1:])
    by_verb = any(verb_ends(split(clause.text), 0, clause.tools) for clause in clauses)
    return (agent_for(clauses) if by_verb and not joined else None) or EVERYTHING


async def consult(bus: Bus, agent: str, assignment: Assignment, brief: TucanContext | None = None) -> Outcome:
    """A specialist that an org has added has no actor of its own; the one with the whole catalogue serves it.

    `brief` is the context with digests for some slices, which a specialist is likely to hold."""
    if agent == agents.PATIENT_ASSISTANT:
        return await bus.request(agents.ASSIST, assignment)
    actor = agent if agent in TEMPLATES or agent == SUPERVISOR else EVERYTHING
    if agent != SUPERVISOR:
        own = {name: source for name, source in assignment.templates.items() if name == agent}
        assignment = replace(assignment, agent=agent, templates=own)
        if brief:
            outcome = await bus.request(agents.specialist(actor), replace(assignment, context=brief))
            if not outcome.lacks_slices:
                return outcome
    return await bus.request(agents.specialist(actor), assignment)
