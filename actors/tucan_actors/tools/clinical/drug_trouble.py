"""What a chart has against a drug. Whether it is safe is not judged."""

from tucan_actors.language.lexicon import Term
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import near_misses
from tucan_actors.tools.clinical.look_up import look_up
from tucan_actors.tools.clinical.places import matches, place_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.slices import ALLERGIES, MEDICATIONS


@tool(
    "clinical",
    examples=[],
    needs="trouble",
    allows="all earlier past",
    accepts=lambda _, concepts: "yes-or-no" in concepts,
)
async def trouble_with_drug(ctx: ToolContext, drug: Drug) -> Finding:
    """As in "any problem with amoxicillin": an allergy to it, and its entries with any reason for stopping."""
    places = ["allergies"]
    if not ctx.has(MEDICATIONS) or any(matches(drug, row) for row in (await ctx.whole(MEDICATIONS)).rows):
        places.append("medications")
    found = [await look_up.run(ctx, [Term((drug,))], place, ever=True) for place in places]
    return Finding.joined([*found, Finding(ctx.say("no-safety"))])


@tool(
    "clinical",
    examples=[],
    needs="may-take",
    accepts=lambda given, _: place_of(given["term"], "allergies") is not None,
)
async def allergy_in_the_way(ctx: ToolContext, term: Term) -> Finding:
    """Whether she "can take" a drug is advice, which only an allergy to it or its family settles."""
    found = place_of(term, "allergies")
    assert found
    rows = [row for row in ctx.rows_if_read(ALLERGIES) if row.current]
    kindred = near_misses.same_family(found[1], rows) if isinstance(found[1], Drug) else []
    own = [row for row in rows if matches(found[1], row)]
    if not (own or kindred):
        return Finding(ctx.say("needs-model"), status="needs_model")
    related = wording.aside(ctx, "same-class", [row for row in kindred if row not in own])
    return Finding.joined([wording.aside(ctx, "as-allergy", own), related, Finding(ctx.say("no-safety"))])
