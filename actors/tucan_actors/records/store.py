"""Reading and writing stored FHIR resources."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from sys import intern
from urllib.parse import unquote

from msgspec import Struct, json
from xxhash import xxh3_128_digest

from tucan_actors.fhir import references
from tucan_actors.records import lookups, marks
from tucan_actors.records.database import Connection, Database
from tucan_actors.scheduling import index as calendar
from tucan_contracts.errors import NotFound

SHARED = ""
"""In place of a patient's id, for what belongs to the whole org."""


class Record(Struct, gc=False):
    type: str
    id: str
    patient_id: str
    body: bytes
    digest: bytes
    modified: float | None = None
    """The source's `meta.lastUpdated`."""

    @classmethod
    def of(cls, kind: str, id: str, patient_id: str, body: bytes, modified: float | None = None) -> "Record":
        return cls(kind, id, patient_id, body, xxh3_128_digest(body), modified)


_RAISE = """
    INSERT INTO revision AS r (patient_id, type, value, resources)
    SELECT p, t, 1, 0 FROM unnest($1::text[], $2::text[]) AS u (p, t)
    ON CONFLICT (org, patient_id, type) DO UPDATE SET value = r.value + 1, changed = now()
    RETURNING patient_id, type, value
"""
# For any other array than of text, asyncpg first asks the catalogue, which costs a connection 10 ms.
_COUNT = """
    INSERT INTO revision AS r (patient_id, type, value, resources)
    SELECT p, t, 1, n FROM unnest($1::text[], $2::text[], $3::text[]::int[]) AS u (p, t, n)
    ON CONFLICT (org, patient_id, type) DO UPDATE SET resources = r.resources + excluded.resources
"""
# asyncpg encodes one joined text much faster than an array. No valid id or JSON holds this character.
_SEPARATOR = "\x1e"
# In a select list the arrays are read side by side; after FROM, each would first be copied.
_ROWS = r"""
    (SELECT
        unnest(string_to_array($1, E'\x1e')) AS type,
        unnest(string_to_array($2, E'\x1e')) AS id,
        unnest(string_to_array($3, E'\x1e')) AS patient_id,
        unnest(string_to_array($4, E'\x1e')::bigint[]) AS revision,
        decode(unnest(string_to_array($5, E'\x1e')), 'hex') AS digest,
        unnest(string_to_array($6, E'\x1e', '')::float8[]) AS modified,
        unnest(string_to_array(convert_from($7, 'UTF8'), E'\x1e')) AS body
    ) AS u
"""
# One empty text splits into no items, hence the coalesce.
_INSERT = f"""
    INSERT INTO resource (org, type, id, patient_id, revision, digest, modified, body)
    SELECT (SELECT current_org()), type, id, coalesce(patient_id, ''), revision, digest, modified, body
    FROM {_ROWS}
"""
_UPDATE = f"""
    UPDATE resource r SET revision = u.revision, digest = u.digest, modified = u.modified, stored = now(),
        body = u.body
    FROM {_ROWS} WHERE r.id = u.id AND r.type = u.type
"""
_DELETE = """
    WITH gone AS (
        DELETE FROM resource r USING unnest($1::text[], $2::text[]) AS u (type, id)
        WHERE r.id = u.id AND r.type = u.type RETURNING r.*
    ), kept AS (INSERT INTO resource_history SELECT * FROM gone ON CONFLICT DO NOTHING)
    SELECT type, id, patient_id FROM gone
"""


class Writer:
    """Stores many batches inside the caller's transaction, which must end with `finish`.

    It raises a revision once and not for each batch: PostgreSQL cannot prune a row's versions before the commit.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._revisions: dict[tuple[str, str], int] = {}
        self._added: Counter[tuple[str, str]] = Counter()

    def rewriting(self, record: Record) -> None:
        """Must come before a second version of one resource, which history keeps under a revision of its own."""
        self._revisions.pop((record.patient_id, record.type), None)

    async def write(self, new: Sequence[Record], changed: Sequence[Record] = ()) -> None:
        connection, revisions = self._connection, self._revisions
        added = Counter([(record.patient_id, record.type) for record in new])
        # These keys stay until the end, a dozen for each patient, so they share their texts.
        added = Counter({(intern(chart), intern(kind)): count for (chart, kind), count in added.items()})
        self._added.update(added)
        touched = {*added, *((record.patient_id, record.type) for record in changed)}
        # A user's tasks span charts, so any task also raises the org's revision.
        touched |= {(SHARED, kind) for _, kind in touched if kind == "Task"}
        if order := sorted(key for key in touched if key not in revisions):
            rows = await connection.fetch(_RAISE, *zip(*order, strict=True))
            raised = {(patient_id, kind): value for patient_id, kind, value in rows}
            revisions |= {key: raised[key] for key in order}
        for statement, records in ((_INSERT, new), (_UPDATE, changed)):
            if records:
                await connection.execute(
                    statement,
                    _joined([r.type for r in records]),
                    _joined([r.id for r in records]),
                    _joined([r.patient_id for r in records]),
                    _joined([str(revisions[r.patient_id, r.type]) for r in records]),
                    _joined([r.digest.hex() for r in records]),
                    _joined(["" if r.modified is None else str(r.modified) for r in records]),
                    _SEPARATOR.encode().join([r.body for r in records]),
                )
        await _index(connection, new, changed)
        await calendar.update(connection, new, changed)

    async def finish(self) -> None:
        if added := self._added:
            await self._connection.execute(_COUNT, *zip(*added, strict=True), list(map(str, added.values())))


async def write(connection: Connection, new: Sequence[Record], changed: Sequence[Record] = ()) -> None:
    """Store resources and raise their revisions. Runs inside the caller's transaction."""
    writer = Writer(connection)
    await writer.write(new, changed)
    await writer.finish()


async def delete(connection: Connection, keys: Sequence[tuple[str, str]]) -> None:
    """By type and id, inside the caller's transaction. History keeps their last versions."""
    if not keys or not (rows := await connection.fetch(_DELETE, *zip(*keys, strict=True))):
        return
    records = [Record.of(kind, id, chart, b"{}") for kind, id, chart in rows]
    counts = Counter((record.patient_id, record.type) for record in records)
    touched = {*counts, *((SHARED, kind) for _, kind in counts if kind == "Task")}
    await connection.execute(_RAISE, *zip(*sorted(touched | {(c, marks.DELETED) for c, _ in counts}), strict=True))
    await connection.execute(_COUNT, *zip(*counts, strict=True), [str(-count) for count in counts.values()])
    await connection.executemany("DELETE FROM lookup WHERE type = $1 AND id = $2", keys)
    await calendar.update(connection, [], records)


async def raise_revision(connection: Connection, patient_id: str, name: str) -> None:
    await connection.execute(_RAISE, [patient_id], [name])


async def lock(connection: Connection, name: str) -> None:
    """Until the transaction ends, others who ask for the same name wait."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", name)


async def lock_chart(connection: Connection, patient_id: str) -> None:
    """Until the transaction ends, no approval and no mirror changes this chart."""
    query = "SELECT pg_advisory_xact_lock(hashtextextended('chart ' || current_org() || ' ' || $1, 0))"
    await connection.execute(query, patient_id)


async def lock_ids(connection: Connection) -> None:
    """Charts share practitioners and drugs, and an import settles ids too."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('import ' || current_org(), 0))")


def _joined(values: Sequence[str]) -> str:
    text = _SEPARATOR.join(values)
    if text.count(_SEPARATOR) >= len(values):  # It would shift the following resources into other charts.
        raise ValueError("an id holds a control character")
    return text


async def _index(connection: Connection, new: Sequence[Record], changed: Sequence[Record]) -> None:
    indexed = [record for record in (*new, *changed) if record.type in lookups.INDEXED_TYPES]
    if stale := [(record.type, record.id) for record in changed if record.type in lookups.INDEXED_TYPES]:
        await connection.executemany("DELETE FROM lookup WHERE type = $1 AND id = $2", stale)
    if keys := [(r.type, key, r.id) for r in indexed for key in lookups.keys_of(r.type, r.body)]:
        await connection.execute(
            "INSERT INTO lookup (type, key, id) SELECT * FROM unnest($1::text[], $2::text[], $3::text[])",
            *zip(*keys, strict=True),
        )


async def revisions(database: Database, org: str, patient_id: str | None) -> dict[str, int]:
    """The revisions of one chart by type, and of the org's shared resources by `/` and type."""
    query = """
        SELECT coalesce(json_object_agg(CASE patient_id WHEN '' THEN '/' || type ELSE type END, value), '{}'),
            coalesce(sum(resources) FILTER (WHERE patient_id <> ''), 0)
        FROM revision WHERE patient_id IN ('', $1) AND (type, resources) <> ('Patient', 0)
    """
    by_type, resources = await database.row(org, query, patient_id)
    found = json.decode(by_type, type=dict[str, int])
    if bulk := resources // marks.BULK_RESOURCES:
        found[marks.BULK] = bulk
    return found


_ALL = "SELECT textsend(body) FROM resource ORDER BY type <> 'Patient', type, id"
_OF_CHART = "SELECT type || '/' || id, textsend(body) FROM resource WHERE patient_id = $1"


async def export(database: Database, org: str, patient_id: str | None = None) -> AsyncIterator[bytes]:
    """Every resource of the org, or one chart with the shared resources that it points at, from one snapshot."""
    async with database.connection(org) as connection, connection.transaction(isolation="repeatable_read"):
        if patient_id is None:
            async for row in connection.cursor(_ALL, prefetch=100):
                yield row[0]
            return
        rows = await connection.fetch(_OF_CHART, patient_id) if patient_id else []
        if not (own := {row[0]: row[1] for row in rows}):
            raise NotFound("No patient of this org has that id.")
        followed, pointed = set(own), references.among(own.values())
        if person := own.pop(f"Patient/{patient_id}", None):
            yield person
        for name in sorted(own):  # PostgreSQL would sort a large chart on disk.
            yield own[name]
        exported: set[bytes] = set()
        while pointed := pointed - followed:
            followed |= pointed
            bodies = sorted(set((await resolve(connection, SHARED, pointed)).values()) - exported)
            exported.update(bodies)
            for body in bodies:
                yield body
            pointed = references.among(bodies)


_RESOLVE = """
    SELECT u.reference, textsend(r.body)
    FROM unnest($2::text[], $3::text[], $4::text[], $5::text[]) AS u (reference, type, id, key)
    JOIN resource r ON r.type = u.type AND r.patient_id IN ('', $1) AND r.id = coalesce(
        u.id, (SELECT min(l.id) FROM lookup l WHERE l.type = u.type AND l.key = u.key HAVING count(*) = 1)
    )
"""


async def resolve(connection: Connection, patient_id: str, pointed: Iterable[str]) -> dict[str, bytes]:
    """The targets of literal and conditional references, within one chart and what the org shares."""
    wanted: list[tuple[str, str, str | None, str | None]] = []
    for reference in pointed:
        if "\0" in unquote(reference):
            continue
        if target := references.literal(reference):
            wanted.append((reference, target[0], target[1], None))
        elif target := references.conditional(reference):
            wanted.append((reference, target[0], None, target[1]))
    rows = await connection.fetch(_RESOLVE, patient_id, *zip(*wanted, strict=True)) if wanted else []
    return {row[0]: row[1] for row in rows}
