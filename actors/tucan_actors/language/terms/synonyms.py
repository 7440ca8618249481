"""Conditions, procedures, vaccines, allergens and devices, and how to spot them among a chart's entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from tucan_actors import datafiles
from tucan_actors.language import sides
from tucan_actors.language.words import phrase_key
from tucan_contracts.rows import Row

Section = Literal["conditions", "procedures", "vaccines", "allergens", "devices"]


class _Entry(Struct):
    words: list[str]
    includes: list[str] = []
    excludes: list[str] = []
    see: list[str] = []
    codes: list[str] = []
    lasts: int = 0
    shown_by: list[str] = field(default_factory=list, name="shown-by")


@dataclass(frozen=True)
class Thing:
    name: str
    section: Section | None
    includes: tuple[tuple[str, ...], ...]
    """An entry is this thing if its name has all the phrases of one of these."""
    excludes: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    slices: frozenset[str] = frozenset()
    """For words taken from the open chart: where they stand."""
    see: tuple[str, ...] = ()
    """Phrases that point to it without being it, as a miscarriage does to a pregnancy."""
    shown_by: tuple[str, ...] = ()
    """The tests whose value defines it, whether or not anyone has listed it as a problem."""
    by_brand: bool = False
    """Asked for as one product, such as Shingrix, while every vaccine against the disease is found."""
    as_history: bool = False
    """Asked for as in "cardiac history", which takes in what is over."""
    spelt: tuple[str, ...] = ()
    """All its names in the table, as they are written there."""
    lasts: int = 0
    """For what passes by itself: the days after which an entry that is still active is in doubt."""

    def is_named(self, name: str) -> bool:
        return bool(self._pattern.search(phrase_key(name)))

    def around(self, name: str) -> tuple[str, str] | None:
        """What the name's `phrase_key` has before and after the words for this thing."""
        found = self._pattern.search(key := phrase_key(name))
        return (key[: found.start() + 1], key[found.end() - 1 :]) if found else None

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def all_of(parts: tuple[str, ...]) -> str:
            if len(parts) == 1:
                return f" {sides.WITHIN_A_NAME.join(map(re.escape, parts[0].split()))} "
            return "^" + "".join(f"(?=.*{re.escape(p)})" for p in parts)

        return re.compile("|".join(map(all_of, self.includes)))

    def excludes_name(self, name: str) -> bool:
        return any(phrase in phrase_key(name) for phrase in self.excludes)

    def matches(self, row: Row, names: tuple[str, ...]) -> bool:
        if self.excludes_name(row.name):
            return False
        return any(map(self.is_named, names)) or any(self.is_coded(code) for code in row.codes)

    def is_coded(self, key: str) -> bool:
        system, _, code = key.partition("|")
        if system == "icd10":
            return any(prefix[0].isalpha() and code.startswith(prefix) for prefix in self.codes)
        return system == ("cvx" if self.section == "vaccines" else "snomed") and code in self.codes


def phrases() -> Iterator[tuple[str, Thing]]:
    for section, entries in datafiles.load(__package__, "synonyms.yaml", dict[Section, dict[str, _Entry]]).items():
        said = {words for entry in entries.values() for words in entry.words}
        for name, entry in entries.items():
            includes = tuple((phrase_key(phrase),) for phrase in entry.includes or entry.words)
            excludes, see = tuple(map(phrase_key, entry.excludes)), tuple(map(phrase_key, entry.see))
            codes, spelt = tuple(entry.codes), (*entry.includes, *entry.words)
            thing = Thing(
                name,
                section,
                includes,
                excludes,
                codes,
                see=see,
                shown_by=tuple(entry.shown_by),
                spelt=spelt,
                lasts=entry.lasts,
            )
            # What a chart calls a vaccine is mostly its brand, and people ask for that too.
            brands = [name for name in entry.includes if section == "vaccines" and name not in said]
            for words in entry.words:
                yield words, replace(thing, as_history=True) if words.endswith((" history", " hx")) else thing
            for words in brands:
                yield words, replace(thing, by_brand=True)
