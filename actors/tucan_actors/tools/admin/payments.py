"""Payments and the balance."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Struct

from tucan_actors.fhir.payments import PAID_BY
from tucan_actors.proposals.action import CLINIC, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.admin.account import Account, sums
from tucan_actors.tools.admin.billing import checked_money, left_out, towards
from tucan_actors.tools.admin.money import CURRENCIES, Amount, each, shown
from tucan_actors.tools.admin.slices import every_row
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Day
from tucan_actors.tools.questions import ask, question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import BILLING

Method = Literal["cash", "card", "check", "transfer"]


class Payment(Struct, frozen=True):
    amount: Amount | None
    """None for the whole balance."""
    method: str
    day: date
    request: str
    of_invoices: bool
    """Payment in full then leaves out what is not invoiced yet."""


@command(
    "admin",
    writes=True,
    examples=["record a payment of $30 by card", "she paid her copay in cash", "he paid in full"],
)
async def record_payment(
    ctx: ToolContext,
    amount: Annotated[Amount | None, "With its currency, if that was said"] = None,
    method: Method | None = None,
    day: Annotated[Day | None, "Default: today"] = None,
    in_full: Annotated[bool, "The whole balance was paid"] = False,
    *,
    of_invoices: bool = False,
) -> Finding:
    """Proposes to record money that the open patient has paid. It goes to the oldest invoice first."""
    request = f"record a payment {method or ''},"
    when = day.chosen(ctx, f"{request} {amount or ''} {'in full' * in_full}, on") if day else ctx.today
    if not amount and not in_full:
        return question(ctx.say("bill-amount"), f"{request} on {when},")
    return await payment.propose(ctx, Payment(amount, method or "", when, f"{request} on {when},", of_invoices))


@action(CLINIC)
async def payment(desk: Desk, plan: Payment) -> Draft:
    say, account = desk.ctx.say, Account(await every_row(desk.ctx, BILLING))
    whole = sums(account.invoices) if plan.of_invoices else account.balance
    owed = [Amount(value, (currency,)) for currency, value in whole.items() if value > 0]
    if not plan.amount and not (len(owed) == 1 and owed[0].currencies[0] in CURRENCIES):
        ask(f"{_balance(desk.ctx, account.balance)} {say('bill-amount')}", plan.request)
    money = await checked_money(desk, plan.amount or owed[0], plan.request, plan.day, account.currencies)
    left, currency, details = money["value"], money["currency"], []
    for row, due in account.invoices.items():
        if row.currency == currency and (used := min(left, due)) > 0:
            details.append(towards(row.ref, used, currency))
            left -= used
            if used == due:
                (await desk.edit(row.ref))["status"] = "balanced"
    elements = {
        "extension": [{"url": PAID_BY, "valueReference": desk.subject}],
        "status": "active",
        "created": desk.proposed,
        "paymentDate": plan.day,
        "paymentAmount": money,
        "disposition": plan.method,
        "detail": details,
    }
    desk.create("PaymentReconciliation", elements)
    after = account.balance | {currency: account.balance.get(currency, Decimal()) - money["value"]}
    what = ", ".join(filter(None, (shown(money["value"], currency), plan.method and say(f"bill-{plan.method}"))))
    balance = _balance(desk.ctx, after)
    return Draft(
        say("bill-pay", what=what, day=plan.day, balance=balance), say("bill-paid", what=what, balance=balance)
    )


def _balance(ctx: ToolContext, balance: dict[str, Decimal]) -> str:
    owed = {currency: value for currency, value in balance.items() if value > 0}
    credit = {currency: -value for currency, value in balance.items() if value < 0}
    parts = [ctx.say("bill-owed", amounts=each(owed)) if owed else ctx.say("bill-settled")]
    return " ".join([*parts, ctx.say("bill-credit", amounts=each(credit))] if credit else parts)


@command(
    "admin",
    writes=False,
    accepts=lambda given: "other" not in given,
    examples=["what is her balance", "how much does he owe"],
)
async def show_balance(ctx: ToolContext, *, other: bool = False) -> Finding:
    """What the open patient owes: unpaid invoices and charges not yet invoiced, less payments."""

    async def answer() -> Finding:
        content = await ctx.whole(BILLING)
        account = Account(content.rows)
        tables = {"invoices": account.invoices, "charges": account.charges, "ahead": account.credit}
        parts = [
            Finding(ctx.say(f"bill-{name}", amounts=each(sums(table))), wording.cited(*table))
            for name, table in tables.items()
            if table
        ]
        lead, scope = Finding(_balance(ctx, account.balance)), Finding(ctx.say("bill-scope"))
        return Finding.joined([lead, *parts, left_out(ctx, account), wording.malformed(ctx, content), scope], " ")

    return await wording.guarded(ctx, ctx.say.topics["billing"]["name"], answer)
