"""The speech-to-text actor."""

from functools import cache

import anyio
import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from tucan_bus.actor import Actor, serve
from tucan_contracts.speech import TRANSCRIBE, Transcript, Utterance
from tucan_voice.speech.audio import RATE, samples_of
from tucan_voice.speech.checkpoints import ctranslate2_folder


@cache
def _model() -> tuple[ctranslate2.models.Whisper, Tokenizer]:
    folder = ctranslate2_folder("openai/whisper-base")
    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
    return model, Tokenizer.from_file(str(folder / "tokenizer.json"))


def _recognise(utterance: Utterance) -> Transcript:
    model, tokenizer = _model()
    audio = samples_of(utterance.pcm, utterance.sample_rate)
    if not len(audio) or np.abs(audio).max() < 0.01:
        return Transcript("", 1)
    features = FeatureExtractor()(np.pad(audio, (0, max(RATE, 10 * RATE - len(audio)))))[None, :, :3000]
    words = ", ".join((*utterance.hints, *(utterance.expects.choices if utterance.expects else ())))
    before = ["<|startofprev|>", *tokenizer.encode(f" {words}.", add_special_tokens=False).tokens[:100]]
    start = ["<|startoftranscript|>", f"<|{utterance.language[:2]}|>", "<|transcribe|>", "<|notimestamps|>"]
    view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features, np.float32))
    (result,) = model.generate(view, [(before if words else []) + start], beam_size=1, return_scores=True)
    return Transcript(tokenizer.decode(result.sequences_ids[0]).strip(), float(np.exp(result.scores[0])))


def listening_actor() -> Actor:
    limiter = anyio.CapacityLimiter(1)

    async def transcribe(utterance: Utterance) -> Transcript:
        return await anyio.to_thread.run_sync(_recognise, utterance, limiter=limiter)

    return Actor("speech-to-text", [serve(TRANSCRIBE, transcribe)])
