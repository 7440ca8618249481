"""Each feature in a large practice, against the same in one of the usual size."""

from functools import partial

from tests.bench.features import FEATURES, UNSEEN
from tests.bench.memory import peak
from tests.bench.practice import DOCTORS, LARGE, QUICK, USUAL, Practice, practice
from tests.bench.report import Line, as_long, as_much
from tests.bench.run import Run
from tests.bench.sampling import Figure, interleaved
from tucan_bus.discovery import live_actors

_FEW = 3


async def measure(run: Run) -> list[Line]:
    async with (
        practice(run, run.size(LARGE, QUICK), UNSEEN) as large,
        practice(run, run.size(USUAL, QUICK), UNSEEN) as usual,
    ):
        lines = []
        for group, features in FEATURES.items():
            (ours, more), (theirs, fewer) = _sized(large)[group], _sized(usual)[group]
            for feature in features:
                sides = {"large": partial(feature.use, large), "usual": partial(feature.use, usual)}
                took = await interleaved(sides, run.size(feature.times, 1), warm_up=int(feature.times > _FEW))
                target = as_long(round(max(2, more / fewer)) if feature.grows else 2)
                lines.append(Line(f"{ours}: {feature.what}", took["large"], theirs, took["usual"], target))
            lines.append(
                Line(f"{ours}: the actors' peak so far", await _peak(large), theirs, await _peak(usual), as_much())
            )
    run.notes.append(
        f"Sizes: two installations, through the Python client. The large has {large.size.tasks:,} open tasks and"
        f" {large.size.audited:,} audited turns, the usual {usual.size.tasks} and {usual.size.audited:,}. Each has"
        f" {len(DOCTORS)} practitioners with 15 appointments a day. A scan has {large.size.scans} pages, against"
        f" {usual.size.scans}. What must read all of its input may grow with it, and the rest may take twice as long."
    )
    return lines


def _sized(at: Practice) -> dict[str, tuple[str, int]]:
    size = at.size
    amounts = {
        "chart": ("{:,} resources", len(at.chart.resources)),
        "readings": ("{:,} readings", size.readings),
        "conversation": ("{} turns", size.turns),
        "document": ("{} pages", size.pages),
        "calendar": ("{} weeks booked", size.weeks),
        "clinic": ("{:,} patients", size.patients),
    }
    return {group: (words.format(amount), amount) for group, (words, amount) in amounts.items()}


async def _peak(at: Practice) -> Figure:
    router = next(one for one in await live_actors(at.clinic.bus.nats) if one.name == "router")
    return Figure([peak(int(router.metadata["pid"]))], "MiB")
