"""The calendar's arguments that say when."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta
from typing import Self

from tucan_actors.language.clock import clock_at, dash_before
from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.numeric_days import past_day, spelled_out
from tucan_actors.language.periods import MONTHS, UNITS
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS, When
from tucan_actors.language.words import word
from tucan_actors.tools.scheduling.arguments import WORDS, Length

_UP_TO = ("to", "until", "till")
_DIRECTIONS = {"back": 1, "out": 1, "later": 1, "up": -1, "earlier": -1, "sooner": -1}
_LONGEST_DELAY = 366 * 24 * 60
_EDGES = {"early": (time(0), time(10)), "late": (time(15), time(18))}
_DAY = timedelta(days=1)
_RECENT = timedelta(days=31)
LOOK_AHEAD = timedelta(days=90)


class Booked(When):
    """When an appointment is. In "move it from Monday to Friday" those are two days, not five."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, When] | None:
        if text_at(scene.words, start - 1 - (text_at(scene.words, start - 1) in ("the", "a"))) in _UP_TO:
            return None
        past = past_day(scene, start + (text_at(scene.words, start) == "on"))
        if past and timedelta() < scene.today - past[1] <= _RECENT:
            return past[0], When(past[1], past[1])
        if text_at(scene.words, start) in ("from", "between", "for", "until", "till", "by", "through"):
            return None
        cut = next((index for index in range(start, len(scene.words)) if scene.words[index].text in _UP_TO), None)
        if found := When.read(replace(scene, words=scene.words[:cut]), start):
            return found
        return _month(scene, start) if text_at(scene.words, start) in MONTHS and start else None


def _month(scene: Scene, start: int) -> tuple[int, When] | None:
    """Without an "in" before it: "her May appointment", "move it to May"."""
    month = When.read(replace(scene, words=[word("in"), scene.words[start]]), 0)
    return (start + 1, month[1]) if month else None


class Delay(int):
    """By how many minutes on the clock: "back a week", "an hour earlier". "Forward" is said of both directions."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        words = scene.words
        if (end := WORDS["a-week-later"].longest(words, start)[0]) > start:
            return end, cls(7 * 24 * 60)
        before = _DIRECTIONS.get(text_at(words, start))
        index = start + bool(before)
        index += text_at(words, index) == "by"
        counted = (index + 1, 1) if text_at(words, index) == "a" else cardinal(words, index)
        found: tuple[int, int] | None = Length.read(scene, index)
        if counted and (days := {"days": 1, "weeks": 7}.get(UNITS.get(text_at(words, counted[0]), ""))):
            found = counted[0] + 1, counted[1] * days * 24 * 60
        if not found or found[1] > _LONGEST_DELAY:
            return None
        after = None if before else _DIRECTIONS.get(text_at(words, found[0]))
        sign = before or after
        return (found[0] + bool(after), cls(sign * found[1])) if sign else None


class Suiting(When):
    """When a free time would suit, which may also be "Monday or Wednesday", "not Friday" or "after the 15th"."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, When] | None:
        words = scene.words
        end, days = _weekdays(scene, start + 1)
        if text_at(words, start) == "next" and len(days) > 1:
            monday = scene.today + (7 - scene.today.weekday()) * _DAY
            return end, When(monday, monday + 6 * _DAY, weekdays=tuple(sorted(days)))
        for table in ("without", "any"):
            begins = WORDS[table].longest(words, start)[0]
            end, days = _weekdays(scene, begins)
            several = len(days) > 1 or (days and words[end - 1].text not in WEEKDAYS)
            if days and (begins > start or (table == "any" and several)) and not (table == "without" and len(days) > 6):
                return end, When(weekdays=tuple(day for day in range(7) if (day in days) == (table == "any")))
        if found := When.read(scene, start):
            return found
        lead = text_at(words, start)
        if lead in MONTHS and text_at(words, start - 1) == "to" and (month := _month(scene, start)):
            return month
        if lead in _EDGES and When.read(scene, start + 1):
            return start + 1, When(earliest=_EDGES[lead][0], latest=_EDGES[lead][1])
        if lead.isdigit() and _is_an_hour(scene, start) and (hour := clock_at(words, start, sure=True)):
            return hour[0], When(earliest=hour[1], latest=hour[1])
        if lead in ("after", "before") and (found := When.read(scene, start + 1)):
            end, when = found
            if when.first and when.last and when.earliest is None:
                later = When(when.last + _DAY, when.last + LOOK_AHEAD)
                return end, later if lead == "after" else When(scene.today, when.first - _DAY)
        return None


class Wanted(Suiting):
    """When one time is to be taken. "Tuesday, Wednesday" is a correction or a choice, and Wednesday fits both."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, When] | None:
        end, days = _weekdays(scene, start)
        said = [one.text for one in scene.words[start:end] if one.text != ","]
        if len(days) == len(said) == 2 and all(one in WEEKDAYS for one in said):
            start = end - 1
        return Suiting.read(scene, start)


def _is_an_hour(scene: Scene, index: int) -> bool:
    """ "Friday 11" is, unless the 11th is soon a Friday."""
    before = text_at(scene.words, index - 1)
    soon = (scene.today + n * _DAY for n in range(35))
    if index > 1 and scene.text[scene.words[index - 2].end : scene.words[index - 1].start] == "/":
        return before.isdigit() and not spelled_out(scene)[index].text.isalpha()
    a_date = any((day.weekday(), str(day.day)) == (WEEKDAYS.get(before), scene.words[index].text) for day in soon)
    return (
        (before in WEEKDAYS or before in ("tomorrow", "tmrw"))
        and not a_date
        and not spelled_out(scene)[index].text.isalpha()
    )


def _weekdays(scene: Scene, start: int) -> tuple[int, set[int]]:
    """Not "Mon-Wed", which has Tuesday in it, nor "Monday and Wednesday", which may be two appointments."""
    days: set[int] = set()
    words, end, index = scene.words, start, start
    while (day := WEEKDAYS.get(text := text_at(words, index), WEEKDAYS.get(text.removesuffix("s")))) is not None:
        if days and dash_before(scene, index):
            return start, set()
        days.add(day)
        index = end = index + 1
        while text_at(words, index) in (",", "or", "nor"):
            index += 1
    return end, days


class Ahead(When):
    """When a new appointment is to be. Here "for two weeks" and "two weeks" are a distance, not a length."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, When] | None:
        if text_at(scene.words, start) == "for":
            return None
        if found := Wanted.read(scene, start):
            return found
        led = When.read(replace(scene, words=[word("in"), *scene.words[start:]]), 0)
        lead = text_at(scene.words, start - 1)
        fits = led and (led[1].about or (led[1].first != led[1].last and (lead == "for" or led[0] > 3)))
        return (start + led[0] - 1, led[1]) if led and fits else None


def one_time(said: Sequence[When]) -> When | None:
    """ "Tuesday with Dr. Chen at 10" has its day and its time apart. Two days or two times are not one."""
    days, hours = [one for one in said if one.first], [one for one in said if one.earliest is not None]
    if len(days) > 1 or len(hours) > 1:
        return None
    when = days[0] if days else When()
    if some := [set(one.weekdays) for one in said if one.weekdays]:
        weekdays = tuple(sorted(set.intersection(*some)))
        # "Next Monday, Wednesday or Friday" is not one day.
        if not weekdays or (when.first and when.first == when.last and not when.about):
            return None
        when = replace(when, weekdays=weekdays)
    return replace(when, earliest=hours[0].earliest, latest=hours[0].latest) if hours else when
