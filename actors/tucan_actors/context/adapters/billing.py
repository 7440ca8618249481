"""Charges, claims and invoices. What was billed for can show a diagnosis, so it is a row's reason."""

from collections.abc import Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Basics, Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, Concept, Money, number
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


class Invoice(Resource, frozen=True):
    date: str = ""
    total_gross: Money | None = None
    total_net: Money = Money()


def _bill(basics: Basics, status: str, is_open: bool, money: Money, reason: str = "") -> list[rows.Bill]:
    amount = "" if money.value is None else number(money.value)
    return [rows.Bill(**basics, status=status, current=is_open, amount=amount, currency=money.currency, reason=reason)]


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
    return _bill(read.basics("Invoice", record.date), record.status, record.status in ("draft", "issued"), total)


@adapter(slices.BILLING, charges, claims, invoices)
def project(chart: Chart) -> Sequence[rows.Bill]:
    return chart.merged(charges, claims, invoices)
