"""Charges, claims, invoices and payments. What was billed for can show a diagnosis, so it is a row's reason."""

from collections.abc import Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Basics, Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_REFERENCE, Concept, Element, Money, Reference, number
from tucan_actors.fhir.payments import PaymentReconciliation
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class ChargeItem(Resource, frozen=True):
    code: Concept = NO_CONCEPT
    occurrence_date_time: str = ""
    entered_date: str = ""
    price_override: Money = Money()


class Claim(Resource, frozen=True):
    use: str = ""
    created: str = ""
    total: Money = Money()


class _Line(Element, frozen=True):
    charge_item_reference: Reference = NO_REFERENCE


class Invoice(Resource, frozen=True):
    line_item: tuple[_Line, ...] = ()
    date: str = ""
    total_gross: Money | None = None
    total_net: Money = Money()


def _bill(
    basics: Basics, status: str, is_open: bool, money: Money, reason: str = "", lines: Sequence[tuple[str, str]] = ()
) -> list[rows.Bill]:
    amount = "" if money.value is None else number(money.value)
    return [
        rows.Bill(
            **basics,
            status=status,
            current=is_open,
            amount=amount,
            currency=money.currency,
            reason=reason,
            lines=tuple(lines),
        )
    ]


@source(ChargeItem)
def charges(record: ChargeItem, read: Reader) -> list[rows.Bill]:
    basics = read.basics("Charge", record.occurrence_date_time, record.entered_date)
    return _bill(basics, record.status, record.status == "billable", record.price_override, record.code.name)


@source(Claim)
def claims(record: Claim, read: Reader) -> list[rows.Bill]:
    # An active claim stays active once it is paid, so only a draft is known to be open.
    basics = read.basics(record.use.capitalize() or "Claim", record.created)
    return _bill(basics, record.status, record.status == "draft", record.total)


@source(Invoice)
def invoices(record: Invoice, read: Reader) -> list[rows.Bill]:
    total = record.total_gross or record.total_net
    lines = [(charge, "") for line in record.line_item if (charge := line.charge_item_reference.target)]
    is_open = record.status in ("draft", "issued")
    return _bill(read.basics("Invoice", record.date), record.status, is_open, total, lines=lines)


@source(PaymentReconciliation)
def payments(record: PaymentReconciliation, read: Reader) -> list[rows.Bill]:
    lines = [(one.request.target, number(one.amount.value)) for one in record.detail if one.amount.value]
    basics = read.basics("Payment", record.payment_date)
    return _bill(basics, record.status, False, record.payment_amount, lines=lines) if record.patients else []


@adapter(slices.BILLING, charges, claims, invoices, payments)
def project(chart: Chart) -> Sequence[rows.Bill]:
    return chart.merged(charges, claims, invoices, payments)
