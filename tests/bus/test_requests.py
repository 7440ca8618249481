import asyncio
import time
from dataclasses import replace
from datetime import date

import anyio
import pytest
from msgspec import Struct

from tests.bus.handlers import ECHO, Held, echo, echoer, outcome
from tucan_bus import bus as calling_side
from tucan_bus import wire
from tucan_bus.actor import Actor, listen, serve, serve_now
from tucan_contracts.errors import Busy, NotFound
from tucan_contracts.subjects import Event, Request

pytestmark = pytest.mark.anyio

RELAY = Request("test.relay", str, str, timeout=60)
NEWS = Event("test-news", str)


class Visit(Struct, frozen=True):
    day: date
    rooms: tuple[int, ...]


def relay(bus):
    return Actor("relay", [serve(RELAY, lambda text: bus.request(ECHO, text))])


async def test_request_and_reply_keep_their_types(bus, host):
    book = Request("test.book", date, Visit)
    await host(Actor("desk", [serve_now(book, lambda day: Visit(day, (1, 2)))]))

    assert await bus.request(book, date(2027, 1, 2)) == Visit(date(2027, 1, 2), (1, 2))


async def test_an_empty_answer_is_an_answer(bus, host):
    await host(Actor("echoer", [serve_now(ECHO, lambda text: text)]))

    assert await bus.request(ECHO, "") == ""


async def test_replicas_share_the_work_and_do_each_piece_once(bus, host):
    done = {"a": [], "b": []}
    for log in done.values():
        await host(Actor("echoer", [serve_now(ECHO, lambda text, log=log: log.append(text) or text)]))
    texts = [f"{number:02}" for number in range(60)]

    assert await asyncio.gather(*(bus.request(ECHO, text) for text in texts)) == texts
    assert sorted(done["a"] + done["b"]) == texts
    assert done["a"] and done["b"]


async def test_a_subject_that_no_actor_serves_is_unavailable(bus):
    assert await outcome(bus.request(ECHO, "hi")) == ("unavailable", "No actor serves test.echo.")


async def test_a_full_subject_answers_busy_and_leaves_the_actors_others_open(bus, host):
    held = Held()
    await host(Actor("echoer", [serve(ECHO, held), serve(RELAY, echo)], concurrency=1))
    first = asyncio.create_task(bus.request(ECHO, "first"))
    await held.entered.wait()

    assert await outcome(bus.request(ECHO, "second")) == ("busy", "echoer is busy; try again.")
    assert await bus.request(RELAY, "other") == "other"
    held.release.set()
    assert [await first, await bus.request(ECHO, "third")] == ["first", "third"]


async def test_a_request_that_meets_a_full_replica_finds_a_free_one(bus, host, monkeypatch):
    monkeypatch.setattr(calling_side, "_TRIES_A_REPLICA", 50)
    held = Held()
    await host(echoer(held, concurrency=1))
    first = asyncio.create_task(bus.request(ECHO, "first"))
    await held.entered.wait()
    await host(echoer(concurrency=1))

    assert [await bus.request(ECHO, "hi") for _ in range(30)] == ["hi"] * 30
    held.release.set()
    await first


async def test_a_handler_that_reports_busy_has_run_and_is_not_run_again(bus, host):
    ran = []

    async def busy(text):
        ran.append(text)
        raise Busy("Further on.")

    await host(echoer(busy))

    assert (await outcome(bus.request(ECHO, "hi")), ran) == (("busy", "Further on."), ["hi"])


async def test_a_repeatable_request_goes_to_another_replica_when_its_own_is_lost(bus, host, monkeypatch):
    monkeypatch.setattr(wire, "LOST_AFTER", 2)
    dying = await host(echoer(held := Held()))
    asking = asyncio.create_task(bus.request(replace(ECHO, repeatable=True), "hi"))
    await held.entered.wait()
    await host(echoer())

    await dying.nats.close()

    assert await asking == "hi"


async def test_the_first_callers_deadline_reaches_the_last_hop(bus, host):
    async def seconds_left(text):
        return f"{anyio.current_effective_deadline() - anyio.current_time():.0f}"

    await host(relay(await host(echoer(seconds_left))))

    with anyio.fail_after(30):
        assert 0 < int(await bus.request(RELAY, "")) <= 30


async def test_a_handler_is_stopped_at_the_deadline(bus, host):
    held = Held()
    await host(echoer(held))

    assert await outcome(bus.request(replace(ECHO, timeout=0.3), "")) == (
        "timeout",
        "test.echo did not answer in time.",
    )
    await held.cancelled.wait()


async def test_an_expired_request_is_dropped(bus, host):
    seen = []
    await host(Actor("echoer", [serve_now(ECHO, lambda text: seen.append(text) or text)]))

    await bus.nats.publish(ECHO.subject, wire.encode(wire.Call("expired", time.time() - 1)))
    await bus.request(ECHO, "fresh")

    assert seen == ["fresh"]


async def test_cancellation_reaches_the_last_hop(bus, host):
    held = Held()
    await host(relay(await host(echoer(held))))

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(bus.request, RELAY, "")
        await held.entered.wait()
        tasks.cancel_scope.cancel()

    await held.cancelled.wait()


async def test_a_cancellation_that_arrives_with_its_request_is_not_lost(bus, host):
    await host(echoer(Held()))
    inbox = await bus.nats.subscribe(bus.nats.new_inbox())

    await bus.nats.publish(wire.CANCEL_SUBJECT, b"another")
    await bus.nats.publish(ECHO.subject, wire.encode(wire.Call("", time.time() + 60)), inbox.subject)
    await bus.nats.publish(wire.CANCEL_SUBJECT, inbox.subject.encode())

    assert wire.answer_decoder(str).decode((await inbox.next_msg(10)).data).error.code == "cancelled"


async def test_a_typed_error_keeps_its_type_across_hops(bus, host):
    async def missing(text):
        raise NotFound("No such thing.")

    await host(relay(await host(echoer(missing))))

    with pytest.raises(NotFound, match=r"^No such thing\.$"):
        await bus.request(RELAY, "")


@pytest.mark.parametrize("wrap", [lambda error: error, lambda error: ExceptionGroup("Garcia", [error])])
async def test_an_unexpected_error_is_told_and_logged_without_its_text(bus, host, caplog, wrap):
    async def broken(text):
        raise wrap(ValueError(text))

    await host(echoer(broken))

    assert await outcome(bus.request(ECHO, "Garcia")) == ("internal", "echoer failed; its log has the details.")
    assert [line.splitlines()[0] for line in caplog.messages] == ["echoer raised ValueError"]
    assert "Garcia" not in caplog.text


async def test_messages_that_break_the_contract_give_typed_errors(bus, host):
    await host(echoer())

    assert await outcome(bus.request(ECHO, 7)) == ("bad_request", "The message does not fit the contract of test.echo.")
    assert await outcome(bus.request(replace(ECHO, reply=int), "Garcia")) == (
        "internal",
        "echoer gave an answer that does not fit the contract.",
    )


async def test_oversized_messages_are_refused_both_ways_and_the_connections_live(bus, host):
    repeat = Request("test.repeat", int, str)
    await host(echoer(), Actor("repeater", [serve_now(repeat, lambda times: "x" * times)]))
    size = bus.nats.max_payload

    assert (await outcome(bus.request(ECHO, "x" * size)))[0] == "too_large"
    assert (await outcome(bus.request(repeat, size)))[0] == "too_large"
    assert await bus.request(ECHO, "x" * (size - 9000)) == "x" * (size - 9000)


async def test_long_work_is_waited_for_only_while_its_replica_lives(bus, host, monkeypatch):
    monkeypatch.setattr(wire, "LOST_AFTER", 0.5)
    held = Held()
    replica = await host(echoer(held))
    beats = await bus.nats.subscribe("tucan.inbox.>")
    asking = asyncio.create_task(outcome(bus.request(ECHO, "")))
    for _ in range(7):
        await beats.next_msg(10)
    assert not asking.done()

    await replica.nats.close()

    assert await asking == ("unavailable", "The actor that serves test.echo was lost.")


async def test_an_event_reaches_every_replica_and_told_work_only_one(bus, host):
    heard = asyncio.Queue()
    for _ in range(2):
        await host(Actor("listener", [listen(NEWS, heard.put), serve(ECHO, heard.put)]))

    await bus.tell(ECHO, "work")
    assert await heard.get() == "work"
    await bus.publish(NEWS, "news")
    assert [await heard.get(), await heard.get()] == ["news", "news"]
