import pytest

from tests.actors.records.stores import Store
from tests.fhir import patient, practitioner
from tucan_actors.records.actor import find_patients
from tucan_actors.records.lookups import number_key
from tucan_contracts.api import PatientSummary
from tucan_contracts.errors import Forbidden
from tucan_contracts.identity import Identity
from tucan_contracts.records import Candidate, PatientQuery

pytestmark = pytest.mark.anyio


async def found(store: Store, *keys: str, prefer: str | None = None) -> list[str]:
    query = PatientQuery(Identity(store.slug, "doc", "clinician"), keys, prefer)
    return [one.patient.id for one in await find_patients(store.database, query)]


async def test_a_patient_is_found_by_any_name_birth_date_number_or_id(store: Store):
    names = [
        {"use": "maiden", "family": "O'Søren"},
        {"use": "official", "given": ["José12"], "family": "García-López"},
    ]
    await store.load(patient("p.1", name=names, identifier=[{"value": "R-10 01"}]), practitioner(family="Garcia"))
    keys = ("name:osoren", "name:jose", "name:garcia", "name:lopez", "born:1970-03-14", "number:r1001", "number:p1")
    query = PatientQuery(Identity(store.slug, "desk", "staff"), (*keys, "name:other", "name:\0"))

    assert await find_patients(store.database, query) == (
        Candidate(PatientSummary("p.1", "José12 García-López", "1970-03-14", "female"), frozenset(keys)),
    )


async def test_an_update_replaces_what_a_patient_is_found_by(store: Store):
    await store.load(patient(identifier=[{"value": "1"}]))
    await store.load(patient(identifier=[{"value": "2"}]))

    assert (await found(store, number_key("1")), await found(store, number_key("2"))) == ([], ["ada"])


async def test_among_too_many_the_preferred_patient_and_the_best_match_are_kept(store: Store):
    await store.load(*(patient(f"p{number:03}") for number in range(205)), patient("z", "Zoe"))

    assert await found(store, "name:okafor", "name:zoe", prefer="p204") == [
        *("p204", "z"),
        *(f"p{number:03}" for number in range(198)),
    ]


@pytest.mark.parametrize(
    ("names", "expected"),
    [("zoe okafor nobody", ["z1", "z2"]), ("okafor", ["ada", "z1", "z2"]), ("ada zoe", ["ada", "z1", "z2"])],
)
async def test_only_those_who_have_every_key_that_anyone_has_hide_the_others(store: Store, names, expected):
    await store.load(patient(), patient("z1", "Zoe"), patient("z2", "Zoe"))
    keys = tuple(f"name:{name}" for name in names.split())
    query = PatientQuery(Identity(store.slug, "doc", "clinician"), keys, best_only=True)

    assert [one.patient.id for one in await find_patients(store.database, query)] == expected


async def test_a_patient_finds_only_themselves(store: Store):
    await store.load(patient(), patient("eve", "Eve"))
    query = PatientQuery(Identity(store.slug, "eve", "patient", "eve"), ("name:okafor",))

    assert [one.patient.id for one in await find_patients(store.database, query)] == ["eve"]


@pytest.mark.parametrize("role", ["guest", "admin", "patient"])
async def test_who_has_no_right_to_any_chart_may_not_look(store: Store, role):
    with pytest.raises(Forbidden):
        await find_patients(store.database, PatientQuery(Identity(store.slug, "user", role), ("name:okafor",)))
