"""The EHR's calendar, which also has the appointments of patients whose charts have never been mirrored."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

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
from tucan_actors.scheduling.index import BLOCKING, Timed, actor_key
from tucan_actors.scheduling.rota import Rota, instant
from tucan_contracts.errors import Unavailable
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Entry

_TYPE = "Appointment"
_STAFF = ("Practitioner", "PractitionerRole")
_DAY = timedelta(days=1)
_LINKED = "SELECT id FROM ehr_link WHERE type = 'Practitioner'"


async def read(database: Database, org: str, server: Server, first: date, last: date) -> list[Entry]:
    """One entry for each appointment and practitioner, under the reference that it has or would have in the store."""
    rota = await _rota(database, org)
    since, to = instant(first, time(0), rota.zone), instant(last, time.max, rota.zone)
    # The parameter is about the start, and one that began the evening before may still last.
    bounds = [("date", f"ge{since - _DAY:%FT%TZ}"), ("date", f"lt{to + _DAY:%FT%TZ}")]
    found = await _listed(server, bounds)
    staff = {one.key: one for one in await reading.pointed_at(server, found, _STAFF)}
    async with database.connection(org) as connection:
        linked = await links.of_remote(connection, [*staff, *(one.key for one in found)])
        roster = _Roster(server, rota, staff, linked, {id for (id,) in await connection.fetch(_LINKED)})
    try:
        return [one for each in found for one in roster.entries(each) if one.start < to and one.end > since]
    except (ValidationError, ValueError, OverflowError):
        raise Unavailable("An appointment in the EHR cannot be read.") from None


async def _rota(database: Database, org: str) -> Rota:
    timezone = (await orgs.get(database, org)).timezone
    async with database.connection(org) as connection:
        return await Rota.load(connection, timezone)


async def _listed(server: Server, parameters: Sequence[tuple[str, str]]) -> list[Remote]:
    if _TYPE in server.settings.without:
        return []
    try:
        found, whole = await server.search(_TYPE, parameters)
    except Refused as refused:
        if reading.has_none(_TYPE, refused):
            return []
        raise Unavailable(f"The EHR refuses to list appointments by date (HTTP {refused.status}).") from None
    if not whole:
        raise Unavailable("The EHR lists only some of its appointments.")
    return found


async def is_given_away(database: Database, org: str, server: Server, part: Part) -> bool:
    """Whether the EHR has booked another into a time that this write takes, as it may have while the write waited."""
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
        ours = [one for one in theirs if one.ref == f"{_TYPE}/{part.id}"]
        # If ours is there already, only the answer to an earlier try was lost.
        if any(one.start == start for one in ours):
            continue
        if any(one.start < end and one.end > start for one in theirs if one not in ours):
            return True
    return False


@dataclass(frozen=True)
class _Roster:
    server: Server
    rota: Rota
    staff: Mapping[Key, Remote]
    linked: Mapping[Key, Link]
    spoken_for: set[str]
    """The practitioners here who are known to be a certain one of the EHR's."""

    def entries(self, remote: Remote) -> Iterator[Entry]:
        timed = decode(remote.body, Timed)
        if not (span := timed.span(self.rota.zone)):
            return
        link = self.linked.get(remote.key)
        id = link.id if link else links.id_here(writing.parse(remote.body)) or links.stand_in(remote.key)
        actors = [one.actor for one in timed.participant if one.status != "declined"]
        patient = next((tidy(one.display) for one in actors if _kind(one) == "Patient"), "")
        people = {who for one in actors if _kind(one) in (*_STAFF, "") for who in self._people(one)}
        for who in people or [None]:
            yield Entry(f"{_TYPE}/{id}", who, *span, timed.status, patient=patient, kind=timed.kind, elsewhere=True)

    def _people(self, actor: Reference) -> list[Practitioner]:
        """Who that is here. In doubt it is all who fit: better to keep a free time back than to offer a taken one."""
        key = reading.target(self.server, actor.reference)
        remote = self.staff.get(key) if key else None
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
