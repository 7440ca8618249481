import asyncio

import pytest

from tests.actors.records.stores import Store, by_name, lines
from tests.fhir import a1c, allergy, bundle, charted, medication, patient
from tucan_actors.records.importing import importer
from tucan_actors.records.importing.importer import Summary
from tucan_actors.records.store import revisions

pytestmark = pytest.mark.anyio

FIRST, SECOND = a1c("a1c", 7.2, "2026"), a1c("a1c", 7.4, "2026")


async def test_a_change_keeps_the_old_version_and_raises_only_its_own_revision(store: Store):
    await store.load(patient(), FIRST, allergy("latex", "Latex"), medication("m", "Metformin"))

    assert await store.load(patient(), SECOND) == Summary(files=1, patients=1, updated=1, unchanged=1)
    assert await revisions(store.database, store.slug, "ada") == {
        "Patient": 1,
        "Observation": 2,
        "AllergyIntolerance": 1,
        "/Medication": 1,
    }
    history = await store.database.fetch(
        store.slug, "SELECT body::json #>> '{valueQuantity,value}' FROM resource_history"
    )
    assert [row[0] for row in history] == ["7.2"]


async def test_an_import_in_many_batches_raises_a_revision_once_and_counts_every_resource(store: Store, monkeypatch):
    monkeypatch.setattr(importer, "_BATCH_RECORDS", 2)

    await store.load(*(a1c(f"r{number}", 7, "2026") for number in range(5)), charted("Task", "t"))

    rows = await store.database.fetch(store.slug, "SELECT patient_id, type, value, resources FROM revision")
    assert sorted(map(tuple, rows)) == [("", "Task", 1, 0), ("ada", "Observation", 1, 5), ("ada", "Task", 1, 1)]


async def test_the_same_resource_in_another_wrapping_is_unchanged(store: Store):
    await store.load(patient(), FIRST)

    await store.assert_unchanged_by(store.file("bundle.json", bundle(patient(), FIRST)))


async def test_a_repeated_resource_is_counted_as_unchanged(store: Store):
    assert await store.load(patient(), FIRST, FIRST) == Summary(files=1, patients=1, new=2, unchanged=1)


async def test_of_several_versions_the_last_stays_and_a_second_import_changes_nothing(store: Store):
    file = store.file("versions.ndjson", lines(patient(), FIRST, SECOND, a1c("a1c", 8, "2026"), SECOND))
    await store.read(file)

    assert await store.export() == by_name(patient(), SECOND)
    await store.assert_unchanged_by(file)


async def test_a_version_that_its_source_dates_earlier_does_not_replace_a_later_one(store: Store):
    later = SECOND | {"meta": {"lastUpdated": "2026-03-01T09:00:00Z"}}
    await store.load(patient(), later)

    summary = await store.load(FIRST | {"meta": {"lastUpdated": "2026-03-01T10:00:00+02:00"}})

    assert (summary, await store.export()) == (Summary(files=1, outdated=1), by_name(patient(), later))


async def test_resources_without_ids_get_the_same_ones_on_each_import(store: Store, new_store):
    url = "urn:uuid:0f8fad5b-d9cb-469f-a165-70867728950e"
    twin = a1c(None, 7.2, "2026", subject={"reference": url})
    file = store.file("a.json", bundle(patient(None), twin, twin, full_urls=(url,)))
    other = await new_store()

    assert await store.read(file) == await other.read(file) == Summary(files=1, patients=1, new=3)
    assert await store.bodies(url[9:]) == await other.bodies()
    await store.assert_unchanged_by(file.rename(store.folder / "moved.json"))


async def test_imports_at_the_same_time_store_a_file_once(store: Store):
    file = store.file("chart.ndjson", lines(patient(), FIRST))

    summaries = await asyncio.gather(*(store.read(file) for _ in range(4)))

    assert sorted((one.new, one.updated, one.unchanged) for one in summaries) == [(0, 0, 2)] * 3 + [(2, 0, 0)]


async def test_imports_at_the_same_time_do_not_merge_two_people(store: Store):
    await asyncio.gather(store.load(patient(), FIRST), store.load(patient("ada", "Bo", birthDate="1991"), SECOND))

    charts = [await store.export(id) for id in set((await store.charts()).values())]
    values = (sorted(str(r.get("birthDate") or r["valueQuantity"]["value"]) for r in c.values()) for c in charts)
    assert sorted(values) == [["1970-03-14", "7.2"], ["1991", "7.4"]]
