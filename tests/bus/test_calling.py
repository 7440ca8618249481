"""A public request whose router dies, or has no room."""

import asyncio
import json
from uuid import uuid4

import pytest

from tests.bus.handlers import Held, outcome
from tucan_bus import Client, calling, tokens, wire
from tucan_bus.actor import Actor, Route
from tucan_bus.connection import connected
from tucan_contracts import api
from tucan_contracts.api import TextDelta, TurnReply
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Api, inbox_prefix

pytestmark = pytest.mark.anyio

DONE = TurnReply(status="answered", text="done")
TURN = Api("test-turn", api.TurnRequest, TurnReply, 600)
APPROVE = Api("test-approve", api.Decision, TurnReply, 90)


@pytest.fixture
async def client(settings, monkeypatch):
    """On subjects that the other tests' router does not serve."""
    monkeypatch.setattr(api, "TURN", TURN)
    monkeypatch.setattr(api, "APPROVE", APPROVE)
    monkeypatch.setattr(wire, "LOST_AFTER", 0.5)
    monkeypatch.setattr(calling, "SILENCE", 1.0)
    org = f"org-{uuid4().hex}"
    async with connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(org)) as nats:
        yield Client(nats, org, tokens.sign(settings.secret, Identity(org, "doc", "clinician")))


class Router(Held):
    def __init__(self, at_once=False):
        super().__init__()
        self.requests = []
        if at_once:
            self.release.set()

    async def __call__(self, who, request):
        self.requests.append(request)
        return await super().__call__(DONE)

    def actor(self, urgent=None, **options):
        return Actor("front", [Route(TURN, self, urgent=urgent), Route(APPROVE, self)], **options)


@pytest.mark.parametrize("send", [lambda client: client.ask("hi"), lambda client: client.approve("p")])
async def test_it_goes_unchanged_to_another_router(client, host, send):
    first, second = Router(), Router(at_once=True)
    dying = await host(first.actor())
    asking = asyncio.create_task(send(client))
    await first.entered.wait()

    await dying.nats.close()
    await host(second.actor())

    assert await asking == DONE
    assert second.requests[0] == first.requests[0]
    assert getattr(first.requests[0], "turn_id", "an approval has none")


async def test_a_stream_does_not_start_its_text_again(client, host, bus):
    first = Router()

    async def speaks(who, request):
        await bus.send_to_caller(request.events, TextDelta("t", "do"))
        await bus.nats.flush()
        return DONE if first.requests else await first(who, request)

    dying = await host(Actor("front", [Route(TURN, speaks)]))
    stream = client.stream("hi")
    assert await anext(stream) == TextDelta("t", "do")
    await first.entered.wait()

    await dying.nats.close()
    await host(Actor("front", [Route(TURN, speaks)]))

    assert [item async for item in stream] == [DONE]


async def test_without_another_router_it_fails_clearly(client, host, monkeypatch):
    monkeypatch.setattr(calling, "GIVE_UP_AFTER", 2)
    dying = await host((router := Router()).actor())
    asking = asyncio.create_task(outcome(client.ask("hi")))
    await router.entered.wait()

    await dying.nats.close()

    assert await asking == (
        "unavailable",
        "The router was lost, and no other answered. The request may have been carried out.",
    )


async def test_only_a_caller_that_asks_for_heartbeats_gets_them(client, host):
    await host((router := Router()).actor())
    nats, headers = client.nats, client._headers()
    plain = asyncio.create_task(nats.request(TURN.subject(client.org), b'{"text": "hi"}', 60, headers=headers))
    await router.entered.wait()
    inbox = await nats.subscribe(nats.new_inbox())
    await nats.publish(TURN.subject(client.org), b'{"text": "hi"}', inbox.subject, headers | {"Tucan-Heartbeat": "1"})

    assert [(await inbox.next_msg(30)).data for _ in range(3)] == [b"+"] * 3
    router.release.set()
    assert json.loads((await plain).data)["text"] == "done"


async def test_a_full_router_still_takes_what_is_urgent(client, host):
    await host((router := Router()).actor(lambda who, request: request.text == "help", concurrency=1))
    first = asyncio.create_task(client.ask("hi"))
    await router.entered.wait()
    urgent = asyncio.create_task(client.ask("help"))

    assert (await client.ask("hi")).error.code == "busy"
    router.release.set()
    assert [await first, await urgent, await client.ask("hi")] == [DONE] * 3
