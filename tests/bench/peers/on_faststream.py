"""A subscriber for each slice, asked by concurrent requests over NATS."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from faststream.nats import NatsBroker
from faststream.security import SASLPlaintext

from tests.bench.peers.slices import Cache, Gather, names
from tests.bench.processes import elsewhere
from tucan_bus.settings import Settings


def _broker(settings: Settings) -> NatsBroker:
    """Without the log line and the validation that each message gets by default."""
    login = SASLPlaintext(settings.nats_user, settings.nats_password)
    return NatsBroker(settings.nats_url, security=login, logger=None, apply_types=False)


@asynccontextmanager
async def _subscribers(settings: Settings, cache: Cache) -> AsyncIterator[None]:
    def adapter(name: str) -> Callable[[str], Awaitable[bytes]]:
        async def answer(patient_id: str) -> bytes:
            return cache[patient_id][name]

        return answer

    broker = _broker(settings)
    for name in names(cache):
        broker.subscriber(f"faststream.{name}", queue=name)(adapter(name))
    async with broker:
        await broker.start()
        await broker.connection.flush()
        yield


@asynccontextmanager
async def gathering(settings: Settings, cache: Cache) -> AsyncIterator[Gather]:
    subjects = {name: f"faststream.{name}" for name in names(cache)}
    async with elsewhere(_subscribers, settings, cache), _broker(settings) as broker:

        async def gather(patient_id: str) -> dict[str, bytes]:
            replies = await asyncio.gather(*(broker.request(patient_id, to, timeout=30) for to in subjects.values()))
            return {name: reply.body for name, reply in zip(subjects, replies, strict=True)}

        yield gather
