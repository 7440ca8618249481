import json

import anyio
import pytest

from tests.scripted_model import call, calls, delta, says
from tucan_actors.language.messages import catalogue
from tucan_actors.records import orgs
from tucan_actors.specialists import dispatch
from tucan_actors.supervisor import plan
from tucan_actors.supervisor.plan import Part
from tucan_actors.supervisor.team import Team
from tucan_bus.actor import Actor, serve
from tucan_bus.host import hosting
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.api import TextDelta

pytestmark = pytest.mark.anyio

A1C = "HbA1c 7.2 % on 2026-11-02."
UNSPLIT = "Sort out the usual things for her"


@pytest.fixture
async def ask(clinic, model):
    """With Ada's chart and no model."""
    await orgs.set_model(clinic.database, clinic.slug, None)
    return lambda text, **options: clinic.ask(text, **{"patient_id": "ada", "agent": "supervisor", **options})


async def streamed(clinic, text):
    return [event async for event in clinic.client().stream(text, patient_id="ada", agent="supervisor")]


async def proposals_of(clinic):
    return await clinic.database.value(clinic.slug, "SELECT count(*) FROM proposal")


async def test_a_part_that_is_not_understood_is_named_and_the_others_stand(clinic, ask):
    reply = await ask("Record pulse 70 and what is the meaning of life?")

    assert reply.text.splitlines()[-1] == (
        'Not done: "what is the meaning of life?". I did not understand that part; please put it another way.'
    )
    assert [one["valueQuantity"]["value"] for one in await clinic.approve(reply)] == [70]


async def test_a_part_that_is_refused_is_named(ask):
    reply = await ask("Record pulse 70 and what is her birth date?", role="staff")

    refused, answered = reply.text.splitlines()
    assert (reply.status, reply.proposals) == ("answered", ())
    assert refused.startswith('Refused: "Record pulse 70". ')
    assert "1960-05-01" in answered


async def test_a_part_whose_specialist_is_down_is_named_and_what_was_to_follow_it_is_not_tried(ask, monkeypatch):
    monkeypatch.setitem(dispatch.TEMPLATES, "absent", dispatch.TEMPLATES["clinical"])
    monkeypatch.setattr(plan, "specialist_for", lambda clause: "absent" if "pulse" in clause.text else "clinical")

    reply = await ask("What is her A1c? Record pulse 70, then record BP 128/82")

    assert (reply.status, reply.proposals) == ("answered", ())
    assert reply.text.splitlines() == [
        A1C,
        'Failed: "Record pulse 70". No actor serves specialist.absent.',
        'Not tried: "then record BP 128/82", since it was to follow a part that was not done.',
    ]


async def test_a_command_stands_after_a_question_whose_specialist_is_down(ask, monkeypatch):
    monkeypatch.setitem(dispatch.TEMPLATES, "absent", dispatch.TEMPLATES["clinical"])
    monkeypatch.setattr(plan, "specialist_for", lambda clause: "clinical" if clause.tools else "absent")

    reply = await ask("What is her A1c? Record pulse 70")

    assert reply.text.splitlines()[0] == 'Failed: "What is her A1c?". No actor serves specialist.absent.'
    assert len(reply.proposals) == 1


@pytest.mark.parametrize("text", ["If she is dizzy, record pulse 70", "Should I weigh her and record pulse 70?"])
async def test_no_command_runs_after_words_that_may_govern_it(clinic, ask, text):
    assert ((await ask(text)).status, await proposals_of(clinic)) == ("needs_model", 0)


async def test_too_many_parts_are_refused(clinic, ask):
    assert ((await ask(" and ".join(["record pulse 70"] * 9))).status, await proposals_of(clinic)) == ("refused", 0)


async def test_independent_parts_run_side_by_side_and_a_dependent_one_after(clinic, monkeypatch):
    both, order = anyio.Event(), []

    async def work(assignment):
        order.append(assignment.text)
        if len(order) == 2:
            both.set()
        await both.wait()
        order.append("done")
        return Outcome((Finding(assignment.text),))

    for name in "abc":
        monkeypatch.setitem(dispatch.TEMPLATES, name, dispatch.TEMPLATES["clinical"])
    team = Team(clinic.bus, Assignment("t", "", await clinic.context(None)), catalogue("en"))
    actors = [Actor(name, [serve(agents.specialist(name), work)]) for name in "abc"]
    async with hosting(clinic.bus, actors, clinic.settings.secret):
        with anyio.fail_after(10):
            await plan.carry_out(team, [Part("a", "a", True), Part("b", "b", True), Part("c", "c", True, needs=0)])

    assert order == ["a", "b", "done", "done", "c", "done"]


async def test_a_model_splits_what_code_cannot_and_what_is_streamed_is_the_reply(clinic, model):
    two = [
        call("clinical", json.dumps({"request": text}), index, f"c{index}")
        for index, text in enumerate(["record pulse 70", "last A1c"])
    ]
    model.steps += [[*two, delta("tool_calls")], says("")]

    *events, reply = await streamed(clinic, UNSPLIT)

    assert (reply.status, len(reply.proposals)) == ("needs_approval", 1)
    assert {A1C, reply.proposals[0].summary} < set(reply.text.splitlines())
    assert "".join(event.text for event in events if isinstance(event, TextDelta)) == reply.text


async def test_a_part_that_needs_a_model_gets_one_and_is_streamed_once(clinic, model):
    model.steps.append(says("I cannot do that."))

    *events, reply = await streamed(clinic, "What is her A1c? Record pulse the way I like it")

    assert reply.text == f"{A1C}\nI cannot do that."
    assert [event.text for event in events if isinstance(event, TextDelta)] == [reply.text]


async def test_a_supervisor_that_gets_the_same_answer_again_stops(model):
    steps = [calls("clinical", request=text) for text in ("last A1c", "latest A1c", "most recent A1c")]

    reply = await model.ask(*steps, text=UNSPLIT, agent="supervisor")

    assert (reply.text, len(model.requests)) == (A1C, 2)


async def test_a_question_leads_to_no_write_whatever_the_model_passes_on(clinic, model):
    reply = await model.ask(calls("clinical", request="record pulse 70"), says(""), agent="supervisor")

    assert reply.text == 'Refused: "record pulse 70". Only the user can ask for that, in their own words.'
    assert await proposals_of(clinic) == 0
