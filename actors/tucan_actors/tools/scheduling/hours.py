"""Working hours, and the lengths of appointment types."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct

from tucan_actors.proposals.action import Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.records.store import SHARED
from tucan_actors.scheduling.rota import new_role, put_week, set_length
from tucan_actors.scheduling.weeks import Hours, in_words, shifts_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import ask
from tucan_actors.tools.scheduling import search
from tucan_actors.tools.scheduling.absences import PLANNERS
from tucan_actors.tools.scheduling.arguments import Kind, Length
from tucan_actors.tools.scheduling.booking import Who
from tucan_actors.tools.scheduling.search import PLAIN
from tucan_actors.tools.scheduling.writes import rota_of
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Shift


class Week(Struct, frozen=True):
    practitioner: Practitioner
    days: frozenset[int]
    """Those that change."""
    shifts: tuple[Shift, ...]


class TypeLength(Struct, frozen=True):
    name: str
    minutes: int


@command(
    "scheduling",
    writes=True,
    needs_patient=False,
    examples=["set Dr. Chen's hours to Monday to Friday 9 to 5", "change my Friday hours to 9-12"],
)
async def set_hours(
    ctx: ToolContext,
    hours: Annotated[Sequence[Hours], "Each such as Mon-Fri 9:00-17:00"] = (),
    practitioner: Who = None,
) -> Finding:
    """Proposes a practitioner's weekly working hours. If only one weekday is named, the others stay as they are."""
    who = search.practitioner(ctx, await search.set_up(ctx), practitioner)
    if not hours:
        ask(ctx.say("sched-which-hours"), f"set hours of {who.reference} to")
    days, shifts = frozenset(day for one in hours for day in one.days), shifts_of(hours)
    changing = days if len(days) == 1 or not shifts else frozenset(range(7))
    return await working_week.propose(ctx.about(None), Week(who, changing, shifts))


@action(PLANNERS)
async def working_week(desk: Desk, plan: Week) -> Draft:
    rota, who, ctx = await rota_of(desk), plan.practitioner, desk.ctx
    week = (*(shift for shift in rota.week(who.id, ctx.today) if shift.weekday not in plan.days), *plan.shifts)
    roles = [await desk.edit(ref) for ref in rota.roles_in_force(who.id, ctx.today)]
    put_week(roles or [desk.create("PractitionerRole", new_role(who), SHARED)], week)
    words = {"who": who.name, "hours": in_words(ctx.say, sorted(week))}
    return Draft(ctx.say("sched-set-hours", **words), ctx.say("sched-hours", **words))


@command("scheduling", writes=False, needs_patient=False, examples=["what are Dr. Chen's hours?", "when are you open"])
async def working_hours(ctx: ToolContext, practitioner: Who = None, *, mine: bool = False) -> Finding:
    """The weekly working hours of one practitioner, or of all."""
    clinic = await search.set_up(ctx)
    if not clinic.hours:
        return Finding(ctx.say("sched-not-set-up"))
    if mine and not practitioner and any(one.is_user for one in clinic.practitioners):
        practitioner = search.USER
    working = [one for one in clinic.practitioners if one.id in clinic.hours]
    lines = (
        ctx.say("sched-hours", who=one.name, hours=in_words(ctx.say, clinic.hours.get(one.id, ())))
        for one in ([search.practitioner(ctx, clinic, practitioner)] if practitioner else working)
    )
    return Finding("\n".join(lines))


@command("scheduling", writes=True, needs_patient=False, examples=["set follow-up appointments to 20 minutes"])
async def set_appointment_type(
    ctx: ToolContext,
    length: Annotated[Length, "Such as 20 minutes"],
    kind: Annotated[Kind | None, "Such as 'wound care appointment'"] = None,
) -> Finding:
    """Proposes the length of a type of appointment, which may be a new one."""
    return await type_length.propose(ctx.about(None), TypeLength(str(kind or PLAIN), int(length)))


@action(PLANNERS)
async def type_length(desk: Desk, plan: TypeLength) -> Draft:
    search.checked_length(desk.ctx, plan.minutes)
    if desk.approving:
        await set_length(desk.connection, plan.name, plan.minutes)
    say, words = desk.ctx.say, {"name": plan.name, "minutes": plan.minutes}
    return Draft(say("sched-set-type", **words), say("sched-type", **words))


@command("scheduling", writes=False, needs_patient=False, examples=["which appointment types are there?"])
async def appointment_types(ctx: ToolContext, kind: Annotated[Kind | None, "Only this one"] = None) -> Finding:
    """The types of appointment, and how long each takes."""
    lengths = (await search.set_up(ctx)).lengths
    names = [kind] if kind and kind in lengths else lengths
    return Finding("\n".join(ctx.say("sched-type", name=name, minutes=lengths[name]) for name in names))
