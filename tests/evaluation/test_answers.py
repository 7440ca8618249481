"""Answers as people say them, each in a real form, straight after the echo of another answer."""

import json
from collections import Counter
from datetime import timedelta

import pytest
import yaml

from tests.actors.forms import filling
from tests.clinic import NOW
from tests.evaluation.scoring import FOLDER

pytestmark = pytest.mark.anyio

TARGET = 0.95
BEFORE = filling.item("room", "integer", "Which room are you in?")


def flat(items):
    return [found for one in items for found in (one, *flat(one.get("item", ())))]


def item_of(written, shared_data):
    if "from" in written:
        file, link_id = written["from"]
        items = flat(json.loads((shared_data / "forms" / file).read_text())["item"])
        return next(one for one in items if one["linkId"] == link_id) | {"enableWhen": []}
    units = [
        filling.extension("questionnaire-unitOption", valueCoding={"system": "http://unitsofmeasure.org", "code": code})
        for code in written.get("units", ())
    ]
    options = filling.options(*written.get("options", ()))
    return filling.item("it", written["type"], written["text"], answerOption=options, extension=units)


def wanted(item, value):
    if value is None:
        return []
    if item["type"] == "choice":
        numbers = value if isinstance(value, list) else [value]
        return [item["answerOption"][n - 1]["valueCoding"]["display"] for n in numbers]
    if item["type"] == "date" and isinstance(value, int):
        return [(NOW + timedelta(days=value)).date().isoformat()]
    return [value]


async def verdict(person, item, said, value, spoken):
    await person.say("41", spoken=False)
    await person.say(said, spoken=spoken)
    read_back = bool(person.reply.form and person.reply.form.status == "confirming")
    if read_back:
        await person.say("yes", spoken=spoken)
    response = await person.client.form_response(person.options["session_id"])
    first, *saved = [
        [one["value"], one["code"]] if isinstance(one, dict) else one for _, one in filling.values(response["item"])
    ]
    if first != 41 or (person.reply.form and person.asks == BEFORE["linkId"]):
        return "asked again" if read_back else "wrong", [first]
    if saved == wanted(item, value):
        return "right", saved
    return "asked again" if read_back or not saved else "wrong", saved


@pytest.mark.parametrize("spoken", [True, False], ids=["spoken", "typed"])
@pytest.mark.parametrize("file", sorted(FOLDER.glob("answers-*.yaml")), ids=lambda file: file.stem)
async def test_nearly_all_answers_are_read_at_once_and_none_is_saved_wrongly(clinic, shared_data, file, spoken):
    answers, others = Counter(), Counter()
    for case in yaml.safe_load(file.read_text()):
        item = item_of(case["item"], shared_data)
        form = await clinic.client("admin").add_form(json.dumps(filling.form(BEFORE, item)).encode())
        for said, value in case["answers"].items():
            person = await filling.Filling.begin(clinic, form.id, "clinician", None, locale=case.get("language", "en"))
            outcome, saved = await verdict(person, item, said, value, spoken)
            (others if value is None else answers)[outcome] += 1
            if outcome != "right":
                print(f"{outcome}: {item['text'][:30]!r} {said!r} -> {saved}, not {value}")

    print(f"answers: {dict(answers)}; others: {dict(others)}")
    assert (answers["wrong"], others["wrong"]) == (0, 0)
    assert answers["right"] >= TARGET * answers.total()
