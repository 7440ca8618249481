"""A stack's processes, and the record by which later commands recognise them."""

import signal
import subprocess
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
import msgspec
import psutil
from msgspec import Struct

from tucan_contracts.errors import Unavailable
from tucan_deploy.stack.home import Home

POLL = 0.05
START_SECONDS = 300.0
"""Long enough for PostgreSQL to recover from a crash in the middle of an import."""
STOP_SECONDS = 30.0

_FILE = "processes.json"


class Known(Struct, frozen=True):
    pid: int
    arguments: tuple[str, ...]
    """They name the home, which tells our process from one that got its pid later."""
    stop_signal: int = signal.SIGTERM

    def alive(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            if tuple(filter(None, process.cmdline()))[-len(self.arguments) :] == self.arguments:
                return process
        return None

    async def stop(self, patience: float = STOP_SECONDS) -> None:
        if not (process := self.alive()):
            return
        for number in (self.stop_signal, signal.SIGKILL):
            with suppress(psutil.NoSuchProcess), anyio.move_on_after(patience):
                process.send_signal(number)
                while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:  # noqa: ASYNC110
                    await anyio.sleep(POLL)


class Roster(Struct):
    supervisor: Known | None = None
    children: dict[str, Known] = {}
    """In the order in which they started."""
    ready: bool = False

    @classmethod
    def read(cls, home: Home) -> "Roster":
        try:
            return msgspec.json.decode((home.path / _FILE).read_bytes(), type=cls)
        except (FileNotFoundError, msgspec.DecodeError):
            return cls()

    def write(self, home: Home) -> None:
        home.write_json(_FILE, self)

    @property
    def supervised(self) -> bool:
        return bool(self.supervisor and self.supervisor.alive())

    @property
    def serving(self) -> bool:
        return self.ready and self.supervised and all(child.alive() for child in self.children.values())


@dataclass(frozen=True)
class Launch:
    name: str
    command: Sequence[str]
    stop_signal: int = signal.SIGTERM
    options: Mapping[str, Any] = field(default_factory=dict)
    """For `subprocess.Popen`."""
    prepare: Callable[[], None] = lambda: None


class Child:
    def __init__(self, home: Home, launch: Launch, own_session: bool) -> None:
        self.launch, self.log, self.started = launch, home.log(launch.name), time.monotonic()
        launch.prepare()
        with self.log.path.open("ab") as output:
            self.process = subprocess.Popen(
                launch.command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=own_session,
                **launch.options,
            )
        self.known = Known(self.process.pid, tuple(launch.command[1:]), int(launch.stop_signal))

    async def until(self, answers: Callable[[], Awaitable[bool]]) -> None:
        """Wait for the process to answer, or raise with what it said instead."""
        with anyio.move_on_after(START_SECONDS):
            while self.process.poll() is None:
                if await answers():
                    return
                await anyio.sleep(POLL)
        said = " ".join(line.strip() for line in self.log.new_lines()[-3:])
        raise Unavailable(f"The {self.launch.name} process did not start: {said} (see {self.log.path})")

    def stop(self) -> None:
        self.process.send_signal(self.launch.stop_signal)
        try:
            self.process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


async def stop_orphans(home: Home) -> bool:
    """Stop what a killed supervisor left behind, and say if there was any. The caller holds the stack's lock."""
    orphans = [child for child in reversed(Roster.read(home).children.values()) if child.alive()]
    for orphan in orphans:
        await orphan.stop()
    (home.path / _FILE).unlink(missing_ok=True)
    return bool(orphans)
