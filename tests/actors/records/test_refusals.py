import gzip
import json
import os
import re

import pytest

from tests.actors.records.stores import Store, bundle_of, lines
from tests.fhir import a1c, bundle, charted, patient, ref, resource
from tucan_actors.records.importing import files, importer
from tucan_actors.records.importing.importer import Summary, import_files
from tucan_contracts.errors import BadRequest, NotFound

pytestmark = pytest.mark.anyio

GOOD = lines(patient(), a1c("a1c", 7.2, "2026"))
ACCENTED = json.dumps(patient(family="Muñoz"), indent=1, ensure_ascii=False)
TOO_DEEP = "its JSON is nested deeper than the limit of 200 levels."


def nested(depth: int) -> bytes:
    return b'{"resourceType":"Basic","id":"b","x":%s%s}' % (b"[" * (depth - 1), b"]" * (depth - 1))


def bundled(depth: int) -> dict:
    return bundle(bundled(depth - 1)) if depth else patient()


BROKEN = {
    "empty.json": (b" \n", ": it is empty."),
    "cut.json": (b'{\n "resourceType": "Pat', ", line 2, column 18: the JSON ends too soon, as if cut off."),
    "cut.ndjson": (GOOD + b'{"resourceType":', ", line 3, column 17: the JSON ends too soon, as if cut off."),
    "colon.json": (b'{\n"id" 1}', ", line 2, column 6: this is not valid JSON: Expecting ':' delimiter, found '1'."),
    "tab.ndjson": (
        b'  {"id":"\t"}',
        ", line 1, column 10: this is not valid JSON: Invalid control character, found '\\t'.",
    ),
    "comment.json": (b"// exported\n{}", ", line 1, column 1: JSON cannot have comments."),
    "cr.ndjson": (
        b"{}\r{}",
        ", line 1, column 4: more follows the end of the JSON; put each resource on a line of its own, ended by LF or"
        " CRLF.",
    ),
    "nan.json": (b'{\n"value": NaN\n}', ", line 2: NaN is not a JSON number."),
    "half.json": (
        b'{\n"text": "\\udc00"\n}',
        ", line 2: this is not valid JSON: a string holds half of a Unicode character.",
    ),
    "latin-1.json": (ACCENTED.encode("latin-1"), ", line 9: it is not UTF-8; save it as UTF-8."),
    "utf-16.json": (ACCENTED.encode("utf-16"), ": it is saved as UTF-16; save it as UTF-8."),
    "utf-16.ndjson": (GOOD.decode().encode("utf-16-be"), ": it is saved as UTF-16; save it as UTF-8."),
    "xml.json": (b'<Patient xmlns="http://hl7.org/fhir"/>', ": it is XML or HTML; export it as FHIR JSON."),
    "error-page.ndjson": (GOOD + b"<html>", ", line 3: it is XML or HTML; export it as FHIR JSON."),
    "archive.zip": (b"PK\x03\x04", ": it is a zip archive; unpack it first."),
    "cut.ndjson.gz": (
        gzip.compress(GOOD)[:-20],
        ": its gzip data is damaged or cut off (Compressed file ended before the end-of-stream marker was reached).",
    ),
    "other.json": ({"name": "x"}, ": this is not a FHIR resource: it has no resourceType."),
    "number.json": (b"[1]", ", item 1: this is not a FHIR resource: Expected `object`, got `int`."),
    "dstu2.json": (
        bundle(patient(), resource("MedicationOrder", "m")),
        ", entry 2: 'MedicationOrder' is not a resource type of FHIR R4.",
    ),
    "entries.json": (
        {"resourceType": "Bundle", "entry": {}},
        ": the Bundle is malformed: Expected `array | null`, got `object` - at `$.entry`.",
    ),
    "id.json": (patient("a\0"), ": 'a\\x00' is not a FHIR id."),
    "subject.json": (charted("Flag", "f", subject=ref("Patient/a\0")), ": 'a\\x00' is not a FHIR id."),
    "born.json": (patient(birthDate="03/04/1970"), ": birthDate must be written YYYY-MM-DD, YYYY-MM or YYYY."),
    "name.json": (patient(name="Ada"), ": the Patient is malformed: Expected `array`, got `str` - at `$.name`."),
    "participant.json": (
        resource("Appointment", "a", participant={}),
        ": the Appointment is malformed: Expected `array`, got `object` - at `$.participant`.",
    ),
    "patch.json": (
        bundle_of("batch", {"resource": resource("Parameters", None), "request": {"method": "PATCH"}}),
        ", entry 1: PATCH cannot be imported; send the whole resource.",
    ),
    "deep.json": (nested(201), f": {TOO_DEEP}"),
    "deeper.ndjson": (nested(100_000), f", line 1: {TOO_DEEP}"),
    "bundles.json": (bundled(9), ", entry 1" * 8 + ": bundles may be nested at most 8 deep."),
}


@pytest.mark.parametrize("name", BROKEN)
async def test_a_broken_file_is_named_with_place_and_cause_and_nothing_is_stored(store: Store, name: str, monkeypatch):
    monkeypatch.setattr(importer, "_BATCH_RECORDS", 1)
    content, message = BROKEN[name]

    assert await store.refusal(store.file("good.ndjson", GOOD), store.file(name, content)) == name + message


async def test_a_trailing_comma_is_named(store: Store):
    refusal = await store.refusal(store.file("comma.json", b'{"id":"a",}'))

    # Python's versions differ on the column.
    assert re.sub(r"column \d+", "column", refusal) == (
        "comma.json, line 1, column: JSON cannot have a comma before a closing bracket."
    )


async def test_several_broken_files_are_named_at_once(store: Store):
    store.file("a.json", b"")
    store.file("b.json", b"")

    assert await store.refusal(store.folder) == "a.json: it is empty.\nb.json: it is empty."


async def test_what_is_just_within_the_depth_limits_is_stored(store: Store):
    brackets_in_text = resource("Basic", "text", x='\\"' + "[" * 500)
    paths = store.file("a.json", nested(200)), store.file("b.json", bundled(8)), store.file("c.json", brackets_in_text)

    assert await store.read(*paths) == Summary(files=3, patients=1, new=3)


async def test_a_file_past_the_size_limit_is_refused(store: Store):
    file = store.file("large.json", b"{\n")
    os.truncate(file, files.MAX_DOCUMENT + 1)

    assert await store.refusal(file) == (
        "large.json: a JSON file may have at most 256 MiB; split it, or use NDJSON (.ndjson)."
    )


async def test_the_size_limits_count_unpacked_bytes(store: Store, monkeypatch):
    monkeypatch.setattr(files, "MAX_DOCUMENT", 2 * 2**20)
    monkeypatch.setattr(files, "MAX_RESOURCE", 2**20)
    large = resource("Binary", "b", data="A" * 2**20)
    contents = {"line.ndjson": lines(large), "resource.json": lines(bundle(large)), "file.json": lines([large] * 2)}

    assert [await store.refusal(store.file(f"{name}.gz", gzip.compress(data))) for name, data in contents.items()] == [
        "line.ndjson.gz, line 1: a line may have at most 1 MiB.",
        "resource.json.gz, entry 1: a resource may have at most 1 MiB.",
        "file.json.gz: a JSON file may have at most 2 MiB; split it, or use NDJSON (.ndjson).",
    ]


async def test_a_missing_path_is_refused(store: Store):
    assert await store.refusal(store.folder / "gone") == "gone: there is no such file or folder."


async def test_a_pipe_in_a_folder_is_refused_and_not_waited_for(store: Store):
    os.mkfifo(store.folder / "pipe.json")

    assert await store.refusal(store.folder) == "pipe.json: it is not a regular file; save it to one first."


async def test_a_folder_without_data_is_refused(store: Store):
    with pytest.raises(BadRequest, match="No FHIR files"):
        await store.read(store.folder)


async def test_an_unknown_org_is_refused(store: Store):
    with pytest.raises(NotFound, match="There is no org nowhere"):
        await import_files(store.database, "nowhere", [store.file("good.ndjson", GOOD)])
