"""Periods that an entry dates, and entries that must not be read as in force. Model-labelled."""

import re

import pytest

from tests import fhir
from tests.actors.tools.conftest import asked, potassium, procedure, result, vaccine, visit
from tests.fhir import text

pytestmark = pytest.mark.anyio

A1C = [fhir.a1c(f"a{n}", 9 - n, day) for n, day in enumerate(("2023-01-01", "2024-03-01", "2024-09-01", "2025-09-01"))]
METFORMIN = [
    fhir.prescription("low", "Metformin 500 mg", status="stopped", authoredOn="2024-03-01"),
    fhir.prescription("high", "Metformin 1000 mg", authoredOn="2024-10-01"),
]
ENDED = fhir.statement("s", "Prednisone", status="completed", effectivePeriod={"start": "2024", "end": "2024-12-01"})
CHART = (*A1C, *METFORMIN, ENDED, procedure("p", "Appendectomy", "2025-01-01"))


@pytest.mark.parametrize(
    ("question", "cited", "basis"),
    [
        ("A1c before we started the metformin", "a0 a1 low", "first record of Metformin 500 mg is dated 2024-03-01"),
        ("A1c after starting metformin", "a2 a3 low", "2024-03-01"),
        ("highest A1c since metformin was started", "a1 low", "2024-03-01"),
        ("A1c before and after metformin", "a0 a1 a2 a3 low", "2024-03-01"),
        ("A1c since she stopped prednisone", "a3 s", "The end date of Prednisone is 2024-12-01"),
        (
            "has her A1c improved since the appendectomy?",
            "a2 a3 p",
            "latest entry for Appendectomy is dated 2025-01-01",
        ),
    ],
)
async def test_an_entry_dates_the_period_and_the_reply_says_which(clinic, question, cited, basis):
    said, references = await asked(clinic, question, *CHART)

    assert references == set(cited.split())
    assert basis in said


@pytest.mark.parametrize(
    "question",
    [
        "A1c since she started insulin",
        "A1c since she started prednisone",
        "A1c since she stopped metformin",
        "A1c in this pregnancy",
        "did she get a rash after metformin?",
    ],
)
async def test_what_the_chart_cannot_date_is_passed_on(clinic, question):
    assert await asked(clinic, question, *CHART) == (None, set())


async def test_only_a_pregnancy_that_can_still_last_is_this_one(clinic):
    old = fhir.condition("c", "Normal pregnancy", onsetDateTime="2025-08-01")
    weights = [result(day, "29463-7", "Weight", 70, "kg", day) for day in ("2026-01-01", "2026-12-01")]

    assert await asked(clinic, "weight in this pregnancy", old, *weights) == (None, set())
    new = fhir.condition("c", "Normal pregnancy", onsetDateTime="2026-08-01")
    assert (await asked(clinic, "weight in this pregnancy", new))[1] == {"2026-12-01", "c"}


FEVER = result("t", "8310-5", "Temperature", 39.2, "Cel", "2026-12-01", category="vital-signs")
KIDNEYS = [
    result("cr", "2160-0", "Creatinine", 1.0, "mg/dL", "2026-12-01"),
    result("w", "29463-7", "Weight", 72, "kg", "2026-12-01", category="vital-signs"),
]
ALBUMIN = result("u", "9318-7", "ACR", 142, "mg/g", "2026-11-01", referenceRange=[{"high": fhir.quantity(29, "mg/g")}])
GAD = result("g", "70274-6", "GAD-7", 5, "", "2026-10-20", category="survey")
PLANNED = visit("v", "2027-02-09") | {"status": "planned"}
CA = [("Ca", "2026-01-01"), ("CA 15-3", "2026-02-01")]
OPENINGS = {
    "is she still taking alendronate?": ([fhir.prescription("p", "Alendronate", status="on-hold")], "On hold: "),
    "current meds": (
        [fhir.prescription("p", "Alendronate", status="on-hold")],
        "Current medications: none for certain",
    ),
    "is she allergic to egg?": ([fhir.allergy("a", "Egg", "active", "refuted")], "Not upheld, marked as refuted: Egg"),
    "has she had a colonoscopy?": ([procedure("p", "Colonoscopy", "2025-01-01") | {"status": "not-done"}], "Not done"),
    "did she have a fever at the last visit?": ([visit("v", "2026-12-01"), FEVER], "Measured in that time: Temp"),
    "is she on an ACE inhibitor or an ARB?": ([fhir.prescription("p", "Losartan")], "Yes: Losartan"),
    "any preliminary results?": ([potassium("k", 4, "2026-12-01", status="preliminary")], "Preliminary results: Pot"),
    "any results pending?": ([potassium("k", 4, "2026-12-01", status="preliminary")], "Preliminary results: Pot"),
    "any microalbuminuria?": ([ALBUMIN], "Flagged or outside its range: ACR 142"),
    "next appointment": ([PLANNED], "Next appointment: Office visit (2027-02-09, planned"),
    "calcium": (
        [fhir.observation(name[:2], text(name), day, valueQuantity=fhir.quantity(9, "U")) for name, day in CA],
        "Ca 9",
    ),
    "history of cancer?": ([fhir.condition("c", "L breast IDC, ER+", "resolved")], "Yes, in the past: L breast"),
    "which meds were discontinued in 2024?": (
        [ENDED, *METFORMIN],
        "Medications that ended from 2024-01-01 to 2024-12-31: Pred",
    ),
    "what does the baby weigh?": (KIDNEYS, "I could not understand"),
    "last phq and gad": ([GAD], "No depression screen result is recorded. GAD-7: 5 on"),
    "last A1c and hep C": (A1C, "I could not understand"),
    "when did she come off glipizide?": (
        [fhir.prescription("p", "Glipizide", status="stopped", dispenseRequest={"validityPeriod": {"end": "2025"}})],
        "In the past: Glipizide (stopped, prescription valid until 2025)",
    ),
    "has she had meningitis": ([vaccine("v", "Meningococcal MCV4P", "2022-08-16")], "No entry for meningitis"),
    "has she had the meningitis vaccine": ([vaccine("v", "Meningococcal MCV4P", "2022-08-16")], "Yes: Mening"),
    "has she had tetanus?": ([vaccine("v", "Td", "2022-08-16")], "I could not understand"),
    "what is she using for birth control?": (
        [procedure("p", "Mirena insertion", "2025-01-01")],
        "Elsewhere in the chart",
    ),
    "anything on hold?": ([fhir.prescription("p", "Alendronate", status="on-hold"), *METFORMIN], "Only entries"),
    "creatinine clearance": (KIDNEYS, "Creatinine clearance 71 mL/min, calculated (Cockcroft-Gault"),
    "is her LDL under 70": (
        [fhir.observation("l", text("LDL calc"), "2026-12-01", valueQuantity=fhir.quantity(66, "mg/dL"))],
        "LDL calc 66 mg/dL on 2026-12-01. That is below 70 mg/dL.",
    ),
    "how old was she when she was diagnosed with gout?": (
        [fhir.condition("c", "Gout", onsetDateTime="2015-12-31")],
        "Current: Gout (onset 2015-12-31). Age on 2015-12-31: 45 years old.",
    ),
}


@pytest.mark.parametrize("question", OPENINGS)
async def test_the_reply_opens_with_what_settles_it(clinic, question):
    resources, opening = OPENINGS[question]
    await clinic.load(fhir.patient(), *resources)

    assert (await clinic.ask(question, patient_id=fhir.PATIENT)).text.startswith(opening)


async def test_half_a_question_at_the_end_is_answered_or_passed_on_and_never_dropped(clinic):
    cause = fhir.observation("d", fhir.coded(fhir.LOINC, "69453-9"), "2020-04-02", valueCodeableConcept=text("Sepsis"))

    assert (await asked(clinic, "when did she die and what of?", cause))[1] == {"ada", "d"}
    assert (await asked(clinic, "is she on metformin and what with?", *METFORMIN))[0] is None


@pytest.mark.parametrize("question", ["summary", "anything abnormal on her last bloods?"])
async def test_an_abnormal_result_is_not_hidden_by_a_later_test(clinic, question):
    assert "k" in (await asked(clinic, question, potassium("k", 6.1, "2026-11-01"), fhir.a1c("a", 6, "2026-12-01")))[1]


async def test_a_correction_keeps_the_rest_of_the_question(clinic):
    await asked(clinic, "highest potassium", *A1C, session_id="s")

    assert (await asked(clinic, "sorry I mean the A1c not the potassium", session_id="s"))[1] == {"a0"}


async def test_a_list_beyond_the_context_shows_a_change_at_once(clinic):
    many = [procedure(f"p{n}", f"Procedure {n}", f"2025-01-{n % 28 + 1:02}") for n in range(40)]

    assert "old" not in (await asked(clinic, "ever had a colonoscopy?", *many))[1]
    assert "old" in (await asked(clinic, "ever had a colonoscopy?", procedure("old", "Colonoscopy", "2001-01-01")))[1]


async def test_t_scores_of_two_sites_make_no_trend_together(clinic):
    hip = result("h", "38264-8", "Hip T-score", -1.0, "", "2024-01-01")
    spine = result("s", "38267-1", "Spine T-score", -2.5, "", "2026-01-01")

    said, cited = await asked(clinic, "T-score trend", hip, spine)

    assert (cited, said.count("One result shows no trend")) == ({"h", "s"}, 2)
    assert "Hip T-score" in said


async def test_the_own_doctor_is_not_given_for_a_specialist(clinic):
    await clinic.load(
        fhir.patient(generalPractitioner=[{"display": "Anita Rao"}]),
        visit("v", "2026-02-03") | {"type": [text("Cardiology follow-up")]},
    )

    said = (await clinic.ask("who is her cardiologist?", patient_id=fhir.PATIENT)).text

    assert said == (
        "Visits and referrals with that specialty: Cardiology follow-up (2026-02-03). "
        "No entry for cardiologist was found under: Care team. General practitioner: Anita Rao."
    )


STAY = {"start": "2026-10-01", "end": "2026-11-20"}
TAKEN = fhir.statement(
    "s", "Apixaban", status="completed", effectivePeriod={"start": "2024-01-01", "end": "2025-01-01"}
)
INHALER = fhir.prescription("a", "Albuterol", authoredOn="2022-03-01")


@pytest.mark.parametrize(
    ("question", "entries", "times"),
    [
        ("how long has she been on albuterol", [INHALER], "2022-03-01 was 4 years, 10 months ago."),
        ("how long ago did she last use albuterol", [INHALER], ""),
        ("how long ago did she stop albuterol", [INHALER], ""),
        (
            "how long has she been on metformin",
            METFORMIN,
            "2024-03-01 was 2 years, 10 months ago. 2024-10-01 was 2 years, 3 months ago.",
        ),
        (
            "how long was she on apixaban",
            [TAKEN],
            "2024-01-01 was 3 years ago. 2025-01-01 was 2 years ago. Between the two: 1 year.",
        ),
        ("how long has she been off apixaban", [TAKEN], "2025-01-01 was 2 years ago."),
        ("how long was she on prednisone", [ENDED], ""),
        (
            "how long ago was she discharged",
            [visit("v", "") | {"class": {"code": "IMP"}, "period": STAY}],
            "2026-10-01 was 3 months ago. 2026-11-20 was 43 days ago. Between the two: 50 days.",
        ),
        (
            "how long ago was her appendectomy",
            [procedure("p", "Appendectomy", "2018-04-02") | {"status": "not-done"}],
            "",
        ),
    ],
)
async def test_how_long_is_told_by_all_of_the_days_that_may_be_meant(clinic, question, entries, times):
    said, cited = await asked(clinic, question, *entries)

    assert cited
    assert " ".join(re.findall(r"\d{4}-\d\d-\d\d was .+? ago\.|Between the two.+", said)) == times


async def test_a_daily_total_is_not_passed_off_as_worked_out(answer):
    assert "daily total is not worked out" in (await answer("total daily dose of metformin"))[0]


async def test_a_panel_has_what_can_be_calculated(answer):
    said, _ = await answer("kidney function")

    assert "calculated (CKD-EPI 2021)" in said
    assert "Not recorded: eGFR" not in said


async def test_what_a_code_says_a_problem_is_without_is_not_found_in_it(clinic):
    display = "Age-related osteoporosis without current pathological fracture"
    code = fhir.coded("http://hl7.org/fhir/sid/icd-10-cm", "M81.0", display) | {"text": "Osteoporosis"}

    said, _ = await asked(clinic, "has she ever had a fracture", fhir.condition("o", "") | {"code": code})

    assert said.startswith("No entry for fracture")


async def test_a_problem_comes_before_its_complications(clinic):
    diabetes = fhir.condition("d", "DM type 2", onsetDateTime="2019-03-04")
    neuropathy = fhir.condition("n", "Diabetic peripheral neuropathy", onsetDateTime="2025-05-20")

    said, _ = await asked(clinic, "when was she diagnosed with diabetes", diabetes, neuropathy)

    assert said.startswith("Current: DM type 2 (onset 2019-03-04)")


async def test_therapy_under_another_name_is_shown_beside_the_no(clinic):
    assert (await asked(clinic, "has she had physio", procedure("p", "Movement therapy", "2014-03-15")))[1] == {"p"}


async def test_a_list_of_held_drugs_says_nothing_about_the_others(clinic):
    drugs = fhir.prescription("h", "Spironolactone", status="on-hold"), fhir.prescription("w", "Warfarin")

    said, cited = await asked(clinic, "any meds on hold?", *drugs)

    assert cited == {"h"}
    assert "Current medications" not in said


async def test_an_old_infection_that_is_still_listed_is_not_called_uncertain(clinic):
    said, _ = await asked(
        clinic, "does she have cellulitis", fhir.condition("c", "Cellulitis", onsetDateTime="2024-05-13")
    )

    assert said.startswith("Listed as active, though it began long ago: Cellulitis")
