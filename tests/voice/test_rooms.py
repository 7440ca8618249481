"""A real livekit-server on loopback, the worker as its own process, and a participant who speaks and listens."""

import asyncio
import json
import math
import os
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from functools import partial
from uuid import uuid4

import anyio
import msgspec
import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from livekit import api, rtc
from livekit.agents import AgentServer, JobExecutorType

from tests.voice.calling import (
    ANSWER,
    BOOK,
    BRISK,
    FILLED,
    PATIENCE,
    a_form,
    new_starts,
    replies,
    riverside,
    submitted,
    talk,
)
from tucan_bus.settings import load
from tucan_contracts import voice
from tucan_deploy import sample
from tucan_deploy.stack import livekit
from tucan_deploy.stack.control import command
from tucan_deploy.stack.home import Home
from tucan_deploy.stack.liveness import unanswered
from tucan_deploy.stack.processes import Child, Launch
from tucan_voice.rooms import ASSISTANT, Rooms
from tucan_voice.speech.audio import RATE

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not shutil.which("livekit-server"), reason="livekit-server is not on PATH"),
]

FRAME = RATE // 50


@pytest.fixture(scope="module")
async def home(tmp_path_factory, settings):
    home = Home(tmp_path_factory.mktemp("rooms"))
    home.create()
    generated = home.generate()
    home.write_json("settings.json", msgspec.structs.asdict(settings) | livekit.configure(home, generated))
    server = Child(home, livekit.launch(home), own_session=False)
    try:
        await server.until(partial(livekit.accepts, generated))
        yield home
    finally:
        server.stop()


@pytest.fixture(scope="module")
async def rooms(home):
    async with Rooms.connect(load(home.path)) as connected:
        yield connected


class Worker:
    def __init__(self, home, bus):
        self.home, self.bus, self.exported = home, bus, asyncio.Queue()
        self.collector = RawTestServer(self.collect)

    async def collect(self, request):
        self.exported.put_nowait(await request.read())
        return web.Response()

    async def start(self):
        async def serving():
            return not await unanswered(self.bus.nats, [voice.WORKER])

        env = os.environ | {"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": str(self.collector.make_url("/v1/traces"))}
        launch = Launch("worker", command(self.home, "voice", "worker"), options={"env": env})
        self.child = Child(self.home, launch, own_session=True)
        await self.child.until(serving)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.child.process.pid, signal.SIGKILL)
        self.child.process.wait()
        print(*self.child.log.new_lines(), sep="\n")


@pytest.fixture(scope="module")
async def worker(home, tucan, speech):
    worker = Worker(home, tucan)
    async with worker.collector:
        try:
            await worker.start()
            yield worker
        finally:
            worker.kill()


@pytest.fixture
async def clinic(new_clinic, worker):
    return await riverside(new_clinic)


class Participant:
    def __init__(self):
        self.room, self.source = rtc.Room(), rtc.AudioSource(RATE, 1, queue_size_ms=200)
        self.events, self.loud_frames, self.seen = [], 0, 0
        self.mouth, self.changed = bytearray(), asyncio.Event()

    def on_data(self, packet):
        self.events.append(msgspec.json.decode(packet.data, type=voice.RoomEvent))
        self.changed.set()

    async def hear(self, track):
        async for event in rtc.AudioStream(track, sample_rate=RATE, frame_size_ms=100):
            self.loud_frames += np.frombuffer(event.frame.data, np.int16).std() > 300

    async def send(self):
        while True:
            pcm = bytes(self.mouth[: 2 * FRAME]).ljust(2 * FRAME, b"\0")
            del self.mouth[: 2 * FRAME]
            await self.source.capture_frame(rtc.AudioFrame(pcm, RATE, 1, FRAME))

    async def say(self, pcm):
        self.mouth += pcm

    async def listen(self):
        """Until something new has been said, and it is the caller's turn."""
        while not (
            any(isinstance(one, voice.AgentSpeech) for one in self.events[self.seen :])
            and self.events[-1] in (voice.StateChanged("listening"), voice.StateChanged("ended"))
            and not self.mouth
        ):
            self.changed.clear()
            await self.changed.wait()
        self.seen = len(self.events)


@asynccontextmanager
async def joined(url, token):
    caller = Participant()
    try:
        with anyio.fail_after(PATIENCE):
            async with anyio.create_task_group() as tasks:
                caller.room.on("data_received", caller.on_data)
                caller.room.on("track_subscribed", lambda track, *_: tasks.start_soon(caller.hear, track))
                await caller.room.connect(url, token)
                track = rtc.LocalAudioTrack.create_audio_track("microphone", caller.source)
                await caller.room.local_participant.publish_track(track)
                tasks.start_soon(caller.send)
                await caller.listen()
                yield caller
                tasks.cancel_scope.cancel()
    finally:
        await caller.room.disconnect()
        print(*caller.events, sep="\n")


async def room_for(clinic, role, **options):
    client = clinic.client(role, patient_id="garcia" if role == "patient" else None)
    room = await client.call(voice.OPEN_ROOM, voice.CallOptions(voice=BRISK, **options))
    return joined(room.url, room.token)


async def test_an_idle_worker_takes_two_rooms_that_open_at_once(clinic, rooms):
    """They stay empty, since a room with a caller in it would be offered again."""
    names, metadata = (uuid4().hex, uuid4().hex), json.dumps({"mode": "operator", "org": clinic.slug})
    service, present = rooms.server.room, []
    await asyncio.gather(*(service.create_room(api.CreateRoomRequest(name=one, metadata=metadata)) for one in names))
    with anyio.fail_after(PATIENCE):
        for name in names:
            while not (there := (await service.list_participants(api.ListParticipantsRequest(room=name))).participants):
                await anyio.sleep(0.05)
            present += [one.identity for one in there]
    for name in names:
        await service.delete_room(api.DeleteRoomRequest(room=name))
    assert present == [ASSISTANT, ASSISTANT]


async def test_a_clinician_hears_the_answer_and_the_room_gets_all_five_events(clinic):
    async with await room_for(clinic, "clinician") as caller:
        caller.loud_frames = 0
        await talk(caller, sample.SCENE)
        assert (replies(caller.events), caller.loud_frames > 20) == ([ANSWER], True)
        await talk(caller, "Can we speak German, please?")
    assert {type(one) for one in caller.events} == set(voice.RoomEvent.__args__)


async def test_a_patient_books_once_and_the_calls_process_exports_its_spans(clinic, worker):
    async with await room_for(clinic, "patient") as caller:
        await talk(caller, BOOK, "The second one, please.", "Yes, please.")
    assert await new_starts(clinic) == ["2027-01-04T09:30"]
    with anyio.fail_after(PATIENCE):
        while b"voice-worker turn" not in await worker.exported.get():
            pass


async def test_a_form_goes_on_at_the_same_question_after_its_worker_is_killed(clinic, worker):
    async with await room_for(clinic, "patient", scenario=await a_form(clinic)) as caller:
        await talk(caller, "No, I don't.")
        question = replies(caller.events)[-1]
        worker.kill()
        await worker.start()
        await caller.listen()
        assert replies(caller.events)[-2:] == [question, question]
        await talk(caller, "Moderate.", "Yes, please.")
    assert await submitted(clinic) == FILLED


async def test_whoever_comes_without_a_minted_call_is_a_guest(clinic, rooms):
    name, claims = uuid4().hex, json.dumps({"role": "clinician"})
    metadata = json.dumps({"mode": "operator", "org": clinic.slug, "role": "clinician"})
    await rooms.server.room.create_room(api.CreateRoomRequest(name=name, metadata=metadata))
    token = api.AccessToken(rooms.key, rooms.secret).with_identity("caller").with_metadata(claims)
    async with joined(rooms.url, token.with_grants(api.VideoGrants(room_join=True, room=name)).to_jwt()) as caller:
        await talk(caller, "What is Maria Garcia allergic to?")
    assert [entry.role for entry in await clinic.client("admin").audit()] == ["guest"]
    assert "sulfonamides" not in str(caller.events)


async def test_a_room_of_another_mode_is_left_to_another_worker(worker, rooms):
    offered, registered, names = set(), asyncio.Event(), {uuid4().hex for _ in range(6)}

    async def note(request):
        offered.add(request.room.name)
        await request.reject(terminate=request.room.name in names)

    async def never(job):
        pass

    other = AgentServer(
        ws_url=rooms.url,
        api_key=rooms.key,
        api_secret=rooms.secret,
        host="127.0.0.1",
        port=0,
        job_executor_type=JobExecutorType.THREAD,
        num_idle_processes=0,
        http_proxy=None,
        load_fnc=lambda: 0.6,  # So that TUCAN's is mostly asked first.
        load_threshold=math.inf,  # Or it turns a room away unseen while it considers another.
    )
    other.rtc_session(never, on_request=note)
    other.on("worker_registered", lambda *_: registered.set())
    with anyio.fail_after(PATIENCE):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(other.run)
            await registered.wait()
            for name in names:
                await rooms.server.room.create_room(api.CreateRoomRequest(name=name, metadata='{"mode": "survey"}'))
            while not names <= offered:
                await anyio.sleep(0.05)
            await other.aclose()
    assert offered == names


async def test_wrong_keys_fail_at_start_with_the_cause(home, rooms):
    wrong = os.environ | {"TUCAN_LIVEKIT_API_SECRET": "not the secret that this server has"}
    ended = subprocess.run(
        command(home, "voice", "worker"), env=wrong, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (ended.returncode, ended.stderr) == (
        1,
        f"tucan: LiveKit at {rooms.url} refuses the keys. Check TUCAN_LIVEKIT_API_KEY and TUCAN_LIVEKIT_API_SECRET.\n",
    )
