"""Finds the resources that the context adapters will not be able to read, while their file and place are known."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec

from tucan_actors.context.adapter import ChartAdapter
from tucan_actors.context.adapters import adapter_of
from tucan_actors.context.reader import Reader, Source
from tucan_actors.fhir.datatypes import Period
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.resource import Resource, understood
from tucan_contracts import slices

_DATE = re.compile(r"(^|_)(date|instant|issued|authored|created|started|start|end)(_|$)")


def fault(kind: str, body: bytes) -> str | None:
    """Reading a resource in full would halve an import's speed, so only one with a doubtful date is."""
    for shape, sources in _sources().get(kind, {}).items():
        try:
            if (record := understood(body, shape)) is None:
                return None
        except (msgspec.ValidationError, ValueError) as error:
            return str(error)
        for element, date_of in _dates(shape):
            if (text := date_of(record)) and not _is_date(text) and not _can_read(record, sources):
                return f"{element} is not a FHIR date, such as 2020-04-03"
    return None


@cache
def _sources() -> dict[str, dict[type[Resource], set[Source[Any]]]]:
    by_kind: dict[str, dict[type[Resource], set[Source[Any]]]] = defaultdict(lambda: defaultdict(set))
    for adapter in map(adapter_of, slices.SLICES.values()):
        for source in adapter.sources if isinstance(adapter, ChartAdapter) else ():
            by_kind[source.kind][source.resource].add(source)
    return by_kind


@cache
def _dates(shape: type[Resource]) -> list[tuple[str, Callable[[Resource], str]]]:
    return [(element, attrgetter(attribute)) for element, attribute in _date_fields(shape)]


def _date_fields(shape: type[Resource]) -> Iterator[tuple[str, str]]:
    for field in msgspec.structs.fields(shape):
        if field.type is Period:
            yield from ((f"{field.encode_name}.{end}", f"{field.name}.{end}") for end in ("start", "end"))
        elif field.type is str and _DATE.search(field.name):
            yield field.encode_name, field.name


def _is_date(text: str) -> bool:
    try:
        if len(text) > 10:
            datetime.fromisoformat(text)
        else:
            moment(text, UTC)
    except ValueError:
        return False
    return True


def _can_read(record: Resource, sources: set[Source[Any]]) -> bool:
    reader = Reader(UTC, {})
    reader.record = record
    try:
        for source in sources:
            list(source.read(record, reader))
    except (msgspec.DecodeError, ValueError, ArithmeticError):
        return False
    return True
