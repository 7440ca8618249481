from base64 import b64decode

import pytest

pytestmark = pytest.mark.anyio

ADA = "Ada Quill (1960-05-01): "
NOT_SENT = "This is recorded in the chart, not sent."

SUMMARIES = {
    "BP 128/82, T 98.6F": "Record blood pressure 128/82 mmHg, temperature 98.6 °F.",
    "log her height as 5'10\" and wt 180lbs": "Record height 70 in, weight 180 lb.",
    "record height five foot ten": "Record height 70 in.",
    "record BP one oh five over seventy": "Record blood pressure 105/70 mmHg.",
    "enter temp ninety eight point six from last Monday": "Record temperature 98.6 °F on 2026-12-28.",
    "Her pulse is 72, please record it": "Record heart rate 72 /min.",
    "add possible gout and asthma": "Add gout, asthma (provisional) to the problem list.",
    "add allergic rhinitis": "Add allergic rhinitis to the problem list.",
    "new diagnosis: arthritis of the knee": "Add arthritis of the knee to the problem list.",
    "She's allergic to kiwi, can you add that?": "Record allergy to kiwi.",
    "new allergy: codeine (nausea and vomiting), mild": "Record allergy to codeine (nausea, vomiting, mild).",
    "the penicillin allergy was a mistake": "Mark Penicillin [AllergyIntolerance/pen] as entered in error.",
    "mark her last weight as an error": "Mark Weight 8 kg on 2026-12-01 [Observation/w2] as entered in error.",
    "place a lab order for ferritin, stat": f"Order ferritin (stat). {NOT_SENT}",
    "score her AUDIT-C: 1, 1, 1": "Record AUDIT-C 3/12 (positive screen; items 1, 1, 1).",
    "GAD-7 15/21": "Record GAD-7 15/21 (severe).",
    "add a note: Mr. Stone called. Ok?": "Sign and file this progress note: “Mr. Stone called. Ok?”",
}
NO_ORDERS = (
    "add no asthma to the problem list",
    "add her mother's asthma to the problem list",
    "add hand, foot and mouth disease to the problem list",
    "add asthma action plan",
    "record that she is not allergic to latex",
    "record no allergy to latex",
    "was her last weight entered in error?",
    "order A1c but not lipids",
    "order an A1c?",
    "orders for A1c",
    "referrals to cardiology",
    "open visits",
    "weight 2020",
    "record weight 80 kg tomorrow",
    "is her pulse 72, record it",
)


async def test_everyday_wording_proposes_the_exact_change(say):
    found = {text: [one.summary.removeprefix(ADA) for one in (await say(text)).proposals] for text in SUMMARIES}

    assert found == {text: [summary] for text, summary in SUMMARIES.items()}


async def test_negations_questions_and_other_peoples_facts_propose_nothing(say):
    assert [text for text in NO_ORDERS if (await say(text)).proposals] == []


async def test_a_missing_or_impossible_detail_gets_a_question_that_can_be_answered(say):
    answers = {
        ("record her weight", "70 kg"): "Record weight 70 kg.",
        ("record weight 70 yesterday", "kg"): "Record weight 70 kg on 2027-01-01.",
        ("add a problem", "gout"): "Add gout to the problem list.",
        ("add a severe allergy", "latex"): "Record allergy to latex (severe).",
        ("order labs for fatigue", "TSH"): f"Order TSH (reason: fatigue). {NOT_SENT}",
        ("refer her for acne", "derm"): f"Refer to dermatology (reason: acne). {NOT_SENT}",
        ("record PHQ-2 score 9", "2, 3"): "Record PHQ-2 5/6 (positive screen; items 2, 3).",
        ("score PHQ-2 1, 4", "1"): "Record PHQ-2 1/6 (negative screen).",
        ("write a note", "Doing well."): "Sign and file this progress note: “Doing well.”",
    }

    found = {pair: ((await say(pair[0])).status, (await say(pair[1])).text.splitlines()[0]) for pair in answers}

    assert found == {pair: ("needs_input", ADA + summary) for pair, summary in answers.items()}


async def test_a_problem_is_coded_only_if_the_code_is_that_concept_and_is_listed_once(clinic, say):
    written = await clinic.approve(await say("add HTN and heart disease since 2020"))

    assert sorted(((one["code"], one["onsetDateTime"]) for one in written), key=str) == [
        ({"coding": [{"system": "http://snomed.info/sct", "code": "38341003"}], "text": "Hypertension"}, "2020"),
        ({"text": "heart disease"}, "2020"),
    ]
    again = await say("add high blood pressure")
    assert (again.text, again.proposals) == ("Already recorded: Hypertension (onset 2020).", ())


async def test_one_of_several_problems_is_chosen_and_resolved(clinic, say):
    await clinic.approve(await say("add type 1 diabetes"))
    asked = await say("resolve the diabetes as of yesterday")

    (written,) = await clinic.approve(await say("2"))

    assert (asked.status, written["id"], written["abatementDateTime"]) == ("needs_input", "dm", "2027-01-01")
    assert (await say("resolve type 2 diabetes")).text.startswith("Not active")


async def test_a_new_allergy_names_the_current_drug_that_it_concerns(clinic, say):
    reply = await say("add an allergy to Glucophage, severe rash")

    (written,) = await clinic.approve(reply)

    assert reply.proposals[0].summary == (
        f"{ADA}Record allergy to glucophage (rash, severe). "
        "Warning, this concerns a current drug, which stays active until you stop it: Metformin 500 mg."
    )
    assert (written["category"], written["criticality"]) == (["medication"], "high")
    assert (
        await say("add a metformin allergy")
    ).text == "Already recorded: Glucophage (rash, worst reaction severe, criticality high)."


async def test_no_known_allergies_is_refused_beside_an_allergy_and_ended_by_one(clinic, say):
    assert (await say("record NKDA")).status == "refused"
    await clinic.approve(await say("resolve the penicillin allergy"))
    await clinic.approve(await say("record no known allergies"))
    asserted = (await clinic.context("ada")).slices["allergies"]

    await clinic.approve(await say("add a latex allergy"))
    await clinic.approve(await say("mark the latex allergy as an error"))

    assert b"none_known" in asserted.json
    assert b"none_known" not in (await clinic.context("ada")).slices["allergies"].json


async def test_an_entry_marked_as_an_error_leaves_the_answers(clinic, say):
    asked = await say("mark her weight as entered in error")

    (written,) = await clinic.approve(await say("the first one"))

    assert asked.text == "Which one?\n1. Weight 8 kg on 2026-12-01\n2. Weight 80 kg on 2026-10-01"
    assert (written["id"], written["status"]) == ("w2", "entered-in-error")
    assert (await say("last weight")).text == "Weight 80 kg on 2026-10-01."


async def test_an_entry_of_another_chart_cannot_be_marked(say):
    reply = await say("mark Observation/w1 as an error", patient_id="bob")

    assert (reply.status, reply.proposals) == ("needs_input", ())


async def test_orders_and_referrals_are_recorded_once(clinic, say):
    await clinic.approve(await say("repeat the A1c in 3 months"))
    await clinic.approve(await say("refer her to cardiology for palpitations, urgent"))

    replies = [await say(text) for text in ("order A1c in 3 months", "urgent referral to cardiology")]

    assert [(reply.text.partition(" (")[0], reply.proposals) for reply in replies] == [
        ("Already recorded: HbA1c", ()),
        ("Already recorded: Referral to cardiology", ()),
    ]


async def test_a_positive_ninth_item_is_called_out_and_stays_with_the_score(clinic, say):
    reply = await say("PHQ-9: 0,0,0,0,0,0,0,0,1")

    await clinic.approve(reply)

    assert "Item 9 (thoughts of death or self-harm) is positive." in reply.text
    assert (
        await say("last PHQ-9")
    ).text == "PHQ-9: 1 on 2027-01-02 (minimal, item 9 positive, note: items 0, 0, 0, 0, 0, 0, 0, 0, 1)."


async def test_a_visit_holds_what_is_recorded_until_it_is_closed(clinic, say):
    (visit,) = await clinic.approve(await say("open a visit for cough"))
    assert (await say("start a visit")).text == "A visit is already open today."
    (pulse,) = await clinic.approve(await say("pulse 70"))
    (note,) = await clinic.approve(await say("add a note: Lungs clear; {no} <b>wheeze</b>."))
    (closed,) = await clinic.approve(await say("close the visit"))

    reference = {"reference": f"Encounter/{visit['id']}"}
    assert (pulse["encounter"], note["context"]) == (reference, {"encounter": [reference]})
    assert b64decode(note["content"][0]["attachment"]["data"]) == b"Lungs clear; {no} <b>wheeze</b>."
    assert (closed["status"], (await say("close the visit")).text) == ("finished", "No visit is open.")


async def test_a_signed_note_gets_an_addendum_and_is_not_edited(clinic, say):
    (written,) = await clinic.approve(await say("edit the last note: It was the left arm."))

    assert written["relatesTo"] == [{"code": "appends", "target": {"reference": "DocumentReference/n1"}}]
