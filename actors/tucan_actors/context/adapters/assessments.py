"""Completed forms and scores."""

from collections.abc import Iterator

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.context.readings import READINGS, latest_few, of_kind
from tucan_actors.context.shelves import by_time
from tucan_actors.fhir.datatypes import Reference
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class QuestionnaireResponse(Resource, frozen=True):
    questionnaire: str = ""
    authored: str = ""


@source(QuestionnaireResponse)
def forms(record: QuestionnaireResponse, read: Reader) -> Iterator[rows.Reading]:
    if record.status in ("completed", "amended"):
        url = record.questionnaire.partition("|")[0]
        name = read.name(Reference(reference=url)) or url.rstrip("/").replace(":", "/").rpartition("/")[2]
        yield rows.Reading(
            **read.basics(name, record.authored), kind="score", series=f"form|{url}", value="form completed", form=True
        )


@adapter(slices.ASSESSMENTS, *READINGS, forms, shorten=latest_few)
def project(chart: Chart) -> list[rows.Reading]:
    return sorted((*of_kind(chart, "score"), *chart[forms]), key=by_time, reverse=True)
