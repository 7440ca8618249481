"""The cases are model-labelled."""

import json
import re

import pytest

from tests import fhir
from tests.actors.model.conftest import CHART, _drug, _result
from tests.scripted_model import ScriptedModel, says
from tucan_actors.language.messages import catalogue
from tucan_actors.records import orgs
from tucan_actors.workflows.diagnosis import flow, values
from tucan_actors.workflows.diagnosis.findings import stances
from tucan_actors.workflows.diagnosis.table import TABLE
from tucan_contracts.api import TextDelta
from tucan_contracts.identity import ModelSettings

pytestmark = pytest.mark.anyio

EN = catalogue("en")


def flags(reply, say=EN):
    return [flag for flag in TABLE.flags if f"- {say(f'dx-flag-{flag}')}:" in reply.text]


@pytest.fixture
async def say(clinic):
    await clinic.load(*CHART, fhir.patient("bob", "Bob", "Baxter"))
    return lambda text, **more: clinic.ask(
        text, **{"session_id": "s", "vertical": "diagnosis", "patient_id": "ada"} | more
    )


@pytest.fixture
async def model(clinic):
    async with ScriptedModel.serving() as scripted:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(scripted.url, "scripted"))
        yield scripted


def ranks(*differential, question="", test=""):
    """Evidence that is no id stands for the chart fact with those words."""

    def step(request):
        chart = request["messages"][1]["content"]

        def ids(said):
            return [one if one[1:].isdigit() else re.search(rf"\[(r\d+)\] .*{one}", chart)[1] for one in said]

        listed = [{"name": name, "for": ids(pro), "against": ids(con)} for name, pro, con in differential]
        return says(json.dumps({"differential": listed, "question": question, "test": test}))

    return step


@pytest.mark.parametrize(
    ("text", "affirmed"),
    [
        ("no chest pain", ""),
        ("No fever, chest pain since noon", "chest-pain"),
        ("denies chest pain, dyspnea and syncope", ""),
        ("Denies fever, chest pain since noon", "chest-pain"),
        ("denies CP/SOB but has a stiff neck", "stiff-neck"),
        ("negative for fever or hemoptysis; fainted twice", "syncope"),
        ("no relief of the chest pain", "chest-pain"),
        ("neck stiffness absent, headache", "headache"),
        ("no urinary retention or saddle anesthesia", ""),
        ("can't breathe", "dyspnea"),
        ("not on warfarin, not pregnant", ""),
        ("family history of cancer", ""),
        ("Kein Fieber, aber Brustschmerzen", "chest-pain"),
        ("keine Atemnot oder Brustschmerzen", ""),
        ("Brustschmerzen werden verneint", ""),
        ("nimmt Marcumar, gestürzt", "anticoagulant fall"),
    ],
)
def test_what_is_denied_is_no_sign(text, affirmed):
    assert sorted(stances(text)[0]) == affirmed.split()


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("BP 82/50, HR 135", [{"hypotension", "low-pressure"}, {"tachycardia", "severe-tachycardia"}]),
        ("RR 190/100, Fieber 39,2", [{"severe-hypertension", "pressure-over-160"}, {"fever"}]),
        ("temp 101.3F, sats 88%", [{"fever"}, {"hypoxia"}]),
        ("fever 3 days, hemoglobin A1c 6.5, potassium 20 meq daily", []),
        ("glucose 30, pulse 700", [None, None]),
        ("K 6.4", [{"potassium"}]),
    ],
)
def test_values_are_read_in_their_units(text, signs):
    assert [one.signs for one in values.said_in(text)] == signs


def test_every_flag_has_a_name_in_each_language():
    assert [
        flag for flag in TABLE.flags for one in (EN, catalogue("de")) if f"dx-flag-{flag}" not in one.messages
    ] == []


async def test_without_a_model_flags_join_words_and_chart(clinic, say):
    await clinic.load(
        _drug("w", "Warfarin 5 mg", "active"),
        _result("k2", "2823-3", "Potassium", "2026-12-30", 6.5, "mmol/L"),
        _result("o2", "2708-6", "Oxygen saturation", "2025-01-01", 85, "%"),
    )

    reply = await say("She hit her head this morning. No chest pain.")

    assert (reply.status, flags(reply), reply.model_written) == ("needs_model", ["anticoagulated", "result"], False)
    assert [one.reference for one in reply.citations] == ["MedicationRequest/w", "Observation/k2", "Observation/o2"]
    assert "not measured since: Oxygen saturation 85 % on 2025-01-01" in reply.text


async def test_no_flag_is_no_all_clear_and_findings_add_up_and_can_be_removed(say):
    first = await say("new headache since Monday")

    assert (flags(first), EN("dx-no-flags") in first.text, "Not checked: blood pressure" in first.text) == (
        [],
        True,
        True,
    )
    assert [flags(await say(text)) for text in ("neck is stiff", "remove finding 2")] == [["meningitis"], []]


async def test_it_works_in_german(say):
    reply = await say("Seit heute Atemnot, keine Brustschmerzen", locale="de")

    assert flags(reply, catalogue("de")) == ["breathing"]


async def test_requests_pass_on_and_findings_do_not(say):
    await say("start")
    requests = ("What was her last A1c?", "allergies", "order a troponin for chest pain", "Bob Baxter's allergies")
    findings = (
        "BP 82/50",
        "started vomiting",
        "chest pain",
        "smoker",
        "What could be causing her chest pain?",
        "Murphy sign positive",
        "Seen by Dr. Jones yesterday",
        "Starke Kopfschmerzen seit Montag",
        "Ada Quill has a cough",
        "is short of breath",
    )

    assert [text for text in (*requests, *findings) if (await say(text)).text.startswith("Noted")] == list(findings)
    assert (await say("Bob Baxter has chest pain")).text == EN("dx-another-patient")


async def test_evidence_is_rendered_by_code_and_what_is_made_up_is_left_out(say, model):
    model.steps.append(
        ranks(
            ("Pyelonephritis", ["f1", "diabetes", "r999"], ["f2"]),
            ("Sepsis with lactate 9.1", ["f1"], []),
            ("Digoxin toxicity", ["f1"], []),
            ("Appendicitis", ["f7", "nothing recorded"], []),
            ("Emphysema", ["years old"], []),
            question="Does she have chest pain?",
        )
    )

    reply = await say("Flank pain and fever. No dysuria.")

    assert reply.text.splitlines()[-6:] == [
        "1. Pyelonephritis",
        "   For: “Flank pain and fever” (f1); Type 2 diabetes",
        "   Against: “No dysuria” (f2)",
        EN("dx-left-out", count=4),
        EN("dx-yours"),
        "The model asks: Does she have chest pain?",
    ]
    assert (reply.status, reply.model_written, [one.reference for one in reply.citations]) == (
        *("needs_input", True),
        ["Condition/dm"],
    )
    assert flags(await say("yes")) == ["chest-pain"]


async def test_a_test_and_the_conclusion_are_proposals(clinic, say, model):
    model.steps.append(ranks(("Pneumonia", ["f1"], []), test="chest x-ray"))

    (order,) = await clinic.approve(await say("productive cough"))
    refused = await say("conclusion: not pneumonia")
    (problem,) = await clinic.approve(await say("working diagnosis: 1"))

    assert (order["resourceType"], refused.text) == ("ServiceRequest", EN("dx-which-conclusion"))
    assert (problem["code"]["text"], problem["verificationStatus"]["coding"][0]["code"]) == ("Pneumonia", "provisional")


async def test_a_failing_model_loses_no_finding_and_rounds_are_bounded(say, model, monkeypatch):
    monkeypatch.setattr(flow, "MOST_ROUNDS", 1)
    model.steps += [says("I am no JSON"), ranks(("Angina", ["f1"], []))]

    failed, again, last = [await say(text) for text in ("chest pain", "try again", "fainted")]

    assert (flags(failed), EN("dx-model-failed") in failed.text) == (["chest-pain"], True)
    assert "For: “chest pain” (f1)" in again.text
    assert (flags(last), len(model.requests)) == (["chest-pain", "consciousness"], 2)


async def test_flags_are_streamed_ahead_of_the_differential_and_once(clinic, say, model):
    model.steps.append(ranks(("Angina", ["f1"], [])))

    *events, reply = [one async for one in clinic.client().stream("chest pain", vertical="diagnosis", patient_id="ada")]

    first, second = [one.text for one in events if isinstance(one, TextDelta)]
    assert ("Red flags" in first, first + second) == (True, reply.text)


async def test_only_a_clinician_may_use_it(say):
    assert (await say("cough", role="patient")).status == "refused"


@pytest.mark.parametrize(
    ("findings", "flagged", "remark"),
    [
        (["Had chest pain two years ago."], False, "what is long past in"),
        (["Chest pain two years ago, and again today."], True, ""),
        (["3-day history of chest pain."], True, ""),
        (["Chest pain over the last year."], True, ""),
        (["Chest pain.", "Sorry, actually no chest pain."], False, ""),
        (["Chest pain this morning.", "Actually no chest pain now."], True, "also denied, in"),
    ],
)
async def test_what_is_long_past_or_taken_back_raises_no_flag(say, findings, flagged, remark):
    reply = [await say(one) for one in findings][-1]

    assert ("acute coronary syndrome" in reply.text, remark in reply.text) == (flagged, True)
