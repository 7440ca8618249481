"""A whole TUCAN on servers of its own, so that no row meets another's data or caches."""

import tempfile
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

import asyncpg
from msgspec.structs import replace

from tests.bench.charts import Chart, write_ndjson
from tests.bench.processes import elsewhere
from tests.bench.run import Run, check
from tests.clinic import NOW, Clinic
from tests.servers import real_servers
from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_bus.settings import Settings
from tucan_contracts.context import TucanContext, inflate
from tucan_contracts.identity import Org
from tucan_contracts.slices import SLICES
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy import hosted

ORG = Org("bench", "Benchmark Clinic", "UTC")
_FILLED = "SELECT string_agg(relid::regclass::text, ', ') FROM pg_stat_user_tables WHERE pg_relation_size(relid) > 0"


@asynccontextmanager
async def servers(run: Run) -> AsyncIterator[tuple[Settings, Path]]:
    """With a folder for the files to import."""
    with tempfile.TemporaryDirectory(prefix="tucan-bench-") as folder:
        async with real_servers() as settings:
            async with plain_connection(settings) as postgres:
                run.servers["PostgreSQL"] = postgres.get_settings().server_version.split()[0]
            yield settings, Path(folder)


@asynccontextmanager
async def plain_connection(settings: Settings) -> AsyncIterator[asyncpg.Connection]:
    connection = await asyncpg.connect(settings.database_url)
    try:
        yield connection
    finally:
        connection.terminate()


@asynccontextmanager
async def installation(
    run: Run, charts: Iterable[Chart], without: Sequence[str] = ("search",)
) -> AsyncIterator[Clinic]:
    """Indexing notes would run beside the samples, so by default its actor is left out."""
    async with (
        servers(run) as (settings, folder),
        Database.open(settings.database_url) as database,
        Bus.connect(settings) as bus,
        connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(ORG.slug)) as nats,
    ):
        version = nats.connected_server_version
        run.servers["nats-server"] = f"{version.major}.{version.minor}.{version.patch}"
        await orgs.create(database, ORG)
        clinic = Clinic(ORG, settings, database, bus, nats, folder)
        written = write_ndjson(folder / "charts", charts)
        summary = await clinic.load_paths(folder / "charts")
        check(summary.new == written and not summary.renamed, "The charts were not stored as they were written.")
        async with plain_connection(settings) as postgres:
            # Or autovacuum would do it in the middle of the samples. Like it, this leaves the empty tables alone.
            await postgres.execute(f"VACUUM ANALYZE {await postgres.fetchval(_FILLED)}")
        async with replica(clinic, without):
            yield clinic


def replica(clinic: Clinic, without: Sequence[str] = ("search",)) -> AbstractAsyncContextManager[None]:
    """A process with all the other actors."""
    return elsewhere(_actors, clinic.settings, without)


@asynccontextmanager
async def _actors(settings: Settings, without: Sequence[str]) -> AsyncIterator[None]:
    settings = replace(settings, index_seconds=0)  # A row that searches says when to index.
    async with registry.running(settings, [name for name in registry.ACTORS if name not in without], lambda: NOW):
        hosted.settle()
        yield


def bodies(context: TucanContext) -> dict[str, bytes]:
    """Every slice as it travels. Raises if one failed, which would be faster than reading it."""
    check(context.patient_exists, "The context is of no one.")
    return {name: (one := context.encoded(kind)).packed or bytes(one.body) for name, kind in SLICES.items()}


def inflated(body: bytes) -> bytes:
    return body if body.startswith((b'{"', b"{}")) else inflate(body)


def decoded(slices: dict[str, bytes]) -> list[object]:
    return [kind.decoder.decode(inflated(slices[name])) for name, kind in SLICES.items()]
