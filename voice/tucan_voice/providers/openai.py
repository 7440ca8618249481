"""Any server with OpenAI's /audio/transcriptions and /audio/speech."""

from aiohttp import FormData
from msgspec import Struct

from tucan_contracts.speech import Saying, Speech, Transcript, Utterance
from tucan_voice.providers import remote
from tucan_voice.providers.registry import Provider
from tucan_voice.speech.expected import prompt

_UNSTATED = 1.0
"""The confidence of a transcript in the one format that all these servers have, which gives none."""


class _Reply(Struct):
    text: str


async def recognise(provider: Provider, model: str, utterance: Utterance) -> Transcript:
    fields = {"model": model, "language": utterance.language, "prompt": prompt(utterance), "response_format": "json"}

    async def send(wav: bytes) -> Transcript:
        form = FormData({name: value for name, value in fields.items() if value})
        form.add_field("file", wav, filename="speech.wav", content_type="audio/wav")
        body = await remote.post(provider, "audio/transcriptions", "Bearer", data=form)
        return Transcript(remote.as_struct(provider, body, _Reply).text, _UNSTATED)

    return await remote.if_spoken(utterance, send)


async def speak(provider: Provider, voice: str, saying: Saying) -> Speech:
    request = {"model": provider.voice_model, "voice": voice, "input": saying.text, "response_format": "wav"}
    body = await remote.post(provider, "audio/speech", "Bearer", json=request | {"speed": saying.settings.speed or 1})
    return await remote.as_speech(provider, body)
