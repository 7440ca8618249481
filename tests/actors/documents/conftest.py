import pytest

from tests.fhir import patient, practitioner


@pytest.fixture
async def say(clinic):
    """Speaks in one session, with Ada's chart open."""
    await clinic.load(patient("ada"), patient("bob", "Bob", "Stone"), practitioner("doc"))

    async def say(text, **options):
        return await clinic.ask(text, session_id="s", **{"patient_id": "ada"} | options)

    return say
