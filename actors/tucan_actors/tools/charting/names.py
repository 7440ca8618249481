"""What a problem, an allergen or an entry is called: a term that the tables know, or a few plain words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Self

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.fhir.writing import LOINC, SNOMED, Json, coded
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.periods import MONTHS
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools.clinical.naming import drug_in, names_of
from tucan_contracts.rows import Row

MOST_WORDS = 10

WORDS = tables_of(__package__, "names.yaml")


class Concept(Struct, frozen=True):
    text: str
    code: str = ""

    @property
    def fhir(self) -> Json:
        system = LOINC if "-" in self.code else SNOMED
        return coded(system, self.code, text=self.text) if self.code else {"text": self.text}


@cache
def _concepts() -> dict[tuple[str, str], Concept]:
    table = datafiles.load(__package__, "codes.yaml", dict[str, dict[str, list[str]]])
    return {
        (section, phrase_key(words)): Concept(name, code)
        for section, entries in table.items()
        for name, (code, *others) in entries.items()
        for words in (name, *others)
    }


def concept_of(section: str, said: str) -> Concept:
    """The terminology's codes cover whole families of conditions, so a code is given only from `codes.yaml`."""
    return _concepts().get((section, phrase_key(said)), Concept(said))


def senses(name: str) -> list[Drug | Thing]:
    """What the whole name means to the terminology."""
    words = name_words(name)
    end, meanings = lexicon.phrases().longest(words, 0)
    return [one for one in meanings if isinstance(one, Drug | Thing) and end == len(words)]


def is_called(row: Row, name: str) -> bool:
    """Whether the entry is the thing of that name, or one kind of it."""
    if not (meanings := senses(name)):
        words = name_words(name)
        # "Knee OA" is "Osteoarthritis of knee".
        by_word = len(words) > 1 and all(is_called(row, one.raw) for one in words)
        return by_word or any(phrase_key(name) in phrase_key(one) for one in names_of(row))
    drug = drug_in(row)
    return any(one.includes(drug) if isinstance(one, Drug) else one.matches(row, names_of(row)) for one in meanings)


def name_at(scene: Scene, start: int) -> tuple[int, str] | None:
    """Free words end at grammar, a date or a noun of the chart, so a negation or a hedge is never taken into a name."""
    words = scene.words

    def is_plain(index: int) -> bool:
        said = text_at(words, index)
        if (
            not said[:1].isalnum()
            or said in MONTHS
            or "/" in words[index].raw
            or is_a_common_name(words, index)
            or WORDS["ends"].longest(words, index)[1]
        ):
            return False
        if said[0].isdigit():
            return len(said) < 3 and text_at(words, index - 1) in ("type", "stage", "grade", "class")
        return not any(isinstance(one, lexicon.Relative) for one in lexicon.phrases().longest(words, index)[1])

    index = start
    while index < len(words):
        end, meanings = lexicon.phrases().longest(words, index)
        if any(isinstance(one, Thing) or (isinstance(one, Drug) and not one.by_purpose) for one in meanings):
            index = end
        elif (linked := WORDS["links"].longest(words, index)[0]) > index:
            if index == start or not is_plain(linked):
                break
            index = linked
        elif is_plain(index) or (index > start and words[index].text == "'s"):
            index += 1
        else:
            break
    return (index, scene.said(start, index)) if start < index <= start + MOST_WORDS else None


def past_and(scene: Scene, index: int) -> int:
    """Where a list's next item would begin."""
    return WORDS["and"].longest(scene.words, index + (text_at(scene.words, index) == ","))[0]


def names_at(scene: Scene, start: int, known: Callable[[str], bool], noun: str) -> tuple[int, tuple[str, ...]] | None:
    """Only known terms make a list: "hand, foot and mouth disease" is none. Other words need the request's noun."""
    if not (found := name_at(scene, start)):
        return None
    end, names = found[0], [found[1]]
    if not known(names[0]):
        alone = start == 0 and end == len(scene.words)
        return (end, (names[0],)) if alone or any(WORDS[noun].within(scene.words)) else None
    while (after := past_and(scene, end)) > end and (more := name_at(scene, after)):
        if not known(more[1]):
            break
        end, names = more[0], [*names, more[1]]
    return end, tuple(dict.fromkeys(names))


@dataclass(frozen=True)
class Name:
    text: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        found = name_at(scene, start)
        return (found[0], cls(found[1])) if found else None
