import pytest

from tests.actors.records.stores import Store, by_name
from tests.fhir import a1c, bundle, medication, patient, practitioner, prescription, ref, resource
from tucan_contracts.errors import NotFound

pytestmark = pytest.mark.anyio

NUMBERS = "[1.50,1e-7,1E+400,-0.0,100,0.1000000000000000000001,123456789012345678901234567890]"


async def test_numbers_come_back_as_they_were_written_also_where_id_and_reference_are_rewritten(store: Store):
    written = """{"resourceType": "Bundle", "entry": [
        {"fullUrl": "urn:uuid:p", "resource": {"resourceType": "Patient", "id": "ada"}},
        {"fullUrl": "https://x.example/Basic/b",
         "resource": {"resourceType": "Basic", "subject": {"reference": "urn:uuid:p"}, "x": NUMBERS, "y": "é\\u00e9"}}
    ]}""".replace("NUMBERS", NUMBERS.replace(",", ",\n "))

    await store.read(store.file("numbers.json", written.encode()))

    assert [body.decode() for body in await store.bodies()] == [
        '{"resourceType":"Patient","id":"ada"}',
        f'{{"resourceType":"Basic","id":"b","subject":{{"reference":"Patient/ada"}},"x":{NUMBERS},"y":"é\\u00e9"}}',
    ]


async def test_an_export_has_one_order_and_survives_an_import_into_a_fresh_org(store: Store, new_store):
    await store.load(a1c("b", 7, "2026"), bundle(a1c("a", 7, "2026"), patient()), medication("m", "Metformin"))
    await store.load(a1c("a", 8, "2026"))
    fresh = await new_store()

    await fresh.read(store.file("export.ndjson", b"\n".join(await store.bodies())))

    assert list(await store.export()) == ["Patient/ada", "Medication/m", "Observation/a", "Observation/b"]
    assert await fresh.bodies() == await store.bodies()


async def test_a_patients_export_has_what_the_chart_points_at_and_nothing_of_another_chart(store: Store):
    own = [
        patient(link=[{"other": ref("Patient/bo")}], generalPractitioner=[ref("PractitionerRole/gp")]),
        prescription("rx", None, medicationReference=ref("Medication/m"), reasonReference=[ref("Observation/his")]),
        medication("m", "Metformin"),
        resource("PractitionerRole", "gp", practitioner=ref("Practitioner/lee"), location=[ref("Location/l")]),
        practitioner(),
        resource("Location", "l", partOf=ref("Location/l")),
    ]
    await store.load(*own, patient("bo"), a1c("his", 7, "2026", of="bo"), medication("unused", "Warfarin"))

    assert (await store.export("ada"), len(await store.bodies("ada"))) == (by_name(*own), len(own))


@pytest.mark.parametrize("patient_id", ["nobody", ""])
async def test_an_unknown_patient_cannot_be_exported(store: Store, patient_id: str):
    await store.load(practitioner())

    with pytest.raises(NotFound):
        await store.export(patient_id)
