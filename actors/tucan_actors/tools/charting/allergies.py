"""Records allergies, and the assertion that there are none."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from tucan_actors.fhir.writing import Json
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.drugs import Drug, identify
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import WORDS, Concept, concept_of, name_at, names_at, past_and, senses
from tucan_actors.tools.clinical.naming import drug_in, names_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Allergy, Medication
from tucan_contracts.slices import ALLERGIES, MEDICATIONS

Severity = Literal["mild", "moderate", "severe"]
Scope = Literal["any", "drug"]

_KIND = "AllergyIntolerance"
_NONE_KNOWN = {
    "any": Concept("No known allergies", "716186003"),
    "drug": Concept("No known drug allergies", "409137002"),
}
_SORTS = ("drug", "medication", "med", "medicine", "food")


def _is_known(name: str) -> bool:
    return any(isinstance(one, Drug) or one.section == "allergens" for one in senses(name))


@dataclass(frozen=True)
class Allergens:
    names: tuple[str, ...]

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Allergens] | None":
        if text_at(scene.words, start) in _SORTS:
            return None
        # Nothing need stand between a substance and what it does, as in "penicillin (severe rash)".
        stops = (
            index
            for index in range(start, len(scene.words))
            if any(WORDS[table].longest(scene.words, index)[1] for table in ("reactions", "severity"))
        )
        before = Scene(scene.text, scene.words[: next(stops, None)], scene.today)
        nouns = any(WORDS["allergy"].within(scene.words))
        found = names_at(before, start, _is_known, "allergy")
        if not found and nouns and (free := name_at(before, start)):
            found = free[0], (free[1],)
        return (found[0], cls(found[1])) if found else None


@dataclass(frozen=True)
class Reactions:
    names: tuple[str, ...]

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Reactions] | None":
        end, names = start, list[str]()
        while (stop := WORDS["reactions"].longest(scene.words, begins := past_and(scene, end) if names else end))[1]:
            end = stop[0]
            names.append(scene.said(begins, end).lower())
        if not names and (
            start == 0 or text_at(scene.words, start - 1) in ("reaction", "rxn", "causes", "causing", "gets")
        ):
            free = None if WORDS["severity"].longest(scene.words, start)[1] else name_at(scene, start)
            return (free[0], cls((free[1],))) if free else None
        return (end, cls(tuple(names))) if names else None


class NewAllergies(Struct, frozen=True):
    substances: tuple[Concept, ...]
    reactions: tuple[str, ...]
    severity: str
    intolerance: bool


class NoAllergies(Struct, frozen=True):
    scope: Scope


@command("charting", writes=True, examples=["add an allergy to penicillin, reaction hives", "record peanut allergy"])
async def add_allergy(
    ctx: ToolContext,
    substance: Allergens | None = None,
    reaction: Reactions | None = None,
    severity: Severity | None = None,
    intolerance: bool = False,
) -> Finding:
    """Proposes to record an allergy or intolerance."""
    reactions = reaction.names if reaction else ()
    if not substance:
        so_far = f"{severity or ''} {'intolerance' if intolerance else 'allergy'}, {', '.join(reactions)}"
        return question(ctx.say("charting-which-substance"), f"add {so_far}, to")
    substances = tuple(dict.fromkeys(concept_of("allergens", name) for name in substance.names))
    return await new_allergies.propose(ctx, NewAllergies(substances, reactions, severity or "", intolerance))


@command("charting", writes=True, examples=["record no known allergies", "mark her as NKDA"])
async def record_no_allergies(ctx: ToolContext, scope: Scope = "any") -> Finding:
    """Proposes to record that the patient has no known allergies, or none to drugs."""
    return await no_allergies.propose(ctx, NoAllergies(scope))


def _is_to(row: Allergy, substance: Concept) -> bool:
    """An allergy to amoxicillin is not yet one to all penicillins, nor one to peanuts one to all nuts."""
    drug, meanings = identify((substance.text,)), senses(substance.text)
    for name in names_of(row):
        bare = " ".join(one.text for one in name_words(name) if one.text not in ("allergy", "intolerance", "to"))
        within = drug.known and phrase_key(substance.text) in phrase_key(bare)
        if within or phrase_key(bare) == phrase_key(substance.text) or any(one in meanings for one in senses(bare)):
            return True
    return f"snomed|{substance.code}" in row.codes


def _concerns(allergen: Drug, row: Medication) -> bool:
    taken = drug_in(row)
    of_its_class = not allergen.ingredients and allergen.narrowest & taken.classes
    related = of_its_class or allergen.ingredients & taken.ingredients or allergen.families & taken.families
    return row.current and (bool(related) or phrase_key(allergen.name) in phrase_key(row.name))


def _entry(desk: Desk, concept: Concept) -> Json:
    return {
        "clinicalStatus": chart.clinical_status(_KIND, "active"),
        "verificationStatus": chart.verification(_KIND, "confirmed"),
        "code": concept.fhir,
        "patient": desk.subject,
        "encounter": desk.encounter,
        "recordedDate": desk.proposed,
        "recorder": desk.author,
    }


def _describe(entry: Json, plan: NewAllergies) -> None:
    if plan.severity == "severe" or any(name.startswith("anaphyla") for name in plan.reactions):
        entry["criticality"] = "high"
    if plan.reactions or plan.severity:
        # FHIR gives a severity only to a reaction, which must have a manifestation.
        manifestations = [{"text": name} for name in plan.reactions or ("unspecified reaction",)]
        entry["reaction"] = [*entry.get("reaction", ()), {"manifestation": manifestations, "severity": plan.severity}]


@action(CLINICIANS)
async def new_allergies(desk: Desk, plan: NewAllergies) -> Draft:
    ctx, say = desk.ctx, desk.ctx.say
    content = await chart.read(ctx, ALLERGIES)
    written, listed, scopes = [], [], {"any"}
    for substance in plan.substances:
        if row := next((row for row in content.rows if row.current and _is_to(row, substance)), None):
            if set(plan.reactions) <= {name.lower() for name in row.reactions} and plan.severity in ("", row.severity):
                listed.append(row)
                continue
            entry = await desk.edit(row.ref)
        else:
            entry = desk.create(_KIND, _entry(desk, substance))
            entry["type"] = "intolerance" if plan.intolerance else "allergy"
            if identify((substance.text,)).known:
                entry["category"] = ["medication"]
                scopes.add("drug")
        _describe(entry, plan)
        written.append(substance.text)
    if not written:
        raise chart.already(ctx, *listed)
    # Left active, "no known allergies" would hold again once this allergy is resolved.
    ended = [one for one in content.none_known if one.scope in scopes and one.ref.startswith(_KIND)]
    for reference in wording.cited(*ended):
        (await desk.edit(reference))["clinicalStatus"] = chart.clinical_status(_KIND, "inactive")
    notes = ", ".join(filter(None, (*plan.reactions, plan.severity and say.value("severity", plan.severity))))
    substances = ", ".join(wording.small(ctx, name) for name in written) + (f" ({notes})" if notes else "")
    what = say("charting-intolerance" if plan.intolerance else "charting-allergy", what=substances)
    allergens = [identify((name,)) for name in written]
    taken = [row for row in (await chart.read(ctx, MEDICATIONS)).rows if any(_concerns(a, row) for a in allergens)]
    # No warning, as that would take an override: the allergy is to be recorded all the more.
    caution = f" {wording.listing(ctx, say('charting-allergy-concerns'), taken).text}" if taken else ""
    aside = f" {say('charting-ends-none-known')}" * bool(ended)
    aside += chart.passed_over(ctx, listed)
    summary, done = say("record", what=what) + aside + caution, say("recorded", what=what) + caution
    return Draft(summary, done, citations=wording.cited(*listed, *taken))


def _may_be_to_a_drug(row: Allergy) -> bool:
    if "medication" in row.categories or drug_in(row).known:
        return True
    return not row.categories and not any(isinstance(one, Thing) for one in senses(row.name))


@action(CLINICIANS)
async def no_allergies(desk: Desk, plan: NoAllergies) -> Draft:
    ctx = desk.ctx
    content = await chart.read(ctx, ALLERGIES)
    if content.unreadable:
        raise chart.unread(ctx, ALLERGIES)
    if real := [row for row in content.rows if row.current and (plan.scope == "any" or _may_be_to_a_drug(row))]:
        refusal = wording.listing(ctx, ctx.say("charting-has-allergies"), real)
        raise Declined(Finding(refusal.text, refusal.citations, "refused"))
    what = ctx.say(f"charting-none-known-{plan.scope}")
    if same := [one for one in content.none_known if one.scope in ("any", plan.scope)]:
        raise Declined(Finding(f"{ctx.say('charting-already')}: {what}.", wording.cited(*same)))
    desk.create(_KIND, _entry(desk, _NONE_KNOWN[plan.scope]))
    return Draft(ctx.say("record", what=what), ctx.say("recorded", what=what))
