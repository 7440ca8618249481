"""The speech-to-text actor."""

from functools import partial

from msgspec.structs import replace

from tucan_bus.actor import Actor, serve
from tucan_contracts.errors import BadRequest, TooLarge
from tucan_contracts.speech import MAX_HINTS, MAX_PCM, TRANSCRIBE, Transcript, Utterance, primary
from tucan_voice.providers.registry import Provider, engine, with_fallback
from tucan_voice.speech.audio import RATE
from tucan_voice.speech.client import in_parts
from tucan_voice.speech.expected import as_expected
from tucan_voice.speech.warming import warm


def listening_actor(eager: bool) -> Actor:
    async def load() -> None:
        await warm(partial(recognise, Utterance(b"", RATE)))

    return Actor("speech-to-text", [serve(TRANSCRIBE, _transcribe)], concurrency=64, alongside=load if eager else None)


async def _transcribe(utterance: Utterance) -> Transcript:
    if len(utterance.pcm) > MAX_PCM:
        raise TooLarge(f"One message may have at most {MAX_PCM} bytes of audio. Send it in parts.")
    return await recognise(utterance)


async def recognise(utterance: Utterance) -> Transcript:
    """Audio of any length, by the provider that its settings name."""
    if len(utterance.pcm) % 2:
        raise BadRequest("The audio is not 16-bit PCM: it has an odd number of bytes.")
    if (expects := utterance.expects) and len(expects.choices) > MAX_HINTS:  # Too many to tell it anything.
        utterance = replace(utterance, expects=replace(expects, choices=()))
    utterance = replace(utterance, language=primary(utterance.language), hints=utterance.hints[:MAX_HINTS])
    settings = utterance.settings

    async def by(provider: Provider, model: str | None) -> Transcript:
        return await in_parts(
            partial(engine(provider).recognise, provider, provider.recogniser_model(model)), utterance
        )

    heard = await with_fallback(
        by, utterance.org, settings.recogniser, settings.recogniser_model, settings.recogniser_fallback
    )
    return replace(heard, text=as_expected(" ".join(heard.text.split()), utterance))
