"""Keeps the calendar in step with the stored Appointments and absences, in the transaction that writes them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from msgspec import ValidationError

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_REFERENCE, Concept, Element, Reference
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.resource import Resource, decode
from tucan_actors.records.database import Connection

if TYPE_CHECKING:
    from tucan_actors.records.store import Record

ABSENT = "busy-unavailable"
EXPECTED = ("pending", "booked")
BLOCKING = (*EXPECTED, "arrived", "checked-in", "fulfilled", ABSENT)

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
    schedule: Reference = NO_REFERENCE
    service_type: tuple[Concept, ...] = ()
    appointment_type: Concept = NO_CONCEPT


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
    if rows := [row for record in records for row in _entries(record, zone)]:
        await connection.execute(_INSERT, *zip(*rows, strict=True))
    if stale:
        await connection.execute(_RELEASE, stale, BLOCKING)


def _entries(record: "Record", zone: ZoneInfo) -> Iterator[tuple[str, str, str, datetime, datetime, str]]:
    """The import's summary names what cannot be read; it must not fail here."""
    with suppress(ValidationError, ValueError, OverflowError):
        one = decode(record.body, Timed)
        if len(one.start) <= 10 or one.status not in ((ABSENT,) if record.type == "Slot" else (*BLOCKING, "noshow")):
            return
        start = datetime.fromtimestamp(moment(one.start, zone)[1], UTC)
        end = datetime.fromtimestamp(moment(one.end, zone)[1], UTC) if len(one.end) > 10 else start
        if end <= start:
            end = start + timedelta(minutes=max(one.minutes_duration, 0) or _LENGTH_IF_UNKNOWN)
        actors = {actor_key(p.actor) for p in one.participant if p.status != "declined"} | {actor_key(one.schedule)}
        for actor in {key for key in actors if not key.startswith(("Patient/", "Location/"))} - {""} or {""}:
            yield f"{record.type}/{record.id}", actor.replace("\0", ""), record.patient_id, start, end, one.status
