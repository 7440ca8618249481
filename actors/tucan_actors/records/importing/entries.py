"""A resource as it comes out of a file, and the names that it goes by there."""

import re
from collections import Counter
from uuid import NAMESPACE_URL, uuid5

from msgspec import Struct, field
from xxhash import xxh3_128_hexdigest

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Element, Reference
from tucan_actors.records.lookups import NAMED_TYPES

Key = tuple[str, str]
"""A type and an id."""

UUID_URL = re.compile(r"urn:uuid:([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})")
_ID = re.compile(r"[^\s/?#\"\\\x00-\x1f]{1,255}")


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
    full_url: str = ""

    @property
    def is_named(self) -> bool:
        """Whether it is a person or a thing that charts point at, and no part of a chart."""
        return self.key[0] in NAMED_TYPES and not (self.key[0] == "Device" and self.head.patient)


class Group(Struct, gc=False):
    """Resources that may point at each other by `fullUrl`: one bundle, or one resource on its own."""

    entries: list[Entry]
    bundle_type: str = ""
    deletions: int = 0
    has_next_page: bool = False


class Targets:
    """The entries of one bundle, by the references that mean them."""

    def __init__(self, group: Group) -> None:
        self._entries: dict[str, Entry] = {}
        # Producers mix up the two ways to name an entry, so each entry answers to both.
        for entry in group.entries:
            kind, id = entry.key
            self._entries[f"urn:uuid:{id}"] = self._entries[id] = entry
            if entry.full_url.startswith("urn:uuid:"):
                self._entries[f"{kind}/{entry.full_url[9:]}"] = entry
        uses = Counter(entry.key for entry in group.entries)
        self._entries |= {"/".join(entry.key): entry for entry in group.entries if uses[entry.key] == 1}
        self._entries |= {entry.full_url: entry for entry in group.entries if entry.full_url}

    def find(self, reference: str, base: str) -> Entry | None:
        unversioned = reference.partition("/_history/")[0]
        return self._entries.get(base + unversioned) or self._entries.get(unversioned)


def base_of(entry: Entry) -> str:
    """The server that the entry's relative references lead to."""
    return entry.full_url.rpartition(f"{entry.key[0]}/")[0] if entry.full_url.startswith("http") else ""


def is_id(text: str) -> bool:
    """Looser than FHIR, as Epic's ids are longer than it allows and others have underscores."""
    return bool(_ID.fullmatch(text))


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
