import pytest

from tests import fhir


@pytest.fixture
async def say(clinic):
    """Speaks in one session, with Ada's chart open."""
    await clinic.load(fhir.patient())

    async def say(text, **options):
        return await clinic.ask(text, session_id="s", patient_id="ada", **options)

    return say
