"""Turns a file's entries into records: gives each its id and its chart, and points its references at stored ids."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path

import msgspec
from msgspec import Raw
from xxhash import xxh3_128_hexdigest

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_REFERENCE, Element, Reference
from tucan_actors.fhir.dates import moment
from tucan_actors.records.importing.files import Entry, Group, broken, is_id
from tucan_actors.records.importing.register import Ambiguous, Key, Register, derived_id
from tucan_actors.records.lookups import NAMED_TYPES
from tucan_actors.records.store import SHARED, Record

Renames = dict[tuple[str, str, str], str]
"""New ids by type, id and chart, for resources whose id is taken in another chart."""

_UUID_URL = re.compile(r"urn:uuid:([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})")
_NOT_IN_A_CHART = NAMED_TYPES | {"Device", "Questionnaire", "Substance"}


class _Participant(Element, frozen=True):
    actor: Reference = NO_REFERENCE


def source_id(entry: Entry, twins: Counter[str]) -> str:
    """The entry's own id, or one that is the same on every import. `twins` tells identical entries apart."""
    if entry.head.id:
        return entry.head.id
    for url in (entry.request_url, entry.full_url):
        if (target := references.literal(url)) and target[0] == entry.head.resource_type and is_id(target[1]):
            return target[1]
    if match := _UUID_URL.fullmatch(entry.full_url):
        return match[1]
    content = xxh3_128_hexdigest(entry.body)
    twins[content] += 1
    return derived_id(content, twins[content])


class Linker:
    """Links the groups of one file."""

    def __init__(self, path: Path, register: Register, renames: Renames) -> None:
        self.path, self.register, self.renames = path, register, renames
        self.twins: Counter[str] = Counter()
        self.targets: dict[str, tuple[Key, Entry]] = {}
        self.owners: dict[tuple[str, str], str | None] = {}
        self.rewritten: dict[tuple[str, str], dict[bytes, bytes]] = {}

    def records(self, group: Group) -> Iterator[Record]:
        keys = [(entry.head.resource_type, source_id(entry, self.twins)) for entry in group.entries]
        if group.bundle_type or self.targets or len(keys) > 1:
            self._enter(group, keys)
        patients = [
            self._id(key, entry, "") for key, entry in zip(keys, group.entries, strict=True) if key[0] == "Patient"
        ]
        for key, entry in zip(keys, group.entries, strict=True):
            try:
                yield self._record(key, entry, patients[0] if len(patients) == 1 else None, group.bundle_type)
            except (Ambiguous, msgspec.ValidationError) as error:
                raise broken(self.path, entry.place, str(error)) from None

    def _enter(self, group: Group, keys: list[Key]) -> None:
        self.targets, self.owners, self.rewritten = {}, {}, {}
        if not (group.bundle_type or len(keys) > 1):
            return
        pairs = list(zip(keys, group.entries, strict=True))
        # Producers mix up the two ways to name an entry, so each entry answers to both.
        for key, entry in pairs:
            self.targets[f"urn:uuid:{key[1]}"] = self.targets[key[1]] = key, entry
            if entry.full_url.startswith("urn:uuid:"):
                self.targets[f"{key[0]}/{entry.full_url[9:]}"] = key, entry
        uses = Counter(keys)
        self.targets |= {"/".join(key): (key, entry) for key, entry in pairs if uses[key] == 1}
        self.targets |= {entry.full_url: (key, entry) for key, entry in pairs if entry.full_url}

    def _record(self, key: Key, entry: Entry, only_patient: str | None, bundle_type: str) -> Record:
        kind = key[0]
        base = entry.full_url.rpartition(f"{kind}/")[0] if entry.full_url.startswith("http") else ""
        owner = self._id(key, entry, "") if kind == "Patient" else self._owner(entry, base)
        if owner is None:
            # A document is about its one patient, whether or not each entry says so.
            implied = kind == "Binary" or (bundle_type == "document" and kind not in _NOT_IN_A_CHART)
            owner = only_patient if implied and only_patient else SHARED
        id, body = self._id(key, entry, owner), entry.body
        if self.targets or self.renames or self.register.contested:
            body = self._rewrite(body, base, owner)
        if id != entry.head.id:
            members = msgspec.json.decode(body, type=dict[str, Raw])
            members.pop("id", None)
            body = msgspec.json.encode({"resourceType": kind, "id": id} | members)
        return Record.of(kind, id, owner, body, _modified(entry))

    def _id(self, key: Key, entry: Entry | None, owner: str) -> str:
        if key[0] not in NAMED_TYPES:
            return self.renames.get((*key, owner), key[1]) if self.renames else key[1]
        return self.register.by_place[self.path, entry.place] if entry else self.register.id_of(key, self.path)

    def _target(self, reference: str, base: str) -> tuple[Key, Entry | None] | None:
        unversioned = reference.partition("/_history/")[0]
        if found := self.targets.get(base + unversioned) or self.targets.get(unversioned):
            return found
        key = references.literal(reference)
        return (key, None) if key else None

    def _owner(self, entry: Entry, base: str) -> str | None:
        """The chart that an entry belongs in; None if it names no subject at all."""
        head = entry.head
        named = head.subject or head.patient or head.beneficiary or head.for_
        if isinstance(named, Reference):
            return self._patient(named, base, assume_patient=True)
        if head.resource_type == "Appointment" and head.participant:
            named = tuple(p.actor for p in msgspec.json.decode(head.participant, type=list[_Participant]))
        elif head.resource_type == "Provenance" and head.target:
            named = msgspec.json.decode(head.target, type=tuple[Reference, ...])
        return next(filter(None, (self._patient(one, base, assume_patient=False) for one in named or ())), None)

    def _patient(self, named: Reference, base: str, assume_patient: bool) -> str | None:
        reference = named.reference
        if (known := self.owners.get((base, reference))) is not None:
            return known
        if not reference:
            if named.identifier and (named.type or ("Patient" if assume_patient else "")) == "Patient":
                return self._identified(references.identifier_key(named.identifier.system, named.identifier.value))
            return None
        if target := self._target(reference, base):
            owner = self._id(*target, "") if target[0][0] == "Patient" else SHARED
        elif (search := references.conditional(reference)) and search[0] == "Patient":
            owner = self._identified(search[1])
        elif assume_patient and is_id(bare := reference.removeprefix("urn:uuid:")):
            owner = self._id(("Patient", bare), None, "")
        else:
            return SHARED
        if not is_id(owner or "-"):
            raise Ambiguous(f"{owner[:80]!r} is not a FHIR id")
        if owner:
            self.owners[base, reference] = owner
        return owner

    def _identified(self, key: str) -> str:
        if len(ids := self.register.by_identifier.get(key, ())) == 1:
            return next(iter(ids))
        if not ids and not self.register.knows_stored_identifiers:
            raise NeedsIdentifiers
        raise Ambiguous(f"it names its patient by an identifier that {len(ids) or 'no'} known patients have")

    def _rewrite(self, body: bytes, base: str, owner: str) -> bytes:
        if len(self.rewritten) > 64:
            self.rewritten.clear()
        done = self.rewritten.setdefault((base, owner), {})

        def stored_form(match: re.Match[bytes]) -> bytes:
            member = match[0]
            if (result := done.get(member)) is None:
                result = member
                reference = msgspec.json.decode(match[1])
                if target := self._target(reference, base):
                    key, entry = target
                    id = self._id(key, entry, owner)
                    if id != key[1] or (entry and references.literal(reference) != key):
                        result = b'"reference":' + msgspec.json.encode(f"{key[0]}/{id}")
                done[member] = result
            return result

        return references.IN_COMPACT_JSON.sub(stored_form, body)


class NeedsIdentifiers(Exception):
    """A resource names its patient by an identifier that is not in these files; the store may have it."""


def _modified(entry: Entry) -> float | None:
    try:
        return (
            moment(entry.head.meta.last_updated, UTC)[1] if entry.head.meta and entry.head.meta.last_updated else None
        )
    except ValueError:
        return None
