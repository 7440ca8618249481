"""From what a request says of practitioner, days and length to a search for slots, and its offer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from msgspec import structs

from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.upcoming import When
from tucan_actors.proposals.action import Declined
from tucan_actors.scheduling.rota import LONGEST, SHORTEST
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import ask, choice, question
from tucan_actors.tools.scheduling.arguments import Doctor
from tucan_actors.tools.scheduling.said import local, said_again, slot_said
from tucan_actors.tools.scheduling.times import LOOK_AHEAD, one_time
from tucan_contracts.agents import Finding, Offered
from tucan_contracts.api import Expectation
from tucan_contracts.records import Practitioner
from tucan_contracts.scheduling import FIND_SLOTS, SET_UP, SetUp, Slot, SlotQuery

PLAIN = "appointment"
FARTHEST = timedelta(days=3 * 366)
USER = Doctor("", ())
_ABOUT = timedelta(days=13)
_MOST_OFFERED, _MOST_SPOKEN = 4, 3


def single_times(arguments: Mapping[str, Any]) -> bool:
    return all(one_time(arguments.get(name, ())) for name in ("when", "to"))


async def set_up(ctx: ToolContext) -> SetUp:
    return await ctx.services.bus.request(SET_UP, ctx.situation)


def practitioner(ctx: ToolContext, clinic: SetUp, named: Colleague | None, resume: str = "") -> Practitioner:
    """With no name, the user."""
    fitting = (named or USER).among(clinic.practitioners)
    if len(fitting) == 1:
        return fitting[0]
    if not clinic.practitioners:
        raise Declined(Finding(ctx.say("sched-no-practitioners")))
    people = fitting or [one for one in clinic.practitioners if one.id in clinic.hours] or clinic.practitioners
    names = tuple(one.name for one in people[:12])
    text = ctx.say("sched-which-practitioner", names=", ".join(names))
    if named and named.names and not fitting:
        text = f"{ctx.say('sched-no-such-practitioner', name=named.said)} {text}"
    raise Declined(question(text, resume, Expectation("name", names)))


def checked_length(ctx: ToolContext, minutes: int) -> int:
    if not SHORTEST <= minutes <= LONGEST:
        ask(ctx.say("sched-bad-length", least=SHORTEST, most=LONGEST))
    return int(minutes)


def checked_days(ctx: ToolContext, when: When, resume: str = "") -> When:
    if when.last and when.last < ctx.today:
        ask(ctx.say("sched-past"), resume, Expectation("date"))
    if when.last and when.last > ctx.today + FARTHEST:
        ask(ctx.say("sched-too-far"), resume, Expectation("date"))
    return when


@dataclass(frozen=True)
class Search:
    ctx: ToolContext
    request: str
    """What is wanted, as a request that opens with its verb, and to which a time and a practitioner can be added."""
    minutes: int
    when: When
    named: str | None = None
    usual: str | None = None
    """The practitioner to try first if none is named."""
    moving: str | None = None

    @classmethod
    async def of(
        cls,
        ctx: ToolContext,
        verb: str,
        when: When,
        who: Colleague | None,
        kind: str | None,
        length: int | None,
        reason: str | None = None,
    ) -> "Search":
        clinic = await set_up(ctx)
        if not clinic.hours:
            raise Declined(Finding(ctx.say("sched-not-set-up")))
        if kind and kind not in clinic.lengths:
            ask(ctx.say("sched-no-such-type", name=kind, names=", ".join(clinic.lengths)))
        parts = (verb, kind != PLAIN and kind, PLAIN, length and f"for {length} minutes", reason and f"for {reason}")
        request = " ".join(str(part) for part in parts if part)
        named = practitioner(ctx, clinic, who, f"{request} {said_again(when)} with") if who else None
        if named and named.id not in clinic.hours:
            raise Declined(Finding(ctx.say("sched-has-no-hours", who=named.name)))
        minutes = checked_length(ctx, clinic.lengths[kind or PLAIN] if length is None else length)
        return cls(
            ctx, request, minutes, checked_days(ctx, when, request), named.id if named else None, clinic.own_doctor
        )

    async def _find(self, when: When, practitioner_id: str | None, count: int = _MOST_OFFERED) -> Sequence[Slot]:
        first = max(when.first or self.ctx.today, self.ctx.today)
        last = first + _ABOUT if when.about else when.last or first + LOOK_AHEAD
        query = SlotQuery(
            *(self.ctx.situation, self.minutes, first, last, when.earliest, when.latest),
            *(practitioner_id, self.moving, count, when.weekdays),
        )
        return await self.ctx.services.bus.request(FIND_SLOTS, query)

    async def best(self) -> Slot | None:
        return next(iter(await self._find(self.when, self.named or self.usual, 1)), None)

    async def offer(self, lead: str = "") -> Finding:
        """A few free slots as asked for or, failing that, the nearest."""
        say, when = self.ctx.say, self.when
        found = await self._find(when, self.named or self.usual)
        if not found and self.usual and not self.named:
            found = await self._find(when, None)
        if not found:
            lead = lead or say("sched-nothing-then")
            start = when.earliest if when.earliest == when.latest else None
            found = await self._find(When(when.first, when.first, start), self.named) if start and when.first else ()
            found = found or await self._find(When(when.first, weekdays=when.weekdays), self.named)
        if not found:
            return Finding(say("sched-nothing-free", days=LOOK_AHEAD.days))
        found = found[: _MOST_SPOKEN if self.ctx.situation.spoken else None]
        items = {self.picking(slot): slot_said(self.ctx, slot) for slot in found}
        listed = choice(f"{lead} {say('sched-free')}".lstrip(), items, resume=self.after_offering(found[0]))
        holds = () if self.moving else tuple(map(self.to("hold").picking, found))
        offered = Offered(holds, "" if self.moving else self.to("find").after_offering(found[0]))
        return structs.replace(listed, text=f"{listed.text}\n{say('sched-which-slot')}", offered=offered)

    def to(self, verb: str) -> "Search":
        """The same search, for another end."""
        return replace(self, request=f"{verb} {self.request.partition(' ')[2]}")

    def after_offering(self, slot: Slot, same_hours: bool = False) -> str:
        """The start of a request in which "10:30, please" is about the day that was offered."""
        who = f" with Practitioner/{self.named}" if self.named else ""
        day = local(self.ctx, slot.start).date()
        offered = When(day, day, self.when.earliest, self.when.latest) if same_hours else When(day, day)
        return f"{self.request}{who} as offered {said_again(offered)}, time"

    def picking(self, slot: Slot) -> str:
        start = local(self.ctx, slot.start)
        return f"{self.request} with {slot.practitioner.reference} {'to' if self.moving else 'on'} {start:%F at %H:%M}"

    def at(self, slot: Slot) -> "Search":
        start = local(self.ctx, slot.start)
        return replace(self, when=When(start.date(), start.date(), start.time(), start.time()))


def on_offered_day(when: When, offered: When | None) -> When:
    """Another time keeps the day, and another day the time."""
    has_days = when.first or when.weekdays
    if offered and not has_days and when.earliest is not None:
        return replace(when, first=offered.first, last=offered.last)
    if offered and has_days and when.earliest is None:
        return replace(when, earliest=offered.earliest, latest=offered.latest)
    return when
