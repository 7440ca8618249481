"""The local voice. Piper is under the GPL, so only the speech process imports this module."""

import json
import logging
import re
from pathlib import Path

import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tucan_contracts.errors import Unavailable
from tucan_contracts.speech import Speech
from tucan_voice.providers.registry import file
from tucan_voice.speech import hub
from tucan_voice.speech.threads import cores

logging.getLogger("piper").setLevel(logging.INFO)  # Below that, it logs what it says.

_REPOSITORY = "rhasspy/piper-voices"


def _files(name: str) -> tuple[Path, Path]:
    if name.endswith(".onnx"):
        return Path(name).expanduser(), Path(f"{name}.json").expanduser()
    if not (parts := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)):
        raise Unavailable(f"The voice {name} is neither an .onnx file nor a name such as en_US-john-medium.")
    path = "/".join((*parts.group(2, 1, 3, 4), name))
    try:
        return hub.fetched(_REPOSITORY, f"{path}.onnx"), hub.fetched(_REPOSITORY, f"{path}.onnx.json")
    except Unavailable:
        advice = f"Name a Piper .onnx file for it under `voices` in {file()}."
        raise Unavailable(f"The voice {name} could not be downloaded from {_REPOSITORY}. {advice}") from None


def load(name: str) -> PiperVoice:
    model, config = _files(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(cores(), 4)
    # Idle threads that spin would take the cores from the recogniser.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        described = PiperConfig.from_dict(json.loads(config.read_bytes()))
        return PiperVoice(onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"]), described)
    except Exception as error:
        raise Unavailable(f"The voice {name} cannot be loaded ({type(error).__name__}).") from None


def speak(voice: PiperVoice, text: str, speed: float) -> Speech:
    """It blocks, so call it in a thread."""
    config = SynthesisConfig(length_scale=voice.config.length_scale / speed)
    # Piper takes what stands in double brackets for phonemes.
    chunks = voice.synthesize(re.sub(r"[\[\]\x00]", " ", text), config)
    return Speech(b"".join(chunk.audio_int16_bytes for chunk in chunks), voice.config.sample_rate)
