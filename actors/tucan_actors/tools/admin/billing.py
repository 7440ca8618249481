"""Charges and invoices."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from tucan_actors.fhir.writing import Json, coded, reference_to
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.admin.account import Account, sums
from tucan_actors.tools.admin.money import CURRENCIES, Amount, Code, Service, exact, shown
from tucan_actors.tools.admin.slices import every_row
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Day
from tucan_actors.tools.questions import ask, question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import BILLING

MOST = Decimal(1_000_000)

_CPT = "http://www.ama-assn.org/go/cpt"
_PAYMENT = coded("http://terminology.hl7.org/CodeSystem/payment-type", "payment")
_CURRENCIES_IN_USE = r"""
    SELECT DISTINCT substring(body FROM '"currency"\s*:\s*"([A-Z]{3})"') FROM (
        SELECT r.body FROM revision v JOIN resource r USING (patient_id, type)
        WHERE v.type IN ('ChargeItem', 'Invoice', 'Claim', 'PaymentReconciliation') LIMIT 200
    ) AS bills
"""


class Charge(Struct, frozen=True):
    amount: Amount
    service: str
    code: str
    day: date
    request: str
    """All but the amount, for asking about that."""


class Invoicing(Struct, frozen=True):
    day: date | None
    charge: Charge | None = None
    """A new charge, which is then all that is invoiced."""


@command(
    "admin",
    writes=True,
    accepts=lambda given: bool(given.keys() & {"amount", "service", "code", "named"}),
    examples=["add a charge of $120 for an office visit", "bill her 40 EUR for the flu shot"],
)
async def add_charge(
    ctx: ToolContext,
    amount: Annotated[Amount | None, "With its currency, if that was said"] = None,
    service: Service | None = None,
    code: Annotated[Code | None, "CPT"] = None,
    day: Annotated[Day | None, "Default: today"] = None,
    *,
    named: bool = False,
) -> Finding:
    """Proposes a charge on the open patient's account."""
    what, number = service.name if service else "", code.value if code else ""
    request = f"add a charge {number} {what and 'for'} {what},"
    when = day.chosen(ctx, f"{request} {amount or ''}, on") if day else ctx.today
    if not amount:
        return question(ctx.say("bill-amount"), f"{request} on {when},")
    return await charge.propose(ctx, Charge(amount, what, number, when, f"{request} on {when},"))


async def checked_money(desk: Desk, amount: Amount, request: str, day: date, in_use: set[str]) -> Json:
    say = desk.ctx.say
    if day > desk.ctx.today:
        ask(say("bill-future", day=day))
    in_use = in_use or {row[0] for row in await desk.connection.fetch(_CURRENCIES_IN_USE) if row[0]}
    if not (currency := amount.currency(in_use)):
        ask(say("bill-currency", amount=amount.value), f"{request} {amount.value}")
    # "1.200" is a thousand and more in some countries, so even zeros count as digits too many.
    if not 0 < amount.value < MOST or -int(amount.value.as_tuple().exponent) > CURRENCIES[currency].digits:
        ask(say("bill-implausible", amount=f"{amount.value} {currency}"), request)
    return {"value": exact(amount.value, currency), "currency": currency}


async def _new_charge(desk: Desk, plan: Charge, account: Account) -> Json:
    say = desk.ctx.say
    price = await checked_money(desk, plan.amount, plan.request, plan.day, account.currencies)
    name = plan.service or ("" if plan.code else say("bill-service"))
    elements = {
        "status": "billable",
        "code": coded(_CPT, plan.code, text=name) if plan.code.isdigit() else {"text": f"{plan.code} {name}".strip()},
        "subject": desk.subject,
        "context": desk.encounter if plan.day == desk.ctx.today else None,
        "occurrenceDateTime": plan.day,
        "priceOverride": price,
        "enterer": desk.author,
        "enteredDate": desk.proposed,
    }
    return desk.create("ChargeItem", elements)


@action(CLINIC)
async def charge(desk: Desk, plan: Charge) -> Draft:
    """Only the proposer is shown the summary. Staff may approve it, so what follows leaves the service out."""
    say, account = desk.ctx.say, Account(await every_row(desk.ctx, BILLING))
    price = (await _new_charge(desk, plan, account))["priceOverride"]
    amount, service = shown(price["value"], price["currency"]), f"{plan.service} {plan.code}".strip()
    summary = say("bill-charge-for" if service else "bill-charge", amount=amount, service=service, day=plan.day)
    return Draft(summary, say("bill-charged", amount=amount, day=plan.day))


@command(
    "admin",
    writes=True,
    accepts=lambda given: given.keys() <= {"day"} or given.keys() in ({"amount"}, {"amount", "service"}),
    examples=["create an invoice for her open charges", "bill him"],
)
async def create_invoice(
    ctx: ToolContext,
    day: Annotated[Day | None, "Only the charges of this day"] = None,
    *,
    amount: Amount | None = None,
    service: Service | None = None,
) -> Finding:
    """Proposes an invoice for all of the open patient's charges that are not invoiced yet."""
    if amount:
        what = service.name if service else ""
        new = Charge(amount, what, "", ctx.today, f"invoice {what and 'for'} {what},")
        return await invoice.propose(ctx, Invoicing(None, new))
    return await invoice.propose(ctx, Invoicing(day.chosen(ctx, "create an invoice for") if day else None))


@action(CLINIC)
async def invoice(desk: Desk, plan: Invoicing) -> Draft:
    """One for each currency. What the patient has paid ahead goes towards it."""
    say, account = desk.ctx.say, Account(await every_row(desk.ctx, BILLING))
    waiting = {row: amount for row, amount in account.charges.items() if not plan.day or row.when[:10] == str(plan.day)}
    if plan.charge:
        item = await _new_charge(desk, plan.charge, account)
        item["status"], price = "billed", item["priceOverride"]
        label = f"{plan.charge.day} {plan.charge.service}".strip()
        what = await _issue(desk, account, price["currency"], {reference_to(item): (label, price["value"])})
        return Draft(
            say("bill-invoice", what=what), say("bill-invoiced", what=shown(price["value"], price["currency"]))
        )
    if not waiting:
        raise Declined(
            Finding.joined(
                [
                    Finding(say("bill-nothing-that-day" if plan.day else "bill-nothing-to-invoice", day=plan.day)),
                    left_out(desk.ctx, account),
                ]
            )
        )
    for row in waiting:
        (await desk.edit(row.ref))["status"] = "billed"
    parts = []
    for currency in sorted(sums(waiting)):
        charges = {row.ref: (row.when[:10], amount) for row, amount in waiting.items() if row.currency == currency}
        parts.append(await _issue(desk, account, currency, charges))
    what = f" {say('bill-and')} ".join(parts)
    return Draft(say("bill-invoice", what=what), say("bill-invoiced", what=what), citations=wording.cited(*waiting))


async def _issue(desk: Desk, account: Account, currency: str, charges: dict[str, tuple[str, Decimal]]) -> str:
    """`charges` has each one's label and amount by its reference. The result describes the invoice."""
    say, total = desk.ctx.say, sum((amount for _, amount in charges.values()), Decimal())
    lines = [
        {
            "sequence": number,
            "chargeItemReference": {"reference": ref},
            "priceComponent": [{"type": "base", "amount": {"value": amount, "currency": currency}}],
        }
        for number, (ref, (_, amount)) in enumerate(charges.items(), 1)
    ]
    money = {"value": total, "currency": currency}
    elements = {"subject": desk.subject, "recipient": desk.subject, "date": desk.proposed, "lineItem": lines}
    new = desk.create("Invoice", elements | {"totalNet": money, "totalGross": money})
    due = total
    for row, credit in account.credit.items():
        if row.currency == currency and (used := min(credit, due)) > 0:
            earlier = await desk.edit(row.ref)
            earlier["detail"] = [*earlier.get("detail", ()), towards(reference_to(new), used, currency)]
            due -= used
    new["status"] = "issued" if due else "balanced"
    items = "; ".join(f"{label} {shown(amount, currency)}".strip() for label, amount in charges.values())
    paid = say("bill-invoice-credit", paid=shown(total - due, currency), due=shown(due, currency))
    return say("bill-invoice-part", total=shown(total, currency), items=items) + (paid if due != total else "")


def towards(invoice: str, value: Decimal, currency: str) -> Json:
    return {"type": _PAYMENT, "request": {"reference": invoice}, "amount": {"value": value, "currency": currency}}


def left_out(ctx: ToolContext, account: Account) -> Finding:
    return wording.aside(ctx, "bill-left-out", account.left_out)
