"""Chooses the specialist for a request from the tools that its words could be for."""

from collections.abc import Sequence

from tucan_actors.specialists.templates import TEMPLATES
from tucan_actors.tools.clauses import Clause

CHART = "clinical"
EVERYTHING = "tucan"
SUPERVISOR = "supervisor"


def specialist_for(clause: Clause) -> str:
    """The narrowest that has every tool that the clause could be for."""
    if not clause.tools:
        return CHART
    able = [one for one in TEMPLATES.values() if all(tool.category in one.categories for tool in clause.tools)]
    return min(able, key=lambda one: len(one.tools)).name


def agent_for(clauses: Sequence[Clause]) -> str | None:
    """None for a request without a command, which goes to the vertical's own agent."""
    if not any(clause.tools for clause in clauses):
        return None
    names = set(map(specialist_for, clauses))
    return names.pop() if len(names) == 1 else SUPERVISOR
