"""Alerts on the chart."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, Concept, Period
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class Flag(Resource, frozen=True):
    category: tuple[Concept, ...] = ()
    code: Concept = NO_CONCEPT
    period: Period = NO_PERIOD


@source(Flag)
def flags(record: Flag, read: Reader) -> Iterator[rows.Flag]:
    yield rows.Flag(
        **read.basics(record.code, record.period.start),
        until=read.date(record.period.end),
        status=record.status,
        current=record.status != "inactive",
        category=", ".join(category.label for category in record.category),
    )


@adapter(slices.FLAGS, flags)
def project(chart: Chart) -> Sequence[rows.Flag]:
    return chart[flags]
