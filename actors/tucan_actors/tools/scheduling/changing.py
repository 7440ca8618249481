"""Moves and cancels a patient's appointments, and records whether they came."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from msgspec import Struct

from tucan_actors.fhir.datatypes import Reference as Actor
from tucan_actors.fhir.resource import decode
from tucan_actors.fhir.writing import Json, encode
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.lexicon import Reference
from tucan_actors.language.upcoming import When
from tucan_actors.language.words import phrase_key
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.scheduling.actor import HOLD_MINUTES
from tucan_actors.scheduling.index import EXPECTED, actor_key
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import choice
from tucan_actors.tools.scheduling.arguments import Check
from tucan_actors.tools.scheduling.booking import FreeTimes, Type, Who
from tucan_actors.tools.scheduling.said import local, said_again, slot_said, time_said
from tucan_actors.tools.scheduling.search import Search, checked_days, on_offered_day, set_up, single_times
from tucan_actors.tools.scheduling.times import Booked, Delay, Wanted, one_time
from tucan_actors.tools.scheduling.writes import claim, free_slots, rota_of, taking_part
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.records import Practitioner
from tucan_contracts.rows import Appointment
from tucan_contracts.scheduling import Slot
from tucan_contracts.slices import SCHEDULING

Which = Annotated[Sequence[Booked], "When the appointment is, if the patient has several"]
Outcome = Literal["cancelled", "arrived", "noshow"]

_MOST_CHOICES = 9
# Which appointments can come to each status. "booked" stands for a move.
_POSSIBLE: dict[str, Callable[[ToolContext, Appointment], bool]] = {
    "booked": lambda ctx, row: row.when[:10] >= ctx.today.isoformat(),
    "cancelled": lambda ctx, row: row.when[:10] >= ctx.today.isoformat(),
    "arrived": lambda ctx, row: row.when[:10] == ctx.today.isoformat(),
    "noshow": lambda ctx, row: row.at <= ctx.situation.now.timestamp(),
}


class Change(Struct, frozen=True):
    ref: str
    status: Outcome


class Move(Struct, frozen=True):
    ref: str
    slot: Slot


def _start(row: Appointment) -> datetime:
    return datetime.fromtimestamp(row.at, UTC)


def _said(ctx: ToolContext, row: Appointment) -> str:
    at = time_said(ctx, _start(row))
    return ctx.say("sched-slot", time=at, who=", ".join(row.practitioners)) if row.practitioners else at


async def _possible(ctx: ToolContext, status: str) -> list[Appointment]:
    rows = [row for row in (await ctx.whole(SCHEDULING)).rows if row.ref.startswith("Appointment/")]
    return [row for row in rows if row.status in EXPECTED and len(row.when) > 10 and _POSSIBLE[status](ctx, row)]


async def _chosen(
    ctx: ToolContext,
    status: str,
    request: Callable[[str], str],
    when: Sequence[When],
    ref: Reference | None,
    who: Colleague | None = None,
    kind: str | None = None,
    soonest: bool = False,
) -> Appointment:
    """The one appointment that the words fit. Otherwise the user picks."""
    if not (possible := await _possible(ctx, status)):
        raise Declined(Finding(ctx.say(f"sched-none-{status}")))
    asked = one_time(when) or When()
    fitting = [
        row
        for row in possible
        if ref in (None, Reference(row.ref))
        and asked.holds(_start(row), ctx.situation.org.timezone)
        and (not kind or phrase_key(kind) in phrase_key(f"{row.name} {row.reason}"))
        and (not who or who.among([Practitioner("", name) for name in row.practitioners]))
    ]
    if status == "noshow" and not (when or ref):
        fitting = [row for row in fitting if row.when[:10] == ctx.today.isoformat()]
    if len(fitting) == 1 or (fitting and soonest):
        return fitting[0]
    items = {request(row.ref): _said(ctx, row) for row in (fitting or possible)[:_MOST_CHOICES]}
    raise Declined(choice(ctx.say("sched-which-appointment" if fitting else "sched-none-fits"), items))


async def _still_possible(desk: Desk, ref: str, status: str) -> tuple[Appointment, Json]:
    for row in await _possible(desk.ctx, status):
        if row.ref == ref:
            return row, await desk.edit(ref)
    raise Declined(Finding(desk.ctx.say("sched-gone"), status="failed"))


@command(
    "scheduling",
    writes=True,
    accepts=single_times,
    examples=["move her appointment to Friday afternoon", "I need to reschedule", "change my Monday visit to 3 pm"],
)
async def move_appointment(
    ctx: ToolContext,
    to: FreeTimes = (),
    when: Which = (),
    practitioner: Who = None,
    kind: Type = None,
    *,
    check: Check | None = None,
    by: Delay | None = None,
    soonest: bool = False,
    upcoming: bool = False,
    ref: Reference | None = None,
    offered: When | None = None,
) -> Finding:
    """Proposes a new time for one of the patient's appointments, or offers a few."""
    if by and (to or soonest or offered):
        return Finding(ctx.say("needs-model"), status="needs_model")
    if offered:  # What follows an offer is about the new time.
        if not (to or when or soonest):
            return Finding(ctx.say("needs-model"), status="needs_model")
        to, when = (*to, *(Wanted(**vars(one)) for one in when)), ()
    asked = on_offered_day(one_time(to) or When(), offered)
    search = await Search.of(ctx, "move", asked, practitioner, None, None)
    target = f" to {said_again(asked)}" if to else " to the first free slot" if soonest else ""
    target += f" {abs(by)} minutes {'later' if by > 0 else 'earlier'}" if by else ""
    target += f" with Practitioner/{search.named}" if search.named else ""
    named = check or kind
    row = await _chosen(ctx, "booked", lambda ref: f"move appointment {ref}{target}", when, ref, None, named, upcoming)
    start = local(ctx, _start(row))
    if by:
        then = start + timedelta(minutes=by)
        asked = checked_days(ctx, When(then.date(), then.date(), then.time(), then.time()))
    if to and not asked.first and not asked.weekdays:
        asked = replace(asked, first=start.date(), last=start.date())
    length = datetime.fromisoformat(row.until) - _start(row) if len(row.until) > 10 else timedelta()
    clinic = await set_up(ctx)
    usual = next((one.id for one in clinic.practitioners if one.name in row.practitioners), None)
    minutes = max(length // timedelta(minutes=1), 0) or search.minutes
    search = replace(search, request=f"move appointment {row.ref}", minutes=minutes, usual=usual, moving=row.ref)
    search = replace(search, when=asked)
    if not (to or by or soonest):
        return await search.offer()
    same_time = replace(search, when=replace(asked, earliest=start.time(), latest=start.time(), about=False))
    slot = await same_time.best() if asked.first and asked.earliest is None else None
    if not (slot := slot or await search.best()):
        return await search.offer(ctx.say("sched-nothing-then"))
    if slot.start == start and slot.practitioner.id == usual:
        return Finding(ctx.say("sched-already-then", what=_said(ctx, row)), (row.ref,))
    return await moved_appointment.propose(ctx, Move(row.ref, slot))


@action(CLINIC | {"patient"}, minutes=HOLD_MINUTES)
async def moved_appointment(desk: Desk, plan: Move) -> Draft:
    row, appointment = await _still_possible(desk, plan.ref, "booked")
    await claim(desk, appointment, plan.slot, f"move appointment {plan.ref}", moving=True)
    known_as = (await rota_of(desk)).known_as
    others = [
        one
        for one in appointment.get("participant") or ()
        if actor_key(decode(encode(one.get("actor") or {}), Actor)) not in known_as
    ]
    appointment["participant"] = [*others, taking_part(plan.slot.practitioner)]
    say, words = desk.ctx.say, {"what": _said(desk.ctx, row), "to": slot_said(desk.ctx, plan.slot)}
    return Draft(say("sched-move", **words), say("sched-moved", **words), citations=[plan.ref])


@command(
    "scheduling",
    writes=True,
    accepts=single_times,
    examples=["cancel her appointment on Tuesday", "I can't make it to my appointment, call it off"],
)
async def cancel_appointment(
    ctx: ToolContext,
    when: Which = (),
    practitioner: Who = None,
    kind: Type = None,
    upcoming: Annotated[bool, "The next one"] = False,
    *,
    check: Check | None = None,
    ref: Reference | None = None,
) -> Finding:
    """Proposes to cancel one of the patient's appointments."""
    named = check or kind
    row = await _chosen(ctx, "cancelled", "cancel appointment {}".format, when, ref, practitioner, named, upcoming)
    return await cancelled_appointment.propose(ctx, Change(row.ref, "cancelled"))


@command("scheduling", writes=True, accepts=single_times, examples=["check her in", "Mr. Whitfield has arrived"])
async def check_in(
    ctx: ToolContext, when: Which = (), practitioner: Who = None, *, ref: Reference | None = None
) -> Finding:
    """Proposes to record that the patient has arrived for today's appointment."""
    row = await _chosen(ctx, "arrived", "check in for {}".format, when, ref, practitioner)
    return await attendance.propose(ctx, Change(row.ref, "arrived"))


@command("scheduling", writes=True, accepts=single_times, examples=["mark him as a no-show", "she did not show up"])
async def mark_no_show(
    ctx: ToolContext, when: Which = (), practitioner: Who = None, *, ref: Reference | None = None
) -> Finding:
    """Proposes to record that the patient missed an appointment."""
    row = await _chosen(ctx, "noshow", "mark {} as a no-show".format, when, ref, practitioner)
    return await attendance.propose(ctx, Change(row.ref, "noshow"))


@action(CLINIC | {"patient"})
async def cancelled_appointment(desk: Desk, plan: Change) -> Draft:
    return await _changed(desk, plan.ref, "cancelled")


@action(CLINIC)
async def attendance(desk: Desk, plan: Change) -> Draft:
    return await _changed(desk, plan.ref, plan.status)


async def _changed(desk: Desk, ref: str, status: Outcome) -> Draft:
    row, appointment = await _still_possible(desk, ref, status)
    appointment["status"] = status
    if status != "arrived":
        await free_slots(desk, appointment)
    say, what = desk.ctx.say, _said(desk.ctx, row)
    return Draft(say(f"sched-do-{status}", what=what), say(f"sched-done-{status}", what=what), citations=[ref])
