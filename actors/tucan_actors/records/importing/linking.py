"""Turns a file's entries into records: gives each its id and its chart, and points its references at stored ids."""

from collections.abc import Iterator
from datetime import UTC
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Raw

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_REFERENCE, Element, Reference
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.payments import PaymentReconciliation
from tucan_actors.fhir.resource import decode
from tucan_actors.records.importing import renames
from tucan_actors.records.importing.entries import Entry, Group, Key, Targets, is_id
from tucan_actors.records.importing.files import broken
from tucan_actors.records.importing.register import Register, Unplaceable
from tucan_actors.records.store import SHARED, Record

_MOST_REMEMBERED = 64


class _Participant(Element, frozen=True):
    actor: Reference = NO_REFERENCE


class _Appointment(Element, frozen=True):
    participant: tuple[_Participant, ...] = ()


class _AppointmentResponse(Element, frozen=True):
    actor: Reference = NO_REFERENCE


class _Provenance(Element, frozen=True):
    target: tuple[Reference, ...] = ()


class Linker:
    """Links the groups of one file."""

    def __init__(self, path: Path, register: Register, renamed: renames.Renamed) -> None:
        self.path, self.register, self.renamed = path, register, renamed
        self.targets: Targets | None = None
        self.only_patient, self.is_document = SHARED, False
        self.charts: dict[tuple[str, str], str] = {}
        self.rewriters: dict[tuple[str, str], renames.Rewriter] = {}

    def records(self, group: Group) -> Iterator[tuple[Entry, Record]]:
        if group.bundle_type or self.targets:
            self._enter(group)
        for entry in group.entries:
            try:
                yield entry, self._record(entry)
            except Unplaceable as error:
                raise broken(self.path, entry.place, str(error)) from None
            except msgspec.ValidationError as error:
                raise broken(self.path, entry.place, f"the {entry.key[0]} is malformed: {error}") from None

    def _enter(self, group: Group) -> None:
        self.targets = Targets(group) if group.bundle_type else None
        self.charts, self.rewriters = {}, {}
        if self.targets and not self.renamed:
            self._rewriter("", SHARED).learn(self.targets.by_urn())
        patients = {self._settled(entry) for entry in group.entries if entry.key[0] == "Patient"}
        self.only_patient = patients.pop() if self.targets and len(patients) == 1 else SHARED
        self.is_document = group.bundle_type == "document"

    def _record(self, entry: Entry) -> Record:
        (kind, id), body, base = entry.key, entry.body, entry.base
        chart = self._chart(entry)
        if entry.is_named or self.renamed:
            id = self._id(entry, chart)
        if self.targets or self.renamed or self.register.contested or b'"urn:uuid:' in body:
            body = self._rewriter(base, chart if self.renamed else SHARED)(body)
        if id != entry.head.id:
            members = msgspec.json.decode(body, type=dict[str, Raw])
            members.pop("id", None)
            body = msgspec.json.encode({"resourceType": kind, "id": id} | members)
        return Record.of(kind, id, chart, body, _modified(meta.last_updated) if (meta := entry.head.meta) else None)

    def _rewriter(self, base: str, chart: str) -> renames.Rewriter:
        """Only renames make a reference depend on the chart that it comes from."""
        if len(self.rewriters) > _MOST_REMEMBERED or not self.targets:
            self.rewriters.clear()
        if (rewrite := self.rewriters.get((base, chart))) is None:
            rewrite = self.rewriters[base, chart] = renames.Rewriter(partial(self._target, base, chart))
        return rewrite

    def _settled(self, entry: Entry) -> str:
        if id := self.register.by_place.get((self.path, entry.place)):
            return id
        raise broken(self.path, entry.place, "the file changed while it was being read")

    def _id(self, entry: Entry, chart: str) -> str:
        id = self._settled(entry) if entry.is_named else entry.key[1]
        return renames.id_in(chart, (entry.key[0], id), self.renamed) if self.renamed else id

    def _target(self, base: str, chart: str, reference: str) -> Key | None:
        """What a reference from `chart` leads to in the store."""
        if self.targets and (entry := self.targets.find(reference, base)):
            if not (entry.is_named or self.renamed):
                return entry.key
            return entry.key[0], self._id(entry, self._chart(entry) if self.renamed else SHARED)
        key = self.register.target(reference, self.path)
        return key and (key[0], renames.id_in(chart, key, self.renamed))

    def _chart(self, entry: Entry) -> str:
        head, kind, base = entry.head, entry.key[0], entry.base
        if entry.is_named:
            return self._settled(entry) if kind == "Patient" else SHARED
        subject = head.subject or head.patient or head.beneficiary or head.for_ or head.individual
        if isinstance(subject, Reference):
            chart = self.charts.get((base, subject.reference)) or self._patient(subject, base, assume_patient=True)
        else:
            charts = (self._patient(one, base, assume_patient=False) for one in subject or _involved(entry))
            chart = next(filter(None, charts), None)
        if chart is not None:
            return chart
        # A document is about its one patient, whether or not each entry says so.
        implied = kind in ("Binary", "Provenance") or (self.is_document and kind != "Questionnaire")
        return self.only_patient if implied else SHARED

    def _patient(self, subject: Reference, base: str, assume_patient: bool) -> str | None:
        """None if the subject is given only in words."""
        if not (reference := subject.reference):
            is_patient = subject.type.rpartition("/")[2] == "Patient" if subject.type else assume_patient
            if is_patient and (identifier := subject.identifier) and identifier.value:
                key = references.identifier_key(identifier.system, identifier.value)
                return self.register.patient_with(key, self.path)
            return None
        if self.targets and (entry := self.targets.find(reference, base)):
            chart = self._settled(entry) if entry.key[0] == "Patient" else SHARED
        elif target := self.register.target(reference, self.path):
            chart = target[1] if target[0] == "Patient" else SHARED
        elif (search := references.conditional(reference)) and search[0] == "Patient":
            chart = self.register.patient_with(search[1], self.path)
        elif assume_patient and is_id(bare := reference.removeprefix("urn:uuid:")):
            chart = self.register.id_of(("Patient", bare), self.path)
        else:
            chart = SHARED
        if chart:
            if not is_id(chart):
                raise Unplaceable(f"{chart[:80]!r} is not a FHIR id")
            self.charts[base, reference] = chart
        return chart


def _involved(entry: Entry) -> tuple[Reference, ...]:
    """Whom a resource concerns whose type has no element for its patient."""
    match entry.key[0]:
        case "Appointment":
            return tuple(one.actor for one in decode(entry.body, _Appointment).participant)
        case "AppointmentResponse":
            return (decode(entry.body, _AppointmentResponse).actor,)
        case "PaymentReconciliation":
            return decode(entry.body, PaymentReconciliation).patients
        case "Provenance":
            return decode(entry.body, _Provenance).target
    return ()


def _modified(stamp: str) -> float | None:
    try:
        return moment(stamp, UTC)[1] if stamp else None
    except ValueError:
        return None
