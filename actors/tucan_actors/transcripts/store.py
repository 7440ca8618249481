"""A transcript's lines, and what has been made of them."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import json

from tucan_actors.records.database import Connection, Database
from tucan_actors.transcripts.lines import Line
from tucan_contracts.transcripts import Transcript

T = TypeVar("T")

_ADD = "INSERT INTO transcript_line (workflow, number, speaker, text, day, aside) VALUES ($1, $2, $3, $4, $5, $6)"
_READ = """
    SELECT number, speaker, text, day, aside FROM transcript_line
    WHERE workflow = $1 AND number BETWEEN $2 AND $3 AND NOT struck ORDER BY number
"""
_KEEP = """
    INSERT INTO transcript_result (workflow, key, content) VALUES ($1, $2, $3)
    ON CONFLICT (workflow, key, org) DO UPDATE SET content = $3
"""


async def add(workflow: str, lines: Sequence[Line], connection: Connection) -> None:
    await connection.executemany(_ADD, [(workflow, n.number, n.speaker, n.text, n.day, n.aside) for n in lines])


async def strike(workflow: str, first: int, last: int, connection: Connection) -> None:
    query = "UPDATE transcript_line SET struck = true WHERE workflow = $1 AND number BETWEEN $2 AND $3"
    await connection.execute(query, workflow, first, last)


async def read(database: Database, which: Transcript) -> list[Line]:
    rows = await database.fetch(which.situation.org.slug, _READ, which.workflow, which.first, which.last)
    return [Line(*row) for row in rows]


async def keep(workflow: str, key: str, result: object, connection: Connection) -> None:
    await connection.execute(_KEEP, workflow, key, json.encode(result).decode())


async def kept(connection: Connection, workflow: str, key: str, kind: type[T]) -> T | None:
    query = "SELECT content FROM transcript_result WHERE workflow = $1 AND key = $2"
    content = await connection.fetchval(query, workflow, key)
    return json.decode(content, type=kind) if content else None
