"""Active and past problems."""

from collections.abc import Iterable, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    NO_REFERENCE,
    Annotation,
    Concept,
    Element,
    Period,
    Quantity,
    Reference,
    in_words,
    names_of,
    notes_of,
)
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_ACTIVE = ("active", "recurrence", "relapse")
_PAST = ("inactive", "remission", "resolved")
_SEVERITIES = {"255604002": "mild", "6736007": "moderate", "24484000": "severe"}


class _Stage(Element, frozen=True):
    summary: Concept = NO_CONCEPT


class Condition(Resource, frozen=True):
    clinical_status: Concept = NO_CONCEPT
    severity: Concept = NO_CONCEPT
    code: Concept = NO_CONCEPT
    body_site: tuple[Concept, ...] = ()
    encounter: Reference = NO_REFERENCE
    onset_date_time: str = ""
    onset_period: Period = NO_PERIOD
    onset_string: str = ""
    onset_age: Quantity | None = None
    recorded_date: str = ""
    abatement_date_time: str = ""
    abatement_period: Period = NO_PERIOD
    abatement_string: str = ""
    abatement_age: Quantity | None = None
    abatement_range: Element | None = None
    stage: tuple[_Stage, ...] = ()
    note: tuple[Annotation, ...] = ()


@source(Condition)
def problems(record: Condition, read: Reader) -> Iterable[rows.Condition | rows.NoneKnown]:
    doubt = record.doubt
    until = read.date(record.abatement_date_time, record.abatement_period.end, record.abatement_period.start)
    abated = until or record.abatement_string or record.abatement_age or record.abatement_range
    status = record.clinical_status.among(_ACTIVE + _PAST) or ("resolved" if abated else "unknown")
    status = "refuted" if doubt == "refuted" else status
    current = status in (*_ACTIVE, "unknown")
    onset = record.onset_date_time or record.onset_period.start
    basics = read.basics(record.code, onset, record.recorded_date, encounter=record.encounter)
    if (asserted := placeholder("conditions", record.code, basics, current)) is not None:
        return asserted
    return [
        rows.Condition(
            **basics,
            status=status,
            current=current,
            until=until,
            onset_known=bool(onset),
            verification="" if doubt == "refuted" else doubt,
            confirmed=record.confirmed,
            when_in_words=in_words(record.onset_string, record.onset_age),
            severity=_SEVERITIES.get(record.severity.among(_SEVERITIES)) or record.severity.label.lower(),
            site=", ".join(names_of(record.body_site)),
            until_in_words=in_words(record.abatement_string, record.abatement_age),
            stage=", ".join(names_of(tuple(one.summary for one in record.stage))),
            note=notes_of(record.note),
        )
    ]


@adapter(slices.CONDITIONS, problems, *EMPTY_SECTIONS)
def project(chart: Chart) -> Sequence[rows.Condition]:
    return chart[problems]
