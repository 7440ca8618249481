"""A patient's and a guest's questions."""

import pytest

from tests import fhir
from tests.actors.scheduling.conftest import Desk
from tests.scripted_model import ScriptedModel, fact, says
from tucan_actors.language.messages import catalogue
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings

pytestmark = pytest.mark.anyio

EN = catalogue("en")
A1C = "HbA1c (hemoglobin A1c) shows average blood sugar over about three months."
NO_ADVICE = f"{EN('assistant-no-advice')}\n{EN('callback-offer')}"


@pytest.fixture
async def ask(clinic):
    limits = [{"low": fhir.quantity(4, "%"), "high": fhir.quantity(5.6, "%")}]
    await clinic.load(
        fhir.patient(),
        fhir.patient("bob", "Bob", "Stone"),
        fhir.a1c("a1c", 7.2, "2026-11-02", referenceRange=limits),
        fhir.prescription("m", "Metformin 500 mg", dosageInstruction=[{"text": "1 tablet PO BID"}]),
        fhir.condition("c", "Asthma"),
    )

    async def ask(text, role="patient"):
        return await clinic.ask(text, role, patient_id="ada" if role == "patient" else None)

    return ask


@pytest.mark.parametrize("text", ["what was my last A1c?", "Is my A1c okay?", "what does my a1c mean"])
async def test_a_result_comes_with_what_the_test_is_and_how_it_stands_to_its_range(ask, text):
    reply = await ask(text)

    assert (reply.agent, [one.reference for one in reply.citations]) == ("patient-assistant", ["Observation/a1c"])
    assert reply.text.splitlines()[1:] == [
        f"{A1C} Your HbA1c on 2026-11-02 is outside the range that your record gives (4–5.6 %).",
        EN("assistant-ask-the-clinic"),
    ]


async def test_tests_and_shorthand_are_put_in_plain_words(ask):
    assert (await ask("What is HbA1c?")).text == A1C
    assert "1 tablet by mouth twice a day" in (await ask("what medicines am I on?")).text


@pytest.mark.parametrize(
    "text", ["my wife's results", "{name}'s allergies", "Is {name} a patient here?", "when is my son's appointment"]
)
@pytest.mark.parametrize("role", ["patient", "guest"])
async def test_anyone_elses_record_is_refused_alike_whether_or_not_they_are_a_patient(ask, text, role):
    known, unknown = [await ask(text.format(name=name), role) for name in ("Bob Stone", "Ned Nowak")]

    assert (known.status, known.text, known.citations) == ("refused", unknown.text, ())


@pytest.mark.parametrize("text", ["do I have cancer?", "should I double my dose?", "can I stop taking metformin"])
async def test_a_diagnosis_or_advice_leads_to_the_clinic(ask, text):
    assert [(await ask(text, role)).text for role in ("patient", "guest")] == [NO_ADVICE] * 2


async def test_a_name_in_lower_case_is_refused_and_a_guest_may_book_for_a_relative(ask):
    assert (await ask("what is bob stone taking")).status == "refused"
    assert (await ask("book an appointment for my son", "guest")).status != "refused"


async def test_a_guest_is_told_how_to_reach_the_clinic(clinic, ask):
    phone = [{"system": "phone", "value": "555-0100"}]
    await clinic.load(fhir.resource("Organization", "o", name="Test Clinic", telecom=phone))

    assert (await ask("what's your phone number?", "guest")).text == "This is Test Clinic: 555-0100."


async def test_a_recorded_diagnosis_is_the_patients_to_read(ask):
    assert [one.reference for one in (await ask("do I have asthma?")).citations] == ["Condition/c"]


async def test_a_models_advice_and_inventions_are_left_out_and_a_guest_never_reaches_it(clinic, ask):
    async with ScriptedModel.serving() as model:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        model.steps.append(lambda sent: says(f"It is {fact(sent, 'HbA1c')}. You should take more. Your LDL is 99."))
        reply = await ask("What do you make of how things stand?")
        guest = await ask("Tell me a story about dragons", "guest")

    assert (reply.model_written, "7.2" in reply.text, "take more" in reply.text, "99" in reply.text) == (
        *(True, True),
        *(False, False),
    )
    assert (guest.text, len(model.requests)) == (EN("caller-not-understood-guest"), 1)


async def test_a_guest_is_told_who_works_at_the_clinic(ask, clinic):
    await clinic.load(fhir.practitioner("chen", "Chen"), Desk.role("chen", ("09:00", "12:00")))

    assert (await ask("which doctors work there?", "guest")).text == "Dr. Chen: Mon–Fri 09:00–12:00."


@pytest.mark.parametrize(
    "text",
    [
        *("how do I start the new medicine, is there a form", "when do I start the new medicine"),
        *("how can I check my A1c", "how often do I check my A1c", "I need my A1c checked", "I need new medicine"),
        "I want a blood test",
    ],
)
async def test_how_or_when_to_do_something_is_for_a_person_and_gets_no_chart_facts(ask, text):
    reply = await ask(text)

    assert (reply.text.splitlines()[1:], reply.citations) == ([EN("callback-offer")], ())


@pytest.mark.parametrize("text", ["how do I take my metformin", "when did I have my A1c checked"])
async def test_what_the_chart_does_answer_is_not_passed_on(ask, text):
    assert (await ask(text)).citations
