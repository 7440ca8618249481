"""Small Questionnaires, and a person who fills one in."""

import json
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from tests.validity import assert_valid
from tucan_bus import Client
from tucan_contracts.api import SessionMetadata, TurnReply

CORE = "http://hl7.org/fhir/StructureDefinition"


def form(*items, **elements):
    return {"resourceType": "Questionnaire", "status": "active", "title": "Test", "item": list(items), **elements}


def item(id, type, text=None, *children, **elements):
    return {"linkId": id, "type": type, "text": text or f"{id.capitalize()}?", "item": list(children), **elements}


def when(question, operator="=", **answer):
    return {"question": question, "operator": operator, **(answer or {"answerBoolean": True})}


def extension(name, **value):
    return {"url": f"{CORE}/{name}", **value}


def options(*labels, weighted=False):
    return [
        {"valueCoding": {"system": "urn:test", "code": f"c{n}", "display": label}}
        | ({"extension": [extension("ordinalValue", valueDecimal=n)]} if weighted else {})
        for n, label in enumerate(labels)
    ]


def kilograms(id="weight", text="Weight"):
    unit = {"system": "http://unitsofmeasure.org", "code": "kg", "display": "kg"}
    return item(id, "decimal", text, extension=[extension("questionnaire-unit", valueCoding=unit)])


def values(items):
    """Each answer as (linkId, value), in order."""
    found = []
    for one in items:
        for answer in one.get("answer", ()):
            (value,) = (value for key, value in answer.items() if key.startswith("value"))
            found += [(one["linkId"], value.get("display", value) if isinstance(value, dict) else value)]
            found += values(answer.get("item", ()))
        found += values(one.get("item", ()))
    return found


@dataclass
class Filling:
    client: Client
    options: dict[str, Any]
    reply: TurnReply | None = None

    @classmethod
    async def begin(cls, clinic, asked, role, patient_id, **options):
        if isinstance(asked, list | dict):
            written = json.dumps(form(*asked) if isinstance(asked, list) else asked)
            asked = (await clinic.client("admin").add_form(written.encode())).id
        client = clinic.client(role, "someone", patient_id if role == "patient" else None)
        filling = cls(client, {"session_id": uuid4().hex, "vertical": "intake", "patient_id": patient_id, **options})
        await filling.say("hello", metadata=SessionMetadata(scenario=asked))
        return filling

    async def say(self, *lines, **options):
        for line in lines:
            self.reply = await self.client.ask(line, **self.options, **options)
        return self.reply.text

    @property
    def asks(self):
        view = self.reply.form
        assert view, self.reply.text
        return view.current.link_id if view.current else view.status

    async def response(self):
        response = await self.client.form_response(self.options["session_id"])
        assert_valid([response])
        return response

    async def values(self):
        return values((await self.response()).get("item", ()))
