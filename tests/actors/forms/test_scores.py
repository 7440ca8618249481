"""Scores, and the public forms filled to their ends."""

import json

import pytest

from tests.actors.forms.filling import form, item, options, when
from tucan_actors.forms.expressions import link_ids
from tucan_contracts.slices import ASSESSMENTS

pytestmark = pytest.mark.anyio

SCALE = options("Never", "Sometimes", "Always", weighted=True)
PAIR = [item(id, "choice", answerOption=SCALE) for id in "ab"]


def calculated(id, expression, type="decimal"):
    url = "http://hl7.org/fhir/uv/sdc/StructureDefinition/sdc-questionnaire-calculatedExpression"
    extension = {"url": url, "valueExpression": {"language": "text/fhirpath", "expression": expression}}
    return item(id, type, extension=[extension])


async def test_a_total_is_worked_out_enables_a_question_and_shows_in_the_chart(clinic, start):
    why = item("why", "string", enableWhen=[when("sum", ">=", answerInteger=3)])
    ann = await start([*PAIR, item("sum", "integer", "Total score"), why])

    await ann.say("always", "sometimes", "work", "yes")

    assert await ann.values() == [("a", "Always"), ("b", "Sometimes"), ("sum", 3), ("why", "work")]
    assert [(row.name, row.value) for row in (await clinic.context("ann"))[ASSESSMENTS].rows] == [
        ("Test", "Total score 3")
    ]


async def test_a_skipped_item_leaves_no_total(start):
    ann = await start([*PAIR, item("sum", "integer", "Total score")])

    assert "A score is left out" in await ann.say("always", "skip", "yes")
    assert await ann.values() == [("a", "Always")]


async def test_calculated_expressions(start):
    twice = calculated("twice", "%resource.item.where(linkId = 'n').answer.value * 2.5")
    points = calculated("points", "%resource.item.answer.valueCoding.ordinal().sum()", "integer")
    ann = await start([*PAIR, item("n", "integer"), twice, points, calculated("age", "%patient.birthDate")])

    await ann.say("always", "always", "3")

    assert (ann.asks, (await ann.values())[2:]) == ("review", [("n", 3), ("twice", 7.5), ("points", 4)])


async def test_an_expression_enables_a_question(start):
    why = calculated("why", "%resource.repeat(item).where(linkId = 'n').answer.value > 2", "string")
    why["extension"][0]["url"] = why["extension"][0]["url"].replace("calculated", "enableWhen")
    ann = await start([item("n", "integer"), why])

    await ann.say("3", "work", "change question 1 to 2")

    assert (ann.asks, await ann.values()) == ("review", [("n", 2)])


async def test_known_answer_codes_score_without_weights(start):
    answers = [{"valueCoding": {"code": f"LA65{n}", "display": n}} for n in ("68-5", "69-3", "70-1", "71-9")]
    items = (item(code, "choice", code=[{"code": code}], answerOption=answers) for code in ("44250-9", "44255-8"))
    ann = await start(form(*items))

    assert "PHQ-2 4/6 (positive screen)." in await ann.say("69-3", "71-9", "yes")


@pytest.mark.parametrize(
    ("name", "answers", "score", "total"),
    [
        (
            "PHQ-9",
            "several days|nearly every day|not really|the second one|more than half|0|2|never|not at all|somewhat",
            "PHQ-9 9/27 (mild).",
            ("/44261-6", 9),
        ),
        (
            "GAD-7",
            "nearly every day|more than half|several days|no|the last one|a few days|not at all",
            "GAD-7 10/21 (moderate).",
            None,
        ),
        ("AUDIT-C", "twice|three or four|weekly", "Total score [AUDIT-C] 4.", ("/75626-2", 4)),
    ],
)
async def test_public_instruments_are_scored(start, shared_data, name, answers, score, total):
    ann = await start(json.loads((shared_data / "forms" / f"{name}.json").read_text()))

    said = [await ann.say(text) for text in (*answers.split("|"), "yes")]

    assert score in said[-1].splitlines(), said
    assert not total or total in await ann.values()


@pytest.mark.parametrize("pick", [0, -1])
async def test_every_public_form_can_be_filled_to_its_end(start, shared_data, pick):
    for path in sorted((shared_data / "forms").glob("*.json")):
        ann, said = await start(json.loads(path.read_text())), 0
        while ann.asks != "review":
            asked, expects = ann.asks, ann.reply.expects
            plain = {"yes-no": "yes", "number": "twelve"}.get(expects.kind, "last spring")
            text, said = await ann.say(expects.choices[pick].lower() if expects.choices else plain), said + 1
            assert ann.asks != asked, text
        await ann.say("yes")
        assert ((await ann.response())["status"], ann.reply.form.answered) == ("completed", said)


@pytest.mark.parametrize(
    ("expression", "ids"),
    [
        ("%resource.repeat(item).where(linkId = 'n').answer.value > 2", {"n"}),
        (
            "item.where(linkId='g').item.where(linkId='a').exists() or %resource.item.where(linkId='b').empty()",
            {"a", "b"},
        ),
        ("%resource.item.where(linkId = 'a' or linkId = 'b').exists()", None),
        ("%resource.item.first().item.where(linkId = 'a').exists()", None),
        ("%resource.item.where(linkId = 'born').answer.value < today()", None),
    ],
)
def test_an_expression_is_narrowed_only_to_items_that_it_names_plainly(expression, ids):
    assert link_ids(expression) == ids
