"""How long ago the days of an entry were. It names each day, since a chart does not say what went on in between."""

from collections.abc import Iterator, Sequence
from datetime import date

from dateutil.relativedelta import relativedelta

from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE
from tucan_actors.tools.context import ToolContext
from tucan_contracts.rows import Medication, Row

MOST_DAYS = 4
_IN_DAYS = 90


def of_entries(ctx: ToolContext, rows: Sequence[Row], ends_only: bool) -> Iterator[str]:
    """All of the days or none, as some of them would pass for the whole story."""
    rows = [row for row in rows if row.status not in NEVER_HAPPENED | NOT_DONE]
    each = ((row.until,) if ends_only else (getattr(row, "since", ""), row.when, row.until) for row in rows)
    days = sorted({when[:10] for of_row in each for when in of_row if when})
    if not 0 < len(days) <= MOST_DAYS or min(map(len, days)) < 10:
        return
    past = [day for day in map(date.fromisoformat, days) if day < ctx.today]
    yield from (ctx.say("ago", date=day, span=_between(ctx, day, ctx.today)) for day in past)
    # Prescriptions of years apart are one entry.
    whole = len(rows) == 1 and rows[0].until and not (isinstance(rows[0], Medication) and rows[0].since)
    if whole and len(past) == len(days) == 2:
        yield ctx.say("in-between", span=_between(ctx, *past))


def _between(ctx: ToolContext, first: date, last: date) -> str:
    apart, days = relativedelta(last, first), (last - first).days
    counts = {"days": days} if days <= _IN_DAYS else {"years": apart.years, "months": apart.months}
    return ", ".join(
        ctx.say(f"span-{unit}{'-1' * (count == 1)}", count=count) for unit, count in counts.items() if count
    )
