"""Requests that look like a simpler question, and must not be answered as one. Model-labelled."""

import pytest

pytestmark = pytest.mark.anyio

PASSED_ON = {
    "negation": ["is she not on losartan", "what isn't she allergic to", "she has no allergies"],
    "a relative": ["her mother's A1c", "is her husband on metformin", "does she have children"],
    "a part that may be about another": [
        "does she or her mother have gout",
        "did her mother have gout, and how old is she",
        "who is her nurse and what's their phone number",
        "where does she live and with whom",
    ],
    "a filler that describes": ["morning glucose", "right metformin dose?", "what is her A1c for"],
    "other patients": [
        "last patient's A1c",
        "which patients are on metformin",
        "who is on metformin",
        "weight for Max",
    ],
    "advice": ["is penicillin ok", "is metformin okay for her", "can she take ibuprofen"],
    "advice beside a question": [
        "ok to use latex gloves? any latex allergy?",
        "any problem with metformin and losartan",
        "any problem with giving amoxicillin",
        "what is the problem with metformin",
        "problem with metformin",
        "does she have a problem with opioids",
        "any issues with xanax",
        "any problems with adderall",
        "I'm covering today and stop her metformin, what's her weight",
    ],
    "close to a paraphrase": [
        "is she a hemophilia carrier",
        "is her husband an MRSA carrier",
        "has her A1c been below 7 systolic",
        "has her BP been below 140/90 systolic",
        "what did she grow",
        "is she a brittle diabetic",
        "she is a type 2 diabetic",
        "metformin losartan interaction",
        "when was her previous metformin dose",
    ],
    "a definition": ["what is metformin", "what is an A1c", "what does her A1c mean", "what is a normal A1c"],
    "a remark": [
        "BP stable",
        "patient deceased",
        "flu shot today",
        "she takes metformin",
        "we checked her A1c",
        "A1c 7.4",
    ],
    "an order": [
        "I need metformin",
        "I want the flu shot",
        "change her weight",
    ],
    "a plan": [
        "Is anything in her chart a problem if I want to give amoxicillin?",
        "any issues before I start ibuprofen",
    ],
    "the future": ["when is her colonoscopy", "is she having surgery", "A1c tomorrow", "next A1c"],
    "a restriction": [
        "what was she on together with losartan before breakfast",
        "where was she born",
        "allergies in 2020",
        "A1c on metformin",
    ],
    "all results": ["were her labs ever abnormal", "first A1c above 8", "prior labs", "what were her vitals before"],
    "no diagnosis": ["was she tested for gout"],
    "two questions": ["is she on metformin with asthma", "visits in 2020 and procedures"],
    "how it is done": ["how is diabetes diagnosed", "how do we measure BP"],
    "another topic's word": ["did she see a cardiologist", "is her prescription ready"],
    "a reason that matters": [
        "before I started, what was her A1c",
        "I'm seeing her husband later, what meds is he on",
        "before I refill it last A1c and weight",
        "I'm going to give her 5 mg, what's her weight",
    ],
    "a remark with a limit": ["A1c above 7", "BP not controlled", "she is due for a mammogram", "weight loss"],
    "medicine in general": ["what drugs are used for hypertension", "what is sarcoidosis", "what is the target BP"],
    "an allergen that is owned": ["does she have a dog"],
    "a place": ["what is her BP at home"],
    "a condition": ["if her A1c is above 8, stop metformin", "when her BP is under 100, stop losartan"],
    "a word of two trades": ["is she fit", "loop her in", "what is the differential", "last sodium and PT"],
    "something said before": ["what was the result"],
}


@pytest.mark.parametrize("kind", PASSED_ON)
async def test_a_request_that_is_not_wholly_understood_is_passed_on(ada, kind):
    statuses = {text: (await ada.ask(text, patient_id="ada")).status for text in PASSED_ON[kind]}

    assert statuses == dict.fromkeys(PASSED_ON[kind], "needs_model")


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("ok so, um, what did her A1c come back as?", "A1c"),
        ("I was hoping you could pull up his most recent A1c", "A1c"),
        ("do we have a weight", "weight"),
        ("when did we last check a TSH", "TSH"),
        ("what's the patients potassium", "potassium"),
        ("how has her A1c changed over time", "A1c trend"),
        ("what's on the problem list", "problems"),
        ("any illnesses", "problems"),
        ("when was her colonoscopy", "colonoscopy"),
        ("has she got anything booked", "next appointment"),
        ("is she on any ARBs", "is she on losartan"),
    ],
)
async def test_everyday_wording_gets_the_answer_of_the_plain_question(answer, said, plain):
    text, cited = await answer(said)

    assert cited
    assert (text, cited) == await answer(plain)


async def test_a_word_of_scope_inside_a_name_does_not_affirm_another_disease(ada):
    reply = await ada.ask("does she have chronic bronchitis", patient_id="ada")

    assert reply.status == "needs_model"


async def test_a_resource_is_read_by_its_reference(answer):
    assert (await answer("read Procedure/col"))[1] == "col"
    assert await answer("read Procedure/other") == ("No such resource is in this chart.", "")


async def test_staff_are_told_that_they_may_not_read_results(ada):
    reply = await ada.ask("last A1c", "staff", patient_id="ada")

    assert (reply.status, reply.text) == ("refused", "HbA1c: the staff role may not read this.")


async def test_a_reply_is_in_the_language_of_the_turn(answer):
    assert await answer("last A1c", locale="de") == ("HbA1c 7.1 % am 2026-11-02.", "a4")
