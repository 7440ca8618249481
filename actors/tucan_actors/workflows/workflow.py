"""Declaring a workflow: a struct for its state, and steps that each go on, wait or end it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, json

from tucan_actors.records.database import Database
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.identity import Role
from tucan_contracts.workflows import BEGIN_WORKFLOW, Beginning

S = TypeVar("S", bound=Struct)

WORKFLOWS: dict[str, "Workflow[Any]"] = {}


@dataclass(frozen=True)
class Run:
    ctx: ToolContext
    database: Database
    answer: str | None
    """The person's words, for the step that waited for them."""


@dataclass(frozen=True)
class Wait(Generic[S]):
    """The same step runs again with the answer."""

    state: S
    question: Finding


class NoAnswer(Exception):
    """The words do not answer the question. They are taken as a new request, and the step keeps waiting."""


Step = Callable[[Run, S], Awaitable[S | Wait[S] | Finding]]
"""Gives the state for the next step, a question, or the finding that ends the workflow. It may run twice."""


@dataclass(frozen=True)
class Workflow(Generic[S]):
    name: str
    state: type[S]
    steps: Sequence[Step[S]]
    """Saved by their names. The last one must end the workflow or wait."""
    roles: frozenset[Role]
    minutes: int = 30
    """How long a step waits."""
    most_steps: int = 20
    """Each question that is asked again counts."""

    def __post_init__(self) -> None:
        if WORKFLOWS.setdefault(self.name, self) is not self:
            raise ValueError(f"Two workflows are called {self.name}.")

    async def begin(self, ctx: ToolContext, state: S) -> Finding:
        return await ctx.services.bus.request(
            BEGIN_WORKFLOW, Beginning(ctx.context, self.name, Raw(json.encode(state)))
        )
