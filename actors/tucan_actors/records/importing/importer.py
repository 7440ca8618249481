"""Runs an import as one transaction: a survey of who is in the files, then a streaming pass that stores them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from anyio import to_thread

from tucan_actors.records import orgs, store
from tucan_actors.records.database import Connection, Database
from tucan_actors.records.importing import legibility, renames
from tucan_actors.records.importing.entries import Entry, Key
from tucan_actors.records.importing.files import File, located
from tucan_actors.records.importing.folders import discover
from tucan_actors.records.importing.linking import Linker
from tucan_actors.records.importing.register import NeedsIdentifiers, Register
from tucan_actors.records.importing.survey import survey
from tucan_actors.records.store import SHARED, Record
from tucan_contracts.errors import BadRequest

Progress = Callable[[int, int], None]
"""Called with the bytes done and their total."""

MOST_CAUSES = 100

_BATCH_RECORDS = 1000
_BATCH_BYTES = 2**20
_WORTH_A_BATCH = 300
_MOST_WAITING = 4
"""Batches. Some resources are slower to read than to store, and others the reverse."""
_BETWEEN_LOOKS = 20
_CLINICAL = frozenset(
    (
        "AllergyIntolerance Condition DiagnosticReport Immunization MedicationRequest MedicationStatement "
        "Observation Procedure"
    ).split()
)
_STORED = """
    SELECT u.n, r.patient_id, r.digest, r.modified, r.stored = now()
    FROM unnest(string_to_array($1, ' '), string_to_array($2, ' ')) WITH ORDINALITY AS u (type, id, n),
    LATERAL (SELECT patient_id, digest, modified, stored FROM resource WHERE id = u.id AND type = u.type LIMIT 1) AS r
"""
_AS_BEFORE = """
    SELECT u.type, u.id FROM unnest($1::text[], $2::text[]) AS u (type, id)
    WHERE (SELECT digest FROM resource WHERE id = u.id AND type = u.type) = (
        SELECT digest FROM resource_history WHERE id = u.id AND type = u.type AND stored <> now()
        ORDER BY revision DESC LIMIT 1
    )
"""
_ANALYZE = """
    SET LOCAL default_statistics_target = 10;
    ANALYZE (SKIP_LOCKED) resource (org, type, id, patient_id, revision), revision, lookup
"""
_WAITING = """
    SELECT u.id FROM unnest($1::text[]) AS u (id)
    WHERE (SELECT true FROM resource WHERE id = u.id AND type = 'Patient') IS NULL ORDER BY 1
"""


@dataclass
class Summary:
    files: int = 0
    patients: int = 0
    new: int = 0
    updated: int = 0
    unchanged: int = 0
    outdated: int = 0
    """Resources whose `meta.lastUpdated` is before that of the stored version, which stays."""
    renamed: list[tuple[str, str, str]] = field(default_factory=list)
    """Type, id in the file and id in the store, of resources whose id belonged to another person or thing."""
    replaced: list[Key] = field(default_factory=list)
    """Shared resources that now name something else."""
    waiting: list[str] = field(default_factory=list)
    """Patients whose resources were stored, but who have not been imported themselves."""
    unowned: int = 0
    """Clinical resources that name no patient."""
    unreadable: int = 0
    """Resources that are stored as they came, but that answers cannot use."""
    unreadable_causes: list[str] = field(default_factory=list)
    """File, place and cause of the first of them."""
    deletions: int = 0
    paged: int = 0
    """Bundles that link to a next page."""
    skipped: list[Path] = field(default_factory=list)


async def import_files(
    database: Database, org: str, paths: Sequence[Path], progress: Progress = lambda done, total: None
) -> Summary:
    """Store everything under `paths`, or raise `BrokenFile` and store nothing."""
    await orgs.get(database, org)
    files, skipped = discover(paths)
    if not files:
        raise BadRequest("No FHIR files (.json, .ndjson, .jsonl, or these with .gz) were found.")
    found = await to_thread.run_sync(survey, files)
    plan = _Plan(Register())
    async with database.transaction(org) as connection:
        await store.lock_ids(connection)
        # The tables outgrow their statistics as this runs, and a plan made for small ones would scan them for each row.
        # A plan made for one batch would hold copies of it.
        await connection.execute("SET LOCAL enable_seqscan = off; SET LOCAL plan_cache_mode = force_generic_plan")
        await plan.register.settle(connection, found)
        while not (summary := await _try_pass(connection, files, plan, progress)):
            pass
        summary.updated += await renames.keep(connection, plan.renamed)
    if summary.new > 5000:  # Until the next autovacuum the planner would take the tables for small.
        async with database.transaction(org) as connection:
            await connection.execute(_ANALYZE)
    summary.files, summary.skipped, summary.replaced = len(files), skipped, plan.register.replaced
    summary.patients = len({arrival.id for arrival in found.arrivals if arrival.key[0] == "Patient"})
    return summary


@dataclass
class _Plan:
    """What earlier passes found out. It is rare for a pass to add anything, and if one does it is run again."""

    register: Register
    renamed: renames.Renamed = field(default_factory=set)
    settled: set[Key] = field(default_factory=set)
    """Resources that come in several versions, of which the last is the one stored already."""

    def size(self) -> int:
        return len(self.renamed) + len(self.settled)


async def _try_pass(
    connection: Connection, files: Mapping[Path, int], plan: _Plan, progress: Progress
) -> Summary | None:
    known = plan.size()
    await connection.execute("SAVEPOINT pass")
    try:
        summary = await _Pass(connection, plan).run(files, progress)
        if plan.size() == known:
            return summary
    except NeedsIdentifiers:
        await plan.register.learn_stored_identifiers(connection)
    await connection.execute("ROLLBACK TO pass")
    return None


class _Pass:
    def __init__(self, connection: Connection, plan: _Plan) -> None:
        self.connection, self.plan, self.summary = connection, plan, Summary()
        self.writer = store.Writer(connection)
        self.charts: set[str] = set()
        self.collisions: renames.Renamed = set()
        self.new_ids = dict(plan.register.renamed)
        self.written_twice: set[Key] = set()
        self.repeats = 0

    async def run(self, files: Mapping[Path, int], progress: Progress) -> Summary:
        await self._store_all(self._records(files, progress))
        await self.writer.finish()
        self.plan.renamed |= self.collisions | await renames.stored(self.connection, self.charts)
        if self.written_twice:
            as_before = await self.connection.fetch(_AS_BEFORE, *zip(*self.written_twice, strict=True))
            self.plan.settled |= {(kind, id) for kind, id in as_before}
        self.summary.waiting = [row[0] for row in await self.connection.fetch(_WAITING, self.charts - {SHARED})]
        self.summary.renamed = list(self.new_ids)
        self.summary.unchanged += self.repeats
        return self.summary

    async def _store_all(self, steps: Iterator[list[Record]]) -> None:
        """PostgreSQL stores the batches that wait while Python reads the next, and looks for its answers between steps.

        They take turns in one thread: beside a busy one, each round trip would wait 5 ms for the interpreter's lock.
        """
        batch: dict[Key, Record] = {}
        weight, storing = 0, deque([asyncio.create_task(self._store([]))])
        try:
            for records in steps:
                if not storing[-1].done():
                    await asyncio.sleep(0)
                for record in records:
                    twin = batch.get(key := (record.type, record.id))
                    if twin and twin.digest == record.digest and twin.patient_id == record.patient_id:
                        self.repeats += 1
                        continue
                    size = len(batch)
                    if (
                        twin
                        or size >= _BATCH_RECORDS
                        or weight >= _BATCH_BYTES
                        or (size >= _WORTH_A_BATCH and storing[-1].done())
                    ):
                        storing.append(asyncio.create_task(self._store(list(batch.values()), after=storing[-1])))
                        batch, weight = {}, 0
                        if len(storing) > _MOST_WAITING:
                            await storing.popleft()
                    batch[key] = record
                    weight += len(record.body)
        finally:  # An error in a file must not cut a statement short.
            await storing[-1]
        await self._store(list(batch.values()))

    def _records(self, files: Mapping[Path, int], progress: Progress) -> Iterator[list[Record]]:
        total, done = sum(files.values()), 0
        for path, size in files.items():
            linker = Linker(path, self.plan.register, self.plan.renamed)
            on_bytes = partial(lambda before, read: progress(before + read, total), done)
            for group in File(path, on_bytes=on_bytes).groups():
                self.summary.deletions += group.deletions
                self.summary.paged += group.has_next_page
                step: list[Record] = []
                for entry, record in linker.records(group):
                    self._note(path, entry, record)
                    step.append(record)
                    if len(step) == _BETWEEN_LOOKS:
                        yield step
                        step = []
                yield step
            done += size

    def _note(self, path: Path, entry: Entry, record: Record) -> None:
        summary = self.summary
        self.charts.add(record.patient_id)
        if record.id != entry.key[1]:
            self.new_ids[*entry.key, record.id] = None
        if not record.patient_id:
            summary.unowned += record.type in _CLINICAL
        elif cause := legibility.fault(record.type, record.body):
            summary.unreadable += 1
            if summary.unreadable <= MOST_CAUSES:
                summary.unreadable_causes.append(located(path, entry.place, f"{record.type}/{record.id}: {cause}"))

    async def _store(self, batch: list[Record], after: Awaitable[None] | None = None) -> None:
        if after:
            await after
        if not batch:
            return
        summary = self.summary
        rows = await self.connection.fetch(_STORED, " ".join([r.type for r in batch]), " ".join([r.id for r in batch]))
        stored = {row[0]: row for row in rows}
        new, changed = [], []
        for number, record in enumerate(batch, 1):
            if number not in stored:
                new.append(record)
                continue
            key = record.type, record.id
            _, chart, digest, modified, written_now = stored[number]
            # In an export, what only its bundle had put in a chart comes back with no patient.
            if chart != record.patient_id and (record.patient_id or digest != record.digest):
                self.collisions.add((*key, record.patient_id))
            elif digest == record.digest or key in self.plan.settled:
                summary.unchanged += 1
            elif modified and record.modified and record.modified < modified:
                summary.outdated += 1
            else:
                changed.append(record)
                if written_now:
                    self.written_twice.add(key)
                    self.writer.rewriting(record)
        await self.writer.write(new, changed)
        summary.new += len(new)
        summary.updated += len(changed)
