"""A clinic on servers of its own, in a temporary folder. Nothing of it reaches the installation."""

import os
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.records.importing.importer import import_files
from tucan_bus import Client, settings, tokens
from tucan_bus.connection import connected
from tucan_contracts.identity import Identity, ModelSettings, Org, Role
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy.evaluation.trials import Clients
from tucan_deploy.stack import servers
from tucan_deploy.stack.home import Home

# Quick actions would keep the model busy while the next case is timed.
_UNUSED = ("console", "step-quick-actions")


@asynccontextmanager
async def clinic(
    org: Org, charts: Sequence[Path], now: datetime, model: ModelSettings | None
) -> AsyncIterator[Clients]:
    with tempfile.TemporaryDirectory(prefix="tucan-eval-") as folder, _only_home(folder):
        async with servers.running(Home(Path(folder))) as stack:
            own = replace(stack.settings, index_seconds=0)
            async with Database.open(own.database_url) as database:
                await orgs.create(database, org)
                await orgs.set_model(database, org.slug, model)
                await import_files(database, org.slug, charts)
            async with (
                registry.running(own, [name for name in registry.ACTORS if name not in _UNUSED], lambda: now),
                connected(own.nats_url, own.nats_user, own.nats_password, inbox_prefix(org.slug)) as nats,
            ):

                def client(role: Role, user: str, patient: str | None) -> Client:
                    return Client(nats, org.slug, tokens.sign(own.secret, Identity(org.slug, user, role, patient)))

                yield client


@contextmanager
def _only_home(folder: str) -> Iterator[None]:
    """The environment may name the installation's database, bus and index, which a stack would use."""
    before = dict(os.environ)
    for name in settings.from_environment():
        del os.environ[f"TUCAN_{name.upper()}"]
    os.environ["TUCAN_HOME"] = folder
    try:
        yield
    finally:
        del os.environ["TUCAN_HOME"]
        os.environ.update(before)
