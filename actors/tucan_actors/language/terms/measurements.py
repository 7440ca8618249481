"""The tests, vital signs and scores that clinicians ask for by name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.words import phrase_key
from tucan_contracts.rows import Kind


class _Entry(Struct):
    kind: Kind
    words: list[str]
    loinc: list[str] = []
    snomed: list[str] = []
    see: list[str] = []


class _Panel(Struct):
    words: list[str]
    members: list[str]


@dataclass(frozen=True, eq=False)
class Test:
    name: str
    kind: Kind
    codes: frozenset[str]
    words: tuple[str, ...]
    keys: frozenset[str]
    related: tuple[str, ...]
    """Tests that people mean by its name too, shown when it has no result itself."""

    def covers(self, codes: Iterable[str], name: str) -> bool:
        """By code; by name only where no LOINC code says that it is something else."""
        if not self.codes.isdisjoint(codes):
            return True
        return phrase_key(name) in self.keys and not any(code.startswith("loinc|") for code in codes)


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
            tuple(entry.see),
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


def pressure_halves() -> tuple[Test, Test]:
    return tests()["Systolic blood pressure"], tests()["Diastolic blood pressure"]


def phrases() -> Iterator[tuple[str, Measurement]]:
    for test in tests().values():
        for words in test.words:
            yield words, Measurement(test.name, (test,), said=phrase_key(words))
    for name, panel in datafiles.load(__package__, "panels.yaml", dict[str, _Panel]).items():
        for words in panel.words:
            yield words, Measurement(name, tuple(tests()[member] for member in panel.members))
