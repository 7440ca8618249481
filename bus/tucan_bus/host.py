"""The serving side of the runtime: subscribes actors, passes cancellations on, and drains them."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

import anyio
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from tucan_bus import discovery, wire
from tucan_bus.actor import Actor
from tucan_bus.bus import Bus
from tucan_bus.connection import BROKEN, Link, down, publish
from tucan_bus.edge import Gate, own_tokens
from tucan_bus.gathers import Gathers
from tucan_bus.worker import Worker
from tucan_contracts.errors import Unavailable
from tucan_contracts.subjects import Api, Gather, Request

DRAIN_SECONDS = 20.0
STOP_SECONDS = 5.0
"""For handlers that are cut off to clean up."""


@asynccontextmanager
async def hosting(bus: Bus, actors: Sequence[Actor], secret: str, gate: Gate | None = None) -> AsyncIterator[None]:
    """Serve `actors` for the length of the block, then finish the work in hand. An exception cuts that work off."""
    if not secret and (public := [actor.name for actor in actors if actor.public]):
        raise Unavailable(f"{public[0]} checks tokens. Set TUCAN_SECRET.")
    host = _Host(bus.nats, actors, gate or own_tokens(secret))
    beating = asyncio.create_task(host.beat())
    alongside = [asyncio.create_task(actor.alongside()) for actor in actors if actor.alongside]
    try:
        await host.subscribe()
        yield
        if bus.nats.is_connected:
            with anyio.move_on_after(DRAIN_SECONDS):
                await host.drain()
    finally:
        for task in (beating, *alongside):
            task.cancel()
        with anyio.move_on_after(STOP_SECONDS, shield=True):
            await host.stop()
            await asyncio.wait([beating, *alongside])


class _Host:
    def __init__(self, nats: Link, actors: Sequence[Actor], gate: Gate) -> None:
        self.nats = nats
        self.services: list[discovery.Service] = []
        self.unlisted = {actor.name for actor in actors if not actor.listed}
        self.workers: list[Worker] = []
        self.subscriptions: dict[Worker, Subscription] = {}
        self.own: list[Subscription] = []
        self.gathers = Gathers(nats)
        for actor in actors:
            workers = [Worker(nats, self.gathers, actor, route, gate) for route in actor.routes]
            self.services.append(discovery.Service(actor.name, [worker.endpoint for worker in workers]))
            self.workers += workers

    async def subscribe(self) -> None:
        subscribe = self.nats.subscribe_inline
        try:
            self.own.append(await subscribe(wire.CANCEL_SUBJECT, "", self.on_cancel))
            listed = [service for service in self.services if service.name not in self.unlisted]
            self.own.append(await subscribe("$SRV.>", "", partial(discovery.answer, self.nats, listed)))
            for service in self.services:
                self.own.append(await subscribe(wire.ping_subject(service.name), service.name, self.on_ping))
            for worker in self.workers:
                endpoint = worker.endpoint
                self.subscriptions[worker] = await subscribe(endpoint.subject, endpoint.queue_group, worker.receive)
            await self.nats.flush()
        except BROKEN as error:
            raise down() from error

    async def on_cancel(self, message: Msg) -> None:
        for worker in self.workers:
            worker.cancel(message.data.decode())

    async def on_ping(self, message: Msg) -> None:
        await publish(self.nats, message.reply, wire.ALIVE)

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(wire.LOST_AFTER / 5)
            for worker in self.workers:
                await worker.beat()

    async def drain(self) -> None:
        # Public work goes first, while the actors that it needs in this process still answer. Events, pings and
        # cancellations are heard to the end, since they concern the work in hand.
        for kinds in (Api, Request | Gather):
            workers = [worker for worker in self.workers if isinstance(worker.contract, kinds)]
            async with anyio.create_task_group() as draining:
                for worker in workers:
                    draining.start_soon(_drain, self.subscriptions[worker])
            await _finished(workers)
        await _finished(self.workers)

    async def stop(self) -> None:
        for subscription in (*self.subscriptions.values(), *self.own):
            with suppress(*BROKEN):
                await subscription.unsubscribe()
        for worker in self.workers:
            worker.stop()
        await _finished(self.workers)
        await self.gathers.send()
        if self.nats.is_connected:
            with suppress(*BROKEN):
                await self.nats.flush()


async def _drain(subscription: Subscription) -> None:
    with suppress(*BROKEN):
        await subscription.drain()  # type: ignore[no-untyped-call]


async def _finished(workers: Iterable[Worker]) -> None:
    if tasks := [task for worker in workers for task in worker.running]:
        await asyncio.wait(tasks)
