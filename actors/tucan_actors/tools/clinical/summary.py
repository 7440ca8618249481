"""The chart at a glance."""

from functools import partial

from tucan_actors.language import lexicon
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import unidentified
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.person import banner
from tucan_actors.tools.clinical.places import matches
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.slices import CONDITIONS


async def _past_of_note(ctx: ToolContext) -> Finding:
    """What is in remission, and a cancer that is over, still bear on today's care. An unknown name may be one."""

    async def answer() -> Finding:
        cancers = [one for one in lexicon.phrases().within(name_words("cancer")) if isinstance(one, Thing)]
        past = [row for row in (await ctx.whole(CONDITIONS)).rows if not row.current and row.status != "refuted"]
        rows = [row for row in past if row.status == "remission" or any(matches(one, row) for one in cancers)]
        return wording.aside(ctx, "past-of-note", list(dict.fromkeys([*rows, *unidentified.entries(past)])), 10)

    return await wording.guarded(ctx, ctx.say("past-of-note"), answer) if ctx.has(CONDITIONS) else Finding("")


@tool(
    "clinical",
    examples=["summarize the chart", "give me an overview", "brief me on this case"],
    needs="summary",
    allows="brief chart named",
)
async def chart_summary(ctx: ToolContext) -> Finding:
    """Who the patient is, with alerts, allergies, problems, drugs, the latest results and visits."""
    essential = [await Listing(ctx, topic).answer() for topic in ("allergies", "conditions", "medications")]
    essential.insert(2, await _past_of_note(ctx))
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
