"""Which FHIR server an org uses, and how to log in there."""

from typing import Literal

from msgspec import Struct, json

from tucan_actors.records import marks, orgs
from tucan_actors.records.database import Connection, Database
from tucan_contracts.errors import Conflict

Login = Literal["none", "bearer", "client-credentials", "smart"]


class EhrSettings(Struct, frozen=True):
    url: str
    login: Login = "none"
    secret_variable: str = "TUCAN_EHR_SECRET"
    """The environment variable that holds the token, the client secret or the private key."""
    token_url: str = ""
    client_id: str = ""
    key_id: str = ""
    scope: str = "system/*.read system/*.write"
    fresh_seconds: float = 300
    timeout: float = 10
    without: tuple[str, ...] = ()
    """Resource types that are neither read from it nor sent to it."""


async def of(connection: Connection) -> EhrSettings | None:
    stored = await connection.fetchval("SELECT settings FROM ehr")
    return json.decode(stored, type=EhrSettings) if stored else None


async def save(database: Database, org: str, settings: EhrSettings | None) -> None:
    """Ids mean nothing on another server, so with a new URL every chart is matched anew."""
    await orgs.get(database, org)
    async with database.transaction(org) as connection:
        await connection.execute("UPDATE org SET has_ehr = $1 WHERE slug = $2", settings is not None, org)
        before = await of(connection)
        if before and (not settings or settings.url != before.url):
            if waiting := await connection.fetchval("SELECT count(*) FROM ehr_write WHERE task IS NULL"):
                raise Conflict(f"{waiting} approved changes still wait for the present EHR. Let it take them first.")
            await connection.execute("DELETE FROM ehr_link")
        await connection.execute("DELETE FROM ehr")
        if not before or not settings or settings.url != before.url:
            await connection.execute("DELETE FROM ehr_mirror")
            await marks.raise_all(connection, marks.MIRRORED)
        if settings:
            await connection.execute("INSERT INTO ehr (settings) VALUES ($1)", json.encode(settings).decode())
