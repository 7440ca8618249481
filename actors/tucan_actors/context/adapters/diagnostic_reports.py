"""Recent reports, with their conclusions and the results that they point at."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.context.readings import DiagnosticReport
from tucan_actors.fhir.datatypes import names_of, tidy
from tucan_contracts import rows, slices


@source(DiagnosticReport)
def reports(record: DiagnosticReport, read: Reader) -> Iterator[rows.Report]:
    if record.status != "cancelled":
        basics = read.basics(record.code, *record.dates)
        results = (basics["ref"] if r.reference.startswith("#") else r.target for r in record.result)
        yield rows.Report(
            **basics,
            until=read.later_end(record.effective_period),
            status="" if record.status in ("final", "unknown") else record.status,
            conclusion=tidy(record.conclusion, 1500) or ", ".join(names_of(record.conclusion_code)),
            results=tuple(dict.fromkeys(filter(None, results))),
            attached=bool(record.presented_form),
        )


@adapter(slices.REPORTS, reports)
def project(chart: Chart) -> Sequence[rows.Report]:
    return chart[reports]
