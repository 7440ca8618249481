"""Orders as a recogniser writes them. Model-labelled."""

import pytest

from tests.actors.charting.test_orders_as_said import NO_PATIENT, NOT_SENT, proposed

pytestmark = pytest.mark.anyio

PROPOSES = {
    "okay so pulse is 64 put that in": "Record heart rate 64 /min.",
    "I just got a pulse of 64, can you chart that": "Record heart rate 64 /min.",
    "record pulse 80, no sorry, 88": "Record heart rate 88 /min.",
    "let's see, she's seventy nine kilos, log that": "Record weight 79 kg.",
    "Order. A CBC. For anemia.": f"Order complete blood count (reason: anemia).{NOT_SENT}",
    "she has anemia order a CBC": f"Order complete blood count (reason: anemia).{NOT_SENT}",
    "she's allergic to iodine, put that down": "Record allergy to iodine.",
    "the pneumonia you can resolve that one": "Mark Pneumonia as resolved on 2027-01-02.",
}


async def test_a_spoken_order_gives_the_proposal_of_the_typed_one(say):
    assert {said: " ".join(proposed(await say(said))) for said in PROPOSES} == PROPOSES


async def test_what_is_dictated_after_a_pause_is_kept_word_for_word(say):
    (summary,) = proposed(await say("Take a note. Pulse 80, no, 88. At rest."))

    assert "“Pulse 80, no, 88. At rest.”" in summary


async def test_a_remark_or_an_order_that_is_taken_back_proposes_nothing(say):
    for text in (
        "Off today",
        "her follow up in 2 weeks",
        "order a CBC, actually cancel that",
        "pulse was 64 don't put that in",
        "her husband has gout add that",
        "she asked can we stop the metformin",
        "Order a CBC. If she is pale.",
        "order a CBC for thatcher",
    ):
        assert (await say(text)).status == "needs_model", text


async def test_a_surname_that_is_a_word_is_no_reason(say):
    assert (await say("order a CBC for brown")).text == NO_PATIENT


async def test_a_task_that_names_a_stranger_asks_where_it_belongs(say):
    asked = await say("create a task to call Peter Novak")
    (general,) = (await say("2")).proposals
    (own,) = (await say("create a task to call her son Peter")).proposals

    assert asked.text == (
        "The task names Peter Novak, who is not the open patient. Where does it belong?\n"
        "1. In the chart of Ada Quill\n2. In no chart"
    )
    assert (general.patient_id, own.patient_id) == (None, "ada")


async def test_a_misspelt_name_is_offered_however_it_is_written(say):
    for text in ("bob stonne allergies", "allergies for Bobby Stone"):
        reply = await say(text, patient_id=None)
        assert reply.text == "No patient has that name. Do you mean Bob Stone (id bob)?"


async def test_a_month_in_a_date_is_not_the_patient_of_that_name(say, clinic):
    await clinic.load({"resourceType": "Patient", "id": "may", "name": [{"given": ["May"], "family": "Lindt"}]})

    assert proposed(await say("order a CBC for May 3rd")) == [f"Order complete blood count (due 2027-05-03).{NOT_SENT}"]
