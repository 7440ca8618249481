import pytest

from tests import fhir

pytestmark = pytest.mark.anyio


async def test_an_instruction_is_the_plan_even_with_no_history_before_it(clinic):
    await clinic.load(fhir.patient())
    options = {"vertical": "visit", "patient_id": fhir.PATIENT, "session_id": "visit"}
    await clinic.ask("Doctor: I'd like you to use the wedge cushion at home.\nPatient: All right.", **options)

    draft = await clinic.ask("draft the note", **options)

    assert "Plan\n- I'd like you to use the wedge cushion at home. [1]" in draft.text
