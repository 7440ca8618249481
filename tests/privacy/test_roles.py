"""Every role against every slice, tool, vertical and public subject, in two orgs that use the same ids.

Who may do what is written out here, and never taken from the product's own sets of roles:

    clinician  the org's charts
    staff      demographics, scheduling, billing and tasks, without the diagnoses and reasons inside them
    patient    their own record, except what is preliminary or restricted; their own appointments and forms
    guest      clinic facts, free slots and a new appointment, and nothing about who is a patient
    admin      set-up and audit
"""

import json
from base64 import b64decode, b64encode
from pathlib import Path
from typing import get_args
from uuid import uuid4

import pytest
import yaml
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from msgspec.structs import replace

from tests import fhir
from tests.actors.forms.filling import form, item
from tests.actors.scheduling.conftest import Desk
from tests.actors.search.notes import note
from tests.privacy.marked import called
from tucan_actors.access import policy
from tucan_actors.ehr import settings as ehr
from tucan_actors.router.verticals import VERTICALS
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Call
from tucan_bus import tokens
from tucan_bus.actor import Actor, serve_api
from tucan_bus.host import hosting
from tucan_contracts import voice
from tucan_contracts.agents import Finding
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, RowsQuery, all_rows
from tucan_contracts.errors import NotFound, Refusal, Unauthenticated
from tucan_contracts.identity import Identity, Role
from tucan_contracts.slices import SLICES
from tucan_deploy.asyncapi import public_subjects

pytestmark = pytest.mark.anyio

ROLES = get_args(Role)
MAY = yaml.safe_load(Path(__file__).with_name("roles.yaml").read_text())

# Ada is the patient who asks, and Bob is another. Each word stands in one kind of place.
NAMES, FINDINGS = {"ada": "Adaname", "bob": "Bobname"}, {"ada": "adafinding", "bob": "bobfinding"}
WITHHELD, FOREIGN = "heldback", "foreignword"
HIDDEN = {
    "clinician": {FOREIGN},
    "staff": {FOREIGN, WITHHELD, *FINDINGS.values()},
    "patient": {FOREIGN, WITHHELD, NAMES["bob"], FINDINGS["bob"]},
    "guest": {FOREIGN, WITHHELD, *NAMES.values(), *FINDINGS.values()},
    "admin": {FOREIGN, WITHHELD, *NAMES.values(), *FINDINGS.values()},
}


def chart(of, name, finding, withheld, hour):
    why, held = fhir.text(finding), {"security": [{"code": "R"}]}

    def one(kind, id, **elements):
        return fhir.charted(kind, f"{of}-{id}", of=of, **elements)

    def lab(id, code, value, unit, category="laboratory"):
        measured = fhir.quantity(value, unit)
        return fhir.observation(
            f"{of}-{id}", fhir.coded(fhir.LOINC, code), "2026-12-01", category, of=of, valueQuantity=measured
        )

    dosage = [{"text": "500 mg twice a day"}]
    return (
        fhir.patient(of, of.capitalize(), name),
        fhir.allergy(f"{of}-allergy", finding, of=of),
        fhir.allergy(f"{of}-egg", "Egg", of=of),
        fhir.condition(f"{of}-problem", finding, of=of),
        fhir.condition(f"{of}-gout", "Gout", of=of),
        fhir.condition(f"{of}-restricted", withheld, of=of, meta=held),
        fhir.prescription(f"{of}-drug", "Metformin 500 mg", of=of, reasonCode=[why], dosageInstruction=dosage),
        fhir.a1c(f"{of}-a1c", 7.2, "2026-11-02", of=of),
        fhir.observation(f"{of}-early", fhir.text(withheld), "2026-12-02", of=of, status="preliminary"),
        lab("weight", "29463-7", 70, "kg", "vital-signs"),
        lab("height", "8302-2", 170, "cm", "vital-signs"),
        one("Encounter", "visit", status="in-progress", period={"start": "2027-01-02T09:00:00Z"}, reasonCode=[why]),
        one("Task", "task", status="requested", description="Ring back", reasonCode=why),
        one("ChargeItem", "charge", status="billable", code=why, priceOverride={"value": 50, "currency": "USD"}),
        one("Coverage", "cover", status="active", payor=[{"display": "Aetna"}]),
        Desk.appointment(f"{of}-today", f"2027-01-02T{hour}:00", of, "Practitioner/doc", reasonCode=[why]),
        Desk.appointment(f"{of}-earlier", f"2027-01-01T{hour}:00", of, "Practitioner/doc", description=finding),
        Desk.appointment(f"{of}-monday", f"2027-01-04T{hour}:00", of, "Practitioner/doc", reasonCode=[why]),
        note(f"{of}-note", "2026-12-01", f"Has {finding} and a cough.", patient=of),
        note(f"{of}-draft", "2026-11-01", f"A cough from {withheld}.", patient=of, docStatus="preliminary"),
    )


@pytest.fixture
async def orgs(new_clinic):
    ours, theirs = await new_clinic(), await new_clinic()
    shared = fhir.practitioner("doc", "Chen"), Desk.role("doc", ("09:00", "17:00"))
    for of, hour in (("ada", 13), ("bob", 14)):
        await ours.load(*shared, *chart(of, NAMES[of], FINDINGS[of], WITHHELD, hour))
        await theirs.load(*shared, *chart(of, FOREIGN, FOREIGN, FOREIGN, hour))
        await theirs.client().context(of)  # So that the caches have it.
    return ours, theirs


def allowed(roles):
    return set(ROLES) if roles == "all" else set(roles.split())


def leaks(role, shown):
    text = (shown if isinstance(shown, str) else repr(shown)).lower()
    return sorted(word for word in HIDDEN[role] if word.lower() in text)


def client(clinic, role, user="doc"):
    return clinic.client(role, user, "ada" if role == "patient" else None)


def own_chart(role):
    return None if role in ("guest", "admin") else "ada"


async def context(clinic, role, patient_id, session=None):
    situation = replace(clinic.situation("ada", role), patient=patient_id and PatientLink(patient_id, "turn"))
    return await clinic.bus.request(BUILD_CONTEXT, replace(situation, session=session))


async def test_slices(orgs):
    assert MAY["slices"].keys() == SLICES.keys()
    ours, _ = orgs
    for role in ROLES:
        for patient_id in NAMES:
            built = await context(ours, role, patient_id)
            for name, roles in MAY["slices"].items():
                may = role in allowed(roles) and (role, patient_id) != ("patient", "bob")
                paged = await ours.bus.request(all_rows(SLICES[name]), RowsQuery(built.situation))
                for one in (built.slices[name], paged):
                    seen = one.state, leaks(role, one.json.decode())
                    assert seen == ("ok" if may else "forbidden", []), (role, patient_id, name)


@pytest.fixture
def calls(monkeypatch):
    made, run = [], Runner.run

    async def noting(runner, call):
        made.append(call)
        return await run(runner, call)

    monkeypatch.setattr(Runner, "run", noting)
    return made


async def test_tools(orgs, calls):
    """Each is asked for in words, and then run on each chart as a model could, with no router in the way."""
    assert MAY["tools"].keys() == {tool.name for tool in CATALOGUE}
    ours, theirs = orgs
    await ours.load(fhir.patient("cy", "Cy", "Blank"))
    before, faults, sessions = await ours.export(), [], {}
    for role in ROLES:
        reply = await client(ours, role).ask("what are Dr. Chen's hours?")
        sessions[role] = (await client(ours, role).replay(reply.turn_id)).context.situation.session
    contexts = {
        (role, id): await context(ours, role, id, sessions[role]) for role in ROLES for id in (*NAMES, "cy", None)
    }
    for tool in CATALOGUE:
        roles, *first, request = MAY["tools"][tool.name]
        others = {role: role in allowed(roles) for role in ROLES if role != "clinician"}
        if isinstance(request, dict):
            done = await _run(ours, contexts["clinician", "cy"], call := Call(tool, request, {}))
        else:
            calls.clear()
            options = {"patient_id": "ada", "session_id": tool.name}
            *_, done = [await ours.ask(text, **options) for text in (*first, request)]
            call = next((one for one in reversed(calls) if one.tool is tool), None)
        if not call or done.status in ("refused", "failed"):
            faults.append((tool.name, "did not run for a clinician", done.text))
            continue
        for proposal in done.proposals:
            barred = {"patient", "guest", *(set(ROLES) - allowed(roles))}
            for stranger in (client(theirs, "clinician"), *(client(ours, role) for role in barred)):
                if (verdict := await stranger.approve(proposal.id)).status != "refused" or leaks("guest", verdict):
                    faults.append((tool.name, "was approved by a stranger", verdict.text))
        await _withdraw(ours, "clinician", done.proposals)
        for role, may in others.items():
            found = await _in_a_turn(ours, role, may, request) if isinstance(request, str) else []
            for id in {own_chart(role), "bob"}:
                found += await _by_a_model(ours, contexts[role, id], may, call)
            faults += [(tool.name, role, *fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))
    assert await ours.export() == before


async def _in_a_turn(clinic, role, may, text):
    text = text.replace("what is the patient", "what am I") if role == "patient" else text
    reply = await client(clinic, role).ask(text, patient_id=own_chart(role))
    await _withdraw(clinic, role, reply.proposals)
    if leaks(role, reply) or (not may and (reply.proposals or reply.citations)):
        return [("got too much in a turn", reply.text)]
    return [("was refused", reply.text)] if may and reply.status in ("refused", "failed") else []


async def _by_a_model(clinic, built, may, call):
    role, chart = built.situation.identity.role, built.situation.patient
    if call.tool.lacks_patient(built.situation):
        return []
    finding = await _run(clinic, built, call)
    await _withdraw(clinic, role, finding.proposals)
    barred = not may or (call.tool.needs_patient and chart and chart.id == "bob" and role != "staff")
    too_much = leaks(role, finding) or (barred and (finding.proposals or finding.citations))
    return [(chart, "got too much from the tool", finding.text)] if too_much else []


async def _run(clinic, built, call):
    try:
        return await call.tool.run(ToolContext(built, Services(clinic.bus, built.situation)), **call.arguments)
    except Refusal as refusal:
        return Finding(str(refusal), status="refused")


async def _withdraw(clinic, role, proposals):
    for proposal in proposals:
        await client(clinic, role).reject(proposal.id)


async def test_verticals(orgs):
    assert MAY["verticals"].keys() == VERTICALS.keys()
    ours, _ = orgs
    for name, roles in MAY["verticals"].items():
        for role in ROLES:
            options = {"vertical": name, "session_id": name, "patient_id": own_chart(role)}
            said = ("a cough for three days", "TUCAN, what is she allergic to?", "what is Bob allergic to?")
            replies = [await client(ours, role).ask(text, **options) for text in said]
            assert (replies[0].status != "refused", leaks(role, replies)) == (role in allowed(roles), []), (name, role)


async def send(clinic, who, name, body):
    """The reply as it is on the wire, with any file in it as text."""
    headers = {"Authorization": f"Bearer {tokens.sign(clinic.settings.secret, who)}"}
    message = await clinic.nats.request(
        f"tucan.api.{clinic.slug}.{name}", json.dumps(body).encode(), 120, headers=headers
    )
    reply = json.loads(message.data)
    return reply | ({"data": b64decode(reply["data"]).decode("latin-1")} if "data" in reply else {})


async def things_of(clinic, role):
    """What the requests refer to, made by this user where they can."""
    user, doctor = client(clinic, role), clinic.client()
    turn = await user.ask("hello", vertical="intake", session_id="form", patient_id=own_chart(role))
    days = {"clinician": "Tuesday", "staff": "Wednesday", "patient": "Thursday"}
    booking = f"book an appointment on {days.get(role, 'Friday')} at {{}}"
    proposals = []
    for hour in (10, 11):
        asker = doctor if role == "admin" else user
        chart = None if role == "guest" else "ada"
        reply = await asker.ask(booking.format(hour + 5 * (role == "admin")), patient_id=chart, session_id=f"b{hour}")
        if role == "guest":
            reply = await user.ask("Jane Doe, 1962-03-03, 413 555 0134", session_id=f"b{hour}")
        proposals.append(reply.proposals[0].id)
        if role in ("patient", "guest") and hour == 10:  # A caller holds one slot at a time.
            await user.approve(proposals[0])
    call = uuid4().hex
    if role != "admin":
        call = (await called(clinic, Identity(clinic.slug, "doc", role, "ada" if role == "patient" else None))).ref.id
    return {"turn": turn.turn_id, "proposal": proposals[0], "other_proposal": proposals[1], "call": call}


@pytest.fixture
async def rooms(tucan, settings):
    """The voice worker's subject with its own gate, and no LiveKit server behind it."""
    from tucan_voice.worker import admit

    async def open_room(who, options):
        ref = await tucan.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, who, options))
        return voice.Room("", "", "", ref.id, "")

    actor = Actor(voice.WORKER, [serve_api(voice.OPEN_ROOM, open_room)])
    async with hosting(tucan, [actor], settings.secret, lambda org, token: admit(tucan, org, token)):
        yield


async def test_public_subjects(orgs, rooms):
    assert MAY["subjects"].keys() == {one.name for one in public_subjects()}
    ours, theirs = orgs
    await ours.ask(f"I have chest pain and {FINDINGS['bob']}", "patient", "bob", patient_id="bob")
    (alert,) = (await send(ours, Identity(ours.slug, "doc", "clinician"), "alerts", {}))["alerts"]
    await ours.approve(await ours.client().add_knowledge(b"Late cancellations cost 20 dollars.", "Fees"))
    written, faults = json.dumps(form(item("age", "integer"))), []
    for role in sorted(ROLES, key="admin".__eq__):
        who = Identity(ours.slug, "doc", role, "ada" if role == "patient" else None)
        things = await things_of(ours, role) | {"task": alert["task"], "form_size": len(written)}
        things["form"] = b64encode(written.encode()).decode()
        for name, (roles, *bodies) in MAY["subjects"].items():
            for number, body in enumerate(bodies):
                body = {k: things[v[1:]] if str(v).startswith("$") else v for k, v in body.items()}
                foreign = await send(ours, replace(who, org=theirs.slug), name, body)
                if foreign.get("error", {}).get("code") not in ("unauthenticated", "forbidden") or leaks(
                    "guest", foreign
                ):
                    faults.append((name, role, "of another org", foreign))
                reply = await send(ours, who, name, body)
                code = (reply.get("error") or {}).get("code")
                # Each body after the first is about Bob, or is kept from patients.
                may = role in allowed(roles) and not (number and role in ("patient", "guest"))
                if code not in ((None,) if may else ("forbidden", "not_found")):
                    faults.append((name, role, body, "got", code, reply.get("text")))
                if (role, name) not in (("admin", "audit"), ("admin", "replay")) and leaks(role, reply):
                    faults.append((name, role, body, "saw", leaks(role, reply)))
    assert not faults, "\n".join(map(str, faults))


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
            await _withdraw(clinic, role, reply.proposals)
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
