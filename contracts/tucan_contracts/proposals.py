"""What tools and the router ask of the proposals actor."""

from msgspec import Raw, Struct

from tucan_contracts.agents import Finding
from tucan_contracts.context import Situation
from tucan_contracts.subjects import Request


class Proposed(Struct, frozen=True):
    situation: Situation
    action: str
    plan: Raw
    once: str = ""
    """With the same key, action and plan, a second request gives the same proposal."""


class Ruling(Struct, frozen=True):
    """A person's answer to a proposal. Only the router sends it, so no tool and no model can."""

    situation: Situation
    proposal_id: str
    approve: bool
    reason: str | None = None


class Ruled(Struct, frozen=True):
    finding: Finding
    patient_id: str | None


PROPOSE = Request("proposals.propose", Proposed, Finding, timeout=60)
RULE = Request("proposals.rule", Ruling, Ruled, timeout=60, repeatable=True)
