"""Starts those of NATS and PostgreSQL that the environment does not name, and stops them again."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from functools import partial

import asyncpg

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.settings import STACK_FILE, Settings, from_environment, load
from tucan_deploy.stack import livekit, nats_server, postgres
from tucan_deploy.stack.home import Generated, Home
from tucan_deploy.stack.processes import Child, Known, Launch, Roster, stop_orphans


class Stack:
    """The processes that the holder of a home's lock has started."""

    def __init__(self, home: Home, settings: Settings, supervisor: Known | None) -> None:
        self.home, self.settings, self.supervisor = home, settings, supervisor
        self.children: dict[str, Child] = {}

    def start(self, launch: Launch) -> Child:
        # A supervisor stops its children in order, so the terminal's Ctrl-C must not reach them.
        self.children[launch.name] = child = Child(self.home, launch, own_session=bool(self.supervisor))
        self.record(ready=False)
        return child

    def record(self, ready: bool) -> None:
        Roster(self.supervisor, {name: child.known for name, child in self.children.items()}, ready).write(self.home)

    def stop(self) -> None:
        try:
            self.record(ready=False)
        finally:
            for child in reversed(self.children.values()):
                child.stop()
        Roster().write(self.home)


@asynccontextmanager
async def running(home: Home, supervisor: Known | None = None) -> AsyncIterator[Stack]:
    """The home's servers, answering and migrated, for the length of the block."""
    home.create()
    given = from_environment()
    with home.lock("stack", wait=False), ExitStack() as cleanup:
        nats = None if "nats_url" in given else nats_server.launch(home)
        await stop_orphans(home)
        generated = home.generate()
        rooms = livekit.launch(home) if supervisor and "livekit_url" not in given else None
        settings = _write_settings(home, generated, given | (livekit.configure(home, generated) if rooms else {}))
        cluster = None if "database_url" in given else cleanup.enter_context(postgres.cluster(home, generated))
        stack = Stack(home, settings, supervisor)
        cleanup.callback(stack.stop)
        if cluster:
            await stack.start(cluster).until(partial(database_answers, settings.database_url))
        async with Database.open(settings.database_url) as database:
            if nats:
                with home.lock("nats", wait=True):
                    nats_server.configure(home, generated, settings, [org.slug for org in await orgs.every(database)])
                    server = stack.start(nats)
                    await server.until(
                        partial(nats_server.accepts, settings.nats_url, settings.nats_user, settings.nats_password)
                    )
        if rooms:
            await stack.start(rooms).until(partial(livekit.accepts, generated))
        yield stack


def _write_settings(home: Home, generated: Generated, given: dict[str, str]) -> Settings:
    """What the stack really uses goes in the file, so commands in another shell reach the same servers."""
    values = {"database_url": postgres.url(generated), "secret": generated.secret}
    values["console_port"] = str(generated.console_port)
    if "nats_url" not in given:
        values["nats_url"] = nats_server.url(generated)
        values |= {"nats_user": nats_server.INTERNAL_USER, "nats_password": generated.nats_password}
    home.write_json(STACK_FILE, values | given)
    return load(home.path)


async def database_answers(url: str) -> bool:
    try:
        await (await asyncpg.connect(url, timeout=10)).close()
    except (OSError, asyncpg.PostgresConnectionError, asyncpg.OperatorInterventionError):
        return False
    return True
