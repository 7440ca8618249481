"""Thresholds, control, what was for a problem, and what surrounds a question. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, procedure, vaccine

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("before I refill it, what was her last A1c", "A1c"),
        ("last creatinine, I'm about to order contrast", "creatinine"),
        ("covering for Dr. Hart today, any allergies", "allergies"),
        ("sodium potassium", "sodium and potassium"),
        ("what did we prescribe for her asthma", "what was she taking for her asthma"),
        ("wt/ht", "weight and height"),
        ("allergies meds problems", "allergies, meds, problems"),
        ("A1c in twenty twenty four", "A1c in 2024"),
        ("she's not on metformin is she", "metformin"),
    ],
)
async def test_what_surrounds_a_question_does_not_change_its_answer(answer, said, plain):
    text, cited = await answer(said)

    assert cited
    assert (text, cited) == await answer(plain)


ANSWERS = {
    "is she up to date on measles": "Recorded: MMR (1975-01-01). Whether that is up to date is not judged.",
    "weight in pounds": "Weight 81 kg on 2026-11-02. That is 178.6 lb.",
    "has her A1c ever been above 8": (
        "HbA1c, above 8 %, in 2 of 4 results: 8.4 % on 2024-09-01; 8.4 % on 2023-02-01.\n"
        "Latest HbA1c: 7.1 % on 2026-11-02.\n"
        "Highest HbA1c: 8.4 % on 2024-09-01. The same value also on: 2023-02-01."
    ),
    "was her BP ever under 140/80": (
        "Blood pressure, below 140/80 mmHg, in 0 of 1 results. Latest blood pressure: 132/84 mmHg on 2026-11-02."
    ),
    "has her potassium been high": (
        "Potassium, flagged or outside their range: Potassium 5.6 mmol/L on 2026-11-02 (preliminary, range "
        "3.5–5.1 mmol/L).\n"
        "Latest potassium: 5.6 mmol/L on 2026-11-02 (preliminary, range 3.5–5.1 mmol/L).\n"
        "Highest potassium: 5.6 mmol/L on 2026-11-02 (preliminary, range 3.5–5.1 mmol/L).\n"
        "Lowest potassium: 4.1 mmol/L on 2026-01-05 (range 3.5–5.1 mmol/L)."
    ),
    "A1c four years ago": "HbA1c from 2022-07-03 to 2023-07-04 (n = 1), newest first: 8.4 % on 2023-02-01.",
    "how is her diabetes": (
        "Current: Diabetes mellitus (onset 2015-06-01).\n"
        "HbA1c (n = 3), newest first: 7.1 % on 2026-11-02; 8.4 % on 2024-09-01; 6.9 % on 2024-03-01.\n"
        "Glucose (n = 2), newest first: 7.0 mmol/L on 2025-01-10; 110 mg/dL on 2024-01-10.\n"
        "Goals: nothing recorded.\n"
        "Whether that is on target is not judged."
    ),
    "is she due for an A1c": "HbA1c 7.1 % on 2026-11-02. Whether that is up to date is not judged.",
    "what is she taking for her asthma": (
        "Medications (current): no entry gives asthma as its reason. With another reason or none: Losartan potassium 50"
        " mg (for Hypertension, dated 2024-05-01); Metformin 500 mg (twice daily, dated 2015-06-01)."
    ),
    "is she on tofersenmab": (
        "No entry for tofersenmab was found under: Medications.\n"
        "Other names for it are not known, so check the list.\n"
        "Current medications: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01); Metformin 500 mg"
        " (twice daily, dated 2015-06-01)."
    ),
}


@pytest.mark.parametrize("question", ANSWERS)
async def test_the_facts_are_given_without_a_verdict(answer, question):
    assert (await answer(question))[0] == ANSWERS[question]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (
            "any hx of neglect",
            (
                "Named here, though not confirmed as asked: Screening for neglect (2025-02-03). "
                "Apart from that, no entry for neglect was found under: Procedures."
            ),
        ),
        (
            "has she had all her polio shots",
            "Recorded: IPV (1970-01-02). Whether the series is complete is not judged.",
        ),
        (
            "any wrist x-ray",
            (
                "These could not be identified, so check them yourself: Screening for neglect (2025-02-03).\n"
                "Apart from that, no entry for X-ray (wrist) was found under: Procedures.\n"
                "May be related: Ankle X-ray (2024-05-06)."
            ),
        ),
        ("any missed appointments", "Missed appointment: 2026-03-10 09:30, did not attend."),
        (
            "did she test positive for covid",
            "COVID-19 test (n = 2), newest first: Not detected on 2021-02-01; Detected on 2021-01-04.",
        ),
    ],
)
async def test_a_near_entry_is_not_taken_for_a_yes_or_a_no(clinic, question, reply):
    swab = fhir.coded(fhir.LOINC, "94531-1", "SARS-CoV-2 RNA")
    await clinic.load(
        fhir.patient(),
        procedure("ask", "Screening for neglect", "2025-02-03"),
        procedure("ray", "Ankle X-ray", "2024-05-06"),
        vaccine("ipv", "IPV", "1970-01-02"),
        appointment("gone", "2026-03-10T09:30:00Z") | {"status": "noshow"},
        fhir.observation("pos", swab, "2021-01-04", valueString="Detected"),
        fhir.observation("neg", swab, "2021-02-01", valueString="Not detected"),
    )

    assert (await clinic.ask(question, patient_id="ada")).text == reply


async def test_a_hospital_stay_has_its_day_of_discharge(clinic):
    stay = {"class": {"code": "IMP"}, "period": {"start": "2024-02-01", "end": "2024-02-06"}}
    await clinic.load(
        fhir.patient(), fhir.charted("Encounter", "in", status="finished", type=[fhir.text("Stay")], **stay)
    )

    reply = await clinic.ask("when was she discharged", patient_id="ada")

    assert reply.text == "Hospital stays: Stay (2024-02-01, inpatient, until 2024-02-06)."
