"""Care plans and goals."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    Concept,
    Element,
    Period,
    Quantity,
    Range,
    Reference,
    tidy,
)
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Detail(Element, frozen=True):
    code: Concept = NO_CONCEPT
    description: str = ""
    status: str = ""
    do_not_perform: bool = False


class _Activity(Element, frozen=True):
    detail: _Detail = _Detail()


class CarePlan(Resource, frozen=True):
    title: str = ""
    description: str = ""
    category: tuple[Concept, ...] = ()
    period: Period = NO_PERIOD
    created: str = ""
    addresses: tuple[Reference, ...] = ()
    activity: tuple[_Activity, ...] = ()


class _Target(Element, frozen=True):
    measure: Concept = NO_CONCEPT
    detail_quantity: Quantity | None = None
    detail_range: Range | None = None
    detail_string: str = ""


class Goal(Resource, frozen=True):
    lifecycle_status: str = ""
    description: Concept = NO_CONCEPT
    start_date: str = ""
    target: tuple[_Target, ...] = ()


@source(CarePlan)
def plans(record: CarePlan, read: Reader) -> Iterator[rows.Plan]:
    # The first category is often only the profile's own marker.
    name = record.title or next((c.names[0] for c in reversed(record.category) if c.names), record.description)
    details = (a.detail for a in record.activity if a.detail.status not in ("cancelled", "stopped", "entered-in-error"))
    steps = (
        ("not: " if d.do_not_perform else "") + step for d in details if (step := d.code.name or tidy(d.description))
    )
    yield rows.Plan(
        **read.basics(name, record.period.start, record.created),
        until=read.date(record.period.end),
        status=record.status,
        current=record.status in ("active", "on-hold"),
        reason=read.reason((), record.addresses),
        steps=tuple(steps)[:20],
    )


@source(Goal)
def goals(record: Goal, read: Reader) -> Iterator[rows.Plan]:
    if (status := record.lifecycle_status) != "entered-in-error":
        targets = (f"{t.measure.name} {t.detail_quantity or t.detail_range or t.detail_string}" for t in record.target)
        yield rows.Plan(
            **read.basics(record.description, record.start_date),
            goal=True,
            status=status,
            current=status in ("planned", "accepted", "active", "on-hold"),
            steps=tuple(filter(None, map(tidy, targets))),
        )


@adapter(slices.CARE_PLANS, plans, goals)
def project(chart: Chart) -> Sequence[rows.Plan]:
    return chart.merged(plans, goals)
