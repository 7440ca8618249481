"""Starts, changes, renews and stops a drug."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any

from msgspec.structs import replace

from tucan_actors.proposals.action import CLINICIANS, Declined, require_role
from tucan_actors.tools import remarks
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.prescribing import directions as reading
from tucan_actors.tools.prescribing import orders, substances
from tucan_actors.tools.prescribing.directions import Directions
from tucan_actors.tools.prescribing.flow import PRESCRIBE_AND_CHECK
from tucan_actors.tools.prescribing.names import DrugName
from tucan_actors.tools.prescribing.orders import Order, Stop
from tucan_actors.tools.prescribing.sig import TO, Sig
from tucan_actors.tools.prescribing.substances import Substance
from tucan_actors.tools.questions import ask, choice
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.rows import Medication
from tucan_contracts.slices import MEDICATIONS

_Drug = Annotated[DrugName, "Its name alone"]
_Drugs = Annotated[Sequence[DrugName], "Their names alone"]
_Directions = Annotated[
    Sequence[Directions], "Only what the user said, such as '500 mg', 'tid', 'for 7 days', 'quantity 21', '2 refills'"
]

_MOST_TABLETS = 4
_STEEPEST_CUT = 3
_AMOUNT = ("dose", "unit", "per_ml", "count", "each")
_TIMING = ("times", "every", "period", "once", "when", "food", "as_needed")
_DISPENSING = ("quantity", "quantity_unit", "refills", "supply", "supply_unit")


def _said(directions: Sequence[Directions]) -> Sig:
    if not (sig := reading.together(directions)):
        raise BadRequest("The directions contradict each other. Give one dose and one frequency.")
    return sig


def _coherent(given: Mapping[str, Any]) -> bool:
    return reading.together(given.get("directions", ())) is not None


def _fits_each(given: Mapping[str, Any]) -> bool:
    sig = reading.together(given.get("directions", ()))
    general = {"refills", "supply", "supply_unit", "lasting", "lasting_unit"}
    return sig is not None and (len(given["drugs"]) == 1 or sig.given.keys() <= general)


def _is_a_prescription(given: Mapping[str, Any]) -> bool:
    """Lab tests are ordered too, problems added and visits started."""
    drug, sig = given["drug"], reading.together(given.get("directions", ()))
    if not sig or sig.was:
        return False
    return bool(
        given.get("explicit") or sig.unit or sig.count or (drug.known and not (given.get("loose") and drug.also_a_test))
    )


@command(
    "prescribing",
    writes=True,
    examples=["prescribe amoxicillin 500 mg tid for 7 days", "start her on lisinopril 10 mg daily"],
    accepts=_is_a_prescription,
)
async def start_medication(
    ctx: ToolContext, drug: _Drug, directions: _Directions = (), *, explicit: bool = False, loose: bool = False
) -> Finding:
    """Checks a new drug against the chart and proposes its prescription. It asks for a dose that was not said."""
    return await PRESCRIBE_AND_CHECK.begin(ctx, Order(drug.said, _said(directions)))


@command(
    "prescribing",
    writes=True,
    examples=["increase metformin to 1000 mg bid", "switch lisinopril to losartan 50 mg daily"],
    accepts=_coherent,
)
async def change_medication(
    ctx: ToolContext,
    drug: _Drug,
    directions: _Directions = (),
    new_drug: Annotated[DrugName | None, "Only to switch to another drug"] = None,
) -> Finding:
    """Proposes a new dose or frequency for a current drug, or another drug in its place."""
    sig = _said(directions)
    rest = " ".join(([f"to {new_drug.said}"] if new_drug else []) + [one.said for one in directions])
    (row,) = await _entries(ctx, drug, "change", rest, sig.was)
    order = Order(new_drug.said, sig, row.ref) if new_drug else _changed(ctx, row, sig)
    return await PRESCRIBE_AND_CHECK.begin(ctx, order)


@command(
    "prescribing",
    writes=True,
    examples=["renew her lisinopril", "refill metformin, 90 tablets with 3 refills"],
    accepts=_fits_each,
)
async def renew_medication(ctx: ToolContext, drugs: _Drugs, directions: _Directions = ()) -> Finding:
    """Checks drugs of the chart again, and proposes new prescriptions with the same directions."""
    if not _fits_each({"drugs": drugs, "directions": directions}):
        raise BadRequest("Renew one drug at a time when a dose or a quantity is given.")
    return Finding.joined([await _renew(ctx, drug, directions) for drug in drugs], "\n")


async def _renew(ctx: ToolContext, drug: DrugName, directions: Sequence[Directions]) -> Finding:
    sig = _said(directions)
    if sig.lasting and not sig.supply:
        sig = replace(sig, supply=sig.lasting, supply_unit=sig.lasting_unit, lasting="", lasting_unit="")
    try:
        (row,) = await _entries(ctx, drug, "renew", " ".join(one.said for one in directions), prefer=sig.dose)
    except Declined as declined:
        return declined.finding
    before, dispensing = _recorded(ctx, row), sig.only(*_DISPENSING, "reason").given
    strength = reading.strength_in(row.name)[0].given
    if any(
        v not in (before.given.get(k), strength.get(k)) for k, v in sig.given.items() if k not in (*dispensing, "form")
    ):
        order = _changed(ctx, row, sig) if row.current else Order(drug.said, sig)
    else:
        order = Order(row.name, replace(before, **dispensing), row.ref, same_drug=True, same_product=True, renews=True)
    return await PRESCRIBE_AND_CHECK.begin(ctx, order)


def _is_plainly_an_order(given: Mapping[str, Any]) -> bool:
    """ "Metformin 500 mg bid" may as well be a remark on what is taken."""
    sig = reading.together(given["directions"])
    return bool(sig and sig.has_dose and (sig.was or (sig.has_timing and (sig.lasting or sig.quantity or sig.refills))))


@command("prescribing", writes=True, examples=[], accepts=_is_plainly_an_order)
async def medication_shorthand(ctx: ToolContext, drug: _Drug, directions: _Directions) -> Finding:
    """A prescription or a change of dose without a verb."""
    return await (change_medication if _said(directions).was else start_medication).run(ctx, drug, directions)


def _names_only_a_dose(given: Mapping[str, Any]) -> bool:
    """A stop "in two weeks" or "at night" is not a stop now."""
    if not remarks.is_a_reason(given.get("reason", "")):
        return False
    sig = reading.together(given.get("dose", ()))
    allowed = {"dose", "unit", "form", "variant", "route", *(("times", "every", "period") if sig and sig.unit else ())}
    return sig is not None and sig.given.keys() <= allowed and (len(given["drugs"]) == 1 or not sig.given)


@command(
    "prescribing",
    writes=True,
    examples=["stop metformin", "discontinue lisinopril because of cough"],
    accepts=_names_only_a_dose,
)
async def stop_medication(
    ctx: ToolContext,
    drugs: _Drugs,
    reason: Text | None = None,
    hold: Annotated[bool, "Only a pause"] = False,
    *,
    dose: Sequence[Directions] = (),
) -> Finding:
    """Proposes to stop current drugs, or to put them on hold."""
    verb, rest = "hold" if hold else "stop", f"because {reason}" if reason else ""
    rows: list[Medication] = []
    for drug in drugs:
        others = "".join(f"and {other.said} " for other in drugs if other is not drug)
        rows += await _entries(ctx, drug, verb, others + rest, _said(dose).dose, every_dose=True)
    plan = Stop(tuple(dict.fromkeys(row.ref for row in rows)), str(reason or ""), hold)
    return await orders.medication_stop.propose(ctx, plan)


async def _entries(
    ctx: ToolContext, drug: DrugName, verb: str, rest: str, dose: str = "", prefer: str = "", every_dose: bool = False
) -> list[Medication]:
    """The one entry that is meant, or all those of one drug. Otherwise `Declined` has the question to ask."""
    say = ctx.say
    require_role(ctx, CLINICIANS)
    if not ctx.has(MEDICATIONS):
        raise Declined(Finding(say("rx-blocked-medications"), status="failed", incomplete=True))
    rows = [row for row in (await ctx.whole(MEDICATIONS)).rows if row.status not in ("do-not-give", "proposed")]
    current = [row for row in rows if row.current]
    found = drug.among(current) or (drug.among(rows)[:1] if verb == "renew" else [])
    if not found and not drug.known:
        raise Declined(Finding(say("needs-model"), status="needs_model"))

    def at(figure: str) -> list[Medication]:
        return [r for r in found if figure in (_recorded(ctx, r).dose, reading.strength_in(r.name)[0].dose)]

    fitting = at(dose) if dose else (prefer and at(prefer)) or found
    if len(fitting) == 1 or (every_dose and len({Substance.of(row).ingredients or row.ref for row in fitting}) == 1):
        return fitting
    offered = (
        fitting or found or [r for name in substances.near(drug.said) for r in DrugName(name, True).among(current)]
    )
    if not offered:
        ask(say("rx-not-current", drug=drug.said))
    options = {f"{verb} {row.ref} {rest}".strip(): orders.described(row) for row in offered}
    raise Declined(choice(say("rx-which-entry"), options, tuple(row.ref for row in offered)))


def _recorded(ctx: ToolContext, row: Medication) -> Sig:
    """An entry's directions, if all their words are understood, with the strength from its name."""
    sig = (reading.whole(row.dose, ctx.today) or Sig()).only(*_AMOUNT, *_TIMING, "route")
    if sig.dose and not sig.unit:
        sig = replace(sig, dose="", count=sig.count or sig.dose)
    return sig if sig.dose or not sig.count else replace(sig, **reading.strength_in(row.name)[0].given)


def _may_be_a_count(said: str, dose_before: str) -> bool:
    """From 50 mg "to 2" is likelier two tablets than 2 mg, so its unit is asked for."""
    new, old = (Decimal(re.split(f"[/{TO}]", one)[0] or 0) for one in (said, dose_before))
    return new <= _MOST_TABLETS and new * _STEEPEST_CUT <= old


def _changed(ctx: ToolContext, row: Medication, said: Sig) -> Order:
    """What was not said stays as it was, and the proposal shows all of it."""
    before = _recorded(ctx, row)
    known = before if before.unit else reading.strength_in(row.name)[0]
    if said.dose and not (said.unit or said.count or _may_be_a_count(said.dose, known.dose)):
        said = replace(said, unit=known.unit)
    kept = ["route", *(() if said.times or said.once else ("times", "every", "period", "when"))]
    kept += () if said.once else ("as_needed", "food")
    # With nothing new said, the dose is left open, so that it is asked for.
    kept += _AMOUNT if said.given.keys() - {"was"} and not (said.dose or said.count) else ()
    sig = replace(before.only(*kept), **said.given)
    if said.count and not said.dose:
        sig = replace(sig, **reading.strength_in(row.name)[0].given)
    same_product = bool(sig.dose or sig.count) and not (said.dose or said.variant or said.form)
    name = row.name if same_product else reading.strength_in(Substance.of(row).label)[1]
    return Order(name, sig, row.ref, same_drug=True, same_product=same_product)
