"""Drugs by ingredient, brand and class."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from msgspec import Struct, field

from tucan_actors import datafiles
from tucan_actors.language.words import Phrases, Word, name_words, phrase_key

_LONGEST_ACRONYM = 5


class _Class(Struct):
    name: str
    words: list[str]
    atc: list[str] = []
    family: str = ""
    treats: list[str] = field(default_factory=list, name="for")
    named_for: list[str] = field(default_factory=list, name="named-for")
    of: list[str] = []
    """The classes and ingredients that make it up, if it is only a way to ask. No drug is listed under it."""
    charted: list[str] = []
    see: list[str] = []
    form: str = ""

    @property
    def purposes(self) -> list[str]:
        return self.treats + self.named_for


class _Ingredient(Struct):
    classes: list[str] = []
    atc: list[str] = []
    words: list[str] = []
    combinations: list[str] = field(default_factory=list, name="in")
    charted: list[str] = []
    see: list[str] = []


class _Table(Struct):
    classes: dict[str, _Class]
    drugs: dict[str, _Ingredient]
    forms: dict[str, list[str]]


@cache
def table() -> _Table:
    return datafiles.load(__package__, "drugs.yaml", _Table)


@dataclass(frozen=True)
class Drug:
    """A product's ingredients and their classes, or a class alone."""

    name: str
    ingredients: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    by_purpose: str = ""
    """What it is for, if it was named by that, as in "anything for pain"."""
    made_of: frozenset[str] = frozenset()
    """The classes and ingredients of a loose group, such as "cardiac meds"."""
    see: frozenset[str] = frozenset()
    """The classes and ingredients that are often counted with its class, or taken for it."""
    form: str = ""
    """The only form that its name stands for, as with Flonase."""
    alias: str = dataclasses.field(default="", compare=False)
    """The brand or other name by which one ingredient was asked for."""

    @property
    def known(self) -> bool:
        return bool(self.ingredients or self.classes)

    @property
    def families(self) -> frozenset[str]:
        """The chemical families among its classes, within which an allergy may carry over."""
        return frozenset(table().classes[key].family for key in self.classes) - {""}

    @property
    def purposes(self) -> list[str]:
        """Of a class."""
        return [] if self.ingredients else [one for key in self.classes for one in table().classes[key].purposes]

    @property
    def narrowest(self) -> frozenset[str]:
        """Its classes, without those that only hold another of them: "sulfa" is not every antibiotic."""
        return self.classes - {wider for key in self.classes for wider in _within(key) if key not in _within(wider)}

    def includes(self, product: "Drug") -> bool:
        if self.made_of:
            return not self.made_of.isdisjoint(product.classes | product.ingredients)
        return self.ingredients <= product.ingredients if self.ingredients else bool(self.classes & product.classes)


def _of(name: str, ingredients: set[str]) -> Drug:
    classes = frozenset(key for ingredient in ingredients for key in table().drugs[ingredient].classes)
    return Drug(name, frozenset(ingredients), classes)


def phrases() -> Iterator[tuple[str, Drug]]:
    for key, group in table().classes.items():
        name = group.name if group.name[1].isupper() else group.name[0].lower() + group.name[1:]
        whole = Drug(
            name, classes=frozenset([key]), made_of=frozenset(group.of), see=frozenset(group.see), form=group.form
        )
        for words in group.words:
            yield words, whole
        for purpose in group.purposes:
            for noun in ("medication", "med", "medicine", "pill", "drug"):
                yield f"{purpose} {noun}", whole
        for purpose in group.treats:
            for owner in ("", "her", "his", "their", "my", "the"):
                yield f"for {owner} {purpose}", replace(whole, by_purpose=purpose)
    products: dict[str, set[str]] = {}
    forms = {words: form for form, listed in table().forms.items() for words in listed}
    for ingredient, entry in table().drugs.items():
        for words in (ingredient, *entry.words):
            drug = replace(_of(ingredient, {ingredient}), form=forms.get(words, ""), see=frozenset(entry.see))
            yield words, replace(drug, alias="" if words == ingredient else words)
        for product in entry.combinations:
            products.setdefault(product, set()).add(ingredient)
    for product, ingredients in products.items():
        yield product, _of(product, ingredients)


@lru_cache(4096)
def forms_of(name: str) -> frozenset[str]:
    """Those that an entry's name states, in a word or by a brand."""
    key = phrase_key(name)
    return frozenset(form for form, listed in table().forms.items() if any(phrase_key(one) in key for one in listed))


def names_of(drug: Drug) -> Iterator[str]:
    """What a chart may call it, or any drug of its class."""
    if len(drug.ingredients) > 1:
        yield " ".join(sorted(drug.ingredients))
        return
    for key, group in () if drug.ingredients else table().classes.items():
        if drug.includes(Drug(key, classes=_within(key))):
            yield from (words for words in group.words if len(words) > _LONGEST_ACRONYM)
    for name, entry in table().drugs.items():
        if drug.includes(_of(name, {name})):
            yield from (name, *entry.words, *entry.combinations)


@cache
def _names() -> Phrases[Drug]:
    names: Phrases[Drug] = Phrases()
    for words, drug in phrases():
        if not (drug.by_purpose or drug.made_of):
            names.add(words, drug)
    for key, group in table().classes.items():
        for words in group.charted:
            names.add(words, Drug(words, classes=frozenset([key])))
    for ingredient, entry in table().drugs.items():
        for words in entry.charted:
            names.add(words, _of(ingredient, {ingredient}))
    # Other languages end the same international name differently: metformine, metformina, amlodipin.
    for ingredient in table().drugs:
        if len(ingredient) > 6 and ingredient.isalpha():
            for ending in ("", "e", "a", "o", "um"):
                names.add(ingredient.removesuffix("e") + ending, _of(ingredient, {ingredient}))
    return names


@cache
def _by_atc() -> dict[str, str]:
    return {code: ingredient for ingredient, entry in table().drugs.items() for code in entry.atc}


@cache
def _within(key: str) -> frozenset[str]:
    """A class and those that hold all its members: a penicillin is an antibiotic."""
    members = [frozenset(entry.classes) for entry in table().drugs.values() if key in entry.classes]
    return frozenset.intersection(*members) if len(members) > 1 else frozenset([key])


@lru_cache(8192)
def identify(names: tuple[str, ...], codes: tuple[str, ...] = ()) -> Drug:
    """What a chart entry is, from its names and ATC codes."""
    named = [drug for name in names for drug in _names().within(name_words(without_salts(name)))]
    atc = [code.removeprefix("atc|").upper() for code in codes if code.startswith("atc|")]
    ingredients = {one for drug in named for one in drug.ingredients} | {_by_atc()[c] for c in atc if c in _by_atc()}
    classes = {wider for drug in named if not ingredients for key in drug.classes for wider in _within(key)}
    classes |= {key for key, group in table().classes.items() for code in atc if code.startswith(tuple(group.atc))}
    product = _of(next(iter(names), ""), ingredients)
    return Drug(product.name, product.ingredients, product.classes | classes)


def other_words(name: str) -> Iterator[Word]:
    """Those of an entry's name that name no drug."""
    words, end = name_words(name), 0
    for index, one in enumerate(words):
        end = max(end, _names().longest(words, index)[0])
        if index >= end:
            yield one


_COUNTER_IONS = {"potassium", "calcium", "magnesium", "sodium", "zinc", "iron"}


@lru_cache(8192)
def without_salts(name: str) -> str:
    """Losartan potassium is no potassium supplement."""
    words = name_words(name)
    for index in range(len(words)):
        end, found = _names().longest(words, index)
        if found and end < len(words) and words[end].text in _COUNTER_IONS:
            salt = words[end]
            if name[words[end - 1].end : salt.start].isspace() and _names().longest(words, end)[0] <= end + 1:
                return without_salts(name[: words[end - 1].end] + name[salt.end :])
    return name
