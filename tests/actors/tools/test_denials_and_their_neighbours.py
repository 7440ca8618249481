"""Entries that must stand before a denial, and neighbours that get no yes. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, asked, course, procedure, result, vaccine
from tests.fhir import coded, text

pytestmark = pytest.mark.anyio


def problem(code, name):
    return fhir.condition("it", name) | {"code": coded("http://hl7.org/fhir/sid/icd-10-cm", code, name)}


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("any depression screening?", result("it", "77777-7", "Zung depression scale total", 6, "", "2026-10-14")),
        ("any history of colon polyps?", problem("D37.4", "Neoplasm of uncertain behavior of colon")),
        ("has she had a knee replacement?", problem("Z96.698", "Presence of other orthopedic knee joint")),
        ("is she on a blood thinner?", problem("Z79.01", "Long term (current) use of anticoagulants")),
        ("is she homeless?", problem("Z59.00", "Homelessness, unspecified")),
        ("any secondhand smoke exposure?", problem("Z77.22", "Exposure to environmental tobacco smoke")),
        ("when was her last physical?", procedure("it", "Comprehensive preventive medicine visit", "2026-10-14")),
        ("does she live alone?", problem("Z60.2", "Problems related to living alone")),
    ],
)
async def test_a_coded_entry_that_no_table_has_is_shown(clinic, question, entry):
    said, cited = await asked(clinic, question, entry)

    assert "it" in cited and not said.startswith("Yes")


async def test_a_word_that_many_tests_have_finds_none(clinic):
    school = result("it", "77777-7", "Highest level of school", 12, "a", "2026-10-14")

    assert await asked(clinic, "digoxin level", school) == ("No digoxin level result is recorded.", set())


@pytest.mark.parametrize(
    ("question", "name", "yes"),
    [
        ("has she had a lumbar x-ray?", "XR C-spine", False),
        ("has she had a lumbar x-ray?", "XR L-spine", True),
        ("has she had a spine x-ray?", "XR C-spine", True),
        ("has she had a cervical spine MRI?", "MRI lumbar spine", False),
        ("has she had a chest MRI?", "MRI thoracic spine", False),
        ("has she had a neck biopsy?", "Cervical biopsy", False),
        ("has she had a neck x-ray?", "X-ray of neck of left femur", False),
        ("has she had a neck MRI?", "MRI cervical spine", True),
    ],
)
async def test_one_part_of_the_body_is_no_other(clinic, question, name, yes):
    said, _ = await asked(clinic, question, procedure("it", name, "2026-10-14"))

    assert said.startswith("Yes") is yes, said


@pytest.mark.parametrize(
    ("entries", "yes"),
    [
        ([vaccine("it", "Influenza", "2026-10-01")], True),
        ([vaccine("it", "Influenza", "2025-10-01")], False),
        (
            [
                vaccine("it", "Influenza", "2026-10-01"),
                vaccine("no", "Influenza", "2026-11-01") | {"status": "not-done"},
            ],
            False,
        ),
    ],
)
async def test_her_flu_shot_is_this_seasons(clinic, entries, yes):
    said, cited = await asked(clinic, "did she get her flu shot?", *entries)

    assert "it" in cited and said.startswith("Yes") is yes, said
    assert (await clinic.ask("has she ever had a flu shot?", patient_id=fhir.PATIENT)).text.startswith("Yes")


@pytest.mark.parametrize(
    ("question", "cited"),
    [("what was her lithium", "drug li"), ("lithium dose and level", "drug li"), ("is she on lithium", "drug")],
)
async def test_a_drugs_bare_name_may_mean_its_level(clinic, question, cited):
    level = result("li", "14334-7", "Lithium", 1.4, "mmol/L", "2026-01-20")

    assert (await asked(clinic, question, level, course("drug", "Lithium", "2015-02-02")))[1] == set(cited.split())


async def test_beside_a_vaccine_a_disease_is_one_too(clinic):
    doses = vaccine("mmr", "MMR", "1975-01-01"), vaccine("hep", "Hepatitis A", "1999-01-01")

    assert (await asked(clinic, "has she had MMR and hep A", *doses))[1] == {"mmr", "hep"}


@pytest.mark.parametrize("whose", ["the patient's", "the", "Ada Okafor's"])
async def test_the_time_of_an_appointment_is_no_free_slot(clinic, whose):
    booked = appointment("it", "2037-03-10T09:30:00Z")

    assert (await asked(clinic, f"what time is {whose} next appointment", booked))[1] == {"it"}


@pytest.mark.parametrize(
    "question",
    [
        "what did her mother have and what did her father have",
        "what was her A1c in November and what did we prescribe",
        "what is she on for asthma and for eczema",
        "potassium level and is she on a supplement",
    ],
)
async def test_half_of_a_request_is_not_answered_alone(ada, question):
    assert (await ada.ask(question, patient_id="ada")).status == "needs_model"


async def test_a_disease_in_the_chart_stays_one_beside_a_vaccine(clinic):
    entries = fhir.condition("zoster", "Shingles"), vaccine("flu", "Influenza", "2026-10-01")

    assert (await asked(clinic, "has she had shingles and the flu shot", *entries))[1] == {"zoster", "flu"}


@pytest.mark.parametrize("name", ["LSCS", "PE tubes bilat", "Hemithyroidectomy"])
async def test_a_kind_of_operation_is_surgery(clinic, name):
    said, _ = await asked(clinic, "any surgeries", procedure("it", name, "2020-10-14"))

    assert said == f"Surgery: {name} (2020-10-14)."


async def test_an_acronym_is_no_typo(clinic):
    assert await asked(clinic, "was her TACH checked?") == (None, set())


async def test_a_purpose_does_not_cut_a_problems_name(clinic):
    drug = course("it", "Furosemide", "2020-01-01", reasonCode=[text("Heart failure")])

    assert (await asked(clinic, "what is she on for heart failure?", drug))[1] == {"it"}


@pytest.mark.parametrize(
    ("question", "cited"), [("A1c today vs April", {"apr", "dec"}), ("A1c? weight in 2025?", set())]
)
async def test_a_period_is_that_of_its_own_question(clinic, question, cited):
    results = [
        fhir.a1c(id, 7, day) for id, day in (("old", "2025-04-07"), ("apr", "2026-04-07"), ("dec", "2026-12-08"))
    ]

    assert (await asked(clinic, question, *results))[1] == cited


@pytest.mark.parametrize("question", ["chlamydia test", "all chlamydia tests"])
async def test_a_negative_test_hides_no_positive_one_of_another_site(clinic, question):
    def swab(id, code, found):
        return fhir.observation(id, coded(fhir.LOINC, code, "Chlamydia NAA"), "2026-10-14", valueString=found)

    cited = (await asked(clinic, question, swab("urine", "6357-8", "Negative"), swab("rectal", "80363-5", "Positive")))[
        1
    ]

    assert cited == {"urine", "rectal"}


@pytest.mark.parametrize(
    ("question", "entries", "cited"),
    [
        ("last spiro", [procedure("test", "Spirometry", "2026-05-19")], "test"),
        (
            "spiro?",
            [procedure("test", "Spirometry", "2026-05-19"), course("drug", "Aldactone", "2020-01-01")],
            "drug test",
        ),
        ("has she had allergy testing?", [result("ige", "6206-7", "Peanut IgE", 14, "kU/L", "2026-10-14")], "ige"),
    ],
)
async def test_a_name_is_found_in_each_of_its_senses(clinic, question, entries, cited):
    said, found = await asked(clinic, question, *entries)

    assert found == set(cited.split()) and "No entry" not in said


async def test_a_bare_disease_is_denied_as_a_vaccine_too(clinic):
    said, _ = await asked(clinic, "hep A?")

    assert "under: Problems" in said and "under: Immunizations" in said


async def test_an_older_result_that_is_shown_is_not_counted_as_left_out(clinic):
    high = result("high", "4548-4", "HbA1c", 9, "%", "2026-06-16", interpretation=[text("High")])
    older = result("older", "2823-3", "Potassium", 4, "mmol/L", "2026-06-16")
    said, _ = await asked(
        clinic, "latest labs", high, older, result("new", "2951-2", "Sodium", 140, "mmol/L", "2026-12-21")
    )

    assert "HbA1c 9" in said and said.endswith("1 more.")


@pytest.mark.parametrize(
    ("question", "entries"),
    [
        ("any liver imaging?", [procedure("it", "Ultrasound abdomen, limited", "2026-06-10")]),
        ("was she screened for domestic violence?", [procedure("it", "Screening for domestic abuse", "2022-04-11")]),
        ("has she had GC/CT testing?", [procedure("it", "Chlamydia antigen test", "2022-04-11")]),
        ("does she have iron deficiency anemia?", [fhir.condition("it", "Anemia")]),
        ("last BP, also when's she back", [appointment("it", "2037-03-10T09:30:00Z")]),
        ("has she had appendicitis?", [procedure("it", "Laparoscopic appendectomy", "2001-05-30")]),
        ("was the strep positive?", [result("it", "78012-2", "Rapid strep", 1, "", "2026-12-14")]),
        ("I need her shot record for school", [vaccine("it", "MMR", "2022-09-06")]),
        ("any opioid history?", [course("drug", "Oxycodone", "2012-01-04"), fhir.condition("it", "Opioid abuse")]),
        (
            "is she still anemic?",
            [fhir.condition("listed", "Anemia"), result("it", "718-7", "Hemoglobin", 12.6, "g/dL", "2026-12-09")],
        ),
    ],
)
async def test_what_may_change_the_answer_is_shown(clinic, question, entries):
    assert "it" in (await asked(clinic, question, *entries))[1]


@pytest.mark.parametrize(
    "question",
    [
        "why was she seen in January 2026 and what was prescribed?",
        "is she allergic to aspirin? what about ibuprofen?",
        "did she have covid and was she vaccinated?",
        "did she have a fever at that visit?",
        "is her A1c in the diabetic range?",
    ],
)
async def test_no_part_of_a_question_is_answered_for_the_whole(clinic, question):
    assert await asked(clinic, question) == (None, set())


@pytest.mark.parametrize(
    ("question", "entry", "heading"),
    [
        ("was the colonoscopy repeated?", procedure("it", "Colonoscopy", "2025-08-01"), "Recorded: Colonoscopy"),
        ("did she have MMR or chickenpox?", vaccine("it", "Varicella", "2023-03-02"), "As a vaccine: Varicella"),
    ],
)
async def test_an_entry_that_is_less_than_was_asked_gets_no_yes(clinic, question, entry, heading):
    said, _ = await asked(clinic, question, entry)

    assert heading in said and "Yes" not in said


async def test_the_first_of_many_screenings_is_not_cut_off(clinic):
    screenings = [procedure(f"s{year}", "Depression screening", f"{year}-03-04") for year in range(2014, 2024)]

    assert "s2014" in (await asked(clinic, "when was her first depression screen?", *screenings))[1]
