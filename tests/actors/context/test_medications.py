import pytest

from tests import fhir
from tests.actors.context.expected import projected, row
from tests.clinic import Clinic
from tests.fhir import RXNORM, SNOMED, coded, prescription, quantity, ref, statement, text
from tucan_contracts.rows import Medication, NoneKnown
from tucan_contracts.slices import MEDICATIONS, Slice

pytestmark = pytest.mark.anyio


def ordered(id: str, name: str, when: str = "", status: str = "active", **fields: object) -> Medication:
    current = status in ("active", "on-hold", "unknown")
    return row(Medication, f"MedicationRequest/{id}", name, when, **{"status": status, "current": current} | fields)


def metformin(id: str, when: str, dose: str = "500 mg daily", **elements: object) -> fhir.Json:
    return prescription(id, "Metformin", authoredOn=when, dosageInstruction=[text(dose)], **elements)


async def test_requests_and_statements_give_drug_dose_prescriber_and_reason(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        MEDICATIONS,
        fhir.practitioner(),
        fhir.condition("dm", "Diabetes"),
        metformin(
            "m",
            "2026-03-01",
            medicationCodeableConcept=coded(RXNORM, "861007", "Metformin"),
            requester=ref("Practitioner/lee"),
            reasonReference=[ref("Condition/dm")],
        ),
        statement("s", "Ibuprofen", status="completed", effectivePeriod={"start": "2025-01", "end": "2025-02"}),
    )
    details = {"dose": "500 mg daily", "prescriber": "Dr. Lee", "reason": "Diabetes", "codes": ("rxnorm|861007",)}
    assert found.rows == (
        ordered("m", "Metformin", "2026-03-01", **details),
        row(Medication, "MedicationStatement/s", "Ibuprofen", "2025-01", until="2025-02", status="completed"),
    )


@pytest.mark.parametrize(
    ("elements", "status"),
    [
        ({"status": "on-hold"}, "on-hold"),
        ({"status": None}, "unknown"),
        ({"status": "STOPPED"}, "stopped"),
        ({"status": "draft"}, "draft"),
        ({"intent": "plan"}, "active"),
        ({"intent": "proposal"}, "proposed"),
        ({"intent": "proposal", "status": "completed"}, "proposed"),
        ({"intent": "proposal", "reportedBoolean": True}, "active"),
        ({"doNotPerform": True}, "do-not-give"),
        ({"doNotPerform": True, "status": "stopped"}, None),
        ({"status": "entered-in-error"}, None),
        ({"status": "ENTERED_IN_ERROR"}, None),
    ],
    ids=str,
)
async def test_status_intent_and_prohibition_decide_whether_a_drug_is_current(
    clinic: Clinic, elements: fhir.Json, status: str | None
) -> None:
    found = await projected(clinic, MEDICATIONS, prescription("w", "Warfarin", **elements))
    assert found == Slice((ordered("w", "Warfarin", status=status),) if status else ())


async def test_a_passed_end_date_ends_a_drug_of_unknown_status_but_not_an_active_one(clinic: Clinic) -> None:
    period = {"start": "2020-01-01", "end": "2020-01-08"}
    found = await projected(
        clinic,
        MEDICATIONS,
        statement("a", "Aspirin", status="unknown", effectivePeriod=period),
        statement("b", "Sertraline", effectivePeriod=period),
    )
    assert found.rows == (
        row(
            Medication,
            "MedicationStatement/b",
            "Sertraline",
            "2020-01-01",
            until="2020-01-08",
            status="active",
            current=True,
        ),
        row(Medication, "MedicationStatement/a", "Aspirin", "2020-01-01", until="2020-01-08", status="unknown"),
    )


async def test_a_lapsed_course_does_not_lend_its_end_date_to_an_open_one(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        MEDICATIONS,
        prescription("open", "Prednisone", authoredOn="2024"),
        statement("short", "Prednisone", effectivePeriod={"start": "2025", "end": "2025"}),
    )
    assert found.rows == (
        row(Medication, "MedicationStatement/short", "Prednisone", "2025", until="2025", status="active", current=True),
        ordered("open", "Prednisone", "2024"),
    )


async def test_renewals_are_one_drug_and_an_earlier_dose_is_a_past_one(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        MEDICATIONS,
        metformin("low", "2022", "250 mg daily", status="stopped"),
        metformin("first", "2023", status="stopped"),
        metformin("second", "2024"),
        metformin("third", "2025"),
    )
    assert found.rows == (
        ordered("third", "Metformin", "2025", dose="500 mg daily", since="2023", also=("MedicationRequest/second",)),
        ordered("low", "Metformin", "2022", "stopped", dose="250 mg daily"),
    )


async def test_an_active_order_carries_a_later_record_that_the_drug_is_not_taken(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        MEDICATIONS,
        prescription("w", "Warfarin", authoredOn="2024"),
        statement("s", "Warfarin", status="not-taken", dateAsserted="2026-05-01"),
    )
    assert found.rows == (
        row(Medication, "MedicationStatement/s", "Warfarin", "2026-05-01", status="not-taken"),
        ordered("w", "Warfarin", "2024", contradicted="2026-05-01"),
    )


@pytest.mark.parametrize(
    ("status", "replaced_by"),
    [("active", "MedicationRequest/new"), ("stopped", "MedicationRequest/new"), ("draft", ""), ("cancelled", "")],
)
async def test_an_order_left_active_stays_current_and_names_the_issued_order_that_replaces_it(
    clinic: Clinic, status: str, replaced_by: str
) -> None:
    prior = ref("https://ehr.example/fhir/MedicationRequest/old/_history/2")
    found = await projected(
        clinic,
        MEDICATIONS,
        prescription("old", "Warfarin", authoredOn="2024"),
        prescription("new", "Apixaban", authoredOn="2026", status=status, priorPrescription=prior),
    )
    assert found.rows == (
        ordered("new", "Apixaban", "2026", status, replaces="MedicationRequest/old"),
        ordered("old", "Warfarin", "2024", replaced_by=replaced_by),
    )


async def test_a_renewal_of_the_same_dose_replaces_nothing_that_is_shown(clinic: Clinic) -> None:
    renewal = metformin("new", "2026", priorPrescription=ref("MedicationRequest/old"))
    found = await projected(clinic, MEDICATIONS, metformin("old", "2025"), renewal)
    earlier = "MedicationRequest/old"
    assert found.rows == (
        ordered("new", "Metformin", "2026", dose="500 mg daily", since="2025", also=(earlier,), replaces=earlier),
    )


async def test_a_medication_without_a_name_is_known_by_its_active_ingredients_and_their_strengths(
    clinic: Clinic,
) -> None:
    def part(name: str, mg: int, **elements: object) -> fhir.Json:
        strength = {"numerator": quantity(mg, "mg"), "denominator": quantity(5, "mL")}
        return {"itemCodeableConcept": text(name), "strength": strength} | elements

    parts = [part("Amoxicillin", 250), part("Clavulanate", 62), part("Sucrose", 900, isActive=False)]
    found = await projected(
        clinic,
        MEDICATIONS,
        fhir.resource("Medication", "mix", ingredient=parts),
        prescription("p", None, medicationReference=ref("Medication/mix")),
    )
    name = "Amoxicillin 250 mg/5 mL + Clavulanate 62 mg/5 mL"
    assert found.rows == (ordered("p", name, aliases=("Amoxicillin", "Clavulanate")),)


async def test_a_reference_whose_display_names_another_drug_shows_both(clinic: Clinic) -> None:
    pointer = {"reference": "Medication/1", "display": "Hydralazine 25 mg"}
    found = await projected(
        clinic,
        MEDICATIONS,
        fhir.medication("1", "Hydroxyzine 25 mg"),
        prescription("p", None, medicationReference=pointer),
    )
    assert found.rows == (ordered("p", "Hydroxyzine 25 mg [Hydralazine 25 mg]"),)


async def test_drugs_that_cannot_be_named_are_neither_dropped_nor_merged(clinic: Clinic) -> None:
    lost = [prescription(id, None, medicationReference=ref(f"Medication/{id}")) for id in "ab"]
    assert (await projected(clinic, MEDICATIONS, *lost)).rows == (ordered("b", ""), ordered("a", ""))


async def test_an_odd_contained_resource_does_not_hide_the_drug_beside_it(clinic: Clinic) -> None:
    inside = [fhir.resource("Basic", "odd", name=7), fhir.medication("drug", "Digoxin")]
    order = prescription("p", None, contained=inside, medicationReference=ref("#drug"))
    assert await projected(clinic, MEDICATIONS, order) == Slice((ordered("p", "Digoxin"),))


@pytest.mark.parametrize("verified", ["entered-in-error", "refuted", "differential"])
async def test_a_diagnosis_that_does_not_stand_is_not_given_as_a_reason(clinic: Clinic, verified: str) -> None:
    order = prescription("p", "Heparin", reasonReference=[ref("Condition/pe")])
    found = await projected(clinic, MEDICATIONS, fhir.condition("pe", "Embolism", None, verified), order)
    assert found.rows == (ordered("p", "Heparin"),)


async def test_a_reason_in_a_references_display_loses_its_semantic_tag(clinic: Clinic) -> None:
    order = prescription("p", "Heparin", reasonReference=[{"display": "Embolism (disorder)"}])
    assert (await projected(clinic, MEDICATIONS, order)).rows == (ordered("p", "Heparin", reason="Embolism"),)


async def test_no_known_medications_is_an_assertion_and_not_a_drug(clinic: Clinic) -> None:
    none = statement("n", None, medicationCodeableConcept=coded(SNOMED, "787481004", "Keine"))
    asserted = row(NoneKnown, "MedicationStatement/n", "Keine", codes=("snomed|787481004",), of="medications")
    assert await projected(clinic, MEDICATIONS, none) == Slice(none_known=(asserted,))
