"""The first context after a change, and the first of all, against fetching the whole chart."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from itertools import chain, count
from random import Random

from tests.bench.charts import Chart
from tests.bench.installation import bodies, decoded, inflated, installation, plain_connection
from tests.bench.peers import on_jsonb
from tests.bench.report import Line, as_long, faster
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved, timed
from tests.bench.synthetic import LAST_VISIT, TERMS, Resource, Visit
from tests.clinic import Clinic

STANDARD, LARGE = "standard chart", "10× chart"
PEER = "asyncpg and `json.loads`, that chart"
CHANGES: dict[str, Callable[[Visit], Resource]] = {
    "Observation": lambda visit: visit.observation("laboratory", *visit.random.choice(TERMS["panels"][0][2])),
    "MedicationRequest": lambda visit: visit.prescription(*visit.random.choice(TERMS["drugs"])),
}


async def measure(run: Run) -> list[Line]:
    standard = run.charts.standard
    charts = {STANDARD: standard.copy(0), LARGE: standard.longer(10).copy(1)}
    cold_rounds = run.size(5, 1)
    numbers, minutes = count(len(charts)), count(1)
    unseen: dict[str, list[str]] = {size: [] for size in charts}

    def copies() -> Iterator[Chart]:
        for size, chart in charts.items():
            for _ in range(cold_rounds):
                yield (copy := chart.copy(next(numbers)))
                unseen[size].append(copy.id)

    async with (
        installation(run, chain(charts.values(), copies())) as clinic,
        plain_connection(clinic.settings) as postgres,
    ):
        await on_jsonb.store_charts(postgres, charts.values())

        async def fetch(chart: Chart) -> float:
            ms, resources = await timed(on_jsonb.fetch_chart(postgres, chart.id))
            check(len(resources) == len(chart.resources), "The peer fetched only part of the chart.")
            return ms

        async def after_change(chart: Chart, kind: str) -> float:
            minute = next(minutes)
            resource = CHANGES[kind](
                Visit(Random(f"change {minute}"), chart.id, LAST_VISIT + timedelta(minutes=minute))
            )
            await clinic.load(resource)
            ms, slices = await timed(_context(clinic, chart.id))
            check(
                resource["id"].encode() in b"".join(map(inflated, slices.values())),
                f"The context lacks the new {kind}.",
            )
            return ms

        async def first(size: str) -> float:
            return (await timed(_context(clinic, unseen[size].pop())))[0]

        fetches = {(PEER, size): partial(fetch, chart) for size, chart in charts.items()}
        changes = {(kind, size): partial(after_change, charts[size], kind) for kind in CHANGES for size in charts}
        warm = await interleaved(
            changes | fetches, rounds=run.size(10, 1), burst=run.size(3, 2), warm_up=run.size(3, 1)
        )
        firsts = {("first", size): partial(first, size) for size in charts}
        cold = await interleaved(firsts | fetches, rounds=cold_rounds, warm_up=0)
    run.notes.append(
        f"After a change: storing it is not timed, and decoding all slices is. The 10× chart has"
        f" {len(charts[LARGE].resources):,} resources. A first context is of a chart that the running actors have never"
        f" read ({cold_rounds} of each size); PostgreSQL's own cache is warm for both sides."
    )
    lines = []
    for kind in CHANGES:
        what, small, large = f"Context after a new {kind}", warm[kind, STANDARD], warm[kind, LARGE]
        lines += [
            Line(f"{what}, {STANDARD}", small, PEER, warm[PEER, STANDARD], faster(2)),
            Line(f"{what}, {LARGE}", large, PEER, warm[PEER, LARGE], faster()),
            Line(f"{what}, {LARGE}", large, f"TUCAN, {STANDARD}", small, as_long(2)),
        ]
    return lines + [
        Line(f"First context, {size}", cold["first", size], PEER, cold[PEER, size], faster()) for size in charts
    ]


async def _context(clinic: Clinic, patient_id: str) -> dict[str, bytes]:
    slices = bodies(await clinic.context(patient_id))
    decoded(slices)
    return slices
