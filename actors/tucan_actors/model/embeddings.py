"""Sentence embeddings from a small local model."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tucan_bus.settings import variable

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["TOKENIZERS_PARALLELISM"] = "false"  # Its own threads would not share the priority of their caller.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"

Vectors = NDArray[np.float32]


def model_name() -> str:
    """A folder, or a Hugging Face repository."""
    return variable("TUCAN_EMBEDDINGS") or DEFAULT_MODEL


def cache_folder() -> Path:
    """For vectors of the product's own texts."""
    return Path(constants.HF_ASSETS_CACHE, "tucan")


def _file(name: str) -> str:
    """Downloaded once."""
    model = model_name()
    if Path(model).is_dir():
        return str(Path(model, name))
    return cached if isinstance(cached := try_to_load_from_cache(model, name), str) else hf_hub_download(model, name)


@cache
def _model() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    tokenizer = Tokenizer.from_file(_file("tokenizer.json"))
    tokenizer.enable_truncation(256)
    tokenizer.enable_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return tokenizer, onnxruntime.InferenceSession(
        _file("onnx/model_quantized.onnx"), options, ["CPUExecutionProvider"]
    )


def token_states(texts: Sequence[str]) -> Vectors:
    """A vector for each token of each text, and zeros after its end. It blocks, so call it in a thread."""
    tokenizer, session = _model()
    encoded = tokenizer.encode_batch(list(texts))
    ids, mask = np.array([one.ids for one in encoded]), np.array([one.attention_mask for one in encoded])
    (states, *_) = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})
    return np.asarray(states * mask[:, :, None], dtype=np.float32)


def embed(texts: Sequence[str]) -> Vectors:
    """One unit vector a text. It blocks too."""
    sums = token_states(texts).sum(axis=1)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), dtype=np.float32)
