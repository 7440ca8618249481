"""Finds the speech in audio, so that no recogniser is asked about silence or noise."""

from dataclasses import dataclass

import numpy as np

from tucan_contracts.speech import Utterance
from tucan_voice.speech.audio import Samples, samples_of

_FRAME = 512
_LEAD = 4
"""Frames of silence put in front, without which Silero misses a word that starts at once."""
_BEFORE, _AFTER = 9, 10
_QUIETEST, _PEAK = 0.002, 0.6
_SPEECH, _EDGE, _FEWEST_FRAMES = 0.3, 0.2, 2


@dataclass(frozen=True)
class Voiced:
    samples: Samples
    likeness: float
    """How much its clearest moment sounds like speech, from 0 to 1."""
    recorded: Samples | None = None
    """The audio as it came, neither cut nor made louder."""


def speech_in(utterance: Utterance) -> Voiced | None:
    """It blocks, so call it in a thread."""
    from faster_whisper.vad import get_vad_model

    model, recorded = get_vad_model(), samples_of(utterance.pcm, utterance.sample_rate)
    if not len(recorded) or (peak := float(np.abs(recorded - recorded.mean()).max())) < _QUIETEST:
        return None
    samples = (recorded - recorded.mean()) * np.float32(_PEAK / peak)
    padded = np.pad(samples, (_LEAD * _FRAME, _LEAD * _FRAME - len(samples) % _FRAME))
    chances = model(padded).ravel()[_LEAD:]
    if (chances > _SPEECH).sum() < _FEWEST_FRAMES:
        return None
    frames = np.flatnonzero(chances > _EDGE)
    # Whisper too is unsure of a word that starts at once, so what the audio lacks in front is made up with silence.
    led = np.pad(samples, (_BEFORE * _FRAME, 0))
    return Voiced(led[frames[0] * _FRAME : (frames[-1] + _BEFORE + _AFTER) * _FRAME], float(chances.max()), recorded)
