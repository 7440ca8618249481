"""Dates in figures, such as 1/5 and 12/8/26, read as is the custom in the clinic's zone."""

import calendar
import re
from collections.abc import Sequence
from datetime import date
from functools import cache

from tucan_actors import datafiles
from tucan_actors.language.numbers import text_at
from tucan_actors.language.periods import MONTHS, UNITS, existing_stretch_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word, word

_DATE = re.compile(r"(?<![\w/.:])([0-9]{1,2})/([0-9]{1,2})(?:/([0-9]{4}|[0-9]{2}))?(?![\w/]|[.:][0-9])")
_MONTH_NAMES = {number: name for name, number in MONTHS.items()}
_AFTER_A_FRACTION = {*UNITS, *"hour hr tab tabs tablet tablets pill dose mg ml of pain murmur".split()}
_LEAP_YEAR = 2000
_YEARS_AHEAD = 10


@cache
def _order(zone: str) -> str:
    table = datafiles.load(__package__, "date_order.yaml", dict[str, str])
    fitting = [(len(one), order) for order, zones in table.items() for one in zones.split() if zone.startswith(one)]
    return max(fitting)[1] if fitting else "either"


def spelled_out(scene: Scene) -> Sequence[Word]:
    """The same number of words, with 1/5 as "jan 5" and 12/8/26 as 2026-12-08. What is in doubt stays as it is."""
    if "/" not in scene.text:
        return scene.words
    words = list(scene.words)
    for index, one in enumerate(scene.words):
        if not one.text[0].isdigit() or not (match := _DATE.match(scene.text, one.start)):
            continue
        year = int(match[3] or _LEAP_YEAR)
        if match[3] and len(match[3]) == 2:
            year += 2000 if year + 2000 <= scene.today.year + _YEARS_AHEAD else 1900
        if not (found := _month_and_day(int(match[1]), int(match[2]), year, scene.zone)):
            continue
        month, day = found
        if match[3]:
            words[index] = word(f"{year:04}-{month:02}-{day:02}", one.start, one.end)
        elif (
            words[index + 1 :]
            and not _is_a_distance(words, index)
            and text_at(words, index + 2) not in _AFTER_A_FRACTION
        ):
            words[index] = word(_MONTH_NAMES[month], one.start, one.end)
            words[index + 1] = word(str(day), words[index + 1].start, words[index + 1].end)
    return words


def past_days_written_out(text: str, today: date, zone: str) -> str:
    """In a question, as in "vitals from 12/18". Without a preposition, such figures may be a pressure or a score."""

    def written(match: re.Match[str]) -> str:
        year = int(match[3] or _LEAP_YEAR)
        year += 0 if year > 99 else 2000 if year + 2000 <= today.year else 1900
        led = text[: match.start()].lower().split()[-1:] in (["on"], ["from"], ["since"], ["before"], ["after"])
        if not (led and (found := _month_and_day(int(match[1]), int(match[2]), year, zone))):
            return match[0]
        return f"{_MONTH_NAMES[found[0]]} {found[1]} {year if match[3] else ''}".rstrip()

    return _DATE.sub(written, text)


def past_day(scene: Scene, start: int) -> tuple[int, date] | None:
    """The end of the date that begins at a word, and its day. Without a year, that is the latest such day."""
    found = existing_stretch_at(spelled_out(scene), start, scene.today)
    return found[:2] if found and found[1] == found[2] else None


def _month_and_day(one: int, other: int, year: int, zone: str) -> tuple[int, int] | None:
    readings = {"month": (one, other), "day": (other, one)}
    possible = {
        (month, day)
        for month, day in readings.values()
        if year and 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
    }
    return possible.pop() if len(possible) == 1 else readings.get(_order(zone)) if possible else None


def _is_a_distance(words: Sequence[Word], index: int) -> bool:
    """ "In 3/12" is three months to a British doctor, and "in 2/7" two days."""
    before, unit = text_at(words, index - 1), text_at(words, index + 1)
    return before == "in" and unit in ("7", "12")
