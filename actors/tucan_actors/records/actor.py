"""The records actor, which answers searches of the store for other actors, and erases patients."""

from functools import partial

from anyio import to_thread

from tucan_actors.fhir.datatypes import current_name
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.records import erasure, lookups, orgs, sounds
from tucan_actors.records.database import Database
from tucan_actors.records.long_reads import LongReads
from tucan_actors.records.mentions import find_mentions
from tucan_actors.records.practitioners import list_practitioners
from tucan_actors.records.search import find_resources
from tucan_actors.records.tasks import find_tasks
from tucan_bus.actor import Actor, serve, serve_api
from tucan_bus.bus import Bus
from tucan_contracts.api import PatientSummary
from tucan_contracts.erasure import ERASE
from tucan_contracts.errors import Forbidden
from tucan_contracts.records import (
    FIND_MENTIONS,
    FIND_PATIENTS,
    FIND_RESOURCES,
    LIST_PRACTITIONERS,
    Candidate,
    PatientQuery,
)
from tucan_contracts.slices import PATIENT
from tucan_contracts.speech import ORG_VOICE
from tucan_contracts.tasks import FIND_TASKS

_CANDIDATES = """
    WITH held AS (SELECT id, key FROM lookup WHERE type = 'Patient' AND key = ANY($1) AND id = coalesce($2, id)),
    best AS (SELECT id FROM held WHERE $4 GROUP BY id HAVING count(*) = (SELECT count(DISTINCT key) FROM held))
    SELECT r.body, found.keys FROM (
        SELECT id, array_agg(key) AS keys FROM held WHERE NOT EXISTS (SELECT FROM best) OR id IN (SELECT id FROM best)
        GROUP BY id ORDER BY id IS NOT DISTINCT FROM $3 DESC, count(*) DESC, id LIMIT 200
    ) AS found, LATERAL (SELECT body FROM resource WHERE type = 'Patient' AND id = found.id LIMIT 1) AS r
"""
_NAMES = """
    SELECT coalesce(array_agg(DISTINCT substr(key, 6)), '{}') FROM lookup
    WHERE type = 'Patient' AND key > 'name:' AND key < 'name;' AND key !~ '[0-9]'
"""


def records_actor(bus: Bus, database: Database) -> Actor:
    return Actor(
        "records",
        [
            serve(FIND_PATIENTS, partial(find_patients, database)),
            serve(FIND_RESOURCES, partial(find_resources, database)),
            serve(FIND_MENTIONS, partial(find_mentions, database, LongReads())),
            serve(LIST_PRACTITIONERS, partial(list_practitioners, database)),
            serve(ORG_VOICE, lambda query: orgs.voice_of(database, query.org)),
            serve(FIND_TASKS, partial(find_tasks, database)),
            serve_api(ERASE, partial(erasure.erase, database, bus)),
        ],
    )


async def find_patients(database: Database, query: PatientQuery) -> tuple[Candidate, ...]:
    """A patient finds no one but themselves."""
    who = query.identity
    if who.role not in PATIENT.roles or (who.role == "patient" and not who.patient_id):
        raise Forbidden(f"The {who.role} role may not look for patients.")
    asked = [key for key in query.keys if "\0" not in key]
    if query.sounds_like:
        names = await database.value(who.org, _NAMES)
        for heard in query.sounds_like:
            asked += map(lookups.name_key, await to_thread.run_sync(sounds.alike, heard, names))
    found = await database.fetch(who.org, _CANDIDATES, asked, who.patient_id, query.prefer, query.best_only)
    return tuple(Candidate(summary(body), frozenset(keys)) for body, keys in found)


def summary(body: str) -> PatientSummary:
    patient = decode(body, Patient)
    return PatientSummary(patient.id, str(current_name(patient.name)), patient.birth_date[:10], patient.gender)
