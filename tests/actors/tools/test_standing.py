import pytest

from tests import fhir

pytestmark = pytest.mark.anyio


@pytest.fixture
async def ask(clinic):
    await clinic.load(fhir.patient(), fhir.condition("c", "Gout"))
    return lambda text: clinic.ask(text, patient_id=fhir.PATIENT, session_id="s")


@pytest.mark.parametrize("text", ["How fresh is this chart?", "where does this chart come from"])
async def test_a_chart_says_where_it_is_kept_and_what_it_holds(ask, text):
    source, counts = (await ask(text)).text.split(". ")

    assert (source[:26], counts) == ("The chart is kept in TUCAN", "It has 2 resources: Condition 1, Patient 1.")


async def test_the_open_visit_is_named(ask, clinic):
    assert (await ask("Is there a visit open right now?")).text == "No visit is open."
    (visit,) = await clinic.approve(await ask("open a visit"))

    assert [one.reference for one in (await ask("is the visit still open")).citations] == [f"Encounter/{visit['id']}"]


async def test_what_awaits_approval_is_listed_and_a_yes_to_the_list_approves_nothing(ask, clinic):
    assert (await ask("pending proposals")).text.startswith("Nothing that was proposed")
    (proposal,) = (await ask("record BP 128/82")).proposals
    before = await clinic.export()

    reply = await ask("What is waiting for approval?")
    await ask("yes")

    assert reply.text.splitlines()[0] == f"- {proposal.summary} (until 2027-01-02 12:30, id {proposal.id})"
    assert await clinic.export() == before
