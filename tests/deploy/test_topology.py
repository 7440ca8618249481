"""The committed manifests, as separate processes on three NATS nodes, with TLS and each kind's own NATS user."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from pathlib import Path
from uuid import uuid4

import anyio
import httpx
import pytest

from tests.actors.forms.filling import form, item, values
from tests.clinic import Clinic
from tests.cluster import NODES, cluster
from tests.deploy.command import ANSWER
from tests.deploy.deployed import COMMITTED, Deployed
from tucan_actors.records.database import Database
from tucan_bus import discovery, tokens, wire
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_contracts import voice
from tucan_contracts.api import SessionMetadata
from tucan_contracts.console import MAKE_LINK, SignIn
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import Identity
from tucan_contracts.proposals import RULE
from tucan_contracts.slices import SLICES
from tucan_deploy import sample
from tucan_deploy.cli import manifests
from tucan_deploy.manifests import certificates
from tucan_deploy.manifests.kinds import EVERY_ACTOR

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
async def deployed(anyio_backend: object) -> AsyncIterator[Deployed]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUCAN_NATS_CA", "")
        async with cluster(kind=Deployed) as running:
            yield running


def violations(deployed: Deployed) -> list[str]:
    return [line for node in NODES for line in deployed.log(node).splitlines() if "Violation" in line]


async def play(clinic: Clinic) -> None:
    await clinic.load_paths(sample.FILES)
    context = await clinic.context("garcia")
    assert {name: one.state for name, one in context.slices.items()} == dict.fromkeys(SLICES, "ok")
    assert (await clinic.ask(sample.SCENE)).text.startswith(ANSWER[:26])

    async def written(text: str, reason: str | None = None) -> set[str]:
        reply = await clinic.ask(text, patient_id="garcia")
        return {one["resourceType"] for one in await clinic.approve(reply, reason=reason)}

    assert await written("record BP 128/82") == {"Observation"}
    assert "Appointment" in await written("Book a follow-up in two weeks")
    assert await written("prescribe amoxicillin 500mg po q8h x7d #21, no refills", "checked") == {"MedicationRequest"}
    assert "DocumentReference" in await written("draft a referral letter to cardiology for chest pain")

    doctor = clinic.client()
    await doctor.add_form(json.dumps(form(item("age", "integer"))).encode(), "short")
    intake = {"session_id": "form", "vertical": "intake", "patient_id": "garcia"}
    await doctor.ask("hello", metadata=SessionMetadata(scenario="short"), **intake)
    for words in ("41", "yes"):
        await doctor.ask(words, **intake)
    response = await doctor.form_response("form")
    assert (response["status"], values(response["item"])) == ("completed", [("age", 41)])

    both = await clinic.ask("last A1c, and any openings next week?", patient_id="garcia")
    assert both.agent == "supervisor" and "HbA1c 7.2 %" in both.text, both.text
    assert (await clinic.ask("I have crushing chest pain", "patient", patient_id="garcia")).status != "failed"
    assert "chest pain" in (await clinic.ask("list the open tasks", patient_id="garcia")).text.lower()
    await call(clinic)


async def call(clinic: Clinic) -> None:
    bus = clinic.bus
    ref = await bus.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, Identity(clinic.slug, "doc", "clinician")))
    updates = await bus.nats.subscribe(ref.updates.subject)
    await bus.request(voice.JOIN_CALL, ref)
    await bus.request(voice.HEAR, voice.Said(ref, "asked", "What is Maria Garcia allergic to?"))
    while b"ulfonamides" not in (await updates.next_msg(60)).data:
        pass


async def browse(clinic: Clinic, port: int) -> None:
    token = tokens.sign(clinic.settings.secret, Identity(clinic.slug, "doc", "clinician"))
    link = await clinic.bus.request(MAKE_LINK, SignIn(clinic.slug, token))
    headers = {"Authorization": f"Bearer {token}"}
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http:
        assert (await http.post("/sign-in", json={"code": link.partition("#code=")[2]})).json()["token"] == token
        assert (
            "HbA1c" in (await http.post(f"/api/{clinic.slug}/turn", json={"text": sample.SCENE}, headers=headers)).text
        )
    assert await clinic.client("admin").actors()


async def test_the_topology_plays_every_scene_within_its_permissions(deployed: Deployed) -> None:
    await deployed.apply(COMMITTED)
    async with deployed.clinic() as clinic:
        await play(clinic)
        await browse(clinic, deployed.own_ports["web"])
        found = await clinic.ask("Any mention of metformin in her notes?", patient_id="garcia")
        assert found.text.startswith("In the notes"), found.text
        reports = await discovery.live_actors(clinic.bus.nats, 3)
    assert sorted(report.name for report in reports) == sorted(set(EVERY_ACTOR) - {voice.WORKER})
    assert violations(deployed) == []


async def test_a_pod_is_live_and_ready(deployed: Deployed) -> None:
    await deployed.apply(COMMITTED)
    pod = deployed.pods["steps"]
    paths = [pod[probe]["httpGet"]["path"] for probe in ("livenessProbe", "readinessProbe")]
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{deployed.own_ports['steps']}", trust_env=False) as http:
        assert [(await http.get(path)).status_code for path in (*paths, "/other")] == [200, 200, 404]


async def test_each_adapter_serves_from_a_process_of_its_own(deployed: Deployed, tmp_path: Path) -> None:
    manifests.write(tmp_path, split=["adapter-*"], connections=900)
    await deployed.apply(tmp_path)
    async with deployed.clinic() as clinic:
        await play(clinic)
        await browse(clinic, deployed.own_ports["web"])
        reports = await discovery.live_actors(clinic.bus.nats, 3)
    assert len({one.metadata["pid"] for one in reports if one.name.startswith("adapter-")}) == len(SLICES)
    assert violations(deployed) == []


@pytest.mark.parametrize(
    ("pod", "right", "subject"),
    [
        ("specialists", "Publish", RULE.subject),
        ("specialists", "Subscription", RULE.subject),
        ("specialists", "Subscription", "tucan.api.*.turn"),
        ("specialists", "Subscription", f"{wire.inbox_of('actor-router')}.>"),
        ("adapter", "Publish", "tucan.actor.records.find-patients"),
        ("adapter", "Publish", "_INBOX.riverside.x"),
        ("adapter", "Publish", wire.CANCEL_SUBJECT),
        ("router", "Subscription", "_INBOX.>"),
        ("console", "Subscription", "_INBOX.riverside.alerts"),
        ("steps", "Subscription", "tucan.gather.slices"),
    ],
)
async def test_the_server_refuses_what_a_kind_has_no_use_for(
    deployed: Deployed, pod: str, right: str, subject: str
) -> None:
    errors: asyncio.Queue[Exception] = asyncio.Queue()
    settings = deployed.settings_of(next(name for name in deployed.pods if name.startswith(pod)))
    async with Bus.connect(settings) as bus:
        bus.nats._error_cb = errors.put
        await (bus.nats.publish(subject) if right == "Publish" else bus.nats.subscribe(subject))
        with anyio.fail_after(60):
            refusal = str(await errors.get())
    assert f'permissions violation for {right} to "{subject}"'.lower() in refusal.lower()


async def refusal_of(opening) -> str:
    with pytest.raises(TucanError) as refused:
        async with opening:
            pass
    return str(refused.value)


async def test_a_certificate_from_another_ca_is_refused(
    deployed: Deployed, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (other := tmp_path / "other.crt").write_bytes(certificates.authority().certificate)
    monkeypatch.setenv("TUCAN_NATS_CA", str(other))
    url = deployed.settings.database_url.replace(str(deployed.tls / "ca.crt"), str(other))

    assert await refusal_of(Bus.connect(deployed.settings)) == (
        "NATS's certificate is not accepted: unable to get local issuer certificate."
        " Check TUCAN_NATS_URL and TUCAN_NATS_CA."
    )
    assert "certificate verify failed: unable to get local issuer" in await refusal_of(Database.open(url))


async def test_a_certificate_for_another_host_is_refused(deployed: Deployed) -> None:
    url = deployed.settings.database_url.replace("127.0.0.1", "localhost")
    assert "certificate is not valid for 'localhost'" in await refusal_of(Database.open(url))


async def test_the_database_takes_no_plaintext_client(deployed: Deployed) -> None:
    url = re.sub(r"\?.*", "?sslmode=disable", deployed.settings.database_url)
    assert "no encryption" in await refusal_of(Database.open(url))


async def test_plaintext_servers_are_refused(deployed: Deployed, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("TUCAN_NATS_CA")
    async with cluster() as plain:
        given = plain.settings
        nats = connected(given.nats_url.replace("nats://", "tls://"), given.nats_user, given.nats_password, "_INBOX")
        url = given.database_url.replace("disable", f"verify-full&sslrootcert={deployed.tls / 'ca.crt'}")

        assert await refusal_of(nats) == "This NATS server offers no TLS, which a tls:// URL or TUCAN_NATS_CA requires."
        assert "rejected SSL upgrade" in await refusal_of(Database.open(url))
