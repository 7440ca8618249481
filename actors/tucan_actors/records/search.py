"""FHIR read and search within one chart."""

import operator
from collections.abc import Callable, Iterator
from datetime import date, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from tucan_actors.fhir.dates import first_day, last_day, moment
from tucan_actors.fhir.resource import RESOURCE_TYPES
from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.records.database import Database
from tucan_contracts.errors import BadRequest
from tucan_contracts.records import FoundResources, ResourceQuery

MOST_RESOURCES = 20
MOST_CHARACTERS = 4000
"""Of one element."""

_TOO_LONG = "(too long to show)"
_TOKENS = {
    "code": ("code", "medicationCodeableConcept", "vaccineCode", "type"),
    "category": ("category",),
    "status": ("status", "clinicalStatus", "lifecycleStatus"),
    "clinical-status": ("clinicalStatus",),
    "_id": ("id",),
}
DATES = (
    *("effectiveDateTime", "effectivePeriod", "effectiveInstant", "performedDateTime", "performedPeriod", "period"),
    *("occurrenceDateTime", "onsetDateTime", "authoredOn", "date", "dateTime", "start", "started", "created"),
    *("recordedDate", "issued", "whenHandedOver", "authored", "dateAsserted"),
)
_PREFIXES = {"ge": operator.ge, "gt": operator.gt, "le": operator.le, "lt": operator.lt}
_OF_THE_CHART = ("patient", "subject")
# Numbers stay as they were written, as some are too large for a float.
_parse = msgspec.json.Decoder(float_hook=str).decode


async def find_resources(database: Database, query: ResourceQuery) -> FoundResources:
    """For clinicians only: a whole resource has none of the limits that slices put on the other roles."""
    query.identity.require(CLINICIANS, "read whole resources")
    if query.type not in RESOURCE_TYPES:
        raise BadRequest("That is not a resource type of FHIR R4.")
    zone = ZoneInfo(query.timezone)
    parameters = {name: values for name, values in query.parameters.items() if name not in _OF_THE_CHART}
    count = next(iter(parameters.pop("_count", ())), "")
    tests = [_test(name, value, zone) for name, values in parameters.items() for value in values]
    if "\0" in f"{query.patient_id}{query.id}":
        return FoundResources((), 0)
    rows = await database.fetch(
        query.identity.org,
        "SELECT body FROM resource WHERE patient_id IN ($1, $2) AND type = $3 AND id = coalesce($4, id)",
        *(query.patient_id, "" if query.id else query.patient_id, query.type, query.id),
    )
    resources = ((row[0], _parse(row[0])) for row in rows)
    found = [(body, resource) for body, resource in resources if all(test(resource) for test in tests)]
    found.sort(key=lambda pair: _moment(_span(pair[1])[0], zone)[1], reverse=True)
    most = min(int(count[:9]), MOST_RESOURCES) if count.isdecimal() else MOST_RESOURCES
    return FoundResources(tuple(without_bulk(body) for body, _ in found[:most]), len(found))


def _test(name: str, value: str, zone: tzinfo) -> Callable[[dict[str, Any]], bool]:
    if name in _TOKENS:
        wanted = set(value.split(","))
        return lambda resource: any(wanted.intersection(_tokens(resource.get(key))) for key in _TOKENS[name])
    if name == "_content":
        return lambda resource: any(value.casefold() in text.casefold() for text in _values(resource))
    if name != "date":
        raise BadRequest(f"Search takes only {', '.join(_TOKENS)}, date, _content and _count.")
    prefix, day = (value[:2], value[2:]) if value[:2].isalpha() else ("eq", value)
    try:
        first, last = first_day(day), last_day(day)
        compare = None if prefix == "eq" else _PREFIXES[prefix]
    except (ValueError, KeyError):
        raise BadRequest("A date is YYYY, YYYY-MM or YYYY-MM-DD, after ge, gt, le or lt if any.") from None

    def on_date(resource: dict[str, Any]) -> bool:
        start, end = (_moment(text, zone)[0] for text in _span(resource))
        if not (start or end):
            return False
        since, until = first_day(start) if start else date.min, last_day(end) if end else date.max
        if compare is None:
            # A visit is found by the day that it began, however long it lasted.
            return first <= first_day(start or end) and last_day(start or end) <= last
        return bool(compare(until if prefix[0] == "g" else since, first if prefix in ("ge", "lt") else last))

    return on_date


def _tokens(element: Any) -> Iterator[str]:
    if isinstance(element, str):
        yield element
    elif isinstance(element, list):
        for item in element:
            yield from _tokens(item)
    elif isinstance(element, dict):
        yield from _tokens(element.get("coding"))
        if isinstance(code := element.get("code"), str):
            system = element.get("system") or ""
            yield from (code, f"{system}|{code}", f"{system}|")


def _values(element: Any) -> Iterator[str]:
    if isinstance(element, dict | list):
        for item in element.values() if isinstance(element, dict) else element:
            yield from _values(item)
    elif element is not None:
        yield str(element)


def _span(resource: dict[str, Any]) -> tuple[str, str]:
    """When it began and ended; a period may leave either open."""
    value = next((resource[key] for key in DATES if resource.get(key)), "")
    start, end = (value.get("start"), value.get("end")) if isinstance(value, dict) else (value, value)
    return str(start or ""), str(end or "")


def day_of(resource: dict[str, Any], zone: tzinfo) -> str:
    start, end = _span(resource)
    return _moment(start or end, zone)[0][:10]


def _moment(text: str, zone: tzinfo) -> tuple[str, float]:
    try:
        return moment(text, zone)
    except ValueError:
        return moment("", zone)


def without_bulk(body: str) -> str:
    """Without the narrative, and overlong elements, but with every number as it is stored."""
    members = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
    kept = {key: value for key, value in members.items() if key != "text"}
    return msgspec.json.encode({k: v if len(v) <= MOST_CHARACTERS else _TOO_LONG for k, v in kept.items()}).decode()
