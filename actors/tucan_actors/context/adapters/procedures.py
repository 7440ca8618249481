"""What was done, and when."""

from collections.abc import Iterable, Sequence
from itertools import islice

from tucan_actors.context.adapter import Chart, adapter, latest_of_each
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    NO_REFERENCE,
    Annotation,
    Concept,
    Period,
    Quantity,
    Reference,
    in_words,
    names_of,
    notes_of,
)
from tucan_actors.fhir.parties import Performer
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class Procedure(Resource, frozen=True):
    code: Concept = NO_CONCEPT
    encounter: Reference = NO_REFERENCE
    performed_date_time: str = ""
    performed_period: Period = NO_PERIOD
    performed_string: str = ""
    performed_age: Quantity | None = None
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    outcome: Concept = NO_CONCEPT
    complication: tuple[Concept, ...] = ()
    complication_detail: tuple[Reference, ...] = ()
    follow_up: tuple[Concept, ...] = ()
    note: tuple[Annotation, ...] = ()
    report: tuple[Reference, ...] = ()
    body_site: tuple[Concept, ...] = ()
    location: Reference = NO_REFERENCE
    performer: tuple[Performer, ...] = ()


@source(Procedure)
def performed(record: Procedure, read: Reader) -> Iterable[rows.Procedure | rows.NoneKnown]:
    period = record.performed_period
    basics = read.basics(record.code, record.performed_date_time, period.start, period.end, encounter=record.encounter)
    if (asserted := placeholder("procedures", record.code, basics, True)) is not None:
        return asserted
    return [
        rows.Procedure(
            **basics,
            until=read.later_end(period),
            when_in_words=in_words(record.performed_string, record.performed_age),
            status=record.status,
            reason=read.reason(record.reason_code, record.reason_reference),
            site=", ".join(names_of(record.body_site)),
            place=read.name(record.location),
            performers=read.names(one.actor for one in record.performer),
            outcome=record.outcome.name,
            complications=(*names_of(record.complication), *read.names(record.complication_detail)),
            follow_up=names_of(record.follow_up),
            note=notes_of(record.note),
            reports=tuple(one.target or one.reference or one.display for one in record.report),
        )
    ]


def _varied(done: Sequence[rows.Procedure]) -> Sequence[rows.Procedure]:
    """A procedure that no table lists can be asked for only if its name is in the context."""
    kept = {id(row) for row in latest_of_each(done)}
    repeats = (id(row) for row in done if id(row) not in kept)
    wanted = kept.union(islice(repeats, max(0, slices.PROCEDURES.limit - len(kept))))
    return [row for row in done if id(row) in wanted]


@adapter(slices.PROCEDURES, performed, *EMPTY_SECTIONS, shorten=_varied)
def project(chart: Chart) -> Sequence[rows.Procedure]:
    return chart[performed]
