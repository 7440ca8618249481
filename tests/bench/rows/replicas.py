"""Model turns a second with 1, 2 and 4 replicas of a bounded specialist, on a model server of fixed delay."""

import asyncio
import time
from itertools import cycle

from tests.bench.report import Line, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import Figure
from tests.chaos.clinics import BACK, FRONT, Practice, populated
from tests.cluster import cluster
from tests.scripted_model import ScriptedModel, fact, says
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings

SPECIALIST, BOUND = "specialist-clinical", 3
TARGETS = {2: 1.9, 4: 3.6}


async def measure(run: Run) -> list[Line]:
    delay, rounds, rates = run.size(4.0, 0.3), run.size(6, 1), {}

    def slowly(request: dict) -> list:
        model.steps.append(slowly)
        asyncio.get_running_loop().call_later(delay, (ready := asyncio.Event()).set)
        return [ready, *says(fact(request, "HbA1c"))]

    async with cluster() as running, running.clinic() as clinic, ScriptedModel.serving() as model:
        model.steps.append(slowly)
        practice = await populated(clinic)
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        await running.run({"rest": [name for name in (*FRONT, *BACK) if name != SPECIALIST]})
        for replicas in (1, *TARGETS):
            new = [name for number in range(replicas) if not running.alive(name := f"replica-{number}")]
            await running.run(dict.fromkeys(new, (SPECIALIST,)), TUCAN_CONCURRENCY=f"{SPECIALIST}={BOUND}")
            await _rate(practice, replicas * BOUND, 2)
            rates[replicas] = Figure([60 * await _rate(practice, replicas * BOUND, rounds)], "/min")
    run.notes.append(
        f"Replicas: the model answers after {delay:g} s, and each replica takes {BOUND} turns at once. There is"
        " one client more than there are places, and a client that gets `busy` asks again after 0.1 s."
    )
    return [
        Line(f"Model turns, {replicas} replicas", rates[replicas], "1 replica", rates[1], as_many(target))
        for replicas, target in TARGETS.items()
    ]


async def _rate(practice: Practice, places: int, rounds: int) -> float:
    left, started = zip(range(places * rounds), cycle(practice.people)), time.perf_counter()

    async def client(user: str) -> None:
        for _, person in left:
            options = {"user": user, "patient_id": person.id, "agent": "clinical"}
            while (reply := await practice.clinic.ask("What do you make of her situation?", **options)).error:
                check(reply.error.code == "busy", reply.text)
                await asyncio.sleep(0.1)
            check(reply.model_written and f"{person.a1c:g} %" in reply.text, f"Not the model's answer: {reply.text}")

    await asyncio.gather(*(client(f"user-{number}") for number in range(places + 1)))
    return places * rounds / (time.perf_counter() - started)
