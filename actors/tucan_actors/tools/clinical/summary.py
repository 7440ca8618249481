"""The chart at a glance."""

from functools import partial

from tucan_actors.tools import wording
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.person import banner
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding


@tool(
    "clinical",
    examples=["summarize the chart", "give me an overview", "brief me on this case"],
    needs="summary",
    allows="brief chart named",
)
async def chart_summary(ctx: ToolContext) -> Finding:
    """Who the patient is, with alerts, allergies, problems, drugs, the latest results and visits."""
    essential = [await Listing(ctx, topic).answer() for topic in ("allergies", "conditions", "medications")]
    flags = await Listing(ctx, "flags").answer()
    others = [
        await Listing(ctx, "vitals", in_passing=True).answer(),
        await Listing(ctx, "labs", order="latest", in_passing=True).answer(),
        await Listing(ctx, "encounters", order="latest").answer(),
        await Listing(ctx, "scheduling", order="next").answer(),
    ]

    def worth_saying(part: Finding) -> bool:
        return bool(part.citations) or part.incomplete

    who = await wording.guarded(ctx, ctx.say("patient-details"), partial(banner, ctx))
    return Finding.joined([who, *filter(worth_saying, [flags]), *essential, *filter(worth_saying, others)], "\n")
