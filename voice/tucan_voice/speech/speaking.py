"""The text-to-speech actor."""

import asyncio
from collections.abc import MutableMapping
from contextlib import suppress
from functools import partial

from cachetools import LRUCache, TTLCache
from msgspec.structs import replace

from tucan_bus.actor import Actor, serve, serve_now
from tucan_contracts.api import Acknowledged
from tucan_contracts.errors import Busy, TooLarge
from tucan_contracts.speech import MAX_PCM, PREPARE, SYNTHESISE, Phrases, Saying, Speech, primary
from tucan_voice.providers.registry import Provider, engine, with_fallback
from tucan_voice.speakable import LONGEST_SENTENCE, pieces
from tucan_voice.speech.audio import RATE
from tucan_voice.speech.warming import warm

_PREPARED_BYTES, _RECENT_BYTES = 96 * 2**20, 32 * 2**20
RECENT_SECONDS = 600
_SHORTEST_PIECE = 20

Cache = MutableMapping[tuple[object, ...], Speech]


def speaking_actor(eager: bool) -> Actor:
    speaker = _Speaker()
    if eager:
        speaker.prepare(Phrases(("Hello.",)))
    routes = [serve(SYNTHESISE, speaker.synthesise), serve_now(PREPARE, speaker.prepare)]
    return Actor("text-to-speech", routes, concurrency=64, alongside=speaker.work_ahead)


def _size(speech: Speech) -> int:
    return len(speech.pcm) + 1000


class _Speaker:
    def __init__(self) -> None:
        # Apart, so that a busy hour does not push the greeting out.
        self._prepared: Cache = LRUCache(_PREPARED_BYTES, _size)
        self._recent: Cache = TTLCache(_RECENT_BYTES, RECENT_SECONDS, getsizeof=_size)
        self._ahead: asyncio.Queue[Phrases] = asyncio.Queue(256)
        self._asked, self._idle = 0, asyncio.Event()
        self._idle.set()

    async def synthesise(self, saying: Saying) -> Speech:
        self._asked += 1
        self._idle.clear()
        try:
            return await self._speech(saying, self._recent)
        finally:
            self._asked -= 1
            if not self._asked:
                self._idle.set()

    def prepare(self, phrases: Phrases) -> Acknowledged:
        with suppress(asyncio.QueueFull):
            self._ahead.put_nowait(phrases)
            return Acknowledged()
        raise Busy("text-to-speech has too many phrases to prepare; try again.")

    async def work_ahead(self) -> None:
        while True:
            phrases = await self._ahead.get()
            for text in phrases.texts:
                await self._idle.wait()
                saying = Saying(text, phrases.language, phrases.settings, phrases.org)
                if not await warm(partial(self._speech, saying, self._prepared)):
                    break

    async def _speech(self, saying: Saying, keep: Cache) -> Speech:
        if not any(map(str.isalnum, saying.text)):
            return Speech(b"", RATE)
        saying, settings = replace(saying, language=primary(saying.language)), saying.settings

        async def by(provider: Provider, chosen: str | None) -> Speech:
            voice = provider.voice(chosen, saying.language)
            key = (provider.name, provider.url, provider.voice_model, voice, settings.speed or 1, saying.text)
            known = self._prepared.get(key) or self._recent.get(key)
            keep[key] = speech = known or await _fitted(provider, voice, saying)
            return speech

        return await with_fallback(by, saying.org, settings.voice_provider, settings.voice, settings.voice_fallback)


async def _fitted(provider: Provider, voice: str, saying: Saying) -> Speech:
    """As much of it as fits one message."""
    text, longest = saying.text.strip(), LONGEST_SENTENCE
    while longest >= _SHORTEST_PIECE:
        first = next(pieces(text, longest))
        speech = await engine(provider).speak(provider, voice, replace(saying, text=first))
        if len(speech.pcm) <= MAX_PCM:
            return replace(speech, rest=text.removeprefix(first).strip())
        longest = len(first) // 2
    raise TooLarge(f"The provider {provider.name} made more than {MAX_PCM} bytes of audio from a few words.")
