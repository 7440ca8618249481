import json

import pytest
from msgspec import Struct

from tests import fhir
from tests.validity import assert_valid
from tucan_actors.router.verticals import VERTICALS, Vertical
from tucan_actors.workflows.workflow import Back, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.api import Expectation
from tucan_contracts.urgent import alerts_subject


class Answers(Struct, frozen=True):
    given: tuple[str, ...] = ()


async def opening(run, answers):
    return answers


async def item(run, answers):
    kind = "text" if len(answers.given) == 1 else "number"
    fresh = run.answer is None or run.heard == "none"
    if not fresh and (kind == "text" or run.answer.isdigit()):
        return Answers((*answers.given, run.answer))
    asking = Finding(f"A {kind}?", status="needs_input", expects=Expectation(kind), misunderstood=not fresh)
    return Wait(answers, asking, asking)


async def closing(run, answers):
    return Back(answers, item) if len(answers.given) < 2 else Finding(" / ".join(answers.given))


Workflow("two-items", Answers, (opening, item, closing), frozenset({"patient"}))


@pytest.fixture
async def ada(clinic, monkeypatch):
    """Ada's turns in one session. The vertical `form` asks for a number, then for a text."""
    monkeypatch.setitem(VERTICALS, "form", Vertical("Form", "patient", "workflow", "two-items", needs_patient=True))
    # A loaded machine must not turn a test of the usual reply into one of the late one.
    monkeypatch.setattr("tucan_actors.urgent.alarm.PATIENCE", 20)
    monkeypatch.setattr("tucan_actors.urgent.messages._PATIENCE", 20)
    await clinic.load(fhir.patient(telecom=[{"system": "phone", "value": "555-010-2030", "use": "mobile"}]))

    async def say(text, **options):
        return await clinic.client("patient", "ada", "ada").ask(text, session_id="s", **options)

    return say


@pytest.fixture
async def next_alert(clinic):
    subscription = await clinic.nats.subscribe(alerts_subject(clinic.slug))
    await clinic.nats.flush()

    async def heard():
        return json.loads((await subscription.next_msg(30)).data)

    return heard


@pytest.fixture
def tasks(clinic):
    async def stored():
        found = [one for one in await clinic.export() if one["resourceType"] == "Task"]
        assert_valid(found)
        return found

    return stored
