"""Who works at a clinic. It is a clinic fact, so every role may ask."""

from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.records.database import Connection, Database
from tucan_contracts.identity import Identity
from tucan_contracts.records import Practitioner

_ALL = "SELECT body FROM resource WHERE patient_id = '' AND type = 'Practitioner' ORDER BY id"


class _Practitioner(Named, frozen=True):
    active: bool = True


async def list_practitioners(database: Database, who: Identity) -> tuple[Practitioner, ...]:
    async with database.connection(who.org) as connection:
        return await practitioners(connection, who)


async def practitioners(connection: Connection, who: Identity | None = None) -> tuple[Practitioner, ...]:
    """The active ones."""
    user = who.user if who and who.role not in ("patient", "guest") else None
    found = (decode(body, _Practitioner) for (body,) in await connection.fetch(_ALL))
    return tuple(
        Practitioner(one.id, str(one) or one.id, user in (one.id, *(number.value for number in one.identifiers)))
        for one in found
        if one.active
    )
