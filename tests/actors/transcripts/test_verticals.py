import json
import re
from base64 import b64decode

import pytest

from tests.scripted_model import says
from tucan_actors.transcripts import store
from tucan_actors.transcripts.commands import command
from tucan_contracts.errors import Unavailable

pytestmark = pytest.mark.anyio

DIALOGUE = """Doctor: Hi, how are you? Any fever?
Patient: No.
Doctor: Your blood pressure today is one forty over ninety. I think you have gout.
Doctor: Let's order a TSH. I'll prescribe amoxicillin 500 mg three times a day for 7 days."""
NOTE = """Subjective
- Any fever? Patient: “No.” [1, 2]
Objective
- Your blood pressure today is one forty over ninety. [3]
Assessment
- I think you have gout. [3]
Plan
- Let's order a TSH. [4]
- I'll prescribe amoxicillin 500 mg three times a day for 7 days. [4]"""
MEETING = """Ana: The vaccine fridge failed twice last week.
Sam: We agreed to replace the fridge.
Ana: Sam, can you get three quotes by Friday?
Sam: Sure."""


def written(reply):
    return [change.reference.partition("/")[0] for one in reply.proposals for change in one.changes]


async def test_a_dialogue_gives_a_draft_and_proposes_each_thing_once(visit):
    assert (await visit(DIALOGUE)).text.startswith("Lines 1–4.")
    draft = await visit("draft the note")
    assert NOTE in draft.text
    assert written(draft) == ["Observation", "Condition", "ServiceRequest", "MedicationRequest"]
    assert "140/90" in draft.proposals[0].summary
    assert "enicillin" in " ".join(draft.proposals[3].warnings)
    again = await visit("draft the note")
    assert (NOTE in again.text, again.proposals) == (True, ())
    assert (await visit("review the proposals")).proposals == draft.proposals


async def test_words_in_the_room_approve_and_order_nothing_and_are_kept_once(clinic, visit):
    before = await clinic.export()
    await visit("Pulse is 72.")
    assert written(await visit("draft the note")) == ["Observation"]
    for text in ("[patient] yes", "yes", "stop the metformin", "stop the metformin", "stop"):
        reply = await visit(text, turn_id=text)
        assert (reply.status, reply.proposals) == ("answered", ())
    shown = await visit("show the transcript")
    assert shown.text == "[1] Pulse is 72.\n[2] patient: yes\n[3] yes\n[4] stop the metformin\n[5] stop"
    assert await clinic.export() == before


async def test_questions_and_addressed_requests_reach_the_chart(visit):
    assert (await visit("Do you have any allergies?")).text.startswith("Line 1.")
    assert [one.reference for one in (await visit("what's her last A1c?")).citations] == ["Observation/a1c"]
    assert written(await visit("TUCAN, stop the metformin")) == ["MedicationRequest"]
    assert "Stopped" in (await visit("Tucan, yes")).text


async def test_a_struck_line_takes_its_proposal_with_it(clinic, visit):
    await visit("Pulse is 72.")
    (proposal,) = (await visit("draft the note")).proposals
    await visit("strike line 1")
    assert "Withdrawn" in (await visit("draft the note")).text
    assert (await clinic.client().approve(proposal.id)).status == "refused"


async def test_a_drug_without_a_dose_is_named_and_leaves_no_question_waiting(visit):
    await visit("I'll prescribe lisinopril.")
    draft = await visit("draft the note")
    assert (draft.proposals, "TUCAN, prescribe lisinopril" in draft.text) == ((), True)
    assert (await visit("10 mg daily")).text == "Line 2."


@pytest.mark.parametrize(
    ("said", "proposed"),
    [
        ("Vitals: RR 16.", "respiratory rate 16"),
        ("T 98.6 F.", "98.6 °F"),
        ("SpO2 97% on room air.", "97 %"),
        ("Height 5 ft 10 in.", "height 70 in"),
        ("Pain is 7 out of 10.", "pain score 7"),
        ("I think you have a lumbar strain.", "lumbar strain (provisional)"),
        ("Let's get a chest x-ray.", "of the chest"),
        ("Recheck A1c in three months.", "due 2027-04-02"),
        ("I'll refer you to physical therapy.", "Refer to physical therapy"),
        ("I want to increase the metformin to one thousand milligrams twice a day.", "1000 mg"),
        ("I'm going to switch you from metformin to glipizide 5 mg daily.", "lipizide 5 mg"),
        ("Start doxycycline 100 mg, take it twice a day for ten days.", "10 days"),
        ("Let's stop the metformin.", "Stop"),
    ],
)
async def test_each_kind_of_mention_reaches_its_tool(visit, said, proposed):
    await visit(said)
    draft = await visit("draft the note")
    assert [proposed in one.summary for one in draft.proposals] == [True], draft.text


async def test_signing_files_one_note_and_closing_finishes_the_encounter(clinic, visit):
    await visit(DIALOGUE)
    first, second = await visit("sign the note"), await visit("sign the note")
    found = {one["resourceType"]: one for one in await clinic.approve(first)}
    note = found["DocumentReference"]
    assert b64decode(note["content"][0]["attachment"]["data"]).decode() == NOTE
    assert note["context"] == {"encounter": [{"reference": f"Encounter/{found['Encounter']['id']}"}]}
    assert (await clinic.client().approve(second.proposals[0].id)).status == "refused"

    await visit("Plan: return in two weeks.")
    after = {one["resourceType"]: one for one in await clinic.approve(await visit("sign and close"))}
    assert after["DocumentReference"]["relatesTo"][0]["target"] == {"reference": f"DocumentReference/{note['id']}"}
    assert (after["Encounter"]["id"], after["Encounter"]["status"]) == (found["Encounter"]["id"], "finished")
    assert (await visit("One more thing.")).status == "refused"


async def test_closing_records_a_visit_that_was_never_opened(clinic, visit):
    (encounter,) = await clinic.approve(await visit("Besuch abschließen", locale="de"))
    assert (encounter["resourceType"], encounter["status"]) == ("Encounter", "finished")


async def test_a_transcript_waits_for_its_patient_to_be_named(visit):
    text = "Doctor: How is your friend Ada Okafor?\nPatient: Fine."
    assert (await visit(text, patient_id=None)).status == "needs_input"
    assert (await visit("Ada Okafor", patient_id=None)).text.startswith("Lines 1–2.")
    assert (await visit("show line 1", patient_id=None)).text == "[1] Doctor: How is your friend Ada Okafor?"


async def test_roles_are_held_to_their_verticals(visit, meeting):
    assert (await visit("Pulse is 72.", role="staff")).status == "refused"
    assert (await meeting(MEETING, role="guest")).status == "refused"


async def test_a_models_unsupported_statement_gives_way_to_the_transcripts_words(visit, model):
    subjective, objective = {"text": "Denies fever.", "lines": [1, 2]}, {"text": "Blood pressure 150/90.", "lines": [3]}
    model.steps = [
        says(json.dumps({"subjective": [subjective], "objective": [objective], "assessment": [], "plan": []}))
    ]
    await visit(DIALOGUE)
    draft = await visit("draft the note")
    expected = NOTE.replace("Any fever? Patient: “No.” [1, 2]", "Denies fever. [1, 2]*")
    assert (expected in draft.text, "150" in draft.text, draft.model_written) == (True, False, True)
    assert expected in (await visit("sign the note")).proposals[0].summary
    assert len(model.requests) == 1


async def test_a_failing_model_leaves_the_extractive_draft(visit, model):
    model.steps = [400]
    await visit(DIALOGUE)
    draft = await visit("draft the note")
    assert (NOTE in draft.text, "The model failed" in draft.text, draft.model_written) == (True, True, False)


async def test_a_meeting_gives_minutes_and_proposes_its_tasks_once(clinic, meeting):
    await meeting(MEETING)
    minutes = await meeting("summarize the meeting")
    assert minutes.text.partition("\n\n")[0] == (
        "Summary\n- Ana: The vaccine fridge failed twice last week. [1]\n"
        "Decisions\n- We agreed to replace the fridge. [2]\n"
        "Tasks\n- Sam: Get three quotes, due 2027-01-08 [3, 4]"
    )
    (task,) = await clinic.approve(minutes, "staff")
    assert (task["description"], task["owner"], "for" in task) == ("Get three quotes", {"display": "Sam"}, False)
    assert (await meeting("end the meeting")).proposals == ()


async def test_a_model_adds_only_the_tasks_that_the_lines_support(meeting, model):
    tasks = [{"text": text, "lines": [2], "owner": "Lee"} for text in ("Update the rota", "Buy 12 chairs")]
    model.steps = [says(json.dumps({"summary": [], "decisions": [], "tasks": tasks}))]
    await meeting("Ana: The rota is out of date.\nLee: Updating the rota falls to me.")
    minutes = await meeting("minutes please")
    assert [one.summary for one in minutes.proposals] == ["Create the task “Update the rota”, assigned to Lee."]


@pytest.mark.parametrize(
    "request_",
    [
        "Can I get a SOAP note for this?",
        "Please document this visit",
        "I'm done, write the note",
        "Draft a SOAP note from the transcript above and propose the vitals",
        "ok that's the end of the visit, give me the note",
        "Mach eine SOAP-Notiz daraus",
        "What are the action items and who owns them?",
        "Give me a summary, the decisions and the to-dos",
        "What did we agree on?",
    ],
)
def test_a_write_up_is_asked_for_in_many_ways(request_):
    assert command(request_) == ("draft", [])


@pytest.mark.parametrize("said", ["I'll write the SOAP note later", "Wash it with soap", "Who are you here with?"])
def test_talk_is_no_command(said):
    assert command(said) is None


@pytest.mark.parametrize("text", [f"Draft a SOAP note from this:\n{DIALOGUE}", f"{DIALOGUE}\n\nPlease write the note."])
async def test_a_dialogue_can_come_with_the_request_for_its_note(visit, text):
    assert NOTE in (await visit(text)).text
    assert (await visit("Pulse is 72.")).text == "Line 5."


async def test_a_transcript_may_be_longer_than_a_request(visit):
    assert (await visit("Patient: It still aches when I walk.\n" * 300)).text.startswith("Lines 1–300.")


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("your pulse is nice and slow at sixty seven right where we want it your temperature reads 98.4", "67 98.4"),
        ("your heart rate is also a little elevated at like about eighty", "80"),
        ("Your blood pressure was 190/90.\nIn the office today your blood pressure is 128/72.", "128/72"),
        ("Your blood pressure was 190/90.\nOn recheck your blood pressure is now 128/72.", "190/90 128/72"),
    ],
)
async def test_the_vitals_of_this_visit_are_proposed(visit, said, values):
    await visit(said)
    summaries = [one.summary.partition("Record")[2] for one in (await visit("draft the note")).proposals]
    assert [re.search(r"\d[\d/.]*", one)[0] for one in summaries] == values.split()


async def test_what_was_approved_before_the_encounter_becomes_part_of_it(clinic, visit):
    await visit("Pulse is 72.")
    await clinic.approve(await visit("draft the note"))
    found = {one["resourceType"]: one for one in await clinic.approve(await visit("close the visit"))}
    assert found["Observation"]["encounter"] == {"reference": f"Encounter/{found['Encounter']['id']}"}


async def test_a_draft_that_breaks_off_proposes_its_drug_once(clinic, visit, monkeypatch):
    async def down(*_):
        raise Unavailable("The database does not answer.")

    await visit("Start doxycycline 100 mg twice a day for ten days.")
    with monkeypatch.context() as patch:
        patch.setattr(store, "keep", down)
        assert (await visit("draft the note")).status == "failed"
    (proposal,) = (await visit("draft the note")).proposals
    assert [row["id"] for row in await clinic.database.fetch(clinic.slug, "SELECT id FROM proposal")] == [proposal.id]


async def test_tasks_find_owners_who_volunteer_or_are_named(meeting):
    await meeting(
        "Ana: Someone has to redo the rota.\nTom: Leave that with me.\nLee: The stock count is on me.\n"
        "Ana: Action item for Tom: update the greeting.\nAna: Reminders would help.\nLee: I can set that up."
    )
    assert (await meeting("who is doing what?")).text.partition("Tasks\n")[2].partition("\n\n")[0].splitlines() == [
        "- Tom: Redo the rota [1, 2]",
        "- Lee: The stock count [3]",
        "- Tom: Update the greeting [4]",
        "- Lee: Set that up (“Reminders would help.”) [6]",
    ]
