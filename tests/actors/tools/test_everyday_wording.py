"""Questions as they are spoken, and answers that a literal search would get wrong. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine
from tests.fhir import SNOMED, coded, text

pytestmark = pytest.mark.anyio

SAME_AS = {
    "what'd her A one C come back as": "last A1c",
    "C R P": "CRP",
    "she's on metformin right": "is she on metformin",
    "she's allergic to penicillin isn't she": "is she allergic to penicillin",
    "she still taking losartan": "is she on losartan",
    "she ever have a colonoscopy": "has she had a colonoscopy",
    "lowest A1c she's had": "lowest A1c",
    "sodium on the last labs": "sodium",
    "what was on the last labs": "last labs",
    "anything on the to do list": "tasks",
    "has her A1c been going up": "A1c trend",
    "allergeis": "allergies",
}


@pytest.mark.parametrize(("spoken", "plain"), SAME_AS.items())
async def test_spoken_wording_gets_the_answer_of_the_plain_question(ada, spoken, plain):
    replies = [await ada.ask(words, patient_id="ada") for words in (spoken, plain)]

    assert [(reply.status, reply.text) for reply in replies] == [("answered", replies[1].text)] * 2


@pytest.mark.parametrize(
    "words", ["is her metformin dose right", "can u put in a TSH", "does she use drugs", "she's taking metformin"]
)
async def test_what_only_looks_like_such_a_question_is_not_answered_as_one(ada, words):
    assert (await ada.ask(words, patient_id="ada", agent="clinical")).status != "answered"


NO_FOOD_ALLERGY = fhir.allergy("none", None, code=coded(SNOMED, "429625007"))
CASES = {
    "a drug under another language's ending": (
        [fhir.prescription("m", "Simvastatina 20 mg")],
        "is she on a statin",
        "Yes: Simvastatina 20 mg.",
    ),
    "surgery is narrower than a procedure": (
        [procedure("x", "Toe X-ray", "2020-01-02")],
        "has she had toe surgery",
        "No entry for toe (surgery) was found under: Procedures. May be related: Toe X-ray (2020-01-02).",
    ),
    "a treatment that is charted as its drug": (
        [fhir.prescription("d", "Docetaxel")],
        "has she had chemo",
        "No entry for chemotherapy was found under: Procedures. May be related: Docetaxel.",
    ),
    "what implies the thing": (
        [fhir.condition("m", "Miscarriage")],
        "has she ever been pregnant",
        "No entry for pregnancy was found under: Problems. May be related: Miscarriage.",
    ),
    "a reaction": (
        [fhir.allergy("b", "Bee venom", reaction=[{"manifestation": [text("Anaphylaxis")]}])],
        "any anaphylaxis",
        "In the allergy list: Bee venom (Anaphylaxis). No entry for anaphylaxis was found under: Problems.",
    ),
    "her shot is no disease": (
        [vaccine("v", "Hep A", "2020-01-02")],
        "has she had her hep A",
        "Yes: Hep A (2020-01-02).",
    ),
    "up to date gets no verdict": (
        [vaccine("v", "DPT", "1975-01-02")],
        "is her tetanus shot up to date",
        "Recorded: DPT (1975-01-02). Whether that is up to date is not judged.",
    ),
    "a past treatment is no yes": (
        [procedure("d", "Dialysis", "2010-01-02")],
        "is she on dialysis",
        "Recorded: Dialysis (2010-01-02).",
    ),
    "one scan charted twice": (
        [
            procedure("p", "Chest X-ray", "2020-01-02"),
            fhir.charted("ImagingStudy", "s", status="available", description="Chest X-ray", started="2020-01-02"),
        ],
        "how many chest x rays has she had",
        "Recorded: Chest X-ray (2020-01-02).",
    ),
    "code status outside the consents": (
        [procedure("c", "Full code status", "2020-01-02")],
        "code status",
        "Elsewhere in the chart: Full code status (2020-01-02). Consents and directives: nothing recorded. This is not "
        "narrowed to “code status”.",
    ),
    "no food allergy beside a drug allergy": (
        [fhir.allergy("p", "Penicillin", category=["medication"]), NO_FOOD_ALLERGY],
        "food allergies",
        "No known food allergies. Other allergies: Penicillin.",
    ),
    "a name that ends in s": (
        [result(f"a{day}", "6768-6", "ALP", day, "U/L", f"2026-12-{day}") for day in (10, 20)],
        "alk phos",
        "Alkaline phosphatase 20 U/L on 2026-12-20.",
    ),
    "labs of one work-up": (
        [fhir.a1c("a", 6.1, "2026-12-10"), result("k", "2823-3", "K", 4.2, "mmol/L", "2026-12-11")],
        "latest labs",
        "Latest lab results: Potassium 4.2 mmol/L on 2026-12-11; HbA1c 6.1 % on 2026-12-10.",
    ),
}


@pytest.mark.parametrize(("chart", "question", "answer"), CASES.values(), ids=CASES)
async def test_an_answer_holds_what_a_clinician_would_mean(clinic, chart, question, answer):
    await clinic.load(fhir.patient(), *chart)

    assert (await clinic.ask(question, patient_id="ada")).text == answer


async def test_the_drugs_of_a_dead_patient_come_with_the_death(clinic):
    await clinic.load(fhir.patient(deceasedDateTime="2020-04-01"), fhir.prescription("m", "Metformin"))

    for question in ("current medications", "is she on metformin"):
        reply = await clinic.ask(question, patient_id="ada")
        assert reply.text.endswith(": Metformin. Deceased on 2020-04-01, 50 years old.")
