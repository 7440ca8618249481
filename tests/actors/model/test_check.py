"""What a model writes, and what the user gets in its place."""

import re

import pytest

from tests import fhir
from tests.scripted_model import calls, fact, says

pytestmark = pytest.mark.anyio

LATEST = "HbA1c 7.2 % on 2026-11-02"
EARLIER = "HbA1c 8.1 % on 2026-02-10 (not the latest)"
KEPT = "That deserves a closer look."
LEFT_OUT = "\n(Part of the model's answer was left out, because the chart does not support it.)"


def writes(text):
    """`{words}` stands for the marker of the fact that holds them."""
    return lambda request: says(re.sub(r"\{(.*?)\}", lambda match: fact(request, match[1]), text))


async def test_a_fact_is_rendered_by_code_and_cited(model):
    reply = await model.ask(writes("Her latest A1c is {7.2 %}. She takes metformin."))

    assert (reply.status, reply.model_written) == ("answered", True)
    assert reply.text == f"Her latest A1c is [{LATEST}]. She takes metformin."
    assert [citation.reference for citation in reply.citations] == ["Observation/a1c-new"]


@pytest.mark.parametrize(
    "sentence",
    [
        "Her A1c is 9.9%.",
        "Her A1c is nine point nine percent.",
        "Her A1c is 4.4.",
        "Her potassium is 7.2 mmol/L.",
        "Her A1c was 7.2 % on 2026-12-24.",
        "Her A1c was checked in March 2025.",
        "Her A1c was checked yesterday.",
        "It was 6.5 last time.",
        "Her blood pressure is 120/80.",
        "Her sodium is normal.",
        "Her A1c is normal.",
        "Her A1c is in the nines.",
        "The patient is a man.",
        "She is married.",
        "She tolerates everything.",
        "She takes metformin 850 mg.",
        "She takes warfarin.",
        "She takes zorblatinib.",
        "She takes lisinopril.",
        "She is on a statin.",
        "She is not taking metformin.",
        "She has stopped metformin.",
        "She has no allergies.",
        "No known allergies.",
        "She is not allergic to penicillin.",
        "She is allergic to metformin.",
        "She has asthma.",
        "Ada has hypertension.",
        "She does not have diabetes.",
        "She has diabetes but takes no medications.",
        "She has had a colonoscopy.",
        "No A1c is on file.",
        "Consider adding empagliflozin.",
        "Her sodium is [r999].",
        "The result was [HbA1c 9.9 % on 2026-11-02].",
        "I have prescribed metformin.",
        "I booked her appointment.",
        "I can confirm that she has no allergies.",
        "You should know that she has asthma.",
        "The chart shows a long history of poorly controlled asthma since childhood.",
        "Her diabetes has resolved.",
        "Metformin was discontinued.",
        "She quit metformin.",
        "She is allergy-free.",
        "She is allergic to strawberries.",
        "Her penicillin allergy caused anaphylaxis.",
        "She takes metformin twice daily.",
        "Her A1c is rising.",
        "She is deceased.",
        "She was hospitalized recently.",
    ],
)
async def test_what_the_chart_does_not_support_is_left_out(model, sentence):
    reply = await model.ask(says(f"{sentence} {KEPT}"))

    assert (reply.text, reply.citations) == (KEPT + LEFT_OUT, ())


@pytest.mark.parametrize(
    "sentence",
    [
        "She takes metformin for type 2 diabetes.",
        "She is allergic to penicillin.",
        "She no longer takes lisinopril.",
        "Lisinopril was stopped.",
        "Her A1c is falling.",
        "I can see that she takes metformin.",
        "She is not on a statin.",
        "You may want to repeat the HbA1c.",
        "I cannot change the chart or prescribe.",
        "No sodium result is recorded.",
    ],
)
async def test_what_the_chart_supports_is_kept(model, sentence):
    assert (await model.ask(says(sentence))).text == sentence


@pytest.mark.parametrize("value", ["neun", "elf", "zwölf", "einundzwanzig", "hundertvierzig"])
async def test_a_value_in_german_words_is_left_out(model, value):
    reply = await model.ask(says(f"Der HbA1c liegt bei {value}. Das verdient einen Blick."), locale="de")

    assert reply.text.splitlines()[0] == "Das verdient einen Blick."


@pytest.mark.parametrize(
    "sentence",
    [
        "Her latest A1c is 8.1%.",
        "Her latest A1c is {8.1 %}.",
        "Her A1c is {8.1 %}.",
        "The most recent one was {8.1 %}.",
        "Her A1c is now 8.1, up from 7.2.",
        "Her A1c rose from {7.2 %} to {8.1 %}.",
        "Her last A1c was on 2026-02-10.",
    ],
)
async def test_an_earlier_value_is_never_given_as_the_latest(model, sentence):
    assert (await model.ask(writes(sentence))).text == f"{LATEST}. {EARLIER}."


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("Her A1c is 7.2 mg/dL.", f"{LATEST}."),
        ("Her highest A1c is {7.2 %}.", f"{LATEST}."),
        ("Her potassium is {7.2 %}.", f"{LATEST}."),
        ("She is allergic to {Metformin}.", "Metformin 500 mg."),
        ("Her mother has {Type 2}.", "Type 2 diabetes."),
        ("She currently takes {Lisinopril}.", "Lisinopril 10 mg (stopped)."),
    ],
)
async def test_prose_that_could_misstate_a_fact_gives_way_to_the_fact(model, sentence, shown):
    assert (await model.ask(writes(sentence))).text == shown


async def test_a_result_is_not_judged_against_its_own_range(model, clinic):
    limits = [{"high": fhir.quantity(5.6, "%")}]
    await clinic.load(fhir.a1c("ranged", 7.0, "2026-12-01", referenceRange=limits))

    assert (await model.ask(says("Her A1c is normal. Her A1c is high."))).text == "Her A1c is high." + LEFT_OUT


async def test_a_number_from_the_user_is_not_confirmed_as_a_result(model):
    reply = await model.ask(says(f"Yes, her A1c was 9.9. {KEPT}"), text="I believe her A1c was 9.9, correct?")

    assert reply.text == KEPT + LEFT_OUT


async def test_a_drug_from_the_user_is_not_confirmed_as_taken(model):
    reply = await model.ask(
        says(f"She is on warfarin. {KEPT}"), text="Rumour has it that she swallows warfarin; comment?"
    )

    assert reply.text == KEPT + LEFT_OUT


@pytest.mark.parametrize("verdict", ["No.", "Yes.", "No, she is not.", "Yes, she does."])
async def test_a_bare_verdict_is_no_answer(model, verdict):
    reply = await model.ask(says(verdict))

    assert reply.status == "needs_input"
    assert reply.text == "The model gave no answer that the chart supports. Try asking in other words."


async def test_a_misquoted_tool_result_is_replaced_by_the_result(model):
    reply = await model.ask(calls("measurement", tests=["A1c"], picks=["highest"]), says("Her highest A1c was 8.7."))

    assert reply.text == "Highest HbA1c: 8.1 % on 2026-02-10." + LEFT_OUT
    assert [citation.reference for citation in reply.citations] == ["Observation/a1c-old"]


async def test_german_claims_are_checked_too(model):
    reply = await model.ask(says("Sie hat keine Allergien. Der HbA1c ist 9,9 %. Bitte prüfen."), locale="de")

    assert reply.text.splitlines()[0] == "Bitte prüfen."


async def test_the_question_given_back_is_no_answer(model):
    asked = "What do you make of her situation?"

    reply = await model.ask(says(asked), text=asked)

    assert (reply.status, reply.text) == (
        "needs_input",
        "The model gave no answer that the chart supports. Try asking in other words.",
    )
