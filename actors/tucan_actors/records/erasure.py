"""Erases a patient: the chart, what was kept about it, and the mentions of them that can be known."""

import re
from collections.abc import Sequence
from contextlib import suppress
from uuid import uuid4

import anyio
import asyncpg
from msgspec import ValidationError
from msgspec.structs import replace

from tucan_actors.fhir import writing
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.language.spelling import dictionary
from tucan_actors.records import marks, orgs, store
from tucan_actors.records.database import Connection, Database
from tucan_actors.records.scrubbing import delete_by, scrub
from tucan_actors.records.store import SHARED, Record
from tucan_actors.records.traces import Traces, traces_of, without_those_of
from tucan_actors.router import audit
from tucan_bus.bus import Bus
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.erasure import ERASED, Erased, Erasure
from tucan_contracts.errors import NotFound, TucanError
from tucan_contracts.identity import Identity
from tucan_contracts.search import CATCH_UP, Backlog

MOST_LISTED = 100
PATIENCE = 60.0
"""Seconds for the turns that were under way to end, and for the search index."""

_DIRECTORY = ["Location", "Medication", "Organization", "Practitioner", "PractitionerRole", "Substance"]
_POINTER = re.compile(r"\b[A-Z][A-Za-z]{3,40}/[\w.-]{0,254}\w")
_VERSIONS = "(SELECT * FROM resource UNION ALL SELECT * FROM resource_history) AS versions"
# By these, a list that spans charts is known to hold the patient even if they have a namesake.
_CITED = """
    SELECT type || '/' || id FROM resource WHERE patient_id = $1 AND type IN ('Appointment', 'Task')
    ORDER BY stored DESC LIMIT 100
"""
_PEOPLE = """
    SELECT body FROM resource WHERE type IN ('Patient', 'Practitioner') AND patient_id <> $1 AND body ~ $2
"""
_OF_NO_CHART = "SELECT type || '/' || id, body FROM resource WHERE patient_id = '' AND type <> ALL($1)"
_LEFT_BEHIND = """
    SELECT type || '/' || id FROM resource r
    WHERE patient_id = '' AND (type = 'Binary' OR (type = 'Slot' AND body ~ '"status": ?"busy"')) AND id = ANY($1)
        AND type || '/' || id = ANY($2) AND NOT EXISTS (
            SELECT FROM resource other
            WHERE other.type = CASE r.type WHEN 'Slot' THEN 'Appointment' ELSE 'DocumentReference' END
                AND other.patient_id <> $3 AND other.type || '/' || other.id <> ALL($4)
                AND strpos(other.body, r.type || '/' || r.id || '"') > 0
        )
"""
# Whoever has the id that the patient came with stays in doubt, or the patient's files would go to that chart.
_ALIASES = """
    WITH gone AS (DELETE FROM alias WHERE type = 'Patient' AND id = $1 RETURNING source_id)
    INSERT INTO alias (type, source_id, id)
    SELECT type, id, id FROM resource WHERE type = 'Patient' AND id IN (SELECT source_id FROM gone) AND id <> $1
    ON CONFLICT DO NOTHING
"""
_RUNNING = "leased_until > now() AND (key, fence) IN (SELECT * FROM unnest($1::bigint[], $2::bigint[]))"


async def erase(database: Database, bus: Bus | None, who: Identity, request: Erasure) -> Erased:
    """Needs only the database: without the bus, caches lose the patient as they fill, and the index when it runs."""
    who.require(["admin"], "erase a patient")
    org, patient_id = (await orgs.get(database, who.org)).slug, request.patient_id
    await anyio.to_thread.run_sync(dictionary)
    async with database.transaction(org) as connection:
        await store.lock_chart(connection, patient_id)
        await store.lock_ids(connection)
        traces = await _traces(connection, patient_id)
        erased = await _sweep(connection, patient_id, traces)
        done = TurnReply(turn_id=uuid4().hex, status="answered", agent="records", text="")
        await audit.note(connection, who, TurnRequest("(erase a patient)"), done)
    # A turn that read the chart before that commit stores what it read as it ends.
    with anyio.CancelScope(shield=True):
        await _outwait_turns(database, org)
        async with database.transaction(org) as connection:
            await store.lock_chart(connection, patient_id)
            await scrub(connection, patient_id, traces)
            await _outdate_caches(connection)
    if bus:
        with suppress(TucanError), anyio.move_on_after(PATIENCE):
            await bus.publish(ERASED, org)
            while await _is_indexed(database, org, patient_id):
                await bus.request(CATCH_UP, Backlog(org, only=patient_id))
    return replace(erased, index_pending=await _is_indexed(database, org, patient_id))


async def described(database: Database, org: str, patient_id: str) -> str:
    """For the one who confirms."""
    async with database.connection(org) as connection:
        await _must_exist(connection, patient_id)
        body = await connection.fetchval("SELECT body FROM resource WHERE type = 'Patient' AND id = $1", patient_id)
    with suppress(ValidationError):
        if body and str(patient := decode(body, Named)):
            return f"{patient} ({patient.birth_date or 'no birth date'})"
    return "a chart without a name"


async def _must_exist(connection: Connection, patient_id: str) -> None:
    known = "SELECT EXISTS (SELECT FROM revision WHERE patient_id = $1)"
    if patient_id == SHARED or not await connection.fetchval(known, patient_id):
        raise NotFound("No patient of this org has that id.")


async def _is_indexed(database: Database, org: str, patient_id: str) -> bool:
    return bool(await database.value(org, "SELECT EXISTS (SELECT FROM outbox WHERE patient_id = $1)", patient_id))


async def _traces(connection: Connection, patient_id: str) -> Traces:
    await _must_exist(connection, patient_id)
    versions = await connection.fetch(f"SELECT body FROM {_VERSIONS} WHERE type = 'Patient' AND id = $1", patient_id)
    traces = traces_of(patient_id, _column(versions), _column(await connection.fetch(_CITED, patient_id)))
    return without_those_of(traces, _column(await connection.fetch(_PEOPLE, patient_id, traces.rough)))


async def _sweep(connection: Connection, patient_id: str, traces: Traces) -> Erased:
    query = f"SELECT body FROM {_VERSIONS} WHERE patient_id = $1 AND type IN ('Appointment', 'DocumentReference')"
    pointing = _column(await connection.fetch(query, patient_id))
    own = _column(await connection.fetch("SELECT type || '/' || id FROM resource WHERE patient_id = $1", patient_id))
    elsewhere = await _filed_elsewhere(connection, patient_id, own, pointing, traces)
    await store.delete(connection, [_key(one) for one in elsewhere])
    await _delete_versions(connection, [*own, *elsewhere], "lookup")
    named = await _others_that_name(connection, patient_id, traces)
    unsent = "SELECT count(*) FROM ehr_write WHERE patient_id = $1 AND task IS NULL"
    unsent_writes = await connection.fetchval(unsent, patient_id)
    had_notes = "SELECT queue_chart($1, type) FROM revision WHERE patient_id = $1 AND type = 'DocumentReference'"
    await connection.execute(had_notes, patient_id)
    await connection.execute(_ALIASES, patient_id)
    turns = await scrub(connection, patient_id, traces)
    await delete_by(connection, "patient_id", [patient_id], but=("outbox",))
    await _outdate_caches(connection)
    return Erased(len(own) + len(elsewhere), turns, unsent_writes, tuple(named[:MOST_LISTED]))


async def _filed_elsewhere(
    connection: Connection, patient_id: str, own: Sequence[str], bodies: Sequence[str], traces: Traces
) -> list[str]:
    """What is about the patient and in no chart: a booking made as a guest, a note's file, a Provenance."""
    rows = await connection.fetch(_OF_NO_CHART, [*_DIRECTORY, "Binary", "Slot"])
    candidates = {reference: (body, set(_POINTER.findall(body))) for reference, body in rows}
    gone, pointed = {*own, f"Patient/{patient_id}"}, {one for body in bodies for one in _POINTER.findall(body)}
    found: list[str] = []
    while more := [
        reference
        for reference, (body, pointers) in candidates.items()
        if not any(one.startswith("Patient/") for one in pointers - gone)
        and (pointers & gone or traces.identify(body) or (reference in pointed and traces.name(body)))
    ]:
        found += more
        gone.update(more)
        pointed.update(*(candidates.pop(reference)[1] for reference in more))
    ids = [_key(one)[1] for one in pointed]
    return found + _column(await connection.fetch(_LEFT_BEHIND, ids, list(pointed), patient_id, found))


async def _others_that_name(connection: Connection, patient_id: str, traces: Traces) -> list[str]:
    """Another patient's chart is that patient's record, so it stays. The clinic's own tasks lose the name."""
    query = "SELECT type, id, patient_id, body FROM resource WHERE patient_id <> $1 AND body ~ $2 ORDER BY type, id"
    named, tasks = [], []
    for kind, id, chart, body in await connection.fetch(query, patient_id, traces.rough):
        if not (terms := traces.found(body)):
            continue
        if (kind, chart) == ("Task", SHARED):
            tasks.append(Record.of(kind, id, chart, writing.encode(traces.blanked(writing.parse(body)) | {"id": id})))
        else:
            named.append(f"{kind}/{id}")
            if chart:
                traces.in_charts[chart] |= terms
    await store.write(connection, [], tasks)
    await _delete_versions(connection, [f"Task/{one.id}" for one in tasks])
    return named


async def _delete_versions(connection: Connection, gone: Sequence[str], *also: str) -> None:
    for table in ("resource_history", *also) if gone else ():
        query = f"DELETE FROM {table} WHERE (type, id) IN (SELECT * FROM unnest($1::text[], $2::text[]))"
        await connection.execute(query, *zip(*map(_key, gone), strict=True))


async def _outdate_caches(connection: Connection) -> None:
    """The chart's revisions are gone, and would start again under the same id."""
    await store.raise_revision(connection, SHARED, marks.ERASED)
    await connection.execute("UPDATE org SET erasures = erasures + 1 WHERE slug = current_org()")


async def _outwait_turns(database: Database, org: str) -> None:
    """One that takes too long loses its lease, and so is not stored."""
    rows = await database.fetch(org, "SELECT key, fence FROM session WHERE leased_until > now()")
    leases = [key for key, _ in rows], [fence for _, fence in rows]
    with anyio.move_on_after(PATIENCE):
        while await database.fetch(org, f"SELECT FROM session WHERE {_RUNNING}", *leases):  # noqa: ASYNC110
            await anyio.sleep(0.1)
    await database.value(org, f"UPDATE session SET fence = fence + 1, leased_until = NULL WHERE {_RUNNING}", *leases)


def _key(reference: str) -> tuple[str, str]:
    kind, _, id = reference.partition("/")
    return kind, id


def _column(rows: Sequence[asyncpg.Record]) -> list[str]:
    return [row[0] for row in rows]
