"""Recognises the many ways in which a chart asserts that there is nothing to list."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.context.reader import Basics, Reader, Source, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, Concept, Element
from tucan_actors.fhir.resource import Resource
from tucan_actors.records.lookups import name_words
from tucan_contracts.rows import NoneKnown


class _Assertion(Struct):
    codes: list[str] = []
    words: list[str] = []


class _Table(Struct):
    sections: dict[str, str]
    no_information: _Assertion
    assertions: dict[str, dict[str, _Assertion]]


_TABLE = datafiles.load(__package__, "none_known.yaml", _Table)


@cache
def _scopes(of: str) -> dict[str, Any]:
    every = {**_TABLE.assertions[of], "": _TABLE.no_information}
    return {key: scope for scope, assertion in every.items() for key in (*assertion.codes, *assertion.words)}


def placeholder(of: Any, concept: Concept, basics: Basics, in_force: bool) -> list[NoneKnown] | None:
    """None for a real entry. An entry that says "no information", or that no longer holds, gives no row."""
    scopes = _scopes(of)
    # The words decide before the code: a specific text under a general code is the narrower claim.
    for key in (" ".join(name_words(concept.name)), *(coding.code for coding in concept.coding)):
        if (scope := scopes.get(key)) is not None:
            return [NoneKnown(**basics, of=of, scope=scope)] if scope and in_force else []
    return None


class _Section(Element, frozen=True):
    code: Concept = NO_CONCEPT
    empty_reason: Concept = NO_CONCEPT


class Composition(Resource, frozen=True):
    date: str = ""
    section: tuple[_Section, ...] = ()


class List(Resource, frozen=True):
    date: str = ""
    code: Concept = NO_CONCEPT
    empty_reason: Concept = NO_CONCEPT


def _nil_known(part: _Section | List, date: str, read: Reader) -> Iterator[NoneKnown]:
    if part.empty_reason.among({"nilknown"}):
        of: Any = next((_TABLE.sections[c.code] for c in part.code.coding if c.code in _TABLE.sections), None)
        if of:
            yield NoneKnown(**read.basics(part.empty_reason, date), of=of)


@source(Composition)
def empty_sections(record: Composition, read: Reader) -> Iterator[NoneKnown]:
    for section in record.section:
        yield from _nil_known(section, record.date, read)


@source(List)
def empty_lists(record: List, read: Reader) -> Iterator[NoneKnown]:
    if record.status != "retired":
        yield from _nil_known(record, record.date, read)


EMPTY_SECTIONS: tuple[Source[Any], ...] = (empty_sections, empty_lists)
