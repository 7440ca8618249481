"""Finds, holds and books slots."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct, structs

from tucan_actors.fhir.writing import Json
from tucan_actors.language.upcoming import When
from tucan_actors.proposals.action import Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.scheduling.actor import BOOKERS, HOLD_MINUTES
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import ask
from tucan_actors.tools.scheduling import guests
from tucan_actors.tools.scheduling.arguments import Details, Doctor, Kind, Length, Reason
from tucan_actors.tools.scheduling.details import details_in
from tucan_actors.tools.scheduling.said import local, slot_said
from tucan_actors.tools.scheduling.search import PLAIN, Search, on_offered_day, single_times
from tucan_actors.tools.scheduling.times import Ahead, Suiting, Wanted, one_time
from tucan_actors.tools.scheduling.writes import claim, taking_part
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.instead import Instead
from tucan_contracts.scheduling import HOLD, RELEASE, Hold, Slot

_SAID = "A day, a time or both, in the user's words: next Tuesday afternoon, in two weeks"
Times = Annotated[Sequence[When], _SAID]
FreeTimes = Annotated[Sequence[Wanted], _SAID]
NewTimes = Annotated[Sequence[Ahead], _SAID]
Who = Annotated[Doctor | None, "A practitioner, such as Dr. Chen"]
Type = Annotated[Kind | None, "Such as follow-up; for a type of the clinic's own, add 'appointment'"]
Lasting = Annotated[Length | None, "Such as 20 minutes"]

_TRIES = 3


class Booking(Struct, frozen=True):
    slot: Slot
    request: str
    kind: str
    reason: str | None
    caller: guests.Caller | None


@command(
    "scheduling",
    writes=False,
    needs_patient=False,
    accepts=single_times,
    examples=[
        "any free slots next Tuesday afternoon?",
        "when is Dr. Chen's next opening",
        "what is available tomorrow",
    ],
)
async def find_slots(
    ctx: ToolContext,
    when: Annotated[Sequence[Suiting], _SAID] = (),
    practitioner: Who = None,
    kind: Type = None,
    length: Lasting = None,
    *,
    reason: Reason | None = None,
    offered: When | None = None,
) -> Finding:
    """Lists free appointment times."""
    asked = on_offered_day(one_time(when) or When(), offered)
    found = await (await Search.of(ctx, "book", asked, practitioner, kind, length, reason)).offer()
    return structs.replace(found, status="answered")


@command(
    "scheduling",
    writes=True,
    for_guests=True,
    accepts=single_times,
    examples=["book a follow-up in two weeks", "can I make an appointment?", "schedule her with Dr. Chen Monday at 10"],
)
async def book_appointment(
    ctx: ToolContext,
    when: NewTimes = (),
    practitioner: Who = None,
    kind: Type = None,
    length: Lasting = None,
    reason: Annotated[Reason | None, "What it is for, in a few words"] = None,
    soonest: bool = False,
    caller: Annotated[Details | None, "Only for a guest: name, birth date and phone number"] = None,
    *,
    offered: When | None = None,
) -> Finding:
    """Proposes a new appointment at the first free time that fits, or offers a few times if none was asked for."""
    is_guest = ctx.situation.identity.role == "guest"
    heard = details_in(ctx, caller) if caller else (guests.Given(), "")
    if not heard or (caller and not is_guest) or (offered and not (when or soonest or practitioner)):
        return Finding(ctx.say("needs-model"), status="needs_model")
    given, remark = heard
    kept = given.kept if given.said else ""
    # A guest who names only another practitioner keeps the time.
    same_time = offered if kept and not (when or soonest) else None
    asked = same_time or on_offered_day(one_time(when) or When(), offered)
    search = await Search.of(ctx, "book", asked, practitioner, kind, length, reason)
    if not (when or soonest or same_time):
        return await search.offer()
    for _ in range(1 if asked.earliest is not None and asked.earliest == asked.latest else _TRIES):
        if not (slot := await search.best()):
            others = await search.offer(ctx.say("sched-nothing-then"))
            return structs.replace(others, choices=tuple(one + kept for one in others.choices))
        if is_guest:
            await ctx.services.bus.request(HOLD, Hold(ctx.situation, slot))
        picking = search.picking(slot)
        instead = Instead(search.after_offering(slot, same_hours=True), picking if is_guest else "", kept)
        if is_guest and not given.caller:
            new_slot = (caller or ";").rstrip().endswith(";")
            return structs.replace(given.question(ctx, picking, slot, remark, new_slot), instead=instead)
        plan = Booking(slot, search.request, str(kind or PLAIN), str(reason) if reason else None, given.caller)
        if not (finding := await new_appointment.propose(ctx, plan)).choices:
            return structs.replace(finding, instead=instead)
    return finding


@action(BOOKERS, minutes=HOLD_MINUTES)
async def new_appointment(desk: Desk, plan: Booking) -> Draft:
    say, slot = desk.ctx.say, plan.slot
    if not (desk.patient_id or plan.caller):
        ask(say("which-patient"))
    patient: Json | None = {"type": "Patient", "display": plan.caller.name} if plan.caller else desk.subject
    elements = {
        "status": "booked",
        "serviceType": [{"text": plan.kind}] if plan.kind != PLAIN else None,
        "reasonCode": [{"text": plan.reason}],
        "created": desk.proposed,
        "participant": [{"actor": patient, "status": "accepted"}, taking_part(slot.practitioner)],
    }
    appointment = desk.create("Appointment", elements)
    await claim(desk, appointment, slot, plan.request)
    what = f"{say('sched-appointment') if plan.kind == PLAIN else plan.kind}, {slot_said(desk.ctx, slot)}"
    if plan.caller:
        guests.ask_staff_to_match(desk, appointment, plan.caller, what)
        what += f", {guests.caller_said(desk.ctx, plan.caller)}"
    # Staff may be the ones who approve, and they are told no reason.
    why = f" ({plan.reason})" if plan.reason else ""
    return Draft(say("sched-book", what=what + why), say("sched-booked", what=what))


@command(
    "scheduling",
    writes=True,
    needs_patient=False,
    accepts=single_times,
    examples=["hold Tuesday at 10 with Dr. Chen", "keep the first free slot for me"],
)
async def hold_slot(
    ctx: ToolContext,
    when: NewTimes = (),
    practitioner: Who = None,
    kind: Type = None,
    length: Lasting = None,
    soonest: bool = False,
    *,
    offered: When | None = None,
) -> Finding:
    """Keeps a free time from others for a quarter of an hour, without booking it."""
    asked = on_offered_day(one_time(when) or When(), offered)
    search = await Search.of(ctx, "hold", asked, practitioner, kind, length)
    if not when and not soonest:
        return await search.offer()
    if not (slot := await search.best()):
        return await search.offer(ctx.say("sched-nothing-then"))
    for expires in await ctx.services.bus.request(HOLD, Hold(ctx.situation, slot)):
        text = ctx.say("sched-held", what=slot_said(ctx, slot), until=f"{local(ctx, expires):%H:%M}")
        return Finding(text, choices=(search.to("book").picking(slot),))
    return await search.offer(ctx.say("sched-taken"))


@command("scheduling", writes=True, needs_patient=False, examples=["release the hold", "let the held slot go"])
async def release_hold(ctx: ToolContext) -> Finding:
    """Gives up the times that the user is holding."""
    released = await ctx.services.bus.request(RELEASE, ctx.situation)
    return Finding(ctx.say("sched-released" if released else "sched-no-holds"))
