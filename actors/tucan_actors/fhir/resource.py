"""What all resources have in common, and decoding them."""

from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from tucan_actors.fhir.datatypes import NO_CONCEPT, Concept, Element, Meta

RESOURCE_TYPES = frozenset((files(__package__) / "resource_types.txt").read_text().split())

RESTRICTED = frozenset({"R", "V", "NOPAT"})

_PRELIMINARY = {"preliminary", "registered"}
_VERIFICATIONS = {"confirmed", "unconfirmed", "presumed", "provisional", "differential", "refuted", "entered-in-error"}
_exact = msgspec.json.Decoder(float_hook=Decimal)
_encode_exact = msgspec.json.Encoder(decimal_format="number").encode


class Resource(Element, frozen=True):
    """A subclass is named for its FHIR type, and declares only the elements that its reader needs."""

    resource_type: str = ""
    id: str = ""
    status: str = ""
    verification_status: Concept = NO_CONCEPT
    meta: Meta | None = None
    contained: tuple[Raw, ...] = ()
    modifier_extension: tuple[Raw, ...] = ()

    @property
    def doubt(self) -> str:
        """The verification status of an allergy or condition, unless that is `confirmed`."""
        said = "" if self.verification_status is NO_CONCEPT else self.verification_status.among(_VERIFICATIONS)
        return "" if said == "confirmed" else said

    @property
    def confirmed(self) -> bool:
        return self.verification_status.among(_VERIFICATIONS) == "confirmed"

    @property
    def in_error(self) -> bool:
        return "entered-in-error" in (self.status, self.doubt)

    @property
    def restricted(self) -> bool:
        return self.meta is not None and any(label.code in RESTRICTED for label in self.meta.security)

    @property
    def withheld(self) -> bool:
        """Whether it is kept from the patient."""
        return self.status in _PRELIMINARY or self.restricted or self.doubt in ("provisional", "differential")


F = TypeVar("F", bound=Element)
R = TypeVar("R", bound=Resource)


def understood(body: bytes | Raw, kind: type[R]) -> R | None:
    """The resource, or None if it was entered in error. Raises ValueError if its meaning is not certain."""
    try:
        record = decode(body, kind)
    except msgspec.ValidationError:
        if decode(body, Resource).in_error:
            return None
        raise
    if record.status and not record.status.islower():
        record = replace(record, status=record.status.lower().replace("_", "-"))
    if record.in_error:
        return None
    if record.modifier_extension:
        raise ValueError("a modifier extension may reverse what the resource says")
    return record


def decode(body: bytes | Raw | str, kind: type[F]) -> F:
    """Raises `msgspec.ValidationError` for a resource of the wrong shape."""
    try:
        return _decoder(kind).decode(body)  # type: ignore[no-any-return]
    except msgspec.ValidationError:
        # FHIR forbids null, but many serialisers write it for every element that is absent.
        return _decoder(kind).decode(_encode_exact(_without_nulls(_exact.decode(body))))  # type: ignore[no-any-return]


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, strict=False)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value
