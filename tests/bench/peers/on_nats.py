"""The least that a request over NATS can cost: a responder in another process that does nothing."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from nats.aio.client import Client as Nats
from nats.aio.msg import Msg

from tests.bench.processes import elsewhere
from tucan_bus.connection import connected
from tucan_bus.settings import Settings

REPLY_BYTES = 700

_SUBJECT = "raw.request"


def _connected(settings: Settings) -> AbstractAsyncContextManager[Nats]:
    return connected(settings.nats_url, settings.nats_user, settings.nats_password, "_INBOX")


@asynccontextmanager
async def _responder(settings: Settings) -> AsyncIterator[None]:
    reply = b"x" * REPLY_BYTES

    async def answer(message: Msg) -> None:
        await message.respond(reply)

    async with _connected(settings) as nats:
        await nats.subscribe(_SUBJECT, cb=answer)
        await nats.flush()
        yield


@asynccontextmanager
async def requesting(settings: Settings) -> AsyncIterator[Callable[[], Awaitable[Msg]]]:
    async with elsewhere(_responder, settings), _connected(settings) as nats:
        yield lambda: nats.request(_SUBJECT, b'{"text":"last a1c"}', timeout=30)
