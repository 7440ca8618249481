"""Words that narrow a question to a side, a site, a time or a unit. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine
from tests.fhir import text

pytestmark = pytest.mark.anyio

NEW_YEAR = {"start": "2019-12-30", "end": "2020-01-02"}
LATER = [{"timing": {"repeat": {"boundsPeriod": {"start": "2099-06-01"}}}}]
CHART = (
    fhir.patient(),
    procedure("knee", "Right knee replacement", "2018-03-01"),
    procedure("hip", "Hip replacement", "2016-03-01"),
    procedure("eye", "Cataract surgery", "2021-03-01") | {"bodySite": [text("Left eye")]},
    procedure("us", "Ultrasound of kidney", "1995-03-01"),
    procedure("ton", "Tonsillectomy", "1977-03-01"),
    fhir.charted("Procedure", "rt", status="completed", code=text("Radiation therapy"), performedPeriod=NEW_YEAR),
    result("cr", "2160-0", "Creatinine", 1.2, "mg/dL", "", effectiveDateTime=None, effectivePeriod=NEW_YEAR),
    result("w", "29463-7", "Body weight", 91, "kg", "2026-11-02", category="vital-signs"),
    fhir.condition("cva", "Stroke with left hemiparesis"),
    fhir.condition("oa", "Bilateral knee osteoarthritis"),
    fhir.condition("fall", "Recurrent falls"),
    fhir.prescription("cet", "Cetirizine"),
    fhir.prescription("pre", "Prednisone", authoredOn="2026-12-01", dosageInstruction=LATER),
    vaccine("mmr", "MMR", "1975-01-01"),
)
BEGINS = {
    "has she had a right knee replacement": "Yes: Right knee replacement (2018-03-01).",
    "has she had a left knee replacement": "No entry for knee replacement (left) was found under: Procedures. May be",
    "has she had a left hip replacement": "Recorded, but check the side: Hip replacement (2016-03-01).",
    "has she had bilateral knee replacements": "Recorded, but check the side: Right knee replacement (2018-03-01).",
    "did she have cataract surgery on the left": "Yes: Cataract surgery (Left eye, 2021-03-01).",
    "has she had a left sided stroke": "Recorded, but check the side: Stroke with left hemiparesis.",
    "does she have arthritis in her left knee": "Yes: Bilateral knee osteoarthritis.",
    "has she had a renal ultrasound": "Yes: Ultrasound of kidney (1995-03-01).",
    "has she had a liver ultrasound": "No entry for ultrasound (liver) was found under: Procedures.",
    "last kidney surgery": "No entry for kidney surgery was found under: Procedures.\nOther entries:\n- Ultrasound of",
    "any left hip surgery": "Recorded, but check the side: Hip replacement (2016-03-01).",
    "has she had her right knee replaced": "Yes: Right knee replacement (2018-03-01).",
    "when does she come back": "Upcoming appointments: nothing recorded.",
    "when do I see her next": "Upcoming appointments: nothing recorded.",
    "any right knee surgery": "Right knee surgery: Right knee replacement (2018-03-01).",
    "did she have radiation in 2020": "Yes, in the period 2020-01-01 to 2020-12-31: Radiation therapy (2019-12-30, ",
    "did she have radiation in 2021": "No entry for radiation therapy was found in the period 2021-01-01 to 2021-12-31",
    "creatinine in 2020": "Creatinine 1.2 mg/dL on 2019-12-30 (until 2020-01-02).",
    "procedures in the 90s": "Procedures from 1990-01-01 to 1999-12-31: Ultrasound of kidney (1995-03-01).",
    "any surgeries as a child": "Surgery from 1970-03-14 to 1988-03-13: Tonsillectomy (1977-03-01).",
    "when does she start prednisone": "Prescribed for later: Prednisone (dated 2026-12-01, not to start before 2099",
    "did she get her second MMR": "Recorded: MMR (1975-01-01).",
    "has her weight been over 200 lb": "Weight, above 90.72 kg, in 1 of 1 results: 91 kg on 2026-11-02.",
    "has her creatinine been over 1 mmol/L": "Not comparable, so left out: Creatinine 1.2 mg/dL",
    "is she on any allergy meds": "Current: Cetirizine.",
    "what does she take for her allergies": "Current: Cetirizine.",
    "has she been falling": "Yes: Recurrent falls.",
    "ANA": "No ANA result is recorded.",
    "c3": "No complement C3 result is recorded.",
}
PASSED_ON = (
    "when does she start cetirizine",
    "when does she get her MMR",
    "what day is her ultrasound",
    "when do we check her creatinine",
    "has her weight dropped more than 5 kg",
    "has her pulse been in the 90s",
    "check her meds for allergies",
    "has she had a second pneumonia",
)


async def test_a_reply_keeps_to_the_side_site_time_and_unit_that_were_asked_for(clinic):
    await clinic.load(*CHART)

    replies = {words: (await clinic.ask(words, patient_id="ada")).text for words in BEGINS}

    assert {words: reply[: len(BEGINS[words])] for words, reply in replies.items()} == BEGINS


async def test_what_the_chart_cannot_answer_is_not_read_as_a_simpler_question(clinic):
    await clinic.load(*CHART)

    replies = {words: await clinic.ask(words, patient_id="ada") for words in PASSED_ON}

    assert {words: reply.text for words, reply in replies.items() if reply.status != "needs_model"} == {}


async def test_a_test_that_is_spelt_like_a_patient_leaves_the_chart_open(clinic):
    await clinic.load(fhir.patient(), fhir.patient("ana", "Ana", "Ruiz"))

    assert (await clinic.ask("what was her last ANA", patient_id="ada")).text == "No ANA result is recorded."
