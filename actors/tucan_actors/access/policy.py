"""An org's rules of access, as they are stored."""

import math
import time

from msgspec import Struct, json

from tucan_actors.records.database import Database
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Role
from tucan_contracts.subjects import Event

PER_MINUTE: dict[Role, int] = {"clinician": 12_000, "staff": 12_000, "admin": 12_000, "patient": 3000, "guest": 3000}
"""High enough for a program that works through a list; a clinic that serves only people can go far lower."""

REVOKED = "This user's access has been revoked."

CHANGED = Event("access-changed", str)
"""With the org's slug."""

_LOAD = """
    SELECT provider, limits, ARRAY(SELECT (user_id, until) FROM revocation)
    FROM (SELECT) AS one LEFT JOIN access ON true
"""


class Provider(Struct, frozen=True):
    issuer: str
    audience: str
    claim_prefix: str = ""
    """Before `org`, `role` and `patient`, for a provider that wants a namespace on claims of one's own."""


class Policy(Struct, frozen=True):
    provider: Provider | None = None
    per_minute: dict[Role, int] = {}
    revoked: dict[str, float] = {}
    """By user: tokens that were issued before this time are void."""

    def limit(self, role: Role) -> int:
        return self.per_minute.get(role, PER_MINUTE[role])


async def load(database: Database, org: str) -> Policy:
    ((provider, limits, revoked),) = await database.fetch(org, _LOAD)
    return Policy(provider and json.decode(provider, type=Provider), json.decode(limits or "{}"), dict(revoked))


async def set_provider(database: Database, org: str, provider: Provider | None) -> None:
    query = "INSERT INTO access (provider) VALUES ($1) ON CONFLICT (org) DO UPDATE SET provider = $1"
    await database.value(org, query, provider and json.encode(provider).decode())


async def set_limit(database: Database, org: str, role: Role, per_minute: int) -> None:
    query = "INSERT INTO access (limits) VALUES ($1) ON CONFLICT (org) DO UPDATE SET limits = access.limits || $1"
    await database.value(org, query, json.encode({role: per_minute}).decode())


async def revoke(database: Database, org: str, user: str) -> None:
    query = "INSERT INTO revocation VALUES (DEFAULT, $1, $2) ON CONFLICT (user_id, org) DO UPDATE SET until = $2"
    await database.value(org, query, user, math.inf)
    # A call shows its token only as it opens, so the user's calls end here.
    await database.value(org, "DELETE FROM call WHERE strpos(state, $1) > 0", f'"user":{json.encode(user).decode()},')


async def restore(database: Database, org: str, user: str) -> None:
    query = "UPDATE revocation SET until = $2 WHERE user_id = $1 AND until = 'Infinity' RETURNING true"
    if not await database.value(org, query, user, time.time()):
        raise NotFound("That user is not revoked.")
