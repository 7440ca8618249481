"""Runs mixed turns on a cluster of its own while it kills actors, NATS nodes and PostgreSQL, and checks the outcome."""

import argparse
import asyncio
import signal
import sys
from functools import partial

import uvloop

from tests.chaos.clinics import PROCESSES
from tests.chaos.storm import Result, storm
from tests.cluster import cluster


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="settles the errands and the victims")
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=20, help="how often something is killed")
    given = parser.parse_args()
    if not 1 <= given.rounds <= given.turns <= 50_000:
        parser.error("give from 1 to 50000 turns, and at least one round but no more than turns")
    try:
        result = uvloop.run(_run(given.seed, given.turns, given.rounds))
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Stopped.")
    print(result)
    sys.exit(bool(result.violations) or not result.written)


async def _run(seed: int, turns: int, rounds: int) -> Result:
    # Unwinding is what stops the servers.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with cluster() as running:
        await running.run(PROCESSES)
        result = await storm(running, seed, turns, rounds, partial(print, file=sys.stderr))
        for name in PROCESSES if result.violations else ():
            print(f"The end of {name}'s log:\n{running.log(name)[-5000:]}", file=sys.stderr)
        return result


if __name__ == "__main__":
    main()
