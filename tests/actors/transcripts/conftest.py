import pytest

from tests import fhir
from tests.scripted_model import ScriptedModel
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings


@pytest.fixture
async def visit(clinic):
    await clinic.load(
        fhir.patient("ada"),
        fhir.allergy("pen", "Penicillin") | {"patient": fhir.ref("Patient/ada")},
        fhir.prescription("met", "Metformin 500 mg") | {"subject": fhir.ref("Patient/ada")},
        fhir.a1c("a1c", 7.2, "2026-11-02") | {"subject": fhir.ref("Patient/ada")},
    )

    async def say(text, **options):
        return await clinic.ask(text, **{"vertical": "visit", "patient_id": "ada", "session_id": "v"} | options)

    return say


@pytest.fixture
def meeting(clinic):
    async def say(text, role="staff"):
        return await clinic.ask(text, role, vertical="meeting", session_id="m")

    return say


@pytest.fixture
async def model(clinic):
    async with ScriptedModel.serving() as scripted:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(scripted.url, "scripted"))
        yield scripted
