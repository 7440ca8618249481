"""A sheet's scores, and its QuestionnaireResponse."""

from datetime import datetime
from decimal import Decimal
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from tucan_actors.fhir.writing import Json
from tucan_actors.forms.form import Scale
from tucan_actors.forms.questionnaire import plain_number, worded
from tucan_actors.forms.sheet import Sheet, Slot
from tucan_actors.language.messages import Catalogue
from tucan_actors.tools.charting.assessments import INSTRUMENTS
from tucan_contracts.forms import SCORE

_DISPLAY = "http://hl7.org/fhir/StructureDefinition/display"


class Score(NamedTuple):
    scale: Scale
    name: str
    value: Decimal
    text: str


def scores(sheet: Sheet, say: Catalogue, language: str, sex: str | None) -> list[Score]:
    """Of a sheet that is settled for good."""
    found = []
    for scale in sheet.form.scales:
        if scale.total:
            value = next((Decimal(one.value) for one in sheet[Slot(scale.total)]), None)
        else:
            value = sheet.total(scale.items)
        if value is None:
            continue
        name = scale.instrument or (worded(scale.total.text, language) if scale.total else say("form-score"))
        text = f"{name} {plain_number(value)}"
        if (instrument := INSTRUMENTS.get(scale.instrument)) and value == sheet.total(scale.items):
            text += f"/{instrument.items * instrument.most}"
            if all(sheet[Slot(one)] for one in scale.items) and (sex or not instrument.for_men):
                text += f" ({instrument.meaning(say, int(value), sex == 'male')})"
        found.append(Score(scale, name, value, text))
    return found


def lacking(sheet: Sheet) -> list[Slot]:
    """Required questions that cannot be asked. With one, the response is not complete."""
    return [one for one in sheet.slots if one.item.unaskable and one.item.written.required and not sheet[one]]


def response_id(workflow_id: str) -> str:
    return str(uuid5(NAMESPACE_URL, f"response {workflow_id}"))


def response(sheet: Sheet, id: str, status: str, patient_id: str | None, now: datetime, scored: list[Score]) -> Json:
    resource = sheet.form.resource
    address = str(resource.get("url") or f"urn:tucan:form:{sheet.form.name}")
    return {
        "resourceType": "QuestionnaireResponse",
        "id": id,
        "extension": [{"url": SCORE, "extension": _parts(one)} for one in scored],
        "questionnaire": f"{address}|{resource['version']}"
        if resource.get("url") and "version" in resource
        else address,
        "_questionnaire": {"extension": [{"url": _DISPLAY, "valueString": sheet.form.title[""]}]},
        "status": status,
        "subject": {"reference": patient_id and f"Patient/{patient_id}"},
        "authored": now,
        "item": sheet.items(),
    }


def _parts(score: Score) -> list[Json]:
    return [
        {"url": "name", "valueString": score.name},
        {"url": "value", "valueDecimal": Decimal(plain_number(score.value))},
        {"url": "text", "valueString": score.text},
    ]
