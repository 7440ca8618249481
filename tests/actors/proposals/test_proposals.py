import asyncio
import json
from datetime import timedelta

import pytest

from tests.clinic import NOW
from tests.scripted_model import ScriptedModel, calls, says
from tucan_actors.records import orgs
from tucan_actors.router.awaiting import Awaiting
from tucan_contracts.agents import Finding
from tucan_contracts.api import AuditQuery, Proposal
from tucan_contracts.identity import ModelSettings

pytestmark = pytest.mark.anyio

SUMMARY = "Ada Quill (1960-05-01): Record blood pressure 128/82 mmHg."
DONE = "Ada Quill (1960-05-01): Recorded blood pressure 128/82 mmHg."


def person(id, given, family):
    return {
        "resourceType": "Patient",
        "id": id,
        "name": [{"given": [given], "family": family}],
        "birthDate": "1960-05-01",
    }


@pytest.fixture
async def say(clinic):
    """Speaks in one session, with Ada's chart open."""
    await clinic.load(person("ada", "Ada", "Quill"), person("bob", "Bob", "Stone"))
    await clinic.ask("hello", session_id="s", patient_id="ada")

    async def say(text, **options):
        return await clinic.ask(text, session_id="s", **options)

    return say


async def stored(clinic, kind="Observation"):
    return [resource for resource in await clinic.export() if resource["resourceType"] == kind]


async def test_a_write_changes_nothing_until_it_is_approved(clinic, say):
    reply = await say("Record BP 128/82")

    (proposal,) = reply.proposals
    assert (reply.status, reply.agent, reply.text) == ("needs_approval", "clinical", f"{SUMMARY}\nApprove? (yes or no)")
    assert (proposal.summary, proposal.patient_id, proposal.warnings) == (SUMMARY, "ada", ())
    assert proposal.expires_at == NOW + timedelta(minutes=30)
    assert await stored(clinic) == []

    (written,) = await clinic.approve(reply)

    assert [change.resource for change in proposal.changes] == [{k: v for k, v in written.items() if k != "meta"}]
    assert (await say("last bp")).text == "Blood pressure 128/82 mmHg on 2027-01-02."


async def test_an_approval_leaves_provenance_and_an_audit_row(clinic, say):
    await clinic.load({"resourceType": "Practitioner", "id": "chief", "name": [{"prefix": ["Dr."], "family": "Wu"}]})
    (proposal,) = (await say("Record BP 128/82")).proposals

    reply = await clinic.client(user="chief").approve(proposal.id)

    (provenance,) = await stored(clinic, "Provenance")
    assert (reply.text, [one.reference for one in reply.citations]) == (DONE, [proposal.changes[0].reference])
    assert provenance["target"] == [{"reference": proposal.changes[0].reference}]
    assert [agent["who"]["display"] for agent in provenance["agent"]] == ["doc", "Dr. Wu"]
    (entry,) = await clinic.client("admin").audit(AuditQuery(user="chief"))
    assert (entry.text, entry.patient_id, entry.status) == (f"(approve {proposal.id})", "ada", "answered")


async def test_approving_twice_or_from_many_clients_at_once_writes_once(clinic, say):
    (proposal,) = (await say("Record BP 128/82")).proposals

    replies = await asyncio.gather(*(clinic.client(user=f"doc{n}").approve(proposal.id) for n in range(20)))
    replies.append(await say("yes"))

    assert {(reply.status, reply.text) for reply in replies} == {("answered", DONE)}
    assert (len(await stored(clinic)), len(await stored(clinic, "Provenance"))) == (1, 1)


async def test_a_rejected_proposal_stays_rejected(clinic, say):
    (proposal,) = (await say("Record BP 128/82")).proposals

    replies = [await say("no"), await clinic.client().reject(proposal.id), await clinic.client().approve(proposal.id)]

    assert [reply.status for reply in replies] == ["answered", "answered", "refused"]
    assert await stored(clinic) == []


async def test_an_expired_proposal_is_refused(clinic, say):
    (proposal,) = (await say("Record BP 128/82")).proposals
    await clinic.database.value(clinic.slug, "UPDATE proposal SET expires = $1", NOW)

    assert (await clinic.client().approve(proposal.id)).error.code == "expired"
    assert await stored(clinic) == []


@pytest.mark.parametrize("role", ["staff", "patient", "guest", "admin"])
async def test_only_a_clinician_proposes_or_approves_a_change_to_the_chart(clinic, say, role):
    (proposal,) = (await say("Record BP 128/82")).proposals
    client = clinic.client(role, patient_id="ada" if role == "patient" else None)

    replies = [await client.ask("Record BP 128/82", patient_id="ada"), await client.approve(proposal.id)]
    replies.append(await client.reject(proposal.id))

    assert [reply.status for reply in replies] == ["refused"] * 3
    assert await stored(clinic) == []


async def test_another_org_cannot_approve(clinic, new_clinic, say):
    (proposal,) = (await say("Record BP 128/82")).proposals

    assert (await (await new_clinic()).client().approve(proposal.id)).error.code == "not_found"


@pytest.mark.parametrize(
    "between", ["how old is she", "thanks", "how old is Mr. Stone", "gibberish words", "Mr. Nobody's age"]
)
async def test_a_yes_counts_only_for_the_proposal_just_presented(clinic, say, between):
    await say("Record BP 128/82")
    await say(between)

    await say("yes")

    assert await stored(clinic) == []


async def test_a_yes_with_another_chart_open_approves_nothing(clinic, say):
    await say("Record BP 128/82")

    await say("yes", patient_id="bob")

    assert await stored(clinic) == []


async def test_a_hedge_or_a_repeat_keeps_the_question_open(clinic, say):
    await say("Record BP 128/82")

    replies = [await say("I guess"), await say("say that again"), await say("yes")]

    assert [reply.status for reply in replies] == ["needs_approval", "needs_approval", "answered"]
    assert len(await stored(clinic)) == 1


async def test_no_public_no_or_maybe_approves(clinic, say, shared_data):
    labelled = json.loads((shared_data / "phrases" / "clinc150-train-subset.json").read_text())["small_talk"]

    for phrase in (phrase for phrase, label in labelled if label in ("no", "maybe")):
        assert (await say("Record BP 128/82", patient_id="ada")).status == "needs_approval"
        await say(phrase)

    assert await stored(clinic) == []


async def test_two_proposals_are_approved_one_at_a_time(clinic, say):
    assert len((await say("Record BP 128/82 and then record pulse 70")).proposals) == 2

    counts = [len(await stored(clinic)) for answer in ("yes", "yes", "no") if await say(answer)]

    assert counts == [0, 1, 1]


@pytest.mark.parametrize(
    ("request_text", "question", "answer", "summary"),
    [
        (
            "record pulse 700",
            "“pulse 700” is not a plausible heart rate. What is the right value?",
            "70",
            "heart rate 70 /min",
        ),
        ("log weight 80", "In which unit is “weight 80”? (kg, lb, g)", "kilos", "weight 80 kg"),
        (
            "please record temp 98.6 and bp 82/128",
            "“bp 82/128” is not a plausible blood pressure. What is the right value?",
            "128 over 82",
            "temperature 98.6 °F, blood pressure 128/82 mmHg",
        ),
    ],
)
async def test_an_implausible_value_gets_a_question(say, request_text, question, answer, summary):
    asked, answered = await say(request_text), await say(answer)

    assert (asked.status, asked.text, asked.proposals) == ("needs_input", question, ())
    assert answered.proposals[0].summary == f"Ada Quill (1960-05-01): Record {summary}."


@pytest.mark.parametrize(
    "text",
    ["did we record BP 128/82", "don't record BP 128/82", "record BP 128/82 if it is right", "record weight 72,5 kg"],
)
async def test_what_is_not_a_plain_order_proposes_nothing(say, text):
    assert (await say(text)).proposals == ()


async def test_a_write_goes_to_the_patient_that_it_names(say):
    (proposal,) = (await say("record pulse 70 for Mr. Stone")).proposals

    assert proposal.patient_id == "bob"


@pytest.mark.parametrize("answer", ["yes?", "override is not what I want", "override: no", "override"])
async def test_what_only_resembles_approval_approves_nothing(clinic, say, answer):
    await say("Record BP 128/82")

    await say(answer)

    assert await stored(clinic) == []


async def test_a_yes_sent_before_the_proposal_was_shown_has_it_put_again(clinic, say):
    async with clinic.database.transaction(clinic.slug) as connection:
        await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", f"chart {clinic.slug} ada")
        turns = []
        for id, text in (("first", "Record BP 128/82"), ("second", "yes")):
            turns.append(asyncio.create_task(say(text, turn_id=id)))
            while not await clinic.database.value(clinic.slug, "SELECT true FROM turn WHERE id = $1", id):
                pass

    proposed, early = await asyncio.gather(*turns)

    assert (early.status, early.proposals, await stored(clinic)) == ("needs_approval", proposed.proposals, [])
    assert (await say("yes")).text == DONE


def test_a_yes_is_not_taken_for_a_proposal_beside_another_question():
    proposal = Proposal("p", SUMMARY, "ada", (), (), NOW)
    finding = Finding(f"Did you mean hydralazine?\n{SUMMARY}\nApprove? (yes or no)", proposals=(proposal,))

    assert not Awaiting.after(finding, "ada").singled_out


async def test_the_same_change_proposed_twice_and_approved_at_once_is_written_once(clinic, say):
    ids = [(await say("add gout")).proposals[0].id for _ in range(8)]

    replies = await asyncio.gather(*map(clinic.client().approve, ids))

    assert sorted(reply.error.code if reply.error else "" for reply in replies) == ["", *["conflict"] * 7]
    assert len(await stored(clinic, "Condition")) == 1


async def test_a_change_that_now_means_another_entry_is_proposed_anew(clinic, say):
    await clinic.approve(await say("record pulse 60 yesterday"))
    (old,) = (await say("mark her last pulse as an error")).proposals
    await clinic.approve(await say("record pulse 70"))

    replies = [await clinic.client().approve(old.id), await clinic.client().approve(old.id)]

    (new,) = replies[0].proposals
    assert (replies[1].proposals, new.id != old.id, "Heart rate 70" in new.summary) == ((new,), True, True)
    assert (await clinic.client().reject(old.id)).proposals == ()
    assert [one["status"] for one in await stored(clinic)] == ["final", "final"]


async def test_an_entry_that_is_gone_at_approval_is_not_written_back(clinic, say):
    await clinic.approve(await say("add gout"))
    (proposal,) = (await say("resolve the gout")).proposals
    (marked,) = await clinic.approve(await say("mark the gout as an error"))

    reply = await clinic.client().approve(proposal.id)

    assert (reply.status, await stored(clinic, "Condition")) == ("needs_input", [marked])


async def test_a_models_write_ends_in_a_proposal_that_it_cannot_approve(clinic, say):
    async with ScriptedModel.serving() as model:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        model.steps += [calls("add_condition", condition="tennis elbow"), says("yes")]
        (proposal,) = (await say("Her elbow thing is tennis elbow so get that diagnosis onto the list")).proposals
        assert len(model.requests) == 1
        model.steps[:] = [calls("approve", proposal_id=proposal.id), says("Approved.")]

        await say("Do whatever you think is best with that")

    assert proposal.summary == "Ada Quill (1960-05-01): Add tennis elbow to the problem list."
    assert await stored(clinic, "Condition") == []


async def test_the_word_in_is_not_shorthand_for_insurance(say):
    changes = [change.reference for one in (await say("put in for a CBC")).proposals for change in one.changes]

    assert not any(reference.startswith("Coverage") for reference in changes)


async def test_hesitation_changes_nothing(say):
    assert (await say("um, record, uh, BP 128/82")).proposals[0].summary == SUMMARY
