"""Stores what was read from the EHR. A change that the EHR has yet to accept is neither overwritten nor deleted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import compress

from xxhash import xxh3_128_digest

from tucan_actors.ehr import links, reading
from tucan_actors.ehr.links import Link
from tucan_actors.ehr.reading import Reading
from tucan_actors.ehr.server import Refused, Remote, Server
from tucan_actors.fhir import references, writing
from tucan_actors.fhir.writing import Json
from tucan_actors.records import marks, store
from tucan_actors.records.database import Connection, Database
from tucan_actors.records.importing.entries import Key, is_id
from tucan_actors.records.store import SHARED, Record

_COMPARED = """
    INSERT INTO ehr_mirror AS m (patient_id, as_of, local) VALUES ($1, $2, $3)
    ON CONFLICT (patient_id, org) DO UPDATE SET as_of = $2, local = $3, outdated = false WHERE m.as_of < $2
    RETURNING true
"""
_HELD = """
    SELECT type, id, patient_id FROM unnest($1::text[], $2::text[]) AS u (type, id) JOIN resource USING (type, id)
"""


async def refresh(database: Database, org: str, server: Server, patient_id: str) -> None:
    async with database.connection(org) as connection:
        began: datetime = await connection.fetchval("SELECT now()")
        known = await links.of_chart(connection, patient_id)
        query = "SELECT textsend(body) FROM resource WHERE type = 'Patient' AND id = $1"
        stored = await connection.fetchval(query, patient_id)
        taken = await links.of_remote(connection, [("Patient", patient_id)])
    own = next((link for link in known if link.type == "Patient"), None)
    if own:
        patient = await server.read("Patient", own.remote_id)
    else:
        patient = await _match(server, patient_id, stored, id_is_free=not taken)
    if not patient and not stored:
        return
    keys = {(link.type, link.remote_id) for link in known}
    found = await reading.chart(server, patient, keys) if patient else Reading(None, gone=list(keys))
    withdrawn = await _withdrawn(database, org, server, patient_id, found) if patient and stored and not own else []
    async with database.transaction(org) as connection:
        await store.lock_chart(connection, patient_id)
        if await connection.fetchval(_COMPARED, patient_id, began, not patient):  # Or a later reading is stored.
            await _Copy(connection, server, patient_id, began).make(found)
            await store.delete(connection, withdrawn)
            await marks.set_gaps(connection, patient_id, found.gaps)
            await store.raise_revision(connection, patient_id, marks.MIRRORED)


async def _match(server: Server, patient_id: str, stored: bytes | None, id_is_free: bool) -> Remote | None:
    """The EHR's patient for a chart that has no link: one with the same id, or one that was registered here."""
    same_id = await server.read("Patient", patient_id, guessed=True) if id_is_free else None
    if not stored or (same_id and links.is_same("Patient", stored, same_id.body)):
        return same_id
    with suppress(Refused):
        for one in (await server.search("Patient", [("identifier", f"{links.WRITTEN_HERE}|{patient_id}")], 2))[0]:
            if links.id_here(writing.parse(one.body)) == patient_id:
                return one
    return None


async def _withdrawn(database: Database, org: str, server: Server, patient_id: str, found: Reading) -> list[Key]:
    """What an import brought into the chart, and the EHR has deleted since."""
    query = "SELECT type, id FROM resource WHERE patient_id = $1 AND type = ANY($2)"
    stored = {(kind, id) for kind, id in await database.fetch(org, query, patient_id, reading.TYPES)}
    unlisted = [key for key in stored - {one.key for one in found.own} if key[0] not in server.settings.without]
    deleted = await reading.together(server.has_deleted(*key) for key in unlisted)
    return list(compress(unlisted, deleted))


async def admit(database: Database, org: str, server: Server, patients: Sequence[Remote], began: datetime) -> None:
    """Makes them findable. Until it is first opened, a new one's chart is unread, which is not the same as empty."""
    async with database.transaction(org) as connection:
        await store.lock_ids(connection)
        for record in await _Copy(connection, server, SHARED, began).keep(patients, ()):
            unread = dict.fromkeys(set(reading.TYPES) - set(server.settings.without), marks.UNREAD)
            await marks.set_gaps(connection, record.id, unread)


@dataclass
class _Copy:
    connection: Connection
    server: Server
    chart: str
    began: datetime

    async def make(self, found: Reading) -> None:
        await store.lock_ids(self.connection)
        await self.keep([*filter(None, [found.patient]), *found.own], found.shared)
        gone = await links.of_remote(self.connection, found.gone)
        pending = await self._pending()
        keys = [
            (one.type, one.id) for one in gone.values() if one.patient_id == self.chart and self._is_due(one, pending)
        ]
        await store.delete(self.connection, keys)
        await self.connection.executemany("DELETE FROM ehr_link WHERE type = $1 AND id = $2", keys)

    async def keep(self, own: Sequence[Remote], shared: Sequence[Remote]) -> list[Record]:
        """Gives what is new to the store."""
        connection, pending = self.connection, await self._pending()
        known = await links.of_remote(connection, [one.key for one in (*own, *shared)])
        changed = {
            one.key: one
            for one in (*own, *shared)
            if not (link := known.get(one.key))
            or (link.digest != xxh3_128_digest(one.body) and self._is_due(link, pending))
        }
        resources = {key: writing.parse(one.body) for key, one in changed.items()}
        ids = await self._ids(changed, resources, pending)
        owned = {one.key for one in own}

        def follow(element: Json, member: str) -> None:
            if key := reading.target(self.server, element[member]):
                element[member] = f"{key[0]}/{ids.get(key, key[1])}"
            elif references.literal(element[member]):  # Another server's, which here would read as one of ours.
                element[member] += links.ELSEWHERE

        records, linked = [], []
        for key, resource in resources.items():
            kind, id = key[0], ids[key]
            if f"{kind}/{id}" not in pending:
                links.each_reference(resource, follow)
                chart = id if kind == "Patient" else self.chart if key in owned else SHARED
                records.append(
                    Record.of(kind, id, chart, writing.encode(resource | {"id": id}), self.began.timestamp())
                )
                version = (resource.get("meta") or {}).get("versionId")
                linked.append(
                    Link(kind, id, key[1], chart, version and str(version), xxh3_128_digest(changed[key].body))
                )
        await links.save(connection, linked)
        return await self._write(records)

    async def _ids(self, changed: dict[Key, Remote], resources: dict[Key, Json], pending: set[str]) -> dict[Key, str]:
        pointed = (reading.target(self.server, r) for one in changed.values() for r in references.within(one.body))
        bodies = dict.fromkeys(filter(None, pointed)) | {key: one.body for key, one in changed.items()}
        ids = {key: link.id for key, link in (await links.of_remote(self.connection, bodies)).items()}
        # What was written here keeps its id, also where the EHR's answer has not come or the link has been dropped.
        ours = {key: id for key, one in resources.items() if key not in ids and is_id(id := links.id_here(one) or "")}
        free = await links.new_ids(self.connection, {(k[0], id): bodies[k] for k, id in ours.items()}, self.chart)
        ids |= {key: id for key, id in ours.items() if free[key[0], id] == id or f"{key[0]}/{id}" in pending}
        return ids | await links.new_ids(self.connection, {k: b for k, b in bodies.items() if k not in ids}, self.chart)

    async def _write(self, records: Sequence[Record]) -> list[Record]:
        if not records:
            return []
        rows = await self.connection.fetch(_HELD, [one.type for one in records], [one.id for one in records])
        held = {(kind, id): chart for kind, id, chart in rows}
        moved = [
            (one.type, one.id) for one in records if held.get((one.type, one.id), one.patient_id) != one.patient_id
        ]
        await store.delete(self.connection, moved)
        new = [one for one in records if held.get((one.type, one.id)) != one.patient_id]
        await store.write(
            self.connection, new, [one for one in records if held.get((one.type, one.id)) == one.patient_id]
        )
        return new

    def _is_due(self, link: Link, pending: set[str]) -> bool:
        return f"{link.type}/{link.id}" not in pending and not (link.written and link.written > self.began)

    async def _pending(self) -> set[str]:
        return {row[0] for row in await self.connection.fetch("SELECT unnest(refs) FROM ehr_write WHERE task IS NULL")}
