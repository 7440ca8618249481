"""The tests, vital signs and scores that clinicians ask for by name."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.terms import shorthand
from tucan_actors.language.words import phrase_key
from tucan_contracts.rows import Kind

_IN_ANY_ORDER = ("lab", "score", "vital")


class _Entry(Struct, rename={"harmless": "with"}):
    kind: Kind
    words: list[str]
    loinc: list[str] = []
    snomed: list[str] = []
    see: list[str] = []
    also: list[str] = []
    harmless: list[str] = []
    apart: bool = False
    worded: bool = False


class Panel(Struct):
    words: list[str]
    members: list[str]
    more: list[str] = []
    named: list[str] = []
    either: bool = False


@dataclass(frozen=True, eq=False)
class Test:
    name: str
    kind: Kind
    codes: frozenset[str]
    words: tuple[str, ...]
    keys: frozenset[str]
    related: tuple[str, ...]
    """Tests that people mean by its name too, shown when it has no result itself."""
    also: tuple[str, ...] = ()
    """Tests that answer the same question, shown too when their result is the later one."""
    harmless: tuple[str, ...] = ()
    """Further words that a result's name may have."""
    apart: bool = False
    """Its series are of different sites, and none is compared with another."""
    worded: bool = False
    """Its result may be a word."""

    def covers(self, codes: Iterable[str], name: str) -> bool:
        """By code; by name only where no LOINC code says that it is something else."""
        if not self.codes.isdisjoint(codes):
            return True
        if any(code.startswith("loinc|") for code in codes):
            return False
        known = named(name) if self.kind in _IN_ANY_ORDER else None
        return phrase_key(name) in self.keys or bool(known and known.is_a(self))

    def is_a(self, other: "Test") -> bool:
        """As a fasting glucose is a glucose. A test without codes is a form of no other."""
        return self is other or bool(self.codes and self.codes <= other.codes)


@dataclass(frozen=True)
class Measurement:
    """What a user asks for: a known test, a panel of them, or series of the open chart."""

    name: str
    tests: tuple[Test, ...] = ()
    series: tuple[str, ...] = ()
    said: str = field(default="", compare=False)
    """The `phrase_key` of the user's words."""


@cache
def tests() -> dict[str, Test]:
    return {
        name: Test(
            name,
            entry.kind,
            frozenset([*(f"loinc|{code}" for code in entry.loinc), *(f"snomed|{code}" for code in entry.snomed)]),
            tuple(entry.words),
            frozenset(map(phrase_key, (name, *entry.words))),
            tuple(dict.fromkeys(entry.also + entry.see)),
            tuple(entry.also),
            tuple(entry.harmless),
            entry.apart,
            entry.worded or entry.kind != "lab",
        )
        for name, entry in datafiles.load(__package__, "measurements.yaml", dict[str, _Entry]).items()
    }


@cache
def by_code() -> dict[str, list[Test]]:
    found: dict[str, list[Test]] = {}
    for test in tests().values():
        for code in test.codes:
            found.setdefault(code, []).append(test)
    return found


@cache
def by_key() -> dict[str, Test]:
    return {key: test for test in tests().values() for key in test.keys}


@cache
def _wordings() -> list[tuple[Test, list[frozenset[str]], frozenset[str]]]:
    """Each test, with the words of each of its names, and all the words that a name of it may have."""
    found = []
    for test in tests().values():
        if test.kind in _IN_ANY_ORDER:
            names = [shorthand.of_result(name) for name in (test.name, *test.words)]
            # A venous oxygen saturation is no vital sign, and a calcium score is no calcium.
            common = {"score": ("score", "total"), "vital": ("o e", "reading")}.get(
                test.kind, shorthand.listed("harmless")
            )
            more = map(shorthand.of_result, (*test.harmless, *common))
            found.append((test, names, frozenset[str]().union(*names, *more)))
    return found


@lru_cache(8192)
def named(name: str) -> Test | None:
    """The one test that accounts for every word of a result's name, in any order: "Glucose, fasting, serum"."""
    if test := by_key().get(phrase_key(name)):
        return test
    words, sides = shorthand.of_result(name), re.split("[/:]", name)
    if len(sides) == 2 and all(map(named, sides)):  # "Chol/HDL" is no HDL.
        words |= {"ratio"}
    fits = [(len(one), test) for test, names, known in _wordings() if words <= known for one in names if one <= words]
    best = {test for length, test in fits if length == max(length for length, _ in fits)}
    return next((test for test in best if all(map(test.is_a, best))), None)


def coded(codes: Iterable[str]) -> list[Test]:
    return [test for code in codes for test in by_code().get(code, ())]


def of(name: str, codes: Iterable[str]) -> list[Test]:
    """The tests that a result is, by its codes or else by its name."""
    return coded(codes) or list(filter(None, [named(name)]))


@cache
def panels() -> dict[str, Panel]:
    return datafiles.load(__package__, "panels.yaml", dict[str, Panel])


def pressure_halves() -> tuple[Test, Test]:
    return tests()["Systolic blood pressure"], tests()["Diastolic blood pressure"]


def phrases() -> Iterator[tuple[str, Measurement]]:
    for test in tests().values():
        for words in test.words:
            yield words, Measurement(test.name, (test,), said=phrase_key(words))
    for name, panel in panels().items():
        for words in panel.words:
            yield words, Measurement(name, tuple(tests()[member] for member in panel.members))
