"""Finds a Whisper model, and converts an ordinary checkpoint for CTranslate2 once, without torch."""

import hashlib
import json
import logging
import os
import re
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from tucan_contracts.errors import Unavailable
from tucan_voice.speech import hub

log = logging.getLogger(__name__)

Files = Callable[[str], Path]
Weights = dict[str, NDArray[np.float16]]


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "tucan"


def ctranslate2_folder(model: str) -> Path:
    """A folder with the model for CTranslate2 and its tokenizer.json. `model` is a folder or a repository."""
    folder = Path(model).expanduser()
    if not folder.is_dir() and not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
        raise Unavailable(f"The Whisper model {model} is neither a folder nor a name such as openai/whisper-base.")
    file: Files = partial(_within, folder) if folder.is_dir() else partial(hub.fetched, model)
    try:
        config = json.loads(file("config.json").read_bytes())
        if config.get("model_type") == "whisper" and "encoder_layers" in config:
            return _converted(model, config, file)
        if "suppress_ids" not in config:
            raise Unavailable(f"{model} is not a Whisper model.")
        if not _optional(file, "vocabulary.json", "vocabulary.txt"):
            raise Unavailable(f"{model} has no vocabulary.json or vocabulary.txt.")
        file("tokenizer.json")
        return file("model.bin").parent
    except (KeyError, ValueError, OSError, safetensors.SafetensorError) as error:
        raise Unavailable(f"The Whisper model {model} cannot be read: {type(error).__name__}: {error}.") from None


def _within(folder: Path, name: str) -> Path:
    if not (folder / name).is_file():
        raise Unavailable(f"The Whisper model in {folder} has no {name}.")
    return folder / name


def _optional(file: Files, *names: str) -> Path | None:
    # What is on disk is tried first, so that a model that has been downloaded causes no request.
    beside = file("config.json").parent
    for name in sorted(names, key=lambda name: not (beside / name).exists()):
        with suppress(Unavailable):
            return file(name)
    return None


def _converted(model: str, config: dict[str, Any], file: Files) -> Path:
    index = _optional(file, "model.safetensors", "model.safetensors.index.json") or file("model.safetensors")
    shards = [index]
    if index.suffix == ".json":
        shards = [file(name) for name in sorted(set(json.loads(index.read_bytes())["weight_map"].values()))]
    stamp = repr([(str(shard.resolve()), shard.stat().st_size, shard.stat().st_mtime_ns) for shard in shards])
    target = cache_folder() / "whisper" / f"{Path(model).name}-{hashlib.sha256(stamp.encode()).hexdigest()[:16]}"
    if target.is_dir():
        return target
    log.info("Converting %s for CTranslate2, once, into %s", model, target)
    tokenizer = _tokenizer(file)
    spec = _spec(config, {name: array for shard in shards for name, array in _weights(shard).items()})
    generation = _optional(file, "generation_config.json")
    _describe(spec, config | (json.loads(generation.read_bytes()) if generation else {}), tokenizer)
    spec.validate()
    spec.optimize(quantization="float16")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".converting-", dir=target.parent))
    try:
        spec.save(str(draft))
        tokenizer.save(str(draft / "tokenizer.json"))
        draft.chmod(0o755)
        draft.rename(target)
    except OSError:
        if not target.is_dir():  # Otherwise another process was first.
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return target


def _tokenizer(file: Files) -> Tokenizer:
    if saved := _optional(file, "tokenizer.json"):
        return Tokenizer.from_file(str(saved))
    # Fine-tunes are often saved with the files of transformers' slow tokenizer only.
    tokenizer = Tokenizer(models.BPE.from_file(str(file("vocab.json")), str(file("merges.txt"))))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    added = json.loads(file("added_tokens.json").read_bytes())
    tokenizer.add_special_tokens(sorted(added, key=added.get))
    return tokenizer


def _weights(shard: Path) -> Weights:
    def array(tensor: dict[str, Any]) -> NDArray[np.float16]:
        if tensor["dtype"] == "BF16":  # Which numpy lacks; it is the upper half of a float32.
            values = (np.frombuffer(tensor["data"], "<u2").astype(np.uint32) << 16).view(np.float32)
        else:
            values = np.frombuffer(tensor["data"], {"F32": "<f4", "F16": "<f2"}[tensor["dtype"]])
        return values.astype(np.float16).reshape(tensor["shape"])

    tensors = safetensors.deserialize(shard.read_bytes())  # type: ignore[no-untyped-call]
    return {name.removeprefix("model."): array(tensor) for name, tensor in tensors}


def _spec(config: dict[str, Any], weights: Weights) -> WhisperSpec:
    def linear(spec: Any, *names: str) -> None:
        matrices = [weights[f"{name}.weight"] for name in names]
        biases = [weights.get(f"{name}.bias", np.zeros(len(matrices[0]), np.float16)) for name in names]
        spec.weight, spec.bias = np.concatenate(matrices), np.concatenate(biases)

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *fused: str) -> None:
        for layer, letters in zip(spec.linear, fused, strict=False):
            linear(layer, *(f"{name}.{letter}_proj" for letter in letters))
        linear(spec.linear[-1], f"{name}.out_proj")
        norm(spec.layer_norm, f"{name}_layer_norm")

    sides = ("encoder", "decoder")
    spec = WhisperSpec(*(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads")))
    for side in sides:
        half = getattr(spec, side)
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    embeddings = weights.get("decoder.embed_tokens.weight")
    spec.decoder.embeddings.weight = embeddings = weights["proj_out.weight"] if embeddings is None else embeddings
    spec.decoder.projection.weight = weights.get("proj_out.weight", embeddings)
    return spec


def _describe(spec: WhisperSpec, config: dict[str, Any], tokenizer: Tokenizer) -> None:
    ids = tokenizer.get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)[: config["vocab_size"]]
    spec.register_vocabulary(tokens + [f"<|{n * 0.02:.2f}|>" for n in range(config["vocab_size"] - len(tokens))])
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = [ids[token] for token in tokens if re.fullmatch(r"<\|[a-z]{2,3}\|>", token)]
    # A text cannot be scored without a head, and any will do, since no times are read.
    spec.config.alignment_heads = config.get("alignment_heads") or [(0, 0)]
