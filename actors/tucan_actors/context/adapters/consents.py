"""Consents and advance directives."""

from collections.abc import Iterator

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, Concept, Element, Period, tidy
from tucan_actors.fhir.dates import has_passed
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Provision(Element, frozen=True):
    type: str = ""
    period: Period = NO_PERIOD
    action: tuple[Concept, ...] = ()
    code: tuple[Concept, ...] = ()
    provision: tuple["_Provision", ...] = ()


class Consent(Resource, frozen=True):
    scope: Concept = NO_CONCEPT
    category: tuple[Concept, ...] = ()
    date_time: str = ""
    provision: _Provision = _Provision()


@source(Consent)
def consents(record: Consent, read: Reader) -> Iterator[rows.Consent]:
    def subject(rule: _Provision) -> str:
        return ", ".join(concept.label for concept in (*rule.code, *rule.action))

    rule = record.provision
    name = ", ".join(dict.fromkeys(filter(None, (concept.label for concept in (*record.category, record.scope)))))
    yield rows.Consent(
        **read.basics(name, record.date_time, rule.period.start),
        until=read.date(rule.period.end),
        status=record.status,
        current=record.status == "active",
        decision=tidy(f"{rule.type} {subject(rule)}"),
        provisions=tuple(tidy(f"{exception.type} {subject(exception)}") for exception in rule.provision),
    )


@adapter(slices.CONSENTS, consents)
def project(chart: Chart) -> Iterator[rows.Consent]:
    return (
        replace(row, current=False, status="expired") if row.current and has_passed(row.until, chart.today) else row
        for row in chart[consents]
    )
