"""The results that go with a panel without being among its members."""

from collections.abc import Collection, Sequence

from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.clinical import naming, results, series
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading


async def others(ctx: ToolContext, asked: Measurement, shown: Collection[str], period: Period | None) -> Finding:
    """`shown` are the references that the reply has already."""
    if not (panel := measurements.panels().get(asked.name)):
        return Finding("")
    known = await series.in_context(ctx)
    more, cues = [measurements.tests()[name] for name in panel.more], [phrase_key(one) for one in panel.named]

    def belongs(row: Reading) -> bool:
        named = row.kind == "lab" and any(cue in phrase_key(row.name) for cue in cues)
        return named or any(test.covers(row.codes, row.name) for test in more)

    rows = await _sent_with(ctx, asked, shown, [row for each in known.values() for row in each if row.members])
    for each in await series.of_chart_names(ctx, [key for key in known if belongs(known[key][0])], bool(period)):
        rows += [row for row in each.readings if not period or period.takes_in(row)][:1]
    rest = [
        row
        for row in dict.fromkeys(rows)
        if row.value and row.ref not in shown and not any(test.covers(row.codes, row.name) for test in asked.tests)
    ]
    return results.listing(ctx, ctx.say("goes-with-panel"), rest, as_latest=not period) if rest else Finding("")


async def _sent_with(
    ctx: ToolContext, asked: Measurement, shown: Collection[str], groups: Sequence[Reading]
) -> list[Reading]:
    """The results of the latest report or group that is this panel, by its name or by most of what it holds."""
    reports = (await ctx.whole(slices.REPORTS)).rows if ctx.has(slices.REPORTS) else ()
    sets = [*((row.at, row.name, row.results) for row in reports), *((row.at, row.name, row.members) for row in groups)]
    for _, name, references in sorted(sets, reverse=True):
        held = sum(one in shown for one in references)
        if held and (2 * held > len(references) or asked.name in (one.name for one in naming.tests_in(name))):
            return await series.by_reference(ctx, references)
    return []
