"""Ends an entry: it is over, or it was never true. Nothing is deleted."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Struct

from tucan_actors.language.lexicon import Reference
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import Name, concept_of, is_called
from tucan_actors.tools.charting.vitals import Vital
from tucan_actors.tools.clinical.naming import names_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Past
from tucan_actors.tools.questions import ask
from tucan_actors.tools.tool import command
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading, Row
from tucan_contracts.slices import SliceType

Kind = Literal["allergy", "condition", "medication", "order", "note", "visit", "immunization", "procedure"]

_KINDS: dict[str, SliceType[Any]] = {
    "allergy": slices.ALLERGIES,
    "condition": slices.CONDITIONS,
    "medication": slices.MEDICATIONS,
    "order": slices.ORDERS,
    "note": slices.DOCUMENTS,
    "visit": slices.ENCOUNTERS,
    "immunization": slices.IMMUNIZATIONS,
    "procedure": slices.PROCEDURES,
}
_READINGS = tuple(slices.MEASUREMENTS.values())
_BY_TYPE: dict[str, tuple[SliceType[Any], ...]] = {
    "Observation": _READINGS,
    "AllergyIntolerance": (slices.ALLERGIES,),
    "Condition": (slices.CONDITIONS,),
    "MedicationRequest": (slices.MEDICATIONS,),
    "MedicationStatement": (slices.MEDICATIONS,),
    "ServiceRequest": (slices.ORDERS,),
    "DocumentReference": (slices.DOCUMENTS,),
    "Encounter": (slices.ENCOUNTERS,),
    "Immunization": (slices.IMMUNIZATIONS,),
    "Procedure": (slices.PROCEDURES,),
    "DiagnosticReport": (slices.REPORTS,),
    "FamilyMemberHistory": (slices.FAMILY_HISTORY,),
    "Flag": (slices.FLAGS,),
}


class Sought(Struct, frozen=True, omit_defaults=True):
    """An entry as the user described it. If that fits another one at approval, the summary shows it."""

    reference: str = ""
    kind: str = ""
    name: str = ""
    test: str = ""
    value: str = ""
    day: str = ""
    latest: bool = False


class Ending(Struct, frozen=True):
    entry: Sought
    on: str


def _says_which(given: Mapping[str, Any]) -> bool:
    return sum(key in given for key in ("name", "reference", "test", "vital")) == 1


@command("charting", writes=True, accepts=_says_which, examples=["mark the pneumonia as resolved", "resolve the UTI"])
async def resolve_condition(
    ctx: ToolContext, name: Name | None = None, reference: Reference | None = None, on: Past | None = None
) -> Finding:
    """Proposes to mark a problem as resolved."""
    entry = Sought(reference.value if reference else "", "condition", name.text if name else "")
    return await resolution.propose(ctx, Ending(entry, on.iso if on else ctx.today.isoformat()))


@command("charting", writes=True, accepts=_says_which, examples=["mark the egg allergy as resolved"])
async def resolve_allergy(ctx: ToolContext, name: Name | None = None, reference: Reference | None = None) -> Finding:
    """Proposes to mark an allergy that the patient no longer has as resolved."""
    entry = Sought(reference.value if reference else "", "allergy", name.text if name else "")
    return await resolution.propose(ctx, Ending(entry, ""))


@command(
    "charting",
    writes=True,
    accepts=lambda given: _says_which(given) or ("kind" in given and given.keys() <= {"kind", "latest", "day"}),
    examples=["mark her last weight as entered in error", "the penicillin allergy was entered in error"],
)
async def mark_error(
    ctx: ToolContext,
    reference: Annotated[Reference | None, "Such as Observation/123"] = None,
    test: Annotated[Measurement | None, "For a result or vital sign"] = None,
    name: Annotated[Name | None, "For any other entry"] = None,
    kind: Kind | None = None,
    latest: bool = False,
    day: Past | None = None,
    *,
    vital: Vital | None = None,
) -> Finding:
    """Proposes to mark an entry of the chart as entered in error."""
    tested = vital.name if vital else test.name if test else ""
    entry = Sought(
        reference.value if reference else "",
        kind or "",
        name.text if name else tested,
        "" if kind else tested,
        "/".join(map(str, vital.values)) if vital else "",
        day.iso if day else "",
        latest,
    )
    return await error_mark.propose(ctx, entry)


def _fits(row: Row, entry: Sought) -> bool:
    if entry.reference:
        return entry.reference in wording.cited(row)
    if not row.when.startswith(entry.day):
        return False
    if isinstance(row, Reading):
        known = measurements.tests().get(entry.test)
        named = known.covers(row.codes, row.name) if known else is_called(row, entry.test)
        # The mark is on the whole resource, which for a component holds other results too.
        return named and not row.component and entry.value in ("", row.value)
    recorded_as = concept_of("conditions", entry.name).text
    return not entry.name or is_called(row, entry.name) or recorded_as in names_of(row)


async def _matches(ctx: ToolContext, entry: Sought) -> list[Row]:
    if entry.reference:
        kinds = _BY_TYPE.get(entry.reference.partition("/")[0], ())
    else:
        kinds = (_KINDS[entry.kind],) if entry.kind else _READINGS if entry.test else tuple(_KINDS.values())
    found: list[Row] = []
    for kind in kinds:
        content = await chart.read(ctx, kind)
        found += [row for row in (*content.rows, *content.none_known) if _fits(row, entry)]
    found.sort(key=lambda row: (-row.at, isinstance(row, Reading) and row.component))
    if entry.reference:
        return found[:1]
    return [row for row in found if row.at == found[0].at] if entry.latest else found


def _shown(ctx: ToolContext, row: Row) -> str:
    return wording.describe(ctx, row) if type(row).__name__ in ctx.say.details else row.name


@action(CLINICIANS)
async def resolution(desk: Desk, plan: Ending) -> Draft:
    ctx = desk.ctx
    found = [row for row in await _matches(ctx, plan.entry) if isinstance(row, _KINDS[plan.entry.kind].row)]
    if found and not any(row.current for row in found):
        raise Declined(wording.listing(ctx, ctx.say("charting-not-active"), found))
    row = chart.only(ctx, [row for row in found if row.current], f"resolve {plan.entry.kind} {plan.on} ,")
    if plan.on and getattr(row, "onset_known", False) and plan.on < row.when[: len(plan.on)]:
        raise Declined(Finding(ctx.say("charting-before-onset", date=row.when[:10]), (row.ref,), "needs_input"))
    for reference in wording.cited(row):
        resource = await desk.edit(reference)
        resource["clinicalStatus"] = chart.clinical_status(resource["resourceType"], "resolved")
        if plan.on:
            for key in [key for key in resource if key.startswith("abatement")]:
                del resource[key]
            resource["abatementDateTime"] = plan.on
    what = _shown(ctx, row) if plan.on else ctx.say("charting-allergy", what=_shown(ctx, row))
    dated = f" {wording.dated(ctx, plan.on)}" if plan.on else ""
    summary, done = (ctx.say(key, what=what, dated=dated) for key in ("charting-resolve", "charting-resolved"))
    return Draft(summary, done, citations=wording.cited(row))


@action(CLINICIANS)
async def error_mark(desk: Desk, plan: Sought) -> Draft:
    ctx = desk.ctx
    row = chart.only(ctx, await _matches(ctx, plan), "mark as an error")
    # A drug's other records are its earlier prescriptions, which the mistake does not touch.
    repeated = row.ref.startswith(("Condition/", "AllergyIntolerance/")) and not plan.reference
    references = wording.cited(row) if repeated else (plan.reference or row.ref,)
    for reference in references:
        if (kind := reference.partition("/")[0]) not in _BY_TYPE:
            ask(ctx.say("charting-no-entry"))
        resource = await desk.edit(reference)
        if kind in ("Condition", "AllergyIntolerance"):
            resource["verificationStatus"] = chart.verification(kind, "entered-in-error")
            # FHIR allows neither beside this status.
            for key in [key for key in resource if key.startswith(("clinicalStatus", "abatement"))]:
                del resource[key]
        else:
            resource["status"] = "entered-in-error"
    what = f"{_shown(ctx, row)} [{', '.join(references)}]"
    return Draft(ctx.say("charting-error", what=what), ctx.say("charting-errored", what=what), citations=references)
