import pytest

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "said", ["Can I book? An appointment?", "Can I book... an appointment?", "Could I make... a booking?"]
)
async def test_a_pause_before_the_object_ends_no_request(sample, said):
    reply = await sample.ask(said, "patient", patient_id="garcia", spoken=True)

    assert reply.text.startswith("These times are free:")
