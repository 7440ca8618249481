import asyncio
import json
from datetime import timedelta

import pytest

from tests.clinic import NOW
from tucan_contracts.api import AuditQuery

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
