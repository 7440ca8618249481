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


SCHEDULE = fhir.resource("Schedule", "s", actor=[fhir.ref("Practitioner/p7")])


def slot(status, start=NINE, end="2027-01-04T09:30"):
    times = {"start": f"{start}:00Z", "end": f"{end}:00Z"}
    return fhir.resource("Slot", "t", status=status, schedule=fhir.ref("Schedule/s"), **times)


@pytest.mark.parametrize("status", ["busy", "busy-tentative", "busy-unavailable", "free", "entered-in-error"])
async def test_a_slot_takes_its_time_if_it_is_busy(ehr, status):
    await ehr.put(SCHEDULE, slot(status))

    assert await offered(ehr) == ["09:00"] * (not status.startswith("busy")) + ["09:30", "10:00"]


@pytest.mark.parametrize("kind", ["Slot", "PractitionerRole"])
async def test_an_absence_that_began_weeks_ago_blocks_and_is_listed(ehr, kind):
    during = {"start": "2026-12-01T00:00:00Z", "end": "2027-01-04T10:00:00Z"}
    role = {"practitioner": fhir.ref("Practitioner/p7"), "notAvailable": [{"description": "leave", "during": during}]}
    absence = slot("busy-unavailable") | during if kind == "Slot" else fhir.resource(kind, "r", **role)
    await ehr.put(SCHEDULE, absence, bobs())

    away, rebook, removal = [
        await ehr.ask(text, patient_id=None)
        for text in ("who is away on Monday?", "who must be rebooked?", "cancel Dr. Chen's vacation")
    ]

    assert await offered(ehr) == ["10:00"]
    assert (away.text, away.citations) == ("Away: Dr. Chen, Tue 2026-12-01 00:00 – Mon 2027-01-04 10:00.", ())
    assert rebook.text.splitlines()[1:] == ["- Mon 2027-01-04 09:00–09:30: a patient in the EHR, Dr. Chen"]
    assert removal.text == "That absence is kept in the EHR, so remove it there."


async def test_an_appointments_own_slot_is_neither_listed_nor_in_its_way(ehr):
    await ehr.put(SCHEDULE, slot("busy"))
    await approve(ehr, "book Monday at 10")
    (booked,) = await ehr.all("Appointment")
    await ehr.put(slot("busy", "2027-01-04T10:00", "2027-01-04T10:30"), booked | {"slot": [fhir.ref("Slot/t")]})

    assert len((await ehr.ask("Monday's schedule", patient_id=None)).text.splitlines()) == 2
    assert (await approve(ehr, "move her appointment to 9:45"))[0].status == "answered"


async def test_a_slot_whose_schedule_cannot_be_read_is_not_taken_for_free_time(ehr):
    await ehr.put(slot("busy"))

    assert (await ehr.ask("free slots on Monday", patient_id=None)).status == "failed"
    await ehr.connect(without=("Slot",))
    assert await offered(ehr) == ["09:00", "09:30", "10:00"]


async def guest_books(ehr, hour=9):
    for text in (f"book Monday at {hour}", "My name is Ada Quill, born March 14, 1970, 413-555-0188", "yes"):
        reply = await ehr.ask(text, role="guest", patient_id=None, session_id=f"call-{hour}")
    return reply


async def in_the_ehr(ehr):
    found = [(one["status"], one["start"][:16], one["participant"][0]["actor"]) for one in await ehr.all("Appointment")]
    return sorted((status, start, who.get("reference") or who["display"]) for status, start, who in found)


async def test_the_ehr_gets_a_guests_booking_and_then_its_match(ehr):
    assert (await guest_books(ehr)).status == "answered"
    assert await in_the_ehr(ehr) == [("booked", NINE, "Ada Quill")]
    assert len((await ehr.ask("Monday's schedule", patient_id=None)).text.splitlines()) == 2

    assert (await approve(ehr, "match the guest booking to her chart"))[0].status == "answered"
    assert await in_the_ehr(ehr) == [("booked", NINE, "Patient/ada"), ("cancelled", NINE, "Ada Quill")]
    assert await offered(ehr) == ["09:30", "10:00"]


async def test_a_guests_booking_is_not_matched_while_it_waits(ehr):
    hold_writes(ehr)

    assert (await guest_books(ehr)).status == "pending"
    assert (await approve(ehr, "match the guest booking to her chart"))[0].text.endswith("Match it once it has.")
    ehr.fault = None
    await sent_by_itself(ehr)
    assert await in_the_ehr(ehr) == [("booked", NINE, "Ada Quill")]


async def test_staff_call_a_guest_whose_booking_the_ehr_refuses_and_the_guest_is_told_no_reason(ehr):
    ehr.answer("", lambda request: web.json_response(REFUSAL, status=422))

    reply = await guest_books(ehr)

    assert (reply.status, "No such unit" in reply.text) == ("refused", False)
    (task,) = [one for one in await ehr.clinic.export() if one["resourceType"] == "Task"]
    assert ("owner" in task, task["priority"], "413-555-0188" in task["description"]) == (False, "urgent", True)
    assert await offered(ehr) == ["09:00", "09:30", "10:00"]


async def test_a_refused_booking_takes_no_other_guests_booking_with_it(ehr):
    hold_writes(ehr)
    assert [(await guest_books(ehr, hour)).status for hour in (9, 10)] == ["pending"] * 2
    ehr.fault = None
    await ehr.put(bobs())

    await sent_by_itself(ehr)

    assert await in_the_ehr(ehr) == [("booked", NINE, "Patient/bob"), ("booked", "2027-01-04T10:00", "Ada Quill")]
    assert "Schedule" in {one["resourceType"] for one in await ehr.clinic.export()}
