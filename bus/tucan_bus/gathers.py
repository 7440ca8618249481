"""The work that the actors of one process share when they all answer the same gather."""

import asyncio
import logging
from typing import Any

from msgspec.json import Decoder
from nats.aio.client import Client as Nats

from tucan_bus import wire
from tucan_bus.connection import publish
from tucan_contracts.errors import TucanError

log = logging.getLogger(__name__)


class Gathers:
    """Each actor gets the question from NATS itself. It is decoded once, and answers that are ready leave together."""

    def __init__(self, nats: Nats) -> None:
        self._nats = nats
        self._last: tuple[object, bytes, wire.Call[Any]] | None = None
        self._ready: dict[str, list[bytes]] = {}
        self._sending: asyncio.Task[None] | None = None

    def read(self, decoder: "Decoder[wire.Call[Any]]", data: bytes) -> wire.Call[Any]:
        if self._last is None or self._last[0] is not decoder or self._last[1] != data:
            self._last = decoder, data, decoder.decode(data)
        return self._last[2]

    def answer(self, inbox: str, data: bytes) -> None:
        if not self._ready:
            self._sending = asyncio.create_task(self.send())
        self._ready.setdefault(inbox, []).append(data)

    async def send(self) -> None:
        ready, self._ready = self._ready, {}
        for inbox, answers in ready.items():
            fit = sum(map(len, answers)) < self._nats.max_payload // 2
            try:
                for data in [b"\n".join(answers)] if fit else answers:
                    await publish(self._nats, inbox, data)
            except TucanError as error:
                log.warning("The answers to a gather were lost: %s", error)
