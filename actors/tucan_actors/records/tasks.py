"""Finds a clinic's open tasks."""

from collections.abc import Hashable
from zoneinfo import ZoneInfo

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace
from xxhash import xxh3_128_digest

from tucan_actors.context.adapter import for_staff
from tucan_actors.context.adapters.tasks import Task, tasks
from tucan_actors.context.reader import Reader
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode, understood
from tucan_actors.records import lookups, store
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import forgettable
from tucan_contracts import rows
from tucan_contracts.errors import Forbidden
from tucan_contracts.tasks import OpenTask, OpenTasks, TaskQuery

MOST_TASKS = 1000

_EMERGENCY = """r.body LIKE '%"urn:tucan:task","code":"emergency"%'"""
_OPEN = f"""
    SELECT r.patient_id, textsend(r.body), textsend(p.body) FROM lookup l JOIN resource r USING (type, id)
    LEFT JOIN resource p ON p.type = 'Patient' AND p.id = r.patient_id
    WHERE l.type = 'Task' AND l.key = $1 AND ($2::text IS NULL OR r.patient_id IN ('', $2))
        AND ($4::text[] IS NULL OR r.id IN (SELECT id FROM lookup WHERE type = 'Task' AND key = ANY($4))
            OR {_EMERGENCY})
    ORDER BY {_EMERGENCY} DESC,
        r.body ~ '"priority"\\s*:\\s*"(stat|asap|urgent)"' DESC, r.stored DESC, r.id LIMIT $3
"""
_RANKS = {"stat": 0, "asap": 1, "urgent": 2}

# By the digests of all that a task is read from. Every open console asks for the same tasks once a minute.
_known: LRUCache[Hashable, OpenTask] = forgettable(LRUCache(4 * MOST_TASKS))


async def find_tasks(database: Database, query: TaskQuery) -> OpenTasks:
    who = query.identity
    if who.role not in ("clinician", "staff") or who.patient_id:
        raise Forbidden(f"The {who.role} role may not read the clinic's tasks.")
    async with database.connection(who.org) as connection:
        whose = [lookups.assignee_key(one) for one in query.assignees] or None
        stored = await connection.fetch(_OPEN, lookups.OPEN_KEY, query.patient_id, MOST_TASKS + 1, whose)
        owners = {reference for _, body, _ in stored if (reference := lookups.owner_of(body).reference)}
        resolved = await store.resolve(connection, store.SHARED, owners)
    reader = Reader(ZoneInfo(query.timezone), resolved)
    common = who.org, who.role, query.timezone, xxh3_128_digest(msgspec.msgpack.encode(sorted(resolved.items())))
    found, complete = [], len(stored) <= MOST_TASKS
    for patient_id, body, patient in stored[:MOST_TASKS]:
        key = common, patient_id, xxh3_128_digest(body + (patient or b""))
        try:
            if task := _known.get(key) or _read(body, patient_id, patient, reader, who.role):
                _known[key] = task
                found.append(task)
        except (msgspec.DecodeError, ValueError):
            complete = False
    found.sort(
        key=lambda one: (_RANKS.get(one.row.priority, 3), not one.row.due, one.row.due, one.row.at, one.row.name)
    )
    found.sort(key=lambda one: not one.row.unacknowledged)
    return OpenTasks(tuple(found), complete)


def _read(body: bytes, patient_id: str, patient: bytes | None, reader: Reader, role: str) -> OpenTask | None:
    if not (record := understood(body, Task)):
        return None
    reader.record = record
    (row,) = tasks.read(record, reader)
    assert isinstance(row, rows.Task)
    row = replace(row if role == "clinician" else for_staff(row), about=str(decode(patient, Named)) if patient else "")
    return OpenTask(row, patient_id or None, frozenset(lookups.assignees(record.owner)))
