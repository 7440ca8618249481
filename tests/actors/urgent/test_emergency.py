"""Urgent words, from the caller's turn to the acknowledged task."""

from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from tests import fhir
from tucan_actors.language.messages import catalogue
from tucan_actors.records.database import Database
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.urgent import alarm
from tucan_actors.urgent.messages import set_message
from tucan_contracts import urgent
from tucan_contracts.context import Session, TucanContext
from tucan_contracts.errors import BadRequest, Forbidden, NotFound, Unavailable

pytestmark = pytest.mark.anyio

EN, DE = catalogue("en"), catalogue("de")
GENERAL = EN("urgent-general")


async def test_the_message_is_given_and_staff_get_one_task_and_an_event_without_patient_data(ada, next_alert, tasks):
    replies = [await ada(text) for text in ("I have chest pain", "my chest still hurts")]

    assert [(one.status, one.agent, one.text) for one in replies] == [("answered", "urgent", GENERAL)] * 2
    (task,) = await tasks()
    assert (task["status"], task["priority"], task["for"]) == ("requested", "stat", {"reference": "Patient/ada"})
    assert await next_alert() == {"type": "urgent", "at": "2027-01-02T12:00:00Z", "task": f"Task/{task['id']}"}


async def test_a_clinics_own_message_is_given_in_the_language_spoken(clinic, ada):
    await set_message(clinic.database, clinic.slug, "de", False, "Rufen Sie {144} an.")

    assert (await ada("Ich bekomme keine Luft", locale="en")).text == "Rufen Sie {144} an."
    assert (await ada("Ich will nicht mehr leben")).text == DE("urgent-self-harm")
    assert (await ada("I can't breathe", locale="de")).text == GENERAL
    with pytest.raises(BadRequest):
        await set_message(clinic.database, clinic.slug, "en", False, " ")


@pytest.mark.parametrize("fault", [{"patient_id": "no-one"}, {"vertical": "none"}, {"agent": "none"}])
async def test_a_faulty_request_of_a_guest_gets_the_message_and_a_task_in_no_chart(clinic, ada, tasks, fault):
    reply = await clinic.ask("he's not waking up", "guest", **fault)

    assert (reply.text, reply.error) == (GENERAL, None)
    assert [task.get("for") for task in await tasks()] == [None]


async def test_a_clinicians_words_raise_no_alarm(clinic, ada, tasks):
    assert (await clinic.ask("does she have chest pain?", patient_id="ada")).agent != "urgent"
    assert await tasks() == []


async def test_with_the_database_down_the_message_goes_out_and_the_task_follows(
    clinic, ada, next_alert, tasks, monkeypatch
):
    await set_message(clinic.database, clinic.slug, "en", False, "Dial 000.")
    await ada("her face is drooping")
    await next_alert()

    @asynccontextmanager
    async def down(self, org):
        raise Unavailable("The database does not answer.")
        yield

    with monkeypatch.context() as patch:
        patch.setattr(alarm, "PATIENCE", 0.05)
        patch.setattr(Database, "connection", down)
        assert (await ada("I took the whole bottle")).text == "Dial 000."
        early = await next_alert()

    assert await next_alert() == early
    assert early["task"] in [f"Task/{task['id']}" for task in await tasks()]


async def test_a_blocked_session_does_not_hold_the_message_back(clinic, ada, monkeypatch):
    await ada("hello")
    await clinic.database.fetch(clinic.slug, "UPDATE session SET leased_until = now() + interval '1 hour'")
    monkeypatch.setattr(alarm, "PATIENCE", 0.05)

    assert (await ada("I can't breathe", turn_id="t")).text == GENERAL

    monkeypatch.setattr(alarm, "PATIENCE", 20)
    await clinic.database.fetch(clinic.slug, "UPDATE session SET leased_until = NULL")
    await ada("I can't breathe", turn_id="t")
    assert [one.text for one in await clinic.client("admin").audit()] == ["I can't breathe", "hello"]


async def test_the_task_is_on_top_until_it_is_acknowledged_and_staff_do_not_read_its_reason(clinic, ada, tasks):
    await clinic.load(
        fhir.resource("Task", "old", status="requested", intent="order", priority="stat", description="Fix the fridge")
    )
    await ada("I have chest pain")

    for request in ("all open tasks", "my tasks"):
        desk, doctor = [(await clinic.ask(request, role)).text for role in ("staff", "clinician")]
        assert "possible emergency" in desk.partition("fridge")[0]
        assert ("chest" in desk, "chest" in doctor) == (False, True)
    assert (await clinic.ask("acknowledge the urgent task", "guest")).status == "refused"
    assert (await clinic.ask("acknowledge the urgent task", "staff", "sam")).text.startswith("Acknowledged")
    assert "possible emergency" not in (await clinic.ask("all open tasks", "staff")).text.partition("fridge")[0]

    await ada("the chest pain is worse")
    assert {task["status"] for task in await tasks()} == {"requested"}


async def test_among_several_urgent_tasks_one_is_chosen(clinic, ada, tasks):
    await ada("I have chest pain")
    await clinic.ask("she is unconscious", "guest")

    replies = [await clinic.ask(text, "staff", session_id="d") for text in ("acknowledge the alert", "2")]

    assert [one.status for one in replies] == ["needs_input", "answered"]
    assert sorted(task["status"] for task in await tasks()) == ["accepted", "requested"]


async def test_a_backend_lists_and_acknowledges_by_subject(clinic, ada, next_alert):
    await ada("I have chest pain")
    ref, desk = urgent.TaskRef((await next_alert())["task"]), clinic.client("staff")

    (alert,) = (await desk.call(urgent.ALERTS, urgent.AlertQuery())).alerts
    assert (alert.task, alert.patient_id, alert.reason) == (ref.task, "ada", "")
    with pytest.raises(Forbidden):
        await clinic.client("patient", "ada", "ada").call(urgent.ACKNOWLEDGE, ref)
    with pytest.raises(NotFound):
        await desk.call(urgent.ACKNOWLEDGE, urgent.TaskRef("Task/none"))
    for _ in range(2):
        await desk.call(urgent.ACKNOWLEDGE, ref)
    assert (await next_alert())["type"] == "acknowledged"
    assert (await desk.call(urgent.ALERTS, urgent.AlertQuery())).alerts == ()


async def test_a_form_stays_at_its_question_and_takes_urgent_words_only_when_they_are_said_twice(ada):
    said = [(await ada(text, vertical="form")).text for text in ("start", "I can't breathe", "7", *["chest pain"] * 2)]

    assert said == [
        "A number?",
        f"{GENERAL}\n{EN('urgent-form-waits')}\nA number?",
        "A text?",
        f"{GENERAL}\n{EN('urgent-form-answer')}\nA text?",
        f"{GENERAL}\n7 / chest pain",
    ]


async def test_a_step_that_raises_the_alarm_twice_makes_one_task(clinic, ada, tasks):
    situation = replace(clinic.situation("ada", "patient"), session=Session("s", 1, "form"))
    ctx = ToolContext(TucanContext(situation, {}), Services(clinic.bus, situation))

    assert [(await alarm.raise_alarm(ctx, "self-harm")).text for _ in range(2)] == [EN("urgent-self-harm")] * 2
    assert [task["reasonCode"] for task in await tasks()] == [{"text": "self harm"}]
