"""The scheduling actor. It keeps nothing between requests, so any number of replicas can serve one clinic."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from msgspec.structs import replace

from tucan_actors.ehr import asking
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.records.database import Connection, Database
from tucan_actors.scheduling import slots
from tucan_actors.scheduling.agenda import agenda, booked_elsewhere
from tucan_actors.scheduling.index import actor_key
from tucan_actors.scheduling.rota import Rota, lengths
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts import scheduling
from tucan_contracts.context import Situation
from tucan_contracts.errors import Forbidden
from tucan_contracts.identity import Role
from tucan_contracts.scheduling import Agenda, AgendaQuery, Hold, SetUp, Slot, SlotQuery

BOOKERS: frozenset[Role] = frozenset({"clinician", "staff", "patient", "guest"})
HOLD_MINUTES = 15

_FIRST_DAYS = timedelta(days=4)
_PATIENT = "SELECT body FROM resource WHERE type = 'Patient' AND id = $1"


def scheduling_actor(bus: Bus, database: Database) -> Actor:
    calendar = _Calendar(bus, database)
    routes = [
        serve(scheduling.SET_UP, calendar.set_up),
        serve(scheduling.FIND_SLOTS, calendar.find),
        serve(scheduling.HOLD, calendar.hold),
        serve(scheduling.RELEASE, calendar.release),
        serve(scheduling.AGENDA, calendar.agenda),
    ]
    return Actor("scheduling", routes)


@dataclass(frozen=True)
class _Calendar:
    bus: Bus
    database: Database

    @asynccontextmanager
    async def _open(self, situation: Situation) -> AsyncIterator[tuple[Connection, Rota]]:
        who = situation.identity
        if situation.patient and who.role not in ("clinician", "staff") and situation.patient.id != who.patient_id:
            raise Forbidden(f"The {who.role} role may not use that chart.")
        async with self.database.transaction(who.org) as connection:
            yield connection, await Rota.load(connection, situation.org.timezone, who)

    async def set_up(self, situation: Situation) -> SetUp:
        async with self._open(situation) as (connection, rota):
            today = situation.now.astimezone(rota.zone).date()
            hours = {id: week for id in rota.people if (week := rota.week(id, today))}
            body = situation.patient and await connection.fetchval(_PATIENT, situation.patient.id)
            named = decode(body, Patient).general_practitioner if body else ()
            own = next((id for one in named if (id := rota.known_as.get(actor_key(one))) in hours), None)
            return SetUp(tuple(rota.people.values()), hours, await lengths(connection), own)

    async def find(self, query: SlotQuery) -> tuple[Slot, ...]:
        """An EHR is asked for a few days, and then for ever more, until enough is found."""
        found: list[Slot] = []
        first, more = query.first, _FIRST_DAYS if query.situation.org.has_ehr else query.last - query.first
        while first <= query.last and len(found) < query.count:
            part = replace(query, first=first, last=min(query.last, first + more), count=query.count - len(found))
            in_the_ehr = await asking.booked(self.bus, query.situation, part.first, part.last)
            async with self._open(query.situation) as (connection, rota):
                found += await slots.free(connection, rota, part, in_the_ehr)
            first, more = part.last + timedelta(days=1), 3 * more
        return tuple(found)

    async def hold(self, hold: Hold) -> tuple[datetime, ...]:
        if (role := hold.situation.identity.role) not in BOOKERS:
            raise Forbidden(f"The {role} role may not hold a slot.")
        expires = hold.situation.now + timedelta(minutes=HOLD_MINUTES)
        day = hold.situation.org.local(hold.slot.start).date()
        in_the_ehr = await asking.booked(self.bus, hold.situation, day, day, now=True)
        async with self._open(hold.situation) as (connection, rota):
            taken = await slots.take(connection, rota, hold.situation, hold.slot, in_the_ehr, expires=expires)
        return (expires,) if taken else ()

    async def release(self, situation: Situation) -> int:
        async with self.database.connection(situation.identity.org) as connection:
            return await slots.release(connection, situation)

    async def agenda(self, query: AgendaQuery) -> Agenda:
        if (role := query.situation.identity.role) not in ("clinician", "staff"):
            raise Forbidden(f"The {role} role may not see the clinic's calendar.")
        in_the_ehr = await booked_elsewhere(self.bus, query)
        async with self._open(query.situation) as (connection, rota):
            return await agenda(connection, rota, query, in_the_ehr)
