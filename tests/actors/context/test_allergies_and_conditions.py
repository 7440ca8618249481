import pytest

from tests import fhir
from tests.actors.context.expected import projected, row
from tests.clinic import Clinic
from tests.fhir import HL7, LOINC, SNOMED, allergy, coded, condition, text
from tucan_contracts.rows import Allergy, Condition, NoneKnown
from tucan_contracts.slices import ALLERGIES, CONDITIONS, Slice

pytestmark = pytest.mark.anyio


async def test_allergies_come_with_their_reactions_and_the_most_dangerous_first(clinic: Clinic) -> None:
    reactions = [
        {"manifestation": [text("Hives")], "severity": "mild"},
        {"substance": text("Amoxicillin"), "description": "Throat closed", "severity": "severe"},
    ]
    found = await projected(
        clinic,
        ALLERGIES,
        allergy(
            "pen", "Penicillins", criticality="high", category=["medication"], reaction=reactions, recordedDate="1999"
        ),
        allergy("milk", "Milk", verified="unconfirmed", type="intolerance", onsetDateTime="2020-03"),
        allergy("cat", "Cat dander", "resolved", recordedDate="2024"),
    )
    assert found.rows == (
        row(
            Allergy,
            "AllergyIntolerance/pen",
            "Penicillins",
            "1999",
            current=True,
            criticality="high",
            categories=("medication",),
            substances=("Amoxicillin",),
            reactions=("Hives", "Throat closed"),
            severity="severe",
        ),
        row(
            Allergy, "AllergyIntolerance/milk", "Milk", "2020-03", current=True, status="unconfirmed", intolerance=True
        ),
        row(Allergy, "AllergyIntolerance/cat", "Cat dander", "2024", status="resolved"),
    )


@pytest.mark.parametrize(
    "elements",
    [
        {"clinicalStatus": None},
        {"clinicalStatus": coded(HL7 + "allergyintolerance-clinical", "active") | text("Inactive")},
        {"verificationStatus": coded(HL7 + "allergyintolerance-verification", "confirmed") | text("Refuted")},
        {"onsetDateTime": "0001-01-01T00:00:00"},
    ],
    ids=["no status", "stale status text", "stale verification text", "a null date"],
)
async def test_an_allergy_stands_unless_its_codes_end_it(clinic: Clinic, elements: fhir.Json) -> None:
    found = await projected(clinic, ALLERGIES, allergy("a", "Peanut", **elements))
    confirmed = "verificationStatus" in elements
    assert found == Slice((row(Allergy, "AllergyIntolerance/a", "Peanut", current=True, confirmed=confirmed),))


async def test_a_placeholder_coding_does_not_hide_the_substance_in_the_text(clinic: Clinic) -> None:
    code = {"text": "Peanut", "coding": [{"display": "None"}]}
    found = await projected(clinic, ALLERGIES, allergy("a", None, code=code))
    assert found == Slice((row(Allergy, "AllergyIntolerance/a", "Peanut", current=True, aliases=("None",)),))


@pytest.mark.parametrize(("risk", "status"), [("no-known-reaction-risk", "refuted"), ("known-reaction-risk", "")])
async def test_the_exposure_risk_extension_names_the_substance_and_may_deny_the_allergy(
    clinic: Clinic, risk: str, status: str
) -> None:
    extension = {
        "url": "http://hl7.org/fhir/StructureDefinition/allergyintolerance-substanceExposureRisk",
        "extension": [
            {"url": "substance", "valueCodeableConcept": text("Iodine")},
            {"url": "exposureRisk", "valueCodeableConcept": coded(HL7 + "allerg-intol-substance-exp-risk", risk)},
        ],
    }
    found = await projected(clinic, ALLERGIES, allergy("a", None, extension=[extension]))
    assert found.rows == (row(Allergy, "AllergyIntolerance/a", "Iodine", status=status, current=not status),)


async def test_the_words_of_an_assertion_narrow_its_code(clinic: Clinic) -> None:
    found = await projected(clinic, ALLERGIES, allergy("a", None, code=coded(SNOMED, "716186003") | text("NKDA")))
    asserted = row(NoneKnown, "AllergyIntolerance/a", "NKDA", codes=("snomed|716186003",), of="allergies", scope="drug")
    assert found == Slice(none_known=(asserted,))


async def test_no_information_and_a_withdrawn_assertion_assert_nothing(clinic: Clinic) -> None:
    entries = allergy("a", "Not on File"), allergy("b", "No known allergies", "inactive")
    assert await projected(clinic, ALLERGIES, *entries) == Slice()


async def test_an_empty_section_asserts_none_only_if_its_reason_is_nil_known(clinic: Clinic) -> None:
    def section(code: str, reason: str) -> fhir.Json:
        return {"code": coded(LOINC, code), "emptyReason": coded(HL7 + "list-empty-reason", reason, "Empty")}

    sections = [section("48765-2", "nilknown"), section("11450-4", "notasked")]
    await clinic.load(fhir.patient(), fhir.charted("Composition", "c", status="final", date="2026", section=sections))
    context = await clinic.context(fhir.PATIENT)
    asserted = row(
        NoneKnown, "Composition/c", "Empty", "2026", codes=(f"{HL7}list-empty-reason|nilknown",), of="allergies"
    )
    assert (context[ALLERGIES], context[CONDITIONS]) == (Slice(none_known=(asserted,)), Slice())


async def test_conditions_are_active_past_or_refuted(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        CONDITIONS,
        condition(
            "a", None, code=coded(SNOMED, "195967001", "Asthma (disorder)"), onsetDateTime="2026", severity=text("Mild")
        ),
        condition("b", "Gout", None, recordedDate="2025"),
        condition("c", "Sprain", None, onsetPeriod={"start": "2024"}, abatementDateTime="2024-06"),
        condition("d", "Lupus", "active", "refuted", recordedDate="2023"),
        condition("e", "Migraine", "active", "provisional", recordedDate="2022"),
        condition("f", "Measles", None, abatementRange={"low": fhir.quantity(5, "a")}),
        condition("g", "Stroke", "active", "entered-in-error"),
    )
    active = {"status": "active", "current": True}
    assert found == Slice(
        (
            row(
                Condition,
                "Condition/a",
                "Asthma",
                "2026",
                **active,
                codes=("snomed|195967001",),
                onset_known=True,
                severity="mild",
            ),
            row(Condition, "Condition/b", "Gout", "2025", status="unknown", current=True),
            row(Condition, "Condition/c", "Sprain", "2024", status="resolved", until="2024-06", onset_known=True),
            row(Condition, "Condition/d", "Lupus", "2023", status="refuted"),
            row(Condition, "Condition/e", "Migraine", "2022", **active, verification="provisional", withheld=True),
            row(Condition, "Condition/f", "Measles", status="resolved"),
        )
    )
