import pytest

from tests.actors.search.notes import ADA, BEN, NOTES, indexed


@pytest.fixture
async def ada(clinic):
    """Asks about Ada, whose notes are indexed."""
    await clinic.load(ADA, BEN, *NOTES)
    await indexed(clinic)
    return lambda text, **options: clinic.ask(text, **{"patient_id": "ada"} | options)
