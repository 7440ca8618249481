"""Runs the traffic in rounds. In the middle of each, something is killed and then started again."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tests.chaos.checking import Journal, Stored, violations
from tests.chaos.clinics import PROCESSES, practices
from tests.chaos.traffic import Traffic
from tests.cluster import NODES, POSTGRES, Cluster

AT_ONCE = 24


@dataclass(frozen=True)
class Result:
    turns: int
    killed: Sequence[str]
    journal: Journal
    violations: list[str]

    @property
    def outcomes(self) -> Counter[str]:
        replies = (exchange.reply for exchange in self.journal.exchanges)
        return Counter(f"{one.status} ({one.error.code})" if one.error else one.status for one in replies)

    @property
    def written(self) -> Counter[str]:
        return Counter(write.kind for write in self.journal.acknowledged)

    def __str__(self) -> str:
        exchanges = self.journal.exchanges
        return "\n".join(
            (
                f"{self.turns} turns; {len(exchanges)} requests with approvals and repeats.",
                f"Killed: {_listed(Counter(self.killed))}.",
                f"Replies: {_listed(self.outcomes)}; {sum(bool(one.reply.unread) for one in exchanges)} with a slice"
                f" unread. The slowest took {max(one.seconds for one in exchanges):.1f} s.",
                f"Acknowledged writes: {_listed(self.written)}.",
                f"{len(self.violations)} violations.",
                *self.violations[:50],
            )
        )


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())


def victims(seed: int, rounds: int) -> list[list[str]]:
    """Every four rounds hit each kind once. After the first four, another process may die along with it."""
    chance, chosen = random.Random(seed), []
    kinds = [[name for name in PROCESSES if name.startswith(kind)] for kind in ("front", "back")] + [NODES, [POSTGRES]]
    while len(chosen) < rounds:
        for kind in chance.sample(kinds, len(kinds)):
            also = chance.sample(list(PROCESSES), chance.randrange(2) if len(chosen) >= len(kinds) else 0)
            chosen.append(list(dict.fromkeys([chance.choice(kind), *also])))
    return chosen[:rounds]


async def drive(traffic: Traffic, errands: set[asyncio.Task], until: Callable[[], bool], at_once: int) -> None:
    """Keeps errands going, and leaves the last ones under way."""
    while not until():
        while len(errands) < at_once:
            errands.add(asyncio.create_task(traffic.next()))
        for done in (await asyncio.wait(errands, return_when=asyncio.FIRST_COMPLETED))[0]:
            errands.remove(done)
            done.result()


async def checked(traffic: Traffic, killed: Sequence[str] = ()) -> Result:
    stored = await Stored.of(traffic.practices)
    return Result(traffic.turns, killed, traffic.journal, violations(traffic.journal, stored, traffic.people))


async def storm(running: Cluster, seed: int, turns: int, rounds: int, tell: Callable[[str], None] = print) -> Result:
    async def revive(names: Sequence[str]) -> None:
        await asyncio.sleep(0.5)
        for name in names:
            await running.start(name)

    plan, errands = victims(seed, rounds), set()
    async with practices(running) as both:
        traffic = Traffic(both, seed)

        async def up_to(share: float) -> None:
            await drive(traffic, errands, partial(traffic.has_taken, turns * share / rounds), AT_ONCE)

        try:
            for number, names in enumerate(plan):
                await up_to(number + 0.5)
                tell(f"Turn {traffic.turns}: killing {' and '.join(names)}")
                for name in names:
                    running.kill(name)
                await asyncio.gather(revive(names), up_to(number + 1))
            await asyncio.gather(*errands)
        finally:
            for errand in errands:
                errand.cancel()
        return await checked(traffic, [name for names in plan for name in names])
