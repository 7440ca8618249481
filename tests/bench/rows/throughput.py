"""Direct turns a second with 50 clients, against FastStream doing only the gather."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle

from tests.bench.installation import bodies, installation, replica
from tests.bench.peers import on_faststream
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import Figure, interleaved

CLIENTS = 50
WARM_UP_SECONDS = 20.0
"""For a new process to read each chart once."""


async def measure(run: Run) -> list[Line]:
    charts = [run.charts.standard.copy(number) for number in range(run.size(CLIENTS, 3))]
    patients = [charts[number % len(charts)].id for number in range(CLIENTS)]
    seconds, texts = run.size(2.0, 0.3), cycle(wordings())
    async with installation(run, charts) as clinic:
        cache = {chart.id: bodies(await clinic.context(chart.id)) for chart in charts}
        clients, turns = [clinic.client(user=f"doctor-{number}") for number in range(CLIENTS)], Turns(clinic)

        async def turn(client: int) -> bool:
            id = patients[client]
            return await turns.take(clients[client], next(texts), id, patient_id=id, session_id="own") is not None

        async with on_faststream.gathering(clinic.settings, cache) as faststream:
            check(await faststream(patients[0]) == cache[patients[0]], "FastStream gathered other bytes.")

            async def gather(client: int) -> bool:
                return bool(await faststream(patients[client]))

            sides = {"TUCAN": partial(_rate, turn, seconds), "FastStream": partial(_rate, gather, seconds)}

            async def measured() -> dict[str, Figure]:
                await _rate(turn, run.size(WARM_UP_SECONDS, 0.3))
                return await interleaved(sides, rounds=run.size(5, 1), unit="/s")

            figures = {"one process": await measured()}
            async with replica(clinic):
                figures["two replicas"] = await measured()
        check(2 * len(turns.answered) >= turns.asked, "Most turns were not answered.")
        await turns.check_audit()
    run.notes.append(
        f"Turns a second: on both sides the {CLIENTS} clients are tasks that share a process and a connection. Each has"
        f" its own user and session, and they ask about {len(charts)} standard charts. {turns}."
    )
    peer = "FastStream, only the gather, not decoded"
    return [
        Line(f"Direct turns, {CLIENTS} clients, {how}", one["TUCAN"], peer, one["FastStream"], as_many(0.75))
        for how, one in figures.items()
    ]


async def _rate(work: Callable[[int], Awaitable[bool]], seconds: float) -> float:
    """Work that is under way at the deadline is finished, and both it and its time count."""
    started = time.perf_counter()

    async def client(number: int) -> int:
        done = 0
        while time.perf_counter() - started < seconds:
            done += await work(number)
        return done

    return sum(await asyncio.gather(*map(client, range(CLIENTS)))) / (time.perf_counter() - started)
