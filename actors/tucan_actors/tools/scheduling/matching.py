"""Moves a guest's booking into a patient's chart."""

from collections.abc import Sequence

from msgspec import Struct

from tucan_actors.fhir.writing import parse, reference_to
from tucan_actors.language.lexicon import Reference
from tucan_actors.language.upcoming import When
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.scheduling.index import EXPECTED
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import choice
from tucan_actors.tools.scheduling.said import time_said
from tucan_actors.tools.scheduling.search import FARTHEST, single_times
from tucan_actors.tools.scheduling.times import Booked, one_time
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.scheduling import AGENDA, AgendaQuery, Entry

_TASKS = "SELECT body FROM resource WHERE patient_id = '' AND type = 'Task' AND strpos(body, $1) > 0"


class Match(Struct, frozen=True):
    ref: str
    said: str


@command("scheduling", writes=True, accepts=single_times, examples=["match the guest booking on Monday to Mrs. Garcia"])
async def match_booking(ctx: ToolContext, when: Sequence[Booked] = (), *, ref: Reference | None = None) -> Finding:
    """Proposes to move a guest's booking into this patient's chart."""
    asked = one_time(when) or When()
    query = AgendaQuery(ctx.situation, asked.first or ctx.today, asked.last or ctx.today + FARTHEST, None, "of-guests")
    agenda = await ctx.services.bus.request(AGENDA, query)
    zone = ctx.situation.org.timezone
    found = [
        one
        for one in agenda.appointments
        if not one.patient_id
        and one.status in EXPECTED
        and ref in (None, Reference(one.ref))
        and asked.holds(one.start, zone)
    ]

    def said(one: Entry) -> str:
        return f"{one.patient}, {time_said(ctx, one.start)}"

    if len(found) > 1:
        return choice(ctx.say("sched-which-appointment"), {f"match booking {one.ref}": said(one) for one in found[:9]})
    if not found:
        return Finding(ctx.say("sched-no-guest-booking"))
    return await matched_booking.propose(ctx, Match(found[0].ref, said(found[0])))


@action(CLINIC)
async def matched_booking(desk: Desk, plan: Match) -> Draft:
    """A resource stays in the chart that it was stored in, so the booking is replaced by a copy."""
    appointment = desk.create("Appointment", {})
    old = await desk.edit(plan.ref)
    if old.get("status") not in EXPECTED:
        raise Declined(Finding(desk.ctx.say("sched-no-guest-booking")))
    others = [one for one in old.get("participant", ()) if one.get("actor", {}).get("type") != "Patient"]
    # Staff are shown the new resource, so it gets its reason only as it is committed.
    kept = ("status", "serviceType", "start", "end", "minutesDuration", "slot", "created", "reasonCode")
    appointment |= {key: old.get(key) for key in kept if desk.approving or key != "reasonCode"}
    appointment["participant"] = [{"actor": desk.subject, "status": "accepted"}, *others]
    old |= {"status": "cancelled", "slot": None, "comment": f"Replaced by {reference_to(appointment)}"}
    if desk.approving:
        await desk.connection.execute(
            "UPDATE reservation SET appointment = $2 WHERE appointment = $1", plan.ref, reference_to(appointment)
        )
    for (body,) in await desk.connection.fetch(_TASKS, f'"{plan.ref}"'):
        (await desk.edit(reference_to(parse(body))))["status"] = "completed"
    return Draft(desk.ctx.say("sched-match", what=plan.said), desk.ctx.say("sched-matched", what=plan.said))
