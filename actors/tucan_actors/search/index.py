"""The points in Qdrant. Every call blocks, and every read is confined to one chart."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from cachetools import LRUCache
from qdrant_client import QdrantClient, models
from xxhash import xxh3_64_intdigest, xxh3_128_digest

from tucan_actors.search.notes import LIST, MEANING, TERMS, Key, Mention
from tucan_actors.search.passages import terms_of

LOCAL_COLLECTIONS = 256
"""Local mode tests a filter on each point of a collection, so charts are spread over many."""
_PAGE = 5000
_MOST_NEAR = 100
_LISTED_CHARTS = 32

_decode = msgspec.json.Decoder(list[Mention]).decode


@dataclass(frozen=True)
class Chart:
    org: str
    patient_id: str


class _Point(NamedTuple):
    key: Key
    mentions: list[Mention]
    terms: tuple[str, ...]

    @classmethod
    def of(cls, key: Key, mentions: Sequence[Mention]) -> "_Point":
        return cls(key, list(mentions), tuple(sorted(terms_of(key[1]))) if key[0] == TERMS else ())


class _Listing(dict[str, _Point]):
    """A chart's points by id."""

    @cached_property
    def by_term(self) -> dict[str, list[_Point]]:
        """The lists of notes stand under the empty term."""
        found = defaultdict(list)
        for point in self.values():
            for term in ("",) if point.key[0] == LIST else point.terms:
                found[term].append(point)
        return found


class Index:
    def __init__(self, client: QdrantClient, name: str, dimensions: int, local: bool) -> None:
        self._client, self._name, self._dimensions, self._local = client, name, dimensions, local
        # Local mode would test each point anew for each filter. It has no other writer, so these are never stale.
        self._listed: LRUCache[Chart, _Listing] = LRUCache(_LISTED_CHARTS)

    @property
    def exists(self) -> bool:
        return self._client.collection_exists(self._name)

    def clear(self) -> None:
        self._listed.clear()
        for name in self._collections():
            self._client.delete_collection(name)

    def create(self) -> None:
        self._create(self._name)

    def drop(self, org: str) -> None:
        self._listed.clear()
        for name in self._collections():
            self._client.delete(name, models.Filter(must=[_equal("org", org)]))

    def held(self, chart: Chart) -> dict[Key, list[Mention]]:
        if self._local:
            return {point.key: point.mentions for point in self._points(chart).values()}
        return dict(self._scroll(chart))

    def put(self, chart: Chart, entries: Mapping[Key, Sequence[Mention]], vectors: Mapping[str, list[float]]) -> None:
        if not self._client.collection_exists(collection := self._collection(chart)):
            self._create(collection)
        added = {_id(chart, key): _Point.of(key, mentions) for key, mentions in entries.items()}
        points = [
            models.PointStruct(
                id=id,
                vector={MEANING: vectors[text]} if kind == MEANING and text in vectors else {},
                payload={
                    "org": chart.org,
                    "patient": chart.patient_id,
                    "kind": kind,
                    "text": text,
                    "terms": list(terms),
                    **_notes(mentions),
                },
            )
            for id, ((kind, text), mentions, terms) in added.items()
        ]
        with self._changing(chart) as listed:
            self._client.upsert(collection, points)
            listed |= added

    def move(self, chart: Chart, key: Key, mentions: Sequence[Mention]) -> None:
        """The same text now stands in other notes, and keeps its vector."""
        with self._changing(chart) as listed:
            self._client.set_payload(self._collection(chart), _notes(mentions), [id := _id(chart, key)])
            listed[id] = _Point.of(key, mentions)

    def remove(self, chart: Chart, keys: Collection[Key]) -> None:
        ids = [_id(chart, key) for key in keys]
        with self._changing(chart) as listed:
            self._client.delete(self._collection(chart), models.PointIdsList(points=[*ids]))
            for id in ids:
                listed.pop(id, None)

    def with_any(self, chart: Chart, terms: Collection[str]) -> dict[Key, list[Mention]]:
        """And the lists of the chart's notes."""
        if self._local:
            by_term = self._points(chart).by_term
            return {key: mentions for term in ("", *terms) for key, mentions, _ in by_term.get(term, ())}
        wanted: list[models.Condition] = [_equal("kind", LIST)]
        if terms:
            wanted.append(models.FieldCondition(key="terms", match=models.MatchAny(any=list(terms))))
        return dict(self._scroll(chart, models.Filter(should=wanted)))

    def near(
        self, chart: Chart, vector: list[float], least: float, with_withheld: bool
    ) -> list[tuple[float, Key, list[Mention]]]:
        if not self._client.collection_exists(collection := self._collection(chart)):
            return []
        query = partial(self._client.query_points, collection, vector, using=MEANING, score_threshold=least)
        if not self._local:
            within = _within(chart) if with_withheld else _within(chart, _equal("withheld", False))
            return [(one.score, *_entry(one.payload)) for one in query(query_filter=within, limit=_MOST_NEAR).points]
        # Without a filter it is one matrix product. Only ids come back, and those of other charts are passed over.
        own, limit = self._points(chart), _MOST_NEAR
        while True:
            nearest = query(limit=limit, with_payload=False).points
            found = [
                (one.score, point.key, point.mentions)
                for one in nearest
                if (point := own.get(str(one.id))) and (with_withheld or not _all_withheld(point.mentions))
            ]
            if len(found) >= _MOST_NEAR or len(nearest) < limit:
                return found[:_MOST_NEAR]
            limit *= 4

    def _points(self, chart: Chart) -> _Listing:
        if (points := self._listed.get(chart)) is None:
            found = {_id(chart, key): _Point.of(key, mentions) for key, mentions in self._scroll(chart)}
            points = self._listed[chart] = _Listing(found)
        return points

    @contextmanager
    def _changing(self, chart: Chart) -> Iterator[dict[str, _Point]]:
        """A write that fails may be half done, so the chart is then listed anew."""
        listed = self._listed.pop(chart, None)
        yield {} if listed is None else listed
        if listed is not None:
            self._listed[chart] = _Listing(listed)

    def _scroll(self, chart: Chart, *conditions: models.Condition) -> Iterator[tuple[Key, list[Mention]]]:
        # Local mode would test every point again for each page, and copies a whole payload faster than part of one.
        page, fields = (sys.maxsize, True) if self._local else (_PAGE, ["kind", "text", "notes"])
        within, offset = _within(chart, *conditions), None
        while self._client.collection_exists(collection := self._collection(chart)):
            points, offset = self._client.scroll(collection, within, page, offset=offset, with_payload=fields)
            yield from (_entry(point.payload) for point in points)
            if offset is None:
                return

    def _collection(self, chart: Chart) -> str:
        bucket = xxh3_64_intdigest(f"{chart.org}/{chart.patient_id}".encode()) % LOCAL_COLLECTIONS
        return f"{self._name}-{bucket}" if self._local else self._name

    def _collections(self) -> list[str]:
        return [one.name for one in self._client.get_collections().collections if one.name.startswith(self._name)]

    def _create(self, name: str) -> None:
        vectors = {MEANING: models.VectorParams(size=self._dimensions, distance=models.Distance.DOT)}
        self._client.create_collection(name, vectors)
        if not self._local:
            for field in ("org", "patient", "kind", "terms"):
                self._client.create_payload_index(name, field, models.PayloadSchemaType.KEYWORD)
            self._client.create_payload_index(name, "withheld", models.PayloadSchemaType.BOOL)


def _id(chart: Chart, key: Key) -> str:
    return str(UUID(bytes=xxh3_128_digest(msgspec.json.encode([chart.org, chart.patient_id, *key]))))


def _equal(field: str, value: str | bool) -> models.FieldCondition:
    return models.FieldCondition(key=field, match=models.MatchValue(value=value))


def _within(chart: Chart, *conditions: models.Condition) -> models.Filter:
    return models.Filter(must=[_equal("patient", chart.patient_id), _equal("org", chart.org), *conditions])


def _notes(mentions: Sequence[Mention]) -> dict[str, Any]:
    # One string, since local mode copies a payload item by item.
    return {"notes": msgspec.json.encode(mentions).decode(), "withheld": _all_withheld(mentions)}


def _all_withheld(mentions: Sequence[Mention]) -> bool:
    return all(one.withheld for one in mentions)


def _entry(payload: dict[str, Any] | None) -> tuple[Key, list[Mention]]:
    assert payload
    return (payload["kind"], payload["text"]), _decode(payload["notes"])
