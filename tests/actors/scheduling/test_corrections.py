"""The actors' clock says Saturday 2027-01-02."""

import pytest

from tests.fhir import resource

pytestmark = pytest.mark.anyio

BOOK, FIRST = "Can I book an appointment?", "The first one."
NAME, BORN, PHONE = "Peter Walsh.", "June 5, 1980.", "617-555-0142."
UNCLEAR = "Sorry, I did not understand the correction."
WHAT_IS_WRONG = (
    f"{UNCLEAR} Nothing is booked yet. What should be different: the time, or your name, date of birth or phone number?"
)


@pytest.fixture
def zone():
    return "America/New_York"


async def last_reply(desk, role, turns, spoken=True):
    patient = "ada" if role == "patient" else None
    for text in turns:
        reply = await desk.clinic.ask(text, role, session_id="call", patient_id=patient, spoken=spoken)
    return reply.text


@pytest.mark.parametrize(
    ("turns", "changed"),
    [
        (["No, the second one.", NAME, BORN, PHONE], {"time": "Mon 2027-01-04 09:30"}),
        ([NAME, BORN, PHONE, "Sorry, number three."], {"time": "Mon 2027-01-04 10:00"}),
        (["Uh, Wednesday afternoon.", NAME, BORN, PHONE], {"time": "Wed 2027-01-06 13:00"}),
        ([NAME, BORN, "No, Wednesday.", PHONE], {"time": "Wed 2027-01-06 09:00"}),
        ([NAME, BORN, PHONE, "No, 1030."], {"time": "Mon 2027-01-04 10:30"}),
        ([NAME, BORN, "No, Sunday.", "The second one.", PHONE], {"time": "Mon 2027-01-04 09:30"}),
        ([NAME, BORN, "Sorry, 1981.", PHONE], {"born": "1981-06-05"}),
        ([NAME, "June 5, 1980. No, 1981.", PHONE], {"born": "1981-06-05"}),
        ([NAME, "June 5, 1980, uh, 1981.", PHONE], {"born": "1981-06-05"}),
        ([NAME, BORN, "1981.", PHONE], {}),
        ([NAME, BORN, "617-555.", "2014."], {"phone": "6175552014"}),
        ([NAME, BORN, "617.", "555.", "Sorry, let me look.", "0142."], {}),
        ([NAME, BORN, "Six one seven.", "555-0142."], {}),
        ([NAME, BORN, "617-555.", PHONE], {}),
        ([NAME, BORN, "June 6, 1980.", PHONE], {"born": "1980-06-06"}),
        ([NAME, BORN, "Sorry, let me look it up.", "Wait, I have to find it.", "No problem.", PHONE], {}),
        (["Sorry, one moment.", NAME, "Sorry, still looking.", "June 5, 1980, sorry about that.", PHONE], {}),
        ([NAME, "Thursday, June 5, 1980.", PHONE], {}),
        ([NAME, "Thursday the fifth of June, nineteen eighty.", PHONE], {}),
        (["Joe Friday.", BORN, PHONE], {"name": "Joe Friday"}),
        ([NAME, "no, paul jones", BORN, PHONE], {"name": "paul jones"}),
        ([NAME, BORN, PHONE, "Not 1980, 1981."], {"born": "1981-06-05"}),
        ([NAME, BORN, "No, the second.", PHONE], {"born": "1980-06-02"}),
        ([NAME, BORN, PHONE, "No, I was born in July."], {"born": "1980-07-05"}),
        ([NAME, BORN, PHONE, "No, 0143."], {"phone": "6175550143"}),
        ([NAME, BORN, PHONE, "No, 82.", "The phone number.", "617-555-0182."], {"phone": "6175550182"}),
        ([NAME, BORN, "Plus 61 7 5555 0142."], {"phone": "+61755550142"}),
        (["Peter Walsh, no, Welsh.", BORN, PHONE], {"name": "Peter Welsh"}),
        ([NAME, "No, Paul Walsh.", BORN, PHONE], {"name": "Paul Walsh"}),
        ([NAME, "June 6th.", BORN, "Two one", PHONE, "Lovely weather."], {}),
    ],
)
async def test_a_guest_books_what_they_said_last(desk, turns, changed):
    meant = {"time": "Mon 2027-01-04 09:00", "name": "Peter Walsh", "born": "1980-06-05", "phone": "6175550142"}

    assert await last_reply(desk, "guest", [BOOK, FIRST, *turns, "Yes."]) == (
        "Booked appointment, {time} with Dr. Chen, for {name}, born {born}, phone {phone}.".format(**meant | changed)
    )


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        ([NAME, BORN, "Sorry, 1981."], "I have noted the date of birth 1981-06-05. What is your phone number?"),
        (
            [NAME, BORN, "No, Friday."],
            "To book Fri 2027-01-08 09:00 with Dr. Chen, please tell me your phone number.",
        ),
        (["No, 82."], WHAT_IS_WRONG),
        ([NAME, BORN, PHONE, "No, purple monkey."], WHAT_IS_WRONG),
        ([NAME, "No, Smith."], f"{UNCLEAR} What is your full name?"),
        ([NAME, "No, that's wrong."], f"{UNCLEAR} What is your full name?"),
        ([NAME, BORN, "No, 123456."], f"{UNCLEAR} What is your date of birth?"),
        ([NAME, BORN, "Sorry, let me look it up."], "What is your phone number?"),
        ([NAME, BORN, "No problem."], "What is your phone number?"),
        ([NAME, BORN, "617-555."], "And the rest of the number?"),
        ([NAME, BORN, "617-555-0142. No, 618."], f"{UNCLEAR} What is your phone number?"),
        ([NAME, BORN, PHONE, "No, 82."], WHAT_IS_WRONG),
        (
            [NAME, BORN, "61755550142"],
            'That number has too many or too few digits. If it is a foreign one, begin with "plus". '
            "What is your phone number?",
        ),
    ],
)
async def test_a_guest_hears_the_new_value_or_is_asked_again(desk, turns, reply):
    assert await last_reply(desk, "guest", [BOOK, FIRST, *turns]) == reply


@pytest.mark.parametrize(
    ("turns", "booked"),
    [
        *(
            ([PHONE, f"No, {who}."], "Mon 2027-01-04 09:00 with Dr. Anita Patel, for Peter Walsh")
            for who in ("Dr. Patel", "Doctor Patel", "with Dr. Patel", "Anita Patel", "Patel")
        ),
        ([PHONE, "No.", "Dr. Patel."], "Mon 2027-01-04 09:00 with Dr. Anita Patel, for Peter Walsh"),
        (["No, Dr. Patel.", PHONE], "Mon 2027-01-04 09:00 with Dr. Anita Patel, for Peter Walsh"),
        ([PHONE, "No, Friday with Dr. Patel."], "Fri 2027-01-08 09:00 with Dr. Anita Patel, for Peter Walsh"),
        ([PHONE, "No, my name is Anita Patel."], "Mon 2027-01-04 09:00 with Dr. Chen, for Anita Patel"),
    ],
)
async def test_a_title_or_a_practitioners_name_means_the_doctor(desk, turns, booked):
    name = [{"prefix": ["Dr."], "given": ["Anita"], "family": "Patel"}]
    await desk.load(resource("Practitioner", "patel", name=name), desk.role("patel", ("09:00", "12:00")))
    turns = ["Can I book an appointment with Dr. Chen?", FIRST, NAME, BORN, *turns, "Yes."]

    assert f"Booked appointment, {booked}, born 1980-06-05" in await last_reply(desk, "guest", turns)


@pytest.mark.parametrize("zone", ["America/Sao_Paulo"])
async def test_elsewhere_a_phone_number_may_have_eleven_digits(desk):
    assert "phone 61955550142." in await last_reply(desk, "guest", [BOOK, FIRST, NAME, BORN, "61955550142"])


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize(
    ("turns", "time"),
    [
        ([BOOK, "Not Tuesday, Wednesday."], "Wed 2027-01-06 09:00"),
        ([BOOK, "Tuesday.", "Not Tuesday, Wednesday."], "Wed 2027-01-06 09:00"),
        (["Book an appointment, not Tuesday, Wednesday."], "Wed 2027-01-06 09:00"),
        ([BOOK, "Tuesday, uh, Wednesday."], "Wed 2027-01-06 09:00"),
        ([BOOK, "Not Monday or Tuesday."], "Wed 2027-01-06 09:00"),
        ([BOOK, "Not Monday, in the afternoon."], "Tue 2027-01-05 13:00"),
        ([BOOK, "Afternoon, not Monday."], "Tue 2027-01-05 13:00"),
        ([BOOK, "Not Monday, at ten."], "Tue 2027-01-05 10:00"),
        ([BOOK, "Any day but Monday."], "Tue 2027-01-05 09:00"),
        ([BOOK, FIRST, "No, the second one."], "Mon 2027-01-04 09:30"),
        (["Book Thursday at three.", "No, Friday."], "Fri 2027-01-08 15:00"),
        (["Book Thursday afternoon.", "No, Friday."], "Fri 2027-01-08 13:00"),
    ],
)
async def test_a_patient_books_the_time_that_they_meant(desk, turns, time, spoken):
    assert f"Booked appointment, {time}" in await last_reply(desk, "patient", [*turns, "Yes."], spoken)


async def test_a_time_that_is_not_free_on_the_other_day_is_said_not_to_be(desk):
    await desk.do("book Friday at 3 with Dr. Chen", patient_id="bob")

    assert "Nothing is free just as asked." in await last_reply(desk, "patient", ["Book Thursday at 3.", "No, Friday."])


@pytest.mark.parametrize(
    "text", ["What appointments do I have?", "Which appointments have I got coming up?", "What do I have booked?"]
)
async def test_a_patient_who_asks_what_they_have_is_told_their_own_appointments(desk, text):
    await desk.load(desk.appointment("a1", "2027-01-12T15:00"), desk.appointment("b1", "2027-01-12T16:00", "bob"))

    assert await last_reply(desk, "patient", [text]) == "Upcoming appointments: 2027-01-12 10:00, with Dr. Chen."
