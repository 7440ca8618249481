"""The EHR's calendar: its busy Slots, its absences, and its appointments, also of patients who were never mirrored."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import product

from msgspec import ValidationError

from tucan_actors.ehr import links, reading
from tucan_actors.ehr.links import Link
from tucan_actors.ehr.outbox import Part
from tucan_actors.ehr.server import Refused, Remote, Server
from tucan_actors.fhir import references, writing
from tucan_actors.fhir.datatypes import Reference, tidy
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.language.colleagues import may_be_one_person
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.records.importing.entries import Key
from tucan_actors.scheduling import index
from tucan_actors.scheduling.index import ABSENT, BLOCKING, BUSY, Timed, actor_key
from tucan_actors.scheduling.rota import Party, Rota, instant
from tucan_contracts.errors import Unavailable
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Entry

TYPES = ("Appointment", "Slot", "PractitionerRole")

_TYPE = "Appointment"
_STAFF = ("Practitioner", "PractitionerRole")
_DAY = timedelta(days=1)
_LONGEST_ABSENCE = timedelta(days=92)
"""Of one Slot. A search can only ask for when a Slot starts."""
_LINKED = "SELECT id FROM ehr_link WHERE type = 'Practitioner'"


def searches(since: datetime, to: datetime, absences_only: bool = False) -> list[tuple[str, list[tuple[str, str]]]]:
    def starting(parameter: str, before: timedelta) -> list[tuple[str, str]]:
        return [(parameter, f"ge{since - before:%FT%TZ}"), (parameter, f"lt{to + _DAY:%FT%TZ}")]

    absences = [("Slot", [("status", ABSENT), *starting("start", _LONGEST_ABSENCE)]), ("PractitionerRole", [])]
    # One that began the evening before may still last.
    taken = [(_TYPE, starting("date", _DAY)), ("Slot", [("status", ",".join(BUSY)), *starting("start", _DAY)])]
    return absences if absences_only else taken + absences


async def read(
    database: Database, org: str, server: Server, first: date, last: date, absences_only: bool = False
) -> list[Entry]:
    """One entry for each thing and practitioner, under the reference that it has or would have in the store."""
    rota = await _rota(database, org)
    since, to = instant(first, time(0), rota.zone), instant(last, time.max, rota.zone)
    listed = await reading.together(_listed(server, *one) for one in searches(since, to, absences_only))
    found = list({one.key: one for part in listed for one in part if _may_take_time(one)}.values())
    parties = {one.key: one for one in (*await reading.pointed_at(server, found, (*_STAFF, "Schedule")), *found)}
    async with database.connection(org) as connection:
        linked = await links.of_remote(connection, parties)
        roster = _Roster(server, rota, parties, linked, {id for (id,) in await connection.fetch(_LINKED)})
    try:
        return [one for one in roster.entries(found) if one.start < to and one.end > since]
    except (ValidationError, ValueError, OverflowError):
        raise Unavailable("An entry of the EHR's calendar cannot be read.") from None


def _may_take_time(one: Remote) -> bool:
    return one.key[0] != "PractitionerRole" or b'"notAvailable"' in one.body


async def _rota(database: Database, org: str) -> Rota:
    timezone = (await orgs.get(database, org)).timezone
    async with database.connection(org) as connection:
        return await Rota.load(connection, timezone)


async def _listed(server: Server, kind: str, parameters: Sequence[tuple[str, str]]) -> list[Remote]:
    if not {kind, _TYPE}.isdisjoint(server.settings.without):
        return []
    try:
        found, whole = await server.search(kind, parameters)
    except Refused as refused:
        if reading.has_none(kind, refused):
            return []
        raise Unavailable(f"The EHR refuses to list {kind} for its calendar (HTTP {refused.status}).") from None
    if not whole:
        raise Unavailable(f"The EHR lists only part of {kind}.")
    return found


async def is_given_away(database: Database, org: str, server: Server, part: Part, freed: Collection[str]) -> bool:
    """Whether the EHR has taken the time of this part, as it may have while it waited. Its write changes `freed`."""
    if part.type != _TYPE:
        return False
    rota = await _rota(database, org)

    def times(body: bytes) -> set[tuple[str | None, datetime, datetime]]:
        rows = index.entries(part.type, part.id, part.chart, body, rota.zone)
        return {(rota.known_as.get(one.actor), one.start, one.end) for one in rows if one.status in BLOCKING}

    for id, start, end in times(bytes(part.body)) - times((part.before or "{}").encode()):
        day = start.astimezone(rota.zone).date()
        entries = await read(database, org, server, day, day)
        theirs = [one for one in entries if one.practitioner and one.practitioner.id == id and one.status in BLOCKING]
        # If ours is there already, only the answer to an earlier try was lost.
        if any((one.ref, one.start) == (f"{_TYPE}/{part.id}", start) and one.status not in BUSY for one in theirs):
            continue
        if any(one.start < end and one.end > start for one in theirs if one.ref not in freed):
            return True
    return False


@dataclass(frozen=True)
class _Roster:
    server: Server
    rota: Rota
    parties: Mapping[Key, Remote]
    linked: Mapping[Key, Link]
    spoken_for: set[str]
    """The practitioners here who are known to be a certain one of the EHR's."""

    def entries(self, found: Sequence[Remote]) -> Iterator[Entry]:
        timed = [(one, decode(one.body, Timed)) for one in found if one.key[0] != "PractitionerRole"]
        # A Slot goes by the name of its appointment, so that it is not in the way when that is moved.
        booked = {
            reading.target(self.server, slot.reference): self._ref(remote)
            for remote, one in timed
            for slot in one.slot
            if one.status in BLOCKING
        }
        for remote, one in timed:
            if span := one.span(self.rota.zone):
                ref = booked.get(remote.key) if one.status in BUSY else None
                actors = [p.actor for p in one.participant if p.status != "declined"] + self._owners(one.schedule)
                patient = next((tidy(actor.display) for actor in actors if _kind(actor) == "Patient"), "")
                people = {who for actor in actors if _kind(actor) in (*_STAFF, "") for who in self._people(actor)}
                for who in people or [None]:
                    yield Entry(
                        ref or self._ref(remote), who, *span, one.status, patient=patient, kind=one.kind, elsewhere=True
                    )
        for remote in (one for one in found if one.key[0] == "PractitionerRole"):
            role = decode(remote.body, Party)
            for who, span in product(self._people(role.practitioner), self.rota.away(role)):
                yield Entry(self._ref(remote), who, *span, ABSENT, elsewhere=True)

    def _ref(self, remote: Remote) -> str:
        link = self.linked.get(remote.key)
        id = link.id if link else links.id_here(writing.parse(remote.body)) or links.stand_in(remote.key)
        return f"{remote.key[0]}/{id}"

    def _owners(self, schedule: Reference) -> list[Reference]:
        if not schedule.reference:
            return []
        if not (key := reading.target(self.server, schedule.reference)) or key not in self.parties:
            raise Unavailable("The EHR does not say whose time a Slot takes.")
        return list(decode(self.parties[key].body, Party).actor)

    def _people(self, actor: Reference) -> list[Practitioner]:
        """Who that is here. In doubt it is all who fit: better to keep a free time back than to offer a taken one."""
        key = reading.target(self.server, actor.reference)
        remote = self.parties.get(key) if key else None
        named = decode(remote.body, Named) if remote else None
        if (
            key
            and named
            and named.practitioner
            and key[0] == "PractitionerRole"
            and _kind(named.practitioner) != key[0]
        ):
            return self._people(named.practitioner)
        keys = [references.identifier_key(one.system, one.value) for one in named.identifiers] if named else []
        if link := self.linked.get(key) if key else None:
            keys.append(f"{link.type}/{link.id}")
        known = {self.rota.known_as.get(one) for one in (keys if key else [actor_key(actor)])}
        name = str(named) if named else actor.display
        return [
            one
            for one in self.rota.people.values()
            if one.id in known
            or (not (named and one.id in self.spoken_for) and may_be_one_person(one.name, name))
            or (key and not name and one.id == key[1])
        ]


def _kind(actor: Reference) -> str:
    found = references.literal(actor.reference) or references.conditional(actor.reference)
    return found[0] if found else actor.type
