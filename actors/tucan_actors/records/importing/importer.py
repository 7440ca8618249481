"""Runs an import as one transaction: a survey of who is in the files, then a streaming pass that stores them."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from anyio import to_thread

from tucan_actors.fhir.dates import first_day
from tucan_actors.fhir.parties import Named, Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.records import orgs, store
from tucan_actors.records.database import Connection, Database
from tucan_actors.records.importing.files import BrokenFile, Entry, File, broken
from tucan_actors.records.importing.folders import discover
from tucan_actors.records.importing.linking import Linker, NeedsIdentifiers, Renames, source_id
from tucan_actors.records.importing.register import Arrival, Key, Register, Traits, derived_id
from tucan_actors.records.lookups import NAMED_TYPES
from tucan_actors.records.store import SHARED, Record
from tucan_contracts.errors import BadRequest

Progress = Callable[[int, int], None]
"""Called with the bytes done and their total."""

_BATCH_RECORDS = 1000
_BATCH_BYTES = 4 * 2**20
_MOST_ERRORS = 10
_MAY_BE_NAMED = re.compile(rb'"resourceType"\s*:\s*"(?:%s)"' % "|".join(NAMED_TYPES).encode())
_CLINICAL = frozenset(
    (
        "AllergyIntolerance Condition DiagnosticReport Immunization MedicationRequest MedicationStatement "
        "Observation Procedure"
    ).split()
)
_STORED = """
    SELECT u.n, r.patient_id, r.digest, r.modified
    FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS u (type, id, n),
    LATERAL (SELECT patient_id, digest, modified FROM resource WHERE id = u.id AND type = u.type LIMIT 1) AS r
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
    arrivals, with_charts = await to_thread.run_sync(_survey, files)
    async with database.transaction(org) as connection:
        await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('import ' || $1, 0))", org)
        register = Register()
        await register.settle(connection, arrivals, with_charts)
        plan = _Plan(register)
        while not (summary := await _try_pass(connection, files, plan, progress)):
            pass
    if summary.new > 5000:  # Until the next autovacuum the planner would take the tables for small.
        await database.value(org, "ANALYZE resource (org, type, id, patient_id, revision), revision, lookup")
    summary.files, summary.skipped, summary.replaced = len(files), skipped, register.replaced
    summary.patients = len({arrival.id for arrival in arrivals if arrival.key[0] == "Patient"})
    summary.renamed = [*register.renamed, *((kind, old, new) for (kind, old, _), new in plan.renames.items())]
    return summary


def _survey(files: Sequence[Path]) -> tuple[list[Arrival], bool]:
    """The patients and named shared resources in the files, and whether anything else comes with them."""
    arrivals, errors = [], []
    others = False

    def wanted(body: bytes) -> bool:
        nonlocal others
        found = bool(_MAY_BE_NAMED.search(body))
        others |= not found
        return found

    for path in files:
        twins: Counter[str] = Counter()
        try:
            for entry in (entry for group in File(path).groups(wanted) for entry in group.entries):
                kind = entry.head.resource_type
                others |= kind == "Patient" or kind not in NAMED_TYPES
                if kind in NAMED_TYPES:
                    arrivals.append(Arrival(path, entry.place, (kind, source_id(entry, twins)), _traits(path, entry)))
        except BrokenFile as error:
            errors.append(str(error))
            if len(errors) == _MOST_ERRORS:
                break
    if errors:
        raise BrokenFile("\n".join(errors))
    return arrivals, others


def _traits(path: Path, entry: Entry) -> Traits:
    try:
        if entry.head.resource_type == "Patient" and (born := decode(entry.body, Patient).birth_date):
            first_day(born)
        return Traits.of(decode(entry.body, Named))
    except msgspec.ValidationError as error:
        raise broken(path, entry.place, f"the {entry.head.resource_type} is malformed: {error}") from None
    except ValueError:
        raise broken(path, entry.place, "birthDate must be written YYYY-MM-DD, YYYY-MM or YYYY") from None


@dataclass
class _Plan:
    """What earlier passes found out. It is rare for a pass to add anything, and if one does it is run again."""

    register: Register
    renames: Renames = field(default_factory=dict)
    settled: set[Key] = field(default_factory=set)
    """Resources that come in several versions, of which the last is the one stored already."""

    def size(self) -> int:
        return len(self.renames) + len(self.settled)


async def _try_pass(connection: Connection, files: Sequence[Path], plan: _Plan, progress: Progress) -> Summary | None:
    known = plan.size()
    attempt = _Pass(connection, plan)
    await connection.execute("SAVEPOINT pass")
    try:
        await attempt.run(files, progress)
        if plan.size() == known:
            return attempt.summary
    except NeedsIdentifiers:
        await plan.register.learn_stored_identifiers(connection)
    await connection.execute("ROLLBACK TO pass")
    return None


class _Pass:
    def __init__(self, connection: Connection, plan: _Plan) -> None:
        self.connection, self.plan, self.summary = connection, plan, Summary()
        self.charts: set[str] = set()
        self.before: dict[Key, bytes] = {}
        self.returned: set[Key] = set()
        self.collisions: Renames = {}

    async def run(self, files: Sequence[Path], progress: Progress) -> None:
        batches = self._batches(files, progress)
        batch: list[Record] | None = []
        while batch is not None:
            # PostgreSQL stores one batch while Python parses the next. Neither is cut short by the other's error.
            parsed, stored = await asyncio.gather(
                to_thread.run_sync(next, batches, None), self._store(batch), return_exceptions=True
            )
            if isinstance(stored, BaseException):
                raise stored
            if isinstance(parsed, BaseException):
                raise parsed
            batch = parsed
        self.plan.renames |= self.collisions
        self.plan.settled |= self.returned
        query = """
            SELECT u.id FROM unnest($1::text[]) AS u (id)
            WHERE NOT EXISTS (SELECT FROM revision WHERE patient_id = u.id AND type = 'Patient') ORDER BY 1
        """
        self.summary.waiting = [row[0] for row in await self.connection.fetch(query, self.charts - {SHARED})]

    def _batches(self, files: Sequence[Path], progress: Progress) -> Iterator[list[Record]]:
        sizes = [path.stat().st_size for path in files]
        total, done = sum(sizes), 0
        batch: dict[Key, Record] = {}
        weight = 0
        for path, size in zip(files, sizes, strict=True):
            linker = Linker(path, self.plan.register, self.plan.renames)
            for group in File(path, lambda read, done=done: progress(done + read, total)).groups():  # type: ignore[misc]
                self.summary.deletions += group.deletions
                self.summary.paged += group.has_next_page
                for record in linker.records(group):
                    key = record.type, record.id
                    if (twin := batch.get(key)) and (twin.digest, twin.patient_id) == (
                        record.digest,
                        record.patient_id,
                    ):
                        continue
                    if twin or len(batch) >= _BATCH_RECORDS or weight >= _BATCH_BYTES:
                        yield list(batch.values())
                        batch, weight = {}, 0
                    batch[key] = record
                    weight += len(record.body)
            done += size
        yield list(batch.values())

    async def _store(self, batch: list[Record]) -> None:
        if not batch:
            return
        summary = self.summary
        rows = await self.connection.fetch(_STORED, [r.type for r in batch], [r.id for r in batch])
        stored = {row[0]: row for row in rows}
        new, changed = [], []
        for number, record in enumerate(batch, 1):
            self.charts.add(record.patient_id)
            summary.unowned += not record.patient_id and record.type in _CLINICAL
            if number not in stored:
                new.append(record)
                continue
            key = record.type, record.id
            _, owner, digest, modified = stored[number]
            if owner != record.patient_id and record.type not in NAMED_TYPES:
                self.collisions[*key, record.patient_id] = derived_id(*key, record.patient_id)
            elif digest == record.digest or key in self.plan.settled:
                summary.unchanged += 1
            elif modified and record.modified and record.modified < modified:
                summary.outdated += 1
            else:
                changed.append(record)
                if self.before.setdefault(key, digest) == record.digest:
                    self.returned.add(key)
                else:
                    self.returned.discard(key)
        await store.write(self.connection, new, changed)
        summary.new += len(new)
        summary.updated += len(changed)
