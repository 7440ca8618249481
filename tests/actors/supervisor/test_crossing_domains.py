import pytest

from tucan_deploy import sample as sample_clinic

pytestmark = pytest.mark.anyio

BOTH = "Book a follow-up in two weeks and draft a referral letter to cardiology"


@pytest.fixture
async def riverside(new_clinic):
    clinic = await new_clinic(sample_clinic.ORG.timezone)
    await clinic.load_paths(sample_clinic.FILES)
    return clinic


def kinds(reply):
    return [proposal.changes[0].reference.partition("/")[0] for proposal in reply.proposals]


async def test_a_booking_and_a_letter_come_in_one_turn(riverside):
    reply = await riverside.ask(BOTH, patient_id="garcia")

    assert (reply.agent, reply.status) == ("supervisor", "needs_approval"), reply.text
    assert kinds(reply) == ["Appointment", "DocumentReference"], reply.text


async def test_the_booking_stands_where_the_role_may_not_write_the_letter(riverside):
    reply = await riverside.ask(BOTH, role="staff", patient_id="garcia")

    assert kinds(reply) == ["Appointment"], reply.text
    assert reply.text.splitlines()[-1].startswith('Refused: "draft a referral letter to cardiology". ')


async def test_a_missing_patient_is_asked_for_before_anything_is_proposed(riverside):
    asked = await riverside.ask(
        "Create a task to call the lab and draft a referral letter to cardiology", session_id="s"
    )
    proposed = await riverside.database.value(riverside.slug, "SELECT count(*) FROM proposal")
    reply = await riverside.ask("Mrs. Garcia", session_id="s")

    assert (asked.status, proposed) == ("needs_input", 0)
    assert kinds(reply) == ["Task", "DocumentReference"], reply.text
