import pytest

from tests.actors.records.stores import Store, bundle_of, by_name, lines
from tests.fhir import a1c, bundle, charted, medication, patient, practitioner, prescription, ref, resource, text
from tucan_actors.records.importing.importer import Summary

pytestmark = pytest.mark.anyio

URN, OTHER_URN = (f"urn:uuid:0f8fad5b-d9cb-469f-a165-70867728950{digit}" for digit in "01")
MRN = {"system": "https://north.example/mrn", "value": "R-1"}
ADA = patient(identifier=[MRN])
BY_IDENTIFIER = {
    "conditional": ref("Patient?identifier=https://north.example/mrn|R-1"),
    "encoded": ref("Patient?identifier=https%3A%2F%2Fnorth.example%2Fmrn%7CR-1"),
    "any system": ref("Patient?identifier=R-1"),
    "logical": {"identifier": MRN},
    "typed": {"identifier": MRN, "type": "http://hl7.org/fhir/StructureDefinition/Patient"},
}


@pytest.mark.parametrize(
    ("full_url", "written", "stored"),
    [
        (URN, URN, "Patient/ada"),
        (URN, f"Patient/{URN[9:]}", "Patient/ada"),
        ("urn:oid:1.2.3", "urn:oid:1.2.3", "Patient/ada"),
        ("", "ada", "Patient/ada"),
        ("", "Patient/ada/_history/2", "Patient/ada/_history/2"),
        ("https://x.example/Patient/ada", "https://x.example/Patient/ada", "https://x.example/Patient/ada"),
    ],
)
async def test_a_reference_is_rewritten_only_if_it_needs_its_bundle(store: Store, full_url, written, stored):
    await store.load(bundle(ADA, charted("Flag", "f", subject=ref(written)), full_urls=(full_url,)))

    assert await store.export("ada") == by_name(ADA, charted("Flag", "f", subject=ref(stored)))


async def test_only_whole_references_are_rewritten_whatever_escapes_they_have(store: Store):
    url = "urn:uuid:0f8fad5b-d9cb-469f-a165-70867728950e"
    others = {"focus": [{"reference": 'a"b'}, {"reference": "c\\"}], "preference": url, "note": f'"reference":"{url}"'}
    written, stored = (charted("Basic", "b", **others, author={"reference": one}) for one in (url, "Patient/ada"))

    await store.load(bundle(patient(), written, full_urls=(url,)))

    assert (await store.export())["Basic/b"] == stored


async def test_a_uuid_finds_a_patient_or_drug_in_another_file_of_the_import(store: Store):
    drug = medication(OTHER_URN[9:], "Metformin")
    store.file("a.ndjson", lines(prescription("rx", None, subject=ref(URN), medicationReference=ref(OTHER_URN))))
    store.file("b.json", bundle(ADA, drug, full_urls=(URN,)))

    await store.read(store.folder)

    request = prescription("rx", None, medicationReference=ref(f"Medication/{drug['id']}"))
    assert await store.export("ada") == by_name(ADA, drug, request)


async def test_text_that_looks_like_a_reference_and_contained_references_are_left_alone(store: Store):
    request = prescription(
        "rx", None, contained=[medication("m", "Metformin")], medicationReference=ref("#m"),
        note=[text(f'"reference":"{URN}"')],
    )  # fmt: skip

    await store.load(bundle(ADA, request, full_urls=(URN,)))

    assert await store.export("ada") == by_name(ADA, request)


@pytest.mark.parametrize("together", [True, False], ids=["same import", "stored before"])
@pytest.mark.parametrize("form", BY_IDENTIFIER)
async def test_a_patient_is_found_by_identifier(store: Store, form: str, together: bool):
    flag = charted("Flag", "f", subject=BY_IDENTIFIER[form])
    for resources in [(flag, ADA)] if together else [(ADA,), (flag,)]:
        await store.load(*resources)

    assert await store.export("ada") == by_name(ADA, flag)


@pytest.mark.parametrize("form", ["conditional", "logical"])
async def test_a_patients_identifier_that_fits_no_one_or_several_is_refused(store: Store, form: str):
    file = store.file("flag.json", charted("Flag", "f", subject=BY_IDENTIFIER[form]))

    assert await store.refusal(file) == (
        "flag.json: it names its patient by an identifier that no patient has; import the patient too."
    )
    await store.load(ADA, patient("bo", identifier=[MRN]))
    assert await store.refusal(file) == "flag.json: it names its patient by an identifier that 2 patients have."


async def test_a_conditional_reference_is_kept_and_finds_its_target_once_that_is_imported(store: Store):
    npi = {"system": "urn:npi", "value": "7"}
    result = a1c("a1c", 7, "2026", performer=[ref("Practitioner?identifier=urn:npi|7"), {"identifier": npi}])
    await store.load(bundle(ADA, result))
    assert await store.export("ada") == by_name(ADA, result)

    await store.load(doctor := practitioner(identifier=[npi]))

    assert await store.export("ada") == by_name(ADA, result, doctor)


async def test_each_type_finds_its_chart(store: Store):
    ada, doctor = ref("Patient/ada"), ref("Practitioner/lee")
    in_chart = [
        *(charted(kind, "1") for kind in ("Coverage", "Task", "Device", "Immunization")),
        resource("Account", "1", subject=[doctor, ada]),
        resource("Appointment", "1", participant=[{"actor": doctor}, {"actor": None}, {"actor": ada}]),
        resource("AppointmentResponse", "1", actor=ada),
        resource("Provenance", "1", target=[ada]),
        resource("ResearchSubject", "1", individual=ada),
    ]
    shared = [practitioner(), resource("Schedule", "1", actor=[doctor]), resource("Device", "analyser")]

    await store.load(*in_chart, *shared)

    assert await store.charts() == dict.fromkeys(by_name(*in_chart), "ada") | dict.fromkeys(by_name(*shared), "")


async def test_a_document_is_about_its_patient_and_its_export_imports_back_unchanged(store: Store):
    resources = ADA, resource("Condition", "c"), practitioner()
    await store.load(bundle_of("document", *({"resource": one} for one in resources)))

    assert await store.charts() == {"Patient/ada": "ada", "Condition/c": "ada", "Practitioner/lee": ""}
    await store.assert_unchanged_by(store.file("export.ndjson", b"\n".join(await store.bodies())))


async def test_the_summary_tells_of_resources_with_no_patient_or_an_absent_one(store: Store):
    subjects = None, ref("Group/g"), {"display": "Ada"}, {"identifier": {"use": "usual"}}, ref("Patient/bo")

    summary = await store.load(*(a1c(f"r{n}", 7, "2026", subject=subject) for n, subject in enumerate(subjects)))

    assert summary == Summary(files=1, new=5, unowned=4, waiting=["bo"])
