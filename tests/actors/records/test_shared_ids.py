"""Two systems number their resources alike."""

import json
from pathlib import Path

import pytest

from tests.actors.records.stores import Store, bundle_of, by_name, lines
from tests.fhir import Json, a1c, bundle, charted, medication, patient, practitioner, prescription, ref, resource, text
from tucan_actors.records.importing.files import BrokenFile
from tucan_actors.records.importing.importer import Summary

pytestmark = pytest.mark.anyio

MRN = "https://north.example/mrn"


def chart(person: Json, drug: str, doctor: str) -> list[Json]:
    of, visit = person["id"], ref("Encounter/1")
    return [
        a1c("1", len(drug), "2026", of=of, encounter=visit),
        prescription("1", None, of=of, medicationReference=ref("Medication/1"), encounter=visit),
        charted("Encounter", "1", of, participant=[{"individual": ref("PractitionerRole/1")}]),
        charted("DeviceUseStatement", "1", of, device=ref("Device/1")),
        resource("Device", "1", type=text(f"{drug} pump")),
        resource("Medication", "1", ingredient=[{"itemReference": ref("Substance/1")}]),
        resource("Substance", "1", code=text(drug)),
        resource("PractitionerRole", "1", practitioner=ref("Practitioner/1")),
        practitioner("1", doctor),
        person,
    ]


ADA, BO = patient("2"), patient("2", "Bo", "Lind", birthDate="1991-07-01")
NORTH, SOUTH = chart(ADA, "Insulin", "Lee"), chart(BO, "Morphine", "Roy")


def renamed(resources: list[Json], summary: Summary) -> dict[str, Json]:
    """The resources as the summary says that they were stored."""
    ids = {(kind, old): new for kind, old, new in summary.renamed}
    written = json.dumps([one | {"id": ids.get((one["resourceType"], one["id"]), one["id"])} for one in resources])
    for (kind, old), new in ids.items():
        written = written.replace(f'"{kind}/{old}"', f'"{kind}/{new}"')
    return by_name(*json.loads(written))


def new_id(summary: Summary, kind: str) -> str:
    (id,) = (new for renamed_kind, _, new in summary.renamed if renamed_kind == kind)
    return id


def as_bundle(store: Store, name: str, resources: list[Json]) -> Path:
    return store.file(f"{name}.json", bundle(*resources))


def as_transaction(store: Store, name: str, resources: list[Json]) -> Path:
    urls = {key: f"urn:uuid:00000000-0000-0000-0000-{n:012}" for n, key in enumerate(by_name(*resources))}
    written = json.dumps(bundle(*resources, full_urls=tuple(urls.values())))
    for key, url in urls.items():
        written = written.replace(f'"{key}"', f'"{url}"')
    return store.file(f"{name}.json", written.encode())


def as_lines(store: Store, name: str, resources: list[Json]) -> Path:
    return store.file(f"{name}.ndjson", lines(*resources))


def as_folder(store: Store, name: str, resources: list[Json]) -> Path:
    for one in resources:
        store.file(f"{name}/{one['resourceType']}.ndjson", lines(one))
    return store.folder / name


@pytest.mark.parametrize("together", [True, False], ids=["one command", "two commands"])
@pytest.mark.parametrize("write", [as_bundle, as_transaction, as_lines, as_folder])
async def test_two_systems_with_the_same_ids_give_two_charts(store: Store, new_store, write, together: bool):
    north, south = write(store, "north", NORTH), write(store, "south", SOUTH)
    if not together:
        await store.read(north)

    summary = await (store.read(north, south) if together else store.read(south))

    assert sorted(f"{kind}/{old}" for kind, old, _ in summary.renamed) == sorted(by_name(*SOUTH))
    assert await store.export("2") == by_name(*NORTH)
    assert await store.export(new_id(summary, "Patient")) == renamed(SOUTH, summary)
    exported = store.file("export/all.ndjson", b"\n".join(await store.bodies()))
    for again in ([south], [north], [south, north], [exported]):
        await store.assert_unchanged_by(*again)
    fresh = await new_store()
    assert (await fresh.read(north, south)).renamed == summary.renamed


async def test_two_bundles_in_one_file_give_two_charts(store: Store):
    summary = await store.load(bundle(*NORTH), bundle(*SOUTH))

    assert await store.export() == by_name(*NORTH) | renamed(SOUTH, summary)


async def test_two_servers_in_one_bundle_give_two_charts(store: Store):
    entries = (
        {"fullUrl": f"https://{host}.example/fhir/{key}", "resource": one}
        for host, resources in (("north", NORTH), ("south", SOUTH))
        for key, one in by_name(*resources).items()
    )

    summary = await store.load(bundle_of("collection", *entries))

    assert await store.export() == by_name(*NORTH) | renamed(SOUTH, summary)


@pytest.mark.parametrize("step", [1, -1], ids=["encounter last", "encounter first"])
async def test_a_reference_follows_a_new_id_that_another_import_gave(store: Store, step: int):
    await store.load(*NORTH)
    bo = BO | {"id": "7"}
    result, visit = a1c("other", 5, "2026", of="7", encounter=ref("Encounter/1")), charted("Encounter", "1", "7")
    files = [as_lines(store, "first", [bo, result]), as_lines(store, "second", [visit])]

    summaries = {file: await store.read(file) for file in files[::step]}

    assert await store.export("7") == renamed([bo, result, visit], summaries[files[1]])
    assert await store.export("2") == by_name(*NORTH)
    await store.assert_unchanged_by(files[0])


async def test_a_reference_from_another_chart_in_the_bundle_follows_the_new_id(store: Store):
    await store.load(*NORTH)
    birth = [
        *(patient("mother"), charted("Encounter", "1", "mother")),
        *(patient("baby"), charted("Encounter", "birth", "baby", partOf=ref("Encounter/1"))),
    ]

    summary = await store.load(bundle(*birth))

    assert await store.export() == by_name(*NORTH) | renamed(birth, summary)


async def test_a_resource_that_could_be_either_patients_is_refused(store: Store):
    await store.load(bundle(ADA), bundle(BO))
    loose = as_lines(store, "north/later", [a1c("9", 5, "2027", of="2")])

    assert await store.refusal(loose, as_folder(store, "south", [BO])) == (
        "north/later.ndjson, line 1: more than one Patient came with the id 2; import this resource in one file or"
        " folder with the one that it means."
    )


async def test_a_patient_who_could_be_either_is_refused(store: Store):
    await store.load(bundle(ADA), bundle(BO))

    assert await store.refusal(store.file("bare.json", resource("Patient", "2"))) == (
        "bare.json: more than one Patient came with the id 2, and this could be any of them."
    )


def numbered(person: Json, value: str, system: str = MRN) -> Json:
    return person | {"identifier": [{"system": system, "value": value}]}


SAME = {
    "a new address": (ADA, ADA | {"address": [{"city": "Leeds"}]}),
    "a married name": (ADA, patient("2", family="Stone")),
    "a whole new name": (numbered(ADA, "1"), numbered(patient("2", "Al", "Stone", gender="male"), "1")),
    "a corrected birth date": (numbered(ADA, "1"), numbered(patient("2", birthDate="1970-04-13"), "1")),
    "a new number": (numbered(ADA, "1"), numbered(ADA, "9")),
    "a fuller birth date": (patient("2", birthDate="1970"), ADA),
    "the name as text": (ADA, patient("2", name=[{"text": "OKAFOR, Ada"}])),
    "a filled-in stub": (resource("Patient", "2"), ADA),
    "a doctor's married name": (numbered(practitioner(), "1"), numbered(practitioner(family="Roy"), "1")),
}
OTHER = {
    "a twin": (ADA, patient("2", "Eve")),
    "a namesake": (ADA, patient("2", birthDate="1988-01-01")),
    "the same number": (numbered(ADA, "1"), numbered(BO, "1")),
    "only a birth date": (patient("2", name=None), patient("2", name=None, birthDate="1991-07-01")),
    "only a sex": (resource("Patient", "2", gender="female"), resource("Patient", "2", gender="male")),
    "only numbers": (numbered(resource("Patient", "2"), "1"), numbered(resource("Patient", "2"), "1", "urn:south")),
    "another doctor": (practitioner(), practitioner(family="Roy")),
}


@pytest.mark.parametrize("case", SAME)
async def test_the_same_person_updated_is_not_split(store: Store, case: str):
    before, after = SAME[case]
    await store.load(before)

    summary = await store.load(after)

    assert (summary.replaced, await store.export()) == ([], by_name(after))


@pytest.mark.parametrize("case", OTHER)
async def test_another_person_is_not_merged(store: Store, case: str):
    first, second = OTHER[case]
    await store.load(first)

    summary = await store.load(second)

    assert await store.export() == by_name(first, second | {"id": new_id(summary, second["resourceType"])})


async def test_a_stub_does_not_join_two_people(store: Store):
    await store.load(resource("Patient", "2"))

    summary = await store.load(bundle(ADA), bundle(BO))

    assert await store.export() == by_name(ADA) | renamed([BO], summary)


async def test_an_old_file_is_known_by_the_patients_earlier_versions(store: Store):
    for version in (ADA, numbered(ADA, "1"), numbered(patient("2", "Al", "Stone"), "1"), ADA):
        await store.load(version)

    assert await store.export() == by_name(ADA)


async def test_another_drug_on_its_own_does_not_replace_a_stored_one(store: Store):
    await store.load(medication("1", "Metformin 500 mg"))

    with pytest.raises(BrokenFile, match="Medication/1 is stored as another drug"):
        await store.load(medication("1", "Warfarin 5 mg"))

    assert await store.export() == by_name(medication("1", "Metformin 500 mg"))


async def test_a_medication_changed_on_its_own_is_a_correction_that_the_summary_names(store: Store):
    await store.load(medication("1", "Metformin 50 mg"))

    summary = await store.load(medication("1", "Metformin 500 mg"))

    assert summary == Summary(files=1, updated=1, replaced=[("Medication", "1")])
