"""Lab orders and referrals, the open ones being current."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    NO_REFERENCE,
    Annotation,
    Concept,
    Period,
    Reference,
    notes_of,
)
from tucan_actors.fhir.requests import IN_FORCE, Request
from tucan_contracts import rows, slices

_REFERRAL_CODES = {"snomed|3457005", "snomed|306206005", "snomed|44383000"}


class ServiceRequest(Request, frozen=True):
    category: tuple[Concept, ...] = ()
    priority: str = ""
    code: Concept = NO_CONCEPT
    encounter: Reference = NO_REFERENCE
    authored_on: str = ""
    occurrence_date_time: str = ""
    occurrence_period: Period = NO_PERIOD
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    requester: Reference = NO_REFERENCE
    performer: tuple[Reference, ...] = ()
    note: tuple[Annotation, ...] = ()


@source(ServiceRequest)
def service_requests(record: ServiceRequest, read: Reader) -> Iterator[rows.Order]:
    if not (status := record.standing):
        return
    yield rows.Order(
        **read.basics(record.code, record.authored_on, encounter=record.encounter),
        status=status,
        current=status in IN_FORCE,
        referral=any(
            "referral" in c.name.lower() or _REFERRAL_CODES.intersection(c.codes)
            for c in (record.code, *record.category)
        ),
        priority="" if record.priority == "routine" else record.priority,
        due=read.date(record.occurrence_date_time, record.occurrence_period.end),
        reason=read.reason(record.reason_code, record.reason_reference),
        requester=read.name(record.requester),
        performers=read.names(record.performer),
        note=notes_of(record.note),
    )


@adapter(slices.ORDERS, service_requests)
def project(chart: Chart) -> Sequence[rows.Order]:
    return chart[service_requests]
