"""Files that arrive in chunks. They wait in Postgres, so any replica can take the next chunk."""

from datetime import timedelta

from anyio import Semaphore, to_thread
from msgspec.structs import replace

from tucan_actors.documents.extraction import Extracted, extract
from tucan_actors.documents.letter import plain
from tucan_actors.records.database import Connection, Database
from tucan_contracts.documents import MAX_FILE, Chunk
from tucan_contracts.errors import BadRequest, TooLarge
from tucan_contracts.identity import Identity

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


async def complete(connection: Connection, sender: str, upload_id: str, size: int) -> bytes:
    if len(data := await whole(connection, sender, upload_id)) != size:
        raise BadRequest(f"{len(data):,} of {size:,} bytes have arrived. Send every chunk first.")
    return data


async def drop(connection: Connection, sender: str, upload_id: str) -> None:
    await connection.execute("DELETE FROM document_chunk WHERE sender = $1 AND upload = $2", sender, upload_id)


async def read(
    database: Database, readers: Semaphore, who: Identity, upload_id: str, size: int, language: str
) -> tuple[bytes, Extracted]:
    """The file and its text."""
    if size > MAX_FILE:
        raise TooLarge(f"A file may have at most {MAX_FILE // 2**20} MiB.")
    async with readers:
        async with database.connection(who.org) as connection:
            data = await complete(connection, who.user, upload_id, size)
        found = await extract(data, language)
    return data, replace(found, text=await to_thread.run_sync(plain, found.text))
