import asyncio
from collections import Counter

import psutil
import pytest

from tests.chaos.checking import CLEAR_FAILURES
from tests.chaos.clinics import BACK, FRONT, populated
from tests.chaos.flood import Flood
from tests.cluster import cluster

pytestmark = pytest.mark.anyio

WAVE = 1500


async def test_ten_times_its_capacity_gets_busy_or_whole_answers_in_flat_memory_and_it_recovers():
    async with cluster() as running, running.clinic() as clinic:
        await running.run({"all": [*FRONT, *BACK]})
        flood = Flood(await populated(clinic), psutil.Process(running.children["all"].process.pid))
        await flood.capacity(40, clients=4)
        rate = 10 * await flood.capacity(120, clients=16)

        sent = await flood.arrivals(rate, WAVE)
        filled = flood.memory
        calling = asyncio.gather(*(clinic.ask("I have chest pain", "guest", f"caller-{n}") for n in range(5)))
        sent += await flood.arrivals(rate, 2 * WAVE)
        grown = flood.memory / filled

        outcomes = Counter(outcome for outcome, _ in await asyncio.gather(*sent))
        # On a machine that is itself overloaded, some of the turns that got in run into their deadlines.
        assert {"right", "busy"} <= outcomes.keys() <= {"right", *CLEAR_FAILURES}, outcomes
        assert outcomes.most_common(1)[0][0] == "busy", outcomes
        assert [(reply.status, reply.agent) for reply in await calling] == [("answered", "urgent")] * 5
        assert grown < 1.15
        assert [(await flood.ask())[0] for _ in range(20)] == ["right"] * 20
