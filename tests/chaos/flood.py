"""Questions that arrive at a fixed rate, however slowly they are answered."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import psutil

from tests.chaos.clinics import Practice

MOST_REQUESTS = 60_000
_TICK = 0.01


@dataclass
class Flood:
    practice: Practice
    process: psutil.Process
    """The one that hosts the actors."""
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    def __post_init__(self) -> None:
        # So many that none meets its own rate limit.
        self._clients = [self.practice.clinic.client(user=f"user-{number}") for number in range(199)]

    @property
    def memory(self) -> float:
        return self.process.memory_info().rss / 2**20

    async def ask(self) -> tuple[str, float]:
        """`right`, an error's code or the text of any other reply; and the milliseconds."""
        number, people, started = next(self._numbers), self.practice.people, time.perf_counter()
        person = people[number % len(people)]
        reply = await self._clients[number % len(self._clients)].ask("last A1c", patient_id=person.id)
        right = reply.text.startswith(person.result) and not reply.unread
        outcome = reply.error.code if reply.error else "right" if right else f"{reply.text} {reply.unread}"
        return outcome, (time.perf_counter() - started) * 1000

    async def capacity(self, turns: int, clients: int = 32) -> float:
        """Turns a second, when each client waits for its answer."""
        left, started = iter(range(turns)), time.perf_counter()

        async def client() -> None:
            for _ in left:
                assert (outcome := (await self.ask())[0]) == "right", outcome

        await asyncio.gather(*(client() for _ in range(clients)))
        return turns / (time.perf_counter() - started)

    async def arrivals(self, rate: float, count: int) -> list[asyncio.Task[tuple[str, float]]]:
        """Returns when the last has been sent."""
        sent, started, count = [], time.perf_counter(), min(count, MOST_REQUESTS)
        while len(sent) < count:
            await asyncio.sleep(_TICK)
            due = min(count, int((time.perf_counter() - started) * rate))
            sent += [asyncio.create_task(self.ask()) for _ in range(due - len(sent))]
        return sent
