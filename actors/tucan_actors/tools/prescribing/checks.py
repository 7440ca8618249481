"""Runs every check on a drug that is to be started."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import json

from tucan_actors.fhir.dates import age_in_months
from tucan_actors.proposals.action import Declined
from tucan_actors.records.database import Connection
from tucan_actors.tools.charting.allergies import NewAllergies, new_allergies
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.prescribing import drug_checks, patient_checks
from tucan_actors.tools.prescribing.case import Case, Result
from tucan_actors.tools.prescribing.rules import Rule
from tucan_actors.tools.prescribing.sig import Sig
from tucan_actors.tools.prescribing.substances import Substance
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Unavailable
from tucan_contracts.rows import Allergy
from tucan_contracts.slices import ALLERGIES, MEDICATIONS, PATIENT, SliceType

_ESSENTIAL: tuple[SliceType[Any], ...] = (ALLERGIES, MEDICATIONS, PATIENT)
_PROPOSED = """
    SELECT (content::json -> 'plan')::text FROM proposal
    WHERE patient_id = $1 AND status = 'open' AND expires > $2 AND content::json ->> 'action' = $3
"""
_CHECKS = (
    *(drug_checks.allergies, drug_checks.interactions, drug_checks.duplicates),
    *(patient_checks.conditions, patient_checks.dose, patient_checks.age),
    *(patient_checks.kidneys, patient_checks.pregnancy),
)


@dataclass(frozen=True)
class Checked:
    report: str
    warnings: tuple[str, ...]
    citations: tuple[str, ...]
    warned_of: tuple[str, ...]
    """The resources that the warnings alone state."""
    covered: bool


def require_chart(ctx: ToolContext) -> None:
    """Nothing is prescribed while an allergy or a current drug may be out of sight."""
    for kind in _ESSENTIAL:
        if not ctx.has(kind) or ctx[kind].unreadable:
            raise Declined(Finding(ctx.say(f"rx-blocked-{kind.name}"), status="failed", incomplete=True))


def keys_in_play(ctx: ToolContext, drug: Substance) -> frozenset[str]:
    """The rules are fetched first, so that no connection is held while a check waits for an adapter."""
    return drug.keys.union(*(Substance.of(row).keys for row in ctx[MEDICATIONS].rows if row.current))


async def proposed_allergies(ctx: ToolContext, connection: Connection) -> list[Allergy]:
    """One that was said in the same breath as the drug is not in the chart yet."""
    assert ctx.situation.patient
    rows = await connection.fetch(_PROPOSED, ctx.situation.patient.id, ctx.situation.now, new_allergies.name)
    names = {one.text for row in rows for one in json.decode(row[0], type=NewAllergies).substances}
    return [Allergy(ref="", name=name, current=True) for name in sorted(names)]


async def check(
    ctx: ToolContext, found: list[Rule], drug: Substance, sig: Sig, replaces: str = "", proposed: Sequence[Allergy] = ()
) -> Checked:
    require_chart(ctx)
    say, person = ctx.say, ctx[PATIENT].rows[0]
    if person.deceased:
        raise Declined(Finding(say("rx-deceased"), status="refused"))
    current = [row for row in ctx[MEDICATIONS].rows if row.current and replaces not in (row.ref, *row.also)]
    others = [(row, Substance.of(row)) for row in current]
    months = age_in_months(person.birth_date, ctx.today.isoformat())[0] if person.birth_date else None
    case = Case(ctx, person, months, drug, sig, others, found, proposed)
    outcomes: dict[str, list[str]] = {"warned": [], "passed": [], "not-checked": []}
    whole = Result()
    for run in _CHECKS:
        try:
            result = await run(case)
        except Unavailable:
            result = Result([say("rx-check-unread", check=say(f"rx-check-{run.__name__}"))])
        name = say(f"rx-check-{run.__name__}") + (f" ({'; '.join(result.gaps)})" if result.gaps else "")
        outcomes["warned" if result.warnings else "not-checked" if result.gaps else "passed"].append(name)
        whole.warnings += result.warnings
        whole.citations += result.citations
        whole.warned_of += result.warned_of
    lines = [say(f"rx-{outcome}", checks=", ".join(names)) for outcome, names in outcomes.items() if names]
    if person.replaced_by or person.other_records:
        whole.warnings.append(say("rx-other-records"))
    tables = [*sorted({rule.source for rule in found} - {""}), say("rx-starter-table")]
    lines.append(say("rx-tables", tables=", ".join(tables)))
    warnings, cited, warned_of = (
        tuple(dict.fromkeys(one)) for one in (whole.warnings, whole.warned_of + whole.citations, whole.warned_of)
    )
    return Checked("\n".join(lines), warnings, cited, warned_of, case.covers(drug))
