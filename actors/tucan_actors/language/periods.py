"""Dates and stretches of time, as people say them."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from tucan_actors.fhir.dates import first_day, last_day
from tucan_actors.language.numbers import cardinal, ordinal, text_at
from tucan_actors.language.words import Word, word
from tucan_contracts.rows import Condition, Encounter, Procedure, Row

_MONTH_NAMES = ("january february march april may june july august september october november december").split()
MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES, 1) for form in (name, name[:3])} | {"sept": 9}
UNITS = {
    form: unit
    for unit, forms in {"days": "day", "weeks": "week wk", "months": "month mo mth", "years": "year yr"}.items()
    for short in forms.split()
    for form in (short, f"{short}s")
}
_DURING = {"in", "on", "during", "for", "from", "over", "within", "across", "throughout", "of"}
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?")
_NUMERIC = re.compile(r"([0-9]{1,2})([/.])([0-9]{1,2})[/.]([0-9]{4})")
_DAY = timedelta(days=1)
_DAYS_ON = {"yesterday": -1, "today": 0, "tomorrow": 1}
_UNITS_ON = {"last": -1, "this": 0, "next": 1}
# The first month and the length, north of the equator. A bare "season" is that of influenza.
_SEASONS = {"spring": (3, 3), "summer": (6, 3), "autumn": (9, 3), "fall": (9, 3), "winter": (12, 3), "season": (8, 12)}
_VAGUE = {"couple": 2, "few": 3, "several": 6}
_MARGIN_DAYS = {"days": 1, "weeks": 7, "months": 31, "years": 183}
_ANCHORS = frozenset({*MONTHS, *UNITS, *_DAYS_ON, *_SEASONS})
_POOLING = frozenset("average mean avg highest lowest max min many".split())
"""With these, two years that are compared would be taken together."""
_OF_TIME = frozenset(
    """since before after between until till during while when then ago prior post pre recent recently lately around
    following last previous earlier time age visit admission stay pregnancy""".split()
)

PERIOD_WORDS = frozenset({*MONTHS, *UNITS, *_DURING, *_DAYS_ON, "since", "before", "after", "between", "until"})


@dataclass(frozen=True)
class DatedBy:
    """The entry from which a period has its day."""

    how: Literal["first-record", "end", "onset", "latest", "change"]
    row: Row
    day: date


@dataclass(frozen=True)
class Period:
    """Both ends are included; either may be open."""

    first: date | None
    last: date | None
    dated_by: DatedBy | None = None

    def holds(self, when: str) -> bool | None:
        """None where the date is absent, or too coarse to tell."""
        if not when:
            return None
        start, end = first_day(when), last_day(when)
        first, last = self.first or date.min, self.last or date.max
        if end < first or start > last:
            return False
        return True if first <= start and end <= last else None

    def takes_in(self, event: Row) -> bool | None:
        """As `holds`, for what may last: a stay or a course that began earlier counts while it went on."""
        began = self.holds(event.when)
        if began or not event.when or not self.first or first_day(event.when) > (self.last or date.max):
            return began
        if event.until and not isinstance(event, Condition):
            return Period(self.first, None).holds(event.until)
        may_go_on = isinstance(event, Procedure) or (isinstance(event, Encounter) and event.setting == "inpatient")
        return None if may_go_on and event.status == "in-progress" else began

    def upcoming(self, today: date) -> "Period":
        """The same days a year on, if these are over."""
        if not self.last or self.last >= today:
            return self
        year = relativedelta(years=1)
        return Period(self.first and self.first + year, self.last + _DAY + year - _DAY)


Found = tuple[int, Period]
Stretch = tuple[int, date, date]


def period_at(words: Sequence[Word], start: int, today: date) -> Found | None:
    """The period that begins at `start`."""
    try:
        return _period(words, start, today)
    except (ValueError, OverflowError):
        return None


def existing_stretch_at(
    words: Sequence[Word], start: int, today: date, after_preposition: bool = False
) -> Stretch | None:
    """As `stretch_at`, but a day such as February 30 is none, and no error."""
    try:
        return stretch_at(words, start, today, after_preposition)
    except (ValueError, OverflowError):
        return None


def length_of(count: int, unit: str) -> relativedelta:
    return relativedelta(**{unit: count})  # type: ignore[arg-type]


def may_hold_one(words: Sequence[Word]) -> bool:
    """Every period has a figure, a month, a season or a unit of time. Most requests have none."""
    return any(one.text in _ANCHORS or (one.text[:1].isdigit() and len(one.text) > 3) for one in words)


def speaks_of_time(words: Sequence[Word]) -> bool:
    """Whether a request may mean a period, if only by way of an event: "before her surgery"."""
    return may_hold_one(words) or any(one.text in _OF_TIME for one in words)


def lacks_a_year(words: Sequence[Word]) -> bool:
    """Whether a period is given by month alone, like "in March", and so may as well be the coming one."""
    said = [one.text for one in words]
    settled = any(is_year(text) or text in ("last", "this", "since", "back") for text in said)
    return not settled and any(text in MONTHS or (text in _SEASONS and "the" in said) for text in said)


def _period(words: Sequence[Word], start: int, today: date) -> Found | None:
    lead, pair = text_at(words, start), f"{text_at(words, start)} {text_at(words, start + 1)}"
    compared = lead in ("to", "with") and any(one.text.startswith("compar") for one in words[:start])
    if lead == "than" or compared or (lead == "from" and _is_a_change_from(words, start, today)):
        # What is compared with an earlier time is the present.
        as_since = [*words[:start], word("since"), *words[start + 1 :]]
        then = _period(words, start + 1, today) or _period(as_since, start, today)
        if then and then[1].first and not _has_one(words[:start], today):
            return then[0], Period(then[1].first, None)
    if pair == "back in" and MONTHS.get(text_at(words, start + 2)) == today.month:
        today = today.replace(day=1) - _DAY
    if roughly := _roughly(words, start, today):
        return roughly
    if pair in ("prior to", "up to", "up until", "as of", "back in", "going back"):
        lead, start = {"prior to": "before", "back in": "in", "going back": "in"}.get(pair, "until"), start + 1
    if lead in ("since", "after", "before", "until", "till", "through"):
        if not (found := stretch_at(words, start + 1, today, after_preposition=True)):
            return None
        end, first, last = found
        ends = {"since": (first, None), "after": (last + _DAY, None), "before": (None, first - _DAY)}
        return end, Period(*ends.get(lead, (None, last)))
    led = lead in _DURING or lead == "between"
    start += led
    if trailing := _trailing(words, start, today):
        return trailing
    if not (found := stretch_at(words, start, today, after_preposition=led)):
        return None
    end, first, last = found
    link = text_at(words, end)
    if link == "compared" and text_at(words, end + 1) in ("to", "with") and is_year(text_at(words, end + 2)):
        end, link = end + 1, "vs"
    linked = link in ("to", "through", "until", "till", "vs", "versus") or (link == "and" and lead == "between")
    if link in ("vs", "versus") and any(one.text in _POOLING for one in words):
        return None
    if link in ("vs", "versus") and (earlier := stretch_at(words, end + 1, today, True)) and earlier[2] < first:
        return earlier[0], Period(earlier[1], last)  # "Today vs April"
    following = text_at(words, end + 1)
    if (linked and following in ("now", "date", "present")) or (lead, link, following) == ("from", "so", "far"):
        return end + 2, Period(first, None)
    if (linked or len(link) == 4) and (second := stretch_at(words, end + linked, today, linked)):
        if not any(one.text.isdigit() and len(one.text) == 4 for one in words[start:end]) and _has_a_month(
            words[start:end]
        ):
            # "From March to June 2021" takes its year from its end.
            first = (stretch_at(words, start, second[2], after_preposition=True) or found)[1]
        elif _lacks_its_year(words[end + linked : second[0]], first, last):
            second = stretch_at(words, end + linked, min(today, first + 364 * _DAY), linked) or second
        return (second[0], Period(first, second[2])) if first <= second[2] else None
    if link in ("onward", "onwards"):
        return end + 1, Period(first, None)
    return None if lead == "between" else (end, Period(first, last))


def _has_a_month(words: Sequence[Word]) -> bool:
    return any(one.text in MONTHS or one.text in _SEASONS for one in words)


def _is_a_change_from(words: Sequence[Word], start: int, today: date) -> bool:
    """As in "has it changed from 2025", unlike "from 2024 to 2025"."""
    changed = any(one.text in ("change", "changed", "lost", "gained", "different") for one in words[:start])
    return changed and all(one.text not in ("to", "through", "until", "till") for one in words[start:])


def _lacks_its_year(end: Sequence[Word], first: date, last: date) -> bool:
    """The end of "from November 28 2020 to December 2" is in 2020."""
    named = any(is_year(one.text[:4]) or one.text == "year" for one in end)
    return not named and first.month == last.month and MONTHS.get(end[0].text, first.month) != first.month


def _has_one(words: Sequence[Word], today: date) -> bool:
    return any(period_at(words, start, today) for start in range(len(words)))


def _how_many(words: Sequence[Word], start: int) -> tuple[int, int] | None:
    if count := _VAGUE.get(text_at(words, start)):
        return start + 1 + (text_at(words, start + 1) == "of"), count
    return cardinal(words, start)


def _roughly(words: Sequence[Word], start: int, today: date) -> Found | None:
    """Both "a year ago" and "around March" are a stretch to either side, which the reply states."""
    lead = text_at(words, start)
    start += lead in ("around", "about", "roughly", "from", "since")
    if lead == "around" and (found := stretch_at(words, start, today, after_preposition=True)):
        margin = _DAY * min(max((found[2] - found[1]).days, 7), 183)
        return found[0], Period(found[1] - margin, found[2] + margin)
    article = text_at(words, start) == "a"
    end, count = _how_many(words, start + article) or (start + 1, int(article))
    if not count or not (unit := UNITS.get(text_at(words, end))) or text_at(words, end + 1) not in ("ago", "back"):
        return None
    day = today - length_of(count, unit)
    margin = _DAY * _MARGIN_DAYS[unit]
    return end + 2, Period(day, None) if lead == "since" else Period(day - margin, min(day + margin, today))


def _trailing(words: Sequence[Word], start: int, today: date) -> Found | None:
    """Both "the last six months" and "the past year" end today; a bare "last year" is the calendar's."""
    article = text_at(words, start) in ("the", "this", "these")
    kind = text_at(words, start + article)
    if kind not in ("last", "past", "previous", "preceding"):
        return None
    index = start + article + 1
    counted = _how_many(words, index)
    end, count = counted or (index, 1)
    unit = UNITS.get(text_at(words, end))
    if not unit or (not counted and (words[end].plural or not (kind == "past" or (kind == "last" and article)))):
        return None
    return end + 1, Period(today - length_of(count, unit), today)


def stretch_at(words: Sequence[Word], start: int, today: date, after_preposition: bool = False) -> Stretch | None:
    """A day, week, month or year. Without a year, it is the latest such one that has begun."""
    text, following = text_at(words, start), text_at(words, start + 1)
    if text in _DAYS_ON:
        day = today + _DAY * _DAYS_ON[text]
        return start + 1, day, day
    if text in _UNITS_ON and (unit := UNITS.get(following)) and unit != "days" and not words[start + 1].plural:
        day = today + length_of(_UNITS_ON[text], unit)
        if unit == "weeks":
            monday = day - day.weekday() * _DAY
            return start + 2, monday, monday + 6 * _DAY
        return _span(start + 2, day.isoformat()[: 4 if unit == "years" else 7])
    # "Her last fall" is no season.
    is_a_season = text in _SEASONS and text != "season" and (text != "fall" or after_preposition)
    if is_a_season and is_year(year := text_at(words, start + 1 + (following == "of"))):
        first = date(int(year), _SEASONS[text][0], 1)
        if text != "winter":  # That of 2020 may begin or end in it.
            return start + 2 + (following == "of"), first, first + relativedelta(months=3) - _DAY
    led = text in ("this", "last") or (text == "the" and after_preposition and following not in ("fall", "season"))
    if led and following in _SEASONS and (text, following) != ("last", "fall"):
        begins, months = _SEASONS[following]
        first, length = date(today.year - (begins > today.month), begins, 1), relativedelta(months=months)
        if text == "the" and first + length > today:  # Either this one or the last.
            return None
        first = first.replace(year=first.year - (text == "last" and first + length > today))
        return start + 2, first, first + length - _DAY
    if text == "last" and (month := MONTHS.get(following)):
        if month % 12 + 1 == today.month:  # Either the month that has just ended, or that of a year before.
            return None
        return _span(start + 2, f"{today.year - (month >= today.month)}-{month:02}")
    if _ISO.fullmatch(text) or is_year(text):
        return _span(start + 1, text)
    if len(days := numeric_dates(text)) == 1:
        return start + 1, days[0], days[0]
    return _with_month_name(words, start, today, after_preposition)


def _with_month_name(words: Sequence[Word], start: int, today: date, after_preposition: bool) -> Stretch | None:
    index = start + (text_at(words, start) == "the")
    day = None
    if (before := ordinal(words, index) or cardinal(words, index)) and before[1] <= 31:
        index, day = before[0] + (text_at(words, before[0]) == "of"), before[1]
    elif index > start:
        return None
    if not (month := MONTHS.get(text_at(words, index))):
        return None
    index += 1
    if day is None and (after := ordinal(words, index) or cardinal(words, index)) and after[1] <= 31:
        if start and (text_at(words, start - 1), text_at(words, index)) == ("the", "one"):  # "The April one"
            return None
        index, day = after
    rest = index + (text_at(words, index) in (",", "of"))
    relative = {"last year": today.year - 1, "this year": today.year}.get(
        " ".join(w.text for w in words[rest : rest + 2])
    )
    if is_year(text_at(words, rest)):
        index, year = rest + 1, int(words[rest].text)
    elif relative:
        index, year = rest + 2, relative
    elif day is None and not after_preposition:
        return None
    else:
        year = today.year - ((month, day or 1) > (today.month, today.day))
    return _span(index, f"{year}-{month:02}" + (f"-{day:02}" if day is not None else ""))


def numeric_dates(text: str) -> list[date]:
    """Every day that 3/4/2020 can mean. With dots, the day comes first."""
    if not (match := _NUMERIC.fullmatch(text)):
        return []
    one, other, year = int(match[1]), int(match[3]), int(match[4])
    readings = {(other, one)} | ({(one, other)} if match[2] == "/" else set())
    return sorted(
        date(year, month, day)
        for month, day in readings
        if year and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
    )


def is_year(text: str) -> bool:
    return len(text) == 4 and text.isascii() and text.isdigit() and text[:2] in ("19", "20")


def _span(end: int, iso: str) -> Stretch:
    return end, first_day(iso), last_day(iso)
