"""Audio as the recogniser takes it: 16 kHz mono samples between -1 and 1."""

import io
import wave
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from tucan_contracts.errors import BadRequest, TooLarge

RATE = 16_000
MAX_MINUTES = 120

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


def as_wav(pcm: bytes, rate: int) -> bytes:
    with wave.open(buffer := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(pcm)
    return buffer.getvalue()


def decoded(file: BinaryIO, rate: int = RATE) -> bytes:
    """The first audio track of any format that FFmpeg reads."""
    resampler, pcm = av.AudioResampler("s16", "mono", rate), bytearray()
    too_long = TooLarge(f"it may be at most {MAX_MINUTES} minutes long")
    try:
        # A playlist must not make FFmpeg open other files or addresses.
        with av.open(file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise BadRequest("it has no audio track")
            if (container.duration or 0) > MAX_MINUTES * 60 * av.time_base:
                raise too_long
            for frame in chain(container.decode(audio=0), [None]):
                pcm += b"".join(out.to_ndarray().tobytes() for out in resampler.resample(frame))
                if len(pcm) > MAX_MINUTES * 60 * rate * 2:
                    raise too_long
    except (av.FFmpegError, ValueError, OSError):
        raise BadRequest("it is damaged, or not audio in a format such as WAV, MP3, M4A, FLAC or Ogg") from None
    return bytes(pcm)
