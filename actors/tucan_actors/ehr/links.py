"""Ids on both sides. The EHR chooses its own, and one of those may already name someone else in the store."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from tucan_actors.fhir.writing import Json
from tucan_actors.records.database import Connection
from tucan_actors.records.importing.entries import Key, derived_id
from tucan_actors.records.importing.traits import traits_of
from tucan_actors.records.lookups import NAMED_TYPES

WRITTEN_HERE = "urn:tucan:resource"
"""The system of the identifier under which the EHR keeps the id that a resource has here."""
ELSEWHERE = "#"
"""Ends a reference to another server."""


class Link(Struct, frozen=True):
    type: str
    id: str
    remote_id: str
    patient_id: str
    version: str | None = None
    digest: bytes | None = None
    """Of the EHR's text."""
    written: datetime | None = None
    """When the EHR last accepted a write of it."""


_COLUMNS = ", ".join(Link.__struct_fields__)
_SAVE = f"""
    INSERT INTO ehr_link ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id, type, org)
    DO UPDATE SET (remote_id, patient_id, version, digest) = ($3, $4, $5, $6), written = coalesce($7, ehr_link.written)
"""
_HOLDERS = """
    SELECT u.type, u.id, r.patient_id, CASE WHEN u.type = ANY($3) THEN textsend(r.body) END,
        EXISTS (SELECT FROM ehr_link WHERE (id, type) = (u.id, u.type))
    FROM unnest($1::text[], $2::text[]) AS u (type, id) LEFT JOIN resource r ON (r.id, r.type) = (u.id, u.type)
"""


async def _by(connection: Connection, column: str, keys: Collection[Key]) -> list[Link]:
    query = f"SELECT {_COLUMNS} FROM unnest($1::text[], $2::text[]) AS u (type, {column}) NATURAL JOIN ehr_link"
    return [Link(*row) for row in await connection.fetch(query, *zip(*keys, strict=True))] if keys else []


async def of_local(connection: Connection, keys: Collection[Key]) -> dict[Key, Link]:
    return {(link.type, link.id): link for link in await _by(connection, "id", keys)}


async def of_remote(connection: Connection, keys: Collection[Key]) -> dict[Key, Link]:
    return {(link.type, link.remote_id): link for link in await _by(connection, "remote_id", keys)}


async def of_chart(connection: Connection, patient_id: str) -> list[Link]:
    query = f"SELECT {_COLUMNS} FROM ehr_link WHERE patient_id = $1"
    return [Link(*row) for row in await connection.fetch(query, patient_id)]


async def save(connection: Connection, links: Iterable[Link]) -> None:
    await connection.executemany(_SAVE, list(map(msgspec.structs.astuple, links)))


async def new_ids(connection: Connection, arrivals: Mapping[Key, bytes | None], chart: str) -> dict[Key, str]:
    """For what has no link yet: its own id, unless that is another's. An import of the same record is no other."""
    ids = {}
    rows = await connection.fetch(_HOLDERS, *zip(*arrivals, strict=True), NAMED_TYPES) if arrivals else []
    for kind, id, holder, stored, linked in rows:
        in_a_chart = kind != "Patient" and holder
        same = holder == chart if in_a_chart else is_same(kind, stored, arrivals[kind, id])
        ids[kind, id] = id if not linked and (holder is None or same) else stand_in((kind, id))
    return ids


def stand_in(remote: Key) -> str:
    return derived_id("ehr", *remote)


def is_same(kind: str, stored: bytes | None, arrived: bytes | None) -> bool:
    with suppress(msgspec.ValidationError):
        # A likeness of 1 only says that nothing tells the two apart.
        return bool(stored and arrived and traits_of(arrived).likeness(traits_of(stored), kind) > 1)
    return False


def each_reference(value: Any, change: Callable[[Json, str], None]) -> None:
    """Calls `change` with each element that points at a resource, and the name of its member that does."""
    if isinstance(value, dict):
        if isinstance(value.get("reference"), str):
            change(value, "reference")
        if "contentType" in value and "Binary/" in str(value.get("url")):
            change(value, "url")
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        each_reference(item, change)


def identifiers(resource: Json) -> list[Json]:
    given = resource.get("identifier") or []
    return [one for one in (given if isinstance(given, list) else [given]) if isinstance(one, dict)]


def id_here(resource: Json) -> str | None:
    return next((str(one.get("value")) for one in identifiers(resource) if one.get("system") == WRITTEN_HERE), None)
