"""A patient's payment is a PaymentReconciliation, which has no element for the patient."""

from tucan_actors.fhir.datatypes import NO_REFERENCE, Element, Money, Reference
from tucan_actors.fhir.resource import Resource

PAID_BY = "urn:tucan:paid-by"


class _Extension(Element, frozen=True):
    url: str = ""
    value_reference: Reference = NO_REFERENCE


class _Share(Element, frozen=True):
    request: Reference = NO_REFERENCE
    amount: Money = Money()


class PaymentReconciliation(Resource, frozen=True):
    extension: tuple[_Extension, ...] = ()
    payment_date: str = ""
    payment_amount: Money = Money()
    detail: tuple[_Share, ...] = ()

    @property
    def patients(self) -> tuple[Reference, ...]:
        """None for an insurer's payment."""
        return tuple(one.value_reference for one in self.extension if one.url == PAID_BY)
