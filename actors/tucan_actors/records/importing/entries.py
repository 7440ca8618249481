"""A resource as it comes out of a file, and the names that it goes by there."""

import re
from collections import Counter
from functools import cached_property
from uuid import NAMESPACE_URL, uuid5

from msgspec import Struct, field
from xxhash import xxh3_128_hexdigest

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Element, Reference
from tucan_actors.records.lookups import NAMED_TYPES

Key = tuple[str, str]
"""A type and an id."""

UUID_URL = re.compile(r"urn:uuid:([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})")
_NOT_IN_ID = re.compile(r"[\s/?#\"\\\x00-\x1f]")


class _Meta(Element, frozen=True):
    last_updated: str = ""


class Head(Element, frozen=True):
    """The elements that say what a resource is and whose it is."""

    resource_type: str = ""
    id: str = ""
    meta: _Meta | None = None
    subject: Reference | tuple[Reference, ...] | None = None
    patient: Reference | None = None
    beneficiary: Reference | None = None
    for_: Reference | None = field(default=None, name="for")
    individual: Reference | None = None


class Entry(Struct, gc=False):
    place: str
    key: Key
    head: Head
    body: bytes
    """Compact JSON, with every number as it was written."""
    full_url: str
    is_named: bool
    """Whether it is a person or a thing that charts point at, and no part of a chart."""
    base: str
    """The server that its relative references lead to."""

    @classmethod
    def of(cls, place: str, id: str, head: Head, body: bytes, full_url: str) -> "Entry":
        kind = head.resource_type
        is_named = kind in NAMED_TYPES and not (kind == "Device" and head.patient)
        base = full_url.rpartition(f"{kind}/")[0] if full_url[:4] == "http" else ""
        return cls(place, (kind, id), head, body, full_url, is_named, base)


class Group(Struct, gc=False):
    """One bundle, whose resources may point at each other by `fullUrl`, or with no type, resources on their own."""

    entries: list[Entry]
    bundle_type: str = ""
    deletions: int = 0
    has_next_page: bool = False


class Targets:
    """The entries of one bundle, by the references that mean them."""

    def __init__(self, group: Group) -> None:
        self._entries = group.entries
        self._by_url = {entry.full_url: entry for entry in group.entries if entry.full_url}

    def find(self, reference: str, base: str) -> Entry | None:
        unversioned = reference.partition("/_history/")[0]
        if found := self._by_url.get(base + unversioned):
            return found
        named = self._by_url if "#" in reference or "?" in reference else self._by_any_name
        return named.get(base + unversioned) or named.get(unversioned)

    def by_urn(self) -> dict[str, Key]:
        """The parts of charts. People and things may be stored under another id."""
        return {
            url: entry.key
            for url, entry in self._by_url.items()
            if not entry.is_named and url[:4] == "urn:" and "/" not in url
        }

    @cached_property
    def _by_any_name(self) -> dict[str, Entry]:
        """Producers mix up the two ways to name an entry, so each entry answers to both."""
        named = {}
        for entry in self._entries:
            kind, id = entry.key
            named[f"urn:uuid:{id}"] = named[id] = entry
            if entry.full_url.startswith("urn:uuid:"):
                named[f"{kind}/{entry.full_url[9:]}"] = entry
        uses = Counter(entry.key for entry in self._entries)
        return named | {"/".join(entry.key): entry for entry in self._entries if uses[entry.key] == 1} | self._by_url


def is_id(text: str) -> bool:
    """Looser than FHIR, as Epic's ids are longer than it allows and others have underscores."""
    return len(text) <= 255 and (text.replace("-", "").isalnum() or _NOT_IN_ID.search(text or " ") is None)


def derived_id(*parts: object) -> str:
    return str(uuid5(NAMESPACE_URL, " ".join(map(str, parts))))


def missing_id(kind: str, body: bytes, full_url: str, request_url: str, twins: Counter[str]) -> str:
    """An id that is the same on every import. `twins` tells identical entries apart."""
    for url in (request_url, full_url):
        if (target := references.literal(url)) and target[0] == kind and is_id(target[1]):
            return target[1]
    if match := UUID_URL.fullmatch(full_url):
        return match[1]
    content = xxh3_128_hexdigest(body)
    twins[content] += 1
    return derived_id(content, twins[content])
