import codecs
import gzip
import json
from itertools import permutations

import pytest

from tests.actors.records.stores import Store, bundle_of, by_name, lines
from tests.fhir import a1c, allergy, bundle, charted, medication, patient, prescription, ref, resource
from tucan_actors.records.importing.importer import Summary, import_files

pytestmark = pytest.mark.anyio

ADA, RESULT = patient(family="Muñoz"), a1c("a1c", 7.2, "2026-11-02")
BOTH = {"resource": ADA}, {"resource": RESULT}
OUTCOME = resource("OperationOutcome", "o", issue=[{"severity": "warning", "code": "informational"}])
AS_LINES, AS_BUNDLE = lines(ADA, RESULT), json.dumps(bundle(ADA, RESULT), indent=1, ensure_ascii=False).encode()

FILES = {
    "transaction.json": bundle_of(
        "transaction",
        {"resource": ADA, "request": {"method": "PUT", "url": "Patient/ada"}},
        {"resource": RESULT, "request": {"method": "POST", "url": "Observation"}},
    ),
    "batch.json": bundle_of("batch", *BOTH, {"request": {"method": "GET", "url": "Patient/other"}}),
    "collection.json": bundle_of("collection", *BOTH),
    "document.json": bundle_of("document", *BOTH),
    "message.json": bundle_of("message", *BOTH),
    "searchset.json": bundle_of("searchset", *BOTH, {"resource": OUTCOME, "search": {"mode": "outcome"}}),
    "transaction-response.json": bundle_of("transaction-response", *BOTH, {"response": {"status": "201"}}),
    "batch-response.json": bundle_of(
        "batch-response",
        {"resource": ADA, "response": {"status": "200"}},
        {"resource": bundle_of("searchset", {"resource": RESULT}), "response": {"status": "200"}},
        {"resource": OUTCOME, "response": {"status": "404"}},
    ),
    "nested.json": bundle(bundle(bundle(ADA)), RESULT),
    "type-last.json": {"entry": list(BOTH), "resourceType": "Bundle"},
    "array.json": [ADA, bundle(RESULT)],
    "lines.ndjson": AS_LINES,
    "LINES.JSONL": AS_LINES,
    "lines-named-otherwise.json": AS_LINES,
    "indented-named-otherwise.ndjson": AS_BUNDLE,
    "bundles.ndjson": lines(bundle(ADA), bundle(RESULT)),
    "lines.ndjson.gz": gzip.compress(AS_LINES),
    "bundle.json.gz": gzip.compress(AS_BUNDLE),
    "packed-named-otherwise.ndjson": gzip.compress(AS_LINES),
    "unpacked-by-a-browser.ndjson.gz": AS_LINES,
    "windows.json": codecs.BOM_UTF8 + AS_BUNDLE.replace(b"\n", b"\r\n"),
    "windows.ndjson": codecs.BOM_UTF8 + AS_LINES.replace(b"\n", b"\r\n"),
    "blank-lines.ndjson": b"\n" + AS_LINES.replace(b"\n", b"\n \n").rstrip(),
    "escaped-slashes.json": AS_BUNDLE.replace(b"/", b"\\/"),
    "escaped-type.ndjson": AS_LINES.replace(b'"Patient"', b'"P\\u0061tient"'),
}


@pytest.mark.parametrize("name", FILES)
async def test_every_wrapping_gives_the_same_chart_and_a_second_import_changes_nothing(store: Store, name: str):
    file = store.file(name, FILES[name])

    assert await store.read(file) == Summary(files=1, patients=1, new=2)
    assert await store.export("ada") == by_name(ADA, RESULT)
    await store.assert_unchanged_by(file)


async def test_single_resources_make_the_same_chart_in_any_order(new_store):
    resources = ADA, prescription("rx", None, medicationReference=ref("Medication/m")), medication("m", "Metformin")
    for order in permutations(resources):
        store = await new_store()
        for one in order:
            await store.read(store.file("one.json", one))
        assert await store.export("ada") == by_name(*resources)


async def test_a_folder_is_read_with_its_subfolders_and_what_is_not_data_is_named(store: Store):
    store.file("in/a/Observation.ndjson", lines(RESULT))
    twice = store.file("in/z/Patient.json", ADA)
    store.file("in/.hidden.json", b"junk")
    store.file("in/empty.ndjson", b"")
    skipped = [store.file("in/manifest.json", b"{}"), store.file("in/notes.txt", b"junk"), store.folder / "in/loop"]
    skipped[2].symlink_to(store.folder)

    assert await store.read(store.folder / "in", twice) == Summary(files=3, patients=1, new=2, skipped=skipped)


async def test_a_search_that_has_a_next_page_is_counted(store: Store):
    page = bundle_of("searchset", *BOTH, link=[{"relation": "next", "url": "https://ehr.example/page/2"}])

    assert await store.load(page) == Summary(files=1, patients=1, new=2, paged=1)


async def test_a_history_gives_the_newest_version_unless_that_is_a_deletion(store: Store):
    history = bundle_of(
        "history",
        {"request": {"method": "DELETE", "url": "AllergyIntolerance/gone"}},
        {"resource": RESULT, "request": {"method": "PATCH", "url": "Observation/a1c"}},
        {"resource": a1c("a1c", 9.9, "2026-11-02"), "request": {"method": "POST", "url": "Observation"}},
        {"resource": allergy("gone", "Latex")},
        {"resource": ADA},
    )

    assert await store.load(history) == Summary(files=1, patients=1, new=2, deletions=1)
    assert await store.export() == by_name(ADA, RESULT)


async def test_a_delete_request_removes_nothing(store: Store):
    await store.load(ADA)
    deletion = bundle_of("transaction", {"request": {"method": "DELETE", "url": "Patient/ada"}})

    assert (await store.load(deletion), await store.export()) == (Summary(files=1, deletions=1), by_name(ADA))


async def test_nulls_are_kept_also_in_a_bundle_that_has_nulls_of_its_own(store: Store):
    ada = ADA | {"meta": None, "name": [{"given": ["Ada", None], "family": None}]}
    result = RESULT | {"subject": {"reference": "Patient/ada", "display": None}, "issued": None}
    entries = ({"fullUrl": None, "request": None, "resource": one} for one in (ada, result, None))

    await store.load(bundle_of("collection", *entries, link=None))

    assert await store.export("ada") == by_name(ada, result)


async def test_a_nul_character_in_any_text_is_kept(store: Store):
    resources = (
        patient(family="O\0k", identifier=[{"system": "urn:\0", "value": "1\0"}]),
        charted("Observation", "o", valueString="a\0b", performer=[ref("Practitioner/\0")]),
        charted("Task", "t", status="ready", owner=ref("Practitioner/\0")),
    )

    await store.load(bundle(*resources))

    assert await store.export("ada") == by_name(*resources)


async def test_progress_rises_to_the_size_of_the_files(store: Store):
    files = [store.file("a.ndjson", AS_LINES), store.file("b.json.gz", gzip.compress(AS_BUNDLE))]
    first, second = (file.stat().st_size for file in files)
    seen = []

    await import_files(store.database, store.slug, files, lambda *report: seen.append(report))

    assert seen == [(first, first + second), (first + second, first + second)]
