"""A source turns each resource of one FHIR type into rows, with a reader for dates, names and references."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import tzinfo
from functools import cache
from typing import Any, Generic, TypedDict, TypeVar

import msgspec

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_REFERENCE, Concept, Period, Reference, names_of, tidy
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import Resource, decode
from tucan_contracts.rows import UNDATED, NoneKnown
from tucan_contracts.slices import T

F = TypeVar("F", bound=Resource)


@dataclass(frozen=True, eq=False)
class Source(Generic[T]):
    resource: type[Resource]
    read: Callable[[Any, "Reader"], Iterable[T | NoneKnown]]
    assigned: bool = False
    """Reads what is assigned to the user, in any chart, in place of one patient's chart."""

    @property
    def kind(self) -> str:
        return self.resource.__name__


def source(resource: type[F]) -> Callable[[Callable[[F, "Reader"], Iterable[T | NoneKnown]]], Source[T]]:
    """Each version of a resource is read once. One that was entered in error is not read at all."""
    return lambda read: Source(resource, read)


class Basics(TypedDict):
    ref: str
    name: str
    when: str
    at: float
    codes: tuple[str, ...]
    aliases: tuple[str, ...]
    encounter: str
    withheld: bool


class Reader:
    """Notes the references that it could not follow, so that its caller can fetch them and read again."""

    def __init__(self, zone: tzinfo, fetched: Mapping[str, bytes | None]) -> None:
        self.zone, self.fetched = zone, fetched
        self.wanted: set[str] = set()
        self.record = Resource()
        self._named: dict[str, Named | None] = {}
        # A long chart says the same few things over and over, and its rows so share their words.
        self._words = cache(_words)

    def basics(self, what: Concept | str, *dates: str, encounter: Reference = NO_REFERENCE) -> Basics:
        """What every row has. The first date that is given counts."""
        record = self.record
        when, at = self._first(dates)
        name, aliases, codes = self._words(what)
        return {
            "ref": f"{record.resource_type}/{record.id}",
            "name": name,
            "when": when,
            "at": at,
            "codes": codes,
            "aliases": aliases,
            "encounter": encounter.target,
            "withheld": record.withheld,
        }

    def date(self, *dates: str) -> str:
        return self._first(dates)[0]

    def later_end(self, period: Period) -> str:
        """The end of something that went on past the day on which it began."""
        if not (period.start and period.end):
            return ""
        start, end = self.date(period.start), self.date(period.end)
        return end if start and end[:10] > start[:10] else ""

    def _first(self, dates: Iterable[str]) -> tuple[str, float]:
        for text in dates:
            if text and (found := moment(text, self.zone))[0]:
                return found
        return "", UNDATED

    def follow(self, pointer: Reference) -> Named | None:
        reference = pointer.reference
        if reference.startswith("#"):
            return next(
                (named for named in map(_named, self.record.contained) if named and named.id == reference[1:]), None
            )
        if not reference and pointer.identifier and pointer.type:
            reference = f"{pointer.type}?identifier={pointer.identifier.system}|{pointer.identifier.value}"
        if reference in self._named:
            return self._named[reference]
        if reference in self.fetched:
            self._named[reference] = _named(self.fetched[reference])
            return self._named[reference]
        if references.literal(reference) or references.conditional(reference):
            self.wanted.add(reference)
        return None

    def name(self, pointer: Reference) -> str:
        """What a reference points at, in words; empty if that is unknown, untrue or kept from the patient."""
        if pointer.display:
            return self._words(Concept(text=pointer.display))[0]
        target = self.follow(pointer)
        if target and target.practitioner:
            if target.practitioner.display:
                return tidy(target.practitioner.display)
            target = self.follow(target.practitioner)
        return "" if target is None or target.withheld or target.in_error or target.doubt == "refuted" else str(target)

    def names(self, pointers: Iterable[Reference]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, map(self.name, pointers))))

    def entries(self, pointers: Iterable[Reference]) -> tuple[str, ...]:
        """The names of other entries of the chart. A display alone would not tell that one is restricted."""
        return self.names(Reference(reference=one.reference) if one.reference else one for one in pointers)

    def reason(self, concepts: tuple[Concept, ...], pointers: tuple[Reference, ...] = ()) -> str:
        said = {name.lower(): name for name in (*names_of(concepts), *self.names(pointers))}
        return tidy(", ".join(said.values()))


def _words(what: Concept | str) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
    """The name, its aliases and the codes."""
    if isinstance(what, str):
        return tidy(what), (), ()
    names = what.names or (what.name,)
    return names[0], names[1:4], what.codes


def _named(body: bytes | msgspec.Raw | None) -> Named | None:
    try:
        return None if body is None else decode(body, Named)
    except msgspec.ValidationError:
        return None
