"""Random charts that write the same facts in FHIR's many ways. Each answer is held against the facts."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests import fhir
from tests.fhir import LOINC, SNOMED, Json, charted, coded, quantity, ref, text

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("seed", range(8))]

ZONE = "America/New_York"
YEARS = range(2019, 2027)


@dataclass(frozen=True)
class Fact:
    id: str
    moment: datetime
    value: float


def facts(random: Random, count: int) -> list[Fact]:
    """Newest first, on different days, and late in the evening, when it is the next day in UTC."""
    first = datetime(YEARS[0], 1, 1, 22, tzinfo=ZoneInfo(ZONE))
    days = {*random.sample(range(365 * len(YEARS)), count), 364}
    values = random.sample(range(20, 900), len(days))
    moments = (first + timedelta(days=day) for day in sorted(days, reverse=True))
    return [Fact(f"f{index}", moment, values[index] / 100) for index, moment in enumerate(moments)]


def written(random: Random, moment: datetime) -> str:
    elsewhere = moment.astimezone(timezone(timedelta(hours=random.choice([0, 9, -8]))))
    return random.choice([moment.date().isoformat(), elsewhere.isoformat()])


def potassium(random: Random, fact: Fact, status: str) -> Json:
    code = random.choice([coded(LOINC, "2823-3"), coded(LOINC, "6298-4", "Kalium"), text("Potassium")])
    instant, when = fact.moment.isoformat(), written(random, fact.moment)
    dates = [{"effectiveDateTime": when}, {"effectivePeriod": {"start": when}}, {"effectiveInstant": instant}]
    value = {"code": code, "valueQuantity": quantity(fact.value, "mmol/L")}
    value = random.choice([value, value, {"code": text("Chemistry"), "component": [value]}])
    category = random.choice(["laboratory", None])
    elements = {"status": status, **value, **random.choice([*dates, {"issued": instant}])}
    return fhir.observation(fact.id, elements.pop("code"), None, category, **elements)


async def asked(clinic, question):
    reply = await clinic.ask(question, patient_id=fhir.PATIENT)
    assert reply.status == "answered", question
    return reply.text, {citation.reference.partition("/")[2].removesuffix("-copy") for citation in reply.citations}


async def test_results(new_clinic, seed):
    random, clinic = Random(seed), await new_clinic(ZONE)
    every = facts(random, random.choice([5, 12, 28]))
    true = [one for one in every if random.random() < 0.8]
    resources = [
        potassium(
            random, one, random.choice(["final", "amended"] if one in true else ["cancelled", "entered-in-error"])
        )
        for one in every
    ]
    copies = [one | {"id": f"{one['id']}-copy"} for one in resources if random.random() < 0.2]
    crowd = [
        fhir.observation(f"o{index}", text(f"Assay {index}"), "2026-12-31", valueQuantity=quantity(1, "U"))
        for index in range(random.choice([0, 600]))
    ]
    await clinic.load(fhir.patient(), *resources, *copies, *crowd)

    expected = {
        "previous potassium": true[1:2],
        "first potassium": true[-1:],
        "last three potassiums": true[:3],
        "highest potassium": [max(true, key=lambda one: one.value)],
        "lowest potassium": [min(true, key=lambda one: one.value)],
        "every potassium": true,
        **{f"potassium in {year}": [one for one in true if one.moment.year == year] for year in YEARS},
    }
    for question, wanted in expected.items():
        said, cited = await asked(clinic, question)
        stated = re.findall(r"([\d.]+) mmol/L on ([\d-]{10})", said)
        assert stated == [(str(one.value), one.moment.date().isoformat()) for one in wanted], (question, said)
        unidentified = set() if wanted else {one["id"] for one in crowd}
        assert cited - unidentified == {one.id for one in wanted}, (question, said)
    said, _ = await asked(clinic, "latest potassium")
    assert said.startswith(f"Potassium {true[0].value} mmol/L on {true[0].moment.date()}")
    said, _ = await asked(clinic, "how many potassiums were above 5")
    assert f"in {sum(one.value > 5 for one in true)} of {len(true)} results" in said


async def test_procedures(new_clinic, seed):
    random, clinic = Random(seed), await new_clinic(ZONE)
    every = facts(random, 6)
    true = [one for one in every if random.random() < seed / 8]
    names = [text("Colonoscopy"), text("Screening colonoscopy with biopsy"), coded(SNOMED, "73761001", "Coloscopie")]
    untrue = [{"status": status} for status in ("not-done", "entered-in-error", "preparation", "stopped")]
    untrue += [{"code": text(name)} for name in ("Virtual colonoscopy", "Colonoscopy declined", "Colonoscopy leaflet")]
    resources = [
        charted("Procedure", one.id, status="completed", code=random.choice(names))
        | random.choice([{"performedDateTime": when}, {"performedPeriod": {"start": when}}])
        | ({} if one in true else random.choice(untrue))
        for one in every
        for when in [written(random, one.moment)]
    ]
    crowd = [
        charted("Procedure", f"p{index}", status="completed", code=text(f"Session {index}"), performedDateTime="2026")
        for index in range(random.choice([0, 300]))
    ]
    await clinic.load(fhir.patient(), *resources, *crowd)

    for year in (None, *YEARS):
        said, cited = await asked(clinic, f"did she have a colonoscopy {f'in {year}' if year else 'ever'}?")
        wanted = {one.id for one in true if year in (None, one.moment.year)}
        assert said.startswith("Yes") == bool(wanted), (year, said)
        assert wanted <= cited, (year, said)
    _, cited = await asked(clinic, "last colonoscopy")
    assert {one.id for one in true[:1]} <= cited


async def test_drugs(new_clinic, seed):
    random, clinic = Random(seed), await new_clinic(ZONE)
    drugs = "warfarin digoxin metformin lisinopril sertraline amlodipine omeprazole allopurinol".split()
    requested = [
        {"status": one} for one in ("stopped", "completed", "cancelled", "draft", "entered-in-error", "on-hold")
    ]
    requested += [{"doNotPerform": True}, {"intent": "proposal"}]
    stated = [{"status": one} for one in ("not-taken", "intended", "stopped", "unknown", "entered-in-error")]
    stated += [{"effectivePeriod": {"end": "2020-01-01"}}, {"effectivePeriod": {"start": "2030-01-01"}}]
    taken, resources = set(random.sample(drugs, 3)), []
    for drug in drugs:
        make, untrue = random.choice([(fhir.prescription, requested), (fhir.statement, stated)])
        forms = [
            {"medicationCodeableConcept": text(f"{drug.upper()} 5 MG TAB")},
            {"medicationReference": ref("#m"), "contained": [fhir.medication("m", drug)]},
            {"medicationReference": ref(f"Medication/{drug}")},
            {"medicationReference": {"display": drug}},
        ]
        elements = random.choice(forms) | ({} if drug in taken else random.choice(untrue))
        resources += [fhir.medication(drug, drug), make(drug, None, **elements)]
    crowd = [fhir.prescription(f"m{index}", f"Remedy {index}", status="stopped") for index in range(300 * (seed % 2))]
    await clinic.load(fhir.patient(), *resources, *crowd)

    answers = {drug: (await asked(clinic, f"is she on {drug}?"))[0] for drug in drugs}
    assert {drug for drug, said in answers.items() if said.startswith("Yes")} == taken, answers
    assert taken <= (await asked(clinic, "current medications"))[1]
