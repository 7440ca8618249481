"""A letter's head and the name under its signature line."""

import re

from msgspec import ValidationError

from tucan_actors.fhir.datatypes import Address, ContactPoint, Element, tidy
from tucan_actors.fhir.resource import decode
from tucan_actors.proposals.desk import author_of
from tucan_actors.records.database import Database
from tucan_contracts.context import Situation
from tucan_contracts.documents import Stationery

_PLACES = """
    SELECT body FROM resource WHERE patient_id = '' AND type IN ('Organization', 'Location')
    AND (id = $1 OR strpos(lower(body), $2) > 0) ORDER BY type DESC, id
"""


class _Place(Element, frozen=True):
    id: str = ""
    name: str = ""
    address: tuple[Address, ...] | Address = ()
    telecom: tuple[ContactPoint, ...] = ()

    @property
    def contact(self) -> tuple[str, ...]:
        addresses = self.address if isinstance(self.address, tuple) else (self.address,)
        address = next((str(one) for one in addresses if one.use != "old"), "")
        points = [one for one in self.telecom if one.value and one.use != "old"][:4]
        numbers = " · ".join(("Fax " if one.system == "fax" else "") + tidy(one.value) for one in points)
        return tuple(filter(None, (address, numbers)))


async def stationery(database: Database, situation: Situation) -> Stationery:
    """The clinic is the Organization or Location that has the org's name, or its slug as id."""
    org = situation.org
    # JSON may spell other letters as escapes.
    hint = max(re.findall(r"[a-z0-9]*", org.name.lower()), key=len)
    async with database.connection(org.slug) as connection:
        signer = tidy((await author_of(connection, situation.identity)).get("display", ""))
        rows = await connection.fetch(_PLACES, org.slug, hint)
    for row in rows:
        try:
            place = decode(row[0], _Place)
        except ValidationError:
            continue
        if place.id == org.slug or place.name.casefold() == org.name.casefold():
            return Stationery(tidy(place.name or org.name), place.contact, signer)
    return Stationery(tidy(org.name), (), signer)
