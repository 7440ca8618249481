"""What all resources have in common, and decoding them."""

from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from tucan_actors.fhir.datatypes import Element, Meta

RESOURCE_TYPES = frozenset((files(__package__) / "resource_types.txt").read_text().split())

_RESTRICTED = {"R", "V", "NOPAT"}
_PRELIMINARY = {"preliminary", "partial", "registered"}
_exact = msgspec.json.Decoder(float_hook=Decimal)
_encode_exact = msgspec.json.Encoder(decimal_format="number").encode


class Resource(Element, frozen=True):
    """A subclass is named for its FHIR type, and declares only the elements that its reader needs."""

    resource_type: str = ""
    id: str = ""
    status: str = ""
    meta: Meta | None = None
    contained: tuple[Raw, ...] = ()

    @property
    def restricted(self) -> bool:
        return self.meta is not None and any(label.code in _RESTRICTED for label in self.meta.security)

    @property
    def withheld(self) -> bool:
        """Whether it is kept from the patient."""
        return self.status in _PRELIMINARY or self.restricted


F = TypeVar("F", bound=Element)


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
