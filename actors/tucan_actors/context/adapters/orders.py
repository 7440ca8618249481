"""Lab orders and referrals, the open ones being current."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_REFERENCE, Concept, Reference
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_REFERRAL_CODES = {"snomed|3457005", "snomed|306206005", "snomed|44383000"}


class ServiceRequest(Resource, frozen=True):
    intent: str = ""
    do_not_perform: bool = False
    category: tuple[Concept, ...] = ()
    priority: str = ""
    code: Concept = NO_CONCEPT
    encounter: Reference = NO_REFERENCE
    authored_on: str = ""
    occurrence_date_time: str = ""
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()


@source(ServiceRequest)
def service_requests(record: ServiceRequest, read: Reader) -> Iterator[rows.Order]:
    status = "proposed" if record.intent == "proposal" and record.status == "active" else record.status
    status = "do-not-give" if record.do_not_perform else status
    yield rows.Order(
        **read.basics(record.code, record.authored_on, encounter=record.encounter),
        status=status,
        current=status in ("active", "on-hold"),
        referral=any(
            "referral" in c.name.lower() or _REFERRAL_CODES.intersection(c.codes)
            for c in (record.code, *record.category)
        ),
        priority="" if record.priority == "routine" else record.priority,
        due=read.date(record.occurrence_date_time),
        reason=read.reason(record.reason_code, record.reason_reference),
    )


@adapter(slices.ORDERS, service_requests)
def project(chart: Chart) -> Sequence[rows.Order]:
    return chart[service_requests]
