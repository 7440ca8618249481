"""Files that arrive in chunks. They wait in Postgres, so any replica can take the next chunk."""

from datetime import timedelta

from tucan_actors.records.database import Connection
from tucan_contracts.documents import MAX_FILE, Chunk
from tucan_contracts.errors import TooLarge

KEPT = timedelta(hours=2)
MOST_WAITING = 32 * MAX_FILE
"""Bytes of one user's files that are not filed yet."""


async def add(connection: Connection, sender: str, chunk: Chunk) -> None:
    await connection.execute("DELETE FROM document_chunk WHERE stored < now() - $1::interval", KEPT)
    waiting = await connection.fetchval("SELECT sum(length(data)) FROM document_chunk WHERE sender = $1", sender)
    if (waiting or 0) > MOST_WAITING:
        raise TooLarge(f"You have {MOST_WAITING // 2**20} MiB waiting to be filed. Approve some, or try later.")
    await connection.execute(
        "INSERT INTO document_chunk (sender, upload, index, data) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (upload, sender, org, index) DO UPDATE SET data = excluded.data, stored = now()",
        *(sender, chunk.upload_id, chunk.index, chunk.data),
    )


async def whole(connection: Connection, sender: str, upload_id: str) -> bytes:
    query = "SELECT data FROM document_chunk WHERE sender = $1 AND upload = $2 ORDER BY index"
    return b"".join(row[0] for row in await connection.fetch(query, sender, upload_id))


async def drop(connection: Connection, sender: str, upload_id: str) -> None:
    await connection.execute("DELETE FROM document_chunk WHERE sender = $1 AND upload = $2", sender, upload_id)
