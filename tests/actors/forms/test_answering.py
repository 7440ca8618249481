"""Answers, read-backs and corrections."""

import asyncio

import pytest

from tests.actors.forms.filling import extension, item, kilograms, options, when
from tucan_contracts.api import Expectation

pytestmark = pytest.mark.anyio

SCALE = options("Not at all", "Several days", "Nearly every day")


async def test_every_type_that_can_be_said_is_stored_as_that_type(start):
    said = {
        "boolean": ("yes", True),
        "integer": ("twelve", 12),
        "decimal": ("2.5", 2.5),
        "date": ("2020-03-04", "2020-03-04"),
        "dateTime": ("2020-03-04", "2020-03-04"),
        "time": ("14:30", "14:30:00"),
        "string": ("blue", "blue"),
        "text": ("It hurts, a lot.", "It hurts, a lot."),
        "url": ("https://example.org/a", "https://example.org/a"),
        "quantity": ("80 kg", {"value": 80, "unit": "kg", "system": "http://unitsofmeasure.org", "code": "kg"}),
        "open-choice": ("teal", "teal"),
    }
    ann = await start([item(type, type) for type in said])

    await ann.say(*(text for text, _ in said.values()))

    assert await ann.values() == [(type, value) for type, (_, value) in said.items()]


async def test_a_spoken_number_counts_after_a_read_back_that_was_heard_to_its_end(start):
    ann = await start([kilograms(), item("pets", "boolean")], spoken=True)
    assert (ann.reply.text.splitlines()[-1], ann.reply.expects) == ("Weight? (in kg)", Expectation("number"))

    assert await ann.say("eighty") == "I understood 80 kg. Is that right?"
    assert await ann.say("no, 88") == "I understood 88 kg. Is that right?"
    await ann.say("yes", interrupted=True)
    await ann.say("I guess")
    assert await ann.values() == []
    assert await ann.say("yes") == "Pets?"
    assert await ann.values() == [("weight", 88)]


@pytest.mark.parametrize("type", ["integer", "date"])
async def test_the_birth_year_ninety_is_read_back_as_1990(start, type):
    ann = await start([item("year", type, "Year of birth")], spoken=True)

    assert await ann.say("ninety") == "I understood the year 1990. Is that right?"


async def test_a_drug_that_is_close_to_two_gives_a_question(start):
    ann = await start([item("drug", "string", "Which medication do you take?")])

    await ann.say("hydroxazine")

    assert (sorted(ann.reply.expects.choices), await ann.values()) == (["hydralazine", "hydroxyzine"], [])
    await ann.say("hydralazine")
    assert await ann.values() == [("drug", "hydralazine")]


async def test_a_scale_is_read_aloud_once(start):
    ann = await start([item(id, "choice", answerOption=SCALE) for id in ("tired", "sad")], spoken=True)

    assert ann.reply.text.splitlines()[-1] == "Tired? Not at all, Several days or Nearly every day?"
    assert (await ann.say("several days")).splitlines() == ["Noted: Several days.", "Sad?"]
    assert ann.reply.expects == Expectation("choice", ("Not at all", "Several days", "Nearly every day"))
    assert await ann.say("say that again") == "Sad? Not at all, Several days or Nearly every day?"


async def test_a_stray_yes_after_an_echo_does_no_harm(start):
    ann = await start(
        [item("age", "integer"), item("town", "string"), kilograms(), item("mood", "choice", answerOption=SCALE)]
    )

    await ann.say("41", "yes", "Leeds", "yes", "80", "yes", "not at all")

    assert await ann.values() == [("age", 41), ("town", "Leeds"), ("weight", 80), ("mood", "Not at all")]


@pytest.mark.parametrize(
    ("words", "weight", "born"),
    [
        (["actually my weight is 82", "yes"], 82, "1962-03-03"),
        (["change the weight to 83", "yes"], 83, "1962-03-03"),
        (["change the date of birth", "1963-04-04"], 80, "1963-04-04"),
        (["change question 1", "1963-04-04"], 80, "1963-04-04"),
        (["no, 88", "yes"], 88, "1962-03-03"),
        (["sorry, I meant 85", "yes"], 85, "1962-03-03"),
        (["go back", "keep"], 80, "1962-03-03"),
        (["go back", "go back", "1963-04-04"], 80, "1963-04-04"),
    ],
)
async def test_a_correction_changes_one_answer_and_returns_to_the_question(start, words, weight, born):
    ann = await start([item("born", "date", "Date of birth"), kilograms(), item("pets", "boolean")])

    await ann.say("1962-03-03", "80", *words)

    assert (await ann.values(), ann.asks) == ([("born", born), ("weight", weight)], "pets")


async def test_a_correction_removes_what_it_disables_and_that_is_not_demanded(start):
    packs = item("packs", "integer", required=True, enableWhen=[when("smoker")])
    help = item("help", "boolean", required=True, enableWhen=[when("packs", ">", answerInteger=1)])
    ann = await start([item("smoker", "boolean"), packs, help])

    await ann.say("yes", "2", "yes", "change smoker to no")

    assert [(one.link_id, one.value) for one in ann.reply.form.changed] == [
        ("smoker", "no"),
        ("packs", ""),
        ("help", ""),
    ]
    await ann.say("yes")
    assert (ann.asks, await ann.values()) == ("completed", [("smoker", False)])


async def test_what_an_item_cannot_take_is_asked_again_with_the_cause(start):
    bounds = [extension("minValue", valueInteger=0), extension("maxValue", valueInteger=10)]
    code = item("code", "string", maxLength=4, extension=[extension("regex", valueString="[A-Z]+")])
    ann = await start([item("pain", "integer", required=True, extension=bounds), code])

    replies = [await ann.say(text) for text in ("11", "2.5", "purple", "skip", "done", "3")]

    assert [one.splitlines()[0] for one in replies] == [
        "It must be from 0 to 10.",
        "Please give a whole number.",
        "Sorry, I did not understand that. Please give a whole number.",
        "This question needs an answer.",
        "Before we finish, this still needs an answer.",
        "Noted: 3.",
    ]
    await ann.say("change question 2")
    assert [(await ann.say(text)).splitlines()[0] for text in ("ABCDE", "ab", "AB")] == [
        "It must have 1 to 4 characters.",
        "That is not in the format that this question needs.",
        "Noted: AB.",
    ]


async def test_repeats_nest_and_each_round_has_its_own_conditions(start):
    years = item("years", "integer", enableWhen=[when("alive")])
    relatives = item("kin", "group", "Relatives", item("alive", "boolean"), years, repeats=True)
    pets = item("pet", "string", None, item("legs", "integer"), repeats=True)
    ann = await start([relatives, pets])

    await ann.say("yes", "70", "yes", "no", "no", "cat", "4", "hen", "2", "no")

    response = await ann.response()
    assert (ann.asks, [one["linkId"] for one in response["item"]]) == ("review", ["kin", "kin", "pet"])
    assert await ann.values() == [
        *(("alive", True), ("years", 70), ("alive", False)),
        *(("pet", "cat"), ("legs", 4), ("pet", "hen"), ("legs", 2)),
    ]


async def test_texts_are_said_and_fixed_answers_are_not_asked(start):
    hidden = item(
        "site",
        "string",
        initial=[{"valueString": "north"}],
        extension=[extension("questionnaire-hidden", valueBoolean=True)],
    )
    fixed = item("version", "integer", readOnly=True, initial=[{"valueInteger": 2}])
    town = item("town", "string", initial=[{"valueString": "Leeds"}])
    ann = await start([item("note", "display", "Take your time."), hidden, fixed, town])

    assert ann.reply.text.splitlines()[1:] == ["Take your time.", 'Town? So far: Leeds. Say "keep" to leave it.']
    await ann.say("keep")
    assert await ann.values() == [("site", "north"), ("version", 2), ("town", "Leeds")]


@pytest.mark.parametrize(
    ("asked", "answer", "urgent"),
    [
        (item("a", "choice", code=[{"code": "44260-8"}], answerOption=SCALE), "several days", True),
        (item("a", "choice", code=[{"code": "44260-8"}], answerOption=SCALE), "not at all", False),
        (item("a", "boolean", "Have you had thoughts of ending your life?"), "yes", True),
        (item("a", "boolean", "Do you have chest pain right now?"), "yes", True),
        (item("a", "boolean", "Do you have chest pain right now?"), "no", False),
        (item("a", "boolean", "Have you ever had chest pain?"), "yes", False),
        (item("a", "boolean", "Is there suicide in your family?"), "yes", False),
    ],
)
async def test_an_answer_that_reports_an_emergency_gets_the_message_first(start, asked, answer, urgent):
    ann = await start([asked, item("pets", "boolean")])

    assert ("emergency" in (await ann.say(answer)).splitlines()[0], ann.asks) == (urgent, "pets")


async def test_a_unit_in_the_wording_counts_and_another_is_converted(start):
    ann = await start([item("w", "decimal", "Weight (kg)"), kilograms(), item("d", "integer", "How many days?")])

    await ann.say("80 kilos", "a hundred and eighty pounds", "two weeks")

    assert await ann.values() == [("w", 80), ("weight", 81.6), ("d", 14)]


async def test_a_line_that_may_be_for_the_next_question_never_replaces_a_value_unconfirmed(start):
    ann = await start([item("year", "integer", "Year of birth"), item("moved", "integer", "Year of the move")])

    await ann.say("fifteen", "2019")

    assert (await ann.values(), ann.reply.form.status) == ([], "confirming")


async def test_a_spoken_never_is_no_options_number(start):
    ann = await start([item(id, "choice", answerOption=SCALE) for id in "ab"], spoken=True)

    await ann.say("never", "none")

    assert await ann.values() == [("a", "Not at all"), ("b", "Not at all")]


async def test_none_answers_a_count_and_does_not_object_to_the_echo(start):
    ann = await start([item("town", "string"), item("children", "integer"), item("pet", "string")])

    await ann.say("Leeds", "none", "cat")

    assert await ann.values() == [("town", "Leeds"), ("children", 0), ("pet", "cat")]


@pytest.mark.parametrize("spoken", [True, False])
async def test_an_opening_no_or_oh_does_not_correct_the_number_before(start, spoken):
    ann = await start([item("age", "integer"), item("falls", "integer"), item("mood", "choice", answerOption=SCALE)])

    await ann.say("41", "oh, about four")
    await ann.say("Nope, not at all.", spoken=spoken)
    if ann.reply.form.status == "confirming":
        await ann.say("yes")

    assert await ann.values() == [("age", 41), ("falls", 4), ("mood", "Not at all")]


async def test_a_typed_estimate_is_taken_but_a_typed_maybe_is_no_yes(start):
    closed = item("pets", "choice", answerOption=options("Yes", "No"))
    ann = await start([item("a", "choice", answerOption=SCALE), item("n", "integer"), closed])

    await ann.say("probably several days", "three, I think", "probably yes")

    assert await ann.values() == [("a", "Several days"), ("n", 3)]


async def test_done_does_not_submit_over_a_correction_that_is_being_read_back(start):
    ann = await start([kilograms()], spoken=True)

    await ann.say("eighty", "yes", "change the weight to 85", "done", "yes", "done")

    assert (ann.asks, await ann.values()) == ("completed", [("weight", 85)])


async def test_free_text_is_kept_as_written_but_playing_for_time_is_no_answer(start):
    ann = await start([item("shop", "string", "Pharmacy name"), item("site", "string", "Where does it hurt?")])

    await ann.say("hang on a second", "CVS #12 on the corner", "let me think", "back")

    assert await ann.values() == [("shop", "CVS #12 on the corner"), ("site", "back")]


@pytest.mark.parametrize("role", ["patient", "guest", "clinician"])
@pytest.mark.parametrize(
    ("type", "choices", "answer"),
    [("choice", SCALE, "several days"), ("choice", SCALE, "yes I have"), ("text", [], "sometimes")],
)
async def test_any_admission_of_self_harm_gives_the_message_and_one_task(clinic, start, role, type, choices, answer):
    asked = item("a", type, "Thoughts of hurting yourself?", answerOption=choices)
    ann = await start([asked], role, None if role == "guest" else "ann")

    assert "emergency" in (await ann.say(answer)).splitlines()[0]
    while not (tasks := [one for one in await clinic.export() if one["resourceType"] == "Task"]):
        await asyncio.sleep(0.05)
    assert [one.get("for") for one in tasks] == [None if role == "guest" else {"reference": "Patient/ann"}]
