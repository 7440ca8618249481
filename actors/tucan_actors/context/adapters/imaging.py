"""Imaging studies."""

from collections.abc import Iterable, Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import Annotation, Coding, Concept, Element, Reference, notes_of
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Series(Element, frozen=True):
    modality: Coding = Coding()
    body_site: Coding = Coding()


class ImagingStudy(Resource, frozen=True):
    started: str = ""
    description: str = ""
    procedure_code: tuple[Concept, ...] = ()
    modality: tuple[Coding, ...] = ()
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    note: tuple[Annotation, ...] = ()
    series: tuple[_Series, ...] = ()


def _said(codings: Iterable[Coding]) -> str:
    return ", ".join(filter(None, dict.fromkeys(Concept(coding=(coding,)).label for coding in codings)))


@source(ImagingStudy)
def studies(record: ImagingStudy, read: Reader) -> Iterator[rows.Study]:
    if record.status != "cancelled":
        modality = _said(record.modality or (series.modality for series in record.series))
        yield rows.Study(
            **read.basics(record.description or next(iter(record.procedure_code), modality), record.started),
            status="" if record.status in ("available", "unknown") else record.status,
            modality=modality,
            site=_said(series.body_site for series in record.series),
            reason=read.reason(record.reason_code, record.reason_reference),
            note=notes_of(record.note),
        )


@adapter(slices.IMAGING, studies)
def project(chart: Chart) -> Sequence[rows.Study]:
    return chart[studies]
