"""Approved writes on their way to the EHR: queued with their commit, then accepted, or rejected and undone."""

from collections.abc import Sequence
from datetime import datetime
from uuid import NAMESPACE_URL, uuid5

from msgspec import Raw, Struct, json

from tucan_actors.ehr import links, settings
from tucan_actors.ehr.links import Link
from tucan_actors.fhir import writing
from tucan_actors.language.messages import catalogue
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.records.store import SHARED, Record
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Unavailable

_KEPT_HERE = frozenset({"Provenance"})
_CLAIM = """
    UPDATE ehr_write w SET claimed = now() + $2 * interval '1 second', tries = tries + 1
    WHERE number = (SELECT min(number) FROM ehr_write WHERE patient_id = $1 AND task IS NULL)
        AND patient_id = $1 AND coalesce(claimed < now(), true) RETURNING content
"""
_LATER = """
    UPDATE ehr_write SET claimed = NULL, due = now() + least(2 ^ least(tries, 9), 300) * interval '1 second'
    WHERE proposal = $1
"""
_DUE = """
    SELECT patient_id FROM (
        SELECT DISTINCT ON (patient_id) * FROM ehr_write WHERE task IS NULL ORDER BY patient_id, number
    ) AS first WHERE due <= now() AND coalesce(claimed < now(), true) ORDER BY due LIMIT 50
"""
_STANDING = """
    SELECT EXISTS (SELECT FROM ehr_link WHERE type = 'Patient' AND id = $1),
        EXISTS (SELECT FROM ehr_write WHERE patient_id = $1 AND task IS NULL AND 'Patient/' || $1 = ANY(refs)),
        EXISTS (SELECT FROM ehr_mirror WHERE patient_id = $1 AND local)
            AND NOT EXISTS (SELECT FROM ehr_write WHERE patient_id = $1 AND task IS NULL)
"""
_GUESTS_WAIT = "SELECT true FROM ehr_write WHERE patient_id = '' AND task IS NULL AND refs && $1"
_OF_APPOINTMENTS = "SELECT content FROM ehr_write WHERE task IS NULL AND array_to_string(refs, ' ') ~ 'Appointment/'"


class Standing(Struct, frozen=True):
    """How a chart's patient stands to the EHR."""

    linked: bool
    on_its_way: bool
    only_here: bool


class Part(Struct, frozen=True):
    type: str
    id: str
    chart: str
    body: Raw
    before: str | None
    """What it replaces."""


class Write(Struct, frozen=True):
    proposal: str
    chart: str
    user: str
    locale: str
    summary: str
    done: Finding
    parts: tuple[Part, ...]


async def standing(connection: Connection, chart: str) -> Standing:
    ((linked, on_its_way, local),) = await connection.fetch(_STANDING, chart)
    return Standing(linked, on_its_way, local and not linked)


async def queue(connection: Connection, write: Write) -> bool:
    """False if nothing in it is for the EHR: it is the clinic's set-up, or in a chart that only TUCAN has."""
    ehr = await settings.of(connection)
    if not ehr or not (sent := outgoing(write, ehr.without)):
        return False
    refs = [f"{one.type}/{one.id}" for one in sent]
    if write.chart != SHARED and await connection.fetchval(_GUESTS_WAIT, refs):  # Only one chart's writes go in order.
        raise Unavailable(catalogue(write.locale)("ehr-guest-waits"))
    if (patient := await standing(connection, write.chart)).only_here:
        return False
    # Until a chart has been compared with the EHR's, nobody knows which entry there an edit belongs to.
    if any(one.before and one.chart != SHARED for one in sent) and not (patient.linked or patient.on_its_way):
        raise Unavailable(catalogue(write.locale)("ehr-unmatched"))
    await connection.execute(
        "INSERT INTO ehr_write (proposal, patient_id, user_id, refs, content) VALUES ($1, $2, $3, $4, $5)",
        *(write.proposal, write.chart, write.user, refs, json.encode(write).decode()),
    )
    return True


def outgoing(write: Write, without: Sequence[str]) -> list[Part]:
    """Of what is in no chart, only a guest's booking."""
    parts = (one for one in write.parts if one.type not in (*_KEPT_HERE, *without))
    return [one for one in parts if (one.type == "Appointment" if one.chart == SHARED else one.chart == write.chart)]


async def appointments_before(connection: Connection) -> list[Record]:
    """As they were before a change that waits, and will be again if the EHR rejects it."""
    parts = (
        part
        for (content,) in await connection.fetch(_OF_APPOINTMENTS)
        for part in json.decode(content, type=Write).parts
    )
    return [Record.of(p.type, p.id, p.chart, p.before.encode()) for p in parts if p.before and p.type == "Appointment"]


async def charts_due(connection: Connection) -> list[str]:
    return [row[0] for row in await connection.fetch(_DUE)]


async def claim(connection: Connection, chart: str, seconds: float) -> Write | None:
    """The chart's oldest write, unless another replica is sending it."""
    content = await connection.fetchval(_CLAIM, chart, seconds)
    return json.decode(content, type=Write) if content else None


async def try_later(connection: Connection, write: Write) -> None:
    await connection.execute(_LATER, write.proposal)


async def accept(connection: Connection, write: Write, linked: Sequence[Link]) -> None:
    await store.lock_chart(connection, write.chart)
    if await connection.fetchval("DELETE FROM ehr_write WHERE proposal = $1 RETURNING true", write.proposal):
        await links.save(connection, linked)
        await connection.execute("UPDATE ehr_mirror SET outdated = true WHERE patient_id = $1 AND local", write.chart)
        await _conclude(connection, write, write.done)


async def reject(connection: Connection, write: Write, why: str) -> None:
    """Later writes that build on it go with it, and are undone first."""
    await store.lock_chart(connection, write.chart)
    query = "SELECT content FROM ehr_write WHERE patient_id = $1 AND task IS NULL ORDER BY number"
    waiting = [json.decode(row[0], type=Write) for row in await connection.fetch(query, write.chart)]
    fallen = [one for one in waiting[:1] if one.proposal == write.proposal]
    for later in waiting[1:]:
        ids = [part.id.encode() for one in fallen for part in _own(one) if part.type != "Patient" or not part.before]
        changed = {(part.type, part.id) for one in fallen for part in _own(one)}
        if any((part.type, part.id) in changed or any(id in bytes(part.body) for id in ids) for part in later.parts):
            fallen.append(later)
    now = await connection.fetchval("SELECT now()")
    for one in reversed(fallen):
        await store.delete(connection, [(part.type, part.id) for part in _own(one) if not part.before])
        restored = [Record.of(p.type, p.id, p.chart, p.before.encode()) for p in one.parts if p.before]
        await store.write(connection, [], restored)
    for one in fallen:
        await _report(connection, one, why if one is fallen[0] else catalogue(one.locale)("ehr-built-on"), now)
    await connection.execute("UPDATE ehr_link SET digest = NULL WHERE patient_id = nullif($1, '')", write.chart)
    # The cause may be a newer version there, so the next turn reads the chart again.
    await connection.execute("UPDATE ehr_mirror SET outdated = true WHERE patient_id = $1", write.chart)


def _own(write: Write) -> list[Part]:
    """A practitioner's first booking makes their Schedule, which all later ones share."""
    return [one for one in write.parts if one.type != "Schedule"]


async def _report(connection: Connection, write: Write, why: str, now: datetime) -> None:
    say, id = catalogue(write.locale), str(uuid5(NAMESPACE_URL, f"rejected {write.proposal}"))
    text = say("ehr-rejected", what=write.summary, why=why)
    exists = await connection.fetchval("SELECT true FROM resource WHERE type = 'Patient' AND id = $1", write.chart)
    task = {
        "resourceType": "Task",
        "id": id,
        "status": "requested",
        "intent": "order",
        "priority": "urgent",
        "description": say("ehr-task"),
        "for": exists and {"reference": f"Patient/{write.chart}"},
        "authoredOn": now,
        "owner": {"identifier": {"system": writing.USERS, "value": write.user}, "display": write.user},
        "reasonCode": {"text": text},  # Staff are not shown a task's reason.
    }
    if write.chart == SHARED:  # Staff must tell the guest, and the EHR's reason might name a patient.
        task |= {"description": say("ehr-guest-task", what=write.done.text), "owner": None}
        text = say("ehr-guest-rejected")
    await store.write(connection, [Record.of("Task", id, write.chart if exists else SHARED, writing.encode(task))])
    query = "UPDATE ehr_write SET task = $2, rejection = $3, content = '' WHERE proposal = $1"
    await connection.execute(query, write.proposal, id, text)
    await _conclude(connection, write, Finding(text, status="refused"))


async def _conclude(connection: Connection, write: Write, outcome: Finding) -> None:
    query = "UPDATE proposal SET outcome = $2 WHERE id = $1"
    await connection.execute(query, write.proposal, json.encode(outcome).decode())
