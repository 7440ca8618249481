import pytest

from tests import fhir
from tests.clinic import NOW
from tucan_contracts.slices import WORKFLOW

pytestmark = pytest.mark.anyio

PROPOSED = "Ada Okafor (1970-03-14): Prescribe {}."


async def saved(clinic):
    return [tuple(row) for row in await clinic.database.fetch(clinic.slug, "SELECT step, status FROM workflow")]


async def test_a_workflow_asks_until_it_has_what_it_needs(clinic, say):
    questions = [(await say(text)).text for text in ("prescribe amoxicillin", "500", "mg")]
    assert questions == [
        "What dose of amoxicillin, and how often?",
        "In which unit is the dose 500?",
        "How often is amoxicillin to be taken?",
    ]
    assert await saved(clinic) == [("dose", "waiting")]

    assert (await say("tid please")).text.splitlines()[0] == PROPOSED.format("amoxicillin 500 mg 3 times a day")
    assert await saved(clinic) == [("proposal", "done")]


async def test_a_misspelling_close_to_two_drugs_gets_a_question(say):
    assert (await say("prescribe hydralyzine 25 mg tid")).text == (
        "I do not know “hydralyzine”. Did you mean hydralazine or hydroxyzine?"
        " Give the name; repeat it to keep it as typed."
    )
    assert (await say("hydroxyzine")).text.splitlines()[0] == PROPOSED.format("hydroxyzine 25 mg 3 times a day")


async def test_a_class_is_not_prescribed(say):
    assert (await say("start a statin")).text == "“statin” is a class of drugs. Which drug?"
    assert (await say("Crestor 5 mg daily")).text.splitlines()[0] == PROPOSED.format("Crestor 5 mg once a day")


async def test_another_request_is_answered_and_the_workflow_shows_in_its_context(clinic, say):
    await clinic.load(fhir.a1c("o", 7, "2026-11-02"))
    await say("prescribe amoxicillin")

    between = await say("last A1c")

    assert between.text == "HbA1c 7 % on 2026-11-02."
    context = (await clinic.client().replay(between.turn_id)).context
    assert [(row.name, row.step) for row in context[WORKFLOW].rows] == [("prescribe-and-check", "dose")]
    assert (await say("continue workflow")).text == "What dose of amoxicillin, and how often?"


async def test_an_answer_never_reaches_another_patient(clinic, say):
    await clinic.load(fhir.patient("bob", "Bob", "Stone"))
    await say("prescribe amoxicillin")

    for text in ("500 mg tid", "continue workflow: 500 mg tid"):
        assert (await clinic.ask(text, session_id="s", patient_id="bob")).proposals == ()


async def test_a_workflow_cut_off_between_steps_goes_on_from_its_saved_state(clinic, say):
    await say("prescribe amoxicillin 500 mg tid")
    await clinic.database.fetch(clinic.slug, "UPDATE workflow SET step = 'dose', status = 'running'")

    assert (await say("continue workflow")).text.splitlines()[0] == PROPOSED.format("amoxicillin 500 mg 3 times a day")


@pytest.mark.parametrize(
    "change, text",
    [
        (f"expires = '{NOW}'", "That question waited too long for its answer, and nothing was written. Ask again."),
        ("steps = 20", "This took too many steps, so I have stopped. Nothing was written."),
    ],
)
async def test_waiting_time_and_steps_are_bounded(clinic, say, change, text):
    await say("prescribe amoxicillin")
    await clinic.database.fetch(clinic.slug, f"UPDATE workflow SET {change}")

    assert (await say("500 mg tid")).text == text
    assert await saved(clinic) == [("dose", "abandoned")]
