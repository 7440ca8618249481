"""Three NATS nodes, PostgreSQL and any `tucan run` processes on loopback, each of which can be killed and restarted.

async with cluster() as running:
    await running.run({"front-1": ["router"], "front-2": ["router"], "rest": [...]})
    async with running.clinic() as clinic:
        running.kill("nats-1")
        await running.start("nats-1")
        await running.restart("front-1")
"""

import asyncio
import os
import signal
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import anyio
import httpx
import psutil

from tests.clinic import Clinic
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus import tokens
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_bus.settings import Settings
from tucan_contracts.identity import Org
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy.stack import nats_server, postgres, programs
from tucan_deploy.stack.control import command
from tucan_deploy.stack.home import LOOPBACK, Home, _free_port
from tucan_deploy.stack.processes import POLL, Child, Launch
from tucan_deploy.stack.servers import database_answers

NODES = ("nats-1", "nats-2", "nats-3")
POSTGRES = "postgres"


class Cluster:
    """Its processes go by name: those of NODES, POSTGRES, and the names given to `run`."""

    def __init__(self, home: Home, users: Sequence[Mapping[str, Any]]) -> None:
        self.home, self.generated = home, home.generate()
        self.children: dict[str, Child] = {}
        self._launches: dict[str, tuple[Launch, Callable[[], Awaitable[bool]]]] = {}
        self._taken = [self.generated.database_port]
        self._ports = {node: (self.free_port(), self.free_port(), self.free_port()) for node in NODES}
        self.settings = Settings(
            nats_url=",".join(f"nats://{LOOPBACK}:{client}" for client, _, _ in self._ports.values()),
            nats_user=nats_server.INTERNAL_USER,
            nats_password=self.generated.nats_password,
            database_url=postgres.url(self.generated),
            secret=self.generated.secret,
        )
        """With a NATS login that has every right."""
        self._users = [{"user": self.settings.nats_user, "password": self.settings.nats_password}, *users]

    def free_port(self) -> int:
        self._taken.append(_free_port(0, *self._taken))
        return self._taken[-1]

    @property
    def variables(self) -> dict[str, str]:
        """What a `tucan` process needs to reach the servers."""
        names = ("nats_url", "nats_user", "nats_password", "database_url", "secret")
        # A folder with no embedding model in it, so that none is downloaded.
        folders = dict.fromkeys(("TUCAN_HOME", "TUCAN_EMBEDDINGS"), str(self.home.path))
        return {f"TUCAN_{name.upper()}": getattr(self.settings, name) for name in names} | folders

    def add(self, name: str, arguments: Sequence[str], variables: Mapping[str, str]) -> None:
        """Define the process `tucan ARGUMENTS`, with these TUCAN_ variables alone. It serves once it says so."""

        async def serving() -> bool:
            return any("Serving " in line for line in self.children[name].log.new_lines())

        inherited = {key: value for key, value in os.environ.items() if not key.startswith("TUCAN_")}
        options = {"env": inherited | dict(variables)}
        self._launches[name] = Launch(name, command(self.home, *arguments), options=options), serving

    async def run(self, processes: Mapping[str, Sequence[str]], **variables: str) -> None:
        """Start a `tucan run` for each name, with those actors, and return when all serve."""
        for name, actors in processes.items():
            self.add(name, ["run", *actors], self.variables | variables)
        await self.start(*processes)

    async def start(self, *names: str) -> None:
        """Start processes that are defined and not running, and return when all answer."""
        for name in names:
            assert not self.alive(name), f"{name} is running."
            self.children[name] = Child(self.home, self._launches[name][0], own_session=False)
        for name in names:
            await self.children[name].until(self._launches[name][1])

    def alive(self, name: str) -> bool:
        return name in self.children and self.children[name].process.poll() is None

    def kill(self, name: str) -> None:
        """As a power cut would: the process and all that it started, with no time to finish anything."""
        if self.alive(name):
            process = psutil.Process(self.children[name].process.pid)
            process.suspend()
            for each in (*process.children(recursive=True), process):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            self.children[name].process.wait()

    async def stop(self, name: str) -> int:
        """Let the process finish its work, and give its exit status."""
        await asyncio.to_thread(self.children[name].stop)
        return self.children[name].process.returncode

    async def restart(self, name: str) -> None:
        await self.stop(name)
        await self.start(name)

    def log(self, name: str) -> str:
        """Of all its runs."""
        return self.children[name].log.path.read_text(errors="replace")

    @asynccontextmanager
    async def clinic(self, timezone: str = "UTC") -> AsyncIterator[Clinic]:
        """A new org, whose clients use its own NATS login. These actors have the real clock."""
        org, settings = Org(f"clinic-{uuid4().hex[:12]}", "Test Clinic", timezone), self.settings
        login = tokens.org_login(settings.secret, org.slug)
        self._users.append(nats_server.org_user(settings.secret, org.slug))
        for node in NODES:
            self._configure(node)
            if self.alive(node):
                self.children[node].process.send_signal(signal.SIGHUP)
                with anyio.fail_after(60):
                    while not await nats_server.accepts(f"nats://{LOOPBACK}:{self._ports[node][0]}", *login):
                        await anyio.sleep(POLL)
        async with (
            Database.open(settings.database_url) as database,
            Bus.connect(settings) as bus,
            connected(settings.nats_url, *login, inbox_prefix(org.slug)) as nats,
        ):
            await orgs.create(database, org)
            yield Clinic(org, settings, database, bus, nats, Path(tempfile.mkdtemp(dir=self.home.path)))

    async def _start_servers(self, database: Launch) -> None:
        self._launches[POSTGRES] = database, partial(database_answers, self.settings.database_url)
        for node in NODES:
            self._configure(node)
            arguments = [str(programs.nats_server()), "--config", str(self.home.path / f"{node}.conf")]
            self._launches[node] = Launch(node, arguments, signal.SIGINT), partial(self._routed, node)
        await self.start(POSTGRES, *NODES)

    def _configure(self, node: str) -> None:
        client, route, monitor = (f"{LOOPBACK}:{port}" for port in self._ports[node])
        routes = [f"nats://{LOOPBACK}:{ports[1]}" for other, ports in self._ports.items() if other != node]
        listening = {"server_name": node, "listen": client, "http": monitor, "max_payload": nats_server.MAX_PAYLOAD}
        peers = {"name": "tucan", "listen": route, "routes": routes}
        logins = {"timeout": 30, "users": self._users}
        self.home.write_json(f"{node}.conf", listening | {"cluster": peers, "authorization": logins})

    async def _routed(self, node: str) -> bool:
        with suppress(httpx.TransportError):
            async with httpx.AsyncClient(trust_env=False, verify=False) as monitor:
                routes = (await monitor.get(f"http://{LOOPBACK}:{self._ports[node][2]}/routez")).json()["routes"]
            return len({route["remote_id"] for route in routes or ()}) >= sum(map(self.alive, NODES)) - 1
        return False


@asynccontextmanager
async def cluster(users: Sequence[Mapping[str, Any]] = (), kind: type[Cluster] = Cluster) -> AsyncIterator[Cluster]:
    """The servers, answering. `users` are more entries for NATS's `authorization.users`."""
    with tempfile.TemporaryDirectory(prefix="tucan-test-") as folder, ExitStack() as cleanup:
        home = Home(Path(folder))
        home.create()
        running = kind(home, users)
        database = cleanup.enter_context(postgres.cluster(home, running.generated))
        try:
            await running._start_servers(database)
            yield running
        finally:
            for name in running.children.keys() - {POSTGRES}:
                running.kill(name)
            if POSTGRES in running.children:
                # Killed, it would leave its shared memory behind.
                running.children[POSTGRES].stop()
