"""Dates, at the precision that was said."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.said import Said, affirmed, of_a_clause, understand, without
from tucan_actors.language.periods import MONTHS, UNITS, length_of
from tucan_actors.language.upcoming import WEEKDAYS

_NEAR = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
_STEPS = {"last": -1, "next": 1, "coming": 1, "past": -1, "penultimate": -2}
_PRECISION = {"days": 10, "weeks": 10, "months": 7, "years": 4}
_VAGUE = {
    "early",
    "late",
    "mid",
    "middle",
    "end",
    "beginning",
    "spring",
    "summer",
    "autumn",
    "fall",
    "winter",
    "easter",
}
_PARTS_OF_DAY = {"morning", "afternoon", "evening", "night", "noon"}
_DISTANCE = re.compile(r"\b(in |before )?(\d{1,3}|an?) (\w+)( ago| back| from (?:now|today))?\b")
_YEARS = range(1880, 2200)
_YEARS_AHEAD = 10
_YEARS_OFF = 2


@dataclass(frozen=True)
class _Parts:
    year: str = ""
    month: int = 0
    day: int = 0
    sure: bool = True


def day(text: str, language: str, today: date, past: bool | None = None) -> Heard[str] | None:
    """With `past`, a later day is no answer. A century or a year that was not said is guessed, and not sure."""
    # "I'm forty-five" is an age.
    if not (said := understand(text, language)) or re.fullmatch(r"(?:i am|i is|s?he is) \d{1,3}", said.text):
        return None
    if said.withdrawn and (mended := _mended(said, language)):
        found = _dated(mended, today, past)
    else:
        found = of_a_clause(said, lambda part: read_day(part, language, today, past))
    return found if found and not (past and found.value > today.isoformat()) else None


def read_day(text: str, language: str, today: date, past: bool | None) -> Heard[str] | None:
    if found := _distant(text, today):
        return found
    text = re.sub(r"\b(last|this|next) year\b", lambda m: str(today.year + _STEPS.get(m[1], 0)), text)
    said = without(text.replace("this month", f"{today.year} - {today.month}"), "frame", "dated").split()
    vague = not _VAGUE.isdisjoint(said)
    said = [one for one in said if one not in _VAGUE | _PARTS_OF_DAY]
    step = _STEPS.get(said[0], 0) if said else 0
    weekday = next((WEEKDAYS[one] for one in said if one in WEEKDAYS), None)
    rest = [one for one in said[bool(step) :] if one not in WEEKDAYS]
    if sum(one in WEEKDAYS for one in said) > 1:
        return None
    if len(rest) == 1 and rest[0] in _NEAR:
        near = today + timedelta(_NEAR[rest[0]])
        return Heard(near.isoformat(), weekday in (None, near.weekday()))
    past = step < 0 if step else past
    if weekday is not None and not rest:
        ahead = -((today.weekday() - weekday - 1) % 7 + 1) if past else (weekday - today.weekday() - 1) % 7 + 1
        return Heard((today + timedelta(ahead)).isoformat(), False)
    if not (parts := _parts(rest, language)) or (step and parts.year):
        return None
    if step < 0 and not parts.day and parts.month == today.month:
        parts = replace(parts, year=str(today.year - 1), sure=False)
    found = _dated(replace(parts, sure=parts.sure and not vague), today, past)
    if (
        found
        and weekday is not None
        and (len(found.value) < 10 or date.fromisoformat(found.value).weekday() != weekday)
    ):
        return Heard(found.value, False)
    return found


def _distant(text: str, today: date) -> Heard[str] | None:
    text = re.sub(r"\blast (week|month)\b", r"1 \1 ago", re.sub(r"\bnext (week|month)\b", r"in 1 \1", text))
    rough = bool(re.search(r"\b(?:about|around|few|several)\b", text))
    text = re.sub(r"\b(?:a few|several)\b", "about 3", text)
    text = re.sub(r"\b(?:a )?half (?:a )?year", "6 months", text)
    text = re.sub(r"\bsince (?=(?:about )?(?:\d+|a) \w+$)", "before ", text).replace("before about", "before")
    match = _DISTANCE.search(text)
    if not match or not (unit := UNITS.get(match[3])) or not (match[1] or match[4]):
        return None
    if without(text.replace(match[0], ""), "frame", "dated"):
        return None
    back = match[1] == "before " or match[4] in (" ago", " back")
    count = (int(match[2]) if match[2].isdigit() else 1) * (-1 if back else 1)
    found = today + length_of(count, unit)
    return Heard(found.isoformat()[: _PRECISION[unit]], unit == "days" and not rough)


def _parts(words: list[str], language: str) -> _Parts | None:
    # "May twenty two thousand five" has no twenty-two in it.
    text = re.sub(r"\b([23])(20\d\d)\b", r"\g<1>0 \2", " ".join(words))
    if len(words) == 4 and words[2] in MONTHS:  # The year comes first.
        text = re.sub(r"^(19|20) (\d\d) ", r"\1\2 ", text)
    if re.fullmatch(r"\d{8}", text):
        iso = int(text[:4]) in _YEARS and int(text[4:6]) <= 12
        text = f"{text[:4]} {text[4:6]} {text[6:]}" if iso else f"{text[:2]} {text[2:4]} {text[4:]}"
    dotted, words = "." in text, re.sub(r"[-./,]", " ", text).split()
    months = [one for one in words if one in MONTHS]
    figures = [one for one in words if one not in MONTHS]
    if not words or len(months) > 1 or not all(re.fullmatch(r"\d{1,4}(?:th)?", one) for one in figures):
        return None
    sure = True
    if re.search(r"(?:^|(?<=\w ))(?:19|20) \d\d$", text) and (months or len(figures) != 3):
        # "March nineteen ninety" may also be the 19th of March.
        sure = len(figures) > 2 or not months
        figures[-2:] = [figures[-2] + figures[-1]]
    year_first = bool(figures) and len(figures[0]) == 4 and figures[0].isdigit()
    year = ""
    if year_first:
        year = figures.pop(0)
    elif figures and figures[-1].isdigit():
        lone = not months and len(figures) == 1
        if lone or len(figures) + len(months) == 3 or int(figures[-1]) > 31 or figures[-1] == "00":
            year = figures.pop()
    values = [int(one.removesuffix("th")) for one in figures]
    if len(values) + len(months) > 2 or 0 in values or len(year) in (1, 3):
        return None
    if months:
        return _Parts(year, MONTHS[months[0]], sum(values), sure)
    if len(values) < 2:
        return _Parts(year, sum(values), 0, sure) if year else _Parts(day=values[0], sure=False)
    day_first = not year_first and (language == "de" or dotted or figures[0].endswith("th"))
    month, nth = values[::-1] if day_first else values
    if month > 12 and not year_first:
        return _Parts(year, nth, month, sure)
    customary = year_first or (language == "de" and "/" not in text)
    return _Parts(year, month, nth, sure and (customary or month == nth or nth > 12))


def _dated(parts: _Parts, today: date, past: bool | None) -> Heard[str] | None:
    if parts.day and not parts.month and parts.year:
        return None
    years = [int(parts.year)] if parts.year else list(range(today.year - 4, today.year + 5))
    if len(parts.year) == 2:
        years = [1900 + years[0], *[2000 + years[0]] * (past is False or 2000 + years[0] <= today.year + _YEARS_AHEAD)]
    length = 10 if parts.day else 7 if parts.month else 4
    days = []
    for year in filter(_YEARS.__contains__, years):
        for month in [parts.month or 1] if parts.month or parts.year else range(1, 13):
            with suppress(ValueError):
                days.append(date(year, month, parts.day or 1))
    if past is not None and len(days) > 1:
        now = today.isoformat()[:length]
        days = [one for one in days if (said := one.isoformat()[:length]) == now or (said < now) == past]
    if not days:
        return None
    return Heard(min(days, key=lambda one: abs(one - today)).isoformat()[:length], parts.sure and len(parts.year) == 4)


def _mended(said: Said, language: str) -> _Parts | None:
    """ "March third, no, fourth, 1962" replaces only what it says again."""
    found = None
    for part in (*said.withdrawn, said.text):
        words = without(affirmed(part), "frame", "dated").split()
        found = _replaced(found, words, language) if found else _parts(words, language)
    return found and replace(found, sure=False)


def _replaced(before: _Parts, new: list[str], language: str) -> _Parts | None:
    if new and new[0].isdigit() and int(new[0]) <= 31 and before.day and MONTHS.keys().isdisjoint(new):
        if len(new) == 1 and before.year and abs(int(new[0]) - int(before.year) % 100) <= _YEARS_OFF:
            return _Parts(before.year, 0, before.day)  # It may be the day or the year, so this is no date.
        new[0] += "th" * (len(new) == 1 or (len(new) == 2 and len(new[1]) == 4))
    if not (after := _parts(new, language)):
        return None
    if new[0].endswith("th") and after.year and not after.day and MONTHS.keys().isdisjoint(new):
        after = _Parts(after.year, 0, after.month)
    return _Parts(after.year or before.year, after.month or before.month, after.day or before.day)
