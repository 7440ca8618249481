import pytest

from tests import fhir
from tests.clinic import Clinic
from tests.fhir import HL7, coded, ref, text
from tucan_contracts.rows import Identifier, Person
from tucan_contracts.slices import PATIENT

pytestmark = pytest.mark.anyio


def ada(**fields: object) -> Person:
    usual = {"name": "Ada Okafor", "sex": "female", "birth_date": "1970-03-14", "age": "56", "age_months": 681}
    return Person(ref="Patient/ada", current=True, **usual | fields)


async def person(clinic: Clinic, **elements: object) -> Person:
    await clinic.load(fhir.patient(**elements), fhir.practitioner())
    (found,) = (await clinic.context(fhir.PATIENT))[PATIENT].rows
    return found


async def test_the_patient_has_her_current_name_numbers_languages_and_contacts(clinic: Clinic) -> None:
    found = await person(
        clinic,
        name=[{"use": "maiden", "given": ["Ada"], "family": "Eze"}, {"given": ["Ada"], "family": "Okafor"}],
        identifier=[{"type": coded(HL7 + "v2-0203", "MR"), "value": "R-7"}, {"system": "urn:library", "value": "9"}],
        communication=[{"language": text("English")}, {"language": text("Igbo"), "preferred": True}],
        telecom=[
            {"system": "phone", "value": "555-0100", "use": "old"},
            {"system": "phone", "value": "555-0101", "period": {"end": "2027-06-30"}},
            {"system": "phone", "value": "555-0102"},
            {"system": "email", "value": "ada@example.org"},
        ],
        address=[{"line": ["1 Elm St"], "city": "Dover"}, {"use": "old", "city": "Leeds"}],
        contact=[{"name": text("Ben Okafor"), "relationship": [text("Son")]}],
        maritalStatus=coded(HL7 + "v3-MaritalStatus", "W"),
        generalPractitioner=[ref("Practitioner/lee")],
    )
    assert found == ada(
        aliases=("Ada Eze",),
        maiden_names=("Ada Eze",),
        mrns=("R-7",),
        identifiers=(Identifier("MR", "R-7"), Identifier("urn:library", "9")),
        languages=("Igbo", "English"),
        phones=("555-0102", "555-0101 (until 2027-06-30)"),
        emails=("ada@example.org",),
        addresses=("1 Elm St, Dover",),
        contacts=("Ben Okafor, Son",),
        marital_status="widowed",
        practitioners=("Dr. Lee",),
    )


@pytest.mark.parametrize(
    ("elements", "fields"),
    [
        ({"birthDate": "1970-01-02"}, {"birth_date": "1970-01-02", "age": "57", "age_months": 684}),
        ({"birthDate": "1970-01-03"}, {"birth_date": "1970-01-03", "age": "56", "age_months": 683}),
        ({"birthDate": "1970"}, {"birth_date": "1970", "age": "56–57", "age_months": None}),
        ({"birthDate": None}, {"birth_date": "", "age": "", "age_months": None}),
        ({"birthDate": "0001-01-01"}, {"birth_date": "", "age": "", "age_months": None}),
        ({"deceasedBoolean": True}, {"deceased": True, "age": "", "age_months": None}),
        (
            {"deceasedDateTime": "2020-03-13T23:00:00-05:00"},
            {"deceased": True, "until": "2020-03-13", "age": "49", "age_months": 599},
        ),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_the_age_is_as_exact_as_the_dates_allow_and_stops_at_death(
    clinic: Clinic, elements: fhir.Json, fields: fhir.Json
) -> None:
    assert await person(clinic, **elements) == ada(**fields)


async def test_a_replaced_record_stays_readable_and_names_the_others_of_this_person(clinic: Clinic) -> None:
    links = {"Patient/new": "replaced-by", "Patient/older": "replaces", "RelatedPerson/mother": "seealso"}
    found = await person(clinic, link=[{"other": ref(other), "type": kind} for other, kind in links.items()])
    assert found == ada(replaced_by="Patient/new", other_records=("Patient/older",))
