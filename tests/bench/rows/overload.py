"""Ten times as many direct turns as one process can take, arriving at a fixed rate."""

import asyncio
import time

import psutil

from tests.bench.report import Line, as_long, as_many, as_much
from tests.bench.run import Run, check
from tests.bench.sampling import Figure
from tests.chaos.clinics import BACK, FRONT, populated
from tests.chaos.flood import Flood
from tests.cluster import cluster


async def measure(run: Run) -> list[Line]:
    turns, seconds = run.size(1000, 100), run.size(5, 1)
    async with cluster() as running, running.clinic() as clinic:
        await running.run({"all": [*FRONT, *BACK]})
        flood = Flood(await populated(clinic), psutil.Process(running.children["all"].process.pid))
        await flood.capacity(200, clients=4)
        capacity, idle = await flood.capacity(turns), flood.memory
        started, sent, memory = time.perf_counter(), [], []
        for _ in range(4):
            sent += await flood.arrivals(10 * capacity, int(10 * capacity * seconds))
            memory.append(flood.memory)
        offered = len(sent) / (time.perf_counter() - started)
        times: dict[str, list[float]] = {}
        for outcome, ms in await asyncio.gather(*sent):
            times.setdefault(outcome, []).append(ms)
        served = len(times["right"]) / (time.perf_counter() - started)
        check(times.keys() == {"right", "busy"}, f"The replies were: {list(times)}.")
        after = await flood.capacity(turns)
    run.notes.append(
        f"Overload: {len(sent):,} questions, {offered:,.0f} a second, to one process on a three-node NATS cluster that"
        f" held {idle:.0f} MiB before. Each got `busy` or the right answer with every slice read."
    )
    busy, answered, before = Figure(times["busy"]), Figure(times["right"]), Figure([capacity], "/s")
    last, first = Figure(memory[-1:], "MiB"), Figure(memory[:1], "MiB")
    return [
        Line("`busy`, at ten times the capacity", busy, "an answer meanwhile", answered, as_long()),
        Line("Turns answered meanwhile", Figure([served], "/s"), "the capacity", before, as_many()),
        Line(f"Memory after {4 * seconds} s of that", last, f"after {seconds} s", first, as_much(1.1)),
        Line("Turns straight afterwards", Figure([after], "/s"), "the capacity", before, as_many()),
    ]
