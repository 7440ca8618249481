import pytest

pytestmark = pytest.mark.anyio

BOOK = "Hi, can I book an appointment?"
OFFER = (
    "These times are free:\n1. Mon 2027-01-04 09:00 with Dr. Sarah Chen\n2. Mon 2027-01-04 09:30 with Dr. Sarah Chen\n"
    "3. Mon 2027-01-04 10:00 with Dr. Sarah Chen\nWhich one would you like?"
)


@pytest.mark.parametrize(
    ("words", "start"),
    [
        (["The second one."], "2027-01-04T09:30"),
        (["Tuesday... no, Wednesday."], "2027-01-06T09:00"),
        (["Tuesday.", "No, Wednesday."], "2027-01-06T09:00"),
        (["Tuesday.", "No.", "Wednesday."], "2027-01-06T09:00"),
        (["The first one, sorry, the third one."], "2027-01-04T10:00"),
        (["Nine thirty."], "2027-01-04T09:30"),
        (["1030."], "2027-01-04T10:30"),
        (["Wednesday.", "Actually, can we do 10.30?"], "2027-01-06T10:30"),
        (["Purple monkey.", "Thanks.", "Number two."], "2027-01-04T09:30"),
    ],
)
async def test_a_patient_books_what_they_said_last(dial, words, start):
    phone = await dial()
    assert await phone.say(BOOK) == [OFFER]
    said = [await phone.say(one) for one in words]
    assert (phone.agenda.expects.kind, await phone.booked()) == ("yes-no", []), said
    await phone.say("Yes, please.")
    assert await phone.booked() == [start], said


async def test_a_misheard_greeting_does_not_hide_the_request(dial):
    assert await (await dial()).say("Bye, can I book an appointment?") == [OFFER]


async def test_a_guest_is_asked_one_thing_at_a_time_and_can_correct_it(dial):
    phone, slot = await dial("guest"), "Wed 2027-01-06 08:00 with Dr. David Okafor"
    await phone.say(BOOK)
    await phone.say("The first one.")
    read_back = "Book appointment, {}, for Jane {}, born 1962-03-03, phone 4135550134.\nShall I go ahead?"
    for words, reply, kind in [
        ("No, Wednesday.", f"To book {slot}, please tell me your full name.", "name"),
        ("Jane, Doe.", "What is your date of birth?", "date"),
        ("Lovely weather.", "What is your date of birth?", "date"),
        ("It's the 3rd of March, 1962.", "What is your phone number?", "digits"),
        ("413, 555. 0134.", read_back.format(slot, "Doe"), "yes-no"),
        ("No, my name is Jane Dow.", read_back.format(slot, "Dow"), "yes-no"),
    ]:
        assert await phone.say(words) == [reply]
        assert phone.agenda.expects.kind == kind
    await phone.say("That's right.")
    assert await phone.booked() == ["2027-01-06T08:00"]


async def test_a_yes_that_cuts_the_read_back_short_approves_nothing(dial):
    phone = await dial()
    await phone.speak("Book an appointment on Tuesday.")
    (read_back,) = await phone.answered()
    assert await phone.say("Yes.") == [f"Still open: {read_back}"]
    assert await phone.booked() == []
    await phone.say("Yes.")
    assert await phone.booked() == ["2027-01-05T09:00"]


async def test_a_yes_that_is_sent_twice_and_talked_over_books_once_and_the_caller_is_told(dial):
    phone = await dial()
    await phone.say("Book an appointment on Tuesday.")
    await phone.speak("Yes.", turn_id="yes")
    await phone.speak("Yes.", turn_id="yes")
    (done,) = await phone.answered()
    for _ in range(4):
        await phone.speak("Hello?")
    assert await phone.say("Thanks.") == ["You're welcome.", done]
    assert (done, await phone.booked()) == (
        "Maria Garcia (1962-03-03): Booked appointment, Tue 2027-01-05 09:00 with Dr. Sarah Chen.",
        ["2027-01-05T09:00"],
    )


@pytest.mark.parametrize(
    ("words", "confidence"), [("Yeah.", 0.85), ("Yes.", 0.65), ("Okay, yes.", 0.5), ("No.", 0.5), ("Forget it.", 0.4)]
)
async def test_a_doubtful_yes_or_no_settles_nothing_and_a_plain_one_is_asked_for(dial, words, confidence):
    phone = await dial()
    (read_back,) = await phone.say("Book an appointment on Tuesday.")
    again = 'Sorry, I did not catch that. Please answer with "yes" or "no".'
    assert (await phone.say(words, confidence=confidence), await phone.booked()) == ([again, read_back], [])
    await phone.say("Yes.", confidence=0.8)
    assert await phone.booked() == ["2027-01-05T09:00"]


async def test_an_unclear_yes_or_one_during_a_pause_approves_nothing(dial):
    phone = await dial()
    (read_back,) = await phone.say("Book an appointment on Tuesday.")
    assert await phone.say("Yes.", confidence=0.1) == ["Sorry, I did not catch that.", read_back]
    assert await phone.say("Pause, please.") == ['The call is paused. Say "continue" when you are ready.']
    assert await phone.say("Yes.") == []
    assert await phone.say("Okay, continue.") == ["I am here.", read_back]
    assert await phone.booked() == []
