"""A task's due date and priority, and the details that trail its dictated text."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import WORDS as PEOPLE
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.periods import MONTHS
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS, When
from tucan_actors.language.words import Word, split
from tucan_actors.tools import remarks
from tucan_actors.tools.admin.assignees import Assignee
from tucan_actors.tools.admin.reading import TERMS
from tucan_actors.tools.dates import Day
from tucan_actors.tools.vocabulary import COMMON
from tucan_contracts.rows import Person

_DATES = {*MONTHS, *WEEKDAYS}
_NEAR = timedelta(days=183)
"""A day without a year that lies further ahead is more likely one gone by."""


@dataclass(frozen=True)
class Due:
    """Such as "by Friday" or "in two weeks". A stretch of days is due on its last."""

    day: Day

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Due] | None":
        words = scene.words
        index = TERMS["due"].longest(words, start)[0]
        # In "move her visit to Friday", the day is part of the task.
        loose = text_at(words, start) in ("on", "from", "for", "until", "between", "at")
        if index == start > 0 and (loose or TERMS["before-no-due-date"].longest(words, start - 1)[1]):
            return None
        # Without "due" or "by", 1/2 may be a fraction.
        numeric = Day.read(scene, index) if index > start or start == 0 else None
        if numeric and "/" in numeric[1].said:
            ahead = tuple(day for day in numeric[1].readings if day >= scene.today)
            return numeric[0], cls(replace(numeric[1], readings=ahead or numeric[1].readings))
        if index < len(words) and (found := When.read(scene, index)) and (last := found[1].last):
            return found[0], cls(Day((last,), scene.said(index, found[0])))
        return None


@dataclass(frozen=True)
class Details:
    text: str
    assignee: Assignee | None = None
    due: Due | None = None
    priority: str | None = None

    def with_trailing(self, today: date, zone: str) -> "Details":
        """Takes ", urgent", "by Friday" or "assign to Dr. Chen" off the end of the text."""
        words = split(text := self.text.rstrip(" ,;."))
        scene = Scene(text, words, today, zone=zone)
        for start in range(max(1, len(words) - 10), len(words)):
            rest = replace(self, text=text[: words[start].start].rstrip(" -–("))
            if not self.due and (due := Due.read(scene, start)) and due[0] == len(words):
                return replace(rest, due=due[1]).with_trailing(today, zone)
            for priority in ("routine", "urgent", "asap", "stat"):
                set_off = words[start - 1].text in (",", ".", ";") or priority in ("asap", "stat")
                if not self.priority and set_off and TERMS[priority].longest(words, start)[0] == len(words):
                    return replace(rest, priority=priority).with_trailing(today, zone)
            cued = TERMS["assign"].longest(words, start)[0]
            named = Assignee.read(scene, cued) if start < cued < len(words) and not self.assignee else None
            if named and named[0] == len(words):
                return replace(rest, assignee=named[1]).with_trailing(today, zone)
        return replace(self, text=text)


def reminder_day(text: str, today: date, zone: str) -> date | None:
    """The day of "call her on Friday". It stays in the text, as it may be that of something else."""
    words = split(text)
    for start in range(max(1, len(words) - 6), len(words)):
        before = words[start - 1]
        if words[start].text != "on" or before.text.endswith("ed") or TERMS["dates-the-past"].longest([before], 0)[1]:
            continue
        if (found := When.read(Scene(text, words, today, zone=zone), start)) and found[0] == len(words):
            day = found[1].first
            return day if day and day == found[1].last and today <= day <= today + _NEAR else None
    return None


def stranger_in(text: str, patient: Person) -> str:
    """A name that is not the patient's, and that nothing before it ties to the patient: "call Peter Novak"."""
    words, own = split(text), {one.text for one in split(" ".join((patient.name, *patient.aliases)))}
    for index, one in enumerate(words):
        if TERMS["ties-to-the-patient"].longest(words, index)[1] or one.text in own:
            break
        titled = text_at(words, index - 1 - (text_at(words, index - 1) == ".")) in ("mr", "mrs", "ms", "miss")
        in_full = index > 0 and all(map(_is_written_as_a_name, pair := words[index : index + 2])) and len(pair) == 2
        of_a_place = any(text_at(words, index + step) in PEOPLE["places"] for step in (1, 2))
        reached = index > 0 and COMMON["reaching"].longest(words, index - 1)[1] and _is_a_rare_name(one)
        if (is_a_common_name(words, index) or (titled and one.text.isalpha()) or in_full or reached) and not of_a_place:
            return text[one.start : words[index + in_full].end]
    return ""


def _is_a_rare_name(one: Word) -> bool:
    a_surname = one.text in PEOPLE["words"] or remarks.is_unheard_of(one)
    return a_surname and not TERMS["insurers"].longest([one], 0)[1]


def _is_written_as_a_name(one: Word) -> bool:
    return (
        one.raw.istitle()
        and one.text.isalpha()
        and not lexicon.phrases().longest([one], 0)[1]
        and one.text not in _DATES
    )
