"""Days and times ahead, as people say them: "next Tuesday afternoon", "in two weeks", "March 3 at 9:30"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from tucan_actors.language.clock import clock_at, dash_before, hours_at
from tucan_actors.language.numbers import cardinal, ordinal, text_at
from tucan_actors.language.numeric_days import spelled_out
from tucan_actors.language.periods import MONTHS, UNITS, length_of, stretch_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word, word

_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()
WEEKDAYS = {form: n for n, name in enumerate(_DAY_NAMES) for form in (name, name[:3])} | {
    "tues": 1,
    "thurs": 3,
    "thur": 3,
    "weds": 2,
}
_SHORT_UNITS = UNITS | {"d": "days", "w": "weeks"}
_SHORT_LENGTH = re.compile(rf"([1-9][0-9]?)({'|'.join(_SHORT_UNITS)})")
_DAY = timedelta(days=1)
# The first and the last day of each part of a week, and of a month, counted from 0.
_PARTS = {
    name: days
    for names, days in {
        "early beginning start": ((0, 2), (0, 9)),
        "mid middle": ((1, 3), (10, 19)),
        "late end": ((3, 6), (20, 30)),
        "later rest": ((0, 6), (0, 30)),
    }.items()
    for name in names.split()
}
_FROM_TODAY = ("today", "tomorrow", "this", "next", "in")

Days = tuple[int, date, date]


@dataclass(frozen=True)
class When:
    """Both days are included. With no day said they are None, and with no time said so are the times."""

    first: date | None = None
    last: date | None = None
    earliest: time | None = None
    latest: time | None = None
    """The same as `earliest` for an exact time; otherwise the first time that is too late."""
    about: bool = False
    """Said as a distance, such as "in two weeks", so that a day soon after would do."""
    weekdays: tuple[int, ...] = ()
    """If there are any, only these will do. `read` leaves them to a search for free time."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, When] | None":
        scene = replace(scene, words=(words := spelled_out(scene)))
        try:
            hours = hours_at(scene, start)
            begins = hours[0] if hours else start
            days = _between(scene, begins) or _range(words, begins, scene.today)
            if days and days[1] == days[2]:
                days = _dashed(scene, days) or days
            if days and not hours:
                after = days[0] + (text_at(words, days[0]) == ",")
                hours = hours_at(scene, after, after_a_day=True)
        except (ValueError, OverflowError):
            return None
        if not days and not hours:
            return None
        if not days and text_at(words, start) == "this":
            days = start, scene.today, scene.today
        end = max(found[0] for found in (days, hours) if found)
        about = any(one.atoms[-1] in (*_SHORT_UNITS, "fortnight") for one in words[start:end])
        first, last = days[1:] if days else (None, None)
        earliest, latest = hours[1:] if hours else (None, None)
        return end, cls(first, last, earliest, latest, about and first == last and not _has_weekday(words[start:end]))

    def holds(self, moment: datetime, timezone: str) -> bool:
        local = moment.astimezone(ZoneInfo(timezone))
        on_the_day = (self.first or date.min) <= local.date() <= (self.last or date.max)
        on_the_day = on_the_day and local.weekday() in (self.weekdays or range(7))
        earliest = self.earliest or time.min
        return on_the_day and (local.time() == earliest or earliest < local.time() < (self.latest or time.max))


def _between(scene: Scene, start: int) -> Days | None:
    """ "In 2-3 weeks" and "in four to six weeks"."""
    words = scene.words
    index = start + 1 + (text_at(words, start + 1) in ("about", "around"))
    if text_at(words, start) != "in" or not (least := cardinal(words, index)) or least[0] >= len(words):
        return None
    linked = text_at(words, least[0]) in ("to", "or")
    if not (linked or dash_before(scene, least[0])) or not (most := _length(words, least[0] + linked)):
        return None
    if not (unit := _SHORT_UNITS.get(words[most[0] - 1].atoms[-1])):
        return None
    first, last = scene.today + length_of(least[1], unit), scene.today + most[1]
    return (most[0], first, last) if first < last else None


def _dashed(scene: Scene, days: Days) -> Days | None:
    """ "Jan 4-10" and "Mon-Wed"."""
    words, (end, first, _) = scene.words, days
    if end >= len(words) or not dash_before(scene, end):
        return None
    if second := _days(words, end, first):
        return (second[0], first, second[2]) if second[2] >= first else None
    return _later_that_month(words, end, first) if words[end - 1].text.isdigit() else None


def _later_that_month(words: Sequence[Word], start: int, first: date) -> Days | None:
    day = None if clock_at(words, start, sure=False) else cardinal(words, start)
    return (day[0], first, first.replace(day=day[1])) if day and day[1] > first.day else None


def _has_weekday(words: Sequence[Word]) -> bool:
    return any(one.text in WEEKDAYS for one in words)


def _range(words: Sequence[Word], start: int, today: date) -> Days | None:
    lead = text_at(words, start)
    if lead in ("until", "till", "through", "by") and (found := _days(words, start + 1, today)):
        return found[0], today, found[2]
    if lead in ("for", "within") and (length := _length(words, start + 1 + 2 * (text_at(words, start + 2) == "next"))):
        begins = _days(words, length[0] + 1, today) if text_at(words, length[0]) in ("from", "starting") else None
        first = begins[1] if begins else today
        return begins[0] if begins else length[0], first, first + length[1] - _DAY
    found = _days(words, start + (lead in ("from", "between", "starting")), today)
    if not found:
        return None
    end, first, _ = found
    link = text_at(words, end)
    if (
        link in ("until", "till", "through", "thru")
        or (link, lead) in (("to", "from"), ("and", "between"))
        or (link == "to" and _days(words, end + 1, first))
    ):
        # "From tomorrow to next Friday" counts both from today; a bare weekday or date follows the first day.
        second = _days(words, end + 1, today if text_at(words, end + 1) in _FROM_TODAY else first)
        if not second and link in ("through", "thru") and words[end - 1].text.isdigit() and end + 1 < len(words):
            return _later_that_month(words, end + 1, first)
        return (second[0], first, second[2]) if second and second[2] >= first else None
    if link == "for" and (length := _length(words, end + 1)):
        return length[0], first, first + length[1] - _DAY
    return found


def _length(words: Sequence[Word], start: int) -> tuple[int, relativedelta] | None:
    if text_at(words, start) == "a" and text_at(words, start + 1) == "fortnight":
        return start + 2, relativedelta(weeks=2)
    counted = (start + 1, 1) if text_at(words, start) in ("a", "an") else cardinal(words, start)
    if text_at(words, couple := start + (text_at(words, start) == "a")) == "couple":
        counted = couple + 1 + (text_at(words, couple + 1) == "of"), 2
    if short := _SHORT_LENGTH.fullmatch(text_at(words, start)):
        return start + 1, length_of(int(short[1]), _SHORT_UNITS[short[2]])
    if counted and counted[1] and (unit := UNITS.get(text_at(words, counted[0]))):
        return counted[0] + 1, length_of(counted[1], unit)
    return None


def _days(words: Sequence[Word], start: int, today: date) -> Days | None:
    start += text_at(words, start) == "on"
    said = [one.text for one in words[start : start + 4]] + [""] * 4
    said = ["week" if one == "wk" else one for one in said]
    if said[:4] == ["the", "day", "after", "tomorrow"]:
        return start + 4, today + 2 * _DAY, today + 2 * _DAY
    if "week of" in (" ".join(said[:2]), " ".join(said[1:3]) * (said[0] == "the")):
        named = _dated(words, start + said.index("of") + 1, today)
        monday = named[1] - named[1].weekday() * _DAY if named else today
        return (named[0], max(monday, today), monday + 6 * _DAY) if named and named[1] == named[2] else None
    if part := _part_of(words, start, today):
        return part
    if said[:3] == ["day", "after", "tomorrow"]:
        return start + 3, today + 2 * _DAY, today + 2 * _DAY
    if said[:4] == ["the", "week", "after", "next"]:
        return start + 4, (monday := today + (14 - today.weekday()) * _DAY), monday + 6 * _DAY
    if said[0] in ("today", "tomorrow", "tmrw", "tmr", "tmw", "tomorow", "tommorow"):
        day = today + _DAY * (said[0] != "today")
        return start + 1, day, day
    led = said[0] == "in"
    if length := _length(words, start + led + (led and said[1] in ("about", "around"))):
        ahead = [one.text for one in words[length[0] : length[0] + 2]] in (["from", "now"], ["from", "today"])
        following = [one.text for one in words[length[0] : length[0] + 2]]
        extra = 2 if ahead or following == ["'s", "time"] else following[:1] == ["time"]
        if led or ahead:
            return length[0] + extra, today + length[1], today + length[1]
        if following[:1] == ["from"] and (base := _days(words, length[0] + 1, today)) and base[1] == base[2]:
            return base[0], base[1] + length[1], base[1] + length[1]
    return _in_a_week(words, start, today) or _dated(words, start, today)


def _part_of(words: Sequence[Word], start: int, today: date) -> Days | None:
    """ "Early next week", "the end of March" and "the rest of the week"."""
    index = start + (text_at(words, start) in ("in", "at", "toward", "towards"))
    index += text_at(words, index) == "the"
    if not (part := _PARTS.get(text_at(words, index))):
        return None
    index += 1 + (text_at(words, index + 1) in ("of", "in"))
    said = [*words[:index], word("this" if text_at(words, index) == "the" else text_at(words, index) or "?")]
    if text_at(words, index) in MONTHS:
        whole = _dated([*words[: index - 1], word("in"), *words[index:]], index - 1, today)
    else:
        whole = _in_a_week([*said, *words[index + 1 :]], index, today)
    if not whole or whole[1] == whole[2]:
        return None
    end, first, last = whole
    in_a_week = text_at(words, end - 1) in ("week", "wk")
    begins = last - 6 * _DAY if in_a_week else last.replace(day=1)
    since, to = part[not in_a_week]
    first, last = max(first, begins + since * _DAY), min(last, begins + to * _DAY)
    return (end, first, last) if first <= last else None


def _in_a_week(words: Sequence[Word], start: int, today: date) -> Days | None:
    """A bare weekday is the next such day; "next Tuesday" is the one in the next calendar week."""
    start += text_at(words, start) in ("this", "the") and text_at(words, start + 1) == "coming"
    which = text_at(words, start) if text_at(words, start) in ("this", "next", "coming") else ""
    index = start + bool(which)
    if which == "coming" and text_at(words, index) == "week":
        return index + 1, today, today + 7 * _DAY
    monday = today - today.weekday() * _DAY + 7 * _DAY * (which == "next")
    if which in ("this", "next") and text_at(words, index) in ("month", "mo", "mth"):
        first = today + relativedelta(months=which == "next", day=1)
        return index + 1, max(first, today), first + relativedelta(day=31)
    if which in ("this", "next") and text_at(words, index) in ("week", "wk"):
        named = index + 1 + (text_at(words, index + 1) == "on")
        if (weekday := WEEKDAYS.get(text_at(words, named))) is None:
            return index + 1, max(monday, today), monday + 6 * _DAY
        return named + 1, monday + weekday * _DAY, monday + weekday * _DAY
    if (weekday := WEEKDAYS.get(text_at(words, index))) is None:
        return None
    if dated := _dated(words, index + 1 + (text_at(words, index + 1) == ","), today):
        if dated[1] == dated[2] and dated[1].weekday() != weekday:
            raise ValueError("the weekday and the date disagree")
        return dated if dated[1] == dated[2] else None
    week = index + 1 + (text_at(words, index + 1) == "of")
    if [one.text for one in words[week : week + 2]] in (["next", "week"], ["next", "wk"]) and not which:
        return week + 2, (day := monday + (7 + weekday) * _DAY), day
    day = monday + weekday * _DAY
    if day < today or (day == today and which != "this"):
        day += 7 * _DAY
    return index + 1, day, day


def _dated(words: Sequence[Word], start: int, today: date) -> Days | None:
    """Without a year, a date is the next such one."""
    led = text_at(words, start) == "in" and text_at(words, start + 1) in MONTHS
    if text_at(words, start + led) not in ("last", "this", "next", "yesterday", "today", "tomorrow"):
        year_ahead = today + relativedelta(years=1) - _DAY
        if found := stretch_at(words, start + led, year_ahead, after_preposition=led):
            end, first, last = found
            if led and (first.year, first.month) == (today.year + 1, today.month) and end == start + 2:
                return end, today, today + relativedelta(day=31)
            return found if (last - first).days < 31 else None
    nth = ordinal(words, start + 1) if text_at(words, start) == "the" else None
    # "The second" is more often one of a list.
    if nth and (words[start + 1].text[0].isdigit() or nth[1] > 4) and text_at(words, nth[0]) not in ("one", "slot"):
        day = (today + relativedelta(months=nth[1] < today.day)).replace(day=nth[1])
        return nth[0], day, day
    return None
