"""A practitioner as people name one: "Dr. Chen", "Sarah Chen", "nurse Kim", "me"."""

from collections.abc import Sequence
from dataclasses import dataclass

from tucan_actors.language.numbers import NUMBER_WORDS, text_at
from tucan_actors.language.periods import MONTHS
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import Word, name_words
from tucan_contracts.records import Practitioner

TITLES = frozenset("dr doctor doc nurse prof professor np".split())
NO_NAME = frozenset(
    """a an the my her his him their them our your i you we she he it this that next last today tomorrow in on at for
    to and or is has have am pm please any anyone someone whoever not no asap appointment appt visit slot free
    available schedule day mr mrs ms miss patient""".split()
).union(WEEKDAYS, MONTHS, NUMBER_WORDS, TITLES)


@dataclass(frozen=True)
class Colleague:
    """Only the words. Whether the org has such a person is for `among` to say."""

    said: str
    names: tuple[str, ...]
    """Empty for the user themselves."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Colleague] | None":
        words = scene.words
        if text_at(words, start) in ("me", "myself"):
            return start + 1, cls(scene.said(start, start + 1), ())
        if start < len(words) and words[start].raw.startswith("Practitioner/"):
            return start + 1, cls(words[start].raw, (words[start].raw,))
        titled = text_at(words, start) in TITLES
        first = start + titled + (titled and text_at(words, start + 1) == ".")
        if first >= len(words) or not words[first].text[0].isalpha():
            return None
        # After a title, a capital makes a name even of "May" or "Day".
        sure = titled and words[first].raw.istitle() and words[first].text not in WEEKDAYS
        expected = titled or text_at(words, start - 1) in ("with", "w")
        if not (sure or _is_a_name(words[first]) or (expected and words[first].text not in NO_NAME)):
            return None
        end = first + 1
        while end < min(len(words), first + 3) and _is_a_name(words[end]):
            end += 1
        found = cls(scene.said(start, end), tuple(one.text for one in words[first:end]))
        return end + (text_at(words, end) == "'s"), found

    def among(self, practitioners: Sequence[Practitioner]) -> list[Practitioner]:
        """Everyone who fits. More than one, or none, calls for a question."""
        if not self.names:
            return [one for one in practitioners if one.is_user]
        if exact := [one for one in practitioners if self.said == one.reference]:
            return exact
        return [one for one in practitioners if set(self.names) <= _forms(one.name)]


def may_be_one_person(name: str, other: str) -> bool:
    """As "Dr. Chen" and "Sarah Chen, MD" may."""
    ours, theirs = (_forms(one) - TITLES for one in (name, other))
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _is_a_name(word: Word) -> bool:
    return word.raw[0].isupper() and not word.raw.isupper() and word.text not in NO_NAME


def _forms(name: str) -> set[str]:
    """Generated charts number their names, and nobody says the number."""
    return {form for one in name_words(name) for form in (one.text, one.text.rstrip("0123456789"))}
