"""Direct turns a second with 50 clients, against FastStream doing only the gather."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import cycle

from tests.bench.charts import Chart
from tests.bench.installation import bodies, installation, replica
from tests.bench.peers import on_faststream
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved
from tests.clinic import Clinic
from tucan_actors import registry

CLIENTS = 50
FRONT = ("router", "records", "step-*")
WARM_UP_SECONDS = 15.0
"""For a new process to read each chart once."""


async def measure(run: Run) -> list[Line]:
    charts = [run.charts.standard.copy(number) for number in range(run.size(CLIENTS, 3))]
    front = registry.select(FRONT)
    async with installation(run, charts) as clinic:
        one, _ = await _compared(run, clinic, charts, "one process")
    async with (
        installation(run, charts, without=[name for name in registry.ACTORS if name not in front]) as clinic,
        replica(clinic, without=[*front, "search"]),
    ):
        two, turns = await _compared(run, clinic, charts, "two processes")
    run.notes.append(
        f"Turns a second: on both sides the {CLIENTS} clients are tasks that share a process and a connection. Each has"
        f" its own user and session, and they ask about {len(charts)} standard charts. Of two processes, one hosts"
        f" {', '.join(FRONT)}, and the other the rest; there, {turns}."
    )
    return [one, two]


async def _compared(run: Run, clinic: Clinic, charts: Sequence[Chart], hosted_in: str) -> tuple[Line, Turns]:
    patients = [charts[number % len(charts)].id for number in range(CLIENTS)]
    seconds, texts = run.size(2.0, 0.3), cycle(wordings())
    cache = {chart.id: bodies(await clinic.context(chart.id)) for chart in charts}
    clients, turns = [clinic.client(user=f"doctor-{number}") for number in range(CLIENTS)], Turns(clinic)

    async def turn(client: int) -> bool:
        id = patients[client]
        return await turns.take(clients[client], next(texts), id, patient_id=id, session_id="own") is not None

    async with on_faststream.gathering(clinic.settings, cache) as faststream:
        check(await faststream(patients[0]) == cache[patients[0]], "FastStream gathered other bytes.")

        async def gather(client: int) -> bool:
            return bool(await faststream(patients[client]))

        await _rate(turn, run.size(WARM_UP_SECONDS, 0.3))
        sides = {"TUCAN": partial(_rate, turn, seconds), "FastStream": partial(_rate, gather, seconds)}
        figures = await interleaved(sides, rounds=run.size(5, 1), unit="/s")
    check(2 * len(turns.answered) >= turns.asked, "Most turns were not answered.")
    await turns.check_audit()
    what, peer = f"Direct turns, {CLIENTS} clients, {hosted_in}", "FastStream, only the gather, not decoded"
    return Line(what, figures["TUCAN"], peer, figures["FastStream"], as_many(0.75)), turns


async def _rate(work: Callable[[int], Awaitable[bool]], seconds: float) -> float:
    """Work that is under way at the deadline is finished, and both it and its time count."""
    started = time.perf_counter()

    async def client(number: int) -> int:
        done = 0
        while time.perf_counter() - started < seconds:
            done += await work(number)
        return done

    return sum(await asyncio.gather(*map(client, range(CLIENTS)))) / (time.perf_counter() - started)
