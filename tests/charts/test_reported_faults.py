"""The kinds of fault that users of similar systems report, each through real turns."""

import pytest

from tests import fhir
from tests.clinic import Clinic
from tests.fhir import HL7, LOINC, SNOMED, a1c, allergy, blood_pressure, coded, prescription, quantity, ref

pytestmark = pytest.mark.anyio

NO_ALLERGY = coded(SNOMED, "716186003", "No known allergy")
UUID = "urn:uuid:5b1c0a52-7a0e-4c57-9d55-0d6f3f0c1e11"


async def answer(clinic: Clinic, question: str, *resources: fhir.Json) -> tuple[str, ...]:
    """The text, and then the citations."""
    await clinic.load(fhir.patient(), *resources)
    reply = await clinic.ask(question, patient_id=fhir.PATIENT)
    assert reply.status == "answered", reply.text
    return reply.text, *(citation.reference for citation in reply.citations)


def order(pointer: str, **elements: object) -> fhir.Json:
    return prescription("p", None, medicationReference=ref(pointer), **elements)


def glucose(id: str, value: float, unit: str, when: str, **elements: object) -> fhir.Json:
    code = coded(LOINC, "2345-7", "Glucose")
    return fhir.observation(id, code, when, valueQuantity=quantity(value, unit, **elements))


@pytest.mark.parametrize(
    "resources",
    [
        [order("Medication/m"), fhir.medication("m", "Digoxin")],
        [order("#m", contained=[fhir.medication("m", "Digoxin")])],
        [fhir.bundle(fhir.medication(None, "Digoxin"), order(UUID), full_urls=(UUID,))],
    ],
    ids=["relative", "contained", "urn:uuid"],
)
async def test_a_drug_given_by_reference_is_named(clinic: Clinic, resources: list[fhir.Json]) -> None:
    assert await answer(clinic, "medications", *resources) == ("Current medication: Digoxin.", "MedicationRequest/p")


async def test_a_medication_imported_after_its_request_is_named_from_then_on(clinic: Clinic) -> None:
    before = await answer(clinic, "medications", order("Medication/m"))
    after = await answer(clinic, "medications", fhir.medication("m", "Digoxin"))
    assert before == ("Current medication: unnamed drug.", "MedicationRequest/p")
    assert after == ("Current medication: Digoxin.", "MedicationRequest/p")


async def test_an_entry_made_in_error_is_not_stated_although_it_has_no_clinical_status(clinic: Clinic) -> None:
    errors = allergy("a", "Egg", None, "entered-in-error"), fhir.condition("c", "Stroke", None, "entered-in-error")
    assert await answer(clinic, "allergies", *errors) == ("Allergies: nothing recorded.",)
    assert await answer(clinic, "problems") == ("Problems: nothing recorded.",)


async def test_an_allergy_that_is_active_but_refuted_is_not_stated(clinic: Clinic) -> None:
    refuted = allergy("a", "Ibuprofen", "active", "refuted")
    assert await answer(clinic, "allergies", refuted) == ("Active allergies: nothing recorded.",)


async def test_four_records_of_no_known_allergy_are_one_answer(clinic: Clinic) -> None:
    found = await answer(clinic, "allergies", *(allergy(id, None, code=NO_ALLERGY) for id in "abcd"))
    assert found == ("No known allergies.", *(f"AllergyIntolerance/{id}" for id in "dcba"))


async def test_a_real_allergy_wins_over_a_later_record_of_none(clinic: Clinic) -> None:
    entries = allergy("none", None, code=NO_ALLERGY, recordedDate="2026"), allergy("a", "Peanut", recordedDate="2001")
    assert await answer(clinic, "allergies", *entries) == ("Allergy: Peanut.", "AllergyIntolerance/a")


async def test_no_known_drug_allergy_excludes_only_drugs(clinic: Clinic) -> None:
    found = await answer(clinic, "allergies", allergy("a", None, code=coded(SNOMED, "409137002")))
    assert found == ("No known drug allergies. Nothing is recorded about other allergies.", "AllergyIntolerance/a")


@pytest.mark.parametrize("code", [None, coded(HL7 + "data-absent-reason", "unknown")], ids=["no code", "absent"])
async def test_an_allergy_to_an_unknown_substance_is_shown_as_such(clinic: Clinic, code: fhir.Json | None) -> None:
    entry = allergy("a", None, code=code, reaction=[{"manifestation": [fhir.text("Hives")]}])
    assert await answer(clinic, "allergies", entry) == ("Allergy: unknown substance (Hives).", "AllergyIntolerance/a")


@pytest.mark.parametrize(("number", "by"), [("7", " (by Dr. Lee)"), ("8", "")], ids=["with target", "without"])
async def test_a_practitioner_named_by_identifier_is_followed_where_possible(
    clinic: Clinic, number: str, by: str
) -> None:
    doctor = fhir.practitioner(identifier=[{"system": "urn:npi", "value": "7"}])
    drug = prescription("p", "Digoxin", requester=ref(f"Practitioner?identifier=urn:npi|{number}"))
    assert await answer(clinic, "medications", drug, doctor) == (
        f"Current medication: Digoxin{by}.",
        "MedicationRequest/p",
    )


async def test_partial_dates_keep_their_precision_and_their_order(clinic: Clinic) -> None:
    results = a1c("month", 7.5, "2020-03"), a1c("year", 6.5, "2019"), a1c("day", 7, "2020-02-29")
    assert await answer(clinic, "last A1c", *results) == (
        "HbA1c 7.5 % in 2020-03 (over a year old).",
        "Observation/month",
    )
    assert await answer(clinic, "first A1c") == ("First recorded HbA1c: 6.5 % in 2019.", "Observation/year")


async def test_a_result_dated_only_by_year_is_not_taken_for_the_earlier_one(clinic: Clinic) -> None:
    assert await answer(clinic, "last A1c", a1c("year", 6.5, "2020"), a1c("month", 7.5, "2020-03")) == (
        "HbA1c 7.5 % in 2020-03 (over a year old). Not known to be earlier: 6.5 % in 2020.",
        "Observation/month",
        "Observation/year",
    )


async def test_instants_are_ordered_across_zones_and_dated_in_the_clinics(new_clinic) -> None:
    results = a1c("tokyo", 6.5, "2026-11-03T08:00:00+09:00"), a1c("denver", 7.5, "2026-11-02T19:00:00-07:00")
    found = await answer(await new_clinic("America/New_York"), "last A1c", *results)
    assert found == ("HbA1c 7.5 % on 2026-11-02.", "Observation/denver")


async def test_the_same_instant_in_two_zones_puts_neither_result_first(clinic: Clinic) -> None:
    results = a1c("a", 6.5, "2026-11-03T08:00:00+09:00"), a1c("b", 7.5, "2026-11-02T23:00:00Z")
    assert await answer(clinic, "last A1c", *results) == (
        "HbA1c 7.5 % on 2026-11-02. Not known to be earlier: 6.5 % on 2026-11-02.",
        "Observation/b",
        "Observation/a",
    )


@pytest.mark.parametrize(("older", "newer"), [("85354-9", "55284-4"), ("55284-4", "85354-9")])
async def test_blood_pressure_is_read_under_either_panel_code(clinic: Clinic, older: str, newer: str) -> None:
    results = blood_pressure("old", 150, 95, "2026-05-01", older), blood_pressure("new", 128, 82, "2026-11-02", newer)
    found = await answer(clinic, "last blood pressure", *results)
    assert found == ("Blood pressure 128/82 mmHg on 2026-11-02.", "Observation/new")


@pytest.mark.parametrize(
    "diastolic",
    [[], [{"code": coded(LOINC, "8462-4"), "dataAbsentReason": coded(HL7 + "data-absent-reason", "not-performed")}]],
    ids=["left out", "marked absent"],
)
async def test_the_absent_half_of_a_blood_pressure_is_named(clinic: Clinic, diastolic: list[fhir.Json]) -> None:
    latest = blood_pressure("new", 128, None, "2026-11-02")
    latest["component"] += diastolic
    found = await answer(clinic, "last blood pressure", blood_pressure("old", 150, 95, "2026-05-01"), latest)
    assert found == ("Blood pressure 128/? mmHg on 2026-11-02 (diastolic value not recorded).", "Observation/new")


async def test_a_comparator_is_kept(clinic: Clinic) -> None:
    below = quantity(0.01, "mIU/L", comparator="<")
    result = fhir.observation("o", coded(LOINC, "3016-3", "TSH"), "2026-11-02", valueQuantity=below)
    assert await answer(clinic, "last TSH", result) == ("TSH <0.01 mIU/L on 2026-11-02.", "Observation/o")


async def test_a_result_in_words_is_given_in_its_words(clinic: Clinic) -> None:
    result = fhir.observation("o", fhir.text("Urine culture"), "2026-11-02", valueString="No growth")
    assert await answer(clinic, "last urine culture", result) == (
        "Urine culture: No growth on 2026-11-02.",
        "Observation/o",
    )


async def test_a_mean_never_spans_two_units_or_counts_a_bound_as_a_value(clinic: Clinic) -> None:
    results = (
        glucose("a", 100, "mg/dL", "2026-01-01"),
        glucose("b", 120, "mg/dL", "2026-02-01"),
        glucose("c", 5.0, "mmol/L", "2026-03-01"),
        glucose("d", 6.0, "mmol/L", "2026-04-01"),
        glucose("e", 500, "mg/dL", "2026-05-01", comparator=">"),
    )
    assert await answer(clinic, "average glucose", *results) == (
        "Mean glucose: 5.5 mmol/L (n = 2, 2026-03-01 to 2026-04-01). "
        "Mean glucose: 110 mg/dL (n = 2, 2026-01-01 to 2026-02-01). "
        "The results are in different units, and are not compared across them. "
        "Not comparable, so left out: Glucose >500 mg/dL on 2026-05-01.",
        *(f"Observation/{id}" for id in "dcbae"),
    )


@pytest.mark.parametrize("question", ["allergies", "current medications", "last A1c"])
async def test_with_no_patient_in_the_session_the_answer_is_a_question(clinic: Clinic, question: str) -> None:
    await clinic.load(fhir.patient())
    reply = await clinic.ask(question)
    assert (reply.status, reply.text, reply.citations) == (
        "needs_input",
        "Which patient do you mean? Give a name, a birth date or an MRN.",
        (),
    )
