"""Days and times ahead, as people say them: "next Tuesday afternoon", "in two weeks", "March 3 at 9:30"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from tucan_actors.language.numbers import cardinal, ordinal, text_at
from tucan_actors.language.periods import MONTHS, UNITS, stretch_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word

_DAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()
WEEKDAYS = {form: n for n, name in enumerate(_DAY_NAMES) for form in (name, name[:3])} | {
    "tues": 1,
    "thurs": 3,
    "thur": 3,
}
_PARTS_OF_DAY = {"morning": (time(0), time(12)), "afternoon": (time(12), time(18)), "evening": (time(17), time.max)}
_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?(am|pm)?")
_SHORT_UNITS = UNITS | {"d": "days", "w": "weeks"}
_SHORT_LENGTH = re.compile(rf"([1-9][0-9]?)({'|'.join(_SHORT_UNITS)})")
_PAST = {"half past": 30, "quarter past": 15, "quarter to": -15}
_DAY = timedelta(days=1)
_FROM_TODAY = ("today", "tomorrow", "this", "next", "in")

Days = tuple[int, date, date]
Hours = tuple[int, time, time]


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

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, When] | None":
        words = scene.words
        try:
            hours = _dashed_hours(scene, start) or _hours(words, start)
            days = _range(words, hours[0] if hours else start, scene.today)
            if days and days[1] == days[2]:
                days = _dashed(scene, days) or days
            if days and not hours:
                after = days[0] + (text_at(words, days[0]) == ",")
                hours = _dashed_hours(scene, after) or _hours(words, after)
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
        earliest = self.earliest or time.min
        return on_the_day and (local.time() == earliest or earliest < local.time() < (self.latest or time.max))


def _dashed(scene: Scene, days: Days) -> Days | None:
    """ "Jan 4-10" and "Mon-Wed"."""
    words, (end, first, _) = scene.words, days
    if end >= len(words) or not _dash_before(scene, end):
        return None
    if second := _days(words, end, first):
        return (second[0], first, second[2]) if second[2] >= first else None
    day = cardinal(words, end) if words[end - 1].text.isdigit() and not clock_at(words, end, sure=False) else None
    return (day[0], first, first.replace(day=day[1])) if day and day[1] > first.day else None


def _dashed_hours(scene: Scene, start: int) -> Hours | None:
    """ "1-3pm" and "from 9:30-11". Without "from" one end must be marked as a time, unlike "2-3 weeks"."""
    words, led = scene.words, text_at(scene.words, start) == "from"
    first = clock_at(words, start + led, sure=True)
    if not first or first[0] >= len(words) or not _dash_before(scene, first[0]):
        return None
    second = clock_at(words, first[0], sure=led or bool(clock_at(words, start, sure=False)))
    return (second[0], first[1], second[1]) if second and second[1] > first[1] else None


def _dash_before(scene: Scene, index: int) -> bool:
    return scene.text[scene.words[index - 1].end : scene.words[index].start] in ("-", "–")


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
        return (second[0], first, second[2]) if second and second[2] >= first else None
    if link == "for" and (length := _length(words, end + 1)):
        return length[0], first, first + length[1] - _DAY
    return found


def _length(words: Sequence[Word], start: int) -> tuple[int, relativedelta] | None:
    if text_at(words, start) == "a" and text_at(words, start + 1) == "fortnight":
        return start + 2, relativedelta(weeks=2)
    counted = (start + 1, 1) if text_at(words, start) in ("a", "an") else cardinal(words, start)
    if [one.text for one in words[start : start + 3]] == ["a", "couple", "of"]:
        counted = start + 3, 2
    if short := _SHORT_LENGTH.fullmatch(text_at(words, start)):
        return start + 1, relativedelta(**{_SHORT_UNITS[short[2]]: int(short[1])})  # type: ignore[arg-type]
    if counted and counted[1] and (unit := UNITS.get(text_at(words, counted[0]))):
        return counted[0] + 1, relativedelta(**{unit: counted[1]})  # type: ignore[arg-type]
    return None


def _days(words: Sequence[Word], start: int, today: date) -> Days | None:
    start += text_at(words, start) == "on"
    said = [one.text for one in words[start : start + 4]] + [""] * 4
    if said[:4] == ["the", "day", "after", "tomorrow"]:
        return start + 4, today + 2 * _DAY, today + 2 * _DAY
    if "week of" in (" ".join(said[:2]), " ".join(said[1:3]) * (said[0] == "the")):
        named = _dated(words, start + said.index("of") + 1, today)
        monday = named[1] - named[1].weekday() * _DAY if named else today
        return (named[0], max(monday, today), monday + 6 * _DAY) if named and named[1] == named[2] else None
    if said[:3] == ["early", "next", "week"]:
        return start + 3, (monday := today + (7 - today.weekday()) * _DAY), monday + 2 * _DAY
    if said[:3] == ["day", "after", "tomorrow"]:
        return start + 3, today + 2 * _DAY, today + 2 * _DAY
    if said[:4] == ["the", "week", "after", "next"]:
        return start + 4, (monday := today + (14 - today.weekday()) * _DAY), monday + 6 * _DAY
    if said[0] in ("today", "tomorrow", "tmrw", "tmr"):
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


def _in_a_week(words: Sequence[Word], start: int, today: date) -> Days | None:
    """A bare weekday is the next such day; "next Tuesday" is the one in the next calendar week."""
    which = text_at(words, start) if text_at(words, start) in ("this", "next", "coming") else ""
    index = start + bool(which)
    monday = today - today.weekday() * _DAY + 7 * _DAY * (which == "next")
    if which in ("this", "next") and text_at(words, index) == "month":
        first = today + relativedelta(months=which == "next", day=1)
        return index + 1, max(first, today), first + relativedelta(day=31)
    if which in ("this", "next") and text_at(words, index) == "week":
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
    if [one.text for one in words[week : week + 2]] == ["next", "week"] and not which:
        return week + 2, (day := monday + (7 + weekday) * _DAY), day
    day = monday + weekday * _DAY
    if day < today or (day == today and which != "this"):
        day += 7 * _DAY
    return index + 1, day, day


def _dated(words: Sequence[Word], start: int, today: date) -> Days | None:
    """Without a year, a date is the next such one."""
    led = text_at(words, start) == "in" and text_at(words, start + 1) in MONTHS
    if text_at(words, start + led) not in ("last", "this", "yesterday"):
        year_ahead = today + relativedelta(years=1) - _DAY
        if found := stretch_at(words, start + led, year_ahead, after_preposition=led):
            end, first, last = found
            if led and (first.year, first.month) == (today.year + 1, today.month) and end == start + 2:
                return end, today, today + relativedelta(day=31)
            return found if (last - first).days < 31 else None
    if text_at(words, start) == "the" and (nth := ordinal(words, start + 1)) and words[start + 1].text[0].isdigit():
        day = (today + relativedelta(months=nth[1] < today.day)).replace(day=nth[1])
        return nth[0], day, day
    return None


def _hours(words: Sequence[Word], start: int) -> Hours | None:
    index = start + (text_at(words, start) in ("in", "this"))
    index += index > start and text_at(words, index) == "the"
    if part := _PARTS_OF_DAY.get(text_at(words, index)):
        exact = _hours(words, index + 1)
        return exact if exact and part[0] <= exact[1] < part[1] else (index + 1, *part)
    lead = text_at(words, start)
    led = lead in ("at", "@", "around", "after", "before", "from", "between")
    if not (found := clock_at(words, start + led, sure=led)):
        return None
    end, moment = found
    if [one.text for one in words[end : end + 2]] == ["in", "the"] and text_at(words, end + 2) in _PARTS_OF_DAY:
        if moment.hour >= 12 and words[end + 2].text == "morning":
            return None
        end, moment = end + 3, moment.replace(hour=moment.hour % 12 + 12 * (words[end + 2].text != "morning"))
    if text_at(words, end) in ("to", "until", "and") and lead in ("from", "between"):
        return (
            (second[0], moment, second[1])
            if (second := clock_at(words, end + 1, True)) and second[1] > moment
            else None
        )
    if lead in ("from", "between") and not clock_at(words, start + 1, sure=False):
        return None
    return end, *{"after": (moment, time.max), "before": (time(0), moment)}.get(lead, (moment, moment))


def clock_at(words: Sequence[Word], start: int, sure: bool) -> tuple[int, time] | None:
    """A bare number is a time only if `sure`. Clinics keep daytime hours, so 1 to 6 are in the afternoon."""
    if text_at(words, start) in ("noon", "midday"):
        return start + 1, time(12)
    if (shift := _PAST.get(f"{text_at(words, start)} {text_at(words, start + 1)}")) and (
        full := clock_at(words, start + 2, sure=True)
    ):
        return None if full[1].minute else (full[0], time(*divmod((full[1].hour * 60 + shift) % 1440, 60)))
    match = _CLOCK.fullmatch(text_at(words, start))
    spelled = None if match else cardinal(words, start)
    if not match and not spelled:
        return None
    end, hour, minute, half = start + 1, 0, 0, ""
    if match:
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3] or ""
    elif spelled:
        end, hour = spelled
        if (minutes := cardinal(words, end)) and minutes[1] >= 10:
            end, minute = minutes
    marked = bool(half or (match and ":" in match[0]))
    if text_at(words, end) == "oclock":
        end, marked = end + 1, True
    for spelling in (["am"], ["pm"], ["a", ".", "m", "."], ["p", ".", "m", "."], ["a", ".", "m"], ["p", ".", "m"]):
        if not half and [one.text for one in words[end : end + len(spelling)]] == spelling:
            end, half, marked = end + len(spelling), spelling[0][0] + "m", True
    if not (marked or sure) or hour > (12 if half else 23) or minute > 59 or text_at(words, end) in (*UNITS, *MONTHS):
        return None
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    elif 1 <= hour <= 6 and not words[start].text.startswith("0"):
        hour += 12
    return end, time(hour, minute)
