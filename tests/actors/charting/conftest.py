import pytest

SUBJECT = {"reference": "Patient/ada"}


def _weight(id, day, kilos):
    return {
        "resourceType": "Observation",
        "id": id,
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Weight"},
        "subject": SUBJECT,
        "effectiveDateTime": day,
        "valueQuantity": {"value": kilos, "unit": "kg"},
    }


def _problem(id, name):
    active = {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/condition-clinical", "code": "active"}]}
    return {"resourceType": "Condition", "id": id, "subject": SUBJECT, "code": {"text": name}, "clinicalStatus": active}


CHART = (
    {
        "resourceType": "Patient",
        "id": "ada",
        "name": [{"given": ["Ada"], "family": "Quill"}],
        "gender": "female",
        "birthDate": "1960-05-01",
    },
    {"resourceType": "Patient", "id": "bob", "name": [{"given": ["Bob"], "family": "Stone"}], "gender": "male"},
    _weight("w1", "2026-10-01", 80),
    _weight("w2", "2026-12-01", 8),
    _problem("dm", "Type 2 diabetes"),
    _problem("lung", "Pneumonia"),
    {"resourceType": "AllergyIntolerance", "id": "pen", "patient": SUBJECT, "code": {"text": "Penicillin"}},
    {
        "resourceType": "MedicationRequest",
        "id": "met",
        "status": "active",
        "intent": "order",
        "subject": SUBJECT,
        "medicationCodeableConcept": {"text": "Metformin 500 mg"},
    },
    {
        "resourceType": "DocumentReference",
        "id": "n1",
        "status": "current",
        "docStatus": "final",
        "type": {"text": "Progress note"},
        "subject": SUBJECT,
        "date": "2026-12-01T10:00:00Z",
        "content": [{"attachment": {"contentType": "text/plain", "data": "T0s="}}],
    },
)


@pytest.fixture
async def say(clinic):
    """Speaks in one session, by default with Ada's chart open."""
    await clinic.load(*CHART)

    async def say(text, patient_id="ada", **options):
        return await clinic.ask(text, session_id="s", patient_id=patient_id, **options)

    return say
