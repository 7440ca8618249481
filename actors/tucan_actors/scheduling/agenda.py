"""The appointments and absences of some days."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time

from asyncpg import Record
from msgspec.structs import replace

from tucan_actors.ehr import asking, outbox
from tucan_actors.fhir.datatypes import current_name, tidy
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.language.diagnoses import without_diagnoses
from tucan_actors.records.database import Connection
from tucan_actors.scheduling.index import ABSENT, BUSY, Timed
from tucan_actors.scheduling.rota import Rota, instant
from tucan_bus.bus import Bus
from tucan_contracts.errors import Unavailable
from tucan_contracts.scheduling import Agenda, AgendaQuery, Entry

_WITHIN = "ends > $1 AND starts < $2 AND ($3::text[] IS NULL OR actor = ANY($3))"
_ABSENCES = f"SELECT * FROM calendar_entry WHERE {_WITHIN} AND status = '{ABSENT}' ORDER BY starts, ref"
_APPOINTMENTS = f"""
    SELECT e.*, (SELECT body FROM resource WHERE type = 'Appointment' AND id = split_part(e.ref, '/', 2))
    FROM calendar_entry e WHERE {_WITHIN} AND status <> '{ABSENT}' AND (patient_id = '' OR NOT $4) ORDER BY starts, ref
"""
_PATIENTS = "SELECT id, body FROM resource WHERE type = 'Patient' AND id = ANY($1)"


async def booked_elsewhere(bus: Bus, query: AgendaQuery) -> Sequence[Entry] | None:
    """None if the EHR's calendar cannot be read."""
    if query.appointments == "of-guests":
        return ()
    with suppress(Unavailable):
        return await asking.booked(
            bus, query.situation, query.first, query.last, absences_only=query.appointments == "none"
        )
    return None


async def agenda(connection: Connection, rota: Rota, query: AgendaQuery, in_the_ehr: Sequence[Entry] | None) -> Agenda:
    since, to = instant(query.first, time(0), rota.zone), instant(query.last, time.max, rota.zone)
    wanted = query.practitioner_id
    absences = await _absences(connection, rota, since, to, wanted)
    spans = [] if query.appointments == "none" else [(since, to, wanted)]
    if query.appointments == "in-absences" and not in_the_ehr:  # The EHR may have moved any of them into one.
        spans = [(max(a.start, since), min(a.end, to), a.practitioner.id) for a in absences if a.practitioner]
    of_guests = query.appointments == "of-guests"
    rows = [
        row
        for start, end, whose in spans
        for row in await connection.fetch(_APPOINTMENTS, start, end, rota.references_to(whose), of_guests)
    ]
    entries = absences + await _described(connection, rota, rows)
    entries = await _merged(connection, entries, [one for one in in_the_ehr or () if one.status not in BUSY], wanted)
    if query.situation.identity.role != "clinician":
        kinds = {kind: without_diagnoses(kind) for kind in {one.kind for one in entries}}
        entries = [replace(one, kind=kinds[one.kind]) for one in entries]
    attended = {one.ref for one in entries if one.practitioner}
    once = sorted(
        dict.fromkeys(one for one in entries if one.practitioner or one.ref not in attended), key=lambda one: one.start
    )
    return Agenda(
        tuple(one for one in once if one.status != ABSENT),
        tuple(one for one in once if one.status == ABSENT and one.practitioner),
        in_the_ehr is not None,
    )


async def _absences(
    connection: Connection, rota: Rota, since: datetime, to: datetime, whose: str | None
) -> list[Entry]:
    entries = [one for one in rota.absences if one.start < to and one.end > since] + [
        Entry(row["ref"], rota.person(row["actor"]), row["starts"], row["ends"], ABSENT)
        for row in await connection.fetch(_ABSENCES, since, to, rota.references_to(whose))
    ]
    return [one for one in entries if one.practitioner and whose in (None, one.practitioner.id)]


async def _described(connection: Connection, rota: Rota, rows: Sequence[Record]) -> list[Entry]:
    stored = await connection.fetch(_PATIENTS, list({row["patient_id"] for row in rows})) if rows else []
    patients = {id: _name_and_phone(decode(body, Patient)) for id, body in stored}
    entries = []
    for row in rows:
        timed = decode(row["body"], Timed)
        displayed = (tidy(one.actor.display) for one in timed.participant if one.actor.type == "Patient")
        name, phone = patients.get(row["patient_id"]) or (next(displayed, ""), "")
        when = row["starts"], row["ends"], row["status"]
        entries.append(Entry(row["ref"], rota.person(row["actor"]), *when, row["patient_id"], name, phone, timed.kind))
    return entries


def _name_and_phone(patient: Patient) -> tuple[str, str]:
    phones = (tidy(one.value) for one in patient.telecom if one.system == "phone" and one.use != "old")
    return str(current_name(patient.name)), next(phones, "")


async def _merged(
    connection: Connection, stored: list[Entry], in_the_ehr: Sequence[Entry], practitioner_id: str | None
) -> list[Entry]:
    """The EHR knows better when a mirrored appointment is, unless a change of it is on its way there."""
    if not in_the_ehr:
        return stored
    waiting = {f"{one.type}/{one.id}" for one in await outbox.appointments_before(connection)}
    ours = {one.ref: one for one in stored}
    theirs = [
        replace(ours[one.ref], practitioner=one.practitioner, start=one.start, end=one.end, status=one.status)
        if one.ref in ours
        else one
        for one in in_the_ehr
        if one.ref not in waiting
    ]
    listed = {one.ref for one in theirs}
    return [one for one in stored if one.ref not in listed] + [
        one for one in theirs if practitioner_id in (None, one.practitioner and one.practitioner.id)
    ]
