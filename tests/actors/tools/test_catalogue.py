"""Tools that no other file of tests exercises, and the check that none is left out."""

from base64 import b64decode

import pytest

from tests import fhir, tool_use
from tests.actors.model.conftest import CHART
from tucan_actors.tools.clinical.person import find_patient
from tucan_actors.tools.clinical.resources import search_resources
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Call, Text

pytestmark = pytest.mark.anyio


def test_every_tool_has_done_its_job_in_some_test():
    assert sorted(tool_use.unused) == []


@pytest.mark.parametrize(
    ("text", "tool", "cited"),
    [
        (
            "Is her diabetes controlled?",
            "problem_status",
            ["Condition/dm", "Observation/a1c-new", "Observation/a1c-old"],
        ),
        ("Was she ever admitted for asthma?", "entries_for_problem", ["Encounter/stay"]),
        ("Open Ada Quill's chart", "open_chart", ["Patient/ada"]),
    ],
)
async def test_a_question_is_answered_by_its_tool(clinic, text, tool, cited):
    elements = {
        "class": {"code": "IMP"},
        "reasonCode": [fhir.text("Asthma")],
        "period": {"start": "2024-01-05"},
    }
    stay = fhir.charted("Encounter", "stay", of="ada", status="finished", **elements)
    await clinic.load(*CHART, stay)

    reply = await clinic.ask(text, patient_id="ada")

    calls = (await clinic.client().replay(reply.turn_id)).calls
    assert ([one.tool for one in calls], sorted(one.reference for one in reply.citations)) == ([tool], cited), (
        reply.text
    )


@pytest.mark.parametrize(
    ("tool", "argument", "cited"),
    [
        (find_patient, "Quill", ("Patient/ada",)),
        (find_patient, "Baxter, 1970-03-14", ("Patient/bob",)),
        (search_resources, "Condition", ("Condition/dm",)),
    ],
)
async def test_a_tool_that_only_a_model_calls_finds_what_it_is_asked_for(clinic, tool, argument, cited):
    await clinic.load(*CHART, fhir.patient("bob", "Bob", "Baxter"))
    context = await clinic.context("ada")
    runner = Runner(ToolContext(context, Services(clinic.bus, context.situation)), "t", None)

    assert (await runner.run(Call(tool, {tool.parameters[0].name: Text(argument)}, {}))).citations == cited


@pytest.mark.parametrize("who", ["555-0100", "Qui", "56 years old"])
async def test_a_search_for_a_patient_says_what_it_cannot_go_by(ada, who):
    context = await ada.context("ada")

    found = await find_patient.run(ToolContext(context, Services(ada.bus, context.situation)), Text(who))

    assert found.text.endswith("It cannot go by part of a name, an age, a phone number or an address.")


async def test_a_typed_letter_is_filed_word_for_word(clinic):
    await clinic.load(*CHART)

    (filed,) = await clinic.approve(await clinic.ask("file this letter: Seen today, doing well.", patient_id="ada"))

    assert b64decode(filed["content"][0]["attachment"]["data"]) == b"Seen today, doing well."
