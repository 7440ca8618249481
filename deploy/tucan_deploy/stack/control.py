"""Starts and stops a home's supervisor from another process."""

import sys
from collections.abc import Sequence
from contextlib import suppress

import anyio

from tucan_contracts.errors import TimedOut, Unavailable
from tucan_deploy.stack.home import Home, Locked
from tucan_deploy.stack.processes import POLL, START_SECONDS, STOP_SECONDS, Child, Launch, Roster, stop_orphans


def command(home: Home, *arguments: str) -> list[str]:
    """A `tucan` command line that names its home, by which `Known` recognises it."""
    return [sys.executable, "-P", "-m", "tucan_deploy", "--home", str(home.path), *arguments]


def supervisor_command(home: Home, without: Sequence[str]) -> list[str]:
    return command(home, "supervise", *without)


async def start(home: Home, without: Sequence[str] = ()) -> bool:
    """Return once a turn can be served: True if this call started the stack, False if it ran already."""
    home.create()
    own: Child | None = None
    with anyio.move_on_after(START_SECONDS):
        while not (roster := Roster.read(home)).serving:
            if own and (status := own.process.poll()) is not None:
                if status != Locked.STATUS:
                    said = own.log.new_lines()[-1:] or [f"The stack ended with status {status}."]
                    raise Unavailable(said[0].removeprefix("tucan: "))
                own = None
            if not own and not roster.supervised:
                launch = Launch("supervisor", supervisor_command(home, without), options={"cwd": home.path})
                own = Child(home, launch, own_session=True)
            await anyio.sleep(POLL)
        if own and own.known != roster.supervisor:
            own.stop()
        return bool(own and own.known == roster.supervisor)
    raise TimedOut(f"The stack is not ready yet. Its logs are in {home.path / 'logs'}.")


async def stop(home: Home) -> bool:
    """Return once nothing of the stack runs, with whether anything did."""
    if not home.path.is_dir():
        return False
    stopped = False
    with anyio.move_on_after(START_SECONDS):
        while True:
            if (supervisor := Roster.read(home).supervisor) and supervisor.alive():
                await supervisor.stop(patience=4 * STOP_SECONDS)
                stopped = True
            # A supervisor that has only just started holds the lock before it is on the roster.
            with suppress(Locked), home.lock("stack", wait=False):
                return await stop_orphans(home) or stopped
            await anyio.sleep(POLL)
    raise TimedOut(f"A process that cannot be identified holds {home.path / 'stack.lock'}.")
