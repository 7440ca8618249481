import pytest

from tests import fhir
from tucan_actors.steps.quick_actions import _from_calls
from tucan_contracts.agents import Exchange
from tucan_contracts.api import ToolCall

pytestmark = pytest.mark.anyio


async def test_every_suggestion_can_be_answered_without_a_model(clinic):
    await clinic.load(fhir.patient())
    call = ToolCall("measurement", {"tests": "A1c"}, "", ("Observation/a",))
    suggested = {}
    for role, calls in (("clinician", (call,)), ("staff", ()), ("patient", ())):
        exchange = Exchange(
            turn_id="t",
            situation=clinic.situation("ada", role),
            request="last A1c",
            reply="",
            calls=calls,
            model_written=False,
            events="unused",
        )
        suggested[role] = _from_calls(exchange)

        assert {(await clinic.ask(text, role, patient_id="ada")).status for text in suggested[role]} == {"answered"}
    assert suggested["clinician"][:3] == ["A1c trend", "Previous A1c", "Highest A1c"]


async def test_what_was_just_asked_in_other_words_is_not_suggested(clinic):
    request = "what is she allergic to, and what does she take"
    exchange = Exchange("t", "unused", clinic.situation("ada"), request, "", (), model_written=False)

    assert _from_calls(exchange) == ["Active problems", "Latest labs"]
