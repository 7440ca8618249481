"""Whisper on CTranslate2, encoding only as much audio as there is."""

import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from tucan_voice.speech.audio import RATE, Samples
from tucan_voice.speech.voiced import Voiced

_FFT, _HOP = 400, 160
_WHOLE, _SHORTEST, _MARGIN = 3000, 800, 200
"""Windows, in frames of 10 ms."""
_ALIGNED = 20
"""Frames. Only the probabilities of an alignment are read, not its times."""
_SILENCE_LEVEL, _SILENCE_STRIDE = -0.7, 2
_LONGEST_TEXT, _LONGEST_PROMPT = 224, 200
_RIVAL = math.log(2)
NEVER = 1e-12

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
class Reading:
    text: str
    score: float
    probability: float
    no_speech: float
    unfinished: bool
    rivals: frozenset[str]
    """Beginnings of words that were at least half as likely as one that was read. Here two hearings may disagree."""

    @property
    def words(self) -> list[str]:
        return words_in(self.text)


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


class Decoder:
    def __init__(self, folder: Path, where: str, compute_type: str, threads: int, lanes: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), where, compute_type=compute_type, intra_threads=threads, inter_threads=lanes
        )
        self._shortest = _WHOLE if where == "cuda" else _SHORTEST
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = FeatureExtractor.get_mel_filters(RATE, _FFT, self._model.n_mels).astype(np.float32)
        self._silence, self._blank = (
            self._encode(np.full((1, self._model.n_mels, _WHOLE), level, np.float32))[0]
            for level in (_SILENCE_LEVEL, 0)
        )

    @property
    def silence(self) -> States:
        return np.expand_dims(self._silence[::_SILENCE_STRIDE], 0)

    def knows(self, language: str) -> bool:
        return language == "en" or bool(self._model.is_multilingual and self._tokenizer.token_to_id(f"<|{language}|>"))

    def states(self, jobs: Sequence[Job], whole: bool = False) -> States:
        """Whisper repeats itself unless it finds silence up to 30 s. That part is the same each time, so it is encoded
        once, and a sample of it is enough."""
        audio = [job.speech.samples for job in jobs]
        window = _WHOLE if whole else self._window(audio)
        return self._filled(np.stack([self._features(samples, window) for samples in audio]), self._silence)

    def plain_states(self, samples: Samples) -> States:
        """With zeros after the audio, as Whisper's own program has them. It errs on other words than with silence."""
        features = self._features(samples, self._window([samples]))
        features[:, len(samples) // _HOP :] = 0
        return self._filled(np.expand_dims(features, 0), self._blank)

    def _filled(self, features: Samples, filling: States) -> States:
        rest = filling[features.shape[-1] // 2 :: _SILENCE_STRIDE]
        return np.concatenate([self._encode(features), np.broadcast_to(rest, (len(features), *rest.shape))], axis=1)

    def read(self, states: States, jobs: Sequence[Job]) -> list[Reading]:
        prompts, readings = [self._tokens(job) for job in jobs], {}
        # CTranslate2 decodes together only prompts of one length.
        for length in {len(prompt) for prompt in prompts}:
            group = [at for at, prompt in enumerate(prompts) if len(prompt) == length]
            most = max(_most_tokens(jobs[at]) for at in group)
            chosen = np.ascontiguousarray(states[group])
            results = self._model.generate(
                ctranslate2.StorageView.from_array(chosen),
                [prompts[at] for at in group],
                beam_size=1,
                return_scores=True,
                return_no_speech_prob=True,
                return_logits_vocab=self._shortest < _WHOLE,
                max_length=_length(prompts[group[0]], most),
            )
            for at, result in zip(group, results, strict=True):
                ids = result.sequences_ids[0]
                text = " ".join(self._tokenizer.decode(ids).split())
                rivals = frozenset().union(*map(self._rivals, ids, result.logits[0] if result.logits else ()))
                score, unfinished = result.scores[0], len(ids) >= most
                readings[at] = Reading(
                    text, score, math.exp(score * len(ids)), result.no_speech_prob, unfinished, rivals
                )
        return [readings[at] for at in range(len(jobs))]

    def chances(self, job: Job, states: States, texts: Sequence[str]) -> list[Samples]:
        """The probability of each token of each text."""
        ids = [self._encoded(one).ids for one in texts]
        start = [self._tokenizer.token_to_id(token) for token in self._tokens(job)[:-1]]  # `align` adds the last.
        each = ctranslate2.StorageView.from_array(np.repeat(states, len(texts), axis=0))
        try:
            return [np.maximum(one.text_token_probs, NEVER) for one in self._model.align(each, start, ids, _ALIGNED)]
        except RuntimeError:  # A model without alignment heads cannot score a given text.
            return [np.full(1, NEVER, np.float32)] * len(texts)

    def chance_of_starting(self, job: Job, states: States, signs: Sequence[str]) -> float:
        """With one of these signs, which are otherwise suppressed."""
        logits = self._freely(states, self._tokens(job), 1).logits[0][0]
        scores = np.asarray(logits.to_device(ctranslate2.Device.cpu).to(ctranslate2.DataType.float32)).ravel()
        chances = np.exp(scores - scores.max())
        return float(chances[[self._encoded(sign).ids[0] for sign in signs]].sum() / chances.sum())

    def continued(self, job: Job, states: States, sign: str) -> str:
        """The text that starts with such a sign."""
        result = self._freely(states, [*self._tokens(job), *self._encoded(sign).tokens], _most_tokens(job))
        return str(self._tokenizer.decode(result.sequences_ids[0]))

    def _freely(self, states: States, tokens: list[str], most: int) -> Any:
        audio, length = ctranslate2.StorageView.from_array(states), _length(tokens, most)
        options = {"suppress_tokens": [], "return_logits_vocab": True}
        return self._model.generate(audio, [tokens], beam_size=1, max_length=length, **options)[0]

    def _encoded(self, text: str) -> Encoding:
        return self._tokenizer.encode(f" {text}", add_special_tokens=False)

    def _window(self, audio: Sequence[Samples]) -> int:
        frames = max(map(len, audio)) // _HOP
        return min(max(frames + _MARGIN, self._shortest) // 2 * 2, _WHOLE)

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

    def _rivals(self, token: int, logits: ctranslate2.StorageView) -> set[str]:
        """Capitals and punctuation make no other word."""
        scores = np.asarray(logits).ravel()
        near = np.flatnonzero(scores >= scores[token] - _RIVAL).tolist()
        read, *others = ("".join(words_in(self._tokenizer.decode([one]))) for one in (token, *near))
        return set(others) - {read, ""} if read else set()

    def _tokens(self, job: Job) -> list[str]:
        before = self._encoded(job.prompt).tokens[-_LONGEST_PROMPT:]
        task = [f"<|{job.language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        return [
            *(["<|startofprev|>", *before] if job.prompt else []),
            "<|startoftranscript|>",
            *task,
            "<|notimestamps|>",
        ]


def _most_tokens(job: Job) -> int:
    return min(12 + int(10 * job.seconds), _LONGEST_TEXT)


def _length(prompt: Sequence[str], most: int) -> int:
    """CTranslate2 counts the prompt in, and writes at most half of this."""
    return most + max(most, len(prompt))
