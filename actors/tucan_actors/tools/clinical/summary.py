"""The chart at a glance."""

from functools import partial

from tucan_actors.tools import wording
from tucan_actors.tools.clinical.lists import current, list_entries
from tucan_actors.tools.clinical.person import banner
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding


@tool("clinical", examples=["summarize the chart", "give me an overview"], needs="summary", allows="brief chart named")
async def chart_summary(ctx: ToolContext) -> Finding:
    """Who the patient is, with alerts, allergies, problems, drugs, the latest results and visits."""
    essential = [await current(ctx, topic) for topic in ("allergies", "conditions", "medications")]
    flags = await current(ctx, "flags")
    others = [
        await current(ctx, "vitals"),
        await list_entries.run(ctx, "labs", order="latest"),
        await list_entries.run(ctx, "encounters", order="latest"),
        await list_entries.run(ctx, "scheduling", order="next"),
    ]

    def worth_saying(part: Finding) -> bool:
        return bool(part.citations) or part.incomplete

    who = await wording.guarded(ctx, ctx.say("patient-details"), partial(banner, ctx))
    return Finding.joined([who, *filter(worth_saying, [flags]), *essential, *filter(worth_saying, others)], "\n")
