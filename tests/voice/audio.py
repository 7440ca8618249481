"""What callers sound like, as 16-bit mono PCM."""

import hashlib
import os
from functools import cache

import numpy as np

from tucan_voice.speech.audio import RATE, resampled
from tucan_voice.speech.checkpoints import cache_folder

CALLER = "en_US-john-medium"


@cache
def _voice(name: str):
    from tucan_voice.speech.piper import load

    return load(name)


def spoken(text: str, rate: int = RATE, voice: str = CALLER) -> bytes:
    """Without Piper's randomness, so that every machine hears the same; kept on disk."""
    file = cache_folder() / "test-audio" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.pcm"
    if not file.exists():
        from piper import SynthesisConfig

        chunks = list(_voice(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0, volume=0.7)))
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(resampled(b"".join(chunk.audio_int16_bytes for chunk in chunks), chunks[0].sample_rate))
        draft.rename(file)
    return resampled(file.read_bytes(), RATE, rate)


def silence(seconds: float, rate: int = RATE) -> bytes:
    return bytes(2 * int(seconds * rate))


def noise(seconds: float, rate: int = RATE, level: float = 0.05, seed: int = 0) -> bytes:
    return _pcm(np.random.default_rng(seed).normal(0, level, int(seconds * rate)))


def cough(rate: int = RATE, seed: int = 0) -> bytes:
    """Two bursts of breath through a throat's resonances, each with a sharp onset and a short voiced tail."""
    random, time = np.random.default_rng(seed), np.arange(int(0.35 * RATE)) / RATE
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    throat = sum(1 / (1 + ((hertz - peak * random.uniform(0.8, 1.2)) / 250) ** 2) for peak in (500, 1500, 2600))

    def burst() -> np.ndarray:
        voiced = np.sign(np.sin(2 * np.pi * (260 - 200 * time) * time)) * (time > 0.12) * 0.6
        sound = np.fft.irfft(np.fft.rfft(random.normal(0, 1, len(time)) + voiced) * throat) * np.exp(-time * 11)
        return 0.7 * sound / np.abs(sound).max()

    return resampled(_pcm(np.concatenate([burst(), burst()])), RATE, rate)


def grunt(seed: int) -> bytes:
    """A cleared throat: rough voicing, which Silero may take for speech and Whisper for a word."""
    random, time = np.random.default_rng(seed), np.arange(int(0.3 * RATE)) / RATE
    pitch = (
        random.uniform(100, 300) * (1 - time) * (1 + np.convolve(random.normal(0, 0.03, len(time)), [1] * 80, "same"))
    )
    source = random.normal(0, 1, len(time)) + 8 * (np.cumsum(pitch) / RATE % 1 - 0.5)
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    throat = sum(1 / (1 + ((hertz - peak * random.uniform(0.7, 1.3)) / 150) ** 2) for peak in (450, 1200, 2400))
    sound = np.fft.irfft(np.fft.rfft(source) * throat) * np.exp(-time * 6)
    return _pcm(0.6 * sound / np.abs(sound).max())


def laugh(seed: int) -> bytes:
    """Four voiced bursts on an open vowel with breath between them, which Silero takes for speech."""
    random, time = np.random.default_rng(seed), np.arange(int(0.8 * RATE)) / RATE
    pitch = random.uniform(150, 300) * (1 - 0.3 * time)
    bursts = np.maximum(np.sin(2 * np.pi * 5 * time), 0)
    source = bursts * (np.cumsum(pitch) / RATE % 1 - 0.5) + random.normal(0, 0.03, len(time))
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    mouth = sum(1 / (1 + 1j * (hertz - peak * random.uniform(0.9, 1.1)) / 80) for peak in (750, 1250, 2600))
    sound = np.fft.irfft(np.fft.rfft(source) * mouth)
    return _pcm(0.6 * sound / np.abs(sound).max())


def _pcm(samples: np.ndarray) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
