"""How long ago an entry began, or how long it lasted."""

from collections.abc import Iterator, Sequence
from datetime import date

from dateutil.relativedelta import relativedelta

from tucan_actors.tools import wording
from tucan_actors.tools.clinical import person
from tucan_actors.tools.context import ToolContext
from tucan_contracts.rows import Condition, Dose, Encounter, Medication, Procedure, Row, Study

MOST = 3
_IN_DAYS = 90


def of_entries(ctx: ToolContext, rows: Sequence[Row], ago: bool) -> Iterator[str]:
    """Each names its two days, since a chart's date need not be the day on which a drug was begun."""
    each = dict.fromkeys(_since(ctx, row) if ago else _lasting(ctx, row) for row in rows)
    spans = [(first, last) for first, last in each if len(first) == len(last) == 10 and first < last]
    for first, last in spans if len(each) <= MOST else ():
        span = _between(ctx, date.fromisoformat(first), date.fromisoformat(last))
        yield ctx.say("elapsed", first=first, last=last, span=span)


def _since(ctx: ToolContext, row: Row) -> tuple[str, str]:
    """Of what has a beginning and an end, either may be meant."""
    over = isinstance(row, Medication | Condition) and not row.current
    return "" if over else _first_day(row), ctx.today.isoformat()


def _lasting(ctx: ToolContext, row: Row) -> tuple[str, str]:
    if not (isinstance(row, Medication | Condition) and row.current):
        # Prescriptions of years apart are one entry.
        return "" if isinstance(row, Medication) and row.since else _first_day(row), row.until[:10]
    in_doubt = person.if_dead(ctx).text or wording.may_have_ended(row, ctx.today) or row.status == "on-hold"
    return _first_day(row), "" if in_doubt else ctx.today.isoformat()


def _first_day(row: Row) -> str:
    if isinstance(row, Medication):
        return (row.since or row.starts or row.when)[:10]
    dated = row.onset_known if isinstance(row, Condition) else isinstance(row, Procedure | Dose | Study | Encounter)
    return row.when[:10] if dated else ""


def _between(ctx: ToolContext, first: date, last: date) -> str:
    apart, days = relativedelta(last, first), (last - first).days
    counts = {"days": days} if days <= _IN_DAYS else {"years": apart.years, "months": apart.months}
    return ", ".join(
        ctx.say(f"span-{unit}{'-1' * (count == 1)}", count=count) for unit, count in counts.items() if count
    )
