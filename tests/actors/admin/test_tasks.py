import pytest

from tests.fhir import PATIENT, a1c, charted, patient
from tucan_contracts.errors import Forbidden
from tucan_contracts.tasks import FIND_TASKS, TaskQuery

pytestmark = pytest.mark.anyio


def task(id, description, **more):
    return charted("Task", id, status="requested", intent="order", description=description, **more)


async def test_a_task_has_its_patient_owner_due_date_and_priority(clinic, desk):
    reply = await desk("create an urgent task for Dr. Lee to call Mrs. Quill about her form by Friday", patient=None)

    await clinic.approve(reply, "staff")

    assert (await desk("her open tasks")).text == (
        "Open tasks: Call Ada Quill about her form (urgent, requested, due 2027-01-08, owner Dr. Kim Lee)."
    )
    assert (await desk("my tasks", None, "clinician", "lee")).text == (
        "Your open tasks: Call Ada Quill about her form (urgent, requested, due 2027-01-08, about Ada Quill)."
    )


async def test_a_task_about_no_patient_is_created_listed_and_completed(clinic, desk):
    (created,) = await clinic.approve(await desk("remind me to order gloves tomorrow", patient=None), "staff")
    assert "for" not in created
    assert (await desk("my tasks", patient=None)).text == "Your open tasks: Order gloves (requested, due 2027-01-03)."

    await clinic.approve(await desk("mark the gloves task as done", patient=None), "staff")

    assert (await desk("my tasks", patient=None)).text == "Your open tasks: none."


async def test_the_clinics_tasks_have_the_urgent_ones_on_top_and_no_reasons_for_staff(clinic, desk, ada):
    await clinic.load(
        task("a", "Scan card", restriction={"period": {"end": "2027-01-03"}}),
        task("b", "Call back", of="bob", priority="stat", reasonCode={"text": "HIV"}),
    )

    assert (await desk("show me all open tasks", patient=None)).text == (
        "The clinic's open tasks: Call back (stat, requested, about Bob Stone); "
        "Scan card (requested, due 2027-01-03, about Ada Quill)."
    )
    assert "HIV" not in repr(
        await clinic.bus.request(FIND_TASKS, TaskQuery(clinic.situation(None, "staff").identity, "UTC"))
    )
    assert "HIV" not in repr(await desk("complete the call back task", patient=None))
    with pytest.raises(Forbidden):
        await clinic.bus.request(FIND_TASKS, TaskQuery(clinic.situation("ada", "patient").identity, "UTC"))


async def test_one_of_several_tasks_is_picked_from_the_open_chart_and_assigned(clinic, desk):
    await clinic.load(task("a", "Call lab"), task("b", "Call school"), task("c", "Call wife", of="bob"))

    assert (await desk("assign the call task to Kim Lee")).text == (
        "Which task?\n1. Call lab (requested, about Ada Quill)\n2. Call school (requested, about Ada Quill)"
    )
    (assigned,) = await clinic.approve(await desk("2"), "staff")

    assert (assigned["id"], assigned["owner"]) == ("b", {"reference": "Practitioner/lee", "display": "Dr. Kim Lee"})
    assert (await desk("Dr. Lee's tasks")).text == (
        "Open tasks of Dr. Kim Lee: Call school (requested, about Ada Quill)."
    )


async def test_a_task_that_was_closed_meanwhile_is_left_alone(clinic, desk):
    await clinic.load(task("a", "Call lab"))
    cancelling = await desk("cancel her task")
    await clinic.approve(await desk("complete her task"))

    late = await clinic.client().approve(cancelling.proposals[0].id)

    assert late.text.splitlines()[-1] == "That task is no longer open, so nothing was changed."


async def test_dictated_text_gives_up_its_details_but_may_not_name_another_patient(desk):
    reply = await desk("new task: move her visit to Friday, urgent, assign to the front desk")

    assert reply.proposals[0].summary == (
        "Ada Quill (1960-05-01): Create the task “Move her visit to Friday”, urgent, assigned to front desk."
    )
    assert (await desk("new task: call Mr. Stone")).status == "needs_input"


async def test_a_due_date_is_read_or_asked_about_but_never_dropped(desk):
    assert (await desk("add a task to call her, due 1/15")).proposals[0].summary == (
        "Ada Quill (1960-05-01): Create the task “Call her”, due 2027-01-15."
    )
    assert (
        await desk("add a task to call her by 2/3")
    ).text == "Which day is 2/3?\n1. 3 February 2027\n2. 2 March 2027"
    assert (await desk("add a task to call her, due at Easter")).status == "needs_input"


async def test_staff_read_no_diagnosis_in_a_tasks_text(clinic):
    await clinic.load(patient())
    proposed = await clinic.ask("create a task to call her about her hepatitis C", patient_id=PATIENT)

    texts = [
        (await clinic.client("staff", "desk").approve(proposed.proposals[0].id)).text,
        (await clinic.ask("her open tasks", "staff", "desk", patient_id=PATIENT)).text,
        (await clinic.ask("all open tasks", "staff", "desk")).text,
    ]

    assert [("about her […]" in text, "hepatitis" in text) for text in texts] == [(True, False)] * 3
    assert "about her hepatitis C" in (await clinic.ask("all open tasks")).text


async def test_a_doctors_tasks_are_whole_however_many_the_clinic_has(clinic, desk, monkeypatch):
    monkeypatch.setattr("tucan_actors.records.tasks.MOST_TASKS", 2)
    await clinic.load(task("old", "Sign form", owner={"reference": "Practitioner/lee"}))
    await clinic.load(*(task(f"new-{number}", "Scan card") for number in range(3)))

    assert (await desk("my tasks", None, "clinician", "lee")).text == (
        "Your open tasks: Sign form (requested, about Ada Quill)."
    )


@pytest.mark.parametrize("chart", ["ada", None])
async def test_it_is_the_task_that_was_just_shown(clinic, desk, chart):
    await clinic.load(task("a", "Call lab", priority="urgent"), task("b", "Scan card"))

    assert (await desk("mark it done", chart)).status == "needs_model"
    await desk("urgent tasks", chart)
    assert (await desk("mark it done", chart)).proposals[0].summary.endswith("“Call lab” as completed.")
    await desk("open tasks", chart)
    assert len((await desk("tick that off", chart)).text.splitlines()) == 3


async def test_it_is_no_task_that_only_shares_its_name_with_a_result(clinic, desk):
    await clinic.load(task("a", "HbA1c"), a1c("a1c", 7.2, "2026-11-02"))

    assert "HbA1c" in (await clinic.ask("last A1c", patient_id="ada", session_id="s")).text
    assert (await clinic.ask("mark it done", patient_id="ada", session_id="s")).proposals == ()
