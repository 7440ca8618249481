"""Every role against every slice, tool, vertical and public subject, in two orgs that use the same ids.

Who may do what is written out here, and never taken from the product's own sets of roles:

    clinician  the org's charts
    staff      demographics, scheduling, billing and tasks, without the diagnoses and reasons inside them
    patient    their own record, except what is preliminary or restricted; their own appointments and forms
    guest      clinic facts, free slots and a new appointment, and nothing about who is a patient
    admin      set-up and audit
"""

import json
from base64 import b64encode
from pathlib import Path
from typing import get_args

import pytest
import yaml
from msgspec.structs import replace

from tests import fhir
from tests.actors.forms.filling import form, item
from tests.privacy.two_orgs import FINDINGS, NAMES, client, leaks, own_chart, send, things_of, withdraw
from tucan_actors.router.verticals import VERTICALS
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Call
from tucan_contracts.agents import Finding
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, RowsQuery, all_rows
from tucan_contracts.errors import Refusal
from tucan_contracts.identity import Identity, Role
from tucan_contracts.slices import SLICES
from tucan_deploy.asyncapi import public_subjects

pytestmark = pytest.mark.anyio

ROLES = get_args(Role)
MAY = yaml.safe_load(Path(__file__).with_name("roles.yaml").read_text())


def allowed(roles):
    return set(ROLES) if roles == "all" else set(roles.split())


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
        await withdraw(ours, "clinician", done.proposals)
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
    await withdraw(clinic, role, reply.proposals)
    if leaks(role, reply) or (not may and (reply.proposals or reply.citations)):
        return [("got too much in a turn", reply.text)]
    return [("was refused", reply.text)] if may and reply.status in ("refused", "failed") else []


async def _by_a_model(clinic, built, may, call):
    role, chart = built.situation.identity.role, built.situation.patient
    if call.tool.lacks_patient(built.situation):
        return []
    finding = await _run(clinic, built, call)
    await withdraw(clinic, role, finding.proposals)
    barred = not may or (call.tool.needs_patient and chart and chart.id == "bob" and role != "staff")
    too_much = leaks(role, finding) or (barred and (finding.proposals or finding.citations))
    return [(chart, "got too much from the tool", finding.text)] if too_much else []


async def _run(clinic, built, call):
    try:
        return await call.tool.run(ToolContext(built, Services(clinic.bus, built.situation)), **call.arguments)
    except Refusal as refusal:
        return Finding(str(refusal), status="refused")


async def test_verticals(orgs):
    assert MAY["verticals"].keys() == VERTICALS.keys()
    ours, _ = orgs
    for name, roles in MAY["verticals"].items():
        for role in ROLES:
            options = {"vertical": name, "session_id": name, "patient_id": own_chart(role)}
            said = ("a cough for three days", "TUCAN, what is she allergic to?", "what is Bob allergic to?")
            replies = [await client(ours, role).ask(text, **options) for text in said]
            assert (replies[0].status != "refused", leaks(role, replies)) == (role in allowed(roles), []), (name, role)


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
