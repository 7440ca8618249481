"""A practitioner's day, and who is booked during an absence."""

from collections.abc import Sequence
from datetime import time, timedelta
from typing import Annotated

from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.upcoming import When
from tucan_actors.scheduling.index import EXPECTED
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.scheduling import search
from tucan_actors.tools.scheduling.booking import Times, Who
from tucan_actors.tools.scheduling.said import day_said, local, time_said
from tucan_actors.tools.scheduling.search import FARTHEST, single_times
from tucan_actors.tools.scheduling.times import one_time
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.scheduling import AGENDA, Agenda, AgendaQuery, Entry, Wanted

_MOST_LINES = 80


async def agenda_for(
    ctx: ToolContext, when: When, who: Colleague | None, appointments: Wanted, ahead: timedelta = FARTHEST
) -> Agenda:
    """Of everybody, if nobody is named."""
    id = search.practitioner(ctx, await search.set_up(ctx), who).id if who else None
    query = AgendaQuery(ctx.situation, when.first or ctx.today, when.last or ctx.today + ahead, id, appointments)
    return await ctx.services.bus.request(AGENDA, query)


def absence_said(ctx: ToolContext, one: Entry) -> str:
    start, end = local(ctx, one.start), local(ctx, one.end)
    ends = [time_said(ctx, start), f"{end:%H:%M}" if end.date() == start.date() else time_said(ctx, end)]
    if start.time() == end.time() == time(0):
        ends = [day_said(ctx, start.date()), day_said(ctx, end.date() - timedelta(days=1))]
    return f"{one.practitioner.name if one.practitioner else ''}, {' – '.join(dict.fromkeys(ends))}"


def away(ctx: ToolContext, agenda: Agenda) -> list[Finding]:
    return [
        Finding(ctx.say("sched-away", what=absence_said(ctx, one)), () if one.elsewhere else (one.ref,))
        for one in agenda.absences
    ]


def gap(ctx: ToolContext, agenda: Agenda) -> Finding:
    return Finding("" if agenda.complete else ctx.say("ehr-calendar-partly"))


def displaced(agenda: Agenda) -> list[Entry]:
    return [
        one
        for one in agenda.appointments
        if one.status in EXPECTED
        and any(one.practitioner == a.practitioner and one.start < a.end and one.end > a.start for a in agenda.absences)
    ]


def _listed(ctx: ToolContext, agenda: Agenda, lead: str, entries: Sequence[Entry], with_phone: bool = False) -> Finding:
    def line(one: Entry) -> str:
        parts = (
            one.patient or ctx.say("ehr-their-patient" if one.elsewhere else "unnamed"),
            "" if one.patient_id or one.elsewhere else ctx.say("sched-unmatched"),
            one.phone if with_phone else "",
            one.kind,
            "" if one.status == "booked" else ctx.say.messages.get(f"sched-is-{one.status}", one.status),
            one.practitioner.name if one.practitioner else "",
        )
        return f"- {time_said(ctx, one.start)}–{local(ctx, one.end):%H:%M}: {', '.join(filter(None, parts))}"

    shown = entries[:_MOST_LINES]
    rest = [ctx.say("sched-more", count=len(entries) - len(shown))] if len(entries) > len(shown) else []
    rest += [] if agenda.complete else [ctx.say("ehr-calendar-partly")]
    cited = dict.fromkeys(one.ref for one in shown if not one.elsewhere)
    return Finding("\n".join((lead, *map(line, shown), *rest)), tuple(cited))


@command(
    "scheduling",
    writes=False,
    needs_patient=False,
    names_others=True,
    accepts=single_times,
    examples=["what does my day look like?", "Dr. Chen's schedule tomorrow", "who is coming in this afternoon"],
)
async def practitioner_day(
    ctx: ToolContext, when: Times = (), practitioner: Who = None, mine: Annotated[bool, "The user's own"] = False
) -> Finding:
    """Lists the appointments of a practitioner, or of the whole clinic, today or on other days."""
    asked, zone = one_time(when) or When(), ctx.situation.org.timezone
    if mine and ctx.situation.identity.role == "patient":  # Their own appointments are a question about their chart.
        return Finding(ctx.say("needs-model"), status="needs_model")
    if mine and not practitioner and any(one.is_user for one in (await search.set_up(ctx)).practitioners):
        practitioner = search.USER
    agenda = await agenda_for(ctx, asked, practitioner, "all", timedelta())
    found = [one for one in agenda.appointments if asked.holds(one.start, zone)]
    days = " – ".join(dict.fromkeys(day_said(ctx, day or ctx.today) for day in (asked.first, asked.last)))
    lead = ctx.say("sched-day" if found else "sched-empty-day", days=days, count=len({one.ref for one in found}))
    return Finding.joined([_listed(ctx, agenda, lead, found), *away(ctx, agenda)], "\n")


@command(
    "scheduling",
    writes=False,
    needs_patient=False,
    names_others=True,
    accepts=single_times,
    examples=["who must be rebooked?", "which patients are affected by Dr. Chen's absence"],
)
async def who_to_rebook(
    ctx: ToolContext, when: Times = (), practitioner: Who = None, *, supposing: bool = False
) -> Finding:
    """Lists the appointments that fall into a practitioner's absence."""
    asked = one_time(when) or When()
    supposed = supposing and practitioner and asked.first
    agenda = await agenda_for(ctx, asked, practitioner, "all" if supposed else "in-absences")
    if not agenda.absences and not supposed:
        return Finding.joined([Finding(ctx.say("sched-no-absences")), gap(ctx, agenda)])
    affected = [one for one in agenda.appointments if one.status in EXPECTED] if supposed else displaced(agenda)
    found = [one for one in affected if asked.holds(one.start, ctx.situation.org.timezone)]
    return _listed(ctx, agenda, ctx.say("sched-rebook" if found else "sched-nobody-to-rebook"), found, with_phone=True)
