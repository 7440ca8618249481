"""New ids for the resources of a chart whose own ids another chart has taken. They hold for later imports too."""

from collections.abc import Callable, Iterable
from functools import partial
from re import Match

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


def rewrite(body: bytes, new_target: Callable[[str], Key | None], done: dict[bytes, bytes]) -> bytes:
    """The body with its references led to their new targets. `done` keeps the answers for the next body."""

    def stored_form(match: Match[bytes]) -> bytes:
        member = match[0]
        if (result := done.get(member)) is None:
            reference = msgspec.json.decode(match[1])
            target = new_target(reference)
            stays = not target or target == references.literal(reference)
            result = done[member] = member if stays else b'"reference":' + msgspec.json.encode("/".join(target or ()))
        return result

    return references.IN_COMPACT_JSON.sub(stored_form, body)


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
        done: dict[bytes, bytes] = {}
        changed = [
            Record.of(kind, id, chart, followed, modified)
            for kind, id, modified, body in await connection.fetch(_EARLIER, chart)
            if (followed := rewrite(body, partial(_followed, chart, renamed), done)) != body
        ]
        await store.write(connection, [], changed)
        count += len(changed)
    return count


def _followed(chart: str, renamed: Renamed, reference: str) -> Key | None:
    key = references.literal(reference)
    return key and (key[0], id_in(chart, key, renamed))
