"""A call in a LiveKit room. Each runs in a process of its own."""

import asyncio
import logging
from contextlib import suppress

import anyio
import msgspec
from livekit import rtc
from livekit.agents import AutoSubscribe, JobContext, JobProcess, room_io

from tucan_bus import settings, tracing
from tucan_bus.bus import Bus
from tucan_bus.worker import as_error
from tucan_contracts.voice import AgentSpeech, RoomEvent, Transcribed
from tucan_voice import rooms
from tucan_voice.bridge import Speaker
from tucan_voice.call import Call
from tucan_voice.listener import silero
from tucan_voice.speech.audio import RATE

log = logging.getLogger(__name__)

TOPIC = "tucan"
CALLER_SECONDS = 60.0
"""An empty room does not keep its process. If the caller does come, the room gets another."""
_MOST_TEXT = 3500
"""Characters, which fit LiveKit's 15 KiB packet."""
_KINDS = (rtc.ParticipantKind.PARTICIPANT_KIND_STANDARD, rtc.ParticipantKind.PARTICIPANT_KIND_SIP)


def prewarm(process: JobProcess) -> None:
    silero()
    tracing.export_if_configured()


async def attend(job: JobContext) -> None:
    """Returns at once, because a worker that is stopping waits long for an entry point."""
    call = asyncio.create_task(_attend(job))

    async def hang_up() -> None:
        call.cancel()
        await asyncio.wait([call])
        await asyncio.to_thread(tracing.flush)

    job.add_shutdown_callback(hang_up)


async def _attend(job: JobContext) -> None:
    try:
        await job.connect(auto_subscribe=AutoSubscribe.AUDIO_ONLY)
        await _Visit(job).run()
    except Exception as error:  # LiveKit would log it with its text.
        log.warning("A call has ended early: %s", as_error(error, "voice-worker"))
    finally:
        job.shutdown()


def _by_phone(participant: rtc.Participant) -> bool:
    return participant.kind == rtc.ParticipantKind.PARTICIPANT_KIND_SIP


class _Visit:
    def __init__(self, job: JobContext) -> None:
        self.job, self.room = job, job.room
        self.events: asyncio.Queue[RoomEvent] = asyncio.Queue()
        self.changed = asyncio.Event()
        for event in ("participant_connected", "track_subscribed", "track_unsubscribed"):
            self.room.on(event, lambda *_: self.changed.set())

    async def run(self) -> None:
        info = self.job.job.room
        metadata = rooms.metadata_of(info.metadata)
        with anyio.move_on_after(CALLER_SECONDS) as waiting:
            caller = await self._caller()
        if waiting.cancelled_caught or not metadata:
            return
        async with Bus.connect(settings.load(hosting=True)) as bus, anyio.create_task_group() as tasks:

            def on_leaving(who: rtc.RemoteParticipant) -> None:
                if who.identity == caller.identity:
                    tasks.cancel_scope.cancel()

            self.room.on("participant_disconnected", on_leaving)
            self.room.on("disconnected", lambda *_: tasks.cancel_scope.cancel())
            ref = await rooms.call_of(bus, metadata, info.name, info.sid, caller.identity, _by_phone(caller))
            call = Call(bus, ref, await self._speaker(bus, ref.org, caller), self.events.put_nowait)
            tasks.start_soon(self._publish)
            async with call.running():
                tasks.start_soon(self._listen, call, caller)
                await call.until(lambda: call.ended)
            await self.events.join()
            await anyio.sleep(0.5)  # The last word is still on its way.
            await self.job.delete_room()
            tasks.cancel_scope.cancel()

    async def _caller(self) -> rtc.RemoteParticipant:
        while True:
            self.changed.clear()
            for one in self.room.remote_participants.values():
                if one.kind in _KINDS and rooms.is_the_caller(self.room.name, one.identity, _by_phone(one)):
                    return one
            await self.changed.wait()

    async def _speaker(self, bus: Bus, org: str, caller: rtc.RemoteParticipant) -> Speaker:
        speaker = Speaker(bus, org)
        options = room_io.RoomOptions(
            participant_identity=caller.identity, audio_input=False, text_input=False, text_output=False
        )
        await speaker.start(room=self.room, room_options=options)
        if subscribed := speaker.line.room_io.subscribed_fut:
            await asyncio.shield(subscribed)
        return speaker

    async def _listen(self, call: Call, caller: rtc.RemoteParticipant) -> None:
        """Nobody else in the room is heard."""
        while True:
            self.changed.clear()
            tracks = (one.track for one in caller.track_publications.values())
            async with anyio.create_task_group() as hearing:
                if track := next((one for one in tracks if isinstance(one, rtc.RemoteAudioTrack)), None):
                    hearing.start_soon(_hear, call, track)
                elif call.listener.active:
                    hearing.start_soon(_hear_silence, call)
                await self.changed.wait()
                hearing.cancel_scope.cancel()

    async def _publish(self) -> None:
        while True:
            event = await self.events.get()
            if isinstance(event, AgentSpeech | Transcribed):
                event = msgspec.structs.replace(event, text=event.text[:_MOST_TEXT])
            with suppress(rtc.participant.PublishDataError):
                await self.room.local_participant.publish_data(msgspec.json.encode(event), topic=TOPIC)
            self.events.task_done()


async def _hear(call: Call, track: rtc.Track) -> None:
    stream = rtc.AudioStream(track, sample_rate=RATE, num_channels=1)
    try:
        async for event in stream:
            call.listener.push(bytes(event.frame.data))
    finally:
        with anyio.CancelScope(shield=True):
            await stream.aclose()


async def _hear_silence(call: Call) -> None:
    """A caller who takes the microphone away has finished."""
    while call.listener.active:
        call.listener.push(bytes(2 * RATE // 10))
        await anyio.sleep(0.1)
