"""Who works when: hours and standing absences from PractitionerRoles, and the lengths of appointment types."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct, ValidationError

from tucan_actors import datafiles
from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_PERIOD, NO_REFERENCE, Element, Identifier, Period, Reference
from tucan_actors.fhir.dates import first_day, last_day, moment
from tucan_actors.fhir.resource import Resource, decode
from tucan_actors.fhir.writing import Json
from tucan_actors.records.database import Connection
from tucan_actors.records.practitioners import practitioners
from tucan_actors.scheduling.index import ABSENT, actor_key
from tucan_contracts.identity import Identity
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Entry, Shift

DAY_CODES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
SHORTEST, LONGEST = 5, 480
"""Minutes of one appointment."""

_SHARED = """
    SELECT body FROM resource WHERE patient_id = '' AND type IN ('Practitioner', 'PractitionerRole', 'Schedule')
    ORDER BY type, id
"""
_ALWAYS = date(1900, 1, 1), date(9000, 1, 1)


class DefaultType(Struct, frozen=True):
    minutes: int
    words: str


TYPES = datafiles.load(__package__, "types.yaml", dict[str, DefaultType])


class _Available(Element, frozen=True):
    days_of_week: tuple[str, ...] = ()
    all_day: bool = False
    available_start_time: str = ""
    available_end_time: str = ""


class _Away(Element, frozen=True):
    during: Period = NO_PERIOD


class Party(Resource, frozen=True):
    """A Practitioner, a PractitionerRole or a Schedule."""

    active: bool = True
    identifier: tuple[Identifier, ...] = ()
    practitioner: Reference = NO_REFERENCE
    actor: tuple[Reference, ...] = ()
    period: Period = NO_PERIOD
    available_time: tuple[_Available, ...] = ()
    not_available: tuple[_Away, ...] = ()


@dataclass(frozen=True)
class Role:
    ref: str
    shifts: tuple[Shift, ...]
    first: date
    last: date


@dataclass
class Rota:
    zone: ZoneInfo
    people: dict[str, Practitioner]
    known_as: dict[str, str] = field(default_factory=dict)
    """A practitioner's id by every reference that leads to them."""
    roles: defaultdict[str, list[Role]] = field(default_factory=lambda: defaultdict(list))
    schedules: dict[str, str] = field(default_factory=dict)
    absences: list[Entry] = field(default_factory=list)

    @classmethod
    async def load(cls, connection: Connection, timezone: str, who: Identity | None = None) -> "Rota":
        rota = cls(ZoneInfo(timezone), {one.id: one for one in await practitioners(connection, who)})
        for (body,) in await connection.fetch(_SHARED):
            with suppress(ValidationError, ValueError, OverflowError):  # One malformed role must not close the clinic.
                rota._add(decode(body, Party))
        return rota

    def _add(self, party: Party) -> None:
        ref = f"{party.resource_type}/{party.id}"
        leads = (self.known_as.get(actor_key(actor)) for actor in (party.practitioner, *party.actor))
        id = party.id if party.resource_type == "Practitioner" else next(filter(None, leads), "")
        if id not in self.people:
            return
        keys = (references.identifier_key(system, i.value) for i in party.identifier for system in (i.system, ""))
        self.known_as |= dict.fromkeys((ref, *keys), id)
        if party.active and party.resource_type == "Schedule":
            self.schedules.setdefault(id, ref)
        if party.active and party.resource_type == "PractitionerRole":
            self.absences += [Entry(ref, self.people[id], start, end, ABSENT) for start, end in self.away(party)]
            first, last = party.period.start[:10], party.period.end[:10]
            days = first_day(first) if first else _ALWAYS[0], last_day(last) if last else _ALWAYS[1]
            self.roles[id].append(Role(ref, tuple(_shifts(party)), *days))

    def away(self, role: Party) -> list[tuple[datetime, datetime]]:
        return [self._bounds(one.during) for one in role.not_available if role.active and one.during != NO_PERIOD]

    def _bounds(self, period: Period) -> tuple[datetime, datetime]:
        start, end = period.start or _ALWAYS[0].isoformat(), period.end or _ALWAYS[1].isoformat()
        if len(end) <= 10:
            end = (min(last_day(end), _ALWAYS[1]) + timedelta(days=1)).isoformat()
        first, last = (datetime.fromtimestamp(moment(text, self.zone)[1], UTC) for text in (start, end))
        return first, last

    def person(self, actor: str) -> Practitioner | None:
        return self.people.get(self.known_as.get(actor, ""))

    def references_to(self, practitioner_id: str | None) -> list[str] | None:
        return [actor for actor, id in self.known_as.items() if id == practitioner_id] if practitioner_id else None

    def week(self, practitioner_id: str, since: date) -> tuple[Shift, ...]:
        roles = self.roles[practitioner_id]
        return tuple(sorted({shift for role in roles if role.last >= since for shift in role.shifts}))

    def roles_in_force(self, practitioner_id: str, since: date) -> list[str]:
        return [role.ref for role in self.roles[practitioner_id] if role.last >= since]

    def working(self, practitioner_id: str, day: date) -> list[tuple[datetime, datetime]]:
        """In UTC, with shifts that touch joined."""
        roles = (role for role in self.roles[practitioner_id] if role.first <= day <= role.last)
        stretches: list[tuple[datetime, datetime]] = []
        for shift in sorted(shift for role in roles for shift in role.shifts if shift.weekday == day.weekday()):
            start, end = instant(day, shift.start, self.zone), instant(day, shift.end, self.zone)
            if stretches and start <= stretches[-1][1]:
                start, before = stretches.pop()
                end = max(end, before)
            stretches.append((start, end))
        return stretches


def instant(day: date, clock: time, zone: ZoneInfo) -> datetime:
    """In UTC, where lengths can be added without regard to a change of the clocks. `time.max` ends the day."""
    if clock == time.max:
        day, clock = day + timedelta(days=1), time(0)
    return datetime.combine(day, clock, zone).astimezone(UTC)


def _shifts(role: Party) -> Iterator[Shift]:
    for one in role.available_time:
        if one.all_day or (one.available_start_time and one.available_end_time):
            start = time(0) if one.all_day else time.fromisoformat(one.available_start_time)
            end = time(0) if one.all_day else time.fromisoformat(one.available_end_time.replace("24:00:", "00:00:"))
            for weekday in map(DAY_CODES.index, one.days_of_week or DAY_CODES):
                yield Shift(weekday, start, end if end > start else time.max)
                if time(0) < end < start:
                    yield Shift((weekday + 1) % 7, time(0), end)


async def lengths(connection: Connection) -> dict[str, int]:
    own = await connection.fetch("SELECT name, minutes FROM appointment_type ORDER BY name")
    return {name: kind.minutes for name, kind in TYPES.items()} | {row[0]: row[1] for row in own}


async def set_length(connection: Connection, name: str, minutes: int) -> None:
    await connection.execute(
        "INSERT INTO appointment_type (name, minutes) VALUES ($1, $2)"
        " ON CONFLICT (name, org) DO UPDATE SET minutes = $2",
        *(name, minutes),
    )


def new_role(who: Practitioner) -> Json:
    return {"active": True, "practitioner": {"reference": who.reference, "display": who.name}}


def put_week(roles: list[Json], week: tuple[Shift, ...]) -> None:
    """The hours of a practitioner's roles add up, so the first gets them all."""
    for role in roles:
        role.pop("availableTime", None)
    days: defaultdict[tuple[time, time], list[str]] = defaultdict(list)
    for shift in sorted(week):
        days[shift.start, shift.end].append(DAY_CODES[shift.weekday])
    roles[0]["availableTime"] = [
        {
            "daysOfWeek": codes,
            "availableStartTime": f"{start:%H:%M:%S}",
            "availableEndTime": "00:00:00" if end == time.max else f"{end:%H:%M:%S}",
        }
        for (start, end), codes in days.items()
    ]
