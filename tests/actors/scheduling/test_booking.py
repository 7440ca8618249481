import asyncio
from datetime import timedelta

import asyncpg
import pytest
from msgspec.structs import replace

from tests.clinic import NOW
from tests.fhir import patient
from tests.validity import assert_valid
from tucan_actors import registry
from tucan_actors.scheduling import slots
from tucan_contracts.scheduling import FIND_SLOTS, SlotQuery

pytestmark = pytest.mark.anyio

ADA = "Ada Quill (1970-03-14)"
MONDAY = "Mon 2027-01-04"
AT_TEN = "book Monday at 10 with Dr. Chen"


def lines(reply):
    return reply.text.splitlines()


async def is_free(desk, text="Monday at 10"):
    return (await desk.say(f"Is Dr. Chen free {text}?", "guest", None)).text.startswith("These times are free")


async def test_a_follow_up_in_two_weeks_is_proposed_in_one_turn_with_the_own_doctor(desk):
    reply = await desk.say("Book a follow-up in two weeks for diabetes")
    what = "follow-up, Mon 2027-01-18 09:00–09:30 with Dr. Chen"
    assert (reply.agent, lines(reply)[0]) == ("scheduling", f"{ADA}: Book {what} (diabetes).")

    written = {one["resourceType"]: one for one in await desk.clinic.approve(reply)}

    assert written["Appointment"]["slot"] == [{"reference": f"Slot/{written['Slot']['id']}"}]
    assert written["Slot"]["schedule"] == {"reference": f"Schedule/{written['Schedule']['id']}"}
    assert "2027-01-18 09:00" in (await desk.say("next appointment")).text
    day = await desk.say("Dr. Chen's schedule on January 18", "staff", None)
    assert lines(day)[1:] == ["- Mon 2027-01-18 09:00–09:30: Ada Quill, follow-up, Dr. Chen"]


@pytest.mark.parametrize(
    ("answer", "time"),
    [("the second one", "09:30–10:00"), ("the first free one", "09:00–09:30"), ("10:30 please", "10:30–11:00")],
)
async def test_a_patient_picks_from_the_offer_and_books_with_a_yes(desk, answer, time):
    offer = await desk.say("Hi, can I book an appointment?", "patient")
    assert (offer.status, lines(offer)[1]) == ("needs_input", f"1. {MONDAY} 09:00–09:30 with Dr. Chen")
    await desk.say(answer, "patient")
    assert (await desk.say("yes", "patient")).text == f"{ADA}: Booked appointment, {MONDAY} {time} with Dr. Chen."


async def test_a_proposal_holds_its_slot_until_it_is_rejected_or_expires(desk):
    await desk.say(AT_TEN)
    assert not await is_free(desk)
    later = replace(desk.clinic.situation("bob"), now=NOW + timedelta(minutes=15))
    monday, ten = (NOW + timedelta(days=2)).date(), NOW.replace(hour=10).time()
    assert await desk.clinic.bus.request(FIND_SLOTS, SlotQuery(later, 30, monday, monday, ten, ten, "chen"))
    await desk.say("no")
    assert await is_free(desk)


async def test_a_hold_needs_no_approval_and_gives_way_only_to_its_holder(desk):
    assert (await desk.say("hold Monday at 10")).status == "answered"
    assert not await is_free(desk)
    assert (await desk.say("release the hold")).text == "The hold is released."
    assert await is_free(desk)
    await desk.say("hold Monday at 10")
    assert (await desk.say("yes")).status == "needs_approval"


async def test_an_appointment_can_move_into_its_own_time_and_cancelling_frees_it(desk):
    await desk.do(AT_TEN, "patient")
    moved = await desk.do("move my appointment to 10:15", "patient")
    assert moved["Appointment"]["start"] == "2027-01-04T10:15:00Z"
    assert (await is_free(desk, "Monday at 9:45"), await is_free(desk, "Monday at 10:30")) == (True, False)
    cancelled = await desk.do("cancel my appointment", "patient")
    assert (cancelled["Appointment"]["status"], cancelled["Slot"]["status"]) == ("cancelled", "free")
    assert (await desk.say(AT_TEN, patient_id="bob")).status == "needs_approval"


async def test_of_several_appointments_the_user_picks_one(desk):
    await desk.load(desk.appointment("a1", "2027-01-05T10:00"), desk.appointment("a2", "2027-01-06T10:00"))
    assert (await desk.say("move her appointment to Friday at 2")).status == "needs_input"
    assert (await desk.do("the second one"))["Appointment"]["id"] == "a2"
    await desk.say("reschedule her next appointment")
    assert (await desk.do("2"))["Appointment"]["start"] == "2027-01-04T09:30:00Z"


@pytest.mark.parametrize(("text", "status"), [("check her in", "arrived"), ("mark her as a no-show", "noshow")])
async def test_only_the_clinic_records_whether_a_patient_came(desk, text, status):
    await desk.load(desk.appointment("a1", "2027-01-02T11:00"))
    assert (await desk.say(text, "patient")).status == "refused"
    assert (await desk.do(text, "staff"))["Appointment"]["status"] == status


async def test_a_patient_reaches_nobody_elses_appointments(desk):
    await desk.load(desk.appointment("b1", "2027-01-05T10:00", patient="bob"))
    for text in ("cancel appointment Appointment/b1", "cancel Bob Stone's appointment", "who is coming in on Tuesday"):
        reply = await desk.say(text, "patient")
        assert (reply.proposals, "Stone" in reply.text) == ((), False)


async def test_a_guest_books_under_their_details_and_staff_match_the_booking(desk):
    async def say(text):
        return await desk.say(text, "guest", None)

    await say("can I book an appointment?")
    assert "your full name" in (await say("the first one")).text
    assert (await say("My name is Ada Quill, born March 14, 1970")).text.endswith("please tell me your phone number.")
    await say("413-555-0188")
    what = f"appointment, {MONDAY} 09:00–09:30 with Dr. Chen, for Ada Quill, born 1970-03-14, phone 413-555-0188"
    assert (await say("yes")).text == f"Booked {what}."
    assert_valid(stored := await desk.clinic.export())
    assert [one["description"] for one in stored if one["resourceType"] == "Task"] == [
        f"Match a guest's booking to a chart: {what}."
    ]
    assert "2027-01-04" not in (await desk.say("my next appointment", "patient", "bob")).text

    assert (await desk.do("match the guest booking to her chart", "staff"))["Task"]["status"] == "completed"
    assert "2027-01-04 09:00" in (await desk.say("next appointment")).text
    assert not await is_free(desk, "Monday at 9")


async def test_imported_appointments_block_their_time_even_if_they_overlap_and_are_kept_current(desk):
    by_number = {"doctor": "Practitioner?identifier=urn:npi|17", "patient": "bob"}
    both = [desk.appointment(id, "2027-01-04T10:00", **by_number) for id in ("b1", "b2")]
    await desk.load(*both, desk.appointment("b3", "2027-01-04T10:00") | {"start": "soon"})
    assert not await is_free(desk)
    await desk.load(both[0] | {"status": "cancelled"}, desk.appointment("b2", "2027-01-04T11:00", **by_number))
    assert (await is_free(desk), await is_free(desk, "Monday at 11")) == (True, False)


async def test_a_booking_that_another_system_cancels_frees_its_time(desk):
    booked = (await desk.do(AT_TEN))["Appointment"]
    await desk.load(booked | {"status": "cancelled", "meta": {"lastUpdated": "2027-01-03T00:00:00Z"}})
    assert (await desk.say(AT_TEN, patient_id="bob")).status == "needs_approval"


async def test_an_import_between_proposal_and_approval_wins(desk):
    await desk.say(AT_TEN)
    await desk.load(desk.appointment("b1", "2027-01-04T10:00", patient="bob"))
    assert lines(await desk.say("yes"))[0] == "That time is no longer free. These times are free:"


async def test_postgres_itself_refuses_a_double_booking(desk):
    await desk.do(AT_TEN)
    again = """INSERT INTO reservation (practitioner, starts, ends, holder, patient_id, appointment)
        SELECT practitioner, starts + '10 min', ends + '10 min', '', '', 'other' FROM reservation"""
    with pytest.raises(asyncpg.ExclusionViolationError):
        await desk.clinic.database.value(desk.clinic.slug, again)


async def test_fifty_clients_racing_through_two_replicas_give_one_booking(desk, settings):
    await desk.load(*(patient(f"p{n}", "Pat", f"Racer{n}") for n in range(50)))

    async def race(id):
        reply = await desk.say(AT_TEN, "patient", id, user=id)
        return await desk.say("yes", "patient", id, user=id) if reply.proposals else reply

    async with registry.running(settings, ["scheduling", "proposals"], lambda: NOW):
        replies = await asyncio.gather(*(race(f"p{n}") for n in range(50)))

    assert sorted(reply.status for reply in replies) == ["answered"] + ["needs_input"] * 49
    assert all("These times are free" in reply.text for reply in replies if reply.status == "needs_input")
    assert sum(one["resourceType"] == "Appointment" for one in await desk.clinic.export()) == 1


async def test_a_bare_name_that_a_patient_has_too_is_asked_about(desk):
    await desk.load(patient("li", "Li", "Chen"))

    asked = await desk.say("book Chen on Monday at 10", patient_id=None)
    booked = await desk.say("book Li Chen w/ Chen on Monday at 10", patient_id=None)

    assert (asked.status, asked.proposals) == ("needs_input", ())
    assert "both Dr. Chen and a patient" in asked.text
    assert [one.patient_id for one in booked.proposals] == ["li"]


async def test_a_patient_cannot_fill_the_calendar(desk, monkeypatch):
    monkeypatch.setattr(slots, "MOST_OWN_BOOKINGS", 1)
    await desk.do("book Monday at 9", "patient")

    refused = await desk.say("book Tuesday at 9", "patient")

    assert (refused.proposals, "call the clinic" in refused.text) == ((), True)
    assert (await desk.say("move my appointment to Friday", "patient")).status == "needs_approval"
    assert (await desk.say("book Tuesday at 9", "staff")).status == "needs_approval"


async def test_guests_cannot_fill_the_calendar_by_opening_sessions(desk, monkeypatch):
    monkeypatch.setattr(slots, "MOST_OF_GUESTS", 2)

    replies = [await desk.clinic.ask(f"hold Monday at {hour}", "guest", session_id=f"s{hour}") for hour in (9, 10, 11)]

    assert [reply.text.startswith("Held") for reply in replies] == [True, True, False]
    assert "call the clinic" in replies[-1].text


async def test_staff_are_not_shown_the_reason_for_an_appointment(desk):
    await desk.do("book Monday at 9 for depression")

    for text in ("Dr. Chen's schedule on Monday", "when is her next appointment?", "cancel her appointment"):
        reply = await desk.say(text, "staff", user="desk")
        assert "2027-01-04" in reply.text
        assert "depression" not in repr(reply)


async def test_a_named_weekday_that_is_taken_does_not_slip_to_the_next_week(desk):
    await desk.do("book on Monday at 9 with Dr. Chen", patient_id="bob")

    reply = await desk.say("book on Monday at 9 with Dr. Chen")

    assert (reply.status, reply.proposals) == ("needs_input", ())


async def test_a_choice_in_other_words_never_books_another_day(desk):
    await desk.say("What does Dr. Chen have free on February 15?")

    unclear, picked = await desk.say("the first one seems doable"), await desk.say("The first one would be fine.")

    assert (unclear.status, unclear.text) == ("needs_input", "Which one do you mean? Give just its number.")
    assert "Mon 2027-02-15 09:00" in picked.proposals[0].summary


async def test_an_offered_time_can_be_held(desk):
    await desk.say("any free slots on Monday?")

    assert (await desk.say("hold the second one")).text == (
        "Held until 12:15: Mon 2027-01-04 09:30–10:00 with Dr. Chen. Shall I book it?"
    )
