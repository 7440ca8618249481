"""The shipped intake from its greeting to the chart."""

import pytest

from tests.actors.forms.filling import item
from tests.validity import assert_valid
from tucan_contracts.api import FormField, FormProgress, ToolEvent
from tucan_contracts.errors import Forbidden, NotFound

pytestmark = pytest.mark.anyio

ANSWERS = (
    *("Ann Archer", "1962-03-03", "555 0142 778", "skip", "a cough"),
    *("yes", "penicillin", "hives", "no", "yes", "metformin", "500 mg twice a day", "no"),
    *("Asthma", "Never smoked", "80 kg", "170 cm", "Tom Archer", "555 0100 123"),
)


async def test_a_patient_fills_it_in_and_only_a_clinician_changes_the_chart(clinic, start):
    ann = await start()
    assert ann.reply.text.splitlines()[1:] == ["What is your full name?"]
    await ann.say(*ANSWERS)
    assert (ann.asks, len(await clinic.export())) == ("review", 1)

    await ann.say("yes")

    response = await ann.response()
    assert (ann.reply.status, ann.reply.form.response) == ("answered", f"QuestionnaireResponse/{response['id']}")
    assert (response["status"], (await clinic.export())[1:]) == ("completed", [response])
    waiting = (await clinic.client().form_proposals("ann")).proposals
    assert waiting == ann.reply.proposals
    assert [one.summary.partition(": ")[2].partition(" (As reported")[0] for one in waiting] == [
        "Record allergy to penicillin (hives).",
        "Record that the patient takes metformin, 500 mg twice a day.",
        "Add asthma to the problem list.",
        "Set emergency contact Tom Archer, 5550100123.",
        "Record weight 80 kg, height 170 cm.",
        "Set phone 5550142778.",
    ]
    assert (await ann.client.approve(waiting[0].id)).status == "refused"
    await ann.say("yes")
    assert len(await clinic.export()) == 2
    with pytest.raises(Forbidden):
        await ann.client.form_proposals("ann")

    assert (await clinic.ask("review Ann Archer's intake")).proposals == waiting
    assert (await clinic.ask("review her intake", patient_id="ann")).proposals == waiting
    assert [(await clinic.client().approve(one.id)).status for one in waiting] == ["answered"] * 6
    assert_valid(chart := await clinic.export())
    assert [one["resourceType"] for one in chart if one["resourceType"] != "Provenance"] == [
        *("Patient", "AllergyIntolerance", "Condition", "MedicationStatement", "Observation", "Observation"),
        "QuestionnaireResponse",
    ]
    assert (await clinic.client().form_proposals()).proposals == ()


@pytest.mark.parametrize("role", ["guest", "clinician"])
async def test_without_a_patient_nothing_is_put_in_a_chart(clinic, start, role):
    caller = await start(role=role, patient_id=None)

    await caller.say(*ANSWERS, "yes")

    assert (caller.asks, caller.reply.proposals, len(await clinic.export())) == ("completed", (), 1)
    assert "subject" not in await caller.response()


async def test_it_is_asked_in_german_and_can_change_its_language(start):
    ann = await start(locale="de")
    assert (await ann.say("Ann Archer")).splitlines() == ["Notiert: Ann Archer.", "Wann sind Sie geboren?"]
    del ann.options["locale"]

    assert (await ann.say("please speak English")).splitlines()[-1] == "What is your date of birth?"
    await ann.say("1962-03-03")
    assert ann.asks == "phone"


async def test_each_call_is_announced_audited_and_shown(clinic, start):
    ann = await start([item("age", "integer"), item("pets", "boolean")])

    *events, reply = [one async for one in ann.client.stream("41", **ann.options, turn_id="t")]

    tools = [one for one in events if isinstance(one, ToolEvent)]
    assert tools == [ToolEvent("t", "fill_field", "started"), ToolEvent("t", "fill_field", "finished")]
    changed = (FormField("age", "Age?", "41"),)
    assert reply.form == FormProgress("Test", "asking", 1, 2, "en", FormField("pets", "Pets?", ""), changed)
    for turn_id, text in zip("uvwxy", ("go back", "42", "review", "skip", "yes"), strict=True):
        await ann.say(text, turn_id=turn_id)
    calls = [call.tool for id in "tuvwxy" for call in (await clinic.client("admin").replay(id, "someone")).calls]
    assert calls == ["fill_field", "go_back", "correct_field", "review", "skip_field", "review", "complete"]


async def test_a_request_outside_the_form_is_answered_and_leads_back(start):
    ann = await start([item("reason", "text"), item("age", "integer")])

    for asked, answer in (("Reason?", "a cough"), ("Age?", "41")):
        first, *_, last = (await ann.say("what time is my appointment?")).splitlines()
        assert ("appointment" in first.lower(), last, ann.reply.status) == (True, asked, "needs_input")
        await ann.say(answer)

    assert await ann.values() == [("reason", "a cough"), ("age", 41)]


async def test_cancelling_takes_a_yes(clinic, start):
    ann = await start([item("age", "integer"), item("pets", "boolean")])

    await ann.say("41", "cancel", "no")
    assert ann.asks == "pets"
    await ann.say("cancel", "yes")

    assert (ann.asks, (await ann.response())["status"], len(await clinic.export())) == ("cancelled", "stopped", 1)


async def test_a_response_is_only_its_own_sessions(clinic, start):
    ann = await start()

    with pytest.raises(NotFound):
        await clinic.client("guest", "someone").form_response(ann.options["session_id"])
    assert (await start(role="staff")).reply.status == "refused"


async def test_after_urgent_words_the_question_is_put_again_in_the_forms_language(start):
    ann = await start(locale="de")

    assert (await ann.say("Ich habe starke Brustschmerzen")).splitlines()[-1] == "Wie lautet Ihr vollständiger Name?"
