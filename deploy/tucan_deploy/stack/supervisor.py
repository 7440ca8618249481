"""Runs a home's servers and actors, and starts again whichever of them dies."""

import logging
import os
import signal
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import anyio

from tucan_bus.bus import Bus
from tucan_contracts.errors import TucanError
from tucan_contracts.voice import WORKER
from tucan_deploy.hosted import speech_actors
from tucan_deploy.stack import servers
from tucan_deploy.stack.control import command, supervisor_command
from tucan_deploy.stack.home import Home
from tucan_deploy.stack.liveness import unanswered
from tucan_deploy.stack.processes import Known, Launch
from tucan_deploy.stack.servers import Stack
from tucan_voice.speech import ACTORS as SPEECH

log = logging.getLogger(__name__)

_WATCH_SECONDS = 0.2
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 30.0
_STEADY_SECONDS = 30.0
"""A process that ran this long was not crashing in a loop."""


async def supervise(home: Home, actors: Sequence[str], without: Sequence[str]) -> None:
    """Until a signal says to stop. The actors drain first, then the servers end."""
    with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT, signal.SIGHUP) as signals:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_run, home, actors, Known(os.getpid(), tuple(supervisor_command(home, without)[1:])))
            await anext(signals)
            log.info("Stopping.")
            tasks.cancel_scope.cancel()


async def _run(home: Home, actors: Sequence[str], this_process: Known) -> None:
    async with servers.running(home, this_process) as stack:
        groups = {"actors": [name for name in actors if name not in SPEECH], "speech": sorted(SPEECH.keys() & actors)}
        started = [
            (stack.start(Launch(name, command(home, "run", "--lazy", *names), options={"cwd": home.path})), names)
            for name, names in groups.items()
            if names
        ]
        if actors and stack.settings.livekit_url and speech_actors():
            worker = Launch(WORKER, command(home, "voice", "worker"), options={"cwd": home.path})
            started.append((stack.start(worker), [WORKER]))
        for child, names in started:
            await child.until(partial(_serving, stack, names))
        restarts = [_Restarts(stack, name) for name in stack.children]
        while True:
            stack.record(ready=True)
            log.info("TUCAN is ready, with %d actors. Its logs are in %s.", len(actors), home.path / "logs")
            while all(child.process.poll() is None for child in stack.children.values()):  # noqa: ASYNC110
                await anyio.sleep(_WATCH_SECONDS)
            stack.record(ready=False)
            while True:
                running = [each.tend() for each in restarts]
                if all(running) and await _serving(stack, actors):
                    break
                await anyio.sleep(_WATCH_SECONDS)


async def _serving(stack: Stack, actors: Sequence[str]) -> bool:
    try:
        async with Bus.connect(stack.settings) as bus:
            # Asking them all, twenty times a second, would take processor time from their start.
            if await unanswered(bus.nats, actors[-1:]) or await unanswered(bus.nats, actors):
                return False
    except TucanError:
        return False
    return await servers.database_answers(stack.settings.database_url)


@dataclass
class _Restarts:
    stack: Stack
    name: str
    pause: float = 0.0
    due: float | None = None

    def tend(self) -> bool:
        """Whether the process runs. If not, it is started once its pause is over."""
        child, now = self.stack.children[self.name], time.monotonic()
        if (status := child.process.poll()) is None:
            return True
        if self.due is None:
            crashing = now - child.started < _STEADY_SECONDS
            self.pause = min(max(2 * self.pause, _FIRST_PAUSE), _LONGEST_PAUSE) if crashing else _FIRST_PAUSE
            self.due = now + self.pause
            log.warning("%s ended with status %d, and starts again in %.1f s.", self.name, status, self.pause)
        elif now >= self.due:
            try:
                self.stack.start(child.launch)
                self.due = None
            except OSError as error:
                self.due = now + _LONGEST_PAUSE
                log.error("%s cannot be started: %s", self.name, error)
        return False
