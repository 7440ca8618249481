"""Takes the samples of several sides in turns, so that a slow minute of the machine falls on all of them."""

import gc
import math
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from tests.bench.run import check

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

Side = Callable[[], Awaitable[float | None]]
"""Does the work once and returns its figure, or None if this try does not count."""


@dataclass(frozen=True)
class Figure:
    samples: list[float]
    unit: str = "ms"

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    @property
    def p95(self) -> float:
        return sorted(self.samples)[math.ceil(0.95 * len(self.samples)) - 1]


async def timed(work: Awaitable[T]) -> tuple[float, T]:
    """Milliseconds, and the result."""
    started = time.perf_counter()
    result = await work
    return (time.perf_counter() - started) * 1000, result


def timing(work: Callable[[], Awaitable[object]]) -> Side:
    async def side() -> float:
        return (await timed(work()))[0]

    return side


async def interleaved(
    sides: Mapping[K, Side], rounds: int, burst: int = 1, warm_up: int = 1, unit: str = "ms"
) -> dict[K, Figure]:
    """Each round takes `burst` samples of every side, in a new order.

    Short work needs bursts: alone between slower sides it would always meet sleeping processes and cold CPU caches.
    """
    for side in sides.values():
        for _ in range(warm_up):
            await side()
    samples: dict[K, list[float]] = {name: [] for name in sides}
    order = random.Random(0)
    # A side that allocates much must not pay for the collector's walks through the benchmark's own charts.
    gc.collect()
    gc.freeze()
    try:
        for _ in range(rounds):
            for name in order.sample(list(sides), len(sides)):
                for _ in range(burst):
                    if (sample := await sides[name]()) is not None:
                        samples[name].append(sample)
    finally:
        gc.unfreeze()
    for name, taken in samples.items():
        check(2 * len(taken) >= rounds * burst, f"Most tries of {name!r} did not count.")
    return {name: Figure(taken, unit) for name, taken in samples.items()}
