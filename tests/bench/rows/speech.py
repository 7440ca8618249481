"""Speech to text against faster-whisper's `transcribe`, with the same model, device and threads."""

import asyncio
import multiprocessing
import os
import random
import re
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import mean

import uvloop
from faster_whisper import WhisperModel
from rapidfuzz.distance import Levenshtein

from tests.bench.report import Line, as_many, faster
from tests.bench.run import Run
from tests.bench.sampling import Figure, timed
from tests.voice.audio import CALLER, spoken
from tucan_actors.operator.hearing import SURE_ENOUGH
from tucan_contracts.api import Expectation
from tucan_contracts.speech import Utterance
from tucan_voice.speakable import speakable
from tucan_voice.speech import whisper
from tucan_voice.speech.audio import RATE, decoded, samples_of
from tucan_voice.speech.checkpoints import ctranslate2_folder
from tucan_voice.speech.expected import as_choice, prompt
from tucan_voice.speech.listening import recognise
from tucan_voice.speech.threads import cores

DIGITS = tuple("zero one two three four five six seven eight nine".split())
CHARTS = (
    ("metformin", "lisinopril", "atorvastatin", "levothyroxine"),
    ("apixaban", "furosemide", "bisoprolol", "spironolactone"),
    ("sertraline", "hydroxyzine", "omeprazole", "gabapentin"),
)
VOICES = (CALLER, "en_US-ljspeech-medium")
TIMED = 12
"""Of each set, drawn at random. Errors are counted on all."""
OURS, DEFAULTS, GREEDY = "TUCAN", "`transcribe` at its defaults", "`transcribe`, greedy with the same prompt"


@dataclass(frozen=True)
class Case:
    utterance: Utterance
    said: str


def _recorded(folder: Path) -> Iterator[tuple[Path, bytes]]:
    for file in sorted(folder.glob("*.wav")):
        with file.open("rb") as opened:
            yield file, decoded(opened)


def _sets(data: str | None) -> Iterator[tuple[str, list[Case]]]:
    if data:
        digits, choice = list(_recorded(Path(data, "speech/digits"))), Expectation("choice", DIGITS)
        yield "digits", [Case(Utterance(pcm, RATE, "en", choice), DIGITS[int(f.name[0])]) for f, pcm in digits]
        read = _recorded(Path(data, "speech/sentences"))
        yield "read sentences", [Case(Utterance(pcm, RATE), f.with_suffix(".txt").read_text()) for f, pcm in read]
    asked = [(f"I need more {drug}.", chart) for chart in CHARTS for drug in chart]
    drugs = [
        Case(Utterance(spoken(text, 8000, voice), 8000, hints=chart), text) for text, chart in asked for voice in VOICES
    ]
    yield "drug names", drugs


def _errors(case: Case, heard: str) -> int:
    """Wrong, missing and added words; for a choice, whether it was missed."""
    if expects := case.utterance.expects:
        return as_choice(heard.strip(), expects.choices, "en") != case.said
    return wrong_words(case.said, heard)


def wrong_words(said: str, heard: str) -> int:
    return Levenshtein.distance(*(re.findall(r"\w+", speakable(text).lower()) for text in (said, heard)))


def right_of(total: int, wrong: int, things: str) -> Figure:
    """What is right, not errors, since a ratio to no errors has no value."""
    return Figure([max(total - wrong, 0.01)], f"of {total} {things}")


def stock_whisper() -> WhisperModel:
    where = whisper.device()[0]
    folder, precision = ctranslate2_folder(whisper.DEFAULT_MODELS[where]), "int8" if where == "cpu" else "float16"
    return WhisperModel(str(folder), where, compute_type=precision, cpu_threads=min(cores(), 4))


class _Peer:
    def __init__(self) -> None:
        self._model, self.timed = stock_whisper(), True
        self._encode, self._last = self._model.encode, (b"", None)
        self._model.encode = self._encoded

    def _encoded(self, features):
        """Both ways of calling it encode the same audio alike, so where they are not timed, that is done once."""
        if self.timed or self._last[0] != features.tobytes():
            self._last = features.tobytes(), self._encode(features)
        return self._last[1]

    def defaults(self, utterance: Utterance, **options: object) -> str:
        samples = samples_of(utterance.pcm, utterance.sample_rate)
        return "".join(segment.text for segment in self._model.transcribe(samples, language="en", **options)[0])

    def greedy(self, utterance: Utterance) -> str:
        told = prompt(utterance) or None
        return self.defaults(utterance, beam_size=1, temperature=0, without_timestamps=True, initial_prompt=told)


_peer = cache(_Peer)


def _stock(way: str, utterance: Utterance, is_timed: bool) -> tuple[float, str]:
    peer = _peer()
    peer.timed, started = is_timed, time.perf_counter()
    heard = getattr(peer, way)(utterance)
    return 1000 * (time.perf_counter() - started), heard


async def _ours(utterance: Utterance) -> str:
    """An answer so unsure that the operator would ask again counts as missed."""
    heard = await recognise(utterance)
    return "" if utterance.expects and heard.confidence < SURE_ENOUGH else heard.text


def _hear(side: str, utterance: Utterance, is_timed: bool) -> tuple[float, str]:
    if side == OURS:
        return uvloop.run(timed(_ours(utterance)))
    return _stock("greedy" if side == GREEDY else "defaults", utterance, is_timed)


async def _heard(hosts: Mapping[str, Executor], side: str, utterance: Utterance, is_timed: bool) -> tuple[float, str]:
    return await asyncio.wrap_future(hosts[side].submit(_hear, side, utterance, is_timed))


async def compare(run: Run, hosts: Mapping[str, Executor], name: str, cases: list[Case]) -> list[Line]:
    sides = list(hosts)
    times: dict[str, list[float]] = {side: [] for side in sides}
    errors, order = dict.fromkeys(sides, 0), random.Random(0)
    cases = order.sample(cases, run.size(len(cases), 1))
    for number, case in enumerate(cases):
        for side in order.sample(sides, len(sides)):
            took, heard = await _heard(hosts, side, case.utterance, number < TIMED)
            times[side] += [took] * (number < TIMED)
            errors[side] += _errors(case, heard)
    what, words = f"Speech to text, {len(cases)} {name}", sum(len(case.said.split()) for case in cases)
    right = {side: right_of(words, wrong, "words right") for side, wrong in errors.items()}
    # A median hides the cases that are heard twice.
    run.notes.append(f"{what}, means: {'; '.join(f'{side} {mean(ms):.0f} ms' for side, ms in times.items())}.")
    return [
        line
        for peer in sides[1:]
        for line in (
            Line(what, Figure(times[OURS]), peer, Figure(times[peer]), faster(3)),
            Line(what, right[OURS], peer, right[peer], as_many(1)),
        )
    ]


async def measure(run: Run) -> list[Line]:
    lines, spawning = [], multiprocessing.get_context("spawn")
    # Models that share a process are slower, since OpenMP then has more threads than cores and stops spinning.
    with ProcessPoolExecutor(1, spawning) as ours, ProcessPoolExecutor(1, spawning) as stock:
        hosts = {OURS: ours, DEFAULTS: stock, GREEDY: stock}
        for side in hosts:
            await _heard(hosts, side, Utterance(spoken("Hello."), RATE), is_timed=True)
        for name, cases in _sets(os.environ.get("TUCAN_TEST_DATA")):
            lines += await compare(run, hosts, name, cases)
    where = whisper.device()[0]
    run.notes.append(
        f"Speech to text: {whisper.DEFAULT_MODELS[where]} on {where}. Each model has a process of its own."
        " Every side is told the language."
        f" Errors are counted on every clip, and times taken on at most {TIMED} of a set."
        " Digits are recorded people at 8 kHz, and drug names are two Piper voices at 8 kHz with four drugs as hints."
    )
    return lines
