"""The appointments and absences of some days."""

from datetime import time

from tucan_actors.fhir.datatypes import current_name, names_of, tidy
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.records.database import Connection
from tucan_actors.scheduling.index import ABSENT, Timed
from tucan_actors.scheduling.rota import Rota, instant
from tucan_contracts.scheduling import Agenda, AgendaQuery, Entry

_ENTRIES = """
    SELECT e.*,
        (SELECT body FROM resource WHERE type = split_part(e.ref, '/', 1) AND id = split_part(e.ref, '/', 2)),
        (SELECT body FROM resource WHERE type = 'Patient' AND id = e.patient_id) AS patient
    FROM calendar_entry e WHERE ends > $1 AND starts < $2 AND ($3::text[] IS NULL OR actor = ANY($3))
    ORDER BY starts, ref
"""


async def agenda(connection: Connection, rota: Rota, query: AgendaQuery) -> Agenda:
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
        kind = next(iter(names_of(timed.service_type)), timed.appointment_type.label)
        who = rota.people.get(rota.known_as.get(row["actor"], ""))
        entries.append(
            Entry(row["ref"], who, row["starts"], row["ends"], row["status"], row["patient_id"], name, phone, kind)
        )
    attended = {one.ref for one in entries if one.practitioner}
    once = sorted(
        dict.fromkeys(one for one in entries if one.practitioner or one.ref not in attended), key=lambda one: one.start
    )
    return Agenda(
        tuple(one for one in once if one.status != ABSENT),
        tuple(one for one in once if one.status == ABSENT and one.practitioner),
    )
