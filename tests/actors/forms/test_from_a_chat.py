"""A caller asks for a form in a general chat."""

import json

import pytest

from tests import fhir
from tests.actors.forms.filling import form, item, values
from tucan_actors.forms.naming import named

pytestmark = pytest.mark.anyio

SLEEP = form(item("a", "boolean"), item("b", "integer")) | {"title": "Sleep diary"}


@pytest.fixture
async def say(clinic):
    await clinic.load(fhir.patient())
    await clinic.client("admin").add_form(json.dumps(SLEEP).encode(), "sleep-2")

    async def say(text, role="patient"):
        chart = {"patient_id": fhir.PATIENT} if role == "patient" else {}
        return await clinic.ask(text, role, session_id=role, **chart)

    return say


async def test_a_patient_fills_in_the_form_that_they_name_and_the_chat_goes_on(clinic, say):
    assert (await say("I'd like to fill in the sleep diary form")).form.current.link_id == "a"
    await say("yes")
    assert (await say("when is my next appointment?")).form.current.link_id == "b"
    await say("7")

    assert (await say("yes")).form.status == "completed"
    (stored,) = [one for one in await clinic.export() if one["resourceType"] == "QuestionnaireResponse"]
    assert [value for _, value in values(stored["item"])] == [True, 7]
    assert (await say("what are my allergies?")).form is None
    assert (await say("start my intake")).text.startswith("A conversation has room for one form.")


@pytest.mark.parametrize(("role", "pick"), [("patient", "the second one"), ("guest", "the sleep diary, please")])
async def test_a_form_that_is_not_named_is_picked_from_a_list(say, role, pick):
    listed = await say("can I fill out the travel form?", role)

    assert (listed.form, listed.text.splitlines()[2]) == (None, "2. Sleep diary")
    assert (await say(pick, role)).form.title == "Sleep diary"


async def test_the_intake_that_ships_is_known_by_that_word(say):
    assert (await say("I'd like to fill in my intake form")).form.status == "asking"


@pytest.mark.parametrize(
    ("text", "name"), [("the PHQ9", "phq-9"), ("the PHQ-9 for teens", "phq-a"), ("the PHQ-2", None), ("a form", None)]
)
def test_a_form_is_named_by_all_of_its_name_or_title(text, name):
    assert named(text, {"phq-9": "Mood", "phq-a": "PHQ-9 for teens", "new-patient": "Form"}) == name
