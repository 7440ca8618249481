"""One round of a work-up. What is asserted holds for any model; the differential is printed."""

import pytest

from tests import fhir
from tests.llm.test_endpoint import endpoint  # noqa: F401 (a fixture)
from tucan_actors.records import orgs

pytestmark = [pytest.mark.anyio, pytest.mark.llm]


async def test_a_differential_cites_the_findings(clinic, endpoint, capsys):  # noqa: F811
    await clinic.load(fhir.patient("ada"))
    await orgs.set_model(clinic.database, clinic.slug, endpoint)

    said = "Productive cough for four days. Temp 39.1 and short of breath. No chest pain."
    reply = await clinic.ask(said, patient_id="ada", vertical="diagnosis")

    with capsys.disabled():
        print(f"\n{reply.status}\n{reply.text}")
    assert "Red flags:\n- Breathing" in reply.text
    assert reply.model_written or "The model gave no differential" in reply.text
