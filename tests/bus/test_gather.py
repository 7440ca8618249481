import asyncio
from dataclasses import replace

import anyio
import pytest

from tests.bus.handlers import Held, echo, plain
from tucan_bus import wire
from tucan_bus.actor import Actor, serve
from tucan_contracts.errors import Busy, Forbidden
from tucan_contracts.subjects import Gather

pytestmark = pytest.mark.anyio

# A test that waited this deadline out would never end.
POLL = Gather("test-poll", str, str, timeout=3600)
BRIEF_POLL = replace(POLL, timeout=0.4)
TIMED_OUT = ("timeout", "b did not answer in time.")


def member(name, handler=echo):
    return Actor(name, [serve(POLL, handler)])


async def poll(bus, contract=POLL):
    return {name: plain(result) for name, result in (await bus.gather(contract, "hi", ["a", "b"])).items()}


async def outlasts_a_short_wait(bus, held):
    """Holds `b` for longer than a gather waits for a silent member, counted in the gather's own probes."""
    held.release.clear()
    probes = await bus.nats.subscribe(wire.ping_subject("b"))
    polling = asyncio.create_task(poll(bus))
    for _ in range(5):
        await probes.next_msg(10)
    held.release.set()
    return await polling


async def test_each_member_answers_once_and_strangers_are_ignored(bus, host):
    await host(member("a"), member("b"), member("c"))
    await host(member("a"))

    assert await poll(bus) == {"a": "hi", "b": "hi"}


@pytest.mark.parametrize("size", [1, 700, 50_000])
async def test_questions_that_arrive_together_or_in_pieces_each_reach_every_member_once(bus, host, size):
    names, asked = [f"m{number}" for number in range(12)], []

    async def note(question):
        asked.append(question)
        return question[-3:]

    await host(*(member(name, note) for name in names))
    questions = [f"{'x' * size}{number // 2:03}" for number in range(20)]

    answers = await asyncio.gather(*(bus.gather(POLL, question, names) for question in questions))

    assert answers == [dict.fromkeys(names, question[-3:]) for question in questions]
    assert sorted(asked) == sorted(questions * len(names))


async def test_a_missing_member_is_not_waited_for(bus, host):
    gone = ("unavailable", "b is not running.")
    assert await poll(bus) == {"a": ("unavailable", "a is not running."), "b": gone}
    await host(member("a"))
    assert await poll(bus) == {"a": "hi", "b": gone}
    await host(member("b"))
    assert await poll(bus) == {"a": "hi", "b": "hi"}


async def test_a_member_that_dies_at_work_is_not_waited_for(bus, host):
    held = Held()
    await host(member("a"))
    replica = await host(member("b", held))
    polling = asyncio.create_task(poll(bus))
    await held.entered.wait()

    await replica.nats.close()

    assert await polling == {"a": "hi", "b": ("unavailable", "b is not running.")}


async def test_a_question_that_died_with_a_replica_is_put_to_another(bus, host):
    dying = await host(member("a"), member("b", held := Held()))
    polling = asyncio.create_task(poll(bus, replace(POLL, timeout=6)))
    await held.entered.wait()
    await host(member("a"), member("b"))

    await dying.nats.close()

    assert await polling == {"a": "hi", "b": "hi"}


async def test_a_slow_member_is_waited_for(bus, host):
    held = Held()
    await host(member("a"), member("b", held))

    assert await outlasts_a_short_wait(bus, held) == {"a": "hi", "b": "hi"}


@pytest.mark.parametrize(
    ("error", "result"),
    [(Forbidden("No."), ("forbidden", "No.")), (KeyError("x"), ("internal", "b failed; its log has the details."))],
)
async def test_a_failing_member_costs_only_its_own_answer(bus, host, error, result):
    async def failing(text):
        raise error

    await host(member("a"), member("b", failing))

    assert await poll(bus) == {"a": "hi", "b": result}


async def test_an_answer_of_the_wrong_type_costs_only_itself(bus, host):
    await host(member("a"), Actor("b", [serve(POLL, echo, at_once=len)]))

    assert await poll(bus) == {"a": "hi", "b": ("internal", "b gave an answer that does not fit the contract.")}


async def test_a_hung_member_is_waited_for_once_and_used_again_when_it_recovers(bus, host):
    held = Held()
    await host(member("a"), member("b", held))

    assert await poll(bus, BRIEF_POLL) == {"a": "hi", "b": TIMED_OUT}
    assert await poll(bus) == {"a": "hi", "b": TIMED_OUT}
    held.release.set()
    while await poll(bus) != {"a": "hi", "b": "hi"}:
        pass
    assert await outlasts_a_short_wait(bus, held) == {"a": "hi", "b": "hi"}


async def test_answering_busy_is_no_recovery(bus, host):
    async def hung(text):
        if text == "busy":
            raise Busy("b is busy; try again.")
        await anyio.sleep_forever()

    await host(member("a"), member("b", hung))
    await poll(bus, BRIEF_POLL)
    await bus.gather(POLL, "busy", ["a", "b"])

    assert await poll(bus) == {"a": "hi", "b": TIMED_OUT}


async def test_cancelling_a_gather_stops_every_member(bus, host):
    a, b = Held(), Held()
    await host(member("a", a), member("b", b))

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(poll, bus)
        await a.entered.wait()
        await b.entered.wait()
        tasks.cancel_scope.cancel()

    await a.cancelled.wait()
    await b.cancelled.wait()


async def test_gathers_that_wait_together_share_their_probes(bus, host):
    await host(member("a"))
    pings = await bus.nats.subscribe(wire.ping_subject("b"))  # It takes them, and answers none.

    await asyncio.gather(*(poll(bus, BRIEF_POLL) for _ in range(50)))

    assert 0 < pings.pending_msgs < 10
