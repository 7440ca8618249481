"""Calling the speech actors with audio and sentences of any length."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from tucan_bus.bus import Bus
from tucan_contracts.speech import MAX_PCM, SYNTHESISE, TRANSCRIBE, Saying, Speech, Transcript, Utterance
from tucan_voice.speech.audio import RATE, parts, resampled


async def in_parts(recognise: Callable[[Utterance], Awaitable[Transcript]], utterance: Utterance) -> Transcript:
    rate = min(utterance.sample_rate, RATE)
    pcm = resampled(utterance.pcm, utterance.sample_rate, rate)
    limit = MAX_PCM * rate // RATE
    heard = [await recognise(replace(utterance, pcm=part, sample_rate=rate)) for part in parts(pcm, rate, limit)]
    said = [one for one in heard if one.text] or heard[:1]
    return Transcript(" ".join(one.text for one in said), min(one.confidence for one in said))


async def transcribe(bus: Bus, utterance: Utterance) -> Transcript:
    return await in_parts(partial(bus.request, TRANSCRIBE), utterance)


async def synthesise(bus: Bus, saying: Saying) -> AsyncIterator[Speech]:
    while saying.text:
        speech = await bus.request(SYNTHESISE, saying)
        yield speech
        saying = replace(saying, text=speech.rest)
