"""Adds to the problem list."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Struct

from tucan_actors.fhir.writing import HL7, coded
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import Concept, concept_of, is_called, names_at, senses
from tucan_actors.tools.clinical.naming import names_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Past
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Row
from tucan_contracts.slices import CONDITIONS


def _is_known(name: str) -> bool:
    termed = any(isinstance(one, Thing) and one.section == "conditions" for one in senses(name))
    return termed or bool(concept_of("conditions", name).code)


@dataclass(frozen=True)
class Problems:
    names: tuple[str, ...]

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Problems] | None":
        found = names_at(scene, start, _is_known, "problem")
        return (found[0], cls(found[1])) if found else None


class NewProblems(Struct, frozen=True):
    concepts: tuple[Concept, ...]
    onset: str
    provisional: bool


@command("charting", writes=True, examples=["add hypertension to the problem list", "new diagnosis of gout"])
async def add_condition(
    ctx: ToolContext,
    condition: Annotated[Problems | None, "The diagnosis, in a few words"] = None,
    onset: Annotated[Past | None, "When it began"] = None,
    provisional: bool = False,
) -> Finding:
    """Proposes to add a diagnosis to the problem list."""
    if not condition:
        resume = f"add {'provisional ' * provisional}problem {f'since {onset.iso}, ' if onset else ''}"
        return question(ctx.say("charting-which-problem"), resume.rstrip())
    concepts = tuple(dict.fromkeys(concept_of("conditions", name) for name in condition.names))
    return await new_problems.propose(ctx, NewProblems(concepts, onset.iso if onset else "", provisional))


def _lists(row: Row, concept: Concept) -> bool:
    same = phrase_key(concept.text) in map(phrase_key, names_of(row)) or f"snomed|{concept.code}" in row.codes
    return row.current and (same or (bool(senses(concept.text)) and is_called(row, concept.text)))


@action(CLINICIANS)
async def new_problems(desk: Desk, plan: NewProblems) -> Draft:
    ctx, say = desk.ctx, desk.ctx.say
    rows = (await chart.read(ctx, CONDITIONS)).rows
    listed = [row for row in rows if any(_lists(row, concept) for concept in plan.concepts)]
    if not (new := [concept for concept in plan.concepts if not any(_lists(row, concept) for row in listed)]):
        raise chart.already(ctx, *listed)
    for concept in new:
        elements = {
            "clinicalStatus": chart.clinical_status("Condition", "active"),
            "verificationStatus": chart.verification("Condition", "provisional" if plan.provisional else "confirmed"),
            "category": [coded(f"{HL7}/condition-category", "problem-list-item")],
            "code": concept.fhir,
            "subject": desk.subject,
            "encounter": desk.encounter,
            "onsetDateTime": plan.onset,
            "recordedDate": desk.proposed,
            "recorder": desk.author,
        }
        desk.create("Condition", elements)
    notes = [say("charting-provisional")] * plan.provisional + [say("charting-since", date=plan.onset)] * bool(
        plan.onset
    )
    what = ", ".join(wording.small(ctx, one.text) for one in new) + (f" ({', '.join(notes)})" if notes else "")
    aside = chart.passed_over(ctx, listed)
    summary = say("charting-add-problem", what=what) + aside
    return Draft(summary, say("charting-added-problem", what=what), citations=wording.cited(*listed))
