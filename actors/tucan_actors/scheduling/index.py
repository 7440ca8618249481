"""Keeps the calendar in step with the stored Appointments and absences, in the transaction that writes them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import ValidationError

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_REFERENCE, Concept, Element, Reference, names_of
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.resource import Resource, decode
from tucan_actors.records.database import Connection

if TYPE_CHECKING:
    from tucan_actors.records.store import Record

ABSENT = "busy-unavailable"
EXPECTED = ("pending", "booked")
BUSY = ("busy", "busy-tentative")
"""Of a Slot. Only an EHR's counts: here its Appointment takes the time."""
BLOCKING = (*EXPECTED, "arrived", "checked-in", "fulfilled", ABSENT, *BUSY)

_TYPES = ("Appointment", "Slot")
_LENGTH_IF_UNKNOWN = 30
_INSERT = """
    INSERT INTO calendar_entry (ref, actor, patient_id, starts, ends, status)
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::timestamptz[], $5::timestamptz[], $6::text[])
"""
_RELEASE = """
    DELETE FROM reservation r WHERE appointment = ANY($1) AND NOT EXISTS (
        SELECT FROM calendar_entry e WHERE e.ref = r.appointment AND e.actor = 'Practitioner/' || r.practitioner
            AND (e.starts, e.ends) = (r.starts, r.ends) AND e.status = ANY($2)
    )
"""


class Participant(Element, frozen=True):
    actor: Reference = NO_REFERENCE
    status: str = ""


class Timed(Resource, frozen=True):
    """An Appointment or a Slot."""

    start: str = ""
    end: str = ""
    minutes_duration: int = 0
    participant: tuple[Participant, ...] = ()
    slot: tuple[Reference, ...] = ()
    schedule: Reference = NO_REFERENCE
    service_type: tuple[Concept, ...] = ()
    appointment_type: Concept = NO_CONCEPT

    @property
    def kind(self) -> str:
        return next(iter(names_of(self.service_type)), self.appointment_type.label)

    def span(self, zone: ZoneInfo) -> tuple[datetime, datetime] | None:
        """None if it has no place in a calendar."""
        if len(self.start) <= 10 or self.status not in (*BLOCKING, "noshow"):
            return None
        start = datetime.fromtimestamp(moment(self.start, zone)[1], UTC)
        end = datetime.fromtimestamp(moment(self.end, zone)[1], UTC) if len(self.end) > 10 else start
        length = timedelta(minutes=max(self.minutes_duration, 0) or _LENGTH_IF_UNKNOWN)
        return start, end if end > start else start + length


class Row(NamedTuple):
    ref: str
    actor: str
    patient_id: str
    start: datetime
    end: datetime
    status: str


def actor_key(actor: Reference) -> str:
    """Equal for the ways to write one reference."""
    if found := references.conditional(actor.reference):
        return found[1]
    if actor.identifier and not actor.reference:
        return references.identifier_key(actor.identifier.system, actor.identifier.value)
    return actor.target


async def update(connection: Connection, new: Sequence["Record"], changed: Sequence["Record"]) -> None:
    if not (records := [record for record in (*new, *changed) if record.type in _TYPES]):
        return
    if stale := [f"{record.type}/{record.id}" for record in changed if record.type in _TYPES]:
        await connection.execute("DELETE FROM calendar_entry WHERE ref = ANY($1)", stale)
    zone = ZoneInfo(await connection.fetchval("SELECT timezone FROM org WHERE slug = current_org()"))
    if rows := [row for one in records for row in entries(one.type, one.id, one.patient_id, one.body, zone)]:
        await connection.execute(_INSERT, *zip(*rows, strict=True))
    if stale:
        await connection.execute(_RELEASE, stale, BLOCKING)


def entries(kind: str, id: str, patient_id: str, body: bytes, zone: ZoneInfo) -> Iterator[Row]:
    """The import's summary names what cannot be read; it must not fail here."""
    with suppress(ValidationError, ValueError, OverflowError):
        one = decode(body, Timed)
        if not (span := one.span(zone)) or (kind == "Slot") != (one.status == ABSENT):
            return
        actors = {actor_key(p.actor) for p in one.participant if p.status != "declined"} | {actor_key(one.schedule)}
        for actor in {key for key in actors if not key.startswith(("Patient/", "Location/"))} - {""} or {""}:
            yield Row(f"{kind}/{id}", actor.replace("\0", ""), patient_id, *span, one.status)
