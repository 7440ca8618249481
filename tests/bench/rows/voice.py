"""From the end of speech to the first sound of the answer, against a stock AgentSession; and with many calls."""

import random
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from statistics import median
from uuid import uuid4

import anyio
import numpy as np

from tests.bench.installation import installation
from tests.bench.peers import on_livekit
from tests.bench.processes import elsewhere
from tests.bench.report import Line, as_long, as_many, faster
from tests.bench.rows.speech import right_of, stock_whisper, wrong_words
from tests.bench.run import Run
from tests.bench.sampling import Figure
from tests.voice.audio import silence, spoken
from tucan_contracts import voice
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import Identity
from tucan_contracts.speech import VoiceSettings
from tucan_deploy import hosted, sample
from tucan_voice.local import TAIL, local_call
from tucan_voice.speech import speaking

CLOSED, OPEN, SMALL_TALK = "after a closed question", "otherwise", "small talk"
PAUSE = " | "
OPENINGS = (
    "Hi, can I book an appointment?",
    f"I would like to{PAUSE}book an appointment.",
    f"Can I book{PAUSE}an appointment?",
)
ALLERGIES = (OPEN, "What am I allergic to?", "sulfonamides")
LATER_TURNS = (
    (CLOSED, "The second one.", "Book appointment"),
    (CLOSED, "Yes, please.", "Booked appointment"),
    (SMALL_TALK, "Thank you very much.", "welcome"),
    ALLERGIES,
)
STAGES = ("to the transcript", "TUCAN", "voice")
SMALL_TALK_MS = 200
CROWDS = (3, 6, 9, 13)
PAUSE_SECONDS, GIVE_UP, LAST_ROUND_AT, SETTLE, WATCH = 0.7, 15, 68, 4, 8
"""Seconds."""
_NEVER = dict.fromkeys((*STAGES, "all", "after"), 1000.0 * GIVE_UP)


@dataclass
class Turn:
    heard: list[str]
    """More than one means that the caller was cut off."""
    reply: str = ""
    ms: dict[str, float] = field(default_factory=dict)
    """Empty unless the answer came."""


def _trimmed(text: str) -> bytes:
    loud = np.flatnonzero(np.abs(np.frombuffer(pcm := spoken(text), np.int16)) > 400)
    return pcm[2 * int(loud[0]) : 2 * int(loud[-1])]


def _audio(text: str) -> bytes:
    return silence(0.1) + silence(PAUSE_SECONDS).join(map(_trimmed, text.split(PAUSE)))


async def _say(line, text: str) -> float:
    """Gives the moment at which the speech ended."""
    await line.say(_audio(text))
    return time.perf_counter() - TAIL


@asynccontextmanager
async def _ours(clinic):
    who, marks = Identity(clinic.slug, uuid4().hex, "patient", "garcia"), []
    ref = await clinic.bus.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, who))

    def mark(event) -> None:
        marks.append((time.perf_counter(), event))

    async def turn(text: str, expected: str) -> Turn:
        marks.clear()
        ended = await _say(line, text)
        with anyio.move_on_after(GIVE_UP):
            await line.listen()
        heard = [(at, one) for at, one in marks if isinstance(one, voice.Transcribed)]
        replies = (one.text for _, one in marks if isinstance(one, voice.AgentSpeech) and one.state == "started")
        taken = Turn([one.text for _, one in heard], " ".join(replies))
        # Neither a filler nor "say that again" is the answer.
        for began, one in marks if heard else ():
            if isinstance(one, voice.AgentSpeech) and one.turn_id == heard[-1][1].turn_id and expected in one.text:
                if sound := next((at for at, event in marks if event is None and at > began > ended), None):
                    at = heard[-1][0]
                    spans = (at - ended, began - at, sound - began, sound - ended, sound - at)
                    taken.ms = {name: 1000 * span for name, span in zip((*STAGES, "all", "after"), spans, strict=True)}
                taken.reply = one.text
                break
        return taken

    async with local_call(clinic.bus, ref, mark) as line:
        line.earpiece.on("playback_started", lambda _: mark(None))
        await line.listen()
        yield line, turn


@asynccontextmanager
async def _stock(clinic, whisper):
    heard, sounds = [], []

    async def turn(text: str, reply: str) -> Turn:
        will_reply(reply)
        heard.clear()
        ended, ms = await _say(line, text), {}
        with anyio.move_on_after(GIVE_UP):
            while not (sound := next((at for at in sounds if at > ended), None)):
                await anyio.sleep(0.02)
            ms["all"] = 1000 * (sound - ended)
            await session.interrupt(force=True)  # The rest of the reply would only take time.
        return Turn(list(heard), reply, ms)

    def note(event) -> None:
        if getattr(event.item, "role", None) == "user":
            heard.append(event.item.text_content)

    # At a speed of its own, it finds none of the phrases that TUCAN has made ahead.
    async with on_livekit.calling(clinic.bus, whisper, VoiceSettings(speed=1.001)) as (line, session, will_reply):
        line.earpiece.on("playback_started", lambda _: sounds.append(time.perf_counter()))
        session.on("conversation_item_added", note)
        yield turn


async def _rounds(run: Run, clinic) -> list[tuple[str, str, Turn, Turn]]:
    whisper, taken = stock_whisper(), []
    async with _ours(clinic) as (_, ours), _stock(clinic, whisper) as stock:  # The warm-up.
        await stock("Hello.", (await ours(*ALLERGIES[1:])).reply or "Hello.")
    started = time.monotonic()
    for opening in OPENINGS[: run.size(None, 1)]:
        if time.monotonic() - started > LAST_ROUND_AT:
            break
        script = ((OPEN, opening, "These times"), *LATER_TURNS)
        async with _ours(clinic) as (_, ours):
            turns = [await ours(text, expected) for _, text, expected in script]
        if any("Booked" in one.reply for one in turns):
            cancelling = await clinic.ask("cancel my next appointment", "patient", patient_id="garcia")
            for proposal in cancelling.proposals:
                await clinic.client("patient", patient_id="garcia").approve(proposal.id)
        async with _stock(clinic, whisper) as stock:
            for (kind, text, expected), one in zip(script, turns, strict=True):
                taken.append(
                    (kind, text.replace(PAUSE, " "), one, await stock(text, one.reply if one.ms else expected))
                )
    return taken


async def _crowded(run: Run, clinic, alone: float) -> Line:
    """Each caller asks, hears the whole answer at its own pace, and asks again within two seconds."""
    times, dice, crowd, carried, medians = defaultdict(list), random.Random(0), 0, 1, {1: alone}

    async def keep_calling() -> None:
        await anyio.sleep(dice.uniform(0, SETTLE))
        try:
            async with _ours(clinic) as (line, turn):
                line.hurried = False
                while not over.is_set():
                    watched, answered = watching, await turn(*ALLERGIES[1:])
                    times[watched].append(answered.ms.get("all", 1000 * GIVE_UP))
                    await anyio.sleep(dice.uniform(0, 2))
        except* TucanError:  # A call that was lost or turned away is not carried.
            times[crowd] += [1000 * GIVE_UP] * 3 * crowd

    over, watching = anyio.Event(), 0
    async with anyio.create_task_group() as tasks:
        for size in run.size(CROWDS, (2,)):
            for _ in range(size - crowd):
                tasks.start_soon(keep_calling)
            crowd = size
            await anyio.sleep(SETTLE)
            watching = size
            await anyio.sleep(WATCH)
            watching = 0
            if times[size] and median(times[size]) >= 2 * alone:
                break
        over.set()
    medians |= {size: median(ms) for size, ms in sorted(times.items()) if size and ms}
    for size, ms in medians.items():
        if ms >= 2 * alone:
            break
        carried = size
    listed = ", ".join(f"{size}: {ms:.0f} ms" for size, ms in medians.items())
    run.notes.append(
        f"Voice, answer time by calls at once: {listed}. Callers ask without rest, and share the cores and one process;"
        " an answer that does not come counts as slow. Rooms would add their audio codec."
    )
    what = f"Calls carried before the answer time doubles: {'at least ' * (carried == crowd)}{carried}"
    return Line(what, Figure([medians[carried]]), "one call", Figure([alone]), as_long())


def _lines(run: Run, taken: list[tuple[str, str, Turn, Turn]]) -> list[Line]:
    lines, peer = [], "stock session"
    for kind, goal in ((CLOSED, faster(3)), (OPEN, faster(2)), (SMALL_TALK, faster())):
        # Our unanswered turns count as the longest wait. The peer's are left out, as they would only flatter us.
        if not (both := [(ours.ms or _NEVER, stock.ms) for of, _, ours, stock in taken if of == kind and stock.ms]):
            run.notes.append(f"Voice, {kind}: not measured, since the stock session answered no turn.")
            continue
        ours, theirs = (Figure([ms["all"] for ms in side]) for side in zip(*both, strict=True))
        lines.append(Line(f"End of speech to first sound, {kind}", ours, peer, theirs, goal))
        parts = (f"{stage} {median(ms[stage] for ms, _ in both):.0f} ms" for stage in STAGES)
        run.notes.append(f"Voice, {kind}, {len(both)} turns: {', '.join(parts)}.")
        if kind == SMALL_TALK:
            after, what = Figure([ms["after"] for ms, _ in both]), "Final transcript to first sound, small talk"
            lines.append(Line(what, after, "the limit", Figure([SMALL_TALK_MS]), as_long(1)))
    faults = {
        "not cut off": lambda said, turn: len(turn.heard) > 1,
        "heard word for word": lambda said, turn: wrong_words(said, " ".join(turn.heard)) > 0,
        "answered": lambda said, turn: not turn.ms,
    }
    for name, fault in faults.items():
        ours, theirs = (right_of(len(taken), sum(fault(one[1], one[at]) for one in taken), "turns") for at in (2, 3))
        lines.append(Line(f"Spoken turns {name}", ours, peer, theirs, as_many(1)))
    for _, said, turn, _ in taken:
        if not turn.ms:
            run.notes.append(f"Voice, UNANSWERED: {said!r} was heard as {turn.heard}, and got {turn.reply!r}.")
    run.notes.append(
        f"Voice: two openings pause for {PAUSE_SECONDS} s in mid-sentence. The stock session is handed the right reply"
        " whatever it heard. Only TUCAN's fixed phrases come from a cache."
    )
    return lines


async def measure(run: Run) -> list[Line]:
    for text in (*OPENINGS, *(turn[1] for turn in LATER_TURNS), "Hello."):
        _audio(text)  # Or the caller's voice would be made in the middle of a call.
    async with installation(run, [run.charts.standard]) as clinic:
        await clinic.load_paths(sample.FILES)
        async with elsewhere(_speech, clinic.settings):
            lines = _lines(run, taken := await _rounds(run, clinic))
            if alone := [ours.ms["all"] for _, text, ours, _ in taken if text == ALLERGIES[1] and ours.ms]:
                lines.append(await _crowded(run, clinic, median(alone)))
    return lines


@asynccontextmanager
async def _speech(settings):
    speaking.RECENT_SECONDS = 0  # Real callers do not all get the same answer.
    async with hosted.running(settings, hosted.speech_actors(), lazy=False):
        yield
