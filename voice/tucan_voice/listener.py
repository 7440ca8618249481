"""Finds the end of a caller's turn. Recognition starts at the first pause, and its words decide how long to wait."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

import numpy as np
from livekit.plugins.silero import onnx_model

from tucan_voice.speech.audio import RATE, samples_of

WINDOW = 512
STEP = WINDOW / RATE
LONGEST_TURN = 60.0
_STARTS, _GOES_ON = 0.5, 0.35
"""Silero's probabilities."""
_FADED = 0.02
"""Of the turn's loudest window. Silero lingers for a tenth of a second after a word, and this does not."""
_LEAD = 10 * 2 * WINDOW
_SHORTEST, _BARGES_IN = 3, 5
"""Windows of speech."""
_PAUSE_IN_A_SHORT_TURN, _PAUSE, _SHORT_TURN = 3, 6, 40
"""Windows. A recognition cannot be stopped, so one that starts inside a sentence delays the one that counts."""


@dataclass(frozen=True)
class Guess:
    text: str = ""
    confidence: float = 0.0
    patience: float = 0.0
    failed: bool = False
    unclear: bool = False


class Ear(Protocol):
    def onset(self) -> None: ...
    def barge_in(self) -> None: ...
    def turn_ended(self, guess: Guess) -> None: ...


@cache
def silero() -> Any:
    return onnx_model.new_inference_session(force_cpu=True)


class Listener:
    """Time is counted in audio, so a slow machine makes the answer late but cuts nobody off."""

    def __init__(self, recognise: Callable[[bytes], Coroutine[Any, Any, Guess]], ear: Ear) -> None:
        self._recognise, self._ear = recognise, ear
        self._model = onnx_model.OnnxModel(onnx_session=silero(), sample_rate=RATE)
        self._unread, self._turn = bytearray(), bytearray()
        self._voiced = self._quiet = 0
        self._peak = 0.0
        self._guess: asyncio.Task[Guess] | None = None

    @property
    def active(self) -> bool:
        """Something has been heard that is not yet a whole turn."""
        return self._voiced > 0

    def push(self, pcm: bytes) -> None:
        self._unread += pcm
        while len(self._unread) >= 2 * WINDOW:
            self._step(bytes(self._unread[: 2 * WINDOW]))
            del self._unread[: 2 * WINDOW]
        if self._guess and self._guess.done() and self._quiet * STEP >= (guess := self._guess.result()).patience:
            self._end(guess)

    def close(self) -> None:
        if self._guess:
            self._guess.cancel()
        self._guess = None

    def _step(self, pcm: bytes) -> None:
        samples = samples_of(pcm)
        if muted := not self.active and not samples.any():
            self._model.reset()  # What follows is then heard alike, however long the line was mute.
        probability, loudness = 0.0 if muted else self._model(samples), float(np.std(samples))
        too_long = len(self._turn) > 2 * RATE * LONGEST_TURN
        if not too_long:
            self._turn += pcm
        needed = _GOES_ON if self.active and not self._guess else _STARTS
        if probability >= needed and loudness > _FADED * self._peak and not too_long:
            self.close()
            self._voiced, self._quiet, self._peak = self._voiced + 1, 0, max(self._peak, loudness)
            if self._voiced == 1:
                self._ear.onset()
            elif self._voiced == _BARGES_IN:
                self._ear.barge_in()
        elif not self.active:
            del self._turn[:-_LEAD]
        else:
            self._quiet += 1
            if self._voiced < _SHORTEST:
                if self._quiet > _PAUSE:
                    self._end(Guess())
            elif self._quiet == (_PAUSE_IN_A_SHORT_TURN if self._voiced < _SHORT_TURN else _PAUSE):
                self._guess = asyncio.create_task(self._recognise(bytes(self._turn)))

    def _end(self, guess: Guess) -> None:
        del self._turn[:-_LEAD]
        self._voiced, self._quiet, self._peak, self._guess = 0, 0, 0.0, None
        self._ear.turn_ended(guess)
