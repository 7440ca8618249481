"""The serving side of the runtime: subscribes actors, bounds and times their handlers, and drains them."""

import logging
import time
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import anyio
import msgspec
from anyio.abc import TaskGroup
from nats import errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from tucan_bus import discovery, edge, tracing, wire
from tucan_bus.actor import Actor, Route
from tucan_bus.bus import Bus
from tucan_bus.connection import check_size, publish
from tucan_contracts.api import TurnReply
from tucan_contracts.errors import BadRequest, Busy, TimedOut, TucanError
from tucan_contracts.subjects import Api, Event

log = logging.getLogger(__name__)

DRAIN_SECONDS = 20.0


@asynccontextmanager
async def hosting(bus: Bus, actors: Sequence[Actor], secret: str) -> AsyncIterator[None]:
    """Serve `actors` for the length of the block, then finish the work in hand."""
    nats = bus.nats
    async with anyio.create_task_group() as tasks:
        replicas = [_Replica(bus, actor, secret, tasks) for actor in actors]

        async def on_cancel(message: Msg) -> None:
            for replica in replicas:
                if scope := replica.scopes.get(message.data.decode()):
                    scope.cancel()

        services = [replica.service for replica in replicas]
        own = [
            await nats.subscribe(wire.CANCEL_SUBJECT, cb=on_cancel),
            await nats.subscribe("$SRV.>", cb=partial(discovery.answer, services)),
        ]
        for replica in replicas:
            await replica.subscribe()
        await nats.flush()
        yield
        with anyio.move_on_after(DRAIN_SECONDS), suppress(errors.Error):
            # Public work goes first, while the actors that it needs in this process still answer.
            for public in (True, False):
                async with anyio.create_task_group() as draining:
                    for replica in replicas:
                        if replica.public == public:
                            draining.start_soon(replica.drain)
            for subscription in own:
                await subscription.unsubscribe()
            await nats.flush()
        tasks.cancel_scope.cancel()


def as_error(error: Exception, where: str) -> TucanError:
    """The typed form of any exception. An unexpected one is logged without its text, which may quote a chart."""
    if isinstance(error, ExceptionGroup):
        return as_error(error.exceptions[0], where)
    if isinstance(error, TucanError):
        return error
    frames = traceback.StackSummary.extract(traceback.walk_tb(error.__traceback__))
    log.error("%s raised %s\n%s", where, type(error).__name__, "".join(frames.format()))
    return TucanError(f"{where} failed; its log has the details.")


async def _pong(message: Msg) -> None:
    await message.respond(b"+")


class _Replica:
    def __init__(self, bus: Bus, actor: Actor, secret: str, tasks: TaskGroup) -> None:
        self.nats, self.actor, self.secret, self.tasks = bus.nats, actor, secret, tasks
        self.service = discovery.Service(actor.name)
        self.public = any(isinstance(route.contract, Api) for route in actor.routes)
        self.scopes: dict[str, anyio.CancelScope] = {}
        self.subscriptions: list[Subscription] = []
        self.running = 0
        self.idle: anyio.Event | None = None

    async def subscribe(self) -> None:
        name = self.actor.name
        for route in self.actor.routes:
            queue = "" if isinstance(route.contract, Event) else name
            endpoint = discovery.Endpoint(route.contract.name.replace(".", "-"), route.subject, queue)
            self.service.endpoints.append(endpoint)
            receive = self.on_api if isinstance(route.contract, Api) else self.on_call
            self.subscriptions.append(
                await self.nats.subscribe(route.subject, queue, partial(receive, route, endpoint))
            )
        self.subscriptions.append(await self.nats.subscribe(wire.ping_subject(name), name, _pong))

    async def drain(self) -> None:
        for subscription in self.subscriptions:
            with suppress(errors.Error):
                await subscription.drain()  # type: ignore[no-untyped-call]
        if self.running:
            self.idle = anyio.Event()
            await self.idle.wait()

    async def on_call(self, route: Route, endpoint: discovery.Endpoint, message: Msg) -> None:
        contract = route.contract
        started = time.perf_counter_ns()
        try:
            try:
                kind = contract.body if isinstance(contract, Event) else contract.request
                call = wire.call_decoder(kind).decode(message.data)
            except msgspec.DecodeError:
                raise BadRequest(f"The message does not fit the contract of {contract.name}.") from None
            if (seconds := call.deadline - time.time()) <= 0:
                return
            if route.at_once is None or (result := route.at_once(call.body)) is None:
                self.start(endpoint, message, partial(route.handler, call.body), seconds, call.trace, public=False)
                return
            with tracing.span(f"{self.actor.name} {endpoint.name}", call.trace):
                await self.reply(endpoint, message, started, result, public=False)
        except Exception as error:
            await self.reply(endpoint, message, started, as_error(error, self.actor.name), public=False)

    async def on_api(self, route: Route, endpoint: discovery.Endpoint, message: Msg) -> None:
        assert isinstance(route.contract, Api)
        if not edge.is_inbox_of(edge.org_of(message), message.reply):
            log.warning("Dropped a public request whose reply subject is not under its org's inbox prefix")
            return
        started = time.perf_counter_ns()
        try:
            work = partial(route.handler, *edge.admit(self.secret, route.contract, message))
            self.start(endpoint, message, work, route.contract.timeout, edge.headers_of(message), public=True)
        except Exception as error:
            await self.reply(endpoint, message, started, as_error(error, self.actor.name), public=True)

    def start(
        self,
        endpoint: discovery.Endpoint,
        message: Msg,
        work: Callable[[], Awaitable[Any]],
        seconds: float,
        trace: Mapping[str, str] | None,
        public: bool,
    ) -> None:
        if self.running >= self.actor.concurrency:
            raise Busy(f"{self.actor.name} is busy; try again.")
        started = time.perf_counter_ns()
        scope = self.scopes[message.reply] = anyio.CancelScope(deadline=anyio.current_time() + seconds)
        self.running += 1

        async def run() -> None:
            try:
                try:
                    with scope, tracing.span(f"{self.actor.name} {endpoint.name}", trace):
                        result = await work()
                except Exception as error:
                    result = as_error(error, self.actor.name)
                if not scope.cancelled_caught:
                    await self.reply(endpoint, message, started, result, public)
                elif public:  # Another actor keeps its own timer; a public caller may not.
                    await self.reply(endpoint, message, started, TimedOut("The request ran out of time."), public)
            finally:
                self.scopes.pop(message.reply, None)
                self.running -= 1
                if self.idle and not self.running:
                    self.idle.set()

        self.tasks.start_soon(run)

    async def reply(self, endpoint: discovery.Endpoint, message: Msg, started: int, result: Any, public: bool) -> None:
        try:
            data = self.encode(result, public)
        except Exception as error:
            result = as_error(error, self.actor.name)
            data = self.encode(result, public)
        endpoint.num_requests += 1
        endpoint.processing_time += time.perf_counter_ns() - started
        if isinstance(result, TucanError):
            endpoint.num_errors += 1
            endpoint.last_error = result.code
        if message.reply:
            try:
                await publish(self.nats, message.reply, data)
            except TucanError as error:
                log.warning("%s lost a reply: %s", self.actor.name, error)

    def encode(self, result: Any, public: bool) -> bytes:
        if isinstance(result, TucanError):
            result = TurnReply.of(result) if public else wire.Answer(self.actor.name, error=result.problem)
        elif not public:
            result = wire.Answer(self.actor.name, result)
        return check_size(self.nats, wire.encode(result))
