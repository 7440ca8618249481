import pytest

from tucan_deploy import sample as sample_clinic

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "said", ["Can I book? An appointment?", "Can I book... an appointment?", "Could I make... a booking?"]
)
async def test_a_pause_before_the_object_ends_no_request(sample, said):
    reply = await sample.ask(said, "patient", patient_id="garcia", spoken=True)

    assert reply.text.startswith("These times are free:")


async def test_what_a_pause_cuts_off_from_a_choice_neither_withdraws_nor_approves_it(clinic):
    def say(text):
        return clinic.ask(text, "patient", patient_id="garcia", session_id="call", spoken=True)

    await clinic.load_paths(sample_clinic.FILES)
    await say("can I book an appointment")
    chosen = await say("the second one")

    for rest in ("Please.", "um", "if you can"):
        again = await say(rest)
        assert (again.status, again.proposals) == ("needs_approval", chosen.proposals)
    assert "Booked appointment, Mon 2027-01-04 09:30" in (await say("yes")).text
