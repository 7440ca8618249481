"""Serves one subject: decodes its messages, bounds and times its handlers, and replies."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import uuid4

import anyio
import msgspec
from nats.aio.msg import Msg

from tucan_bus import discovery, edge, metrics, timeline, tracing, wire
from tucan_bus.actor import Actor, Route
from tucan_bus.connection import Link, check_size, publish
from tucan_bus.gathers import Gathers
from tucan_contracts.api import Hop, TurnReply
from tucan_contracts.errors import BadRequest, Busy, Cancelled, TucanError, Unavailable
from tucan_contracts.subjects import Api, Event, Gather, Request

log = logging.getLogger(__name__)

MOST_SPARE = 1024
"""Public requests past an actor's bound that are being checked for urgency, or were found urgent."""


def as_error(error: Exception, where: str) -> TucanError:
    """The typed form of any exception. An unexpected one is logged without its text, which may quote a chart."""
    if isinstance(error, ExceptionGroup):
        return as_error(error.exceptions[0], where)
    if isinstance(error, TucanError):
        return error
    frames = traceback.StackSummary.extract(traceback.walk_tb(error.__traceback__))
    log.error("%s raised %s\n%s", where, type(error).__name__, "".join(frames.format()))
    return TucanError(f"{where} failed; its log has the details.")


@dataclass(slots=True)
class _Job:
    inbox: str
    scope: anyio.CancelScope
    beats: bool
    cause: TucanError | None = None
    """Why it was cut off, if not by its deadline."""

    def cut_off(self, cause: TucanError) -> None:
        self.cause = cause
        self.scope.cancel()


class Worker:
    def __init__(self, nats: Link, gathers: Gathers, actor: Actor, route: Route, gate: edge.Gate) -> None:
        self.contract = contract = route.contract
        queue = "" if isinstance(contract, Event) else actor.name
        self.endpoint = discovery.Endpoint(contract.name.replace(".", "-"), route.subject, queue)
        self.running: dict[asyncio.Task[None], _Job] = {}
        self._nats, self._actor, self._route, self._gate = nats, actor, route, gate
        self._gathers = gathers if isinstance(contract, Gather) else None
        self._public = isinstance(contract, Api)
        self._decoder = wire.call_decoder(contract.body if isinstance(contract, Event) else contract.request)
        self._span = f"{actor.name} {self.endpoint.name}"
        self._long = isinstance(contract, Request) and contract.timeout > wire.LOST_AFTER
        self._id, self._spare = uuid4().hex[:8], 0
        self._full = Busy(f"{actor.name} is busy; try again.")

    async def receive(self, message: Msg) -> None:
        started = time.perf_counter_ns()
        try:
            result = self._admit(message, started) if self._public else self._take(message, started)
        except Exception as error:
            result = as_error(error, self._actor.name)
        if result is not None and (data := self._conclude(message.reply, started, result)):
            await self._send(message.reply, data)

    def cancel(self, inbox: str) -> None:
        for job in self.running.values():
            if job.inbox == inbox:
                job.cut_off(Cancelled("The caller cancelled the request."))

    def stop(self) -> None:
        for job in self.running.values():
            job.cut_off(Unavailable(f"{self._actor.name} stopped before it could answer."))

    async def beat(self) -> None:
        """Tells those who wait long that their request is still in hand."""
        for inbox in [job.inbox for job in self.running.values() if job.inbox and job.beats]:
            with suppress(TucanError):
                await publish(self._nats, inbox, wire.ALIVE)

    @property
    def _is_full(self) -> bool:
        return len(self.running) - self._spare >= self._actor.concurrency

    def _take(self, message: Msg, started: int) -> Any:
        """The answer to another actor, if it is known at once."""
        try:
            call = (
                self._gathers.read(self._decoder, message.data) if self._gathers else self._decoder.decode(message.data)
            )
        except msgspec.DecodeError:
            raise BadRequest(f"The message does not fit the contract of {self.contract.name}.") from None
        if (seconds := call.deadline - time.time()) <= 0:
            return None
        route = self._route
        if route.at_once and (result := route.at_once(call.body)) is not None:
            tracing.mark(self._span, call.trace)
            return result
        if self._is_full:
            return self._full
        self._start(message.reply, started, partial(route.handler, call.body), seconds, call.trace, self._long)
        return None

    def _admit(self, message: Msg, started: int) -> Any:
        contract, route, spare = self.contract, self._route, self._is_full
        assert isinstance(contract, Api)

        async def work() -> Any:
            who, request = await edge.admit(self._gate, contract, message)
            if spare and not (route.urgent and route.urgent(who, request)):
                return self._full
            return await route.handler(who, request)

        if message.reply and not edge.is_inbox_of(edge.org_of(message), message.reply):
            log.warning("Dropped a public request whose reply subject is not under its org's inbox prefix")
            return None
        if spare and (not route.urgent or self._spare >= MOST_SPARE):
            return self._full
        headers = edge.headers_of(message)
        self._start(message.reply, started, work, contract.timeout, headers, wire.HEARTBEAT in headers, spare)
        return None

    def _start(
        self,
        inbox: str,
        started: int,
        work: Callable[[], Awaitable[Any]],
        seconds: float,
        trace: Mapping[str, str] | None,
        beats: bool,
        spare: bool = False,
    ) -> None:
        loop = asyncio.get_running_loop()
        job = _Job(inbox, anyio.CancelScope(deadline=loop.time() + seconds), beats)

        async def run() -> None:
            hops = timeline.begin()
            try:
                with tracing.span(self._span, trace):
                    with job.scope:
                        result = await work()
                    if job.scope.cancelled_caught:
                        raise job.cause or wire.timed_out(self._actor.name if self._gathers else self.contract.name)
            except Exception as error:
                result = as_error(error, self._actor.name)
            finally:
                del self.running[task]
                self._spare -= spare
            if data := self._conclude(inbox, started, result, tuple(hops)):
                await self._send(inbox, data)

        task = loop.create_task(run())
        self.running[task] = job
        self._spare += spare

    def _conclude(self, inbox: str, started: int, result: Any, hops: tuple[Hop, ...] = ()) -> bytes | None:
        """Counts the request, and gives the reply if that is still to be sent."""
        try:
            data = self._encode(result, hops)
        except Exception as error:
            result = as_error(error, self._actor.name)
            data = self._encode(result)
        if result is self._full and self._public:
            self._nats.turned_away = time.monotonic()
        endpoint = self.endpoint
        endpoint.num_requests += 1
        endpoint.processing_time += (took := time.perf_counter_ns() - started)
        outcome = "ok"
        if isinstance(result, TucanError):
            outcome = result.code
        elif self._public and isinstance(result, TurnReply) and result.status == "failed" and result.error:
            outcome = result.error.code
        if outcome != "ok":
            endpoint.num_errors += 1
            endpoint.last_error = outcome
        metrics.served(self._actor.name, endpoint.name, outcome, took)
        if inbox and self._gathers:
            self._gathers.answer(inbox, data)
        return data if inbox and not self._gathers else None

    async def _send(self, inbox: str, data: bytes) -> None:
        try:
            await publish(self._nats, inbox, data)
        except TucanError as error:
            log.warning("%s lost a reply: %s", self._actor.name, error)

    def _encode(self, result: Any, hops: tuple[Hop, ...] = ()) -> bytes:
        if isinstance(result, TucanError):
            name, full = self._actor.name, self._id if result is self._full else ""
            result = TurnReply.of(result) if self._public else wire.Answer(name, error=result.problem, full=full)
        elif not self._public:
            result = wire.Answer(self._actor.name, result, hops=hops)
        return check_size(self._nats, wire.encode(result))
