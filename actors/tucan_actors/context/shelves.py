"""The rows of each source and chart, kept under the revisions that they were read at.

After a change only the changed resources are fetched and read, so its cost does not grow with the chart.
"""

import time
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from cachetools import LRUCache

from tucan_actors.context.reader import Reader, Source
from tucan_actors.fhir import references
from tucan_actors.fhir.resource import understood
from tucan_actors.records import lookups, marks, store
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import forgettable
from tucan_actors.records.long_reads import LongReads
from tucan_contracts.context import SliceQuery
from tucan_contracts.rows import NoneKnown, Row

MOST_ROWS = 200_000
_LINK_DEPTH = 3

_CHANGED = """
    SELECT id, textsend(body) FROM resource WHERE patient_id = $1 AND type = $2 AND revision > $3 ORDER BY revision, id
"""
_ASSIGNED = """
    SELECT r.id, textsend(r.body) FROM lookup l JOIN resource r USING (type, id) WHERE l.key = $1 AND l.type = $2
"""

by_time = attrgetter("at")


@dataclass(frozen=True)
class Shelf:
    revision: int = 0
    links: Mapping[str, int] = field(default_factory=dict)
    """The revisions of the types that references were followed into, and of deletions."""
    by_id: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    rows: Sequence[Any] = ()
    """Newest first."""
    none_known: Sequence[NoneKnown] = ()
    unreadable: frozenset[str] = frozenset()


_EMPTY = Shelf()


def revision_key(source: Source[Any]) -> str:
    return f"/{source.kind}" if source.assigned else source.kind


class Shelves:
    """Shared by the adapters of one process, which so share each fetch."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._shelves: LRUCache[Hashable, Shelf] = forgettable(
            LRUCache(MOST_ROWS, lambda shelf: min(len(shelf.rows) + 5, MOST_ROWS))
        )
        self._reads = LongReads()

    async def get(self, source: Source[Any], query: SliceQuery) -> Shelf:
        who = query.identity
        revision = query.revisions.get(revision_key(source), 0)
        if not revision or (source.assigned and who.role == "patient"):
            return _EMPTY
        owner = who.user if source.assigned else query.patient_id
        key = who.org, marks.erasures(query.revisions), owner, query.timezone, source
        shelf = self._shelves.get(key, _EMPTY)
        if any(query.revisions.get(name, 0) > read for name, read in shelf.links.items()):
            shelf = _EMPTY
        elif shelf.revision >= revision:
            return shelf
        since = _EMPTY if source.assigned else shelf
        return await self._reads.once((key, *query.revisions.items()), lambda: self._update(key, since, source, query))

    async def _update(self, key: Hashable, old: Shelf, source: Source[Any], query: SliceQuery) -> Shelf:
        who, revision = query.identity, query.revisions[revision_key(source)]
        arguments: tuple[Any, ...] = (
            (_ASSIGNED, lookups.assignee_key(who.user), source.kind)
            if source.assigned
            else (_CHANGED, query.patient_id, source.kind, old.revision)
        )
        fetch = who.org, marks.erasures(query.revisions), revision, arguments
        found = await self._reads.once(fetch, lambda: self._database.fetch(who.org, *arguments))
        bodies: dict[str, bytes] = {row[0]: row[1] for row in found}
        read, unreadable, followed = await self._read(bodies, source, query)
        kinds = {target[0] for r in followed if (target := references.literal(r) or references.conditional(r))}
        links = {name: query.revisions.get(name, 0) for kind in kinds for name in (kind, f"/{kind}")}
        links[marks.DELETED] = query.revisions.get(marks.DELETED, 0)
        replaced = {id(row) for resource_id in bodies for row in old.by_id.get(resource_id, ())}
        added = list(chain.from_iterable(reversed(read.values())))
        shelf = self._shelves[key] = Shelf(
            revision,
            links | dict(old.links),
            {**old.by_id, **read},
            _merged([row for row in added if not isinstance(row, NoneKnown)], old.rows, replaced),
            _merged([row for row in added if isinstance(row, NoneKnown)], old.none_known, replaced),
            old.unreadable - {f"{source.kind}/{resource_id}" for resource_id in bodies} | unreadable,
        )
        return shelf

    async def _read(
        self, bodies: Mapping[str, bytes], source: Source[Any], query: SliceQuery
    ) -> tuple[dict[str, Sequence[Row]], set[str], Mapping[str, object]]:
        fetched: dict[str, bytes | None] = {}
        reader = Reader(ZoneInfo(query.timezone), fetched)
        rows: dict[str, Sequence[Row]] = {}
        unreadable = set()
        pending = list(bodies)
        for _ in range(_LINK_DEPTH):
            waiting, wanted, until = [], set(), self._reads.first_stretch()
            for resource_id in pending:
                try:
                    rows[resource_id] = ()
                    if record := understood(bodies[resource_id], source.resource):
                        reader.record = record
                        rows[resource_id] = tuple(source.read(record, reader))
                except (msgspec.DecodeError, ValueError, ArithmeticError):
                    unreadable.add(f"{source.kind}/{resource_id}")
                if reader.wanted:
                    waiting.append(resource_id)
                    wanted |= reader.wanted
                    reader.wanted = set()
                if time.perf_counter() > until:
                    until = await self._reads.pause()
            if not waiting:
                break
            async with self._database.connection(query.identity.org) as connection:
                chart = store.SHARED if source.assigned else query.patient_id or store.SHARED
                fetched |= dict.fromkeys(wanted) | await store.resolve(connection, chart, wanted)
            pending = waiting
        return rows, unreadable, fetched


def _merged(added: list[Any], old: Sequence[Any], replaced: set[int]) -> Sequence[Any]:
    added += [row for row in old if id(row) not in replaced] if replaced else old
    added.sort(key=by_time, reverse=True)
    return added
