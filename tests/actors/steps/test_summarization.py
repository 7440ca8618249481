"""Long conversations."""

import json

import anyio
import pytest

from tests import fhir
from tests.scripted_model import ScriptedModel, says
from tucan_actors.records import orgs
from tucan_contracts.agents import SUMMARISE, LongSession
from tucan_contracts.identity import ModelSettings
from tucan_contracts.slices import CONVERSATION

pytestmark = pytest.mark.anyio

_COPIES = """
    INSERT INTO turn (id, principal, user_id, role, session, request, ran, patient_id, calls, reply)
    SELECT 'copy' || n, principal, user_id, role, session, json_build_object('text', 'question ' || n)::text, true,
        patient_id, calls, $2 FROM turn, generate_series(1, $1) AS n WHERE id = 'first' ORDER BY n
"""


async def long_session(clinic, turns, model=None):
    await clinic.load(fhir.patient(), fhir.patient("bob", "Bob", "Stone"))
    await clinic.ask("allergies", session_id="s", turn_id="first", patient_id="ada")
    reply = {"status": "answered", "text": "An answer.", "model_written": bool(model)}
    await clinic.database.fetch(clinic.slug, _COPIES, turns - 1, json.dumps(reply))
    key = await clinic.database.value(clinic.slug, "SELECT key FROM session")
    await clinic.bus.request(SUMMARISE, LongSession(clinic.slug, key, model))


async def seen_by_next_turn(clinic, patient_id):
    reply = await clinic.ask("age", session_id="s", patient_id=patient_id)
    return (await clinic.client().replay(reply.turn_id)).context[CONVERSATION].rows


async def test_five_hundred_turns_leave_a_short_summary_that_stays_with_its_patient(clinic):
    await long_session(clinic, 500)

    rows = await seen_by_next_turn(clinic, "ada")
    asked = " | ".join(f"question {n}" for n in range(478, 490))
    assert (len(rows), rows[-1].text) == (
        21,
        f"Earlier turns: 490. Tools used: list_entries ×490. Asked earlier: {asked}",
    )
    assert await seen_by_next_turn(clinic, "bob") == ()


async def test_a_session_that_grows_is_summarised_unasked(clinic):
    for _ in range(20):
        await clinic.ask("hello", session_id="s")

    with anyio.fail_after(30):
        while not (stored := await clinic.database.value(clinic.slug, "SELECT content FROM conversation_summary")):
            await anyio.sleep(0.02)
    assert json.loads(stored) == {"turns": 10, "requests": ["hello"], "tools": {}, "gist": ""}


async def test_nothing_in_a_models_summary_comes_back_as_a_fact(clinic):
    async with ScriptedModel.serving() as model:
        settings = ModelSettings(model.url, "scripted")
        model.steps += [
            says(json.dumps({"summary": "She takes warfarin. Her A1c was 9.9."})),
            says("She takes warfarin. Her A1c was 9.9."),
        ]
        await long_session(clinic, 15, settings)
        await orgs.set_model(clinic.database, clinic.slug, settings)
        reply = await clinic.ask("What do you make of her situation?", session_id="s", patient_id="ada")

    history = model.requests[1]["messages"][1]["content"]
    assert ("not facts: She takes warfarin." in history, "9.9" in history) == (True, False)
    assert ("warfarin" in reply.text, "9.9" in reply.text) == (False, False)
