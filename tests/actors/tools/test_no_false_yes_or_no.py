"""A yes needs more than a shared word, and a "nothing" says what it leaves out."""

import pytest

from tests import fhir
from tests.fhir import HL7, LOINC, charted, coded, quantity, text

pytestmark = pytest.mark.anyio

NOT_SHOWN = "Preliminary or restricted entries, if there are any, are not shown here. The clinic can tell you more."


def procedure(id, name, day="2020-01-01", **elements):
    return charted("Procedure", id, status="completed", code=text(name), performedDateTime=day, **elements)


async def said(clinic, question, role="clinician"):
    return (await clinic.ask(question, role, patient_id="ada")).text


async def test_a_shared_word_gets_no_yes(clinic):
    problems = "Pre-eclampsia", "Non-Hodgkin lymphoma", "Pseudo gout", "Sleep paralysis", "Seizure-like activity"
    problems += "Cold sore", "Stress fracture"
    done = "Nerve block", "Attempted hysterectomy", "Mammogram reminder letter"
    await clinic.load(
        fhir.patient(),
        *(fhir.condition(f"c{index}", name) for index, name in enumerate(problems)),
        *(procedure(f"p{index}", name) for index, name in enumerate(done)),
    )
    things = "eclampsia", "hodgkin lymphoma", "gout", "sleep", "seizures", "a cold", "stress", "nerve therapy"
    things += "a hysterectomy", "a mammogram", "lymphoma", "pre-eclampsia", "a nerve block"
    confirmed = [one for one in things if (await said(clinic, f"has she had {one}")).startswith("Yes")]
    assert confirmed == ["lymphoma", "pre-eclampsia", "a nerve block"]


async def test_a_patient_is_told_that_entries_may_be_withheld_whether_or_not_any_are(clinic):
    await clinic.load(fhir.patient())
    without = await said(clinic, "my last a1c", "patient")
    await clinic.load(fhir.a1c("a", 7.0, "2026-01-01", status="preliminary"))
    assert await said(clinic, "my last a1c", "patient") == without == f"No HbA1c result is recorded. {NOT_SHOWN}"


async def test_mean_blood_pressure_is_the_mean_unless_an_arterial_one_is_charted(clinic):
    pressures = fhir.blood_pressure("a", 120, 80, "2026-10-01"), fhir.blood_pressure("b", 140, 90, "2026-11-01")
    await clinic.load(fhir.patient(), *pressures)
    assert "130/85 mmHg" in await said(clinic, "mean blood pressure")
    arterial = coded(LOINC, "8478-0", "Mean blood pressure")
    await clinic.load(fhir.observation("m", arterial, "2026-11-01", valueQuantity=quantity(95, "mmHg")))
    assert await said(clinic, "mean blood pressure") == "Mean arterial pressure 95 mmHg on 2026-11-01."


async def test_unpaid_bills_leave_out_the_settled_ones(clinic):
    def invoice(id, status):
        return charted("Invoice", id, status=status, date="2026-01-01", totalGross={"value": 30, "currency": "USD"})

    claim = fhir.resource("Claim", "c", status="active", use="claim", patient=fhir.ref("Patient/ada"))
    await clinic.load(fhir.patient(), invoice("due", "issued"), invoice("paid", "balanced"), claim)
    reply = await clinic.ask("unpaid invoices", patient_id="ada")
    assert [one.reference for one in reply.citations] == ["Invoice/due"]
    assert reply.text.endswith("Submitted claims for which no payment is recorded: 1.")


async def test_a_surgical_history_has_old_operations_and_those_on_the_problem_list(clinic):
    screenings = (procedure(f"s{index}", "Depression screening") for index in range(45))
    old, listed = procedure("old", "Appendectomy", "1990-01-01"), fhir.condition("t", "History of tubal ligation")
    await clinic.load(fhir.patient(), old, listed, *screenings)
    assert (await said(clinic, "procedure history")).endswith(
        "Appendectomy (1990-01-01)\nThe list is cut short: 5 more.\nElsewhere in the chart: History of tubal ligation."
    )


async def test_a_consent_is_named_in_words(clinic):
    scope = {"coding": [{"system": HL7 + "consentscope", "code": "adr"}]}
    consent = fhir.resource("Consent", "c", status="active", scope=scope, patient=fhir.ref("Patient/ada"))
    await clinic.load(fhir.patient(), consent)
    assert await said(clinic, "any advance directive") == "Consents and directives: Advance directive."


@pytest.mark.parametrize(
    ("question", "role", "opening"),
    [
        ("any flags on this chart", "clinician", "Alerts: nothing recorded."),
        ("care plan goals", "clinician", "Goals: nothing recorded."),
        ("which vaccines did she refuse", "clinician", "No entry for refused vaccine"),
        ("what is on my care plan", "patient", "Care plans: nothing recorded."),
    ],
)
async def test_a_list_is_asked_for_in_more_ways(ada, question, role, opening):
    assert (await said(ada, question, role)).startswith(opening)


async def test_the_results_of_a_study_include_the_value_that_it_measures(clinic):
    score = fhir.observation("t", coded(LOINC, "38265-5", "T-score"), "2020-01-01", valueQuantity={"value": -2.6})
    await clinic.load(fhir.patient(), procedure("p", "Bone density scan"), score)
    assert (await said(clinic, "dexa results")).endswith("Results of that day: T-score -2.6 on 2020-01-01.")
