"""The charts whose notes wait to be indexed. A trigger adds them in the transaction of each change."""

from tucan_actors.records.database import Connection, Database
from tucan_actors.records.store import SHARED

# A Binary that belongs to no chart can hold the text of any chart's note.
_WAITING = "SELECT EXISTS (SELECT FROM outbox WHERE patient_id = $1 OR (patient_id = '' AND type = 'Binary'))"
_SPREAD = """
    SELECT queue_chart(patient_id, 'DocumentReference') FROM revision c
    WHERE type = 'DocumentReference' AND (patient_id = '' OR EXISTS (
        SELECT FROM resource r WHERE r.patient_id = c.patient_id AND r.type = c.type AND r.body LIKE '%"url":%'
    ))
"""


async def org_with_work(database: Database) -> str | None:
    org: str | None = await database.value("", "SELECT slug FROM outbox_due ORDER BY entry LIMIT 1")
    return org


async def next_chart(database: Database, org: str) -> str | None:
    chart: str | None = await database.value(org, "SELECT patient_id FROM outbox ORDER BY entry LIMIT 1")
    return chart


async def charts_left(database: Database, org: str) -> int:
    return int(await database.value(org, "SELECT count(DISTINCT patient_id) FROM outbox"))


async def is_waiting(database: Database, org: str, chart: str) -> bool:
    return bool(await database.value(org, _WAITING, chart))


async def queue_all(database: Database, org: str) -> None:
    await database.fetch(org, "SELECT queue_chart(patient_id, type) FROM revision WHERE type = 'DocumentReference'")


async def entries(connection: Connection, chart: str) -> list[int]:
    """Read these before the notes: a change that commits later then keeps an entry of its own."""
    async with connection.transaction():
        if await connection.fetch("DELETE FROM outbox WHERE patient_id = $1 AND type = 'Binary' RETURNING 1", SHARED):
            await connection.execute(_SPREAD)
    query = "SELECT entry FROM outbox WHERE patient_id = $1 AND (patient_id <> '' OR type <> 'Binary')"
    return [row[0] for row in await connection.fetch(query, chart)]


async def remove(connection: Connection, done: list[int]) -> None:
    await connection.execute("DELETE FROM outbox WHERE entry = ANY($1)", done)
