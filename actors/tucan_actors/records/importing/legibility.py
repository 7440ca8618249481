"""Finds the resources that the context adapters will not be able to read, while their file and place are known."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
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


@dataclass(frozen=True)
class _Shape:
    resource: type[Resource]
    sources: set[Source[Any]]
    date_elements: Sequence[str]
    dates_of: Callable[[Resource], Sequence[str]]


def fault(kind: str, body: bytes) -> str | None:
    """Reading a resource in full would slow an import too much, so only one with a doubtful date is."""
    for shape in _shapes().get(kind, ()):
        try:
            if (record := understood(body, shape.resource)) is None:
                return None
        except (msgspec.ValidationError, ValueError) as error:
            return str(error)
        dates = shape.dates_of(record)
        for text in filter(None, dates):
            if not _is_date(text) and not _can_read(record, shape.sources):
                return f"{shape.date_elements[dates.index(text)]} is not a FHIR date, such as 2020-04-03"
    return None


@cache
def _shapes() -> dict[str, list[_Shape]]:
    sources: dict[type[Resource], set[Source[Any]]] = defaultdict(set)
    for adapter in map(adapter_of, slices.SLICES.values()):
        for source in adapter.sources if isinstance(adapter, ChartAdapter) else ():
            sources[source.resource].add(source)
    by_kind = defaultdict(list)
    for resource, readers in sources.items():
        dates = dict(_date_fields(resource))
        by_kind[resource.__name__].append(_Shape(resource, readers, list(dates), _getter(*dates.values())))
    return by_kind


def _getter(*attributes: str) -> Callable[[Resource], Sequence[str]]:
    # For one name alone, `attrgetter` would give no tuple.
    return attrgetter(*attributes, *attributes[:1] * (len(attributes) == 1)) if attributes else lambda _: ()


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
