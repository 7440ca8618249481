"""What makes a projection an actor: transport, roles, bounds, caching and failure."""

import time
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Generic, Protocol
from zoneinfo import ZoneInfo

from cachetools import FIFOCache, LRUCache
from msgspec import json
from msgspec.structs import replace
from xxhash import xxh3_128_hexdigest

from tucan_actors.context.reader import Source
from tucan_actors.context.shelves import Shelf, Shelves, by_time, revision_key
from tucan_actors.fhir.dates import has_passed
from tucan_actors.language.diagnoses import without_diagnoses
from tucan_actors.records import marks, store
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import forgettable
from tucan_bus.actor import Actor, serve
from tucan_contracts.context import GATHER_SLICES, EncodedSlice, RowsQuery, Situation, SliceQuery, all_rows
from tucan_contracts.errors import Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.rows import Appointment, Reading, Task
from tucan_contracts.slices import Slice, SliceType, T

CACHE_BYTES = 4 * 2**20
"""For each adapter."""
PAGE_ROWS = 1000
"""In the answer to a request for all rows."""

_FORBIDDEN = EncodedSlice("forbidden")


def encoded(content: Slice[Any], started: float | None = None, used_once: bool = False) -> EncodedSlice:
    body = json.encode(content)
    ms = round((time.perf_counter() - started) * 1000, 2) if started else 0.0
    return replace(EncodedSlice.of(body, xxh3_128_hexdigest(body), used_once), ms=ms)


_EMPTY = encoded(Slice())


def _size(kept: EncodedSlice) -> int:
    return min(len(kept.body) + 2000, CACHE_BYTES)


class Chart:
    """What a projection sees: the rows of its sources that this role may see, newest first."""

    def __init__(self, shelves: Mapping[Source[Any], Shelf], query: SliceQuery) -> None:
        self._shelves, self._for_patient = shelves, query.identity.role == "patient"
        self.today = query.today

    def __getitem__(self, source: Source[T]) -> Sequence[T]:
        rows = self._shelves[source].rows
        return [row for row in rows if not row.withheld] if self._for_patient else rows

    def merged(self, *sources: Source[T]) -> Sequence[T]:
        parts = [rows for source in sources if (rows := self[source])]
        return parts[0] if len(parts) == 1 else sorted(chain.from_iterable(parts), key=by_time, reverse=True)

    def expiring(self, source: Source[T]) -> list[T]:
        """For what ends by the calendar alone, whatever its status says: a policy, a consent, a term of office."""
        return [
            replace(row, current=False, status="expired") if row.current and has_passed(row.until, self.today) else row
            for row in self[source]
        ]


Stamp = Mapping[str, int]
"""The revisions that a slice was read at."""


class Adapter(Protocol[T]):
    @property
    def slice(self) -> SliceType[T]: ...

    @property
    def by_user(self) -> bool:
        """Whether two users in one role may get different slices of one chart."""

    def key(self, query: SliceQuery) -> Hashable | None:
        """All that the slice depends on, other than its stamp, the org and the role; None if it is surely empty."""

    async def load(self, query: SliceQuery, shelves: Shelves, database: Database) -> tuple[Slice[T], Stamp]: ...

    def shorten(self, rows: Sequence[T]) -> Sequence[T]:
        """The rows that are worth a place in a turn's context."""


@dataclass(frozen=True)
class ChartAdapter(Generic[T]):
    slice: SliceType[T]
    sources: Sequence[Source[Any]]
    project: Callable[[Chart], Iterable[T]]
    shorten: Callable[[Sequence[T]], Sequence[T]]
    revision_keys: frozenset[str]
    by_user: bool

    def key(self, query: SliceQuery) -> Hashable | None:
        if self.revision_keys.isdisjoint(query.revisions):
            return None
        return query.patient_id, query.timezone, query.today, self.by_user and query.identity.user

    async def load(self, query: SliceQuery, shelves: Shelves, database: Database) -> tuple[Slice[T], Stamp]:
        gaps = {source.kind: query.revisions.get(marks.gap(source.kind)) for source in self.sources}
        if marks.UNREAD in gaps.values():
            raise Unavailable(f"The EHR has not given the {self.slice.name}.")
        read = {source: await shelves.get(source, query) for source in self.sources}
        none_known = (
            row
            for shelf in read.values()
            for row in shelf.none_known
            if row.of == self.slice.name and not (row.withheld and query.identity.role == "patient")
        )
        unreadable = sorted({ref for shelf in read.values() for ref in shelf.unreadable})
        unreadable[:0] = [f"{kind} (part of the EHR's list)" for kind, gap in gaps.items() if gap]
        content = Slice(tuple(self.project(Chart(read, query))), tuple(none_known)[:20], 0, tuple(unreadable[:50]))
        depends_on = chain(self.revision_keys, *(shelf.links for shelf in read.values()))
        return content, {name: query.revisions.get(name, 0) for name in depends_on}


def adapter(
    kind: SliceType[T], *reads: Source[Any], shorten: Callable[[Sequence[T]], Sequence[T]] = lambda rows: rows
) -> Callable[[Callable[[Chart], Iterable[T]]], Adapter[T]]:
    """An adapter over the chart. The projection returns every row, in order; the runtime applies the limit."""
    keys = frozenset(key for source in reads for key in (revision_key(source), marks.gap(source.kind)))
    by_user = any(source.assigned for source in reads)
    return lambda project: ChartAdapter(kind, reads, project, shorten, keys, by_user)


@dataclass(frozen=True)
class QueryAdapter(Generic[T]):
    slice: SliceType[T]
    key: Callable[[SliceQuery], Hashable | None]
    fetch: Callable[[SliceQuery, Database], Awaitable[Iterable[T]]]
    by_user: bool = True

    async def load(self, query: SliceQuery, shelves: Shelves, database: Database) -> tuple[Slice[T], Stamp]:
        return Slice(tuple(await self.fetch(query, database))), {}

    def shorten(self, rows: Sequence[T]) -> Sequence[T]:
        return rows


def query_adapter(
    kind: SliceType[T], key: Callable[[SliceQuery], Hashable | None]
) -> Callable[[Callable[[SliceQuery, Database], Awaitable[Iterable[T]]]], Adapter[T]]:
    """An adapter over TUCAN's own tables. Its slice is kept for as long as `key` gives the same value."""
    return lambda fetch: QueryAdapter(kind, key, fetch)


async def slice_query(database: Database, situation: Situation) -> SliceQuery:
    patient_id = situation.patient.id if situation.patient else None
    today = situation.now.astimezone(ZoneInfo(situation.org.timezone)).date().isoformat()
    revisions = await store.revisions(database, situation.org.slug, patient_id)
    return SliceQuery(
        situation.identity, situation.org.timezone, today, patient_id, revisions, situation.session, situation.now
    )


def adapter_actor(adapter: Adapter[T], shelves: Shelves, database: Database) -> Actor:
    kind = adapter.slice
    cache: FIFOCache[Hashable, tuple[Stamp, EncodedSlice]] = forgettable(
        FIFOCache(CACHE_BYTES, lambda entry: _size(entry[1]))
    )
    # What has pages left to be fetched, or each page would go through the whole history again.
    paged: LRUCache[Hashable, Slice[T]] = forgettable(LRUCache(4))

    def from_memory(query: SliceQuery) -> EncodedSlice | None:
        who = query.identity
        if not may_read(kind, who, query.patient_id):
            return _FORBIDDEN
        if (key := adapter.key(query)) is None:
            return _EMPTY
        try:
            stamp, kept = cache[who.org, marks.erasures(query.revisions), who.role, key]
        except KeyError:
            return None
        for name, revision in stamp.items():
            if query.revisions.get(name, 0) != revision:
                return None
        return EncodedSlice("held", kept.digest) if query.held and not adapter.by_user else kept

    async def build(query: SliceQuery) -> EncodedSlice:
        started = time.perf_counter()
        content, stamp = await adapter.load(query, shelves, database)
        rows = bounded(adapter.shorten(content.rows), kind.limit, kind.essential)
        result = encoded(shown(query.identity, content, rows, len(content.rows)), started, used_once=not stamp)
        who = query.identity
        key = who.org, marks.erasures(query.revisions), who.role, adapter.key(query)
        cache[key] = stamp, replace(result, ms=0.0, cached=True)
        return result

    async def every_row(request: RowsQuery) -> EncodedSlice:
        query = await slice_query(database, request.situation)
        known = from_memory(query)
        if known is _FORBIDDEN or known is _EMPTY:
            return known
        asked = query.identity, adapter.key(query), request.series, request.refs, *query.revisions.items()
        if (content := paged.pop(asked, None)) is None:
            content, _ = await adapter.load(query, shelves, database)
            content = replace(content, rows=tuple(narrowed(content.rows, request)))
        if len(rest := content.rows[request.skip :]) > PAGE_ROWS:
            paged[asked] = content
        return encoded(shown(query.identity, content, rest[:PAGE_ROWS], len(rest)))

    return Actor(kind.actor, [serve(GATHER_SLICES, build, at_once=from_memory), serve(all_rows(kind), every_row)])


def may_read(kind: SliceType[T], who: Identity, patient_id: str | None) -> bool:
    one_chart = who.role == "patient" or who.patient_id is not None
    return who.role in kind.roles and not (one_chart and who.patient_id != patient_id)


def shown(who: Identity, content: Slice[T], rows: Sequence[T], total: int) -> Slice[T]:
    rows = [for_staff(row) for row in rows] if who.role == "staff" else rows
    kept = [replace(row, encounter="") if row.encounter else row for row in rows]
    return replace(content, rows=tuple(kept), omitted=total - len(rows))


def for_staff(row: T) -> T:
    """People write diagnoses into a task's text and an appointment's type too."""
    if not isinstance(row, Task | Appointment):
        return replace(row, reason="")
    return replace(row, name=without_diagnoses(row.name), reason="", aliases=(), codes=())


def narrowed(rows: Sequence[T], request: RowsQuery) -> Sequence[T]:
    if not (request.series or request.refs):
        return rows
    series, refs = set(request.series), set(request.refs)
    return [
        row
        for row in rows
        if row.ref in refs or row.encounter in refs or (isinstance(row, Reading) and row.series in series)
    ]


def latest_of_each(rows: Sequence[T]) -> list[T]:
    """One row for each name, of rows that come newest first, so that a yearly screening leaves room for the rest."""
    first = {row.name: row for row in reversed(rows)}
    return [row for row in rows if first[row.name] is row]


def bounded(rows: Sequence[T], limit: int, essential: bool) -> Sequence[T]:
    """Current rows first, then the others from the top, each kept in its place."""
    if len(rows) <= limit:
        return rows
    current = [index for index, row in enumerate(rows) if row.current]
    kept = current if essential else current[:limit]
    others = [index for index, row in enumerate(rows) if not row.current][: max(0, limit - len(kept))]
    return [rows[index] for index in sorted(kept + others)]
