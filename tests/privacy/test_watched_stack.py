"""One run of `tucan up`, watched for what it logs, exports and connects to."""

import asyncio
import json
import os
import re
import shutil
import subprocess
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path

import anyio
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests import fhir
from tests.actors.search.notes import indexed
from tests.clinic import Clinic
from tests.deploy.command import PROGRAM, Command, Result, temporary_home
from tests.privacy import marked
from tests.privacy.marked import FAMILY, ID, NAME, SECRET, markers_in
from tests.scripted_model import BREAK, ScriptedModel, call, calls, delta, says
from tests.voice.audio import spoken
from tucan_actors.ehr import settings as ehr
from tucan_actors.model.embeddings import embed
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus import settings
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_contracts.identity import ModelSettings, Org
from tucan_contracts.subjects import inbox_prefix
from tucan_voice.local import write_wav
from tucan_voice.speech import ACTORS as SPEECH

pytestmark = pytest.mark.anyio

ORG = Org("watched", "watched", "UTC")
SLUG = ("--org", ORG.slug)
PATIENCE = 600
STRACE = ["strace", "-f", "-qq", "--seccomp-bpf", "-s0", "-esignal=none", "-etrace=connect,bind,sendto,sendmsg", "-Ao"]
ERROR = re.compile(rb'"error":(\{"code":"\w+","message":"(?:[^"\\]|\\.)*"\})')
ADDRESS = re.compile(r'inet_addr\("([^"]+)"\)|inet_pton\(AF_INET6, "([^"]+)"')


@dataclass(frozen=True)
class Traced(Command):
    """uvloop and native libraries open sockets that Python's audit hook does not see."""

    tracer: tuple[str, ...] = ()

    @property
    def environment(self):
        # A proxy on loopback would hide where a request goes.
        return {
            name: value
            for name, value in super().environment.items()
            if not name.lower().endswith("_proxy") and name not in ("TUCAN_EMBEDDINGS", "HF_HUB_OFFLINE")
        }

    def __call__(self, *arguments, lines=""):
        command = [*self.tracer, PROGRAM, *map(str, arguments)]
        done = subprocess.run(
            command, input=lines, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        return Result(done.returncode, done.stdout, done.stderr)

    @contextmanager
    def up(self, log):
        with subprocess.Popen([*self.tracer, PROGRAM, "up"], env=self.environment, stdout=log, stderr=log) as process:
            try:
                yield process
            finally:
                self("down")


@dataclass
class Seen:
    logs: dict = field(default_factory=dict)
    exported: list = field(default_factory=list)
    subjects: set = field(default_factory=set)
    errors: list = field(default_factory=list)
    beyond: str = ""
    system_calls: str | None = None


def _can_trace():
    return shutil.which("strace") and not subprocess.run([*STRACE, os.devnull, "true"], capture_output=True).returncode


def _download_models():
    from tucan_voice.speech import checkpoints, piper, whisper

    checkpoints.ctranslate2_folder(whisper.DEFAULT_MODELS[whisper.device()[0]])
    piper.load("en_US-ljspeech-medium")
    embed(["ready"])
    return spoken("What am I allergic to?")


@pytest.fixture(scope="module")
async def seen(tmp_path_factory):
    folder, seen = tmp_path_factory.mktemp("watched"), Seen()
    write_wav(question := folder / "question.wav", await anyio.to_thread.run_sync(_download_models))

    async def collect(request):
        seen.exported.append((request.path, (await request.read()).decode("latin-1")))
        return web.Response()

    async with RawTestServer(collect) as collector:
        with temporary_home() as plain, (folder / "up.log").open("w") as log:
            variables = {
                "OTEL_EXPORTER_OTLP_ENDPOINT": str(collector.make_url("")),
                "TUCAN_TEST_WATCH": str(folder),
                "PYTHONPATH": os.pathsep.join(
                    [str(Path(__file__).with_name("watch")), os.environ.get("PYTHONPATH", "")]
                ),
            }
            tracer = (*STRACE, str(folder / "strace.txt")) if _can_trace() else ()
            cli = Traced(plain.home, variables, tracer)
            with cli.up(log) as process, anyio.fail_after(3 * PATIENCE):
                while not any("TUCAN is ready" in one.read_text() for one in folder.glob("*.log")):
                    assert process.poll() is None, (folder / "up.log").read_text()
                    await anyio.sleep(0.2)
                await _drive(cli, folder, question, seen)
                await asyncio.to_thread(cli, "down")  # In a thread, so that the collector takes the last exports.
            files = [*folder.glob("*.log"), *(plain.home / "logs").iterdir()]
            seen.logs = {file.name: file.read_text(errors="replace") for file in files}
    seen.beyond = (folder / "beyond.txt").read_text()
    seen.system_calls = (folder / "strace.txt").read_text() if tracer else None
    return seen


async def _drive(cli, folder, question, seen):
    async def note(message):
        seen.subjects |= {message.subject, message.reply}
        seen.errors += map(json.loads, ERROR.findall(message.data))

    await asyncio.to_thread(cli.out, "org", "create", ORG.slug)
    stack = settings.load(cli.home)
    async with AsyncExitStack() as held:
        enter, login = held.enter_async_context, (stack.nats_url, stack.nats_user, stack.nats_password)
        database, bus = await enter(Database.open(stack.database_url)), await enter(Bus.connect(stack))
        clinic = Clinic(ORG, stack, database, bus, await enter(connected(*login, inbox_prefix(ORG.slug))), folder)
        await bus.nats.subscribe(">", cb=note)
        await marked.use_every_feature(clinic)
        await indexed(clinic)
        assert (await clinic.ask("what do the notes say about her tongue", patient_id=ID)).status == "answered"
        assert (await clinic.client().take_in(ID, b"%PDF-1.4 " + NAME.encode(), NAME)).error
        caller = ("--role", "patient", "--patient", ID, "--wav", question)
        spoke = await asyncio.to_thread(cli, "voice", "call", *SLUG, *caller)
        assert SECRET in spoke.out, spoke
        seen.errors.append(spoke.err)
        await _bad_input(clinic, cli, seen)
        await _failing_model(clinic)
        await _failing_ehr(clinic)
        kept = await asyncio.to_thread(cli, "erase", *SLUG, "--patient", ID, lines="bob\n")
        assert (kept.status, NAME in kept.err, bool(await clinic.export(ID))) == (1, True, True)
        erased = await asyncio.to_thread(cli, "erase", *SLUG, "--patient", ID, lines=f"{ID}\n")
        assert (erased.status, markers_in(repr(await marked.every_row(clinic)))) == (0, set())


async def _bad_input(clinic, cli, seen):
    doctor = clinic.client()
    headers = doctor._headers()
    for body in (f'{{"text": "{NAME}', f'{{"text": ["{NAME}"]}}', json.dumps({"text": NAME, "locale": NAME})):
        assert (
            b"bad_request"
            in (await clinic.nats.request(f"tucan.api.{clinic.slug}.turn", body.encode(), 60, headers=headers)).data
        )
    refused = [
        await doctor.ask(f"{NAME} " * 500),
        await doctor.ask("hello", vertical=FAMILY),
        await doctor.ask("hello", agent=FAMILY),
        await doctor.approve(FAMILY, SECRET),
        await doctor.acting_as(FAMILY).ask(NAME),
        await clinic.ask(f"What is {NAME} allergic to?", "guest"),
        await clinic.ask(f"What is {NAME} allergic to?", "patient", patient_id="bob"),
        await clinic.ask("record BP 128/82", "staff", patient_id=ID),
    ]
    assert [one.text for one in refused if not one.error] == []
    await clinic.load(fhir.charted("Observation", "z-broken", of=ID, valueQuantity=NAME, code=[SECRET]))
    await doctor.ask("latest labs", patient_id=ID)
    (file := clinic.folder / "broken.json").write_text(json.dumps(marked.patient())[:-9])
    seen.errors.append((await asyncio.to_thread(cli, "import", *SLUG, file)).err)


async def _failing_model(clinic):
    faults = (
        [400],  # Its body quotes the prompt.
        [[*says(f"{NAME} has", None), BREAK]],
        [[f"{NAME} is no JSON"]],
        [[{"error": {"message": NAME}}]],
        [[call(FAMILY, f'{{"a": "{SECRET}'), delta("tool_calls")], calls("read_resource", reference=NAME), 400],
    )
    async with ScriptedModel.serving() as model:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        for steps in faults:
            model.steps[:] = steps
            await clinic.ask(f"would {NAME} enjoy a holiday?", patient_id=ID)
        await orgs.set_model(clinic.database, clinic.slug, None)
    assert len([one for one in model.requests if SECRET in json.dumps(one)]) >= len(faults)


async def _failing_ehr(clinic):
    outcome = {"resourceType": "OperationOutcome", "issue": [{"severity": "error", "diagnostics": NAME}]}
    asked = []
    for status, body in ((400, json.dumps(outcome)), (200, f"<p>{NAME}</p>"), (302, NAME)):

        async def answer(request, status=status, body=body):
            asked.append(request.path_qs)
            return web.Response(status=status, text=body, headers={"Location": f"/fhir/Patient/{ID}"})

        async with RawTestServer(answer) as server:
            await ehr.save(
                clinic.database, clinic.slug, ehr.EhrSettings(str(server.make_url("/fhir")), fresh_seconds=0)
            )
            await clinic.ask(f"What is {NAME} allergic to?")
            await clinic.ask("allergies", patient_id=ID)
    reply = await clinic.ask("record BP 130/85", patient_id=ID)
    assert (await clinic.client().approve(reply.proposals[0].id)).status == "pending"
    assert markers_in(" ".join(asked)) >= {ID, FAMILY.lower()}


def _lines_with_markers(texts):
    return [line[:300] for text in texts for line in str(text).splitlines() if markers_in(line)]


async def test_no_log_names_the_patient(seen):
    assert {"actors.log", "speech.log", "postgres.log", "nats.log"} <= seen.logs.keys()
    assert any("DEBUG:" in text for text in seen.logs.values())
    assert any("The EHR of watched" in text for text in seen.logs.values())
    assert _lines_with_markers(seen.logs.values()) == []
    # The speech libraries would log what is heard and said, and a voice says a name in its own spelling.
    assert [name for name, text in seen.logs.items() if re.search("allerg|phoneme", text, re.IGNORECASE)] == []


async def test_no_span_or_metric_names_the_patient(seen):
    assert {path for path, _ in seen.exported} == {"/v1/traces", "/v1/metrics"}
    exported = "\n".join(body for _, body in seen.exported)
    assert [name for name in ("router", "ehr", "operator", *SPEECH) if name not in exported] == []
    assert markers_in(exported) == set()


async def test_no_subject_or_error_names_the_patient(seen):
    assert {"tucan.api.watched.turn", "tucan.gather.slices", "tucan.event.erased"} <= seen.subjects
    assert {"bad_request", "forbidden"} <= {one["code"] for one in seen.errors if isinstance(one, dict)}
    assert _lines_with_markers([*seen.subjects, *seen.errors]) == []


async def test_python_reaches_nothing_beyond_loopback(seen):
    assert seen.beyond == ""


async def test_no_process_reaches_or_listens_beyond_loopback(seen):
    if seen.system_calls is None:
        pytest.skip("strace is not installed, or may not trace here")
    # livekit-server opens one socket to ask the size of its buffer, and closes it.
    probes = 1 if shutil.which("livekit-server") else 0
    calls = seen.system_calls.replace('sin_port=htons(0), sin_addr=inet_addr("0.0.0.0")', "", probes)
    addresses = {"".join(found).removeprefix("::ffff:") for found in ADDRESS.findall(calls)}
    assert "127.0.0.1" in addresses
    assert [one for one in addresses if not ip_address(one).is_loopback] == []
    assert "htons(53)" not in seen.system_calls  # A resolver on loopback would pass a name on.
