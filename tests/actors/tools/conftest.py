"""One small chart, which no test of a tool may change."""

from collections.abc import AsyncIterator, Awaitable, Callable

import pytest

from tests import fhir
from tests.clinic import Clinic
from tests.conftest import _clinic
from tests.fhir import HL7, LOINC, Json, coded, quantity, text


def result(id: str, code: str, name: str, value: float, unit: str, when: str, **elements: object) -> Json:
    defaults = {"valueQuantity": quantity(value, unit)}
    return fhir.observation(id, coded(LOINC, code, name), when, **defaults | elements)


def potassium(id: str, value: float, when: str, **elements: object) -> Json:
    normal = [{"low": quantity(3.5, "mmol/L"), "high": quantity(5.1, "mmol/L")}]
    return result(id, "2823-3", "Potassium in serum", value, "mmol/L", when, referenceRange=normal, **elements)


def visit(id: str, day: str) -> Json:
    return fhir.charted("Encounter", id, status="finished", type=[text("Office visit")], period={"start": day})


def appointment(id: str, start: str) -> Json:
    who = [{"actor": fhir.ref("Patient/ada"), "status": "accepted"}]
    return fhir.resource("Appointment", id, status="booked", start=start, participant=who)


def procedure(id: str, name: str, day: str) -> Json:
    return fhir.charted("Procedure", id, status="completed", code=text(name), performedDateTime=day)


def vaccine(id: str, name: str, day: str) -> Json:
    return fhir.charted("Immunization", id, status="completed", vaccineCode=text(name), occurrenceDateTime=day)


def course(id, name, first, last=None, **elements):
    bounds = {"start": first} | ({"end": last} if last else {})
    dosage = [{"text": "once daily", "timing": {"repeat": {"boundsPeriod": bounds}}}]
    defaults = {"status": "completed" if last else "active", "authoredOn": first, "dosageInstruction": dosage}
    return fhir.prescription(id, name, **defaults | elements)


async def asked(clinic, question, *resources, **options):
    await clinic.load(fhir.patient(), *resources)
    reply = await clinic.ask(question, patient_id=fhir.PATIENT, **options)
    return reply.text if reply.status == "answered" else None, {one.reference.split("/")[1] for one in reply.citations}


CRITICAL = [coded(HL7 + "v3-ObservationInterpretation", "HH")]
CHART = (
    fhir.patient(telecom=[{"system": "phone", "value": "555-0100"}]),
    fhir.a1c("a1", 8.4, "2023-02-01"),
    fhir.a1c("a2", 6.9, "2024-03-01"),
    fhir.a1c("a3", 8.4, "2024-09-01"),
    fhir.a1c("a4", 7.1, "2026-11-02"),
    fhir.a1c("a5", 12.0, "2026-12-01", status="cancelled"),
    potassium("k1", 4.1, "2026-01-05"),
    potassium("k2", 5.6, "2026-11-02", status="preliminary"),
    result("na", "2951-2", "Sodium", 161, "mmol/L", "2026-11-02", status="corrected", interpretation=CRITICAL),
    result("cr", "2160-0", "Creatinine", 1.2, "mg/dL", "2026-11-02"),
    result("g1", "2345-7", "Glucose", 110, "mg/dL", "2024-01-10"),
    result("g2", "2345-7", "Glucose", 7.0, "mmol/L", "2025-01-10"),
    result("c1", "1988-5", "CRP", 12, "mg/L", "2026-02-01"),
    result("c2", "1988-5", "CRP", 0, "", "2026-06-01", valueQuantity=quantity(5, "mg/L", comparator="<")),
    result("t1", "3016-3", "TSH", 2.0, "mIU/L", "2026-05-05"),
    result("t2", "3016-3", "TSH", 2.4, "mIU/L", "2026-05-05"),
    result("w", "29463-7", "Body weight", 81, "kg", "2026-11-02", category="vital-signs"),
    result("h", "8302-2", "Body height", 160, "cm", "2026-01-05", category="vital-signs"),
    fhir.blood_pressure("bp", 132, 84, "2026-11-02")
    | {"code": coded(LOINC, "85354-9", "Panel with all children optional")},
    fhir.allergy("pen", "Penicillin", criticality="high"),
    fhir.condition("dm", "Diabetes mellitus", onsetDateTime="2015-06-01"),
    fhir.condition("br", "Acute bronchitis", onsetDateTime="2026-12-20"),
    fhir.condition("pn", "Pneumonia", "resolved", onsetDateTime="2021-01-10", abatementDateTime="2021-02-01"),
    fhir.condition("as", "Asthma", verified="provisional"),
    fhir.condition("fh", "Family history of stroke"),
    fhir.prescription("los", "Losartan potassium 50 mg", authoredOn="2024-05-01", reasonCode=[text("Hypertension")]),
    fhir.prescription("met", "Metformin 500 mg", authoredOn="2015-06-01", dosageInstruction=[text("twice daily")]),
    fhir.prescription("lis", "Lisinopril 10 mg", status="stopped", authoredOn="2020-01-15", statusReason=text("Cough")),
    procedure("app", "Appendectomy", "2001-07-01"),
    procedure("col", "Colonoscopy", "2019-04-02"),
    vaccine("mmr", "MMR", "1975-01-01"),
    visit("v1", "2026-01-05"),
    visit("v2", "2026-11-02"),
    appointment("next", "2027-03-10T09:30:00Z"),
    fhir.charted("ServiceRequest", "ord", status="active", intent="order", code=text("Lipid panel")),
    fhir.charted(
        "CareTeam", "team", status="active", participant=[{"role": [text("Nurse")], "member": {"display": "Jo Hart"}}]
    ),
    fhir.charted(
        "FamilyMemberHistory",
        "mum",
        status="completed",
        relationship=text("Mother"),
        condition=[{"code": text("Gout")}],
    ),
)


@pytest.fixture(scope="session")
async def ada(settings, database, tucan, tmp_path_factory) -> AsyncIterator[Clinic]:
    async with _clinic(settings, database, tucan, tmp_path_factory, "Test Clinic", "UTC") as clinic:
        await clinic.load(*CHART)
        yield clinic


@pytest.fixture
def answer(ada: Clinic) -> Callable[..., Awaitable[tuple[str, str]]]:
    """A reply's text, and the ids that it cites."""

    async def ask(question: str, **options: str) -> tuple[str, str]:
        reply = await ada.ask(question, patient_id="ada", **options)
        return reply.text, " ".join(citation.reference.partition("/")[2] for citation in reply.citations)

    return ask
