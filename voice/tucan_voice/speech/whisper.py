"""The local recogniser: which Whisper model runs where, and its queue."""

import ctypes
import logging
from collections.abc import Sequence

import ctranslate2

from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.speech import Transcript
from tucan_voice.speech.checkpoints import ctranslate2_folder
from tucan_voice.speech.decoder import Decoder, Job
from tucan_voice.speech.judging import NOTHING, Judge
from tucan_voice.speech.threads import Batches, cores
from tucan_voice.speech.voiced import Voiced

log = logging.getLogger(__name__)

DEFAULT_MODELS = {"cpu": "openai/whisper-base", "cuda": "openai/whisper-small"}
_GPU_BATCH = 16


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
        self.decoder = Decoder(folder, where, self.compute_type, threads, lanes)
        # On a CPU a batch is no quicker than its parts, and would keep the first caller waiting for the last.
        self._batches = Batches(self.recognise_all, _GPU_BATCH if on_gpu else 1, lanes)

    def check(self, language: str) -> None:
        if not self.decoder.knows(language):
            raise BadRequest(f"The Whisper model {self.name} does not know the language {language!r}.")

    async def hear(self, speech: Voiced, language: str, prompt: str) -> Transcript:
        job = Job(speech, language, prompt)
        try:
            return await self._batches(job)
        finally:
            job.abandoned.set()

    def recognise_all(self, jobs: Sequence[Job]) -> list[Transcript]:
        states = self.decoder.states(jobs)
        # A caller who has spoken on must not wait behind work on their first words.
        if all(job.abandoned.is_set() for job in jobs):
            return [NOTHING] * len(jobs)
        readings = self.decoder.read(states, jobs)
        return [Judge(self.decoder, job).transcript(states[at : at + 1], readings[at]) for at, job in enumerate(jobs)]
