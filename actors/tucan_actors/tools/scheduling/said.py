"""Days, times and slots in words, in the clinic's zone."""

import calendar
from datetime import date, datetime

from tucan_actors.language.upcoming import When
from tucan_actors.tools.context import ToolContext
from tucan_contracts.scheduling import Slot


def local(ctx: ToolContext, moment: datetime) -> datetime:
    return ctx.situation.org.local(moment)


def day_said(ctx: ToolContext, day: date) -> str:
    return f"{ctx.say('sched-weekdays').split()[day.weekday()]} {day.isoformat()}"


def time_said(ctx: ToolContext, moment: datetime) -> str:
    return f"{day_said(ctx, local(ctx, moment).date())} {local(ctx, moment):%H:%M}"


def slot_said(ctx: ToolContext, slot: Slot) -> str:
    span = time_said(ctx, slot.start) + ("" if ctx.situation.spoken else f"–{local(ctx, slot.end):%H:%M}")
    return ctx.say("sched-slot", time=span, who=slot.practitioner.name)


def said_again(when: When) -> str:
    """Words that are read as the same days and times."""
    days = (
        "" if not when.first else f"on {when.first}" if when.first == when.last else f"from {when.first} to {when.last}"
    )
    if when.weekdays:
        days += f" any {' or '.join(calendar.day_abbr[day] for day in when.weekdays)}"
    if when.earliest is None or when.latest is None:
        return days
    hours = (
        f"at {when.earliest:%H:%M}"
        if when.earliest == when.latest
        else f"from {when.earliest:%H:%M} to {when.latest:%H:%M}"
    )
    return f"{days} {hours}".strip()
