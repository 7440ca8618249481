"""What a caller says just after a yes, in a pause, or in place of an answer."""

import anyio
import pytest

from tests.actors.operator.test_operator import busy
from tucan_actors.language.messages import catalogue
from tucan_actors.operator.call import BEFORE_AN_ORDER
from tucan_actors.urgent import resemblance

pytestmark = pytest.mark.anyio

EN = catalogue("en")


@pytest.fixture
async def read_back(dial):
    phone = await dial()
    await phone.say("Can I book an appointment?")
    await phone.say("The first one.")
    return phone


@pytest.mark.parametrize("objection", ["No, wait, not that day.", "Wait.", "But not in the morning."])
async def test_an_objection_that_cuts_into_the_result_is_told_that_it_came_too_late(read_back, objection):
    await read_back.speak("Yes.")
    await read_back.answered()

    booked, notice, *rest = await read_back.say(objection)

    assert "Booked" in booked and notice == EN("call-already-saved")
    assert not any("did not understand" in line for line in rest)
    assert len(await read_back.booked()) == 1


async def test_so_is_one_that_comes_while_the_yes_is_carried_out(read_back):
    async with busy(read_back):
        await read_back.speak("Yes.")
        await read_back.speak("No, wait.")
    told = await read_back.listen()

    assert (EN("call-already-saved") in told) == bool(await read_back.booked())


async def test_a_no_after_the_whole_result_is_no_objection(read_back):
    await read_back.say("Yes.")

    assert EN("call-already-saved") not in await read_back.say("No, thanks.")


async def test_a_yes_to_an_order_waits_for_more_and_a_yes_to_a_booking_does_not(dial, read_back):
    phone = await dial("clinician", patient_id="garcia")
    assert phone.agenda.least_patience == 0

    await phone.say("Order a lipid panel.")

    assert (phone.agenda.least_patience, read_back.agenda.least_patience) == (BEFORE_AN_ORDER, 0)


@pytest.mark.parametrize("words", ["No, that's the wrong patient.", "That is not right."])
async def test_to_call_a_read_back_wrong_rejects_it(dial, words):
    phone = await dial("clinician", patient_id="garcia")
    await phone.say("Order a lipid panel.")
    before = await phone.clinic.export()

    await phone.say(words)
    await phone.say("Yes.")

    assert await phone.clinic.export() == before


async def test_an_emergency_that_is_only_described_gets_through_a_pause(dial, monkeypatch):
    described = "I slap her cheeks and she isn't stirring"
    monkeypatch.setattr(resemblance.Resemblance, "ready", True)
    await anyio.to_thread.run_sync(resemblance.likeness, [described])
    phone = await dial()
    await phone.say("Pause.")

    assert await phone.say("Pass me the salt.") == []
    assert await phone.say(described) == [EN("urgent-general")]


async def test_the_advice_for_an_emergency_is_kept_while_a_question_is_open(read_back):
    assert EN("urgent-if") in " ".join(await read_back.say("Help me, please!"))
