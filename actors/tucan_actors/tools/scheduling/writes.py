"""Takes a slot for a proposal, and puts it on the desk as FHIR."""

from datetime import datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from tucan_actors.ehr import asking
from tucan_actors.fhir.writing import Json, reference_to
from tucan_actors.language.upcoming import When
from tucan_actors.proposals.action import Declined
from tucan_actors.proposals.desk import Desk
from tucan_actors.records import store
from tucan_actors.records.store import SHARED
from tucan_actors.scheduling import slots
from tucan_actors.scheduling.rota import Rota
from tucan_actors.tools.scheduling.said import local
from tucan_actors.tools.scheduling.search import Search
from tucan_contracts.agents import Finding
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Slot
from tucan_contracts.slices import PATIENT


def minutes_of(slot: Slot) -> int:
    return (slot.end - slot.start) // timedelta(minutes=1)


async def rota_of(desk: Desk) -> Rota:
    return await Rota.load(desk.connection, desk.ctx.situation.org.timezone)


def taking_part(who: Practitioner) -> Json:
    return {"actor": {"reference": who.reference, "display": who.name}, "status": "accepted"}


async def claim(desk: Desk, appointment: Json, slot: Slot, request: str, moving: bool = False) -> None:
    """Holds the slot for as long as the proposal is open, and books it at approval. If it is gone, offers others."""
    ctx, ref, rota = desk.ctx, reference_to(appointment), await rota_of(desk)
    if desk.patient_id and any(person.deceased for person in ctx[PATIENT].rows):
        raise Declined(Finding(ctx.say("sched-deceased"), status="refused"))
    moved, day = ref if moving else None, local(ctx, slot.start).date()
    in_the_ehr = await asking.booked(ctx.services.bus, ctx.situation, day, day, now=True)
    taken = await slots.take(
        *(desk.connection, rota, ctx.situation, slot, in_the_ehr),
        expires=desk.expires,
        proposal=desk.proposal_id,
        appointment=ref if desk.approving else None,
        moving=moved,
    )
    if not taken:
        search = Search(ctx, request, minutes_of(slot), When(), slot.practitioner.id, moving=moved)
        raise Declined(await search.at(slot).offer(ctx.say("sched-taken")))
    await free_slots(desk, appointment)
    appointment |= {
        "start": local(ctx, slot.start),
        "end": local(ctx, slot.end),
        "minutesDuration": minutes_of(slot),
        "slot": [{"reference": await add_slot(desk, rota, slot.practitioner, slot.start, slot.end, "busy")}],
    }


async def add_slot(desk: Desk, rota: Rota, who: Practitioner, start: datetime, end: datetime, status: str) -> str:
    times = {"start": local(desk.ctx, start), "end": local(desk.ctx, end)}
    slot = desk.create("Slot", {"status": status, **times}, SHARED)
    slot["schedule"] = {"reference": rota.schedules.get(who.id) or await _new_schedule(desk, who)}
    return reference_to(slot)


async def _new_schedule(desk: Desk, who: Practitioner) -> str:
    id = str(uuid5(NAMESPACE_URL, f"schedule {desk.ctx.situation.org.slug} {who.id}"))
    if desk.approving:  # Two first bookings at once must not both create it.
        await store.lock(desk.connection, id)
    if not await _stored(desk, f"Schedule/{id}"):
        desk.create("Schedule", {"active": True, "actor": [taking_part(who)["actor"]]}, SHARED)["id"] = id
    return f"Schedule/{id}"


async def free_slots(desk: Desk, appointment: Json) -> None:
    for one in appointment.pop("slot", None) or ():
        if await _stored(desk, reference := one.get("reference") or ""):
            (await desk.edit(reference))["status"] = "free"


async def _stored(desk: Desk, reference: str) -> bool:
    query = "SELECT true FROM resource WHERE type = $1 AND id = $2 AND patient_id = ''"
    return bool(await desk.connection.fetchval(query, *reference.partition("/")[::2]))
