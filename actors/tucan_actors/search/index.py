"""The points in Qdrant. Every call blocks, and every read is filtered by org and patient."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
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
_SEARCHED_CHARTS = 32

_decode = msgspec.json.Decoder(list[Mention]).decode


@dataclass(frozen=True)
class Chart:
    org: str
    patient_id: str


class Index:
    def __init__(self, client: QdrantClient, name: str, dimensions: int, local: bool) -> None:
        self._client, self._name, self._dimensions, self._local = client, name, dimensions, local
        # Local mode would test each point anew for each search. It has no other writer, so these are never stale.
        self._searched: LRUCache[Chart, list[tuple[frozenset[str], Key, list[Mention]]]] = LRUCache(_SEARCHED_CHARTS)

    @property
    def exists(self) -> bool:
        return self._client.collection_exists(self._name)

    def clear(self) -> None:
        self._searched.clear()
        for name in self._collections():
            self._client.delete_collection(name)

    def create(self) -> None:
        self._create(self._name)

    def drop(self, org: str) -> None:
        self._searched.clear()
        for name in self._collections():
            self._client.delete(name, models.Filter(must=[_equal("org", org)]))

    def held(self, chart: Chart) -> dict[Key, list[Mention]]:
        return dict(self._scroll(chart))

    def put(self, chart: Chart, entries: Mapping[Key, Sequence[Mention]], vectors: Mapping[str, list[float]]) -> None:
        self._searched.pop(chart, None)
        if not self._client.collection_exists(collection := self._collection(chart)):
            self._create(collection)
        points = [
            models.PointStruct(
                id=_id(chart, (kind, text)),
                vector={MEANING: vectors[text]} if kind == MEANING and text in vectors else {},
                payload={
                    "org": chart.org,
                    "patient": chart.patient_id,
                    "kind": kind,
                    "text": text,
                    "terms": sorted(terms_of(text)) if kind == TERMS else [],
                    **_notes(mentions),
                },
            )
            for (kind, text), mentions in entries.items()
        ]
        self._client.upsert(collection, points)

    def move(self, chart: Chart, key: Key, mentions: Sequence[Mention]) -> None:
        """The same text now stands in other notes, and keeps its vector."""
        self._searched.pop(chart, None)
        self._client.set_payload(self._collection(chart), _notes(mentions), [_id(chart, key)])

    def remove(self, chart: Chart, keys: Collection[Key]) -> None:
        self._searched.pop(chart, None)
        self._client.delete(self._collection(chart), models.PointIdsList(points=[_id(chart, key) for key in keys]))

    def with_any(self, chart: Chart, terms: Collection[str]) -> dict[Key, list[Mention]]:
        """And the lists of the chart's notes."""
        if self._local:
            if (held := self._searched.get(chart)) is None:
                found = self._scroll(chart, models.FieldCondition(key="kind", match=models.MatchAny(any=[TERMS, LIST])))
                held = self._searched[chart] = [(terms_of(key[1]), key, mentions) for key, mentions in found]
            return {key: mentions for own, key, mentions in held if key[0] == LIST or not own.isdisjoint(terms)}
        wanted: list[models.Condition] = [_equal("kind", LIST)]
        if terms:
            wanted.append(models.FieldCondition(key="terms", match=models.MatchAny(any=list(terms))))
        return dict(self._scroll(chart, models.Filter(should=wanted)))

    def near(
        self, chart: Chart, vector: list[float], least: float, with_withheld: bool
    ) -> list[tuple[float, Key, list[Mention]]]:
        if not self._client.collection_exists(collection := self._collection(chart)):
            return []
        within = _within(chart) if with_withheld else _within(chart, _equal("withheld", False))
        found = self._client.query_points(
            collection, vector, using=MEANING, query_filter=within, limit=_MOST_NEAR, score_threshold=least
        )
        return [(point.score, *_entry(point.payload)) for point in found.points]

    def _scroll(self, chart: Chart, *conditions: models.Condition) -> Iterator[tuple[Key, list[Mention]]]:
        offset = None
        while self._client.collection_exists(collection := self._collection(chart)):
            points, offset = self._client.scroll(
                collection, _within(chart, *conditions), _PAGE, offset=offset, with_payload=["kind", "text", "notes"]
            )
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
    return {"notes": msgspec.json.encode(mentions).decode(), "withheld": all(one.withheld for one in mentions)}


def _entry(payload: dict[str, Any] | None) -> tuple[Key, list[Mention]]:
    assert payload
    return (payload["kind"], payload["text"]), _decode(payload["notes"])
