import asyncio

import pytest

from tests.fhir import charted

pytestmark = pytest.mark.anyio

SCOPE = "The balance covers invoices, open charges and the patient's payments, not claims to insurers."


def usd(value):
    return {"value": value, "currency": "USD"}


def imported_charge(id, **more):
    return charted("ChargeItem", id, **{"status": "billable", "code": {"text": "HIV test"}} | more)


@pytest.fixture
def do(clinic, desk):
    async def do(text):
        return {one["resourceType"]: one for one in await clinic.approve(await desk(text), "staff")}

    return do


@pytest.fixture
def balance(desk):
    async def balance(role="staff", text="what is her balance"):
        return (await desk(text, role=role)).text.removesuffix(f" {SCOPE}")

    return balance


async def test_charges_are_invoiced_and_paid_in_parts_to_the_cent(do, balance):
    await do("charge $0.10 for a form")
    await do("charge her $1,000.20 for an office visit")
    assert await balance() == "Balance due: 1000.30 USD. Charges not yet invoiced: 1000.30 USD."

    assert (await do("create an invoice"))["Invoice"]["totalGross"] == usd(1000.3)
    await do("she paid $1000 by card")
    assert await balance() == "Balance due: 0.30 USD. Unpaid on invoices: 0.30 USD."

    assert (await do("she paid in full"))["Invoice"]["status"] == "balanced"
    assert await balance() == "Nothing is due."


async def test_an_overpayment_is_credit_that_the_next_invoice_uses(do, balance):
    await do("record a payment of 50 EUR")
    assert await balance() == "Nothing is due. In credit: 50.00 EUR. Paid ahead: 50.00 EUR."

    await do("charge 30,50 for a consultation")
    assert (await do("bill her"))["Invoice"]["status"] == "balanced"
    assert await balance() == "Nothing is due. In credit: 19.50 EUR. Paid ahead: 19.50 EUR."


async def test_imported_bills_count_by_currency_but_claims_do_not(clinic, balance):
    line = {"chargeItemReference": {"reference": "ChargeItem/invoiced"}}
    await clinic.load(
        imported_charge("invoiced", priceOverride=usd(180)),
        imported_charge("open", priceOverride={"value": 5, "currency": "EUR"}),
        imported_charge("unpriced"),
        charted("Invoice", "i", status="issued", totalGross=usd(30), lineItem=[line]),
        charted("Invoice", "old", status="balanced", totalGross=usd(70)),
        charted("Claim", "c", status="active", use="claim", total=usd(180)),
    )

    owed = "Balance due: 5.00 EUR + 30.00 USD. Unpaid on invoices: 30.00 USD. Charges not yet invoiced: 5.00 EUR."
    left_out = "Not counted, as a draft or for lack of an amount: Charge (billable"
    assert await balance() == f"{owed} {left_out})."
    assert await balance("patient", "how much do I owe?") == f"{owed} {left_out}, for HIV test)."


async def test_a_currency_is_asked_for_until_the_clinic_has_one(clinic, desk):
    assert (await desk("charge 80 for a visit")).text == "In which currency is 80? For example USD or EUR."
    await clinic.approve(await desk("CAD"))

    reply = await desk("charge $20 for a visit", patient="bob")

    assert reply.proposals[0].summary == "Bob Stone: Charge 20.00 CAD for visit on 2027-01-02."


async def test_two_invoices_approved_at_once_bill_a_charge_once(clinic, desk):
    await clinic.load(imported_charge("a", priceOverride=usd(40)))
    replies = [await desk("invoice her") for _ in range(2)]

    done = await asyncio.gather(*(clinic.client("staff").approve(reply.proposals[0].id) for reply in replies))

    assert sorted(one.text for one in done) == [
        "Ada Quill (1960-05-01): Issued an invoice for 40.00 USD (charges: 40.00 USD). It is recorded, not sent.",
        "Nothing was written, because the record has changed since this was proposed.\n"
        "No charge is waiting to be invoiced.",
    ]
    assert [one["resourceType"] for one in await clinic.export()].count("Invoice") == 1
    assert "HIV" not in repr(replies)


async def test_staff_who_approve_a_clinicians_charge_do_not_learn_what_it_is_for(clinic, desk):
    reply = await desk("charge $40 for an HIV test", role="clinician")

    done = await clinic.client("staff").approve(reply.proposals[0].id)

    assert (done.text, done.proposals) == ("Ada Quill (1960-05-01): Charged 40.00 USD on 2027-01-02.", ())


async def test_a_payment_stays_in_its_chart_through_export_and_import(clinic, new_clinic, do):
    await do("she paid $5 cash")
    other = await new_clinic()

    await other.load(*await clinic.export())

    reply = await other.ask("her balance", patient_id="ada")
    assert reply.text == f"Nothing is due. In credit: 5.00 USD. Paid ahead: 5.00 USD. {SCOPE}"


async def test_nothing_is_billed_from_an_account_that_is_partly_unreadable(clinic, desk):
    await clinic.load(charted("Invoice", "bad", status="issued", modifierExtension=[{"url": "urn:example:x"}]))

    assert (await desk("she paid $5")).status == "failed"


async def test_an_implausible_amount_gets_a_question_and_a_patient_cannot_pay_by_saying_so(desk):
    assert (await desk("charge 1.200 EUR")).text == "1.200 EUR is not a plausible amount. What is the amount?"
    assert (await desk("record a payment of $30", role="patient")).status == "refused"
