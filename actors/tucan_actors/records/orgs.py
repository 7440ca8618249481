"""The clinics of an installation, and the model and the voice that each uses."""

from zoneinfo import available_timezones

import msgspec

from tucan_actors.records.database import Database
from tucan_contracts.errors import BadRequest, Conflict, NotFound
from tucan_contracts.identity import ModelSettings, Org, checked_slug
from tucan_contracts.speech import VoiceSettings


def checked_zone(timezone: str) -> str:
    if timezone not in available_timezones():
        raise BadRequest(f"{timezone!r} is not a time zone. Use an IANA name, such as Europe/Berlin.")
    return timezone


async def create(database: Database, org: Org) -> None:
    checked_slug(org.slug)
    checked_zone(org.timezone)
    query = "INSERT INTO org (slug, name, timezone) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING true"
    if not await database.value("", query, org.slug, org.name, org.timezone):
        raise Conflict(f"The org {org.slug} exists already.")


async def every(database: Database) -> list[Org]:
    return [Org(*row) for row in await database.fetch("", "SELECT slug, name, timezone FROM org ORDER BY slug")]


async def get(database: Database, slug: str) -> Org:
    query = "SELECT name, timezone, own_slices, has_ehr FROM org WHERE slug = $1"
    for name, timezone, own_slices, has_ehr in await database.fetch(slug, query, checked_slug(slug)):
        return Org(slug, name, timezone, tuple(own_slices), has_ehr)
    raise missing(slug)


def missing(slug: str) -> NotFound:
    return NotFound(f"There is no org {slug}. Create it with `tucan org create {slug}`.")


async def set_model(database: Database, slug: str | None, model: ModelSettings | None) -> None:
    """Set or clear the model of one org or, with no slug, of the installation."""
    value = model and msgspec.json.encode(model).decode()
    if slug is None:
        await database.value("", "UPDATE installation SET model = $1", value)
    elif not await database.value("", "UPDATE org SET model = $1 WHERE slug = $2 RETURNING true", value, slug):
        raise missing(slug)


async def model_of(database: Database, slug: str | None) -> ModelSettings | None:
    query = "SELECT coalesce((SELECT model FROM org WHERE slug = $1), model) FROM installation"
    value = await database.value("", query, slug)
    return msgspec.json.decode(value, type=ModelSettings) if value else None


async def set_voice(database: Database, slug: str, voice: VoiceSettings) -> None:
    query = "UPDATE org SET voice = $1 WHERE slug = $2 RETURNING true"
    if not await database.value("", query, msgspec.json.encode(voice).decode(), checked_slug(slug)):
        raise missing(slug)


async def voice_of(database: Database, slug: str) -> VoiceSettings:
    if not (value := await database.value("", "SELECT voice FROM org WHERE slug = $1", checked_slug(slug))):
        raise missing(slug)
    return msgspec.json.decode(value, type=VoiceSettings)
