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
    "has her A1c ever been above 8": "",
    "was her glucose ever over 100": "",
    "was her BP ever under 140/80": "",
    "has her potassium been high": "",
    "A1c four years ago": "",
    "how is her diabetes": "",
    "is she due for an A1c": "",
    "what is she taking for her asthma": "",
    "is she on tofersenmab": "",
}


@pytest.mark.parametrize("question", ANSWERS)
async def test_the_facts_are_given_without_a_verdict(answer, question):
    assert (await answer(question))[0] == ANSWERS[question]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("any hx of neglect", "@"),
        ("has she had all her polio shots", "@"),
        ("any wrist x-ray", "@"),
        ("any missed appointments", "@"),
        ("did she test positive for covid", "@"),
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
