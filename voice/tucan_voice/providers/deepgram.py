"""Deepgram's /listen and /speak. Every request opts out of its use for training."""

from typing import Annotated

from aiohttp import BytesPayload
from msgspec import Meta, Struct

from tucan_contracts.speech import Saying, Speech, Transcript, Utterance
from tucan_voice.providers import remote
from tucan_voice.providers.registry import Provider
from tucan_voice.speech.expected import terms


class _Alternative(Struct):
    transcript: str
    confidence: float


class _Channel(Struct):
    alternatives: Annotated[list[_Alternative], Meta(min_length=1)]


class _Results(Struct):
    channels: Annotated[list[_Channel], Meta(min_length=1)]


class _Reply(Struct):
    results: _Results


async def recognise(provider: Provider, model: str, utterance: Utterance) -> Transcript:
    query = {"model": model, "language": utterance.language, "smart_format": "true", "mip_opt_out": "true"}
    hint = "keyterm" if model.startswith("nova-3") else "keywords"
    params = [*query.items(), *((hint, term) for term in terms(utterance))]

    async def send(wav: bytes) -> Transcript:
        audio = BytesPayload(wav, content_type="audio/wav")
        body = await remote.post(provider, "listen", "Token", params=params, data=audio)
        best = remote.as_struct(provider, body, _Reply).results.channels[0].alternatives[0]
        return Transcript(best.transcript, best.confidence)

    return await remote.if_spoken(utterance, send)


async def speak(provider: Provider, voice: str, saying: Saying) -> Speech:
    query = {"model": voice, "encoding": "linear16", "container": "wav", "mip_opt_out": "true"}
    if saying.settings.speed not in (None, 1):  # Not every voice takes it.
        query["speed"] = str(saying.settings.speed)
    body = await remote.post(provider, "speak", "Token", params=query, json={"text": saying.text})
    return await remote.as_speech(provider, body)
