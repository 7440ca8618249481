"""The appointments and absences of some days."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import time

from msgspec.structs import replace

from tucan_actors.ehr import asking, outbox
from tucan_actors.fhir.datatypes import current_name, tidy
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.language.diagnoses import without_diagnoses
from tucan_actors.records.database import Connection
from tucan_actors.scheduling.index import ABSENT, Timed
from tucan_actors.scheduling.rota import Rota, instant
from tucan_bus.bus import Bus
from tucan_contracts.errors import Unavailable
from tucan_contracts.scheduling import Agenda, AgendaQuery, Entry

_ENTRIES = """
    SELECT e.*,
        (SELECT body FROM resource WHERE type = split_part(e.ref, '/', 1) AND id = split_part(e.ref, '/', 2)),
        (SELECT body FROM resource WHERE type = 'Patient' AND id = e.patient_id) AS patient
    FROM calendar_entry e WHERE ends > $1 AND starts < $2 AND ($3::text[] IS NULL OR actor = ANY($3))
    ORDER BY starts, ref
"""


async def booked_elsewhere(bus: Bus, query: AgendaQuery) -> Sequence[Entry] | None:
    """None if the EHR's calendar cannot be read."""
    with suppress(Unavailable):
        return () if query.stored_only else await asking.booked(bus, query.situation, query.first, query.last)
    return None


async def agenda(connection: Connection, rota: Rota, query: AgendaQuery, in_the_ehr: Sequence[Entry] | None) -> Agenda:
    since, to = instant(query.first, time(0), rota.zone), instant(query.last, time.max, rota.zone)
    wanted = query.practitioner_id
    actors = [actor for actor, id in rota.known_as.items() if id == wanted] if wanted else None
    entries = [
        one
        for one in rota.absences
        if one.start < to and one.end > since and one.practitioner and wanted in (None, one.practitioner.id)
    ]
    for row in await connection.fetch(_ENTRIES, since, to, actors):
        timed = decode(row["body"], Timed)
        name = next((tidy(one.actor.display) for one in timed.participant if one.actor.type == "Patient"), "")
        phone = ""
        if row["patient"]:
            patient = decode(row["patient"], Patient)
            name = str(current_name(patient.name))
            phone = next((tidy(p.value) for p in patient.telecom if p.system == "phone" and p.use != "old"), "")
        who = rota.people.get(rota.known_as.get(row["actor"], ""))
        entries.append(
            Entry(
                row["ref"], who, row["starts"], row["ends"], row["status"], row["patient_id"], name, phone, timed.kind
            )
        )
    entries = await _merged(connection, entries, in_the_ehr or (), wanted)
    if query.situation.identity.role != "clinician":
        entries = [replace(one, kind=without_diagnoses(one.kind)) for one in entries]
    attended = {one.ref for one in entries if one.practitioner}
    once = sorted(
        dict.fromkeys(one for one in entries if one.practitioner or one.ref not in attended), key=lambda one: one.start
    )
    return Agenda(
        tuple(one for one in once if one.status != ABSENT),
        tuple(one for one in once if one.status == ABSENT and one.practitioner),
        in_the_ehr is not None,
    )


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
