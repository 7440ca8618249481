import pytest

pytestmark = pytest.mark.anyio

NOT_SENT = " This is recorded in the chart, not sent."
NO_PATIENT = "No patient matches that. Check the spelling, or give a birth date or an MRN."


def proposed(reply):
    return [one.summary.removeprefix("Ada Quill (1960-05-01): ") for one in reply.proposals]


async def test_a_remark_beside_an_order_becomes_its_reason(say):
    for text in ("she has anemia, so please order a CBC", "order a CBC, anemia", "order a CBC because she has anemia"):
        assert proposed(await say(text)) == [f"Order complete blood count (reason: anemia).{NOT_SENT}"], text


async def test_an_order_is_read_behind_a_label_an_introduction_or_a_last_verb(say):
    for text in (
        "allergy: latex, rash",
        "um, this is Dr. Lee, add a latex allergy, rash",
        "latex allergy, rash, add it",
    ):
        assert proposed(await say(text)) == ["Record allergy to latex (rash)."], text


async def test_a_remark_on_urgency_sets_the_priority(say):
    assert proposed(await say("refer to cardiology, it is urgent")) == [f"Refer to cardiology (urgent).{NOT_SENT}"]


async def test_a_value_may_come_before_its_name(say):
    assert proposed(await say("record 72 as her pulse")) == ["Record heart rate 72 /min."]


async def test_what_qualifies_an_order_is_never_set_aside(say):
    for text in (
        "if her sugar is low, stop metformin",
        "the cardiologist said, stop metformin",
        "her husband has a UTI, so start nitrofurantoin 100 mg bid",
        "she is pregnant, so start lisinopril 10 mg daily",
        "stop metformin because of nausea and aspirin too",
        "stop metformin because she has nausea, actually no don't",
        "hold metformin for 48h",
        "record bp 120/80, her glucose is 140",
        "add gout, she has asthma",
        "she's not due yet, order an a1c",
        "order a lipid panel, she will be fasting",
        "she is allergic to sulfa, start bactrim 800 mg bid",
        "create a task only if the labs are abnormal",
    ):
        assert proposed(await say(text)) == [], text


async def test_an_order_for_someone_else_is_not_proposed_in_the_open_chart(say):
    for text in ("Update John Doe's phone to 555-201-3344", "start amlodipine 5 mg daily for jones"):
        assert (await say(text)).text == NO_PATIENT, text
    for text in (
        "order an a1c for stone",
        "order an a1c for kowalczyk",
        "charge $40 for her daughter",
        "draft a sick note for 3 days for jones",
    ):
        assert proposed(await say(text)) == [], text


async def test_a_hospital_is_no_patient(say):
    reply = await say("refer her to Dr. Okoye in cardiology at Mercy Hospital")

    assert proposed(reply) == [f"Refer to cardiology, Dr. Okoye, Mercy Hospital.{NOT_SENT}"]


async def test_imaging_is_ordered_with_its_side_and_category(clinic, say):
    (order,) = await clinic.approve(await say("get an x-ray of her left knee to rule out fracture"))

    assert order["code"] == {"text": "X-ray of the left knee"}
    assert order["category"][0]["coding"][0]["code"] == "363679005"
    assert order["reasonCode"] == [{"text": "rule out fracture"}]


async def test_a_spoken_decimal_is_one_dose(clinic, say):
    (order,) = await clinic.approve(await say("start levothyroxine point oh five mg daily"))

    assert order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"] == 0.05


async def test_a_delegated_task_keeps_its_errands_and_can_be_called_done(clinic, say):
    (task,) = await clinic.approve(await say("ask the front desk to call her and book a follow-up"))
    assert (task["description"], task["owner"]) == ("Call her and book a follow-up", {"display": "front desk"})
    assert proposed(await say("is the follow-up task done")) == []

    (closed,) = await clinic.approve(await say("the follow-up task is done"))

    assert (closed["id"], closed["status"]) == (task["id"], "completed")


async def test_an_invoice_for_an_amount_comes_with_its_charge(clinic, say):
    written = {one["resourceType"]: one for one in await clinic.approve(await say("invoice 25 USD for the form fee"))}

    assert written["ChargeItem"]["status"] == "billed"
    assert written["Invoice"]["totalGross"] == {"value": 25, "currency": "USD"}
    assert (await say("what does she owe")).text.startswith("Balance due: 25.00 USD.")


async def test_signing_off_on_a_visit_is_no_goodbye(say):
    assert (await say("sign off on this visit")).text == "No visit is open."
