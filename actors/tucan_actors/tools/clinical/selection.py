"""Which rows a relative, a sort, a period or an order picks out."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from tucan_actors.fhir.dates import first_day, last_day
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Nth, Relative
from tucan_actors.language.periods import Period
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical.topics import NOT_DONE
from tucan_contracts.rows import Condition, Medication, Procedure, Reading, Report, Row, Study

Order = Literal["latest", "previous", "first", "next"]

R = TypeVar("R", bound=Row)

_STILL_THAT_RELATIVE = (
    "natural biological birth maternal paternal older younger half identical fraternal twin living deceased".split()
)
_WEEK = timedelta(days=7)
_LONGEST_SUPPLY = timedelta(days=100)
_SHORT = timedelta(days=62)


def is_related(row: Any, relative: Relative | None) -> bool:
    return relative is None or names_the_relative(row.relative, relative)


def names_the_relative(relationship: str, relative: Relative) -> bool:
    """Neither a "step mother" nor a "mother's sister" is the mother."""
    said = set(phrase_key(relationship).split())
    return not said.isdisjoint(relative.words) and said <= {*relative.words, *_STILL_THAT_RELATIVE}


def may_be_related(row: Any, relative: Relative) -> bool:
    """As a "sibling" may be the sister."""
    said = set(phrase_key(row.relative).split())
    wider = (one for one in lexicon.phrases().within(name_words(row.relative)) if isinstance(one, Relative))
    named = [set(one.words) for one in wider]
    own = set(relative.words)
    return not named or not said.isdisjoint(own) or any(own < words for words in named)


def have_happened(rows: Sequence[Row], today: date) -> list[Row]:
    return [row for row in rows if row.status not in NOT_DONE and row.when[:10] <= today.isoformat()]


def pick_events(rows: Sequence[Row], order: Order | None, nth: Nth | None) -> list[Row]:
    """All that happened on the latest, previous or first day that anything did."""
    days = list(dict.fromkeys(row.when[:10] for row in rows if row.when)) or [""]
    back = nth.value if nth else len(days) if order == "first" else 2 if order == "previous" else 1
    return [row for row in rows if row.when[:10] == days[back - 1]] if back <= len(days) else []


def unordered(rows: Sequence[Row], picked: Row) -> list[Row]:
    """Those that may lie on either side of it: an undated one, or one of "2015" beside a day of that year."""
    day = picked.when[:10]
    others = (row for row in rows if row.when[:10] != day)
    return [row for row in others if day.startswith(row.when) or row.when.startswith(day)]


def each_once(rows: Sequence[R]) -> list[R]:
    """A dose that two systems sent, or a scan that is charted as a procedure and as a study, is one event."""
    if len({row.when[:10] for row in rows}) == len(rows):
        return sorted(rows, key=lambda row: row.at, reverse=True)
    procedures = {(row.name, row.when[:10]): row for row in rows if isinstance(row, Procedure)}
    twins: dict[Row, list[R]] = {}
    for row in sorted(rows, key=lambda row: isinstance(row, Study)):
        same = procedures.get((row.name, row.when[:10]), row) if isinstance(row, Study) else row
        twins.setdefault(_without_source(same), []).append(row)
    merged = (replace(first, also=(*first.also, *(one.ref for one in more))) for first, *more in twins.values())
    return sorted(merged, key=lambda row: row.at, reverse=True)


def without_write_ups(rows: Sequence[Row]) -> list[Row]:
    """The report of a procedure, within a week of it, is no second one."""
    done = [row for row in rows if isinstance(row, Procedure) and row.when]
    return [
        row
        for row in rows
        if not isinstance(row, Report) or not any(abs(row.at - one.at) <= _WEEK.total_seconds() for one in done)
    ]


def _without_source(row: Row) -> Row:
    """Two entries of one month may well be two events."""
    return replace(row, ref="", also=(), current=False) if len(row.when) >= 10 else row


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
    inside = period.holds(start_of(row))
    return None if inside and isinstance(row, Condition) and not row.onset_known else inside


def ended_in(period: Period, row: Row) -> bool | None:
    """None for what is over, has no end date, and began before the period was."""
    if _ran_out_before(period, row):
        return False
    if row.current or not row.until:
        return False if row.current or (period.last and row.when and first_day(row.when) > period.last) else None
    return period.holds(row.until)


def in_force(period: Period, row: Row) -> bool | None:
    """Whether a drug or problem was there at some time in the period; None where the chart's dates cannot tell."""
    if not (start := start_of(row)):
        return None
    newest = (row.starts if isinstance(row, Medication) else "") or row.when
    if period.holds(start) or period.holds(newest):
        return True
    if period.last and first_day(start) > period.last:
        return None if isinstance(row, Condition) and not row.onset_known else False
    if _ran_out_before(period, row):
        return False
    if period.first and row.until and last_day(row.until) < period.first:
        return None if row.current else False
    # Between two prescriptions, or after the last of one that has no end date, it may or may not have been taken.
    began_before = not period.last or last_day(newest) <= period.last
    expired = period.first and wording.has_expired(row, period.first.isoformat())
    lasted = (row.current and not expired) or (row.until and (not period.first or first_day(row.until) >= period.first))
    return True if began_before and lasted else None


def _ran_out_before(period: Period, row: Row) -> bool:
    """Of a drug that is over and has no end date: its last supply cannot have lasted into the period."""
    if not (isinstance(row, Medication) and row.valid_until and period.first) or row.current or row.until:
        return False
    return period.first - last_day(row.valid_until) > _LONGEST_SUPPLY


def start_of(row: Row) -> str:
    return (row.since or row.starts if isinstance(row, Medication) else "") or row.when
