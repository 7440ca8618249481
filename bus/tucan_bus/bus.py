"""The calling side of the runtime: requests, scatter-gather and events."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import anyio
import msgspec
from msgspec.json import Decoder
from nats.aio.msg import Msg

from tucan_bus import timeline, tracing, wire
from tucan_bus.connection import Link, connected, publish
from tucan_bus.settings import Settings
from tucan_contracts.api import Hop
from tucan_contracts.errors import TimedOut, TucanError, Unavailable
from tucan_contracts.subjects import Event, Gather, Q, R, Request

PROBE_AFTER = 0.02
"""Seconds after which a gather checks that the actors it waits for still exist."""
_ALIVE_FOR = 0.25
"""Seconds for which an answer shows that. Under load every gather is slow, and probes would add to the load."""
SILENT_WAIT = 0.15
"""Seconds that a gather waits for an actor that let the last one run out."""
_TRIES_A_REPLICA = 8
"""NATS picks a replica by chance. After so many tries for each full one, a free one would hardly have been missed."""
_TIMER_SLACK = 0.01


class Bus:
    def __init__(self, nats: Link) -> None:
        self.nats = nats
        self._inbox = nats.new_inbox()
        self._numbers = itertools.count()
        self._waiting: dict[str, Callable[[Msg], None]] = {}
        self._heard: dict[str, float] = {}
        self._silent: set[str] = set()
        self._probed: dict[str, float] = {}
        """When each unanswered probe went out. Gathers share their probes, or a crowd would send thousands."""
        self._gathers: set[Callable[[str, TucanError], None]] = set()

    @classmethod
    @asynccontextmanager
    async def connect(cls, settings: Settings) -> AsyncIterator["Bus"]:
        user = settings.nats_user
        async with connected(settings.nats_url, user, settings.nats_password, wire.inbox_of(user)) as nats:
            bus = cls(nats)
            await nats.subscribe_inline(f"{bus._inbox}.*", "", bus._on_reply)
            yield bus

    async def publish(self, event: Event[Q], body: Q) -> None:
        await publish(self.nats, event.subject, wire.encode(wire.Call(body, time.time() + 60, tracing.carrier())))

    async def tell(self, contract: Request[Q, Any], body: Q) -> None:
        """Hand work to one replica, and wait neither for it nor for word that anyone took it."""
        await self._call(contract.subject, body, contract.timeout, "")

    async def send_to_caller(self, subject: str | None, body: msgspec.Struct) -> None:
        """Send an event to a public caller's inbox, which the edge has checked."""
        if subject:
            await publish(self.nats, subject, wire.encode(body))

    async def request(self, contract: Request[Q, R], body: Q) -> R:
        """Ask one replica. The deadline of the surrounding handler, if sooner, and cancellation carry over."""
        started = time.time()
        hops: tuple[Hop, ...] = ()
        try:
            answer = await self._from_a_free_replica(contract, body)
            hops = answer.hops
        finally:
            timeline.add(contract.name, started, hops)
        if answer.error:
            raise answer.error.error()
        return cast(R, answer.body)

    async def _from_a_free_replica(self, contract: Request[Q, R], body: Q) -> wire.Answer[Any]:
        full: list[str] = []
        while True:
            data = await self._answer_to(contract, body)
            if data is None and contract.repeatable:
                data = await self._answer_to(contract, body)
            if data is None:
                raise Unavailable(f"The actor that serves {contract.name} was lost.")
            if not (answer := _read(wire.answer_decoder(contract.reply), data)).full:
                return answer
            full.append(answer.full)
            if len(full) >= _TRIES_A_REPLICA * len(set(full)):
                return answer

    async def _answer_to(self, contract: Request[Q, R], body: Q) -> bytes | None:
        """None if the replica was lost."""
        loop = asyncio.get_running_loop()
        timeout = _within_deadline(contract.timeout)
        ends = loop.time() + timeout
        arrived: asyncio.Future[Msg | None] = loop.create_future()

        def patience() -> asyncio.TimerHandle:
            return loop.call_later(min(ends - loop.time(), wire.LOST_AFTER), _settle, arrived, None)

        timer = patience()

        def on_reply(message: Msg) -> None:
            nonlocal timer
            if message.data == wire.ALIVE:
                timer.cancel()
                timer = patience()
            else:
                _settle(arrived, message)

        inbox = self._expect(on_reply)
        try:
            await self._call(contract.subject, body, timeout, inbox)
            message = await arrived
        except asyncio.CancelledError:
            await self._cancel(inbox)
            raise
        finally:
            timer.cancel()
            del self._waiting[inbox]
        if message is None:
            if ends - loop.time() < _TIMER_SLACK:
                raise wire.timed_out(contract.name)
            await self._cancel(inbox)
            return None
        if not message.data:
            raise Unavailable(f"No actor serves {contract.name}.")
        return message.data

    async def gather(
        self, contract: Gather[Q, R], body: Q, actors: Collection[str], also: Gather[Q, R] | None = None
    ) -> dict[str, R | TucanError]:
        """Ask all `actors` with one message. One that is slow, hung or gone costs only its own answer."""
        loop = asyncio.get_running_loop()
        timeout = _within_deadline(contract.timeout)
        started = time.monotonic()
        decoder = wire.answer_decoder(contract.reply)
        results: dict[str, R | TucanError] = {}
        missing = set(actors)
        wake: asyncio.Future[None] = loop.create_future()

        def settle(actor: str, result: R | TucanError) -> None:
            if actor in missing:
                missing.remove(actor)
                results[actor] = result
                # Missing a deadline that the caller had shortened says nothing about an actor.
                if isinstance(result, TimedOut) and timeout == contract.timeout:
                    self._silent.add(actor)
                if not missing:
                    _settle(wake, None)

        def on_answer(message: Msg) -> None:
            for answer in self._hear(decoder, message):
                settle(answer.actor, answer.error.error() if answer.error else cast(R, answer.body))

        async def ask(seconds: float) -> None:
            for each in (contract, also) if also else (contract,):
                await self._call(each.subject, body, seconds, inbox)

        inbox = self._expect(on_answer)
        self._gathers.add(settle)
        try:
            await ask(timeout)
            pause, again_at = PROBE_AFTER, started + contract.timeout / 2
            while missing:
                timer = loop.call_later(min(pause, started + timeout - time.monotonic()), _settle, wake, None)
                await wake
                timer.cancel()
                wake, pause, now = loop.create_future(), min(2 * pause, SILENT_WAIT), time.monotonic()
                for actor in list(missing):
                    if now - started >= (SILENT_WAIT if actor in self._silent else timeout):
                        settle(actor, wire.timed_out(actor))
                    elif now - max(self._heard.get(actor, 0), self._probed.get(actor, 0)) > _ALIVE_FOR:
                        await self._probe(actor)
                if missing and now >= again_at:  # A replica may have died with the question, and another may live.
                    again_at += timeout
                    await ask(started + timeout - now)
        except asyncio.CancelledError:
            await self._cancel(inbox)
            raise
        finally:
            del self._waiting[inbox]
            self._gathers.remove(settle)
            timeline.add(f"gather.{contract.name}", time.time() - (time.monotonic() - started))
        return results

    async def _probe(self, actor: str) -> None:
        def on_reply(message: Msg) -> None:
            self._probed.pop(actor, None)
            if message.data:
                self._heard[actor] = time.monotonic()
            else:
                for settle in self._gathers:
                    settle(actor, Unavailable(f"{actor} is not running."))

        inbox = f"{self._inbox}.{actor}"
        self._waiting[inbox], self._probed[actor] = on_reply, time.monotonic()
        await publish(self.nats, wire.ping_subject(actor), b"", inbox)

    def _hear(self, decoder: "Decoder[wire.Answer[Any]]", message: Msg) -> list[wire.Answer[Any]]:
        """The answers to a gather in one message, a line each."""
        try:
            answers = decoder.decode_lines(message.data)
        except msgspec.DecodeError:
            answers = [_read(decoder, line) for line in message.data.split(b"\n") if line]
        now = time.monotonic()
        for answer in answers:
            self._heard[answer.actor] = now
            # A hung actor still gives errors: `busy` at once, and `timeout` at each deadline.
            if self._silent and not answer.error:
                self._silent.discard(answer.actor)
        return answers

    def _expect(self, on_reply: Callable[[Msg], None]) -> str:
        inbox = f"{self._inbox}.{next(self._numbers)}"
        self._waiting[inbox] = on_reply
        return inbox

    async def _call(self, subject: str, body: object, timeout: float, inbox: str) -> None:
        await publish(self.nats, subject, wire.encode(wire.Call(body, time.time() + timeout, tracing.carrier())), inbox)

    async def _cancel(self, inbox: str) -> None:
        with anyio.CancelScope(shield=True), suppress(TucanError):
            await publish(self.nats, wire.CANCEL_SUBJECT, inbox.encode())

    async def _on_reply(self, message: Msg) -> None:
        if on_reply := self._waiting.get(message.subject):
            on_reply(message)
        elif self._silent and message.data.startswith(b"{"):
            # A late answer shows that its actor is worth waiting for again.
            self._hear(wire.answer_decoder(Any), message)


def _read(decoder: "Decoder[wire.Answer[Any]]", data: bytes) -> wire.Answer[Any]:
    try:
        return decoder.decode(data)
    except msgspec.DecodeError:
        actor = "An actor"
        with suppress(msgspec.DecodeError):
            actor = wire.answer_decoder(Any).decode(data).actor
        return wire.Answer(actor, error=TucanError(f"{actor} gave an answer that does not fit the contract.").problem)


def _within_deadline(timeout: float) -> float:
    return max(0.0, min(timeout, anyio.current_effective_deadline() - asyncio.get_running_loop().time()))


def _settle(future: "asyncio.Future[Any]", value: object) -> None:
    if not future.done():
        future.set_result(value)
