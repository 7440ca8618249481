"""The types of the calendar's arguments."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Self

from tucan_actors import datafiles
from tucan_actors.language.clock import dash_before
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.numbers import NUMBER_WORDS, amount, cardinal, text_at
from tucan_actors.language.numeric_days import past_day
from tucan_actors.language.periods import MONTHS, PERIOD_WORDS, UNITS
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms import synonyms
from tucan_actors.language.upcoming import WEEKDAYS, When
from tucan_actors.language.words import Phrases, split, word
from tucan_actors.scheduling.rota import TYPES
from tucan_actors.tools.vocabulary import COMMON, phrases_of

WORDS = {
    key: phrases_of(listed) for key, listed in datafiles.load(__package__, "arguments.yaml", dict[str, str]).items()
}
_TYPES: Phrases[object] = Phrases()
for _name, _kind in TYPES.items():
    phrases_of(_kind.words, _name, _TYPES)
_AILMENTS = WORDS["ailments"]
for _said, _thing in synonyms.phrases():
    if _thing.section == "conditions":
        _AILMENTS.add(_said, True)
_MINUTES = dict.fromkeys(("minute", "min"), 1) | dict.fromkeys(("hour", "hr", "h"), 60)
_SPOKEN: Phrases[object] = phrases_of("an hour", 60, phrases_of("half an|_ hour", 30))
_UP_TO = ("to", "until", "till")
_BEFORE_A_REASON = ("for", "about", "regarding", "re", "of", "discuss")
_MOST_WORDS = 5
_DIRECTIONS = {"back": 1, "out": 1, "later": 1, "up": -1, "earlier": -1, "sooner": -1}
_LONGEST_DELAY = 366 * 24 * 60
_DAY = timedelta(days=1)
_RECENT = timedelta(days=31)
LOOK_AHEAD = timedelta(days=90)


def _plain_words(scene: Scene, start: int) -> int:
    """The end of the words that say nothing of time, of people or of what is to be done."""
    words, end = scene.words, start
    while end < min(len(words), start + _MOST_WORDS) and words[end].text[0].isalpha():
        text = words[end].text
        if text in NUMBER_WORDS or text in PERIOD_WORDS or text.removesuffix("s") in WEEKDAYS or text in WEEKDAYS:
            break
        if WORDS["never"].longest(words, end)[1] or not text.isalnum():
            break
        end += 1
    return end


def type_name(said: str) -> str:
    words = split(said)
    end, known = _TYPES.longest(words, 0)
    return str(known[0]) if known and end == len(words) else " ".join(one.text for one in words if one.text.isalnum())


class Kind(str):
    """An appointment type: one that ships, or the words before "appointment", which may name one of the clinic's."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        end, known = _TYPES.longest(scene.words, start)
        if known:
            return end, cls(known[0])
        end = _plain_words(scene, start)
        if end == start:
            return None
        noun = WORDS["nouns"].longest(scene.words, end)[0]
        named = noun > end or text_at(scene.words, start - 1) in ("type", "called")
        return (noun, cls(type_name(scene.said(start, end)))) if named else None


class Reason(str):
    """A few plain words. Free text would also take in "but not on Monday"."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        words = scene.words
        cued = (not start and _plain_words(scene, 0) == len(words)) or text_at(words, start - 1) in _BEFORE_A_REASON
        # After a comma anything may stand, so there it must be a word of medicine.
        cued = cued or (text_at(words, start - 1) == "," and bool(_AILMENTS.longest(words, start)[1]))
        start += cued and text_at(words, start) in ("a", "an", "the", "my", "her", "his")
        plain = _plain_words(scene, start)
        end = next((index for index in range(start, plain) if _TYPES.longest(words, index)[1]), plain)
        # "For Bob" is for somebody, though no chart has that name.
        if end == start or (start and words[start].raw.istitle() and not _AILMENTS.longest(words, start)[1]):
            return None
        # "A diabetes follow-up" and "a BP check" need no cue, but "a cardiology follow-up" is somewhere else.
        leads = "follow-up" in _TYPES.longest(words, end)[1] or (end > start + 1 and words[end - 1].text == "check")
        # "Refused follow-up" has no reason in it.
        medical = _AILMENTS.longest(words, start)[1]
        fits = cued or (leads and medical and not words[end - 1].text.endswith("ology"))
        return (end, cls(scene.said(start, end))) if fits else None


class Length(int):
    """In minutes."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        words = scene.words
        end, spoken = _SPOKEN.longest(words, start)
        if spoken:
            return end, cls(str(spoken[0]))
        atoms = words[start].atoms if start < len(words) else ()
        if len(atoms) == 2 and atoms[0].isdecimal() and len(atoms[0]) < 5 and atoms[1] in _MINUTES:
            return start + 1, cls(int(atoms[0]) * _MINUTES[atoms[1]])
        if (found := amount(words, start)) and (unit := _MINUTES.get(text_at(words, found[0]).removesuffix("s"))):
            return found[0] + 1, cls(found[1] * unit)
        return None


class Doctor(Colleague):
    """Not the "me" of "find me a slot", nor a word that has a capital only because it opens the request."""

    @property
    def holds_names(self) -> bool:
        """After a title it is no patient's name. Without one it may be."""
        return bool(self.names) and split(self.said)[0].text != self.names[0]

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Colleague] | None:
        words = scene.words
        if not (found := Colleague.read(scene, start)) or COMMON["questions"].longest(words, start)[1]:
            return None
        end, who = found
        found = end, cls(who.said, who.names)
        before, whole = text_at(words, start - 1), (start, end) == (0, len(words))
        if not who.names:
            return found if whole or before in ("with", "w", "mark") else None
        titled = who.names[0] != words[start].text
        cued = before in ("with", "w", "is", "does", "has", "mark") or words[end - 1].text == "'s"
        return found if whole or titled or cued else None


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
        if text_at(scene.words, start) in MONTHS and start:  # "Her May appointment"
            month = When.read(replace(scene, words=[word("in"), scene.words[start]]), 0)
            return (start + 1, month[1]) if month else None
        return None


class Delay(int):
    """By how many minutes on the clock: "back a week", "an hour earlier". "Forward" is said of both directions."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        words = scene.words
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


class Wanted(When):
    """When a free time would suit, which may also be "Monday or Wednesday", "not Friday" or "after the 15th"."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, When] | None:
        words = scene.words
        for table in ("without", "any"):
            begins = WORDS[table].longest(words, start)[0]
            end, days = _weekdays(scene, begins)
            several = len(days) > 1 or (days and words[end - 1].text not in WEEKDAYS)
            if days and (begins > start or (table == "any" and several)) and not (table == "without" and len(days) > 6):
                return end, When(weekdays=tuple(day for day in range(7) if (day in days) == (table == "any")))
        if found := When.read(scene, start):
            return found
        lead = text_at(words, start)
        if lead in ("after", "before") and (found := When.read(scene, start + 1)):
            end, when = found
            if when.first and when.last and when.earliest is None:
                later = When(when.last + _DAY, when.last + LOOK_AHEAD)
                return end, later if lead == "after" else When(scene.today, when.first - _DAY)
        return None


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


class Details(str):
    """All the remaining words."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        return len(scene.words), cls(scene.said(start, len(scene.words)))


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
