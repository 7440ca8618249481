"""A turn whose router died before the commit runs again, after its work was done."""

import pytest

from tests import fhir

pytestmark = pytest.mark.anyio


@pytest.fixture
async def say(clinic):
    await clinic.load(fhir.patient())

    async def say(text, turn_id):
        return await clinic.ask(text, session_id="s", turn_id=turn_id, patient_id=fhir.PATIENT)

    return say


@pytest.fixture
async def twice(clinic, say):
    async def twice(text):
        state = await clinic.database.value(clinic.slug, "SELECT state FROM session")
        first = await say(text, text)
        await clinic.database.value(clinic.slug, "UPDATE session SET state = $1", state)
        await clinic.database.value(clinic.slug, "UPDATE turn SET reply = NULL, finished = NULL WHERE id = $1", text)
        assert await say(text, text) == first
        return first

    await say("hello", "opening")
    return twice


async def test_it_proposes_once_and_its_yes_writes_once(clinic, twice):
    await twice("record BP 128/82")
    await twice("yes")

    assert await clinic.database.value(clinic.slug, "SELECT array_agg(status) FROM proposal") == ["approved"]
    assert sorted(one["resourceType"] for one in await clinic.export()) == ["Observation", "Patient", "Provenance"]


async def test_its_answer_moves_a_workflow_on_once(clinic, say, twice):
    await say("prescribe amoxicillin", "begin")

    assert [(await twice(text)).status for text in ("500", "mg", "tid")] == ["needs_input"] * 2 + ["needs_approval"]
    assert await clinic.database.value(clinic.slug, "SELECT count(*) FROM proposal") == 1


async def test_a_yes_that_was_first_sent_before_the_proposal_existed_approves_nothing(clinic, say):
    await say("yes", "early")
    await clinic.database.value(clinic.slug, "UPDATE turn SET reply = NULL, finished = NULL, ran = false")
    await say("record BP 128/82", "order")

    assert (await say("yes", "early")).status == "needs_approval"
    assert len(await clinic.export()) == 1
