"""What a procedure or a study found, where its own entry points at that or does not say."""

from collections.abc import Sequence

from tucan_actors.tools import wording
from tucan_actors.tools.clinical import results
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Procedure, Report, Row
from tucan_contracts.slices import REPORTS


async def of_entries(ctx: ToolContext, shown: Sequence[Row], values: Sequence[Row], asked: bool) -> Finding:
    """`values` are the latest of the tests that such a study measures. What is lacking is said only if `asked`."""
    wanted = {reference for row in shown if isinstance(row, Procedure) for reference in row.reports}
    stored = (await ctx.rows(REPORTS, refs=sorted(wanted))).rows if wanted and ctx.has(REPORTS) else ()
    reports = [row for row in stored if row not in shown]
    told = {row.ref for row in stored if results.has_findings(row)}
    unread = wanted - told or any(isinstance(row, Report) and row.attached and not row.conclusion for row in shown)
    same_day = [one for one in values if len(one.when) >= 10 and any(one.when[:10] == row.when[:10] for row in shown)]
    found = Finding.joined(
        [
            wording.aside(ctx, "its-report", reports),
            await results.of_reports(ctx, reports[:3]),
            wording.aside(ctx, "same-day", same_day),
            Finding(ctx.say("report-unread") if unread and asked else ""),
        ]
    )
    if found.text or not asked or any(map(_says_something, shown)):
        return found
    # Its report may be named in other words, and not be pointed at.
    days = {row.when[:10] for row in shown if row.when}
    others = (await ctx.whole(REPORTS)).rows if days and ctx.has(REPORTS) else ()
    beside = [row for row in others if row.conclusion and row.when[:10] in days]
    return Finding.joined([Finding(ctx.say("no-findings")), wording.aside(ctx, "reports-then", beside)])


def _says_something(row: Row) -> bool:
    return results.has_findings(row) or any(getattr(row, field, "") for field in ("note", "complications"))
