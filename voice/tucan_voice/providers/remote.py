"""What the providers behind HTTP share."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import aiohttp
import anyio
import msgspec

from tucan_bus.settings import variable
from tucan_contracts.errors import Refusal, Unavailable
from tucan_contracts.speech import Speech, Transcript, Utterance
from tucan_voice.providers.registry import Provider
from tucan_voice.speech.audio import as_wav, decoded
from tucan_voice.speech.voiced import speech_in

T = TypeVar("T")

VOICE_RATE = 24_000
_LIKE_SPEECH = 0.6
_MAX_REPLY = 16 * 2**20

_sessions: WeakKeyDictionary[asyncio.AbstractEventLoop, tuple[aiohttp.ClientSession, asyncio.Task[None]]]
_sessions = WeakKeyDictionary()


def _session() -> aiohttp.ClientSession:
    """One for each event loop, so that connections are kept. It closes when the loop ends its tasks."""

    async def hold(session: aiohttp.ClientSession) -> None:
        async with session:
            await anyio.sleep_forever()

    if (loop := asyncio.get_running_loop()) not in _sessions:
        session = aiohttp.ClientSession(trust_env=False, cookie_jar=aiohttp.DummyCookieJar())
        _sessions[loop] = session, loop.create_task(hold(session))
    return _sessions[loop][0]


async def post(provider: Provider, path: str, scheme: str, **request: Any) -> bytes:
    """A redirect, or a proxy from the environment, would carry a caller's words to a host that nobody configured."""
    who, key = f"The speech provider {provider.name}", variable(provider.key_variable)
    if provider.key_variable and not key:
        raise Unavailable(f"{who} needs its key in {provider.key_variable}, where the speech actors run.")
    url, headers = f"{provider.url.rstrip('/')}/{path}", {"Authorization": f"{scheme} {key}"} if key else {}
    body = bytearray()
    try:
        with anyio.fail_after(provider.timeout):
            async with _session().post(url, headers=headers, allow_redirects=False, **request) as reply:
                if reply.status != 200:
                    advice = " Check the key." if reply.status in (401, 403) else ""
                    raise Unavailable(f"{who} answered with HTTP {reply.status}.{advice}")
                async for chunk in reply.content.iter_any():
                    body += chunk
                    if len(body) > _MAX_REPLY:
                        raise Unavailable(f"{who} sent more than {_MAX_REPLY // 2**20} MiB.")
    except TimeoutError:
        raise Unavailable(f"{who} did not answer within {provider.timeout:g} seconds.") from None
    except (aiohttp.ClientError, ValueError) as error:
        raise Unavailable(f"{who} cannot be reached ({type(error).__name__}).") from None
    return bytes(body)


async def if_spoken(utterance: Utterance, send: Callable[[bytes], Awaitable[Transcript]]) -> Transcript:
    """Silence and noise are not sent. Speech is, as a WAV file."""
    speech = await anyio.to_thread.run_sync(speech_in, utterance)
    if not speech or speech.likeness < _LIKE_SPEECH:
        return Transcript("", 1)
    return await send(as_wav(utterance.pcm, utterance.sample_rate))


def as_struct(provider: Provider, body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Unavailable(f"The speech provider {provider.name} did not answer with a transcript.") from None


async def as_speech(provider: Provider, body: bytes) -> Speech:
    try:
        return Speech(await anyio.to_thread.run_sync(decoded, io.BytesIO(body), VOICE_RATE), VOICE_RATE)
    except Refusal:
        raise Unavailable(f"The speech provider {provider.name} did not answer with audio.") from None
