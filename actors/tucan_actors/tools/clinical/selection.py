"""Which rows a relative, a sort, a period or an order picks out."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Literal

from msgspec.structs import replace

from tucan_actors.fhir.dates import first_day, last_day
from tucan_actors.language.lexicon import Nth, Relative
from tucan_actors.language.periods import Period
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.clinical.topics import NOT_DONE
from tucan_contracts.rows import Condition, Medication, Procedure, Reading, Row, Study

Order = Literal["latest", "previous", "first", "next"]

_SHORT = timedelta(days=62)


def is_related(row: Any, relative: Relative | None) -> bool:
    if relative is None:
        return True
    key = phrase_key(row.relative)
    return any(phrase_key(word) in key for word in relative.words) and " law " not in key


def pick_events(rows: Sequence[Row], order: Order | None, nth: Nth | None) -> list[Row]:
    """All that happened on the latest, previous or first day that anything did."""
    done = [row for row in rows if row.status not in NOT_DONE]
    days = list(dict.fromkeys(row.when[:10] for row in done if row.when)) or [""]
    back = nth.value if nth else len(days) if order == "first" else 2 if order == "previous" else 1
    return [row for row in done if row.when[:10] == days[back - 1]] if back <= len(days) else []


def each_once(rows: Sequence[Row]) -> list[Row]:
    """A scan that is charted as a procedure and as a study is one event, with two sources."""
    procedures = {(row.name, row.when[:10]) for row in rows if isinstance(row, Procedure)}
    twins = [row for row in rows if isinstance(row, Study) and (row.name, row.when[:10]) in procedures]
    return [
        replace(
            row, also=(*row.also, *(one.ref for one in twins if (one.name, one.when[:10]) == (row.name, row.when[:10])))
        )
        for row in rows
        if row not in twins
    ]


def around(period: Period, readings: Sequence[Reading]) -> list[Reading]:
    """The results on either side of a short period: blood for a visit is seldom drawn on its day."""
    if not (period.first and period.last) or period.last - period.first > _SHORT:
        return []
    if period.first.day == (period.last + timedelta(days=1)).day == 1:  # A month was asked for by name.
        return []
    dated = [one for one in readings if one.when and one.value]
    after = [one for one in dated if first_day(one.when) > period.last]
    return [*after[-1:], *dated[len(after) :][:1]]


def began_in(period: Period, row: Row) -> bool | None:
    """None where the chart's dates cannot tell. A problem may be older than the day that it was recorded."""
    inside = period.holds(_start(row))
    return None if inside and isinstance(row, Condition) and not row.onset_known else inside


def in_force(period: Period, row: Row) -> bool | None:
    """Whether a drug or problem was there at some time in the period; None where the chart's dates cannot tell."""
    if not (start := _start(row)):
        return None
    if period.holds(start) or period.holds(row.when):
        return True
    if period.last and first_day(start) > period.last:
        return None if isinstance(row, Condition) and not row.onset_known else False
    if period.first and row.until and last_day(row.until) < period.first:
        return None if row.current else False
    # Between two prescriptions, or after the last of one that has no end date, it may or may not have been taken.
    began_before = not period.last or last_day(row.when) <= period.last
    lasted = row.current or (row.until and (not period.first or first_day(row.until) >= period.first))
    return True if began_before and lasted else None


def _start(row: Row) -> str:
    return (row.since if isinstance(row, Medication) else "") or row.when
