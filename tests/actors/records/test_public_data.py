"""Files from real producers, compared with a reading that shares no code with the importer."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.actors.records.stores import Store
from tests.fhir import Json

pytestmark = pytest.mark.anyio


def parsed(text: bytes) -> Json:
    """Decimals stay as they were written, and references, which an import may rewrite, are blanked."""
    return json.loads(
        text,
        parse_float=lambda digits: [digits],
        object_hook=lambda one: one | {"reference": ""} if isinstance(one.get("reference"), str) else one,
    )


def resources(file: Path) -> list[Json]:
    content = file.read_bytes()
    found = map(parsed, content.splitlines() if file.suffix == ".ndjson" else [content])
    return [
        entry["resource"]
        for one in found
        for entry in (one["entry"] if one["resourceType"] == "Bundle" else [{"resource": one}])
    ]


def without_id(resource: Json) -> str:
    return json.dumps(resource | {"id": ""}, sort_keys=True)


def files(shared_data: Path) -> list[Path]:
    return sorted(path for path in (shared_data / "fhir").rglob("*") if path.is_file())


async def test_each_file_alone_exports_as_it_went_in(shared_data: Path, new_store):
    for file in files(shared_data):
        store, given = await new_store(), resources(file)

        summary = await store.read(file)

        bodies = await store.bodies()
        exported = list(map(parsed, bodies))
        assert (summary.unreadable_causes, summary.unowned, summary.renamed) == ([], 0, []), file
        assert Counter(map(without_id, exported)) == Counter(map(without_id, given)), file
        assert {one["id"] for one in given if "id" in one} - {one["id"] for one in exported} == set(), file
        assert [body for body in bodies if b'"reference":"urn:' in body] == [], file


async def test_all_files_together_lose_nothing_and_survive_a_round_trip(shared_data: Path, store: Store, new_store):
    given = [one for file in files(shared_data) for one in resources(file)]

    await store.read(shared_data / "fhir")

    bodies, fresh = await store.bodies(), await new_store()
    assert {without_id(parsed(body)) for body in bodies} == set(map(without_id, given))
    again = await store.read(shared_data / "fhir")
    assert (again.new, again.updated) == (0, 0)
    await fresh.read(store.file("export.ndjson", b"\n".join(bodies)))
    assert (await fresh.bodies(), await fresh.charts()) == (bodies, await store.charts())
