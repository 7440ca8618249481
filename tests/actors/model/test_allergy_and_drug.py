import json

import pytest

from tests.scripted_model import call, delta

pytestmark = pytest.mark.anyio


async def test_a_drug_is_checked_against_an_allergy_that_is_proposed_in_the_same_turn(model):
    drug = call("start_medication", json.dumps({"drug": "naproxen", "directions": "250 mg twice daily"}))
    allergy = call("add_allergy", json.dumps({"substance": "ibuprofen"}), 1, "c2")

    reply = await model.ask(
        [drug, allergy, delta("tool_calls")], text="Start naproxen whilst we add an allergy, the ibuprofen business"
    )

    assert [[warning.partition(", and")[0] for warning in one.warnings] for one in reply.proposals] == [
        [],
        ["Allergy to Ibuprofen (proposed, not yet recorded)"],
    ]
