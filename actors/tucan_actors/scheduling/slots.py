"""Finds free time, and takes it. Only the table's exclusion constraint decides between two who want the same."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from tucan_actors.ehr import outbox
from tucan_actors.records.database import Connection
from tucan_actors.scheduling import index
from tucan_actors.scheduling.index import BLOCKING
from tucan_actors.scheduling.rota import Rota, instant
from tucan_contracts.context import Situation
from tucan_contracts.errors import Forbidden
from tucan_contracts.scheduling import Entry, Slot, SlotQuery

Span = tuple[datetime, datetime]

MOST_OWN_BOOKINGS = 5
MOST_OF_GUESTS = 60

_STEP = timedelta(minutes=15)
_DAYS_AT_ONCE = 7
"""Most searches end in their first days, so the calendar is read only as far as they get."""
_TAKEN = """
    SELECT actor, patient_id, starts, ends FROM calendar_entry
    WHERE ends > $1 AND starts < $2 AND status = ANY($3) AND ref IS DISTINCT FROM $4
        AND ($5::text[] IS NULL OR actor = ANY($5) OR patient_id = nullif($6, ''))
"""
# A plain hold gives way to its holder and to its patient; that of a proposal, only to the same request made again.
_OWN = """(
    proposal IS NULL AND (holder = $1 OR patient_id = nullif($2, '')) OR $3 AND holder = $1 AND patient_id = $2
) IS TRUE"""
_HELD = f"""
    SELECT practitioner, starts, ends FROM reservation
    WHERE expires > $4 AND NOT {_OWN} AND (proposal = $5) IS NOT TRUE
"""
_CLEAR = f"""
    DELETE FROM reservation WHERE expires IS NOT NULL AND (
        proposal = $5 OR $9 AND holder = $1
        OR practitioner = $6 AND starts < $8 AND ends > $7 AND (expires <= $4 OR {_OWN})
    )
"""
_SHARE = """
    SELECT count(*) FILTER (WHERE holder = $1 AND appointment IS NOT NULL),
        count(*) FILTER (WHERE holder <> $1 AND holder LIKE 'guest %' AND NOT EXISTS (
            SELECT FROM calendar_entry WHERE ref = appointment AND calendar_entry.patient_id <> ''
        ))
    FROM reservation WHERE starts > $2 AND (expires IS NULL OR expires > $2)
"""
_TAKE = """
    INSERT INTO reservation (practitioner, starts, ends, holder, patient_id, proposal, expires, appointment)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING true
"""


def _asker(situation: Situation) -> tuple[str, str]:
    """The holder and the patient. Guests may share a user id, so each of their sessions is a holder."""
    who, session = situation.identity, situation.session
    holder = f"{who.role} {session.key if session and who.role == 'guest' else ''} {who.user}"
    return holder, situation.patient.id if situation.patient else ""


async def free(
    connection: Connection, rota: Rota, query: SlotQuery, in_the_ehr: Sequence[Entry], proposal: str | None = None
) -> list[Slot]:
    """The earliest, each at a later time than the one before."""
    exact = query.earliest is not None and query.earliest == query.latest
    held = await connection.fetch(_HELD, *_asker(query.situation), exact, query.situation.now, proposal)
    blocked = [tuple(row) for row in held] + [
        (one.practitioner.id, one.start, one.end)
        for one in (*rota.absences, *in_the_ehr)
        if one.practitioner and one.status in BLOCKING and one.ref != query.moving
    ]
    people = [one for one in rota.people.values() if query.practitioner_id in (None, one.id)]
    days = [query.first + timedelta(days=n) for n in range((query.last - query.first).days + 1)]
    found: list[Slot] = []
    for week in (days[n : n + _DAYS_AT_ONCE] for n in range(0, len(days), _DAYS_AT_ONCE)):
        busy: defaultdict[str, list[Span]] = defaultdict(list)
        for id, start, end in (*blocked, *await _taken(connection, rota, query, week)):
            busy[id].append((start, end))
        for day in (one for one in week if not query.weekdays or one.weekday() in query.weekdays):
            slots = [Slot(one, *span) for one in people for span in _openings(rota, one.id, day, query, busy[one.id])]
            for slot in sorted(slots, key=lambda slot: slot.start):
                if not found or slot.start >= found[-1].end:
                    found.append(slot)
            if len(found) >= query.count:
                return found[: query.count]
    return found


async def _taken(
    connection: Connection, rota: Rota, query: SlotQuery, days: Sequence[date]
) -> list[tuple[str, datetime, datetime]]:
    """By practitioner. The patient's own appointments are in the way with every one."""
    span = instant(days[0], time(0), rota.zone), instant(days[-1], time.max, rota.zone)
    actors, patient_id = rota.references_to(query.practitioner_id), _asker(query.situation)[1]
    rows = [tuple(row) for row in await connection.fetch(_TAKEN, *span, BLOCKING, query.moving, actors, patient_id)]
    return [
        (id, start, end)
        for actor, patient, start, end in rows + await _not_yet_freed(connection, rota, query)
        for id in (rota.people if patient and patient == patient_id else [rota.known_as.get(actor, "")])
    ]


async def _not_yet_freed(
    connection: Connection, rota: Rota, query: SlotQuery
) -> list[tuple[str, str, datetime, datetime]]:
    """A cancellation or a move frees its time only when the EHR accepts it."""
    waiting = await outbox.appointments_before(connection) if query.situation.org.has_ehr else ()
    rows = (row for one in waiting for row in index.entries(one.type, one.id, one.patient_id, one.body, rota.zone))
    return [(r.actor, r.patient_id, r.start, r.end) for r in rows if r.status in BLOCKING and r.ref != query.moving]


def _openings(rota: Rota, practitioner_id: str, day: date, query: SlotQuery, busy: Sequence[Span]) -> Iterator[Span]:
    length = timedelta(minutes=query.minutes)
    earliest, latest = query.earliest or time(0), query.latest or time.max
    for opens, closes in rota.working(practitioner_id, day):
        taken = [(start, end) for start, end in busy if start < closes and end > opens]
        starts = {opens + n * _STEP for n in range((closes - opens) // _STEP + 1)} | {end for _, end in taken}
        for start in [instant(day, earliest, rota.zone)] if earliest == latest else sorted(starts):
            # An hour that the clocks repeat is offered once, so that a local time names one slot.
            local, end = start.astimezone(rota.zone), start + length
            wanted = (
                not local.fold and not local.second and (local.time() == earliest or earliest < local.time() < latest)
            )
            within = opens <= start and end <= closes and start >= query.situation.now
            if wanted and within and not any(start < to and end > since for since, to in taken):
                yield start, end


async def take(
    connection: Connection,
    rota: Rota,
    situation: Situation,
    slot: Slot,
    in_the_ehr: Sequence[Entry],
    *,
    expires: datetime | None = None,
    proposal: str | None = None,
    appointment: str | None = None,
    moving: str | None = None,
) -> bool:
    """Holds the slot until `expires`, or books it for `appointment`. Runs inside the caller's transaction."""
    local, minutes = slot.start.astimezone(rota.zone), (slot.end - slot.start) // timedelta(minutes=1)
    id, start, end = slot.practitioner.id, slot.start, slot.end
    query = SlotQuery(situation, minutes, local.date(), local.date(), local.time(), local.time(), id, moving)
    if not await free(connection, rota, query, in_the_ehr, proposal):
        return False
    asker = _asker(situation)
    # Or one caller could keep the whole calendar from everybody else.
    one_at_a_time = situation.identity.role in ("patient", "guest") and not appointment
    if situation.identity.role in ("patient", "guest") and not moving:
        await _check_share(connection, situation)
    await connection.execute(_CLEAR, *asker, True, situation.now, proposal, id, start, end, one_at_a_time)
    if appointment:
        await connection.execute("DELETE FROM reservation WHERE appointment = $1", moving)
        return bool(await connection.fetchval(_TAKE, id, start, end, *asker, None, None, appointment))
    own = "SELECT starts, ends FROM reservation WHERE appointment = $1 AND practitioner = $2"
    for since, to in await connection.fetch(own, moving, id):  # What the appointment has already needs no hold.
        start, end = (max(start, to), end) if start >= since else (start, min(end, since))
    return start >= end or bool(await connection.fetchval(_TAKE, id, start, end, *asker, proposal, expires, None))


async def _check_share(connection: Connection, situation: Situation) -> None:
    """Sessions cost a guest nothing, so guests also have a limit together."""
    ((own, of_guests),) = await connection.fetch(_SHARE, _asker(situation)[0], situation.now)
    if own >= MOST_OWN_BOOKINGS or (situation.identity.role == "guest" and of_guests >= MOST_OF_GUESTS):
        raise Forbidden("No more appointments can be booked this way for now. Please call the clinic.")


async def release(connection: Connection, situation: Situation) -> int:
    """The asker's plain holds."""
    query = "DELETE FROM reservation WHERE holder = $1 AND proposal IS NULL AND expires > $2 RETURNING true"
    return len(await connection.fetch(query, _asker(situation)[0], situation.now))
