"""Adding forms and scenarios."""

import json

import pytest

from tests.actors.forms.filling import extension, form, item, options, when
from tucan_contracts.errors import BadRequest, Forbidden
from tucan_contracts.forms import ScenarioEntry, VoiceSettings

pytestmark = pytest.mark.anyio

AGE = item("age", "integer")


def file(*items, **elements):
    return json.dumps(form(*items, **elements)).encode()


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (file(AGE, AGE), "item age: another item has the same linkId"),
        (file(item("a", "number")), "item a: Invalid enum value 'number' - at `$.type`"),
        (file({"type": "string"}), "item number 1: Object missing required field `linkId`"),
        (
            file(item("a", "string", enableWhen=[when("b")])),
            "item a: its enableWhen names the question b, which the form does not have",
        ),
        (file(item("a", "boolean", enableWhen=[when("a")])), "item a: its enableWhen depends on itself (a, a)"),
        (file(item("a", "choice", answerValueSet="#gone")), "item a: the form contains no value set #gone"),
        (
            file(item("a", "string", extension=[extension("regex", valueString="(")])),
            "item a: its regex: missing ) at position 1",
        ),
        (file(item("a", "choice", answerOption=[{}])), "item a: an answerOption has no value that FHIR allows"),
        (b'{"resourceType": "Patient"}', "it is not a FHIR Questionnaire"),
        (b'{"item": [', "line 1, column 11: the JSON ends too soon, as if cut off"),
    ],
)
async def test_a_faulty_form_is_refused_with_item_and_cause(clinic, data, fault):
    with pytest.raises(BadRequest) as refusal:
        await clinic.client("admin").add_form(data, "faulty")

    assert str(refusal.value) == f"The form is faulty: {fault}."
    assert [one.name for one in await clinic.client().list_forms()] == ["new-patient"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_a_large_form_is_taken_however_it_was_saved_and_names_what_it_cannot_ask(clinic, encoding):
    far = item("far", "choice", answerValueSet="https://example.org/codes")
    many = (item(f"q{n}", "string", "Größe? " * 40) for n in range(400))
    data = json.dumps(form(item("photo", "attachment"), far, *many), ensure_ascii=False).encode(encoding)

    entry = await clinic.client("admin").add_form(data, "large")

    assert (entry.questions, entry.notes) == (
        400,
        (
            "item photo: an answer of the type attachment cannot be said",
            "item far: its value set https://example.org/codes is not in the form",
        ),
    )


async def test_a_required_item_that_cannot_be_asked_leaves_the_response_in_progress(start):
    ann = await start([item("photo", "attachment", required=True), AGE])

    await ann.say("41", "yes")

    assert (ann.asks, (await ann.response())["status"]) == ("completed", "in-progress")


async def test_a_running_form_keeps_its_version(clinic, start):
    await clinic.client("admin").add_form(file(AGE, item("pets", "boolean")), "ours")
    earlier = await start("ours")
    await clinic.client("admin").add_form(file(item("town", "string")), "ours")

    await earlier.say("41")

    assert (earlier.asks, (await start("ours")).asks) == ("pets", "town")
    assert (await start("theirs")).reply.error.code == "not_found"


async def test_a_scenario_gives_words_order_and_language(clinic, start):
    admin = clinic.client("admin")
    await admin.add_form(file(AGE, item("pets", "boolean")), "ours")
    script = (
        "{form: ours, language: de, greeting: Hallo., completion: Danke., voice: {speed: 0.9},"
        " sections: [{intro: Zuerst Tiere., items: [pets]}], fields: {pets: {ask: 'Haustiere?'}}}"
    )

    assert await admin.add_scenario("s", script) == ScenarioEntry("s", "ours", "Test", "de", VoiceSettings(speed=0.9))

    ann = await start("s")
    assert ann.reply.text.splitlines() == ["Hallo.", "Zuerst Tiere.", "Haustiere? (ja oder nein)"]
    assert await ann.say("ja", "41", "ja") == "Danke."
    assert await ann.values() == [("age", 41), ("pets", True)]
    assert [one.name for one in await clinic.client("guest").scenarios()] == ["new-patient", "s"]
    with pytest.raises(BadRequest, match="item pets: the form ours has no such item"):
        await admin.add_form(file(AGE), "ours")
    with pytest.raises(BadRequest, match="unknown field `greting`"):
        await admin.add_scenario("t", "{form: ours, greting: Hi}")
    with pytest.raises(Forbidden):
        await ann.client.add_scenario("t", script)


async def test_a_scenarios_ids_and_words_are_taken_as_typed(clinic, start):
    admin = clinic.client("admin")
    await admin.add_form(file(item("1.1", "string"), item("1.10", "string"), item("010", "string")), "2027")
    script = "form: 2027\ngreeting: “Hello”\nsections: [{items: [1.10, 010]}]\nfields: {1.10: {ask: No}}\n"

    entry = await admin.add_scenario("s", script + "voice: {barge_in: no}")

    ann = await start("s")
    assert (entry.voice, ann.reply.text, ann.asks) == (VoiceSettings(barge_in=False), "Hello\nNo", "1.10")


@pytest.mark.parametrize(
    ("asked", "answer", "conditions", "enabled"),
    [
        (AGE, "41", [when("age", "exists")], True),
        (AGE, "skip", [when("age", "exists", answerBoolean=False)], True),
        (AGE, "41", [when("age", "!=", answerInteger=41)], False),
        (AGE, "41", [when("age", ">=", answerInteger=41), when("age", "<", answerDecimal=41.5)], True),
        (AGE, "41", [when("age", "<=", answerInteger=41), when("age", ">", answerInteger=41)], False),
        (AGE, "skip", [when("age", "<", answerInteger=41)], False),
        (item("day", "date"), "2020-03-04", [when("day", ">", answerDate="2019")], True),
        (item("town", "string"), "leeds", [when("town", answerString="Leeds")], True),
        (
            item("c", "choice", answerOption=options("Red", "Blue")),
            "blue",
            [when("c", answerCoding={"code": "c1"})],
            True,
        ),
        (item("q", "quantity"), "80 kg", [when("q", ">", answerQuantity={"value": 70, "unit": "lb"})], False),
    ],
)
async def test_conditions(start, asked, answer, conditions, enabled):
    ann = await start([asked, item("more", "string", enableWhen=conditions)])

    await ann.say(answer)

    assert ann.asks == ("more" if enabled else "review")
