"""Coverage."""

from collections.abc import Iterator

from msgspec import field

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, Concept, Element, Identifier, Period, Reference, tidy
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Class(Element, frozen=True):
    name: str = ""
    value: str = ""


class Coverage(Resource, frozen=True):
    identifier: tuple[Identifier, ...] = ()
    type: Concept = NO_CONCEPT
    subscriber_id: str = ""
    period: Period = NO_PERIOD
    payor: tuple[Reference, ...] = ()
    class_: tuple[_Class, ...] = field(default=(), name="class")


@source(Coverage)
def coverages(record: Coverage, read: Reader) -> Iterator[rows.Coverage]:
    yield rows.Coverage(
        **read.basics(", ".join(read.names(record.payor)) or record.type.label, record.period.start),
        until=read.date(record.period.end),
        status=record.status,
        current=record.status == "active",
        # The subscriber may be a spouse or a parent.
        member_id=tidy(next((i.value for i in record.identifier if i.type.among({"mb"})), record.subscriber_id)),
        plan=tidy(", ".join(one.name or one.value for one in record.class_)),
    )


@adapter(slices.INSURANCE, coverages)
def project(chart: Chart) -> list[rows.Coverage]:
    return chart.expiring(coverages)
