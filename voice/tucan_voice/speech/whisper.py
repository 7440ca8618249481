"""Whisper on CTranslate2, encoding only as much audio as there is."""

import ctypes
import logging
import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from rapidfuzz import fuzz
from tokenizers import Tokenizer

from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.speech import Transcript
from tucan_voice.speech.audio import RATE, Samples
from tucan_voice.speech.checkpoints import ctranslate2_folder
from tucan_voice.speech.expected import LONG_WORD, respelt, stock_invention
from tucan_voice.speech.threads import Batches, cores
from tucan_voice.speech.voiced import Voiced

log = logging.getLogger(__name__)

DEFAULT_MODELS = {"cpu": "openai/whisper-base", "cuda": "openai/whisper-small"}

_FFT, _HOP = 400, 160
_WHOLE, _SHORTEST, _MARGIN = 3000, 800, 200
"""Windows, in frames of 10 ms."""
_ALIGNED = 20
"""Frames. Only the probabilities of an alignment are read, not its times."""
_SILENCE_LEVEL, _SILENCE_STRIDE = -0.7, 2
_GPU_BATCH = 16
_LONGEST_TEXT, _LONGEST_PROMPT = 224, 200

_FIRM, _UNSURE, _DOUBTFUL, _INVENTED = -0.2, -0.7, -1.0, -2.2
"""Mean log probabilities of a token."""
_CERTAIN, _SURE, _NEVER = 0.7, 0.55, 1e-12
"""Probabilities. An answer from the prompt needs no comparison with silence, or no second hearing."""
_BORNE_OUT, _IN_QUESTION = 4, 2
"""The odds of an answer over its odds in silence: what it needs, and what makes it a rival."""
_LIKE_SPEECH, _SURELY_SPEECH, _NO_SPEECH = 0.8, 0.9, 0.4
_WORDS_A_SECOND, _SENTENCE = 6, 5
"""Words. A shorter answer owes more to its prompt than to the window, and is wanted at once."""
_RIVAL = math.log(2)
_NEAR, _MOST_RESPELT = 70, 3
_REPEATED = re.compile(r"\A(.+? )\1+\Z|\b((?:\S+ ){3,}?)\2")

States = NDArray[Any]


@dataclass(frozen=True)
class Job:
    speech: Voiced
    language: str
    prompt: str
    abandoned: threading.Event = field(default_factory=threading.Event)

    @property
    def seconds(self) -> float:
        return len(self.speech.samples) / RATE


@dataclass(frozen=True)
class _Reading:
    text: str
    score: float
    probability: float
    no_speech: float
    unfinished: bool
    rivals: frozenset[str]
    """Beginnings of words that were at least half as likely as one that was read. Here two hearings may disagree."""

    @property
    def words(self) -> list[str]:
        return _words(self.text)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def device() -> tuple[str, str]:
    """And the reason for it."""
    if chosen := variable("TUCAN_SPEECH_DEVICE"):
        if chosen not in DEFAULT_MODELS:
            raise BadRequest("TUCAN_SPEECH_DEVICE is 'cpu' or 'cuda'.")
        return chosen, "TUCAN_SPEECH_DEVICE says so"
    if not ctranslate2.get_cuda_device_count():
        return "cpu", "no CUDA device was found"
    try:
        ctypes.CDLL("libcublas.so.12")
    except OSError:
        return "cpu", "there is a CUDA device, but cuBLAS 12 cannot be loaded"
    return "cuda", "a CUDA device was found"


def load(name: str) -> "Whisper":
    """With no name, the default model of the device. It blocks."""
    where, reason = device()
    try:
        whisper = Whisper(name or DEFAULT_MODELS[where], where)
    except (RuntimeError, ValueError) as error:
        if where == "cpu" or variable("TUCAN_SPEECH_DEVICE"):
            raise Unavailable(f"The Whisper model {name} cannot be loaded on {where}: {error}") from None
        where, reason = "cpu", f"CUDA failed: {error}"
        whisper = Whisper(name or DEFAULT_MODELS[where], where)
    log.info("Speech to text runs %s on %s as %s, because %s.", whisper.name, where, whisper.compute_type, reason)
    return whisper


class Whisper:
    def __init__(self, name: str, where: str) -> None:
        folder, on_gpu, threads = ctranslate2_folder(name), where == "cuda", min(cores(), 4)
        lanes = 1 if on_gpu else min(cores() // threads, 4)
        self.name, self.compute_type = name, "float16" if on_gpu else "int8"
        self._model = ctranslate2.models.Whisper(
            str(folder), where, compute_type=self.compute_type, intra_threads=threads, inter_threads=lanes
        )
        self._shortest = _WHOLE if on_gpu else _SHORTEST
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = FeatureExtractor.get_mel_filters(RATE, _FFT, self._model.n_mels).astype(np.float32)
        self._silence = self._encode(np.full((1, self._model.n_mels, _WHOLE), _SILENCE_LEVEL, np.float32))[0]
        # On a CPU a batch is no quicker than its parts, and would keep the first caller waiting for the last.
        self._batches = Batches(self.recognise_all, _GPU_BATCH if on_gpu else 1, lanes)

    def check(self, language: str) -> None:
        if language != "en" and not (self._model.is_multilingual and self._tokenizer.token_to_id(f"<|{language}|>")):
            raise BadRequest(f"The Whisper model {self.name} does not know the language {language!r}.")

    async def hear(self, speech: Voiced, language: str, prompt: str) -> Transcript:
        job = Job(speech, language, prompt)
        try:
            return await self._batches(job)
        finally:
            job.abandoned.set()

    def recognise_all(self, jobs: Sequence[Job]) -> list[Transcript]:
        states = self._states(jobs, self._window(jobs))
        # A caller who has spoken on must not wait behind work on their first words.
        if all(job.abandoned.is_set() for job in jobs):
            return [Transcript("", 0)] * len(jobs)
        readings = self._read(states, jobs)
        return [self._checked(job, states[at : at + 1], readings[at]) for at, job in enumerate(jobs)]

    def _checked(self, job: Job, states: States, reading: _Reading) -> Transcript:
        if job.abandoned.is_set():
            return Transcript("", 0)
        if clear := job.speech.likeness >= _LIKE_SPEECH:
            reading = self._likeliest(job, states, reading)
        support = self._support(job, hearing := (states, reading))
        unsure = _from_prompt(job, reading) and (support < _SURE or not clear)
        unsure = unsure or _nearly_hinted(job, reading) or _rambles(job, reading)
        close_call = reading.rivals and len(reading.text.split()) >= _SENTENCE
        if (clear or support >= _SURE) and (unsure or close_call) and not job.abandoned.is_set():
            states = self._states([job], _WHOLE)
            second = self._likeliest(job, states, self._read(states, [job])[0])
            # Greedy decoding can take the wrong turn here too, so the whole window judges between the two.
            if unsure or (second.words != reading.words and self._odds(job, states, second.text, reading.text) >= 0):
                later = self._support(job, hearing, (states, second))
                if not (clear and later < _needed(job.speech) <= support and self._upheld(job, reading, second)):
                    reading, support = second, later
        if support >= _needed(job.speech):
            return Transcript(reading.text, math.exp(reading.score))
        # What is heard without the prompt shows whether anything was said.
        no_speech = reading.no_speech
        if again := _from_prompt(job, reading):
            (reading,) = self._read(states, [Job(job.speech, job.language, "")])
        least = (_UNSURE if clear else _FIRM) if job.prompt else (_INVENTED if clear else _DOUBTFUL)
        invented = (job.speech.likeness < _SURELY_SPEECH or no_speech > _NO_SPEECH) and reading.score < least
        if invented or _impossible(job, reading) or stock_invention(reading.words, job.language):
            return Transcript("", 0)
        return Transcript(reading.text, math.exp(reading.score) / (2 if again else 1))

    def _upheld(self, job: Job, first: _Reading, second: _Reading) -> bool:
        """Where two hearings begin differently, a third decides, of the audio twice over: a word gains by that, and a
        noise does not."""
        if first.words[:1] == second.words[:1] or _rambles(job, first) or job.abandoned.is_set():
            return False
        twice = [replace(job, speech=replace(job.speech, samples=np.tile(job.speech.samples, 2)))]
        return self._support(job, (self._states(twice, self._window(twice)), first)) >= _SURE

    def _support(self, job: Job, *hearings: tuple[States, _Reading]) -> float:
        """How likely it is that the last reading, an answer from the prompt, was said; 0 if it does not stand out.

        A prompt makes Whisper hear one of its words in anything, and favour some: a cough is "Eight" or "Yes". Silence
        shows that bias. Only the first token tells, since the prompt supplies the rest."""
        reading = hearings[-1][1]
        if not _from_prompt(job, reading) or _impossible(job, reading):
            return 0
        if reading.probability >= _CERTAIN:
            return 1
        texts = [reading.text, *_rival_answers(job, reading)]

        def first(states: States) -> Samples:
            return np.array([tokens[0] for tokens in self._chances(job, states, texts)])

        agreeing = [first(states) * (1 - one.no_speech) for states, one in hearings if one.words == reading.words]
        heard, bias = np.mean(agreeing, axis=0), first(self._silence[None, ::_SILENCE_STRIDE])
        gain = heard * (1 - bias) / np.maximum(bias * (1 - heard), _NEVER)
        return float(heard[0]) if gain[0] > _BORNE_OUT and all(gain[1:] < _IN_QUESTION) else 0

    def _likeliest(self, job: Job, states: States, reading: _Reading) -> _Reading:
        """Greedy decoding misses a rare word whose first token comes second. A hint gets no bonus here: it stands only
        if Whisper finds that whole text likelier than its own."""
        for _ in range(_MOST_RESPELT):
            if reading.unfinished or not (other := respelt(reading.text, job.prompt)):
                break
            if self._odds(job, states, other, reading.text) <= 0:
                break
            reading = replace(reading, text=other, rivals=frozenset())
        return reading

    def _odds(self, job: Job, states: States, text: str, against: str) -> float:
        """The logarithm of how much likelier `text` is."""
        first, second = (np.log(one).sum() for one in self._chances(job, states, [text, against]))
        return float(first - second)

    def _chances(self, job: Job, states: States, texts: Sequence[str]) -> list[Samples]:
        """The probability of each token of each text."""
        ids = [self._tokenizer.encode(f" {one}", add_special_tokens=False).ids for one in texts]
        start = [self._tokenizer.token_to_id(token) for token in self._tokens(job)[:-1]]  # `align` adds the last.
        each = ctranslate2.StorageView.from_array(np.repeat(states, len(texts), axis=0))
        try:
            return [np.maximum(one.text_token_probs, _NEVER) for one in self._model.align(each, start, ids, _ALIGNED)]
        except RuntimeError:  # A model without alignment heads cannot score a given text.
            return [np.full(1, _NEVER, np.float32)] * len(texts)

    def _window(self, jobs: Sequence[Job]) -> int:
        frames = max(len(job.speech.samples) for job in jobs) // _HOP
        return min(max(frames + _MARGIN, self._shortest) // 2 * 2, _WHOLE)

    def _states(self, jobs: Sequence[Job], window: int) -> States:
        """Whisper repeats itself unless it finds silence up to 30 s. That part is the same each time, so it is encoded
        once, and a sample of it is enough."""
        states = self._encode(np.stack([self._features(job.speech.samples, window) for job in jobs]))
        rest = self._silence[window // 2 :: _SILENCE_STRIDE]
        return np.concatenate([states, np.broadcast_to(rest, (len(jobs), *rest.shape))], axis=1)

    def _features(self, samples: Samples, window: int) -> Samples:
        """Whisper's log-mel spectrogram, without transforming the padding, and without BLAS, whose threads spin."""
        padded = np.pad(np.pad(samples, (0, _FFT)), _FFT // 2, "reflect")
        frames = sliding_window_view(padded, _FFT)[::_HOP][:window] * np.hanning(_FFT + 1)[:-1]
        power = (np.abs(np.fft.rfft(frames)) ** 2).astype(np.float32)
        mel = np.log10(np.maximum(np.einsum("mf,tf->mt", self._filters, power), 1e-10))
        mel = np.pad(mel, ((0, 0), (0, window - len(frames))), constant_values=-10)
        return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)

    def _encode(self, features: Samples) -> States:
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features), to_cpu=True))

    def _read(self, states: States, jobs: Sequence[Job]) -> list[_Reading]:
        prompts, readings = [self._tokens(job) for job in jobs], {}
        # CTranslate2 decodes together only prompts of one length.
        for length in {len(prompt) for prompt in prompts}:
            group = [at for at, prompt in enumerate(prompts) if len(prompt) == length]
            most = min(12 + int(10 * max(jobs[at].seconds for at in group)), _LONGEST_TEXT)
            chosen = np.ascontiguousarray(states[group])
            results = self._model.generate(
                ctranslate2.StorageView.from_array(chosen),
                [prompts[at] for at in group],
                beam_size=1,
                return_scores=True,
                return_no_speech_prob=True,
                return_logits_vocab=self._shortest < _WHOLE,
                max_length=most + max(most, length),  # It writes at most half of this.
            )
            for at, result in zip(group, results, strict=True):
                ids = result.sequences_ids[0]
                text = " ".join(self._tokenizer.decode(ids).split())
                rivals = frozenset().union(*map(self._rivals, ids, result.logits[0] if result.logits else ()))
                score, unfinished = result.scores[0], len(ids) >= most
                readings[at] = _Reading(
                    text, score, math.exp(score * len(ids)), result.no_speech_prob, unfinished, rivals
                )
        return [readings[at] for at in range(len(jobs))]

    def _rivals(self, token: int, logits: ctranslate2.StorageView) -> set[str]:
        """Capitals and punctuation make no other word."""
        scores = np.asarray(logits).ravel()
        near = np.flatnonzero(scores >= scores[token] - _RIVAL).tolist()
        read, *others = ("".join(_words(self._tokenizer.decode([one]))) for one in (token, *near))
        return set(others) - {read, ""} if read else set()

    def _tokens(self, job: Job) -> list[str]:
        before = self._tokenizer.encode(f" {job.prompt}", add_special_tokens=False).tokens[-_LONGEST_PROMPT:]
        task = [f"<|{job.language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        return [
            *(["<|startofprev|>", *before] if job.prompt else []),
            "<|startoftranscript|>",
            *task,
            "<|notimestamps|>",
        ]


def _from_prompt(job: Job, reading: _Reading) -> bool:
    return bool(reading.words) and set(reading.words) <= set(_words(job.prompt))


def _rival_answers(job: Job, reading: _Reading) -> list[str]:
    others = (word for word in dict.fromkeys(re.findall(r"\w+", job.prompt)) if word.casefold() not in reading.words)
    return [word for word in others if word.casefold().startswith(tuple(reading.rivals))]


def _needed(speech: Voiced) -> float:
    """The less it sounds like speech, the more support an answer needs."""
    return 0.15 if speech.likeness >= _SURELY_SPEECH else 0.3 if speech.likeness >= _LIKE_SPEECH else _CERTAIN


def _nearly_hinted(job: Job, reading: _Reading) -> bool:
    """As "pixaban" is for apixaban. It is heard again, never corrected: it may be another drug."""
    hinted = _words(job.prompt)
    others = "".join(word for word in reading.words if word not in hinted)
    missing = (word for word in hinted if len(word) >= LONG_WORD and word not in reading.words)
    return len(others) >= LONG_WORD and any(fuzz.partial_ratio(word, others) >= _NEAR for word in missing)


def _impossible(job: Job, reading: _Reading) -> bool:
    return reading.unfinished or len(reading.text.split()) > 2 + _WORDS_A_SECOND * job.seconds


def _rambles(job: Job, reading: _Reading) -> bool:
    """People repeat themselves too, and count ("Six. Seven."), so this only earns the audio a second hearing."""
    reads_on = ". " in reading.text and reading.text in job.prompt
    return reads_on or _impossible(job, reading) or bool(_REPEATED.search(" ".join(reading.words) + " "))
