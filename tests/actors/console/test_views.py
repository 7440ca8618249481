"""The public subjects behind the console's screens."""

from datetime import date

import pytest

from tests import fhir
from tucan_contracts.errors import BadRequest, Forbidden, NotFound
from tucan_contracts.views import Fact

pytestmark = pytest.mark.anyio

ANN = {"reference": "Patient/ann"}


def patient(id, given, family, born, **elements):
    name = [{"given": [given], "family": family}]
    return {"resourceType": "Patient", "id": id, "name": name, "birthDate": born, **elements}


def glucose(id, day, value, unit="mg/dL", status="final", **quantity):
    return {
        "resourceType": "Observation",
        "id": id,
        "status": status,
        "subject": ANN,
        "code": {"coding": [{"system": "http://loinc.org", "code": "2345-7"}], "text": "Glucose"},
        "effectiveDateTime": day,
        "valueQuantity": {"value": value, "unit": unit, **quantity},
    }


@pytest.fixture
async def clinic(clinic):
    await clinic.load(
        patient("ann", "Ann", "Müller", "1970-03-04", identifier=[{"value": "R-1001"}]),
        patient("bob", "Bob", "Mullen", "1981-12-24"),
        glucose("g1", "2026-01-01", 90),
        glucose("g2", "2026-02-01", 5.5, "mmol/L"),
        glucose("g3", "2026-03-01", 400, comparator=">"),
        glucose("g4", "2026-04-01", 110, status="preliminary"),
        {
            "resourceType": "Appointment",
            "id": "visit",
            "status": "booked",
            "reasonCode": [{"text": "Depression"}],
            "start": "2027-01-04T09:00:00Z",
            "end": "2027-01-04T09:30:00Z",
            "participant": [{"actor": ANN, "status": "accepted"}],
        },
    )
    return clinic


async def test_patients_are_found_by_the_starts_of_names_birth_dates_and_numbers(clinic):
    expected = {
        "": ["ann", "bob"],
        "mull": ["ann", "bob"],
        "Müller, a": ["ann"],
        "mull 1981": ["bob"],
        "24.12.1981": ["bob"],
        "3/4/1970": ["ann"],
        "r-100": ["ann"],
        "ann mullen": [],
        "%": [],
    }
    staff = clinic.client("staff")
    assert {text: [one.id for one in (await staff.patients(text)).patients] for text in expected} == expected
    for text in ("", "mull"):
        assert [one.id for one in (await clinic.client("patient", patient_id="bob").patients(text)).patients] == ["bob"]
    with pytest.raises(BadRequest, match="at most 8 words"):
        await staff.patients("a " * 9)


async def test_a_source_shows_each_role_only_what_it_may_read_and_the_look_is_audited(clinic):
    whole = await clinic.client().source("Appointment/visit")
    assert ("Depression" in whole.resource, "Depression" in whole.facts[0].detail) == (True, True)
    desk = await clinic.client("staff").source("Appointment/visit")
    assert (desk.resource, desk.facts) == (None, (Fact("Appointment/visit", "2027-01-04 09:00", ""),))
    for role, chart, reference in (
        ("staff", None, "Observation/g1"),
        ("patient", "ann", "Observation/g4"),
        ("patient", "bob", "Observation/g1"),
        ("clinician", None, "Observation/none"),
    ):
        with pytest.raises(NotFound, match="No source that you may read"):
            await clinic.client(role, patient_id=chart).source(reference)
    first = (await clinic.client("admin").audit())[-1]
    assert (first.text, first.patient_id, first.role) == ("(look at Appointment/visit)", "ann", "clinician")


async def test_a_series_keeps_units_apart_and_counts_what_it_cannot_plot(clinic):
    async def points(client):
        series = await client.series("Observation/g1")
        return {plot.unit: [point.values for point in plot.points] for plot in series.plots}, series.left_out

    assert await points(clinic.client()) == ({"mg/dL": [(90,), (110,)], "mmol/L": [(5.5,)]}, 1)
    assert await points(clinic.client("patient", patient_id="ann")) == ({"mg/dL": [(90,)], "mmol/L": [(5.5,)]}, 1)


async def test_a_chart_has_the_roles_sections_and_never_takes_unreadable_allergies_for_none(clinic):
    desk = await clinic.client("staff").chart("ann")
    assert [one.topic for one in desk.sections] == ["scheduling", "tasks", "insurance", "billing"]
    await clinic.load({"resourceType": "AllergyIntolerance", "id": "odd", "patient": ANN, "recordedDate": "soon"})
    unreadable, empty = [(await clinic.client().chart(id)).sections[0] for id in ("ann", "bob")]
    assert [(one.incomplete, one.empty) for one in (unreadable, empty)] == [(True, False), (False, True)]


async def test_an_allergy_that_is_kept_as_a_problem_is_in_the_charts_allergies(clinic):
    problem = {"resourceType": "Condition", "id": "c", "subject": ANN, "code": {"text": "Allergy to penicillin"}}
    await clinic.load(problem | {"clinicalStatus": {"coding": [{"code": "active"}]}})
    allergies = (await clinic.client().chart("ann")).sections[0]
    assert (allergies.topic, allergies.empty, allergies.citations) == ("allergies", False, ("Condition/c",))


@pytest.mark.parametrize("under_way", [0, 13, 20])
async def test_a_long_chart_shows_its_newest_visits_however_many_old_ones_are_open(clinic, under_way):
    statuses = ["in-progress"] * under_way + ["finished"] * (40 - under_way)
    await clinic.load(
        *(
            fhir.charted("Encounter", f"e{n}", "ann", status=status, period={"start": f"{1980 + n}-05-06"})
            for n, status in enumerate(statuses)
        )
    )
    (visits,) = (one for one in (await clinic.client().chart("ann")).sections if one.topic == "encounters")
    assert visits.citations == tuple(f"Encounter/e{n}" for n in range(39, 34, -1))


async def test_a_listed_task_follows_its_text_its_patient_its_owner_and_the_role(clinic):
    def task(text):
        return fhir.resource(
            "Task", "t", status="requested", description=text, owner=fhir.ref("Practitioner/lee"), **{"for": ANN}
        )

    def doctor(family):
        return fhir.resource("Practitioner", "lee", name=[{"given": ["Kim"], "family": family}])

    async def listed(role="clinician"):
        (one,) = (await clinic.client(role).tasks()).tasks
        return f"{one.row.name}; {one.row.about}; {one.row.owner}"

    await clinic.load(task("Call back"), doctor("Lee"))
    assert "Call back" in await listed()
    changes = {
        "diabetes": task("Call about diabetes"),
        "Roth": patient("ann", "Ann", "Roth", "1970-03-04", identifier=[{"value": "R-1001"}]),
        "Park": doctor("Park"),
    }
    for word, changed in changes.items():
        await clinic.load(changed)
        assert word in await listed()
    assert "diabetes" not in await listed("staff")


async def test_a_day_lists_its_appointments(clinic):
    staff = clinic.client("staff")
    today, monday = await staff.day(), await staff.day(date(2027, 1, 4))
    assert (today.day, today.appointments) == (date(2027, 1, 2), ())
    assert [(one.ref, one.patient) for one in monday.appointments] == [("Appointment/visit", "Ann Müller")]


async def test_roles_are_refused_what_is_not_theirs(clinic):
    asks = {
        "patients": ((), "guest admin"),
        "chart": (("ann",), "guest admin patient"),
        "source": (("Patient/ann",), "guest admin"),
        "series": (("Observation/g1",), "guest admin staff"),
        "day": ((), "guest admin patient"),
        "tasks": ((), "guest admin patient"),
        "actors": ((), "guest staff patient clinician"),
    }
    for name, (arguments, roles) in asks.items():
        for role in roles.split():
            with pytest.raises(Forbidden):
                await getattr(clinic.client(role, patient_id="bob" if role == "patient" else None), name)(*arguments)
