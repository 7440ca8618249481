"""Opens and closes a visit."""

from typing import Annotated, Literal

from msgspec import Struct

from tucan_actors.fhir.writing import HL7, Json
from tucan_actors.language.lexicon import Reference
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import Name
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import VISIT

Setting = Literal["office", "virtual", "home"]

_CLASSES = {"office": "AMB", "virtual": "VR", "home": "HH"}


class NewVisit(Struct, frozen=True):
    setting: Setting
    reason: str


class VisitEnd(Struct, frozen=True):
    reference: str


@command("charting", writes=True, examples=["open a visit for cough", "start an encounter"])
async def open_visit(
    ctx: ToolContext, reason: Annotated[Name | None, "In a few words"] = None, setting: Setting = "office"
) -> Finding:
    """Proposes to open a visit now. What is recorded today then belongs to it."""
    return await visit_start.propose(ctx, NewVisit(setting, reason.text if reason else ""))


@command("charting", writes=True, examples=["close the visit", "end this encounter"])
async def close_visit(ctx: ToolContext, reference: Reference | None = None) -> Finding:
    """Proposes to close the visit that is open."""
    return await visit_end.propose(ctx, VisitEnd(reference.value if reference else ""))


@action(CLINICIANS)
async def visit_start(desk: Desk, plan: NewVisit) -> Draft:
    ctx = desk.ctx
    if today := [row for row in (await chart.read(ctx, VISIT)).rows if row.when[:10] == ctx.today.isoformat()]:
        raise Declined(Finding(ctx.say("charting-visit-is-open"), wording.cited(*today)))
    name = opened(desk, plan)["type"][0]["text"]
    what = wording.small(ctx, name) + (f" ({ctx.say('charting-reason', reason=plan.reason)})" if plan.reason else "")
    return Draft(ctx.say("charting-open", what=what), ctx.say("charting-opened", what=what))


def opened(desk: Desk, plan: NewVisit) -> Json:
    elements = {
        "status": "in-progress",
        "class": {"system": f"{HL7}/v3-ActCode", "code": _CLASSES[plan.setting]},
        "type": [{"text": desk.ctx.say(f"charting-visit-{plan.setting}")}],
        "subject": desk.subject,
        "participant": [{"individual": desk.author}],
        "period": {"start": desk.proposed},
        "reasonCode": [{"text": plan.reason}],
    }
    return desk.create("Encounter", elements)


@action(CLINICIANS)
async def visit_end(desk: Desk, plan: VisitEnd) -> Draft:
    ctx = desk.ctx
    if not (rows := [row for row in (await chart.read(ctx, VISIT)).rows if plan.reference in ("", row.ref)]):
        raise Declined(Finding(ctx.say("charting-no-visit")))
    today = [row for row in rows if row.when[:10] == ctx.today.isoformat()]
    row = chart.only(ctx, today or rows, "close visit")
    encounter = await desk.edit(row.ref)
    encounter["status"] = "finished"
    # When a visit of an earlier day ended is not known.
    if today and row.at <= desk.proposed.timestamp():
        encounter["period"] = encounter["period"] | {"end": desk.proposed}
    what = f"{wording.small(ctx, row.name or ctx.say('unnamed'))} {wording.dated(ctx, row.when)}"
    return Draft(ctx.say("charting-close", what=what), ctx.say("charting-closed", what=what), citations=(row.ref,))
