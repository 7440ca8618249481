"""Coverage."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, Concept, Element, Period, Reference, tidy
from tucan_actors.fhir.dates import has_passed
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Class(Element, frozen=True):
    name: str = ""
    value: str = ""


class Coverage(Resource, frozen=True):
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
        member_id=tidy(record.subscriber_id),
        plan=tidy(", ".join(one.name or one.value for one in record.class_)),
    )


@adapter(slices.INSURANCE, coverages)
def project(chart: Chart) -> Iterator[rows.Coverage]:
    return (
        replace(row, current=False, status="expired") if row.current and has_passed(row.until, chart.today) else row
        for row in chart[coverages]
    )
