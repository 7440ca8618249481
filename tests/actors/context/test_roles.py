import pytest
from msgspec.structs import replace

from tests import fhir
from tests.actors.context.expected import projected
from tests.clinic import Clinic
from tests.fhir import HL7, charted, text
from tucan_contracts import slices
from tucan_contracts.context import BUILD_CONTEXT, EncodedSlice, RowsQuery, all_rows
from tucan_contracts.identity import Identity, Role
from tucan_contracts.slices import SLICES, Slice

pytestmark = pytest.mark.anyio

SESSION = {"conversation", "workflow"}
RESTRICTED = {"security": [{"system": HL7 + "v3-Confidentiality", "code": "R"}]}


@pytest.mark.parametrize(
    ("role", "readable"),
    [
        ("clinician", set(SLICES)),
        ("patient", set(SLICES) - {"fhir"}),
        ("staff", {"patient", "scheduling", "insurance", "billing", "tasks", *SESSION}),
        ("guest", SESSION),
        ("admin", SESSION),
    ],
)
async def test_a_role_gets_its_own_slices_and_no_byte_of_the_others(
    clinic: Clinic, role: Role, readable: set[str]
) -> None:
    await projected(clinic, slices.ALLERGIES, fhir.allergy("a", "Peanut"))
    context = await clinic.context(fhir.PATIENT, role)
    refused = {name: found for name, found in context.slices.items() if found.state != "ok"}
    assert refused == dict.fromkeys(SLICES.keys() - readable, EncodedSlice("forbidden"))
    for name in refused:
        query = RowsQuery(clinic.situation(fhir.PATIENT, role))
        assert await clinic.bus.request(all_rows(SLICES[name]), query) == EncodedSlice("forbidden")


@pytest.mark.parametrize("own_chart", ["bob", None])
async def test_a_patient_reads_nothing_of_a_chart_that_is_not_theirs(clinic: Clinic, own_chart: str | None) -> None:
    await projected(clinic, slices.ALLERGIES, fhir.allergy("a", "Peanut"), role="patient")
    situation = replace(clinic.situation(fhir.PATIENT), identity=Identity(clinic.slug, "bob", "patient", own_chart))
    context = await clinic.bus.request(BUILD_CONTEXT, situation)
    assert context.slices == dict.fromkeys(SLICES, EncodedSlice("forbidden"))


async def test_staff_see_appointments_charges_and_tasks_without_their_reasons(clinic: Clinic) -> None:
    await clinic.load(
        fhir.patient(),
        fhir.resource("Appointment", "a", description="HIV", participant=[{"actor": fhir.ref("Patient/ada")}]),
        charted("ChargeItem", "c", code=text("HIV")),
        charted("Task", "t", description="Call back", reasonCode=text("HIV")),
    )
    clinician, staff = await clinic.context(fhir.PATIENT), await clinic.context(fhir.PATIENT, "staff")
    for kind in (slices.SCHEDULING, slices.BILLING, slices.TASKS):
        (whole,) = clinician[kind].rows
        paged = await clinic.bus.request(all_rows(kind), RowsQuery(staff.situation))
        assert whole.reason == "HIV"
        assert staff[kind] == kind.decoder.decode(paged.json) == Slice((replace(whole, reason=""),))


@pytest.mark.parametrize(
    ("kind", "resource"),
    [
        (slices.LABS, fhir.a1c("x", 9, "2026", status="preliminary")),
        (slices.LABS, fhir.a1c("x", 9, "2026", meta=RESTRICTED)),
        (slices.LABS, charted("DiagnosticReport", "x", meta=RESTRICTED, contained=[fhir.a1c("in", 9, "2026")])),
        (slices.LABS, charted("DiagnosticReport", "x", contained=[fhir.a1c("in", 9, "2026", meta=RESTRICTED)])),
        (slices.REPORTS, charted("DiagnosticReport", "x", status="partial")),
        (slices.CONDITIONS, fhir.condition("x", "Lymphoma", verified="differential")),
        (slices.ALLERGIES, fhir.allergy("x", "No known allergies", meta=RESTRICTED)),
        (slices.MEDICATIONS, fhir.prescription("x", "Methadone", meta=RESTRICTED)),
        (slices.DOCUMENTS, charted("DocumentReference", "x", docStatus="preliminary")),
        (slices.DOCUMENTS, charted("DocumentReference", "x", securityLabel=[{"coding": RESTRICTED["security"]}])),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
async def test_a_patient_gets_no_trace_of_what_is_preliminary_or_restricted(
    clinic: Clinic, kind: slices.SliceType, resource: fhir.Json
) -> None:
    assert await projected(clinic, kind, resource) != Slice()
    assert await projected(clinic, kind, role="patient") == Slice()
    paged = await clinic.bus.request(all_rows(kind), RowsQuery(clinic.situation(fhir.PATIENT, "patient")))
    assert kind.decoder.decode(paged.json) == Slice()


async def test_a_partial_family_history_is_not_a_preliminary_one(clinic: Clinic) -> None:
    aunt = charted("FamilyMemberHistory", "a", status="partial", condition=[{"code": text("Gout")}])
    whole = await projected(clinic, slices.FAMILY_HISTORY, aunt)
    assert await projected(clinic, slices.FAMILY_HISTORY, role="patient") == whole != Slice()


async def test_a_restricted_diagnosis_does_not_reach_the_patient_as_a_drugs_reason(clinic: Clinic) -> None:
    order = fhir.prescription("p", "Tenofovir", reasonReference=[fhir.ref("Condition/c")])
    found = await projected(
        clinic, slices.MEDICATIONS, fhir.condition("c", "HIV", meta=RESTRICTED), order, role="patient"
    )
    assert [(one.name, one.reason) for one in found.rows] == [("Tenofovir", "")]


async def test_a_patient_whose_user_id_is_a_practitioners_gets_none_of_their_tasks(clinic: Clinic) -> None:
    task = charted("Task", "t", of="bob", status="requested", owner=fhir.ref("Practitioner/doc"))
    assert await projected(clinic, slices.TASKS, task) != Slice()
    assert await projected(clinic, slices.TASKS, role="patient") == Slice()
