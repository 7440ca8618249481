"""Which drugs came before and after one. A chart seldom says that one replaced another, so this goes by dates."""

from collections.abc import Sequence
from datetime import timedelta

from tucan_actors.fhir.dates import first_day, last_day
from tucan_actors.language.lexicon import Term
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import selection
from tucan_actors.tools.clinical.look_up import look_up
from tucan_actors.tools.clinical.naming import drug_in
from tucan_actors.tools.clinical.places import matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED
from tucan_actors.tools.clinical.wanted import MOST_PAST
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Medication
from tucan_contracts.slices import MEDICATIONS

NEAR = timedelta(days=31)


@tool(
    "clinical",
    examples=[],
    needs="switches",
    allows="current why when",
    accepts=lambda given, _: place_of(given["term"], "medications") is not None,
)
async def drugs_around(ctx: ToolContext, term: Term) -> Finding:
    """As in "what is he on instead of lisinopril" and "what was she on before apixaban"."""

    async def answer() -> Finding:
        found = place_of(term, "medications")
        assert found
        rows = [row for row in (await ctx.whole(MEDICATIONS)).rows if row.status not in NEVER_HAPPENED]
        if not (own := [row for row in rows if matches(found[1], row)]):
            return Finding("")
        others = [row for row in rows if row not in own]
        groups = {
            "began-at-its-end": [row for row in others if any(_follows(one, row) for one in _last_of(own))],
            "ended-at-its-start": [row for row in others if _follows(row, min(own, key=selection.start_of))],
        }
        dated = [row for group in groups.values() for row in group]
        groups["of-its-kind"] = [row for row in others if row not in dated and any(_is_akin(row, one) for one in own)]
        listed = [wording.aside(ctx, key, group, MOST_PAST) for key, group in groups.items()]
        return Finding.joined([*listed, Finding(ctx.say("no-switch" if any(groups.values()) else "none-around"))])

    own_entries = await look_up.run(ctx, [term], "medications", ever=True)
    return Finding.joined([own_entries, await wording.guarded(ctx, ctx.say.topics["medications"]["name"], answer)])


def _last_of(own: Sequence[Medication]) -> list[Medication]:
    return [] if any(row.current for row in own) else [max(own, key=_end_of)]


def _end_of(row: Medication) -> str:
    return "" if row.current else row.until or row.valid_until


def _follows(earlier: Medication, later: Medication) -> bool:
    end, start = _end_of(earlier), selection.start_of(later)
    if not (end and start) or start <= selection.start_of(earlier):
        return False
    return first_day(end) - NEAR <= last_day(start) and first_day(start) <= last_day(end) + NEAR


def _is_akin(row: Medication, other: Medication) -> bool:
    return (bool(row.reason) and row.reason == other.reason) or bool(drug_in(row).classes & drug_in(other).classes)
