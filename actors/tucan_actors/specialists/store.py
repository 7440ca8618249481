"""An org's own specialists. They are kept on its row, which a turn reads anyway."""

import re

from msgspec import json

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.specialists.dispatch import SUPERVISOR
from tucan_actors.specialists.templates import Specialist
from tucan_contracts.errors import BadRequest, NotFound, TooLarge

MOST_SPECIALISTS = 20
MOST_BYTES = 8000

_NAME = re.compile(r"[a-z][a-z0-9-]{0,39}")
_RESERVED = (SUPERVISOR, "router", "proposals", "trivial-bypass", "answer")
_ADD = """
    UPDATE org SET specialists = specialists || jsonb_build_object($2::text, $3::text)
    WHERE slug = $1 AND (SELECT count(*) FROM jsonb_object_keys(specialists - $2::text)) < $4 RETURNING true
"""


async def add(database: Database, slug: str, name: str, source: str) -> None:
    if not _NAME.fullmatch(name) or name in _RESERVED:
        raise BadRequest(
            "A specialist's name is up to 40 lower-case letters, digits or '-', begins with a letter, and is none of:"
            f" {', '.join(_RESERVED)}."
        )
    if len(source.encode()) > MOST_BYTES:
        raise TooLarge(f"A specialist's YAML can have at most {MOST_BYTES} bytes.")
    Specialist.parse(name, source)
    await orgs.get(database, slug)
    if not await database.value("", _ADD, slug, name, source, MOST_SPECIALISTS):
        raise TooLarge(f"An org can have at most {MOST_SPECIALISTS} specialists of its own. Remove one first.")


async def remove(database: Database, slug: str, name: str) -> None:
    await orgs.get(database, slug)
    query = "UPDATE org SET specialists = specialists - $2::text WHERE slug = $1 AND specialists ? $2 RETURNING true"
    if not await database.value("", query, slug, name):
        raise NotFound(f"The org {slug} has no specialist of its own called {name}.")


async def sources(database: Database, slug: str) -> dict[str, str]:
    if (found := await database.value("", "SELECT specialists FROM org WHERE slug = $1", slug)) is None:
        raise orgs.missing(slug)
    return json.decode(found, type=dict[str, str])
