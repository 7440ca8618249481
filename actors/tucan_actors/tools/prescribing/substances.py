"""What a chart's entry or a typed name is, as the keys under which a table of risks lists it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import spelling
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.words import Phrases, name_words, phrase_key
from tucan_contracts.rows import Row

LONGEST_NAME = 5


class _Condition(Struct):
    words: str
    codes: str


class _Table(Struct):
    wide: str
    rxnorm: dict[str, str]
    snomed: dict[str, str]
    conditions: dict[str, _Condition]


_TABLE = datafiles.load(__package__, "substances.yaml", _Table)
_WIDE = frozenset(_TABLE.wide.split())
_BY_CODE = {
    f"{system}|{code}": name
    for system, names in (("rxnorm", _TABLE.rxnorm), ("snomed", _TABLE.snomed))
    for name, codes in names.items()
    for code in codes.split()
}


@cache
def names() -> Phrases[Drug]:
    found: Phrases[Drug] = Phrases()
    for words, drug in drugs.phrases():
        if not drug.by_purpose:
            found.add(words, drug)
    return found


def called(name: str) -> Drug | None:
    """The drug or class of exactly this name; the drug, if it is both."""
    words = name_words(name)
    end, found = names().longest(words, 0)
    return max(found, key=lambda drug: len(drug.ingredients)) if found and end == len(words) else None


def near(word: str) -> list[str]:
    """The drugs that a misspelt word may be."""
    return [name for name in spelling.corrections(word.lower()) if called(name)]


@dataclass(frozen=True)
class Substance:
    name: str
    parts: tuple[Drug, ...]
    """Each drug and class that it names. An allergy may list several."""
    labels: frozenset[str]
    """Its codes and every run of words in its names, for what only a clinic's table knows."""

    @classmethod
    def named(cls, *said: str, codes: tuple[str, ...] = (), mend: bool = False) -> "Substance":
        every = [*said, *(_BY_CODE[code] for code in codes if code in _BY_CODE)]
        if mend:
            every += [drug for name in said for word in name_words(name) for drug in near(word.text)]
        parts = [drug for name in every for drug in names().within(name_words(drugs.without_salts(name)))]
        parts += [coded] if (coded := drugs.identify((), codes)).known else []
        return cls(said[0], tuple(parts), frozenset((*codes, *_runs(said))))

    @classmethod
    def of(cls, row: Row, *more: str) -> "Substance":
        """A typo in the chart must not hide a risk."""
        return cls.named(row.name, *row.aliases, *more, codes=row.codes, mend=bool(more) or not row.codes)

    @cached_property
    def ingredients(self) -> frozenset[str]:
        return frozenset(one for part in self.parts for one in part.ingredients)

    @cached_property
    def classes(self) -> frozenset[str]:
        return frozenset(one for part in self.parts for one in part.classes)

    @cached_property
    def keys(self) -> frozenset[str]:
        return self.labels | self.ingredients | {f"class:{key}" for key in self.classes}

    @property
    def label(self) -> str:
        """Its name, with what it is where the chart gives only a code."""
        bare = " code " in self.name and self.parts
        return f"{self.parts[0].name or ', '.join(sorted(self.ingredients))} ({self.name})" if bare else self.name

    def is_same(self, other: "Substance") -> bool:
        if self.ingredients or other.ingredients:
            return bool(self.ingredients & other.ingredients)
        return any(_head(one.name) in two.labels for one, two in ((self, other), (other, self)))

    def shared_class(self, other: "Substance") -> str:
        return _class_name(self.classes & other.classes - _WIDE)

    def related_to(self, allergen: "Substance") -> str:
        """The class or chemical family within which the allergy may carry over."""
        listed = {key for part in allergen.parts if not (part.ingredients or part.families) for key in part.classes}
        families = [{family for part in one.parts for family in part.families} for one in (self, allergen)]
        return self.shared_class(allergen) or _class_name(families[0] & families[1] or listed & self.classes)


def _class_name(keys: Iterable[str]) -> str:
    return min((drugs.table().classes[key].name for key in keys), default="")


def _head(name: str) -> str:
    return next((phrase_key(word.text).strip() for word in name_words(name) if word.text.isalpha()), "")


def _runs(said: Iterable[str]) -> Iterator[str]:
    for name in said:
        atoms = phrase_key(name).split()
        for start in range(len(atoms)):
            yield from (" ".join(atoms[start : start + length]) for length in range(1, LONGEST_NAME + 1))


def is_condition(row: Row, condition: str) -> bool:
    """The condition is one of the shipped list, or a name or a code from a clinic's table."""
    known = _TABLE.conditions.get(condition, _Condition(condition, condition))
    for wanted in known.codes.split():
        if any(code == wanted or (wanted.startswith("icd10|") and code.startswith(wanted)) for code in row.codes):
            return True
    return any(
        phrase_key(one) in phrase_key(name) for one in known.words.split(",") for name in (row.name, *row.aliases)
    )
