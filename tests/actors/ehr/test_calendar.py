"""The EHR's appointments, and changes that it has yet to accept, in the search for a free time."""

import pytest
from aiohttp import web

from tests import fhir
from tests.actors.ehr.test_writes import REFUSAL, again, approve, sent_by_itself
from tests.actors.scheduling.conftest import Desk

pytestmark = pytest.mark.anyio

NINE = "2027-01-04T09:00"
SARAH = fhir.practitioner("p7", name=[{"given": ["Sarah"], "family": "Chen"}])


@pytest.fixture(autouse=True)
async def hours(ehr):
    await ehr.clinic.load(fhir.practitioner("chen", "Chen"), Desk.role("chen", ("09:00", "10:30")))
    await ehr.put(SARAH, fhir.patient("bob", "Bob", "Stone"))


def bobs(start=NINE, doctor="Practitioner/p7", **elements):
    return Desk.appointment("b", start, "bob", doctor, **elements)


async def offered(ehr):
    reply = await ehr.ask("free slots on Monday", role="guest", patient_id=None)
    return [line.split()[3][:5] for line in reply.text.splitlines() if line[0].isdigit()]


def hold_writes(ehr):
    ehr.answer("", lambda request: web.Response(status=503))


@pytest.mark.parametrize("doctor", ["Practitioner/p7", "PractitionerRole/r"])
async def test_a_time_that_the_ehr_has_given_to_an_unmirrored_patient_is_not_offered(ehr, doctor):
    await ehr.put(bobs(doctor=doctor), fhir.resource("PractitionerRole", "r", practitioner=fhir.ref("Practitioner/p7")))

    assert await offered(ehr) == ["09:30", "10:00"]
    assert (await ehr.ask("book Monday at 9")).status == "needs_input"
    assert "bob" not in str(await ehr.clinic.export())


async def test_anothers_appointment_and_a_cancelled_one_take_no_time(ehr):
    await ehr.put(fhir.practitioner("chen", "Novak"), bobs(doctor="Practitioner/chen"))
    await ehr.put(bobs("2027-01-04T10:00", status="cancelled") | {"id": "c"})

    assert await offered(ehr) == ["09:00", "09:30", "10:00"]


async def test_a_search_goes_on_past_the_days_that_were_read_first(ehr):
    await ehr.put(
        *(bobs(f"2027-01-0{day}T09:00", end=f"2027-01-0{day}T10:30:00Z") | {"id": str(day)} for day in range(4, 9))
    )

    assert "Mon 2027-01-11 09:00" in (await ehr.ask("book the first free slot")).text


async def test_a_time_that_is_given_away_before_approval_is_not_booked(ehr):
    await ehr.connect(fresh_seconds=300)
    reply = await ehr.ask("book Monday at 9")
    await ehr.put(bobs())

    done = await again(ehr, reply.proposals[0].id)

    assert done.text.splitlines()[:2] == [
        "That time is no longer free. These times are free:",
        "1. Mon 2027-01-04 09:30–10:00 with Dr. Chen",
    ]
    assert [one["id"] for one in await ehr.all("Appointment")] == ["b"]


async def test_a_booking_whose_time_is_given_away_while_it_waits_is_undone(ehr):
    hold_writes(ehr)
    _, id = await approve(ehr, "book Monday at 9")
    await ehr.put(bobs())
    ehr.fault = None
    await sent_by_itself(ehr)

    assert (await again(ehr, id)).text.endswith("The time has been given to someone else there.")
    assert [one["id"] for one in await ehr.all("Appointment")] == ["b"]


async def test_a_move_is_undone_whatever_else_takes_part_in_the_appointment(ehr):
    mine = Desk.appointment("a", "2027-01-04T10:00")
    mine["participant"] += [{"actor": fhir.ref(f"Device/d{n}"), "status": "accepted"} for n in range(9)]
    await ehr.clinic.load(fhir.patient(), mine)
    hold_writes(ehr)
    _, id = await approve(ehr, "move her appointment to 9 am")
    await ehr.put(bobs())
    ehr.fault = None
    await sent_by_itself(ehr)

    assert (await again(ehr, id)).text.endswith("The time has been given to someone else there.")


async def test_an_absence_does_not_pass_for_harmless_if_the_calendar_cannot_be_read(ehr):
    ehr.answer("/Appointment", lambda request: web.json_response(REFUSAL, status=400))

    reply = await ehr.ask("Dr. Chen is away on Monday", patient_id=None)

    assert reply.proposals[0].summary.endswith("appointments may be missing.")


async def test_a_booking_is_not_in_its_own_way(ehr):
    done = [(await approve(ehr, text))[0].status for text in ("book Monday at 9", "move her appointment to 9:15")]

    assert (done, await offered(ehr)) == (["answered", "answered"], ["09:45"])


@pytest.mark.parametrize(
    ("change", "meanwhile", "accepted"),
    [
        ("cancel her appointment", ["09:30", "10:00"], ["09:00", "09:30", "10:00"]),
        ("move her appointment to 10 am", ["09:30"], ["09:00", "09:30"]),
    ],
)
@pytest.mark.parametrize("rejects", [False, True])
async def test_a_time_stays_taken_until_the_ehr_accepts_the_change(ehr, change, meanwhile, accepted, rejects):
    await ehr.clinic.load(fhir.patient(), Desk.appointment("a", NINE))  # The EHR's calendar does not have it.
    hold_writes(ehr)

    assert ((await approve(ehr, change))[0].status, await offered(ehr)) == ("pending", meanwhile)
    ehr.answer("", lambda request: web.json_response(REFUSAL, status=422) if rejects else None)
    await sent_by_itself(ehr)
    assert await offered(ehr) == (["09:30", "10:00"] if rejects else accepted)


async def test_no_time_is_offered_from_a_calendar_that_cannot_be_read(ehr):
    ehr.answer("/Appointment", lambda request: web.json_response(REFUSAL, status=400))

    reply, day = [await ehr.ask(text, patient_id=None) for text in ("free slots on Monday", "Monday's schedule")]

    assert (reply.status, "it is not known which times are free" in reply.text) == ("failed", True)
    assert day.text.endswith("appointments may be missing.")
    await ehr.connect(without=("Appointment",))
    assert await offered(ehr) == ["09:00", "09:30", "10:00"]


async def test_a_day_lists_the_ehrs_appointments_once_each(ehr):
    await ehr.put(bobs())
    done, _ = await approve(ehr, "book Monday at 10")

    reply = await ehr.ask("Dr. Chen's schedule on Monday", patient_id=None)

    assert reply.text.splitlines()[1:] == [
        "- Mon 2027-01-04 09:00–09:30: a patient in the EHR, Dr. Chen",
        "- Mon 2027-01-04 10:00–10:30: Ada Okafor, Dr. Chen",
    ]
    assert reply.citations == done.citations[:1]
