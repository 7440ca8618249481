import asyncio
import json
import os

import pytest

from tests.bus.handlers import ECHO, Held, echo, echoer, outcome
from tucan_bus import Client, tokens, wire
from tucan_bus import host as runtime
from tucan_bus.actor import Actor, listen, serve_api
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_bus.discovery import live_actors
from tucan_contracts.api import TurnRef
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Api, Event, inbox_prefix

pytestmark = pytest.mark.anyio

STOPPED = ("unavailable", "echoer stopped before it could answer.")


async def serve_until(event, settings, *actors):
    """Returns, once the actors serve, the task that ends when they have drained."""
    serving = asyncio.Event()

    async def run():
        async with Bus.connect(settings) as own, runtime.hosting(own, actors, settings.secret):
            serving.set()
            await event.wait()

    task = asyncio.create_task(run())
    await serving.wait()
    return task


async def test_draining_takes_no_new_work_and_finishes_what_it_has(bus, settings):
    held, go = Held(), asyncio.Event()

    async def handler(text):
        return await held(text) if text == "in hand" else text

    async def let_go(text):
        held.release.set()

    listener = Actor("listener", [listen(event := Event("test-go", str), let_go)])
    hosted = await serve_until(go, settings, echoer(handler), listener)
    asking = asyncio.create_task(bus.request(ECHO, "in hand"))
    await held.entered.wait()

    go.set()
    while (new := await outcome(bus.request(ECHO, "new"))) == "new":
        pass

    assert new == ("unavailable", "No actor serves test.echo.")
    assert (await bus.nats.request(wire.ping_subject("echoer"), timeout=10)).data == wire.ALIVE
    await bus.publish(event, "")
    assert await asking == "in hand"
    await hosted


async def test_no_request_is_lost_while_replicas_come_and_go(bus, host, settings):
    await host(echoer())
    done = asyncio.Event()

    async def keep_asking():
        while not done.is_set():
            assert await bus.request(ECHO, "hi") == "hi"

    asking = asyncio.gather(*(keep_asking() for _ in range(20)))
    for _ in range(15):
        async with Bus.connect(settings) as own, runtime.hosting(own, [echoer()], settings.secret):
            pass
    done.set()
    await asking


async def test_public_work_drains_while_the_actors_beside_it_still_answer(bus, settings):
    front, held, go = Api("test-front", TurnRef, TurnRef), Held(), asyncio.Event()

    async def handler(who, ref):
        return TurnRef(await bus.request(ECHO, await held(ref.turn_id))) if ref.turn_id == "in hand" else ref

    hosted = await serve_until(go, settings, Actor("front", [serve_api(front, handler)]), echoer())
    async with connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix("org")) as nats:
        client = Client(nats, "org", tokens.sign(settings.secret, Identity("org", "doc", "clinician")))
        asking = asyncio.create_task(client.call(front, TurnRef("in hand")))
        await held.entered.wait()
        go.set()
        while await outcome(client.call(front, TurnRef("new"))) == TurnRef("new"):
            pass
        held.release.set()

        assert await asking == TurnRef("in hand")
    await hosted


async def test_work_that_outlasts_the_drain_is_cut_off_and_its_caller_told(bus, settings, monkeypatch):
    monkeypatch.setattr(runtime, "DRAIN_SECONDS", 0.05)
    held, go = Held(), asyncio.Event()
    hosted = await serve_until(go, settings, echoer(held))
    asking = asyncio.create_task(outcome(bus.request(ECHO, "")))
    await held.entered.wait()

    go.set()

    assert await asking == STOPPED
    await hosted


async def test_an_error_in_the_block_comes_out_as_it_is_and_ends_the_serving(bus, settings):
    held = Held()
    with pytest.raises(NotFound):
        async with runtime.hosting(bus, [echoer(held)], settings.secret):
            asking = asyncio.create_task(outcome(bus.request(ECHO, "")))
            await held.entered.wait()
            raise NotFound("")

    assert await asking == STOPPED
    assert await outcome(bus.request(ECHO, "")) == ("unavailable", "No actor serves test.echo.")


async def test_actors_answer_the_service_protocol(bus, host):
    await host(echoer(echo))
    await bus.request(ECHO, "hi")
    await outcome(bus.request(ECHO, 7))

    async def ask(subject):
        return json.loads((await bus.nats.request(subject, timeout=10)).data)

    ping = await ask("$SRV.PING.echoer")
    info, stats = [await ask(f"$SRV.{verb}.echoer.{ping['id']}") for verb in ("INFO", "STATS")]

    assert [(one["type"], one["name"], one["id"], one["metadata"]["pid"]) for one in (ping, info, stats)] == [
        (f"io.nats.micro.v1.{verb}_response", "echoer", ping["id"], str(os.getpid()))
        for verb in ("ping", "info", "stats")
    ]
    spent = stats["endpoints"][0]["processing_time"]
    endpoint = {"name": "test-echo", "subject": "tucan.actor.test.echo", "queue_group": "echoer"}
    counts = {"num_requests": 2, "num_errors": 1, "last_error": "bad_request"}
    times = {"processing_time": spent, "average_processing_time": spent // 2}
    assert info["endpoints"] == stats["endpoints"] == [endpoint | counts | times]


async def test_every_replica_is_listed(bus, host):
    await host(echoer())
    await host(echoer())

    assert len({report.id for report in await live_actors(bus.nats, 0.5) if report.name == "echoer"}) == 2
