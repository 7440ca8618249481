"""Resources imported a second, against plain inserts into one table; and the memory that an import needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import asyncpg

from tests.bench import memory
from tests.bench.charts import write_bundles, write_ndjson
from tests.bench.installation import ORG, plain_connection, servers
from tests.bench.peers import on_jsonb
from tests.bench.processes import elsewhere
from tests.bench.report import Line, as_many, as_much
from tests.bench.run import Run, check
from tests.bench.sampling import Figure, interleaved, timed
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.records.importing.importer import import_files
from tucan_bus.settings import Settings

FORMATS = {"NDJSON": write_ndjson, "bundles": write_bundles}
PEER = "`json.loads` and `executemany`"
FLAT = 1.2
"""How much more memory ten times the patients may take."""


async def measure(run: Run) -> list[Line]:
    async with servers(run) as (settings, folder), plain_connection(settings) as postgres:
        return [*await _speed(run, settings, postgres, folder), await _memory(run, settings, postgres, folder)]


async def _speed(run: Run, settings: Settings, postgres: asyncpg.Connection, folder: Path) -> list[Line]:
    patients = run.size(12, 2)
    written = {name: write(folder / name, run.charts.whole(patients)) for name, write in FORMATS.items()}

    async def tucan(name: str) -> float:
        async with _empty_store(settings, postgres) as database:
            ms, summary = await timed(import_files(database, ORG.slug, [folder / name]))
        check(summary.new == written[name], "TUCAN did not store every resource.")
        return written[name] / ms * 1000

    async def peer(name: str) -> float:
        await on_jsonb.create_table(postgres)
        ms, _ = await timed(on_jsonb.import_folder(postgres, folder / name))
        check(await on_jsonb.drop_table(postgres) == written[name], "The peer did not store every resource.")
        return written[name] / ms * 1000

    sides = {(who, name): partial(side, name) for who, side in (("TUCAN", tucan), (PEER, peer)) for name in FORMATS}
    figures = await interleaved(sides, rounds=run.size(5, 1), warm_up=run.size(1, 0), unit="/s")
    run.notes.append(
        f"Import: {patients} whole charts, {written['NDJSON']:,} resources, into empty tables in one transaction. The"
        " peer's table has only a primary key, and it sends an NDJSON line as it read it."
    )
    return [
        Line(f"Import of {name}, resources", figures["TUCAN", name], PEER, figures[PEER, name], as_many(1))
        for name in FORMATS
    ]


async def _memory(run: Run, settings: Settings, postgres: asyncpg.Connection, folder: Path) -> Line:
    few, many = run.size((100, 1000), (5, 50))
    peaks = {}
    for patients in (few, many):
        files = folder / f"{patients}-patients"
        written = write_ndjson(files, run.charts.small(patients))
        async with (
            _empty_store(settings, postgres),
            elsewhere(memory.importing, settings.database_url, ORG.slug, files) as (stored, before, peak),
        ):
            check(stored == written, "TUCAN did not store every resource.")
            peaks[patients] = Figure([peak], "MiB")
    run.notes.append(
        f"Import memory: one fresh process for each count of small charts. {before:.0f} MiB of each peak were in use"
        " before the import began."
    )
    return Line(
        f"Peak RSS, import of {many:,} patients", peaks[many], f"TUCAN, {few} patients", peaks[few], as_much(FLAT)
    )


@asynccontextmanager
async def _empty_store(settings: Settings, postgres: asyncpg.Connection) -> AsyncIterator[Database]:
    """Dropped afterwards, so that autovacuum does not work on it during the next side's sample."""
    async with Database.open(settings.database_url) as database:
        await orgs.create(database, ORG)
        yield database
    await postgres.execute("DROP SCHEMA tucan CASCADE")
