"""The text-to-speech actor."""

from functools import lru_cache

import anyio

from tucan_bus.actor import Actor, serve, serve_now
from tucan_contracts.api import Acknowledged
from tucan_contracts.speech import PREPARE, SYNTHESISE, Saying, Speech
from tucan_voice.speech import piper

_VOICES = {"en": "en_US-ljspeech-medium", "de": "de_DE-thorsten-medium"}


def speaking_actor() -> Actor:
    limiter, speak = anyio.CapacityLimiter(1), lru_cache(256)(piper.speak)

    async def synthesise(saying: Saying) -> Speech:
        return await anyio.to_thread.run_sync(speak, _VOICES[saying.language[:2]], saying.text, limiter=limiter)

    return Actor("text-to-speech", [serve(SYNTHESISE, synthesise), serve_now(PREPARE, lambda _: Acknowledged())])
