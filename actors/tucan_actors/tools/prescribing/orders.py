"""The two writes: a prescription, which is the only way to start a drug, and a stop."""

from copy import deepcopy

from msgspec import Struct

from tucan_actors.fhir import writing
from tucan_actors.fhir.writing import Json
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.prescribing import checks, rules
from tucan_actors.tools.prescribing.sig import Sig
from tucan_actors.tools.prescribing.substances import Substance
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Medication
from tucan_contracts.slices import MEDICATIONS


class Order(Struct, frozen=True, omit_defaults=True):
    drug: str
    sig: Sig
    follows: str = ""
    """The chart's entry that it changes or renews."""
    same_drug: bool = False
    same_product: bool = False
    """So the entry's own coding is kept."""
    renews: bool = False
    """So are its directions. The `sig` then has what could be read of them."""
    typed: str = ""
    """The misspelling that the drug was read from."""


class Stop(Struct, frozen=True):
    entries: tuple[str, ...]
    reason: str = ""
    hold: bool = False


async def entry(ctx: ToolContext, reference: str) -> Medication:
    for row in (await ctx.whole(MEDICATIONS)).rows:
        if reference in (row.ref, *row.also):
            return row
    raise Declined(Finding(ctx.say("rx-entry-gone"), status="refused"))


def described(row: Medication) -> str:
    return f"{Substance.of(row).label} ({row.dose})" if row.dose else Substance.of(row).label


async def substance_of(ctx: ToolContext, order: Order) -> Substance:
    return Substance.of(await entry(ctx, order.follows)) if order.same_drug else Substance.named(order.drug)


@action(CLINICIANS, afresh=True)
async def prescription(desk: Desk, plan: Order) -> Draft:
    ctx, say, sig = desk.ctx, desk.ctx.say, plan.sig
    checks.require_chart(ctx)
    drug = await substance_of(ctx, plan)
    found = await rules.about(desk.connection, checks.keys_in_play(ctx, drug))
    proposed = await checks.proposed_allergies(ctx, desk.connection)
    checked = await checks.check(ctx, found, drug, sig, plan.follows, proposed)
    warnings = list(checked.warnings)
    product = plan.drug if plan.same_product else sig.product(plan.drug)
    elements: Json = {"medicationCodeableConcept": {"text": product}, "dosageInstruction": [sig.dosage]}
    what, kind, old = f"{product} {sig.text}" if not sig.names_a_strength else f"{product}, {sig.text}", "start", ""
    if plan.follows:
        row = await entry(ctx, plan.follows)
        kind, old = "renew" if plan.renews else "change", described(row)
        if not row.current and not plan.renews:
            raise Declined(Finding(say("rx-entry-gone"), status="refused"))
        if row.status in ("stopped", "not-taken", "cancelled") or row.contradicted:
            warnings.append(say("rx-was-stopped", drug=old, reason=f" ({row.stop_reason})" * bool(row.stop_reason)))
        elements = await _succeed(desk, row, plan, elements)
        what = old if plan.renews else what
    if not (plan.renews or sig.has_timing):
        warnings.append(say("rx-frequency-missing"))
    request = {
        "status": "active",
        "intent": "order",
        "subject": desk.subject,
        "encounter": desk.encounter,
        "authoredOn": desk.proposed,
        "requester": desk.author,
        "dispenseRequest": sig.dispensing,
        "note": [{"text": say("rx-override-note", reason=desk.reason, warnings=" ".join(warnings))}]
        if desk.reason and warnings
        else None,
    }
    desk.create(
        "MedicationRequest", request | elements | ({"reasonCode": [{"text": sig.reason}]} if sig.reason else {})
    )
    details = {"for": sig.reason, "quantity": sig.amount_to_dispense, "supply": sig.supply_for, "refills": sig.refills}
    what = ", ".join([what.rstrip(", "), *(say(f"rx-{key}", value=value) for key, value in details.items() if value)])
    summary = [say(f"rx-{kind}", what=what, old=old), checked.report, say("rx-will-not-send")]
    done = f"{say(f'rx-{kind}-done', what=what, old=old)} {say('rx-not-sent')}"
    return Draft("\n".join(summary), done, warnings, (*filter(None, [plan.follows]), *checked.citations))


async def _succeed(desk: Desk, row: Medication, plan: Order, elements: Json) -> Json:
    """Ends the earlier entry, and takes over from it what stays the same."""
    if row.current:
        earlier = (await _end(desk, row, "completed" if plan.renews else "stopped"))[0]
    else:
        kind, _, id = row.ref.partition("/")
        earlier = writing.parse((await desk.ctx.services.resources(kind, id, {})).bodies[0])
    kept = ["reasonCode", "reasonReference", "contained"] * plan.same_drug
    if plan.same_product:
        del elements["medicationCodeableConcept"]
        kept += ["medicationCodeableConcept", "medicationReference"]
    elements |= {name: deepcopy(earlier[name]) for name in kept if name in earlier}
    # FHIR allows a contained resource only if something points at it.
    pointers = writing.encode(elements | {"contained": None}).decode()
    if not any(f'"#{one.get("id")}"' in pointers for one in elements.get("contained", ())):
        elements.pop("contained", None)
    if plan.renews:
        elements["dosageInstruction"] = deepcopy(earlier.get("dosageInstruction") or earlier.get("dosage") or [])
        for dosage in elements["dosageInstruction"]:
            ((dosage.get("timing") or {}).get("repeat") or {}).pop("boundsPeriod", None)
    if row.ref.startswith("MedicationRequest/"):
        elements["priorPrescription"] = {"reference": row.ref}
    return elements


async def _end(desk: Desk, row: Medication, status: str, reason: str = "") -> list[Json]:
    """Every record that keeps the drug current."""
    ended = [await desk.edit(reference) for reference in (row.ref, *row.also)]
    for resource in ended:
        resource["status"] = status
        why = {"text": reason}
        resource["statusReason"] = why if resource["resourceType"] == "MedicationRequest" else [why]
    return ended


@action(CLINICIANS)
async def medication_stop(desk: Desk, plan: Stop) -> Draft:
    say = desk.ctx.say
    if not desk.ctx.has(MEDICATIONS):
        raise Declined(Finding(say("rx-blocked-medications"), status="failed", incomplete=True))
    rows = [await entry(desk.ctx, reference) for reference in plan.entries]
    for row in rows:
        if not row.current:
            raise Declined(Finding(say("rx-entry-gone"), status="refused"))
        await _end(desk, row, "on-hold" if plan.hold else "stopped", plan.reason)
    what = ", ".join([*map(described, rows), *([say("rx-because", value=plan.reason)] if plan.reason else [])])
    kind = "hold" if plan.hold else "stop"
    done = f"{say(f'rx-{kind}-done', what=what)} {say('rx-not-sent')}"
    return Draft(say(f"rx-{kind}", what=what), done, citations=plan.entries)
