"""Notes on a chart that are kept among its revisions, so that every cache of the chart depends on them."""

from collections.abc import Mapping

from tucan_actors.records.database import Connection

DELETED = "(deleted)"
"""Rises with each deletion, which reading only what has changed would miss."""
MIRRORED = "(mirrored)"
ERASED = "(erased)"
"""The org's. It rises with each erasure, after which a chart's revisions can start again."""
BULK, BULK_RESOURCES = "?(bulk)", 2000
"""How many times that many resources the chart has. It is worked out, and not stored."""

_ERASURES = f"/{ERASED}"

PARTLY, UNREAD = 1, 2


def erasures(revisions: Mapping[str, int]) -> int:
    return revisions.get(_ERASURES, 0)


def gap(kind: str) -> str:
    """Its value says how much of this type the EHR has not given."""
    return f"?{kind}"


async def set_gaps(connection: Connection, patient_id: str, gaps: Mapping[str, int]) -> None:
    await connection.execute("DELETE FROM revision WHERE patient_id = $1 AND starts_with(type, '?')", patient_id)
    await connection.execute(
        "INSERT INTO revision (patient_id, type, value, resources)"
        " SELECT $1, *, 0 FROM unnest($2::text[], $3::bigint[])",
        *(patient_id, list(map(gap, gaps)), list(gaps.values())),
    )


async def raise_all(connection: Connection, mark: str) -> None:
    await connection.execute("UPDATE revision SET value = value + 1 WHERE type = $1", mark)
