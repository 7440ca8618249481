import pytest

from tests.scripted_model import ScriptedModel
from tucan_actors.model import loop
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings

SUBJECT = {"reference": "Patient/ada"}


def _result(id, code, name, day, value, unit):
    return {
        "resourceType": "Observation",
        "id": id,
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": code}], "text": name},
        "subject": SUBJECT,
        "effectiveDateTime": day,
        "valueQuantity": {"value": value, "unit": unit},
    }


def _drug(id, name, status):
    drug = {"medicationCodeableConcept": {"text": name}}
    return {"resourceType": "MedicationRequest", "id": id, "status": status, "subject": SUBJECT, **drug}


CHART = (
    {
        "resourceType": "Patient",
        "id": "ada",
        "name": [{"given": ["Ada"], "family": "Quill"}],
        "gender": "female",
        "birthDate": "1960-05-01",
    },
    _result("a1c-old", "4548-4", "HbA1c", "2026-02-10", 8.1, "%"),
    _result("a1c-new", "4548-4", "HbA1c", "2026-11-02", 7.2, "%"),
    _result("k", "2823-3", "Potassium", "2026-11-02", 4.4, "mmol/L"),
    _drug("metformin", "Metformin 500 mg", "active"),
    _drug("lisinopril", "Lisinopril 10 mg", "stopped"),
    {"resourceType": "AllergyIntolerance", "id": "pen", "patient": SUBJECT, "code": {"text": "Penicillin"}},
    {
        "resourceType": "Condition",
        "id": "dm",
        "subject": SUBJECT,
        "code": {"text": "Type 2 diabetes"},
        "clinicalStatus": {"coding": [{"code": "active"}]},
    },
)


@pytest.fixture
async def model(clinic, monkeypatch):
    """The clinic's model, with Ada's chart loaded. `model.ask` puts a question that only a model can take."""
    monkeypatch.setattr(loop, "RETRY_PAUSES", (0, 0))
    await clinic.load(*CHART)
    async with ScriptedModel.serving() as scripted:

        async def configure(**settings):
            await orgs.set_model(clinic.database, clinic.slug, ModelSettings(scripted.url, "scripted", **settings))

        async def ask(*steps, text="What do you make of her situation?", patient_id="ada", **options):
            scripted.steps += steps
            return await clinic.ask(text, patient_id=patient_id, **options)

        scripted.configure, scripted.ask = configure, ask
        await configure()
        yield scripted
