"""An org's store with a folder of files to import, and no actors."""

import json
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import pytest

from tests.fhir import Json
from tucan_actors.records import store
from tucan_actors.records.database import Database
from tucan_actors.records.importing.files import BrokenFile
from tucan_actors.records.importing.importer import Summary, import_files


def lines(*resources: Json) -> bytes:
    return "".join(json.dumps(resource) + "\n" for resource in resources).encode()


def bundle_of(kind: str, *entries: Json, **elements: object) -> Json:
    return {"resourceType": "Bundle", "type": kind, **elements, "entry": list(entries)}


def by_name(*resources: Json) -> dict[str, Json]:
    return {f"{resource['resourceType']}/{resource['id']}": resource for resource in resources}


@dataclass(frozen=True)
class Store:
    database: Database
    slug: str
    folder: Path

    def file(self, name: str, content: bytes | Json | list[Json]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content, indent=2).encode())
        return path

    async def read(self, *paths: Path) -> Summary:
        return await import_files(self.database, self.slug, paths)

    async def load(self, *resources: Json) -> Summary:
        return await self.read(self.file(f"{uuid4().hex}.ndjson", lines(*resources)))

    async def refusal(self, *paths: Path) -> str:
        before = await self.state()
        with pytest.raises(BrokenFile) as refused:
            await self.read(*paths)
        assert await self.state() == before
        return str(refused.value).replace(f"{self.folder}/", "")

    async def bodies(self, patient_id: str | None = None) -> list[bytes]:
        return [body async for body in store.export(self.database, self.slug, patient_id)]

    async def export(self, patient_id: str | None = None) -> dict[str, Json]:
        return by_name(*map(json.loads, await self.bodies(patient_id)))

    async def charts(self) -> dict[str, str]:
        """Whose each resource is."""
        return dict(await self.database.fetch(self.slug, "SELECT type || '/' || id, patient_id FROM resource"))

    async def state(self) -> dict[str, list[str]]:
        tables = ("resource", "resource_history", "revision", "lookup", "alias", "chart_alias")
        return {
            table: [row[0] for row in await self.database.fetch(self.slug, f"SELECT t::text FROM {table} t ORDER BY 1")]
            for table in tables
        }

    async def assert_unchanged_by(self, *paths: Path) -> None:
        before = await self.state()
        summary = await self.read(*paths)
        assert (summary.new, summary.updated, await self.state()) == (0, 0, before)
