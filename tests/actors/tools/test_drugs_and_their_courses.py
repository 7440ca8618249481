"""Drugs by brand, course and purpose. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import asked, course, procedure, result
from tests.fhir import text

pytestmark = pytest.mark.anyio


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


@pytest.mark.parametrize(
    ("name", "lead"), [("Tylenol #3", "Yes"), ("Tylenol 3 tablets", "These could not"), ("Tylenol 500 mg", "No entry")]
)
async def test_a_numbered_brand_is_not_taken_for_the_plain_one(clinic, name, lead):
    assert (await asked(clinic, "is she on any opioids", course("t", name, "2026-06-09")))[0].startswith(lead)


async def test_a_device_that_is_charted_as_a_procedure_comes_before_no_contraceptive(clinic):
    inserted = procedure("iud", "Insertion of intrauterine device", "2022-10-14")

    assert (await asked(clinic, "what is she using for birth control", inserted))[1] == {"iud"}


async def test_changes_of_a_period_are_what_began_and_what_ended(clinic):
    drugs = (
        course("old", "Metformin 500 mg", "2020-01-01", "2026-03-01"),
        course("new", "Metformin 1000 mg", "2026-03-02"),
        course("same", "Losartan 50 mg", "2021-01-01"),
    )

    assert (await asked(clinic, "any med changes in 2026", *drugs))[1] == {"old", "new"}


@pytest.mark.parametrize(
    ("question", "cited"),
    [("her A1c before the metformin was increased", {"a1", "new"}), ("her A1c before the metformin was held", set())],
)
async def test_a_change_of_dose_is_not_the_start_of_the_drug(clinic, question, cited):
    drugs = course("old", "Metformin 500 mg", "2020-01-01", "2026-03-01"), course("new", "Metformin 1 g", "2026-03-02")
    results = fhir.a1c("a1", 8.4, "2026-02-20"), fhir.a1c("a2", 7.0, "2026-09-01")

    assert (await asked(clinic, question, *drugs, *results))[1] == cited


async def test_refills_are_those_allowed_and_not_those_left(clinic):
    drug = course("alb", "Albuterol inhaler", "2026-04-07", dispenseRequest={"numberOfRepeatsAllowed": 2})

    said, _ = await asked(clinic, "any refills left on the albuterol", drug)

    assert said.endswith("Refills allowed when it was written: 2; how many are left is not recorded.")


async def test_a_brand_is_not_found_in_a_word_that_it_resembles(clinic):
    assert (await asked(clinic, "is she on glyburide", procedure("foot", "Diabetic foot exam", "2026-06-23")))[
        1
    ] == set()


async def test_an_allergy_to_sulfasalazine_comes_before_no_sulfa_allergy(clinic):
    said, _ = await asked(clinic, "any sulfa allergy", fhir.allergy("ssz", "Sulfasalazine"))

    assert said.startswith("Caution, an allergy to a related drug: Sulfasalazine")


async def test_a_drug_that_is_usual_for_a_problem_comes_before_the_rest(clinic):
    drugs = [course(name, name, "2026-01-01") for name in ("Atorvastatin", "Salbutamol")]
    with_reason = course("tio", "Tiotropium", "2025-01-01", reasonCode=[text("COPD")])

    said, _ = await asked(clinic, "what is she on for COPD", with_reason, *drugs)

    assert said.endswith(
        "does not say so: Salbutamol (once daily, dated 2026-01-01).\nNo reason is recorded for: Atorvastatin."
    )


async def test_whether_a_drug_can_be_taken_is_passed_on_without_an_allergy(clinic):
    assert await asked(clinic, "can she take ibuprofen", fhir.allergy("pen", "Penicillin")) == (None, set())


async def test_a_problem_and_its_treatment_are_two_questions(clinic):
    question = "has she ever had cancer, and if so what was she treated with?"

    assert (await asked(clinic, question, fhir.condition("ca", "Breast cancer")))[1] == {"ca"}


async def test_a_brand_starts_with_its_own_first_record(clinic):
    drugs = course("r", "Ritalin 10 mg", "2025-03-04", "2025-09-08"), course("c", "Concerta 18 mg", "2025-09-09")
    results = fhir.a1c("before", 5.1, "2025-05-01"), fhir.a1c("after", 5.2, "2025-11-01")

    assert (await asked(clinic, "A1c since starting Concerta", *drugs, *results))[1] == {"c", "after"}


@pytest.mark.parametrize(
    ("drug", "lead", "cited"),
    [("Flixotide", "Current, as a combination that has fluticasone", {"old", "new"}), ("fluticasone", "Yes", {"new"})],
)
async def test_a_combination_is_not_the_brand_of_one_of_its_parts(clinic, drug, lead, cited):
    drugs = course("old", "Flixotide 50 mcg", "2025-01-01", "2026-08-18"), course("new", "Seretide MDI", "2026-08-18")

    said, references = await asked(clinic, f"is she still on {drug}", *drugs)

    assert said.startswith(lead)
    assert references == cited


@pytest.mark.parametrize(("drug", "warned"), [("Doxycycline", False), ("Bactrim DS", True)])
async def test_a_new_allergy_to_a_class_concerns_only_drugs_of_that_class(clinic, drug, warned):
    await clinic.load(fhir.patient(), course("d", drug, "2026-01-01"))

    reply = await clinic.ask("add allergy to sulfa", patient_id=fhir.PATIENT)

    assert ("concerns a current drug" in reply.text) == warned


async def test_an_inhaler_is_no_steroid_burst(clinic):
    said, _ = await asked(clinic, "any steroid bursts in 2026", course("inh", "Fluticasone inhaler", "2026-01-01"))

    assert said.startswith("No entry for corticosteroid (oral drug)")
