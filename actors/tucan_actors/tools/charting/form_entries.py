"""Finds the chart entries that a patient's forms have proposed."""

from collections.abc import Sequence

from tucan_actors.language.messages import Catalogue
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.api import Proposal
from tucan_contracts.forms import FIND_FORM_PROPOSALS


@command("charting", writes=False, examples=["review her intake", "which form answers await approval?"])
async def form_proposals(ctx: ToolContext) -> Finding:
    """The chart entries that the patient's intake and other forms propose, which await a clinician's approval."""
    waiting = await ctx.services.bus.request(FIND_FORM_PROPOSALS, ctx.situation)
    if not waiting.proposals:
        return Finding(ctx.say("form-nothing-proposed"))
    return Finding(listed(ctx.say, waiting.proposals), status="needs_approval", proposals=waiting.proposals)


def listed(say: Catalogue, proposals: Sequence[Proposal]) -> str:
    return "\n".join((say("form-proposed"), *(f"- {one.summary}" for one in proposals), say("approve")))
