"""What a chart holds under another name, and times that only the chart can date. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine, visit
from tests.fhir import text

pytestmark = pytest.mark.anyio

STAY = fhir.charted("Encounter", "stay", status="finished", period={"start": "2020-03-01", "end": "2020-03-04"})
CHART = (
    fhir.patient(birthDate="1960-05-01"),
    *(visit("v1", "2026-01-05"), visit("v2", "2026-11-02"), STAY | {"class": {"code": "IMP"}}),
    result("k0", "2823-3", "Potassium", 3.1, "mmol/L", "2020-03-02"),
    result("k1", "2823-3", "Potassium", 4.1, "mmol/L", "2026-01-05"),
    result("hr", "8867-4", "Heart rate", 70, "/min", "2026-01-05"),
    result("fhr", "8867-4", "Heart rate", 150, "/min", "2026-11-02", focus=[{"display": "Fetus"}]),
    result("ige", "6833-8", "Cat dander IgE Ab in Serum", 0.1, "kU/L", "2026-01-05"),
    result("wbc", "6690-2", "Leukocytes", 5, "10*3/uL", "2026-01-05"),
    result("bmi", "39156-5", "BMI", 34, "kg/m2", "2026-01-05"),
    fhir.allergy("pets", "Animal dander"),
    fhir.condition("codeine", "Allergy to codeine"),
    fhir.condition("tubes", "History of tubal ligation"),
    fhir.prescription("dia", "Diazepam", reasonCode=[text("Epilepsy")]),
    fhir.prescription("war", "Warfarin", dosageInstruction=[text("target INR 2 to 3")]),
    procedure("alt", "ALT measurement", "2024-06-21"),
    procedure("iud", "Insertion of intrauterine device", "2023-01-17"),
    fhir.charted("DiagnosticReport", "echo", status="final", code=text("Echocardiogram"), conclusion="LVEF 55 %"),
)
CITES = {
    "potassium two visits ago": "k1",
    "potassium during her last admission": "k0",
    "potassium at age 59": "k0",
    "potassium at her last visit": "k1",
    "pulse": "hr",
    "is she allergic to cats": "pets codeine",
    "is she allergic to codeine": "codeine pets",
    "is she obese": "bmi",
    "any seizure meds": "dia",
    "last ALT": "alt",
    "EF on her echo": "echo",
    "INR goal": "war",
    "any surgeries": "tubes alt iud",
}
PASSED_ON = ("does she have a cat", "any pets", "is she white", "pulse standing", "pulse on her echo", "LDL goal")


async def test_an_answer_cites_what_was_meant_wherever_the_chart_keeps_it(clinic):
    await clinic.load(*CHART)
    replies = {words: await clinic.ask(words, patient_id="ada") for words in (*CITES, *PASSED_ON)}

    cited = {words: " ".join(one.reference.partition("/")[2] for one in replies[words].citations) for words in CITES}
    assert cited == CITES
    assert {words: replies[words].status for words in PASSED_ON} == dict.fromkeys(PASSED_ON, "needs_model")


async def test_a_value_of_a_fetus_is_listed_as_such(clinic):
    await clinic.load(fhir.patient(), CHART[7])

    assert (await clinic.ask("vitals", patient_id="ada")).text == (
        "Latest vital signs: Heart rate (of Fetus, not of the patient) 150 /min on 2026-11-02."
    )


async def test_a_device_known_only_from_its_insertion_is_not_said_to_be_gone(clinic):
    await clinic.load(fhir.patient(), CHART[-2])

    assert (await clinic.ask("does she have an IUD", patient_id="ada")).text == (
        "Recorded only as a procedure, so whether it is still in place is not known: "
        "Insertion of intrauterine device (2023-01-17)."
    )


async def test_a_comparison_with_last_time_is_of_the_last_two_results(answer):
    assert sorted((await answer("how is her A1c compared to last time"))[1].split()) == ["a3", "a4"]


async def test_another_product_against_the_same_disease_gets_no_yes(clinic):
    await clinic.load(fhir.patient(), vaccine("pcv", "Pneumococcal conjugate PCV 13", "2016-01-10"))

    reply = await clinic.ask("has she had PCV20", patient_id="ada")

    assert reply.text == (
        "No entry for PCV20 was found under: Immunizations. May be related: Pneumococcal conjugate PCV 13 (2016-01-10)."
    )


async def test_imaging_that_is_charted_as_a_procedure_is_shown(clinic):
    await clinic.load(fhir.patient(), procedure("x", "Ankle X-ray", "2020-01-02"))

    assert (await clinic.ask("any imaging", patient_id="ada")).text.startswith(
        "Elsewhere in the chart: Ankle X-ray (2020-01-02)."
    )


async def test_what_the_chart_cannot_confirm_gets_the_entry_and_no_yes(answer):
    assert await answer("is her diabetes new") == ("Current: Diabetes mellitus (onset 2015-06-01).", "dm")
    for words in ("is she just on metformin", "is she on a full dose of metformin"):
        assert await answer(words) == ("Current: Metformin 500 mg (twice daily, dated 2015-06-01).", "met")


async def test_the_time_of_an_appointment_is_not_a_search_for_free_times(answer):
    assert (await answer("what time is her appointment"))[1] == "next"


async def test_a_no_does_not_rest_on_a_list_that_was_cut_short_or_on_one_spelling(clinic):
    screenings = [procedure(f"s{day}", "Fall screening", f"20{10 + day // 9}-01-0{1 + day % 9}") for day in range(140)]
    old = procedure("ref", "Referral to cardiology", "2001-01-01"), procedure("o2", "Oxygen therapy", "2001-01-01")
    await clinic.load(fhir.patient(), *screenings, *old, fhir.prescription("flu", "Influenzavaccin"))
    asked = ("was she referred to cardiology", "did she ever get oxygen", "has she had a flu shot")

    replies = [await clinic.ask(words, patient_id="ada") for words in asked]

    cited = [[one.reference.partition("/")[2] for one in reply.citations] for reply in replies]
    assert cited == [["ref"], ["o2"], ["flu"]]


async def test_what_has_no_result_is_shown_as_the_problem_or_procedure_that_the_chart_makes_of_it(clinic):
    job, screening = fhir.condition("job", "Full-time employment"), procedure("s", "Depression screening", "2026-01-05")
    await clinic.load(fhir.patient(), job, screening)

    replies = [await clinic.ask(words, patient_id="ada") for words in ("is she employed", "last depression screen")]

    assert [[one.reference for one in reply.citations] for reply in replies] == [["Condition/job"], ["Procedure/s"]]
