"""Doses given and refused."""

from collections.abc import Iterable, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, Concept, tidy
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class Immunization(Resource, frozen=True):
    status_reason: Concept = NO_CONCEPT
    vaccine_code: Concept = NO_CONCEPT
    occurrence_date_time: str = ""
    occurrence_string: str = ""
    is_subpotent: bool = False


@source(Immunization)
def doses(record: Immunization, read: Reader) -> Iterable[rows.Dose | rows.NoneKnown]:
    basics = read.basics(record.vaccine_code, record.occurrence_date_time)
    if (asserted := placeholder("immunizations", record.vaccine_code, basics, True)) is not None:
        return asserted
    status = "subpotent" if record.is_subpotent and record.status == "completed" else record.status
    return [
        rows.Dose(
            **basics, status=status, reason=record.status_reason.label, when_in_words=tidy(record.occurrence_string)
        )
    ]


@adapter(slices.IMMUNIZATIONS, doses, *EMPTY_SECTIONS)
def project(chart: Chart) -> Sequence[rows.Dose]:
    return chart[doses]
