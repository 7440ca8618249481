"""Sets a recorded prescription, order or referral on paper, for signing. It changes nothing."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tucan_actors.documents.letter import Block, Letter
from tucan_actors.fhir.datatypes import Element, Quantity, Reference, tidy
from tucan_actors.fhir.resource import decode
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import phrase_key, split
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.documents import composing
from tucan_actors.tools.documents.arguments import Recipient, plainly_meant
from tucan_actors.tools.documents.sections import Sections
from tucan_actors.tools.questions import which_entry
from tucan_actors.tools.tool import Text, command
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.errors import NotFound
from tucan_contracts.rows import Medication, Order

PRINTABLE = ("MedicationRequest", "ServiceRequest")
MOST_CHOICES = 15

Paper = Literal["prescription", "order", "referral"]


class _Dispense(Element, frozen=True):
    quantity: Quantity | None = None
    number_of_repeats_allowed: int | None = None


class _Note(Element, frozen=True):
    text: str = ""


class _Request(Element, frozen=True):
    requester: Reference = Reference()
    dispense_request: _Dispense = _Dispense()
    note: tuple[_Note, ...] = ()


@command(
    "documents",
    writes=False,
    examples=["print the metformin prescription for signing", "print the lab order", "print the referral"],
    accepts=plainly_meant,
)
async def print_for_signing(
    ctx: ToolContext,
    paper: Paper,
    name: Annotated[Text | None, "The drug, test or specialty"] = None,
    latest: bool = False,
    every: bool = False,
) -> Finding:
    """Prints an active prescription, lab order or referral that is in the chart, to be signed by hand."""
    composing.require_clinician(ctx)
    active = await _active(ctx, paper)
    rows = [row for row in active if not name or _is_called(ctx, row, name)]
    if latest:
        rows = [row for row in rows if row.at == max(other.at for other in rows)]
    if not active:
        return Finding(ctx.say(f"doc-no-{paper}"))
    if len(rows) == 1 or (rows and every):
        return Finding.joined([await _printed(ctx, row.ref) for row in rows], "\n\n")
    lead = ctx.say("doc-print-which") if rows else ctx.say("doc-print-no-such", name=name)
    return which_entry(ctx, lead, rows or active, lambda ref: f"print the {paper}: {ref}", MOST_CHOICES)


def _is_called(ctx: ToolContext, row: Medication | Order, name: str) -> bool:
    words = split(name)
    specialty = Recipient.read(Scene(name, words, ctx.today), 0)
    keys = [phrase_key(name), *([phrase_key(specialty[1].english)] if specialty and specialty[0] == len(words) else [])]
    return name == row.ref or any(key in phrase_key(one) for key in keys for one in (row.name, *row.aliases))


async def _printed(ctx: ToolContext, reference: str) -> Finding:
    text = (await printout(ctx, reference)).text
    return Finding(f"{text}\n\n{ctx.say('doc-pdf-at', reference=reference)}", (reference,))


async def _active(ctx: ToolContext, paper: Paper | None) -> list[Medication | Order]:
    """Nothing that is stopped, held, replaced or only reported may go out as if it were ordered."""
    rows: list[Medication | Order] = []
    if paper in (None, "prescription"):
        rows += [row for row in ctx[slices.MEDICATIONS].rows if not (row.contradicted or row.replaced_by)]
    if paper != "prescription":
        orders = (await ctx.whole(slices.ORDERS, current_only=True)).rows
        rows += [row for row in orders if paper is None or row.referral == (paper == "referral")]
    return [row for row in rows if row.current and row.status == "active" and row.ref.startswith(PRINTABLE)]


async def printout(ctx: ToolContext, reference: str) -> Letter:
    kind, _, id = reference.partition("/")
    active = await _active(ctx, "prescription" if kind == "MedicationRequest" else None)
    bodies = (await ctx.services.resources(kind, id, {})).bodies
    if not bodies or not (row := next((row for row in active if row.ref == reference), None)):
        raise NotFound("That prescription or order is not active, or a later one has taken its place.")
    paper = "prescription" if isinstance(row, Medication) else "referral" if row.referral else "order"
    details = (
        Block("line", f"{ctx.say(f'doc-{key}')}: {value}") for key, value in _details(ctx, row, bodies[0]) if value
    )
    allergies = await Sections(ctx, for_the_patient=False).lines("allergies")
    body = (
        *(Block("heading", row.name or ctx.say("unnamed")), *details, Block("gap")),
        *(Block("heading", ctx.say.topics["allergies"]["name"]), *(Block("item", line) for line in allergies)),
        *(Block("gap"), Block("line", ctx.say("doc-not-sent"))),
    )
    return await composing.letter(ctx, ctx.say(f"doc-title-{paper}"), body)


def _details(ctx: ToolContext, row: Medication | Order, body: str) -> Iterator[tuple[str, str]]:
    request, absent = decode(body, _Request), ctx.say("doc-not-recorded")
    if isinstance(row, Medication):
        refills = request.dispense_request.number_of_repeats_allowed
        yield "dose", row.dose or absent
        yield "quantity", str(request.dispense_request.quantity or "") or absent
        yield "refills", absent if refills is None else str(refills)
        yield "until", composing.written(ctx, row.until)
    else:
        yield "priority", ctx.say.value("priority", row.priority)
        yield "due", composing.written(ctx, row.due)
    yield "reason", row.reason
    yield from (("note", tidy(note.text)) for note in request.note)
    yield "ordered-on", composing.written(ctx, row.when)
    yield "ordered-by", row.prescriber if isinstance(row, Medication) else tidy(request.requester.display)
