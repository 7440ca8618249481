"""Reading the entries that a write depends on."""

from collections.abc import Sequence
from typing import Any

from tucan_actors.fhir.writing import HL7, Json, coded
from tucan_actors.proposals.action import Declined
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_actors.tools.questions import ask, which_entry
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Row
from tucan_contracts.slices import Slice, SliceType, T

MOST_CHOICES = 8


async def read(ctx: ToolContext, kind: SliceType[T]) -> Slice[T]:
    """The whole slice. What could not be read is never taken for empty."""
    try:
        return await ctx.whole(kind)
    except NOT_READ:
        raise unread(ctx, kind) from None


def unread(ctx: ToolContext, kind: SliceType[Any]) -> Declined:
    return Declined(Finding(ctx.say("charting-unread", slice=kind.name), status="failed", incomplete=True))


def already(ctx: ToolContext, *rows: Row) -> Declined:
    return Declined(wording.listing(ctx, ctx.say("charting-already"), rows))


def passed_over(ctx: ToolContext, rows: Sequence[Row]) -> str:
    """For the end of a summary, with a leading space: what is not written because the chart has it."""
    return f" {already(ctx, *rows).finding.text}" if rows else ""


def only(ctx: ToolContext, rows: Sequence[T], request: str, tail: str = "") -> T:
    """The one entry that fits. Several give a numbered choice, each of which means `request` with its reference."""
    distinct = list({row.ref: row for row in rows}.values())
    if len(distinct) == 1:
        return distinct[0]
    if not distinct:
        ask(ctx.say("charting-no-entry"))
    text = ctx.say("charting-which")
    raise Declined(which_entry(ctx, text, distinct, lambda ref: f"{request} {ref}{tail}", MOST_CHOICES))


def clinical_status(kind: str, code: str) -> Json:
    return coded(f"{HL7}/{kind.lower()}-clinical", code)


def verification(kind: str, code: str) -> Json:
    return coded(f"{HL7}/{'condition-ver-status' if kind == 'Condition' else 'allergyintolerance-verification'}", code)


def observed(desk: Desk, category: str, day: str) -> Json:
    """What every observation has. One from an earlier day belongs to no visit of today."""
    return {
        "status": "final",
        "category": [coded(f"{HL7}/observation-category", category)],
        "subject": desk.subject,
        "encounter": None if day else desk.encounter,
        "effectiveDateTime": day or desk.proposed,
        "performer": [desk.author],
    }
