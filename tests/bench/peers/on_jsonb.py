"""FHIR in one JSONB table, with asyncpg and the standard library."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import asyncpg

from tests.bench.charts import Chart


async def store_charts(postgres: asyncpg.Connection, charts: Iterable[Chart]) -> None:
    await postgres.execute(
        "CREATE TABLE public.chart (patient_id text, body jsonb); CREATE INDEX ON chart (patient_id)"
    )
    rows = ((chart.id, json.dumps(resource)) for chart in charts for resource in chart.resources)
    await postgres.executemany("INSERT INTO public.chart VALUES ($1, $2)", rows)
    await postgres.execute("VACUUM ANALYZE public.chart")


async def fetch_chart(postgres: asyncpg.Connection, patient_id: str) -> list[dict]:
    rows = await postgres.fetch("SELECT body FROM public.chart WHERE patient_id = $1", patient_id)
    return [json.loads(row[0]) for row in rows]


async def create_table(postgres: asyncpg.Connection) -> None:
    await postgres.execute("CREATE TABLE public.imported (type text, id text, body jsonb, PRIMARY KEY (type, id))")


async def import_folder(postgres: asyncpg.Connection, folder: Path) -> None:
    rows = (row for file in sorted(folder.iterdir()) for row in _rows(file))
    async with postgres.transaction():
        await postgres.executemany("INSERT INTO public.imported VALUES ($1, $2, $3)", rows)


async def drop_table(postgres: asyncpg.Connection) -> int:
    """Returns how many resources it held."""
    count = await postgres.fetchval("SELECT count(*) FROM public.imported")
    await postgres.execute("DROP TABLE public.imported")
    return count


def _rows(file: Path) -> Iterator[tuple[str, str, str]]:
    with file.open(encoding="utf-8") as text:
        if file.suffix == ".ndjson":
            for line in text:
                resource = json.loads(line)
                yield resource["resourceType"], resource["id"], line
        else:
            for entry in json.loads(text.read())["entry"]:
                resource = entry["resource"]
                yield resource["resourceType"], resource["id"], json.dumps(resource)
