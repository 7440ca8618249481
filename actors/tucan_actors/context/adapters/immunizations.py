"""Doses given and refused."""

from collections.abc import Iterable, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_REFERENCE,
    Annotation,
    Concept,
    Element,
    Quantity,
    Reference,
    notes_of,
    tidy,
)
from tucan_actors.fhir.parties import Performer
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Reaction(Element, frozen=True):
    detail: Reference = NO_REFERENCE


class Immunization(Resource, frozen=True):
    status_reason: Concept = NO_CONCEPT
    vaccine_code: Concept = NO_CONCEPT
    occurrence_date_time: str = ""
    occurrence_string: str = ""
    is_subpotent: bool = False
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    lot_number: str = ""
    dose_quantity: Quantity | None = None
    site: Concept = NO_CONCEPT
    location: Reference = NO_REFERENCE
    performer: tuple[Performer, ...] = ()
    reaction: tuple[_Reaction, ...] = ()
    note: tuple[Annotation, ...] = ()


@source(Immunization)
def doses(record: Immunization, read: Reader) -> Iterable[rows.Dose | rows.NoneKnown]:
    basics = read.basics(record.vaccine_code, record.occurrence_date_time)
    if (asserted := placeholder("immunizations", record.vaccine_code, basics, True)) is not None:
        return asserted
    status = "subpotent" if record.is_subpotent and record.status == "completed" else record.status
    purpose = "" if status == "not-done" else read.reason(record.reason_code, record.reason_reference)
    return [
        rows.Dose(
            **basics,
            status=status,
            reason=record.status_reason.label or purpose,
            when_in_words=tidy(record.occurrence_string),
            lot=tidy(record.lot_number),
            amount=str(record.dose_quantity or ""),
            site=record.site.label,
            place=read.name(record.location),
            performers=read.names(one.actor for one in record.performer),
            reactions=read.entries(one.detail for one in record.reaction),
            note=notes_of(record.note),
        )
    ]


@adapter(slices.IMMUNIZATIONS, doses, *EMPTY_SECTIONS)
def project(chart: Chart) -> Sequence[rows.Dose]:
    return chart[doses]
