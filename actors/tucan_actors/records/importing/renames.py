"""New ids for the resources of a chart whose own ids another chart has taken. They hold for later imports too."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import msgspec

from tucan_actors.fhir import references
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.records.importing.entries import Key, derived_id
from tucan_actors.records.store import SHARED, Record

Renamed = set[tuple[str, str, str]]
"""The type, the id that is taken, and the chart."""

_EARLIER = """
    SELECT type, id, modified, textsend(body) FROM resource WHERE patient_id = $1 AND stored <> now()
"""


def id_in(chart: str, key: Key, renamed: Renamed) -> str:
    kind, id = key
    while (kind, id, chart) in renamed:
        id = derived_id(kind, id, chart)
    return id


class Rewriter(dict[bytes, bytes]):
    """Leads references to their new targets. It holds each one that it has met, as JSON, with its stored form."""

    def __init__(self, new_target: Callable[[str], Key | None]) -> None:
        self._new_target = new_target

    def __call__(self, body: bytes) -> bytes:
        parts = references.IN_COMPACT_JSON.split(body)
        parts[2::3] = map(self.__getitem__, parts[2::3])
        return b"".join(parts)

    def learn(self, targets: Mapping[str, Key]) -> None:
        """Several times as fast as meeting them one by one."""
        encode = msgspec.json.encode
        self.update(zip(map(encode, targets), map(encode, map("/".join, targets.values())), strict=True))

    def __missing__(self, quoted: bytes) -> bytes:
        target = self._new_target(reference := msgspec.json.decode(quoted))
        moved = target and target != references.literal(reference)
        self[quoted] = stored = msgspec.json.encode("/".join(target)) if target and moved else quoted
        return stored


async def stored(connection: Connection, charts: Iterable[str]) -> Renamed:
    query = "SELECT type, source_id, patient_id FROM chart_alias WHERE patient_id = ANY($1)"
    return {(kind, id, chart) for kind, id, chart in await connection.fetch(query, list(charts))}


async def keep(connection: Connection, renamed: Renamed) -> int:
    """Store the renames, and have what earlier imports put in those charts follow them. Returns how much changed."""
    query = """
        WITH added AS (
            INSERT INTO chart_alias (type, source_id, patient_id)
            SELECT * FROM unnest($1::text[], $2::text[], $3::text[]) ON CONFLICT DO NOTHING RETURNING patient_id
        ) SELECT DISTINCT patient_id FROM added
    """
    charts = {row[0] for row in await connection.fetch(query, *zip(*renamed, strict=True))} if renamed else set()
    count = 0
    for chart in sorted(charts - {SHARED}):
        rewrite = Rewriter(partial(_followed, chart, renamed))
        changed = [
            Record.of(kind, id, chart, followed, modified)
            for kind, id, modified, body in await connection.fetch(_EARLIER, chart)
            if (followed := rewrite(body)) != body
        ]
        await store.write(connection, [], changed)
        count += len(changed)
    return count


def _followed(chart: str, renamed: Renamed, reference: str) -> Key | None:
    key = references.literal(reference)
    return key and (key[0], id_in(chart, key, renamed))
