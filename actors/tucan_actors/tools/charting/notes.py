"""Writes notes. Approving one signs it, and from then on it can only get an addendum."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Struct

from tucan_actors.fhir.writing import LOINC, Json, coded
from tucan_actors.language.lexicon import Reference
from tucan_actors.language.mentions import STAND_IN
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import is_called
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Past
from tucan_actors.tools.questions import ask, question
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import DOCUMENTS

LONGEST = 20_000


class Note(Struct, frozen=True):
    text: str


class Addendum(Struct, frozen=True):
    text: str
    reference: str
    day: str
    latest: bool


def _is_as_typed(given: Mapping[str, Any]) -> bool:
    """Without a colon before it, a name in the text has been taken for the patient's."""
    return STAND_IN not in given.get("text", "")


@command(
    "charting",
    writes=True,
    accepts=lambda given: bool(given) and _is_as_typed(given),
    examples=["add a visit note: cough is better, lungs clear"],
)
async def add_note(
    ctx: ToolContext, text: Annotated[Text | None, "The note, word for word"] = None, *, told: bool = False
) -> Finding:
    """Proposes a signed progress note, as part of the open visit if there is one."""
    # With neither text nor a verb that has `told` us to write, "progress note" asks for one.
    if not text:
        return question(ctx.say("charting-which-text"), "add a note:")
    return await progress_note.propose(ctx, Note(str(text)))


@command("charting", writes=True, accepts=_is_as_typed, examples=["add an addendum to the last note: X-ray was normal"])
async def add_addendum(
    ctx: ToolContext,
    text: Annotated[Text | None, "The addendum, word for word"] = None,
    reference: Reference | None = None,
    day: Annotated[Past | None, "The note's date"] = None,
    latest: bool = False,
) -> Finding:
    """Proposes an addendum, which is the only way to correct or add to a signed note."""
    plan = Addendum(str(text or ""), reference.value if reference else "", day.iso if day else "", latest)
    return await note_addendum.propose(ctx, plan)


def write(desk: Desk, text: str, code: str, name: str, longest: int = LONGEST) -> Json:
    if len(text) > longest:
        raise Declined(Finding(desk.ctx.say("charting-too-long", most=longest), status="refused"))
    attachment = {"contentType": "text/plain; charset=utf-8", "data": b64encode(text.encode()).decode()}
    elements = {
        "status": "current",
        "docStatus": "final",
        "type": coded(LOINC, code, text=name),
        "subject": desk.subject,
        "date": desk.proposed,
        "author": [desk.author],
        "authenticator": desk.author,
        "content": [{"attachment": attachment}],
    }
    return desk.create("DocumentReference", elements)


@action(CLINICIANS)
async def progress_note(desk: Desk, plan: Note) -> Draft:
    note = write(desk, plan.text, "11506-3", "Progress note")
    note["context"] = {"encounter": [desk.encounter]}
    return Draft(desk.ctx.say("charting-note", text=plan.text), desk.ctx.say("charting-noted"))


@action(CLINICIANS)
async def note_addendum(desk: Desk, plan: Addendum) -> Draft:
    ctx = desk.ctx
    notes = [
        row
        for row in (await chart.read(ctx, DOCUMENTS)).rows
        if (row.ref == plan.reference if plan.reference else is_called(row, "note") and row.status != "superseded")
        and row.when.startswith(plan.day)
    ]
    if plan.latest:
        notes = [row for row in notes if row.at == notes[0].at]
    elif not plan.reference:
        notes = [row for row in notes if row.when[:10] == ctx.today.isoformat()] or notes
    note = chart.only(ctx, notes, "add an addendum to", f": {plan.text}" if plan.text else "")
    if not plan.text:
        asking = ctx.say("charting-which-addendum")
        ask(asking, f"add an addendum to {note.ref}:")
    write(desk, plan.text, "55107-7", "Addendum")["relatesTo"] = [
        {"code": "appends", "target": {"reference": note.ref}}
    ]
    what = wording.describe(ctx, note)
    summary = ctx.say("charting-addendum", what=what, text=plan.text)
    return Draft(summary, ctx.say("charting-appended", what=what), citations=(note.ref,))
