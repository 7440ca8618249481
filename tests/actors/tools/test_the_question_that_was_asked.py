"""A reply is about what was asked, and not about a neighbouring or a wider question. Model-labelled."""

from datetime import date

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, procedure, result, vaccine, visit
from tests.actors.tools.test_what_settles_it import asked
from tests.fhir import quantity, text
from tucan_actors.language.periods import Period, period_at
from tucan_actors.language.terms import measurements
from tucan_actors.language.words import split

pytestmark = pytest.mark.anyio


def course(id, name, first, last=None, **elements):
    bounds = {"start": first} | ({"end": last} if last else {})
    dosage = [{"text": "once daily", "timing": {"repeat": {"boundsPeriod": bounds}}}]
    defaults = {"status": "completed" if last else "active", "authoredOn": first, "dosageInstruction": dosage}
    return fhir.prescription(id, name, **defaults | elements)


def test_the_name_of_one_test_is_another_only_where_it_is_a_form_of_it():
    tests = measurements.tests().values()
    taken = {
        (test.name, other.name)
        for test in tests
        for other in tests
        if other is not test and any(other.covers((), name) for name in (test.name, *test.words))
    }

    assert taken == {
        ("Fingerstick glucose", "Glucose"),
        ("Fasting glucose", "Glucose"),
        ("High-sensitivity CRP", "CRP"),
        ("Troponin I", "Troponin"),
        ("Troponin T", "Troponin"),
        ("Hip T-score", "Bone density T-score"),
        ("Spine T-score", "Bone density T-score"),
        ("PHQ-A", "PHQ-9"),
    }


@pytest.mark.parametrize(("question", "cited"), [("last INR", set()), ("postvoid residual", {"pvr"})])
async def test_a_test_without_a_standard_code_is_only_itself(clinic, question, cited):
    residual = fhir.observation("pvr", text("Post-void residual"), "2026-07-07", valueQuantity=quantity(90, "mL"))

    assert (await asked(clinic, question, residual))[1] == cited


@pytest.mark.parametrize(
    "question",
    [
        "what was it when she had the pneumonia",
        "what was she on when she had the pneumonia",
        "what was it at the time of the appendectomy",
        "what was it on metformin",
        "what was it at diagnosis",
        "what was her potassium then",
        "what was her weight there?",
        "what meds was she on then",
        "what was the diagnosis",
        "is it asthma",
        "was that a pneumonia?",
        "is this from the metformin",
        "does she like the metformin",
        "does she know about her diabetes",
        "did she miss her metformin",
        "did she get rotavirus",
        "has she had her asthma review?",
        "when was her MS diagnosed?",
        "why is she on it",
        "is she still taking them",
        "is she allergic to it",
        "does it run in the family",
        "any imaging of that",
        "any copay on her colonoscopy",
        "what is her potassium and is she on losartan and when was it changed",
    ],
)
async def test_what_rests_on_something_unnamed_or_on_another_event_is_passed_on(ada, question):
    assert (await ada.ask(question, patient_id="ada")).status == "needs_model"


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("do you know when she had the pneumonia", "pn"),
        ("ok, so what is her sodium then", "na"),
        ("does she like take metformin", "met"),
        ("is that metformin still active", "met"),
        ("how many visits were there", "v1 v2"),
        ("has she been in pneumonia", "pn"),
        ("does she have gout, and does it run in the family", "mum"),
        ("is the repeat creatinine back?", "cr ord"),
        ("when did we stop the lisinoprill", "lis"),
    ],
)
async def test_like_wording_is_answered(answer, question, cited):
    assert set((await answer(question))[1].split()) == set(cited.split())


async def test_each_of_several_supplements_is_looked_for_among_the_drugs(clinic):
    level = result("mg", "19123-9", "Magnesium", 2.0, "mg/dL", "2026-01-01")

    _, cited = await asked(clinic, "is she on potassium or magnesium?", level, course("ox", "Magnesium oxide", "2026"))

    assert cited == {"ox"}


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("what has she tried for acne", {"now", "then"}),
        ("what has she been on for acne", {"now", "then"}),
        ("what did we treat her acne with?", {"now", "then"}),
        ("what is she on for acne", {"now"}),
    ],
)
async def test_drugs_for_a_problem_take_in_past_ones_or_say_that_they_do_not(clinic, question, cited):
    why = {"reasonCode": [text("Acne")]}
    drugs = course("now", "Isotretinoin", "2026-10-01", **why), course("then", "Doxycycline", "2026", "2026-08", **why)

    said, references = await asked(clinic, question, *drugs)

    assert references == cited
    assert ("(current)" in said) == (cited == {"now"})


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("how many courses of prednisone has she had in 2026", {"jan", "nov"}),
        ("was she on prednisone in January 2026", {"jan"}),
    ],
)
async def test_courses_with_a_break_between_them_stay_apart(clinic, question, cited):
    days = {
        "old": ("2024-03-01", "2024-03-05"),
        "jan": ("2026-01-22", "2026-01-26"),
        "nov": ("2026-11-17", "2026-11-21"),
    }

    said, references = await asked(clinic, question, *(course(id, "Prednisone", *each) for id, each in days.items()))

    assert references == cited and "first recorded" not in said


async def test_a_renewal_in_time_is_the_same_course(clinic):
    drugs = course("a", "Losartan", "2025-01-01", "2025-12-28"), course("b", "Losartan", "2026-01-02")

    said, _ = await asked(clinic, "how long has she been on losartan", *drugs)

    assert "first recorded 2025-01-01" in said and "In the past" not in said


async def test_a_drug_that_was_begun_before_it_was_written_counts_from_then(clinic):
    drug = course("m", "Metformin", "2024-02-18", authoredOn="2024-05-16")

    assert (
        "2024-02-18 was 2 years, 10 months ago" in (await asked(clinic, "how long has she been on metformin", drug))[0]
    )


async def test_a_result_of_the_day_of_discharge_comes_with_that_day(clinic):
    stay = fhir.charted(
        "Encounter",
        "stay",
        status="finished",
        type=[text("Admission")],
        period={"start": "2026-11-20", "end": "2026-12-02"},
        **{"class": {"system": fhir.HL7 + "v3-ActCode", "code": "IMP"}},
    )
    value = result("cr", "2160-0", "Creatinine", 2.8, "mg/dL", "2026-12-02")

    said, _ = await asked(clinic, "creatinine after she was discharged", stay, value)

    assert "since 2026-12-02" in said and "The end date of Admission is 2026-12-02" in said


@pytest.mark.parametrize(
    ("comparator", "value", "limits", "abnormal"),
    [
        (">", 900, {"high": 34}, True),
        ("<", 5, {"low": 15, "high": 150}, True),
        (">", 60, {"low": 90}, False),
        (">", 20, {"high": 34}, False),
        ("<", 5, {"high": 34}, False),
        ("<", 50, {"low": 15, "high": 150}, False),
    ],
)
async def test_a_bound_is_abnormal_only_if_all_that_it_allows_is(clinic, comparator, value, limits, abnormal):
    ferritin = result(
        *("f", "2276-4", "Ferritin", 0, "", "2026-12-01"),
        valueQuantity=quantity(value, "ug/L", comparator=comparator),
        referenceRange=[{side: quantity(limit, "ug/L") for side, limit in limits.items()}],
    )

    said, _ = await asked(clinic, "any abnormal labs?", ferritin)

    assert ("Not judged" not in said) == abnormal


async def test_a_unit_of_time_names_no_entry(clinic):
    said, cited = await asked(clinic, "how many weeks is she", procedure("us", "Anatomy scan 20 weeks", "2026-10-30"))

    assert "gestational age" in said and "us" not in cited


def relative(id, relation, problem):
    elements = {"status": "completed", "relationship": text(relation), "condition": [{"code": text(problem)}]}
    return fhir.charted("FamilyMemberHistory", id, **elements)


CHART = (
    relative("mum", "Mother", "Breast cancer"),
    relative("sis", "Sister", "Ovarian cancer"),
    fhir.condition("ca", "Breast cancer", "remission"),
    fhir.condition("ps", "Psoriasis"),
    course("pred", "Prednisolone 5 mg", "2026-02-10"),
    visit("v", "2016-04-29"),
    fhir.observation("wt", text("O/E - weight"), "2026-01-01", "vital-signs", valueQuantity=quantity(70, "kg")),
    fhir.condition("uti", "Recurrent UTIs", onsetDateTime="2023"),
    course("foam", "Enstilar", "2026-06-11", reasonCode=[text("Psoriasis")]),
    course("odd", "Quorvex 100 mg", "2025-08-13", "2025-08-26"),
    course("held", "Metformin", "2025-05-19", status="on-hold", statusReason=text("Nausea")),
    fhir.observation("cst", text("XYZ"), "2023-10-10", valueString="not detected"),
    result("g1", "2324-2", "GGT", 486, "U/L", "2024-10-08"),
    result("g2", "2324-2", "GGT", 118, "U/L", "2026-12-03"),
)
SAYS = {
    "any family history of breast or ovarian cancer?": "(mother). Yes: Ovarian cancer (sister).",
    "what has she had for her psoriasis?": "as the recorded reason (1): Enstilar",
    "what's her GGT doing?": "Down from first to last: -368 U/L.",
    "is she still on aspirin?": "No current entry for aspirin",
    "last cervical screening result": "check them yourself: XYZ: not detected",
    "why is the metformin on hold?": "why on hold: Nausea",
    "how many UTIs did she have in 2026?": "The problem list dates the problem",
    "how many UTIs has she had?": "Current: Recurrent UTIs",
    "what dose of pred is she on?": "Current: Prednisolone",
    "what was she seen for in 2016?": "Its entry gives no reason.",
    "last weight": "weight 70 kg",
    "is she on prednisone?": "May be related: Prednisolone",
    "problem list": "Past problems",
}


async def test_a_reply_takes_in_all_that_bears_on_the_question(clinic):
    await clinic.load(fhir.patient(), *CHART)

    replies = {words: (await clinic.ask(words, patient_id=fhir.PATIENT)).text for words in SAYS}

    assert {words: reply for words, reply in replies.items() if SAYS[words] not in reply} == {}


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("does she have PTSD", "PTB"),
        ("does she have ADHD", "ADH"),
        ("does she have PCOS", "PCO"),
        ("does she have IBS", "Cervical cancer stage IB"),
    ],
)
async def test_a_short_form_that_ends_in_s_is_no_plural(clinic, question, entry):
    said, _ = await asked(clinic, question, fhir.condition("c", entry))

    assert "no entry for" in said.lower()


@pytest.mark.parametrize("question", ["previous c-section?", "when was her previous c-section"])
async def test_the_only_entry_is_shown_when_an_earlier_one_is_asked_for(clinic, question):
    assert (await asked(clinic, question, procedure("cs", "LSCS", "2022-10-04")))[1] == {"cs"}


@pytest.mark.parametrize(
    ("question", "said"),
    [
        (
            "highest weight",
            "Highest weight: 198 lb on 2025-08-12. The results are in different units, and were compared",
        ),
        ("lowest weight", "Lowest weight: 87 kg on 2026-11-02."),
        ("weight trend", "Down from first to last: -2.8 kg."),
        ("highest CRP", "Highest CRP: 1.2 mg/dL on 2025-08-12."),
        ("CRP trend", "Down from first to last: -4 mg/L."),
        ("mean weight", "Mean weight: 87 kg (n = 1"),
    ],
)
async def test_units_that_differ_only_in_scale_are_compared_but_not_averaged(clinic, question, said):
    results = (
        result("w1", "29463-7", "Body weight", 198, "lb", "2025-08-12", category="vital-signs"),
        result("w2", "29463-7", "Body weight", 87, "kg", "2026-11-02", category="vital-signs"),
        result("c1", "1988-5", "CRP", 1.2, "mg/dL", "2025-08-12"),
        result("c2", "1988-5", "CRP", 8, "mg/L", "2026-11-02"),
    )

    assert said in (await asked(clinic, question, *results))[0]


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("when was her last gout flare", {"flare"}),
        ("when is her next checkup", {"appt"}),
        ("when is the ear recheck?", {"appt"}),
        ("does she have migraine with aura", set()),
        ("when was her mother's gout flare", set()),
        ("gout flare", set()),
        ("when was her last left hip injection", set()),
        ("when was her last seizure episode", set()),
        ("last diabetes test", set()),
        ("did she have her anemia follow-up", set()),
    ],
)
async def test_an_entry_is_found_by_its_own_words(clinic, question, cited):
    flare = visit("flare", "2026-06-22") | {"reasonCode": [text("Gout flare, right foot")]}
    booked = appointment("appt", "2037-01-12T09:00:00Z") | {"description": "Ear recheck"}

    others = (
        fhir.condition("m", "Migraine without aura"),
        fhir.condition("a", "Anemia"),
        procedure("foot", "Diabetic foot exam", "2026-01-01"),
        visit("two", "2026-02-02") | {"reasonCode": [text("Left knee pain, right hip injection")]},
        visit("wife", "2026-03-03") | {"reasonCode": [text("Wife had a seizure episode")]},
    )

    assert (await asked(clinic, question, flare, booked, *others))[1] == cited


def test_back_in_the_present_month_is_a_year_ago():
    _, period = period_at(split("back in January"), 0, date(2027, 1, 4))

    assert period == Period(date(2026, 1, 1), date(2026, 1, 31))


@pytest.mark.parametrize(
    ("name", "lead"), [("Tylenol #3", "Yes"), ("Tylenol 3 tablets", "These could not"), ("Tylenol 500 mg", "No entry")]
)
async def test_a_numbered_brand_is_not_taken_for_the_plain_one(clinic, name, lead):
    assert (await asked(clinic, "is she on any opioids", course("t", name, "2026-06-09")))[0].startswith(lead)


async def test_a_device_that_is_charted_as_a_procedure_comes_before_no_contraceptive(clinic):
    inserted = procedure("iud", "Insertion of intrauterine device", "2022-10-14")

    assert (await asked(clinic, "what is she using for birth control", inserted))[1] == {"iud"}


@pytest.mark.parametrize(
    ("name", "cited", "said"),
    [("Lithium level trough XYZ", {"new", "old"}, "1.24"), ("Lx", {"new"}, "Only the latest result under each")],
)
async def test_earlier_results_under_a_doubtful_name_are_not_denied(clinic, name, cited, said):
    levels = [
        fhir.observation(id, text(name), day, valueQuantity=quantity(value, "mmol/L"))
        for id, day, value in (("old", "2026-01-20", 1.24), ("new", "2026-12-15", 0.64))
    ]

    reply, references = await asked(clinic, "has her lithium level ever been over 1", *levels)

    assert references == cited
    assert said in reply


async def test_a_result_whose_code_and_name_disagree_shows_both(clinic):
    said, _ = await asked(clinic, "latest labs", result("k", "2823-3", "Sodium", 140, "mmol/L", "2026-11-02"))

    assert "Potassium [Sodium] 140 mmol/L" in said


async def test_changes_of_a_period_are_what_began_and_what_ended(clinic):
    drugs = (
        course("old", "Metformin 500 mg", "2020-01-01", "2026-03-01"),
        course("new", "Metformin 1000 mg", "2026-03-02"),
        course("same", "Losartan 50 mg", "2021-01-01"),
    )

    assert (await asked(clinic, "any med changes in 2026", *drugs))[1] == {"old", "new"}


@pytest.mark.parametrize("question", ["any imaging", "any brain imaging on file"])
async def test_a_scan_that_is_charted_as_a_report_is_imaging(clinic, question):
    report = fhir.charted(
        "DiagnosticReport", "mri", status="final", code=text("MRI Brain"), effectiveDateTime="2025-08-04"
    )

    said, cited = await asked(clinic, question, report)

    assert cited == {"mri"}
    assert "nothing recorded." not in said


@pytest.mark.parametrize(
    ("question", "cited"),
    [("her A1c before the metformin was increased", {"a1", "new"}), ("her A1c before the metformin was held", set())],
)
async def test_a_change_of_dose_is_not_the_start_of_the_drug(clinic, question, cited):
    drugs = course("old", "Metformin 500 mg", "2020-01-01", "2026-03-01"), course("new", "Metformin 1 g", "2026-03-02")
    results = fhir.a1c("a1", 8.4, "2026-02-20"), fhir.a1c("a2", 7.0, "2026-09-01")

    assert (await asked(clinic, question, *drugs, *results))[1] == cited


async def test_a_trend_tells_of_a_peak_that_its_ends_hide(clinic):
    results = (fhir.a1c(f"a{n}", value, f"202{n}-01-01") for n, value in enumerate((6.2, 8.3, 7.0, 6.4), 1))

    said, _ = await asked(clinic, "A1c trend", *results)

    assert said.endswith("From the highest of them, 8.3 % on 2022-01-01, to the last: -1.9 %.")


async def test_refills_are_those_allowed_and_not_those_left(clinic):
    drug = course("alb", "Albuterol inhaler", "2026-04-07", dispenseRequest={"numberOfRepeatsAllowed": 2})

    said, _ = await asked(clinic, "any refills left on the albuterol", drug)

    assert said.endswith("Refills allowed when it was written: 2; how many are left is not recorded.")


async def test_a_vaccine_of_the_same_season_comes_before_the_denial(clinic):
    said, _ = await asked(clinic, "did she get a flu shot in 2026", vaccine("flu", "Influenza", "2025-11-17"))

    assert said.startswith("Shortly before that period: Influenza (2025-11-17).")


async def test_a_brand_is_not_found_in_a_word_that_it_resembles(clinic):
    assert (await asked(clinic, "is she on glyburide", procedure("foot", "Diabetic foot exam", "2026-06-23")))[
        1
    ] == set()


async def test_an_allergy_to_sulfasalazine_comes_before_no_sulfa_allergy(clinic):
    said, _ = await asked(clinic, "any sulfa allergy", fhir.allergy("ssz", "Sulfasalazine"))

    assert said.startswith("Caution, an allergy to a related drug: Sulfasalazine")


async def test_the_distal_radius_is_the_wrist(clinic):
    said, _ = await asked(clinic, "which wrist did she break", fhir.condition("c", "Buckle # L distal radius"))

    assert "no entry" not in said.lower()


async def test_a_drug_that_is_usual_for_a_problem_comes_before_the_rest(clinic):
    drugs = [course(name, name, "2026-01-01") for name in ("Atorvastatin", "Salbutamol")]
    with_reason = course("tio", "Tiotropium", "2025-01-01", reasonCode=[text("COPD")])

    said, _ = await asked(clinic, "what is she on for COPD", with_reason, *drugs)

    assert said.endswith(
        "does not say so: Salbutamol (once daily, dated 2026-01-01).\nDrugs with an empty reason field: Atorvastatin."
    )


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("last pap and hpv", {"hpv"}),
        ("has she had colon cancer screening", {"fit"}),
        ("varicella?", {"var"}),
        ("has she started HPV", set()),
        ("last WCC", {"well"}),
        ("can she take amoxicillin", {"pen"}),
    ],
)
async def test_a_word_of_several_senses_is_not_denied_in_one_alone(clinic, question, cited):
    entries = (
        fhir.observation("hpv", fhir.coded(fhir.LOINC, "82675-0", "High Risk"), "2024-04-09", valueString="Negative"),
        fhir.observation("fit", fhir.coded(fhir.LOINC, "29771-3", "FIT"), "2026-03-03", valueString="Negative"),
        vaccine("var", "Varicella", "1996-01-01"),
        visit("well", "1975-04-30") | {"type": [text("Well child visit")]},
        fhir.allergy("pen", "Penicillin"),
    )

    said, references = await asked(clinic, question, *entries)

    assert references >= cited
    assert cited or "under: Immunizations" in said


async def test_whether_a_drug_can_be_taken_is_passed_on_without_an_allergy(clinic):
    assert await asked(clinic, "can she take ibuprofen", fhir.allergy("pen", "Penicillin")) == (None, set())


async def test_a_problem_and_its_treatment_are_two_questions(clinic):
    question = "has she ever had cancer, and if so what was she treated with?"

    assert (await asked(clinic, question, fhir.condition("ca", "Breast cancer")))[1] == {"ca"}


async def test_a_panel_denies_no_test_while_a_result_is_not_identified(clinic):
    results = (
        result("hb", "718-7", "Hemoglobin", 11.6, "g/dL", "2026-12-15"),
        fhir.observation("tlc", text("TLC"), "2026-12-15", valueQuantity=quantity(5100, "/uL")),
    )

    assert "Not recorded under a name that is known for them: White" in (await asked(clinic, "last CBC", *results))[0]


async def test_a_brand_starts_with_its_own_first_record(clinic):
    drugs = course("r", "Ritalin 10 mg", "2025-03-04", "2025-09-08"), course("c", "Concerta 18 mg", "2025-09-09")
    results = fhir.a1c("before", 5.1, "2025-05-01"), fhir.a1c("after", 5.2, "2025-11-01")

    assert (await asked(clinic, "A1c since starting Concerta", *drugs, *results))[1] == {"c", "after"}


async def test_a_disease_that_has_started_is_no_vaccine(clinic):
    entries = fhir.condition("z", "Shingles", onsetDateTime="2026-11-01"), vaccine("v", "Zoster vaccine", "2025-09-10")

    assert (await asked(clinic, "has her shingles started", *entries))[1] == {"z"}


@pytest.mark.parametrize(
    ("drug", "lead", "cited"),
    [("Flixotide", "Current, as a combination that has fluticasone", {"old", "new"}), ("fluticasone", "Yes", {"new"})],
)
async def test_a_combination_is_not_the_brand_of_one_of_its_parts(clinic, drug, lead, cited):
    drugs = course("old", "Flixotide 50 mcg", "2025-01-01", "2026-08-18"), course("new", "Seretide MDI", "2026-08-18")

    said, references = await asked(clinic, f"is she still on {drug}", *drugs)

    assert said.startswith(lead)
    assert references == cited


async def test_a_relatives_illness_is_no_cause_of_death_unless_it_is_marked(answer):
    assert (await answer("what did her mother die of"))[0].endswith("None of these is recorded as a cause of death.")


async def test_the_specialty_that_she_saw_is_no_diagnosis(clinic):
    seen = visit("psy", "2026-12-01") | {"type": [text("Psychiatry visit")]}

    assert (await asked(clinic, "when did she last see psych", seen, fhir.condition("b", "Bipolar disorder")))[1] == {
        "psy"
    }


async def test_a_vital_sign_without_a_category_is_among_the_vitals(clinic):
    weight = fhir.charted("Observation", "wt", status="final", code=text("Wt"), valueQuantity=quantity(229, "lb"))

    assert (await asked(clinic, "latest vitals", weight | {"effectiveDateTime": "2026-11-17"}))[1] == {"wt"}


async def test_a_later_procedure_for_a_stroke_is_shown_with_its_date(clinic):
    again = procedure("th", "Thrombectomy", "2020-10-26") | {"reasonCode": [text("Stroke")]}
    stroke = fhir.condition("s", "Stroke", onsetDateTime="2007-11-19")

    assert (await asked(clinic, "when was her stroke", stroke, again))[1] == {"s", "th"}
