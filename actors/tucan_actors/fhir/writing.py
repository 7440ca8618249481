"""FHIR JSON as TUCAN writes it: exact decimals, and no empty elements."""

from decimal import Decimal
from typing import Any

from msgspec import json

Json = dict[str, Any]

LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
UCUM = "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem"
USERS = "urn:tucan:user"

_decoder = json.Decoder(Json, float_hook=Decimal)
_encoder = json.Encoder(decimal_format="number")


def parse(body: str | bytes) -> Json:
    return _decoder.decode(body)


def encode(resource: Json) -> bytes:
    return _encoder.encode(_pruned(resource))


def shown(resource: Json) -> Json:
    """For a reader: without the content of attachments."""
    found: Json = json.decode(_encoder.encode(_pruned(resource, hide="data")))
    return found


def reference_to(resource: Json) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def coded(system: str, code: str, display: str | None = None, text: str | None = None) -> Json:
    return {"coding": [{"system": system, "code": code, "display": display}], "text": text}


def _pruned(value: Any, hide: str | None = None) -> Any:
    """FHIR forbids empty values, except for the nulls that line a list up with its extensions."""
    if isinstance(value, dict):
        members = {key: _pruned(item, hide) for key, item in value.items() if key != hide}
        return {key: item for key, item in members.items() if item not in (None, "", [], {})}
    if isinstance(value, list | tuple):
        items = [_pruned(item, hide) for item in value]
        return [item for item in items if item not in ("", [], {})] if any(item is not None for item in items) else []
    return value
