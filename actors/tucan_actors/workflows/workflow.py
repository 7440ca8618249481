"""Declaring a workflow: a struct for its state, and steps that each go on, wait or end it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, json

from tucan_actors.records.database import Connection, Database
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.identity import Role
from tucan_contracts.workflows import BEGIN_WORKFLOW, Beginning, Heard, Words

S = TypeVar("S", bound=Struct)

WORKFLOWS: dict[str, "Workflow[Any]"] = {}

Effect = Callable[[Connection], Awaitable[object]]


@dataclass(frozen=True)
class Run:
    """One run of a step. If it runs again after a crash, what it proposes through `ctx` is the same proposal."""

    ctx: ToolContext
    database: Database
    answer: str | None
    """The person's words, for the step that waited for them. A vertical's first step gets the opening words."""
    id: str = ""
    """The workflow's."""
    heard: Heard = "whole"
    """With `none` the words were meant for an earlier question; with `part` they confirm no read-back."""
    words: Words | None = None
    """The whole turn, in a vertical."""
    effects: list[Effect] = field(default_factory=list)
    """A step adds its writes here. They commit together with its result, so each happens once."""


@dataclass(frozen=True)
class Wait(Generic[S]):
    """The same step runs again with the answer."""

    state: S
    question: Finding
    again: Finding | None = None
    """In a vertical: what to ask after a request that was not for the workflow. By default, nothing."""


@dataclass(frozen=True)
class Back(Generic[S]):
    """Goes on at another step, earlier or later."""

    state: S
    step: "Step[S]"


@dataclass(frozen=True)
class Cancel:
    """Ends the workflow unfinished."""

    finding: Finding


class NoAnswer(Exception):
    """The words do not answer the question. They are taken as a new request, and the step keeps waiting."""


Step = Callable[[Run, S], Awaitable[S | Wait[S] | Back[S] | Cancel | Finding]]
"""Gives the state for the next step, a question, or the finding that ends the workflow. It may run twice."""


@dataclass(frozen=True)
class Workflow(Generic[S]):
    name: str
    state: type[S]
    """A vertical's workflow starts from this struct's defaults."""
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
            BEGIN_WORKFLOW, Beginning(ctx.context, self.name, Raw(json.encode(state)), ctx.services.once)
        )
