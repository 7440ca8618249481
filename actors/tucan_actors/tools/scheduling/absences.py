"""Times at which a practitioner cannot be booked. Why is not recorded."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from msgspec import Struct

from tucan_actors.language.upcoming import When
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action, require_role
from tucan_actors.proposals.desk import Desk
from tucan_actors.scheduling.agenda import agenda, booked_elsewhere
from tucan_actors.scheduling.index import ABSENT
from tucan_actors.scheduling.rota import instant
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import ask
from tucan_actors.tools.scheduling import search
from tucan_actors.tools.scheduling.booking import Times, Who
from tucan_actors.tools.scheduling.days import absence_said, agenda_for, away, displaced, gap
from tucan_actors.tools.scheduling.said import local, said_again
from tucan_actors.tools.scheduling.search import single_times
from tucan_actors.tools.scheduling.times import one_time
from tucan_actors.tools.scheduling.writes import add_slot, rota_of
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.identity import Role
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import Agenda, AgendaQuery, Entry

PLANNERS: frozenset[Role] = CLINIC | {"admin"}


class Absence(Struct, frozen=True):
    people: tuple[Practitioner, ...]
    start: datetime
    end: datetime


class Return(Struct, frozen=True):
    absences: tuple[Entry, ...]


@command(
    "scheduling",
    writes=True,
    needs_patient=False,
    accepts=single_times,
    examples=[
        "Dr. Chen is on vacation next week",
        "block Friday afternoon for Dr. Patel",
        "close the clinic on Monday",
    ],
)
async def add_absence(ctx: ToolContext, when: Times = (), practitioner: Who = None, everyone: bool = False) -> Finding:
    """Proposes to block a practitioner's calendar, or everyone's, for a holiday, sickness or other absence."""
    require_role(ctx, PLANNERS)
    asked, clinic = one_time(when) or When(), await search.set_up(ctx)
    people = [one for one in clinic.practitioners if one.id in clinic.hours] if everyone and not practitioner else []
    again = "close the clinic" if people else ""
    people = people or [search.practitioner(ctx, clinic, practitioner, f"add absence {said_again(asked)} with")]
    again = again or f"add absence for {people[0].reference}"
    partly = asked.earliest is not None
    if not asked.first or not asked.last or (partly and (asked.earliest == asked.latest or asked.first != asked.last)):
        ask(ctx.say("sched-absent-when"), again)
    search.checked_days(ctx, asked, again)
    zone = ZoneInfo(ctx.situation.org.timezone)
    start, end = (
        instant(asked.first, asked.earliest or time(0), zone),
        instant(asked.last, asked.latest or time.max, zone),
    )
    if end <= start:
        ask(ctx.say("sched-absent-when"), again)
    return await absence.propose(ctx.about(None), Absence(tuple(people), start, end))


@action(PLANNERS)
async def absence(desk: Desk, plan: Absence) -> Draft:
    ctx, rota = desk.ctx, await rota_of(desk)
    entries = []
    for who in (rota.people[one.id] for one in plan.people if one.id in rota.people):
        ref = await add_slot(desk, rota, who, plan.start, plan.end, ABSENT)
        entries.append(Entry(ref, who, plan.start, plan.end, ABSENT))
    whose = plan.people[0].id if len(plan.people) == 1 else None
    query = AgendaQuery(ctx.situation, local(ctx, plan.start).date(), local(ctx, plan.end).date(), whose)
    found = await agenda(desk.connection, rota, query, await booked_elsewhere(ctx.services.bus, query))
    count = len(displaced(Agenda(found.appointments, tuple(entries))))
    what = "; ".join(absence_said(ctx, one) for one in entries)
    note = f" {ctx.say('sched-displaced', count=count)}" if count else ""
    note += "" if found.complete else f" {ctx.say('ehr-calendar-partly')}"
    return Draft(ctx.say("sched-absence", what=what) + note, ctx.say("sched-absence-done", what=what) + note)


@command("scheduling", writes=True, needs_patient=False, accepts=single_times, examples=["cancel Dr. Chen's vacation"])
async def remove_absence(ctx: ToolContext, when: Times = (), practitioner: Who = None) -> Finding:
    """Proposes to take back an absence as a whole, so that its time can be booked again."""
    who = practitioner or search.USER
    absences = (await agenda_for(ctx, one_time(when) or When(), who, "none")).absences
    if not (found := [one for one in absences if one.ref.startswith("Slot/") and not one.elsewhere]):
        return Finding(ctx.say("ehr-their-absence" if any(one.elsewhere for one in absences) else "sched-no-absences"))
    if len(found) > 1 and not when and found[0].practitioner:
        listed = "; ".join(absence_said(ctx, one) for one in found)
        ask(ctx.say("sched-which-absence", what=listed), f"remove absence of {found[0].practitioner.reference}")
    return await ended_absence.propose(ctx.about(None), Return(tuple(found)))


@action(CLINIC)
async def ended_absence(desk: Desk, plan: Return) -> Draft:
    for one in plan.absences:
        if (slot := await desk.edit(one.ref)).get("status") != ABSENT:
            raise Declined(Finding(desk.ctx.say("sched-no-absences")))
        slot["status"] = "entered-in-error"
    what = "; ".join(absence_said(desk.ctx, one) for one in plan.absences)
    return Draft(desk.ctx.say("sched-return", what=what), desk.ctx.say("sched-return-done", what=what))


@command("scheduling", writes=False, needs_patient=False, accepts=single_times, examples=["who is away next week?"])
async def list_absences(ctx: ToolContext, when: Times = (), practitioner: Who = None) -> Finding:
    """Lists the practitioners' absences."""
    agenda = await agenda_for(ctx, one_time(when) or When(), practitioner, "none")
    return Finding.joined([*(away(ctx, agenda) or [Finding(ctx.say("sched-no-absences"))]), gap(ctx, agenda)], "\n")
