"""Sends a public request, and sends it again if the router that had it is lost."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from nats.aio.client import Client as Nats
from nats.aio.msg import Msg

from tucan_bus import wire
from tucan_bus.connection import BROKEN, down
from tucan_contracts.errors import TimedOut, Unavailable

SILENCE = 6.0
"""Three heartbeats. Sending again does no harm, so a caller need not be sure that the router is dead."""
GIVE_UP_AFTER = 60.0
"""Seconds without a sign of any router."""
MOST_SENDS = 5
"""To routers that then fall silent, since the request itself may be what kills them."""
_PAUSE = 0.5


@dataclass
class _Inboxes:
    """One subscription for all of a connection's calls."""

    prefix: str
    numbers: Iterator[int] = field(default_factory=itertools.count)
    open: dict[str, asyncio.Queue[bytes | None]] = field(default_factory=dict)

    async def deliver(self, message: Msg) -> None:
        if queue := self.open.get(message.subject):
            queue.put_nowait(message.data)


_inboxes: WeakKeyDictionary[Nats, _Inboxes] = WeakKeyDictionary()


@dataclass
class Call:
    nats: Nats
    inbox: str
    queue: asyncio.Queue[bytes | None]
    sends: int = 0
    """Those that a router may have taken."""
    _message: tuple[str, bytes, str, dict[str, str]] = field(init=False)
    _repeatable: bool = False
    _heard: float = 0
    _ends: float = 0

    async def send(
        self, subject: str, data: bytes, headers: Mapping[str, str], seconds: float, repeatable: bool
    ) -> None:
        self._message = subject, data, self.inbox, {**headers, wire.HEARTBEAT: "1"} if repeatable else dict(headers)
        self._heard, self._repeatable = time.monotonic(), repeatable
        self._ends = self._heard + seconds
        await self._publish()

    async def next(self) -> bytes:
        """An event, or the reply."""
        while (left := self._ends - time.monotonic()) > 0:
            data = await self.within(min(left, SILENCE) if self._repeatable else left)
            if data:
                self._heard = time.monotonic()
                if data != wire.ALIVE:
                    return data
            elif data is not None:
                self.sends -= 1
                if not self.sends:
                    raise Unavailable("No router is running. Start one with `tucan up` or `tucan run router`.")
                await asyncio.sleep(_PAUSE)
                await self._again()
            elif self._repeatable and left > SILENCE:
                await self._again()
        raise TimedOut("TUCAN did not answer in time.")

    async def within(self, seconds: float) -> bytes | None:
        """The next message, if one comes. An empty one is NATS's word that nobody listens."""
        timer = asyncio.get_running_loop().call_later(seconds, self.queue.put_nowait, None)
        try:
            data = await self.queue.get()
        finally:
            timer.cancel()
        # If this process was held up, the timer may have fired together with a message.
        while data is None and not self.queue.empty():
            data = self.queue.get_nowait()
        return data

    async def _again(self) -> None:
        if self.sends >= MOST_SENDS or time.monotonic() - self._heard > GIVE_UP_AFTER:
            raise Unavailable("The router was lost, and no other answered. The request may have been carried out.")
        await self._publish()

    async def _publish(self) -> None:
        self.sends += 1
        with _connected():
            await self.nats.publish(*self._message)


@asynccontextmanager
async def calling(nats: Nats) -> AsyncIterator[Call]:
    if not (inboxes := _inboxes.get(nats)):
        inboxes = _inboxes[nats] = _Inboxes(nats.new_inbox())
        with _connected():
            await nats.subscribe(f"{inboxes.prefix}.*", cb=inboxes.deliver)
    call = Call(nats, f"{inboxes.prefix}.{next(inboxes.numbers)}", asyncio.Queue())
    inboxes.open[call.inbox] = call.queue
    try:
        yield call
    finally:
        del inboxes.open[call.inbox]


@contextmanager
def _connected() -> Iterator[None]:
    try:
        yield
    except BROKEN as error:
        raise down() from error
