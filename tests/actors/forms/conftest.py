import pytest

from tests import fhir
from tests.actors.forms.filling import Filling


@pytest.fixture
async def start(clinic):
    """Begins an intake in Ann's chart: on a form, on a list of items, or on a scenario's name."""
    await clinic.load(fhir.patient("ann", "Ann", "Archer"))

    async def start(form=None, role="patient", patient_id="ann", **options):
        return await Filling.begin(clinic, form, role, patient_id, **options)

    return start
