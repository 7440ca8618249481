"""A stock AgentSession: Silero at its defaults, faster-whisper's `transcribe`, the same voice, and an instant LLM."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

import anyio
from anyio import to_thread
from livekit import rtc
from livekit.agents import Agent, AgentSession, stt, tts, utils
from livekit.agents.voice import io
from livekit.plugins import silero

from tucan_contracts.speech import Saying
from tucan_contracts.voice import Line
from tucan_voice.bridge import Bridge
from tucan_voice.local import Earpiece, LocalLine
from tucan_voice.speakable import speakable
from tucan_voice.speech.audio import RATE, resampled, samples_of
from tucan_voice.speech.client import synthesise


class _Whisper(stt.STT):
    def __init__(self, model):
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._whisper = model

    async def _recognize_impl(self, buffer, *, language, conn_options):
        frame = utils.combine_frames(buffer)

        def transcribe():
            segments, _ = self._whisper.transcribe(samples_of(bytes(frame.data), frame.sample_rate), language="en")
            return "".join(one.text for one in segments).strip()

        heard = stt.SpeechData("en", await to_thread.run_sync(transcribe))
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[heard])


class _Voice(tts.TTS):
    def __init__(self, bus, settings):
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=RATE, num_channels=1)
        self.bus, self.settings = bus, settings

    def synthesize(self, text, *, conn_options):
        return _Sentence(tts=self, input_text=text, conn_options=conn_options)


class _Sentence(tts.ChunkedStream):
    async def _run(self, output_emitter):
        output_emitter.initialize(request_id="one", sample_rate=RATE, num_channels=1, mime_type="audio/pcm")
        async for speech in synthesise(self._tts.bus, Saying(self.input_text, settings=self._tts.settings)):
            output_emitter.push(resampled(speech.pcm, speech.sample_rate))


class _Microphone(io.AudioInput):
    def __init__(self):
        super().__init__(label="bench")
        self._frames = utils.aio.Chan()

    def push(self, pcm):
        self._frames.send_nowait(rtc.AudioFrame(pcm, RATE, 1, len(pcm) // 2))

    async def __anext__(self):
        return await self._frames.recv()


@asynccontextmanager
async def calling(bus, whisper, settings):
    """Gives the line, the session, and a function that sets the next reply."""
    bridge, microphone, earpiece = Bridge(), _Microphone(), Earpiece()
    session = AgentSession(
        vad=silero.VAD.load(),
        stt=_Whisper(whisper),
        llm=bridge,
        tts=_Voice(bus, settings),
        # Its other ways of taking turns may use LiveKit's cloud.
        turn_handling={"turn_detection": "vad", "interruption": {"mode": "vad", "resume_false_interruption": False}},
        aec_warmup_duration=None,
    )
    session.input.audio, session.output.audio = microphone, earpiece
    await session.start(Agent(instructions=""), record=False, session_host=False)
    line = LocalLine(SimpleNamespace(listener=microphone), earpiece)

    def will_reply(text):
        bridge.line = Line(0, speakable(text), "en")

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(line.run)
        yield line, session, will_reply
        await session.aclose()
        tasks.cancel_scope.cancel()
