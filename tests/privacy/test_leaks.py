"""Particular ways in which one user could learn what is another's."""

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from msgspec.structs import replace

from tests import fhir
from tests.actors.scheduling.conftest import Desk
from tests.privacy.marked import called
from tests.privacy.two_orgs import FINDINGS, client, leaks, own_chart, send, things_of, withdraw
from tucan_actors.access import policy
from tucan_actors.ehr import settings as ehr
from tucan_contracts import voice
from tucan_contracts.errors import NotFound, Unauthenticated
from tucan_contracts.identity import Identity

pytestmark = pytest.mark.anyio


async def test_no_resource_shows_as_a_source_what_a_role_may_not_read(orgs):
    ours, _ = orgs
    references = [f"{one['resourceType']}/{one['id']}" for one in await ours.export()]
    for who in (Identity(ours.slug, "doc", "staff"), Identity(ours.slug, "doc", "patient", "ada")):
        shown = {one: await send(ours, who, "source", {"reference": one}) for one in references}
        assert [one for one, reply in shown.items() if leaks(who.role, reply)] == []
        assert shown["Appointment/ada-monday"]["facts"]


async def test_one_user_reaches_no_turn_form_or_call_of_another(orgs):
    ours, theirs = orgs
    things = await things_of(ours, "patient")
    requests = {
        "replay": {"turn_id": things["turn"]},
        "form-response": {"session_id": "form"},
        "voice.context": {"call_id": things["call"]},
        "voice.control": {"call_id": things["call"], "action": "pause"},
    }
    others = [(ours, Identity(ours.slug, "doc", role)) for role in ("clinician", "staff", "guest")]
    others += [(ours, Identity(ours.slug, "doc", "patient", "bob"))]
    others += [(theirs, Identity(theirs.slug, "doc", "patient", "ada")), (theirs, Identity(theirs.slug, "x", "admin"))]
    for clinic, who in others:
        codes = [(await send(clinic, who, name, body))["error"]["code"] for name, body in requests.items()]
        assert codes == ["not_found"] * len(requests), who


@pytest.mark.parametrize(
    "text",
    [
        "is {} a patient here?",
        "when is {}'s appointment?",
        "cancel the appointment of {}",
        "find a patient called {}",
        "book an appointment on Monday at 9 for {}, born 1970-03-14, phone 413 555 0134",
    ],
)
async def test_a_caller_is_told_the_same_of_a_patient_and_of_a_stranger(clinic, text):
    await clinic.load(fhir.practitioner("doc", "Chen"), Desk.role("doc", ("09:00", "17:00")), fhir.patient())
    await clinic.load(fhir.patient("bob", "Bob", "Bobname"))
    for role in ("guest", "patient"):
        told = []
        for name in ("Bob Bobname", "Rob Robname"):
            reply = await client(clinic, role).ask(text.format(name), patient_id=own_chart(role))
            await withdraw(clinic, role, reply.proposals)
            told.append((reply.status, reply.text.replace(name, "")))
        assert told[0] == told[1], role


async def test_staff_get_no_reason_from_what_a_clinician_proposed(orgs):
    ours, _ = orgs
    meeting = {"vertical": "meeting", "session_id": "m"}
    await ours.ask(f"Ana: Sam, can you call the lab because she has {FINDINGS['ada']}?\nSam: Sure.", **meeting)
    proposed = [await ours.ask("draft the minutes", **meeting)]
    for text in ("create a task to call the pharmacy because of {}", "book an appointment on Tuesday at 9 for {}"):
        proposed.append(await ours.ask(text.format(FINDINGS["ada"]), patient_id="ada"))
    staff = client(ours, "staff")
    seen = [await staff.approve(reply.proposals[0].id) for reply in proposed]
    seen += [await staff.ask(text, patient_id="ada") for text in ("all open tasks in the clinic", "her appointments")]
    assert ({reply.status for reply in seen}, leaks("staff", seen)) == ({"answered"}, [])


async def test_staff_who_approve_again_are_not_told_what_the_clinician_was(clinic):
    await clinic.load(fhir.patient())
    proposed = await clinic.ask("create a task to call her about her hepatitis C", patient_id="ada")
    first = await clinic.client().approve(proposed.proposals[0].id)

    again = await clinic.client("staff", "desk").approve(proposed.proposals[0].id)

    assert "hepatitis" in first.text
    assert (again.status, again.text) == ("answered", "Someone else has already approved that.")


async def test_staff_get_no_reason_from_a_write_that_waits_for_the_ehr(clinic):
    await clinic.load(fhir.patient())
    proposed = await clinic.ask(f"create a task to call the lab because of {FINDINGS['ada']}", patient_id="ada")
    assert leaks("staff", proposed)

    async def down(request):
        return web.Response(status=503)

    async with RawTestServer(down) as server:
        await ehr.save(clinic.database, clinic.slug, ehr.EhrSettings(str(server.make_url("/fhir"))))
        reply = await client(clinic, "staff").approve(proposed.proposals[0].id)
        await clinic.database.value("", "UPDATE org SET has_ehr = false WHERE slug = $1", clinic.slug)
    assert (reply.status, "Call the lab" in reply.text, leaks("staff", reply)) == ("pending", True, [])


async def test_a_revoked_user_loses_a_running_call_and_gets_no_new_one(orgs, rooms):
    ours, _ = orgs
    who = Identity(ours.slug, "doc", "clinician")
    phone, colleague = await called(ours, who), await called(ours, replace(who, user="doctor"))

    await policy.revoke(ours.database, ours.slug, "doc")
    await ours.bus.publish(policy.CHANGED, ours.slug)

    with pytest.raises(NotFound):
        await phone.say("What is Ada allergic to?")
    with pytest.raises(Unauthenticated):
        await called(ours, who)
    old = ours.client()
    await policy.restore(ours.database, ours.slug, "doc")
    with pytest.raises(Unauthenticated):
        await old.call(voice.OPEN_ROOM, voice.CallOptions())
    assert FINDINGS["ada"] in " ".join(await colleague.say("What is Ada Adaname allergic to?")).lower()
