"""Files from real producers, compared with a reading that shares no code with the importer."""

import json
from collections import Counter
from functools import cache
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


def outline(resource: Json) -> tuple[str | None, int]:
    """Its id, and a hash of everything else."""
    return resource.get("id"), hash(json.dumps(resource | {"id": ""}, sort_keys=True))


@cache
def given(file: Path) -> list[tuple[str | None, int]]:
    content = file.read_bytes()
    found = map(parsed, content.splitlines() if file.suffix == ".ndjson" else [content])
    return [
        outline(entry["resource"])
        for one in found
        for entry in (one["entry"] if one["resourceType"] == "Bundle" else [{"resource": one}])
    ]


@cache
def exported(body: bytes) -> tuple[str | None, int]:
    return outline(parsed(body))


def files(shared_data: Path) -> list[Path]:
    return sorted(path for path in (shared_data / "fhir").rglob("*") if path.is_file())


async def test_each_file_alone_exports_as_it_went_in(shared_data: Path, new_store):
    for file in files(shared_data):
        store = await new_store()

        summary = await store.read(file)

        bodies = await store.bodies()
        came_out = list(map(exported, bodies))
        assert (summary.unreadable_causes, summary.unowned, summary.renamed) == ([], 0, []), file
        assert Counter(content for _, content in came_out) == Counter(content for _, content in given(file)), file
        assert {one for one in given(file) if one[0]} - set(came_out) == set(), file
        assert [body for body in bodies if b'"reference":"urn:' in body] == [], file


async def test_all_files_together_lose_nothing_and_survive_a_round_trip(shared_data: Path, store: Store, new_store):
    contents = {content for file in files(shared_data) for _, content in given(file)}

    await store.read(shared_data / "fhir")

    bodies, fresh = await store.bodies(), await new_store()
    assert {exported(body)[1] for body in bodies} == contents
    again = await store.read(shared_data / "fhir")
    assert (again.new, again.updated) == (0, 0)
    await fresh.read(store.file("export.ndjson", b"\n".join(bodies)))
    assert (await fresh.bodies(), await fresh.charts()) == (bodies, await store.charts())
