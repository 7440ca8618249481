"""Audio as the recogniser takes it: 16 kHz mono samples between -1 and 1."""

from collections.abc import Iterator

import av
import numpy as np
from numpy.typing import NDArray

RATE = 16_000

Samples = NDArray[np.float32]


def resampled(pcm: bytes, rate: int, to: int = RATE) -> bytes:
    if rate == to or not pcm:
        return pcm
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, np.int16)[None], format="s16", layout="mono")
    frame.sample_rate = rate
    resampler = av.AudioResampler("s16", "mono", to)
    return b"".join(out.to_ndarray().tobytes() for given in (frame, None) for out in resampler.resample(given))


def samples_of(pcm: bytes, rate: int = RATE) -> Samples:
    return np.frombuffer(resampled(pcm, rate), np.int16).astype(np.float32) / np.float32(32768)


def parts(pcm: bytes, rate: int, limit: int) -> Iterator[bytes]:
    """Pieces of at most `limit` bytes, each cut at the quietest quarter second of its second half."""
    step, start = rate // 20, 0
    while len(pcm) - start > limit:
        frames = np.frombuffer(pcm, np.int16, limit // 2 // step * step, start).reshape(-1, step)
        half = len(frames) // 2
        loudness = np.convolve(frames[half:].std(axis=1), np.ones(5), "valid")
        end = start + (half + int(loudness.argmin()) + 2) * step * 2
        yield pcm[start:end]
        start = end
    yield pcm[start:]
