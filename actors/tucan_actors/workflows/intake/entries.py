"""The chart entries that a form's answers propose. Only a clinician approves them."""

from collections.abc import Iterator
from decimal import Decimal

from msgspec import Struct

from tucan_actors.forms.form import Entry
from tucan_actors.forms.response import Score
from tucan_actors.forms.sheet import Slot
from tucan_actors.language import answers
from tucan_actors.language.terms.drugs import identify
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.admin.contacts import Detail, Kin, Reach, contact_details, emergency_contact
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.allergies import NewAllergies, new_allergies
from tucan_actors.tools.charting.assessments import Scores, assessment_score
from tucan_actors.tools.charting.conditions import NewProblems, new_problems
from tucan_actors.tools.charting.names import concept_of, is_called, senses
from tucan_actors.tools.charting.vitals import SIGNS, Value, Vitals, vital_signs
from tucan_actors.workflows.intake.cues import CUES, is_nothing, without_lead_in
from tucan_actors.workflows.intake.dialogue import Dialogue
from tucan_contracts.slices import MEDICATIONS

MOST_ENTRIES = 40
DAYS_TO_DECIDE = 30

_BY_LOINC = {sign.loinc: name for name, sign in SIGNS.items() if name != "Blood pressure"} | {"3141-9": "Weight"}
_REPORTER = {"AllergyIntolerance": "asserter", "Condition": "asserter", "MedicationStatement": "informationSource"}


class Statement(Struct, frozen=True):
    drug: str
    dose: str


class FromForm(Struct, frozen=True, omit_defaults=True):
    """Has one of its parts."""

    response: str
    title: str
    allergy: NewAllergies | None = None
    statement: Statement | None = None
    problem: NewProblems | None = None
    vitals: Vitals | None = None
    score: Scores | None = None
    reach: Reach | None = None
    kin: Kin | None = None


@action(CLINICIANS, minutes=DAYS_TO_DECIDE * 24 * 60, proposers=frozenset({"patient"}))
async def form_entry(desk: Desk, plan: FromForm) -> Draft:
    if plan.allergy:
        draft = await new_allergies.draft(desk, plan.allergy)
    elif plan.statement:
        draft = await _statement(desk, plan.statement)
    elif plan.problem:
        draft = await new_problems.draft(desk, plan.problem)
    elif plan.vitals:
        draft = await vital_signs.draft(desk, plan.vitals)
    elif plan.score:
        draft = await assessment_score.draft(desk, plan.score)
    elif plan.reach:
        draft = await contact_details.draft(desk, plan.reach)
    else:
        assert plan.kin
        draft = await emergency_contact.draft(desk, plan.kin)
    for resource in desk.created:
        kind = resource["resourceType"]
        resource |= {_REPORTER[kind]: desk.subject} if kind in _REPORTER else {"performer": [desk.subject]}
        if kind in ("Observation", "MedicationStatement"):
            resource["derivedFrom"] = [{"reference": plan.response}]
    summary = f"{draft.summary} {desk.ctx.say('form-as-reported', title=plan.title)}"
    return Draft(summary, draft.done, draft.warnings, (*draft.citations, plan.response))


async def _statement(desk: Desk, plan: Statement) -> Draft:
    """What the patient says they take. It starts no drug, so it is no prescription."""
    rows = (await chart.read(desk.ctx, MEDICATIONS)).rows
    listed = [row for row in rows if row.current and is_called(row, plan.drug)]
    if listed and not plan.dose:
        raise chart.already(desk.ctx, *listed)
    elements = {"status": "active", "medicationCodeableConcept": {"text": plan.drug}, "subject": desk.subject}
    desk.create("MedicationStatement", elements | {"dateAsserted": desk.proposed, "dosage": [{"text": plan.dose}]})
    say, what = desk.ctx.say, desk.ctx.say("form-takes", what=", ".join(filter(None, (plan.drug, plan.dose))))
    aside = chart.passed_over(desk.ctx, listed)
    return Draft(say("record", what=what) + aside, say("recorded", what=what), citations=[row.ref for row in listed])


def plans(talk: Dialogue, response: str, scored: list[Score]) -> Iterator[FromForm]:
    sheet, title = talk.sheet, talk.sheet.form.title[""]
    said = {slot: texts for slot in sheet.questions if slot.item.chart and (texts := _texts(talk, slot))}

    def beside(slot: Slot, entry: Entry) -> list[str]:
        """The answers of the item next to it, or under it, that adds this detail."""
        near = (
            one
            for one in said
            if one.item.parent in (slot.item.parent, slot.item) and one.at[: len(slot.at)] == slot.at
        )
        alone = len(said[slot]) == 1 and len(_parts(said[slot][0])) == 1
        return next((said[one] for one in near if one.item.chart == entry and alone), [])

    reach: dict[Detail, str] = {}
    for slot, texts in said.items():
        names = [part for text in texts for part in _parts(text)]
        match slot.item.chart:
            case "allergy":
                reactions = tuple(one.lower() for one in beside(slot, "reaction"))
                for name in names:
                    allergy = NewAllergies((concept_of("allergens", name),), reactions, "", False)
                    yield FromForm(response, title, allergy=allergy)
            case "medication":
                for name in names:
                    yield FromForm(response, title, statement=Statement(name, "; ".join(beside(slot, "dose"))))
            case "problem":
                for name in names:
                    yield FromForm(response, title, problem=NewProblems((concept_of("conditions", name),), "", False))
            case "phone" | "email" | "address" as detail:
                reach[detail] = texts[0]
            case "kin-name" if phones := beside(slot, "kin-phone"):
                kin = Kin(tuple(texts[0].split()), "".join(beside(slot, "kin-relation")[:1]).lower(), phones[0], True)
                yield FromForm(response, title, kin=kin)
    if values := tuple(_vitals(talk)):
        yield FromForm(response, title, vitals=Vitals(values))
    for score in scored:
        points = [one.options[given.option].weight for one in score.scale.items for given in sheet[Slot(one)]]
        if score.scale.instrument and len(points) == len(score.scale.items):
            yield FromForm(
                response, title, score=Scores(score.scale.instrument, tuple(int(one or 0) for one in points))
            )
    for detail, value in reach.items():
        yield FromForm(response, title, reach=Reach({detail: value}, "", detail == "phone"))


def _texts(talk: Dialogue, slot: Slot) -> list[str]:
    """Without the answers that say there is nothing to enter."""
    item, language = slot.item, talk.language
    texts = (item.options[one.option].label[""] if one.option >= 0 else one.value for one in talk.sheet[slot])
    return [
        text
        for text in texts
        if item.type != "boolean"
        and not (is_nothing(text, language) or answers.yes_no(text, language) or answers.intent(text, language))
    ]


def _parts(text: str) -> list[str]:
    """Only known terms make a list: "hand, foot and mouth disease" is none."""
    parts = CUES["list"].split(text := without_lead_in(text))
    return parts if all(senses(one) or identify((one,)).known for one in parts) else [text]


def _vitals(talk: Dialogue) -> Iterator[Value]:
    numbers = {
        code: (Decimal(given.value), given.unit)
        for slot in talk.sheet.questions
        if slot.item.type in ("integer", "decimal", "quantity") and not slot.item.options
        for code in slot.item.codes
        for given in talk.sheet[slot]
    }
    found: list[tuple[str, tuple[Decimal, ...], str]]
    found = [(_BY_LOINC[code], (value,), unit) for code, (value, unit) in numbers.items() if code in _BY_LOINC]
    if (upper := numbers.get("8480-6")) and (lower := numbers.get("8462-4")) and upper[0] > lower[0]:
        found.append(("Blood pressure", (upper[0], lower[0]), ""))
    for name, values, said in found:
        units = SIGNS[name].units
        for unit in units:
            named = said in (unit.code, *unit.words) or len(units) == 1
            if named and all(unit.low <= value <= unit.high for value in values):
                yield Value(name, values, unit.code)
                break
