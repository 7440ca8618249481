"""Conditions, procedures, vaccines, allergens and devices, and how to spot them among a chart's entries."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Literal

from msgspec import Struct, field

from tucan_actors import datafiles
from tucan_actors.language import sides
from tucan_actors.language.terms import shorthand
from tucan_actors.language.words import phrase_key
from tucan_contracts.rows import Row

Section = Literal["conditions", "procedures", "vaccines", "allergens", "devices"]

CPT = ("cpt", "http://www.ama-assn.org/go/cpt", "urn:oid:2.16.840.1.113883.6.12")
"""The names of that code system."""
_LONGEST_ACRONYM = 5


class _Entry(Struct):
    words: list[str]
    kinds: list[str] = []
    includes: list[str] = []
    of: list[str] = []
    excludes: list[str] = []
    see: list[str] = []
    codes: list[str] = []
    cpt: list[str] = []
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
    parent: "Thing | None" = dataclasses.field(default=None, compare=False)
    """What it is one kind of. An entry for that may be of this kind, and does not confirm it."""
    rivals: "tuple[Thing, ...]" = dataclasses.field(default=(), compare=False)
    """The other kinds of its parent."""
    as_history: bool = False
    """Asked for as in "cardiac history", which takes in what is over."""
    spelt: tuple[str, ...] = ()
    """All its names in the table, as they are written there."""
    lasts: int = 0
    """For what passes by itself: the days after which an entry that is still active is in doubt."""
    cpt: tuple[str, ...] = ()
    vague: tuple[str, ...] = ()
    """Those of its names that in an entry may mean something else."""

    def __hash__(self) -> int:
        return hash(self.name)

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

        return re.compile("|".join(map(all_of, sorted(self.includes, key=lambda parts: -len(parts[0])))))

    def excludes_name(self, name: str) -> bool:
        return any(phrase in phrase_key(name) or phrase in shorthand.of_entry(name) for phrase in self.excludes)

    def matches(self, row: Row, names: tuple[str, ...]) -> bool:
        return _matches(self, row.name, names, row.codes)

    def is_coded(self, key: str) -> bool:
        system, _, code = key.partition("|")
        if system in CPT:
            return code in self.cpt
        if system == "icd10":
            return any(prefix[0].isalpha() and code.startswith(prefix) for prefix in self.codes)
        return system == ("cvx" if self.section == "vaccines" else "snomed") and code in self.codes


@lru_cache(20_000)
def _matches(thing: Thing, name: str, names: tuple[str, ...], codes: tuple[str, ...]) -> bool:
    return not thing.excludes_name(name) and (any(map(thing.is_named, names)) or any(map(thing.is_coded, codes)))


def _keys(entry: _Entry) -> list[str]:
    """Its own names, as an entry of a chart has them."""
    return [key for key in map(phrase_key, _names(entry)) if key not in shorthand.listed("vague")]


def _names(entry: _Entry) -> list[str]:
    return [*entry.words, *(name for kind in entry.kinds for name in kind.split("|"))]


def _included(entries: dict[str, _Entry]) -> Iterator[tuple[str, tuple[list[str], list[_Entry]]]]:
    """For each thing, the names and entries of the narrower ones: what takes in a heart attack takes in an MI."""
    called = {phrase_key(words): name for name, entry in entries.items() for words in entry.words}
    holding: dict[str, list[str]] = {}
    for name in entries:
        words = phrase_key(name).split()
        for part in (words[start:end] for end in range(len(words) + 1) for start in range(end)):
            holding.setdefault(f" {' '.join(part)} ", []).append(name)
    own = {name: [*_keys(entry), *map(phrase_key, entry.includes)] for name, entry in entries.items()}
    listed = {name: [called[key] for key in keys if key in called] for name, keys in own.items()}
    for name, entry in entries.items():
        for wider in entry.of:
            listed[wider].append(name)
    for name, entry in entries.items():
        # Two that list each other only overlap, as high cholesterol and hyperlipidemia do.
        within = [name]
        for wide in within:
            within += [one for one in listed[wide] if wide not in listed[one] and one not in within]
        held = (one for wide in within for key in own[wide] for one in holding.get(key, ()))
        named = dict.fromkeys([*listed[name], *within[1:], *held])
        kept = [one for one in named if not any(phrase_key(phrase) in phrase_key(one) for phrase in entry.excludes)]
        keys = [key for one in kept for key in (_keys(entries[one]) if name in listed[one] else own[one])]
        yield name, (keys, [entries[one] for one in kept if one in within])


def _turned(keys: list[str]) -> Iterator[str]:
    heads = tuple(shorthand.listed("heads"))
    for key in (key for key in keys if key.endswith(heads) and key not in heads):
        head = next(filter(key.endswith, heads))
        rest = key.removesuffix(head[1:])
        yield from (f"{head}{joint}{rest[1:]}" for joint in ("", "of ", "of the "))


@cache
def phrases() -> Sequence[tuple[str, Thing]]:
    table = datafiles.load(__package__, "synonyms.yaml", dict[Section, dict[str, _Entry]])
    return [one for section, entries in table.items() for one in _phrases(section, entries)]


def _phrases(section: Section, entries: dict[str, _Entry]) -> Iterator[tuple[str, Thing]]:
    things = dict(_things(section, entries))
    said = {words for entry in entries.values() for words in entry.words}
    # A brand is a kind of the narrowest vaccine that lists it.
    for name, entry in sorted(entries.items(), key=lambda item: len(things[item[0]].codes) * (section == "vaccines")):
        thing = things[name]
        if section == "vaccines" and entry.of:
            others = (things[other] for other in entries if entries[other].of == entry.of)
            thing = replace(thing, parent=things[entry.of[0]], rivals=tuple(o for o in others if not o.is_named(name)))
        for words in entry.words:
            yield words, replace(thing, as_history=True) if words.endswith((" history", " hx")) else thing
        kinds = [_kind(thing, one.split("|")) for one in (entry.includes if section == "vaccines" else entry.kinds)]
        for kind in kinds:
            # A vaccine's short form, such as MCV4, may stand for any brand.
            rivals = (one for one in kinds if one is not kind and (section != "vaccines" or _is_a_brand(one)))
            whole = replace(kind, parent=thing, rivals=tuple(rivals))
            yield from ((words, whole) for words in kind.spelt if words not in said)
            said.update(kind.spelt if section == "vaccines" else ())


def _is_a_brand(kind: Thing) -> bool:
    return kind.name.isalpha() and kind.name.islower()


def _kind(of: Thing, names: list[str]) -> Thing:
    keys = [key for key in map(phrase_key, names) if key not in shorthand.listed("vague")]
    name = names[0].upper() if len(names[0]) <= _LONGEST_ACRONYM else names[0]
    vague = tuple(key for key in map(phrase_key, names) if key not in keys)
    includes = tuple((key,) for key in (*keys, *_turned(keys))) or ((vague[0],),)
    return Thing(
        name, of.section, includes, of.excludes, spelt=tuple(names), lasts=of.lasts, vague=vague, shown_by=of.shown_by
    )


def _things(section: Section, entries: dict[str, _Entry]) -> Iterator[tuple[str, Thing]]:
    narrower = dict(_included(entries)) if section in ("conditions", "procedures", "vaccines") else {}
    for name, entry in entries.items():
        more, within = narrower.get(name, ([], []))
        keys = [*_keys(entry), *map(phrase_key, entry.includes), *more]
        thing = Thing(
            name,
            section,
            tuple((key,) for key in dict.fromkeys([*keys, *_turned(keys)])),
            tuple(map(phrase_key, entry.excludes)),
            tuple(dict.fromkeys(code for one in (entry, *within) for code in one.codes)),
            see=tuple(map(phrase_key, entry.see)),
            shown_by=tuple(entry.shown_by),
            spelt=(*_names(entry), *entry.includes),
            lasts=entry.lasts,
            cpt=tuple(code for one in (entry, *within) for code in one.cpt),
            vague=tuple(key for key in map(phrase_key, _names(entry)) if key in shorthand.listed("vague")),
        )
        yield name, thing
