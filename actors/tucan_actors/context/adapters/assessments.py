"""Completed forms and scores."""

from collections.abc import Iterator

from msgspec import field

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.context.readings import READINGS, latest_few, of_kind
from tucan_actors.context.shelves import by_time
from tucan_actors.fhir.datatypes import Element, Reference
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices
from tucan_contracts.forms import SCORE


class _Extension(Element, frozen=True):
    url: str = ""
    value_string: str = ""
    extension: tuple["_Extension", ...] = ()


class QuestionnaireResponse(Resource, frozen=True):
    extension: tuple[_Extension, ...] = ()
    title: _Extension | None = field(default=None, name="_questionnaire")
    questionnaire: str = ""
    authored: str = ""


@source(QuestionnaireResponse)
def forms(record: QuestionnaireResponse, read: Reader) -> Iterator[rows.Reading]:
    if record.status in ("completed", "amended"):
        url = record.questionnaire.partition("|")[0]
        titles = [one.value_string for one in (record.title or _Extension()).extension if one.url.endswith("/display")]
        parts = (part for one in record.extension if one.url == SCORE for part in one.extension)
        value = "; ".join(part.value_string for part in parts if part.url == "text") or "form completed"
        name = (
            read.name(Reference(reference=url, display="".join(titles[:1])))
            or url.rstrip("/").replace(":", "/").rpartition("/")[2]
        )
        yield rows.Reading(
            **read.basics(name, record.authored), kind="score", series=f"form|{url}", value=value, form=True
        )


@adapter(slices.ASSESSMENTS, *READINGS, forms, shorten=latest_few)
def project(chart: Chart) -> list[rows.Reading]:
    return sorted((*of_kind(chart, "score"), *chart[forms]), key=by_time, reverse=True)
