"""A call with no LiveKit server: the same session, on audio from files or from this machine's microphone."""

import time
import wave
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import numpy as np
from anyio import to_thread
from livekit import rtc
from livekit.agents.voice import io

from tucan_bus.bus import Bus
from tucan_contracts.errors import Unavailable
from tucan_contracts.voice import CallRef, RoomEvent
from tucan_voice.bridge import Speaker
from tucan_voice.call import Call
from tucan_voice.listener import WINDOW
from tucan_voice.speech.audio import RATE

TICK = 0.01
TAIL = 0.1
"""Seconds of silence after a turn, by which the listener has seen all of it."""
_BYTES = 2 * int(TICK * RATE)
_ECHO = 20
"""Ticks for which a room may still ring."""


class Earpiece(io.AudioOutput):
    """Holds the assistant's audio until the line's clock takes it."""

    def __init__(self) -> None:
        super().__init__(label="local", capabilities=io.AudioOutputCapabilities(pause=True), sample_rate=RATE)
        self.waiting = bytearray()
        self._open = self._flushed = self._paused = False
        self._played = 0

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        self.waiting += frame.data.cast("B")
        if not self._open:
            self._open = True
            self.on_playback_started(created_at=time.time())

    def flush(self) -> None:
        super().flush()
        self._flushed = self._open

    def clear_buffer(self) -> None:
        self.waiting.clear()
        self._finish(interrupted=True)

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        self._paused = False

    def take(self, most: int) -> bytes:
        taken = b"" if self._paused else bytes(self.waiting[:most])
        del self.waiting[: len(taken)]
        self._played += len(taken)
        if self._flushed and not self.waiting:
            self._finish(interrupted=False)
        return taken

    def _finish(self, interrupted: bool) -> None:
        if self._open:
            played, self._played, self._open, self._flushed = self._played, 0, False, False
            self.on_playback_finished(playback_position=played / 2 / RATE, interrupted=interrupted)


class LocalLine:
    def __init__(self, call: Call, earpiece: Earpiece) -> None:
        self.call, self.earpiece = call, earpiece
        self.hurried = True
        """Nobody is listening, so the assistant's speech takes no time."""
        self.recording = bytearray()
        self._mouth, self._sent = bytearray(), 0
        self._spoken = anyio.Event()

    async def say(self, pcm: bytes) -> None:
        """At the pace of speech, and at once, whoever is talking."""
        # It starts with one of the VAD's windows, so that a recording is heard alike each time.
        self._mouth += bytes(-(self._sent + len(self._mouth)) % (2 * WINDOW))
        self._mouth += pcm + bytes(round(TAIL / TICK) * _BYTES)
        self._spoken = anyio.Event()
        await self._spoken.wait()

    async def listen(self) -> None:
        """Until the assistant has finished."""
        await self.call.until(lambda: self.call.idle)

    async def run(self) -> None:
        due = anyio.current_time()
        while True:
            said = bytes(self._mouth[:_BYTES]).ljust(_BYTES, b"\0")
            del self._mouth[:_BYTES]
            self._sent += _BYTES
            self.call.listener.push(said)
            heard = self.earpiece.take(len(self.earpiece.waiting) if self.hurried else _BYTES).ljust(_BYTES, b"\0")
            mixed = np.frombuffer(heard, np.int16).astype(np.int32)
            mixed[: _BYTES // 2] += np.frombuffer(said, np.int16)
            self.recording += mixed.clip(-32768, 32767).astype(np.int16).tobytes()
            if not self._mouth:
                self._spoken.set()
            await anyio.sleep_until(due := due + TICK)

    async def use_microphone(self) -> None:
        """Nothing cancels the loudspeaker's echo here, so the microphone is off while the assistant talks."""
        try:
            import sounddevice  # type: ignore[import-untyped]

            stream = sounddevice.RawStream(RATE, channels=1, dtype="int16")
        except Exception as error:  # PortAudio may be absent, or have no device.
            raise Unavailable(f"The microphone cannot be opened ({error}). Give recordings with --wav.") from None

        def exchange(played: bytes) -> bytes:
            stream.write(played.ljust(_BYTES, b"\0"))
            return bytes(stream.read(_BYTES // 2)[0])

        ringing = 0
        with stream:
            while not self.call.ended:
                said = await to_thread.run_sync(exchange, played := self.earpiece.take(_BYTES))
                ringing = _ECHO if played else max(ringing - 1, 0)
                self.call.listener.push(bytes(_BYTES) if ringing else said)


@asynccontextmanager
async def local_call(
    bus: Bus, ref: CallRef, emit: Callable[[RoomEvent], None], microphone: bool = False
) -> AsyncIterator[LocalLine]:
    speaker, earpiece = Speaker(bus, ref.org), Earpiece()
    speaker.line.output.audio = earpiece
    await speaker.start()
    line = LocalLine(Call(bus, ref, speaker, emit), earpiece)
    try:
        async with line.call.running(), anyio.create_task_group() as tasks:
            tasks.start_soon(line.use_microphone if microphone else line.run)
            yield line
            tasks.cancel_scope.cancel()
    finally:
        with anyio.move_on_after(5, shield=True):
            await speaker.line.aclose()


def write_wav(path: Path, pcm: bytes) -> None:
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(pcm)
