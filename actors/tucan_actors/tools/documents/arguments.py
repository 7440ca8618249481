"""What the document tools read from a request."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS, When
from tucan_actors.language.words import split, word
from tucan_actors.tools import remarks, wording
from tucan_actors.tools.dates import Day
from tucan_actors.tools.specialties import SPECIALTIES, names_in
from tucan_actors.tools.tool import Text

LONGEST_ABSENCE = timedelta(days=92)
FURTHEST_START = timedelta(days=31)
_DAYS_IN_SHORTHAND = re.compile(r"x?([1-9][0-9]?)d")
_WORDS = tables_of(__package__, "arguments.yaml")
_SPECIALTIES = names_in("letter")


@dataclass(frozen=True)
class Recipient:
    """A specialty, a doctor or a hospital, such as "cardiology" or "Dr. Lee in cardiology at Mercy Hospital"."""

    english: str
    german: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Recipient] | None":
        parts: list[str] = []
        end = start
        for reader in (_doctor, _specialty, _place):
            begins = end + (bool(parts) and text_at(scene.words, end) in ("in", "at", "of", "from", ","))
            begins += text_at(scene.words, begins) in ("the", "a", "an", "her", "his")
            if begins < len(scene.words) and (found := reader(scene, begins)):
                end = found[0]
                parts.append(found[1])
        english, german = (", ".join(part.split(" / ")[side] for part in parts) for side in (0, -1))
        return (end, cls(english, german)) if parts else None


def only_recipient(text: str) -> str:
    """The words for the one recipient that follows a "to", if there is just one."""
    scene = Scene(text, words := split(text), date.max)
    starts = (index + 1 for index, one in enumerate(words) if one.text in ("to", "and", "or"))
    found = [scene.said(start, one[0]) for start in starts if (one := Recipient.read(scene, start))]
    return found[0] if len(found) == 1 else ""


def addressee(scene: Scene, start: int) -> tuple[int, str] | None:
    """A doctor or a hospital by name."""
    return _doctor(scene, start) or _place(scene, start)


def _capitalised(scene: Scene, start: int) -> int:
    words, end = scene.words, start
    while end < len(words) and words[end].raw[0].isupper() and not _SPECIALTIES.longest(words, end)[1]:
        end += 1 + (text_at(words, end + 1) == "'s" or (len(words[end].raw) < 3 and text_at(words, end + 1) == "."))
    return end


def _doctor(scene: Scene, start: int) -> tuple[int, str] | None:
    name = _WORDS["titles"].longest(scene.words, start)[0]
    if name == start:
        return None
    name += text_at(scene.words, name) == "."
    end = _capitalised(scene, name)
    if end == name and is_a_common_name(scene.words, name):
        return name + 1, scene.said(start, name + 1).title()
    return (end, scene.said(start, end)) if end > name else None


def _specialty(scene: Scene, start: int) -> tuple[int, str] | None:
    end, names = _SPECIALTIES.longest(scene.words, start)
    if not names:
        return None
    name = str(names[0])
    return _WORDS["places"].longest(scene.words, end)[0], f"{wording.capital(name)} / {SPECIALTIES[name].german}"


def _place(scene: Scene, start: int) -> tuple[int, str] | None:
    end = _capitalised(scene, start)
    return (
        (end, scene.said(start, end)) if end > start + 1 and _WORDS["places"].longest(scene.words, end - 1)[1] else None
    )


@dataclass(frozen=True)
class Absence:
    """Days off, such as "for 3 days", "until Friday" or "from 2027-01-04 to 2027-01-08"."""

    first: date
    last: date | None
    """None if only the first day was said."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Absence] | None":
        words = scene.words
        if short := _DAYS_IN_SHORTHAND.fullmatch(words[start].text):
            return start + 1, cls(scene.today, scene.today + timedelta(int(short[1]) - 1))
        led = text_at(words, start) in ("from", "starting")
        if (first := _day(scene, start + led)) and first[0] < len(words):
            link, between = words[first[0]].text, scene.text[words[first[0] - 1].end : words[first[0]].start].strip()
            linked = link in ("to", "until", "till", "through", "thru", "and")
            if (linked or between in ("-", "–")) and (last := _day(scene, first[0] + linked, first[1])):
                apart = (last[1] - first[1]).days
                return (last[0], cls(first[1], last[1])) if apart == 1 or (apart > 0 and link != "and") else None
        for lead in ([], [word("for")]):
            found = When.read(Scene(scene.text, [*lead, *words[start:]], scene.today, zone=scene.zone), 0)
            if found and (when := found[1]).first and not (when.earliest or words[start].text == "in"):
                open_ended = led and when.first == when.last
                return start + found[0] - len(lead), cls(when.first, None if open_ended else when.last)
        return (first[0], cls(first[1], None if led else first[1])) if first else None


def _day(scene: Scene, start: int, after: date | None = None) -> tuple[int, date] | None:
    """One day, which unlike an appointment's may have passed. A weekday is the first such day `after`."""
    words, today = scene.words, scene.today
    if start >= len(words):
        return None
    if words[start].text == "yesterday":
        return start + 1, today - timedelta(days=1)
    if (slashed := Day.read(scene, start)) and slashed[1].said.count("/") == 1:
        days = slashed[1].readings
        if len(days) > 1:  # The clinic's zone has no custom, so only what a note cannot say is ruled out.
            earliest, latest = (
                (after, after + LONGEST_ABSENCE) if after else (today - FURTHEST_START, today + FURTHEST_START)
            )
            days = tuple(day for day in days if earliest <= day <= latest)
        return (slashed[0], days[0]) if len(days) == 1 else None
    base = after if after and words[start].text in WEEKDAYS else today
    for end in range(min(start + 5, len(words)), start, -1):
        found = When.read(Scene(scene.text, words[:end], base, zone=scene.zone), start)
        if found and (when := found[1]).first and when.first == when.last and not (when.earliest or when.about):
            day, yearless = when.first, not any(one.text == str(when.first.year) for one in words[start:end])
            passed = day - relativedelta(years=1)
            return found[0], passed if yearless and abs(passed - today) < day - today else day
    return None


def plainly_meant(arguments: Mapping[str, Any]) -> bool:
    """A reason or a name must not swallow a condition, a negation, a language or a further order."""
    free = [value for name, value in arguments.items() if isinstance(value, Text) and name != "remarks"]
    return not any(any(_WORDS["not-free"].within(words)) or remarks.names_a_person(words) for words in map(split, free))
