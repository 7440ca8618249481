"""An action drafts one kind of write. It runs when the write is proposed, and again when it is approved."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, get_type_hints

from msgspec import Raw, Struct, json

from tucan_actors.language.messages import Catalogue
from tucan_contracts.agents import Finding
from tucan_contracts.api import Proposal
from tucan_contracts.identity import Role
from tucan_contracts.proposals import PROPOSE, Proposed

if TYPE_CHECKING:
    from tucan_actors.proposals.desk import Desk
    from tucan_actors.tools.context import ToolContext

P = TypeVar("P", bound=Struct)

CLINICIANS: frozenset[Role] = frozenset({"clinician"})
CLINIC: frozenset[Role] = CLINICIANS | {"staff"}

ACTIONS: dict[str, "Action[Any]"] = {}


@dataclass(frozen=True)
class Draft:
    """The words for a write whose resources are on the desk. If the second run words it otherwise, nothing commits."""

    summary: str
    """The exact change, as an order: "Record blood pressure 128/82 mmHg". The patient's name is added."""
    done: str
    warnings: Sequence[str] = ()
    """Approval then takes a reason."""
    citations: Sequence[str] = ()
    """The resources that the summary and the warnings state."""


def put_to_user(say: Catalogue, proposal: Proposal) -> str:
    warnings = (say("warning", text=warning) for warning in proposal.warnings)
    return "\n".join((proposal.summary, *warnings, say("approve-with-reason" if proposal.warnings else "approve")))


class Declined(Exception):
    """The write cannot be made, or not yet. The user gets the finding, and nothing is stored."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


def require_role(ctx: "ToolContext", roles: frozenset[Role], refusal: str = "may-not-write") -> None:
    """For a command that would ask or show something before its action checks the role."""
    if (role := ctx.situation.identity.role) not in roles:
        raise Declined(Finding(ctx.say(refusal, role=role), status="refused"))


@dataclass(frozen=True)
class Action(Generic[P]):
    draft: Callable[["Desk", P], Awaitable[Draft]]
    plan: type[P]
    roles: frozenset[Role]
    """Who may propose and approve it; a patient or guest, only their own."""
    minutes: int
    proposers: frozenset[Role]
    """Who may propose it besides, for one of `roles` to decide."""
    afresh: bool
    """Approval first reads the chart from the EHR, and is blocked without it."""

    @property
    def name(self) -> str:
        return self.draft.__name__

    async def propose(self, ctx: "ToolContext", plan: P) -> Finding:
        proposed = Proposed(ctx.situation, self.name, Raw(json.encode(plan)), ctx.services.once)
        return await ctx.services.bus.request(PROPOSE, proposed)


def action(
    roles: frozenset[Role], minutes: int = 30, proposers: frozenset[Role] = frozenset(), afresh: bool = False
) -> Callable[[Callable[["Desk", P], Awaitable[Draft]]], Action[P]]:
    """The function's name and its `plan`, a struct, are stored with each proposal, which expires after `minutes`."""

    def declare(draft: Callable[["Desk", P], Awaitable[Draft]]) -> Action[P]:
        declared = Action(draft, get_type_hints(draft)["plan"], roles, minutes, proposers, afresh)
        if ACTIONS.setdefault(declared.name, declared) is not declared:
            raise ValueError(f"Two actions are called {declared.name}.")
        return declared

    return declare
