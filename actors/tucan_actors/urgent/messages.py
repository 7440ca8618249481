"""Each clinic's emergency messages. They are kept in memory, so they are given while the database is down."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from msgspec import json

from tucan_actors.language.messages import catalogue, language_of
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.urgent import background
from tucan_actors.urgent.signs import SELF_HARM
from tucan_contracts.errors import BadRequest, TucanError

LONGEST = 1000
_PATIENCE = 0.25
_REFRESH = 30.0

_READ = "SELECT slug, emergency_messages::text FROM org WHERE slug = coalesce($1, slug)"
_SET = """
    UPDATE org SET emergency_messages = jsonb_strip_nulls(emergency_messages || jsonb_build_object($2::text, $3::text))
    WHERE slug = $1 RETURNING true
"""


def _key(language: str, self_harm: bool) -> str:
    return f"{language_of(language)} {SELF_HARM if self_harm else 'general'}"


def message(language: str, kinds: Collection[str], own: dict[str, str] | None = None) -> str:
    """Someone who has taken an overdose needs the ambulance first, and then the crisis line."""
    variants = sorted({kind == SELF_HARM for kind in kinds})
    say = catalogue(language)
    return " ".join(
        (own or {}).get(_key(language, self_harm)) or say("urgent-self-harm" if self_harm else "urgent-general")
        for self_harm in variants
    )


async def set_message(database: Database, slug: str, language: str, self_harm: bool, text: str | None) -> None:
    """None restores the default."""
    if text is not None and not (0 < len(text := " ".join(text.split())) <= LONGEST and text.isprintable()):
        raise BadRequest(f"An emergency message is printable text of 1 to {LONGEST} characters.")
    if not await database.value("", _SET, slug, _key(language, self_harm), text):
        raise orgs.missing(slug)


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._own: dict[str, dict[str, str]] = {}

    async def of(self, org: str, language: str, kinds: Collection[str]) -> str:
        await asyncio.wait([background.start(self._try_to_read(org))], timeout=_PATIENCE)
        return self.known(org, language, kinds)

    def known(self, org: str, language: str, kinds: Collection[str]) -> str:
        return message(language, kinds, self._own.get(org))

    async def keep_fresh(self) -> None:
        while True:
            await self._try_to_read(None)
            await asyncio.sleep(_REFRESH)

    async def read(self, org: str | None) -> None:
        for slug, own in await self._database.fetch(org or "", _READ, org):
            self._own[slug] = json.decode(own)

    async def _try_to_read(self, org: str | None) -> None:
        with suppress(TucanError):
            await self.read(org)
