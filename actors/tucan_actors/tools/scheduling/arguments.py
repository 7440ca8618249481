"""The types of the calendar's arguments."""

from typing import Self

from tucan_actors import datafiles
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.numbers import NUMBER_WORDS, amount, text_at
from tucan_actors.language.periods import PERIOD_WORDS
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms import synonyms
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import Phrases, split
from tucan_actors.scheduling.rota import TYPES
from tucan_actors.tools.vocabulary import COMMON

_LISTS = datafiles.load(__package__, "arguments.yaml", dict[str, str])
WORDS = {key: phrases_of(listed) for key, listed in _LISTS.items()}
_TYPES: Phrases[object] = Phrases()
for _name, _kind in TYPES.items():
    phrases_of(_kind.words, _name, _TYPES)
_AILMENTS = phrases_of(_LISTS["ailments"])
for _said, _thing in synonyms.phrases():
    if _thing.section == "conditions":
        _AILMENTS.add(_said, True)
_MINUTES = dict.fromkeys(("minute", "min"), 1) | dict.fromkeys(("hour", "hr", "h"), 60)
_SPOKEN: Phrases[object] = phrases_of("an hour", 60, phrases_of("half an|_ hour", 30))
_BEFORE_A_REASON = ("for", "about", "regarding", "re", "of", "discuss")
_MOST_WORDS = 5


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
        # After a comma or the verb anything may stand, so there it must be a word of medicine.
        cued = cued or (
            text_at(words, start - 1) in (",", "book", "schedule", "sched") and bool(_AILMENTS.longest(words, start)[1])
        )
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


class Check(str):
    """What a booked appointment is for, as its name: "INR check"."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        end = _AILMENTS.longest(scene.words, start)[0]
        named = end > start and text_at(scene.words, end) in ("check", "review")
        return (end + 1, cls(scene.said(start, end))) if named else None


class Length(int):
    """In minutes."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        words = scene.words
        end, spoken = _SPOKEN.longest(words, start)
        if spoken:
            return end, cls(str(spoken[0]))
        atoms = words[start].atoms if start < len(words) else ()
        atoms = atoms[atoms[:1] == ("x",) :]
        if atoms[1:] == ("m",) and atoms[0] in ("15", "20", "30", "45", "60"):  # "3m" is months.
            return start + 1, cls(atoms[0])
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


class Details(str):
    """All the remaining words."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        return len(scene.words), cls(scene.said(start, len(scene.words)))
