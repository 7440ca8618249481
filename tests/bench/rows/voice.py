"""From the end of speech to the first sound of the answer, against a stock AgentSession; and small talk."""

import time
from collections import defaultdict
from contextlib import asynccontextmanager
from statistics import median
from uuid import uuid4

import anyio
import numpy as np
from faster_whisper import WhisperModel

from tests.bench.installation import installation
from tests.bench.peers import on_livekit
from tests.bench.processes import elsewhere
from tests.bench.report import Line, as_long, faster
from tests.bench.run import Run, check
from tests.bench.sampling import Figure
from tests.voice.audio import spoken
from tucan_contracts import voice
from tucan_contracts.identity import Identity
from tucan_contracts.speech import VoiceSettings
from tucan_deploy import hosted, sample
from tucan_voice.local import TAIL, local_call
from tucan_voice.speech.checkpoints import ctranslate2_folder
from tucan_voice.speech.whisper import DEFAULT_MODELS

CLOSED, OPEN, SMALL_TALK = "after a closed question", "otherwise", "small talk"
TURNS = (
    (OPEN, "Hi, can I book an appointment?", "These times"),
    (CLOSED, "The second one.", "Book appointment"),
    (CLOSED, "Yes, please.", "Booked appointment"),
    (SMALL_TALK, "Thank you very much.", "welcome"),
    (OPEN, "What am I allergic to?", "sulfonamides"),
)
SMALL_TALK_MS = 200


def _to_its_last_sound(text: str) -> bytes:
    pcm = spoken(text)
    return pcm[: 2 * int(np.flatnonzero(np.abs(np.frombuffer(pcm, np.int16)) > 400)[-1])]


async def _say(line, text: str) -> float:
    """Gives the moment at which the speech ended."""
    await line.say(_to_its_last_sound(text))
    return time.perf_counter() - TAIL


async def _ours(clinic, settings, stages) -> list[str]:
    who, marks = Identity(clinic.slug, uuid4().hex, "patient", "garcia"), []
    ref = await clinic.bus.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, who, voice.CallOptions(voice=settings)))
    replies = []
    async with local_call(clinic.bus, ref, lambda event: marks.append((time.perf_counter(), event))) as line:
        line.earpiece.on("playback_started", lambda _: marks.append((time.perf_counter(), None)))
        line.hurried = False  # Fixed phrases are made while the greeting plays.
        await line.listen()
        line.hurried = True
        for kind, text, expected in TURNS:
            marks.clear()
            ended = await _say(line, text)
            await line.listen()
            heard = [at for at, event in marks if isinstance(event, voice.Transcribed)]
            began, reply = next(one for one in marks if isinstance(one[1], voice.AgentSpeech) and one[1].turn_id)
            sound = next(at for at, event in marks if event is None and at > began)
            check(len(heard) == 1 and expected in reply.text, f"TUCAN cut off or misheard {text!r}: {reply.text}")
            spans = {"to the transcript": (ended, heard[0]), "TUCAN": (heard[0], began), "voice": (began, sound)}
            for stage, (start, end) in (spans | {"all": (ended, sound), "after": (heard[0], sound)}).items():
                stages[kind, stage].append(1000 * (end - start))
            replies.append(reply.text)
    await clinic.approve(await clinic.ask("cancel my next appointment", "patient", patient_id="garcia"), "patient")
    return replies


async def _stock(clinic, whisper, settings, replies, stages) -> None:
    async with on_livekit.calling(clinic.bus, whisper, settings) as (line, session, will_reply):
        sounds = []
        line.earpiece.on("playback_started", lambda _: sounds.append(time.perf_counter()))
        for (kind, text, _), reply in zip(TURNS, replies, strict=True):
            will_reply(reply)
            sounds.clear()
            ended = await _say(line, text)
            with anyio.fail_after(120):
                while not sounds or session.agent_state != "listening":
                    await anyio.sleep(0.02)
            stages[kind, "stock"].append(1000 * (sounds[0] - ended))


async def measure(run: Run) -> list[Line]:
    stages = defaultdict(list)
    whisper = WhisperModel(str(ctranslate2_folder(DEFAULT_MODELS["cpu"])), device="cpu", compute_type="int8")
    async with installation(run, [run.charts.standard]) as clinic:
        await clinic.load_paths(sample.FILES)
        async with elsewhere(_speech, clinic.settings):
            for number in range(run.size(7, 2)):
                if number == 1:  # The first round was the warm-up.
                    stages.clear()
                # At a speed of its own, no call finds its sentences in the cache.
                ours, theirs = (VoiceSettings(speed=1 + (2 * number + side) / 1000) for side in (1, 2))
                await _stock(clinic, whisper, theirs, await _ours(clinic, ours, stages), stages)
    for kind in (CLOSED, OPEN, SMALL_TALK):
        parts = (f"{stage} {median(stages[kind, stage]):.0f} ms" for stage in ("to the transcript", "TUCAN", "voice"))
        run.notes.append(f"Voice, {kind}: {', '.join(parts)}. No turn was cut off.")

    def figure(kind: str, stage: str) -> Figure:
        return Figure(stages[kind, stage], "ms")

    against = [
        Line(f"End of speech to first sound, {kind}", figure(kind, "all"), "stock session", figure(kind, "stock"), goal)
        for kind, goal in ((CLOSED, faster(3)), (OPEN, faster(2)), (SMALL_TALK, faster()))
    ]
    limit, what = Figure([SMALL_TALK_MS], "ms"), "Final transcript to first sound, small talk"
    return [*against, Line(what, figure(SMALL_TALK, "after"), "the limit", limit, as_long(1))]


@asynccontextmanager
async def _speech(settings):
    async with hosted.running(settings, hosted.speech_actors(), lazy=False):
        yield
