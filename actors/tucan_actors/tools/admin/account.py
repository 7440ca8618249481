"""What a patient owes, worked out from the rows of the billing slice."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from tucan_contracts.rows import Bill

Open = dict[Bill, Decimal]


def sums(amounts: Open) -> dict[str, Decimal]:
    found: dict[str, Decimal] = defaultdict(Decimal)
    for row, amount in amounts.items():
        found[row.currency] += amount
    return dict(found)


class Account:
    """Each table is oldest first, and gives what is left of an amount."""

    def __init__(self, rows: Iterable[Bill]) -> None:
        by_type: dict[str, list[Bill]] = defaultdict(list)
        for row in sorted(rows, key=lambda row: (row.at, row.ref)):
            by_type[row.ref.partition("/")[0]].append(row)
        invoices = {row.ref: row for row in by_type["Invoice"] if row.status != "cancelled"}
        invoiced = {line for invoice in invoices.values() for line, _ in invoice.lines}
        paid: dict[str, Decimal] = defaultdict(Decimal)
        self.credit: Open = {}
        """Payments that no invoice has used up. What went to an invoice that was cancelled is credit again."""
        for payment in (row for row in by_type["PaymentReconciliation"] if row.status == "active" and row.amount):
            left = Decimal(payment.amount)
            for invoice, amount in payment.lines:
                if invoice in invoices:
                    paid[invoice] += Decimal(amount)
                    left -= Decimal(amount)
            if left:
                self.credit[payment] = left
        issued = [row for row in invoices.values() if row.status == "issued"]
        billable = [row for row in by_type["ChargeItem"] if row.status == "billable" and row.ref not in invoiced]
        self.invoices: Open = {row: Decimal(row.amount) - paid[row.ref] for row in issued if row.amount}
        self.charges: Open = {row: Decimal(row.amount) for row in billable if row.amount}
        self.left_out = [row for row in (*issued, *billable) if not row.amount]
        """What has no amount, and drafts."""
        self.left_out += [row for row in invoices.values() if row.status == "draft"]

    @property
    def balance(self) -> dict[str, Decimal]:
        """By currency; below zero if the patient is owed money."""
        credit = {row: -amount for row, amount in self.credit.items()}
        return {currency: value for currency, value in sums(self.invoices | self.charges | credit).items() if value}

    @property
    def currencies(self) -> set[str]:
        return {row.currency for row in (*self.invoices, *self.charges, *self.credit) if row.currency}
