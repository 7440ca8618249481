from datetime import date

import pytest

from tests.validity import assert_valid
from tucan_actors.language.messages import catalogue
from tucan_actors.scheduling import hours_file
from tucan_actors.scheduling.weeks import in_words
from tucan_contracts.errors import BadRequest
from tucan_contracts.scheduling import AGENDA, AgendaQuery

pytestmark = pytest.mark.anyio


async def test_the_sample_clinic_can_be_booked_at_once(sample):
    reply = await sample.ask("any openings on Monday?", "guest")
    assert reply.text.splitlines()[1] == "1. Mon 2027-01-04 08:00–08:30 with Dr. David Okafor"


async def test_a_clinic_without_hours_says_how_to_set_them_and_a_file_does(clinic):
    assert "`tucan hours set`" in (await clinic.ask("any free slots?")).text
    file = hours_file.parse("Dr. Ito:\n  mon: 9:30-12\ntypes:\n  Wound care: 20")

    async def apply(add):
        async with clinic.database.transaction(clinic.slug) as connection:
            await hours_file.apply(connection, clinic.org, file, add)

    with pytest.raises(BadRequest, match="--add"):
        await apply(add=False)
    await apply(add=True)
    await apply(add=True)

    assert_valid(stored := await clinic.export())
    assert [one["resourceType"] for one in stored] == ["Practitioner", "PractitionerRole"]
    reply = await clinic.ask("find a wound care appointment")
    assert reply.text.splitlines()[1] == "1. Mon 2027-01-04 09:30–09:50 with Dr. Ito"


@pytest.mark.parametrize(
    ("typed", "week"),
    [
        ("{mon: [9:30, 12:00]}", "Mon 09:30–12:00"),
        ("\n  Monday:\n    from: 9:30\n    to: 17:00", "Mon 09:30–17:00"),
        (
            "\n  mon-wed:\n  - 8-12\n  - 1pm - 5.30pm\n  tue: off",
            "Mon 08:00–12:00, 13:00–17:30; Wed 08:00–12:00, 13:00–17:30",
        ),
        ("\n  weekdays: 9 to 7\n  sat:\n  fri: 09:00–12:00", "Mon–Thu 09:00–19:00; Fri 09:00–12:00"),
        (
            "{mon: 18:00-24:00, tue: [20, 24], wed: 6pm to midnight}",
            "Mon 18:00–24:00; Tue 20:00–24:00; Wed 18:00–24:00",
        ),
        ("{mon: 00:00-24:00, tue: 22:00-00:00}", "Mon 00:00–24:00; Tue 22:00–24:00"),
        (
            "\n  Mo-Do: 8-12 und 14-18 Uhr\n  Mittwoch: geschlossen",
            "Mon–Tue 08:00–12:00, 14:00–18:00; Thu 08:00–12:00, 14:00–18:00",
        ),
        ("{Di. bis Fr.: von 8.30 Uhr bis 12 Uhr, samstags: 9-11}", "Tue–Fri 08:30–12:00; Sat 09:00–11:00"),
        ("Mon, Wed 9-5", "Mon 09:00–17:00; Wed 09:00–17:00"),
    ],
)
def test_a_file_is_read_as_people_type_it(typed, week):
    assert in_words(catalogue("en"), hours_file.parse(f"Dr. Ito: {typed}").weeks["Dr. Ito"]) == week


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "- a",
        "a: [",
        "a: {mon: 17:00-13:00}",
        "a: {mon: 9:30}",
        "a: {mon: 9-24:30}",
        "a: {mon: 9am-12am}",
        "a: {mon: 24:00-8:00}",
        "a: {mnday: 9-5}",
        "a: {mon: 9-12, mon: 1-5}",
        "a:\n  mon: 8-12, 7-9",
        "a: {mon: 9-5, Monday: off}",
        "types: {x: 0}",
        "types: {Wound care: 20, wound care: 30}",
        "{a: {mon: 9-12}, hours: {a: {tue: 9-12}}}",
    ],
)
def test_a_faulty_file_is_refused(typed):
    with pytest.raises(BadRequest):
        hours_file.parse(typed)


async def test_hours_and_types_are_set_in_a_turn(desk):
    assert (await desk.say("set Dr. Chen's hours to Monday 9 to 5", "patient")).status == "refused"
    await desk.do("set Dr. Okafor's Friday hours to 2 to 4:30", "staff")
    assert (await desk.say("Dr. Okafor's hours")).text == "Dr. Okafor: Mon–Thu 09:00–12:00; Fri 14:00–16:30."
    await desk.do("set follow-up appointments to 20 minutes", "staff")
    assert (await desk.say("how long is a follow-up?")).text == "follow-up: 20 minutes."


async def test_an_absence_blocks_its_days_and_names_who_must_be_rebooked(desk):
    await desk.load(desk.appointment("b1", "2027-01-05T10:00", patient="bob", reasonCode=[{"text": "HIV"}]))
    await desk.do("Dr. Chen is on vacation next week", "staff")
    assert (await desk.say("who is away?")).text == "Away: Dr. Chen, Mon 2027-01-04 – Sun 2027-01-10."
    assert "1. Mon 2027-01-11 09:00" in (await desk.say("Dr. Chen's next opening")).text
    assert (await desk.say("who must be rebooked?", "staff")).text.splitlines()[1:] == [
        "- Tue 2027-01-05 10:00–10:30: Bob Stone, 555-0101, Dr. Chen"
    ]
    await desk.do("cancel Dr. Chen's vacation", "staff")
    assert "1. Mon 2027-01-04 09:00" in (await desk.say("Dr. Chen's next opening")).text


@pytest.mark.parametrize("zone", ["America/New_York"])
async def test_times_are_right_on_the_days_that_clocks_change(desk):
    await desk.load(desk.role("chen", ("01:00", "04:00"), ("09:00", "10:00"), days=["sun"]))
    offered = (await desk.say("free slots with Dr. Chen on March 14")).text.splitlines()[1:5]
    assert [line.split()[3] for line in offered] == ["01:00–01:30", "01:30–03:00", "03:00–03:30", "03:30–04:00"]
    assert (await desk.say("book March 14 at 02:30")).proposals == ()
    for day, start in (
        ("March 7", "03-07T09:00:00-05"),
        ("March 14", "03-14T09:00:00-04"),
        ("Nov 7", "11-07T09:00:00-05"),
    ):
        assert (await desk.do(f"book {day} at 9"))["Appointment"]["start"] == f"2027-{start}:00"


async def test_a_question_about_years_carries_only_the_appointments_that_it_needs(desk):
    guest = desk.appointment("guest", "2027-06-01T10:00")
    del guest["participant"][0]
    await desk.load(
        desk.role("chen", ("09:00", "12:00"), notAvailable=[{"during": {"start": "2027-03-01", "end": "2027-03-05"}}]),
        desk.appointment("before", "2027-02-26T10:00"),
        desk.appointment("during", "2027-03-02T10:00"),
        desk.appointment("colleague", "2027-03-02T11:00", doctor="Practitioner/okafor"),
        guest,
    )

    async def carried(wanted):
        query = AgendaQuery(desk.clinic.situation(None), date(2027, 1, 1), date(2029, 1, 1), None, wanted)
        agenda = await desk.clinic.bus.request(AGENDA, query)
        return [one.ref.partition("/")[2] for one in (*agenda.absences, *agenda.appointments)]

    assert {wanted: await carried(wanted) for wanted in ("none", "in-absences", "of-guests", "all")} == {
        "none": ["chen-role"],
        "in-absences": ["chen-role", "during"],
        "of-guests": ["chen-role", "guest"],
        "all": ["chen-role", "before", "during", "colleague", "guest"],
    }


async def test_a_search_goes_on_through_weeks_that_are_full(desk):
    mondays = [desk.appointment(f"a{day}", f"2027-01-{day:02}T09:00", "bob") for day in (4, 11, 25)]
    own = desk.appointment("own", "2027-01-18T09:00", doctor="Practitioner/okafor")
    await desk.load(desk.role("chen", ("09:00", "09:30"), days=["mon"]), *mondays, own)

    assert "1. Mon 2027-02-01 09:00" in (await desk.say("Dr. Chen's next opening")).text
