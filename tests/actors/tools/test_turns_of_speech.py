"""Wording that has a plainer form, and replies whose heading could be misread. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import result, vaccine
from tests.fhir import text

pytestmark = pytest.mark.anyio

SAME_AS = {
    "has her BP ever been below 140 systolic?": "has her systolic ever been below 140?",
    "mean A1c over her last three readings": "mean of last three A1cs",
    "is she a type 2 diabetic?": "does she have type 2 diabetes?",
    "is she constipated?": "does she have constipation?",
    "how much has she grown since 2022?": "height and weight trend since 2022",
    "when was she last screened for syphilis": "last syphilis test",
    "what did she go to the emergency room for?": "why was she in the ED?",
    "I'm covering today and don't know her, can you give me a quick rundown?": "summary",
    "I'm covering and I don't know her, what's her weight": "weight",
    "losartan-metformin dose": "losartan/metformin dose",
    "how does her A1c compare with the previous one": "A1c compared to last time",
    "how does the latest A1c compare with the previous one?": "A1c compared to last time",
    "uh last A1c period": "last A1c",
    "is she on metformin question mark": "is she on metformin?",
    "when did we go up on the metformin": "metformin dose history",
    "has the metformin dose ever been changed?": "metformin dose history",
    "how old was her mom when she got gout?": "when did her mother have gout?",
    "run her meds": "list her meds",
    "what does she use for her diabetes": "what does she take for her diabetes",
    "any side effects with lisinopril?": "any trouble with lisinopril?",
    "any previous surgery": "surgical history",
    "s/p appendectomy?": "has she had an appendectomy?",
    "pulse last time she came in": "pulse at the last visit",
    "has she tried lisinopril?": "has she ever been on lisinopril?",
}


@pytest.mark.parametrize(("spoken", "plain"), SAME_AS.items())
async def test_it_gets_the_answer_of_the_plain_question(ada, spoken, plain):
    replies = [await ada.ask(words, patient_id="ada") for words in (spoken, plain)]

    assert [(reply.status, reply.text) for reply in replies] == [("answered", replies[1].text)] * 2


async def test_a_comparison_follows_up_only_the_latest_result(answer):
    await answer("last A1c", session_id="compares")
    assert (await answer("how does that compare with the previous one", session_id="compares"))[1] == "a3 a4"
    await answer("first A1c", session_id="compares")
    assert not (await answer("how does that compare with the previous one", session_id="compares"))[1]


async def test_trouble_with_a_drug_gives_the_reason_for_stopping_and_no_verdict(answer):
    said, cited = await answer("has she had any problems with lisinopril?")

    assert "lis" in cited.split()
    assert "why stopped: Cough" in said
    assert said.endswith("Whether it is safe to give is not judged.")


DEAD = fhir.patient(deceasedDateTime="2020-04-01")
JOBS = [
    fhir.condition("j1", "Full-time employment", onsetDateTime="2022-01-01"),
    fhir.condition("j2", "Part-time employment", "resolved", onsetDateTime="2020-01-01"),
    fhir.condition("j3", "Part-time employment", "resolved", onsetDateTime="2018-01-01"),
]
REPORTED = {"reference": "Patient/ada", "display": "patient-reported"}
CASES = {
    "is she an MRSA carrier?": (
        [fhir.condition("c", "MRSA")],
        "Current: MRSA. This is not narrowed to “carrier”.",
    ),
    "Keppra level": (
        [result("l", "30471-7", "Levetiracetam level", 20, "ug/mL", "2026-11-02")],
        "Levetiracetam level 20 ug/mL on 2026-11-02.",
    ),
    "what was her previous Synthroid dose": (
        [
            fhir.prescription("a", "Levothyroxine 100 mcg"),
            fhir.prescription("b", "Levothyroxine 88 mcg", status="stopped"),
        ],
        "In the past: Levothyroxine 88 mcg (stopped).",
    ),
    "did she complete the hep B series?": (
        [vaccine("v", "Hep B", "2020-01-02")],
        "Recorded: Hep B (2020-01-02). Whether the series is complete is not judged.",
    ),
    "PMH": (
        [*JOBS, fhir.condition("a", "Anemia"), fhir.condition("v", "Victim of intimate partner abuse")],
        "Social findings on the problem list: Full-time employment (onset 2022-01-01). "
        "Past social findings, the latest of each: Part-time employment (resolved, onset 2020-01-01).",
    ),
    "problem list": (JOBS, "No active problem is recorded other than social findings."),
    "when did she have her stroke?": (
        [DEAD, fhir.condition("s", "Stroke", onsetDateTime="1994-07-25")],
        "Last recorded as active: Stroke (onset 1994-07-25). Deceased on 2020-04-01, 50 years old.",
    ),
    "meds": ([DEAD, fhir.prescription("m", "Metformin")], "Medications last recorded as active: Metformin."),
    "medications": (
        [
            fhir.prescription(
                "i", "Ibuprofen", dosageInstruction=[text("for pain")], reasonCode=[text("Pain")], requester=REPORTED
            )
        ],
        "Current medication: Ibuprofen (for pain, reported by the patient).",
    ),
}


@pytest.mark.parametrize("question", CASES)
async def test_a_reply_says_what_its_entries_are(clinic, question):
    chart, expected = CASES[question]
    await clinic.load(*([] if DEAD in chart else [fhir.patient()]), *chart)

    assert expected in (await clinic.ask(question, patient_id="ada")).text
