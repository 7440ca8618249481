"""What belongs to an answer is shown with it, and a date or a value answers only what it is about."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import potassium, result
from tests.fhir import HL7, a1c, coded, condition, prescription, text

pytestmark = pytest.mark.anyio

DAY = "2026-06-01"
NO_EPISODE = "neither dates nor counts its episodes"
HEMOGLOBIN = result("hb", "718-7", "Hemoglobin", 13, "g/dL", DAY)
VOLUME = result("mpv", "32623-1", "MPV", 11, "fL", DAY)
EPILEPSY = condition("c", "Epilepsy", onsetDateTime="2006-07-01")
RISING = (a1c("a", 9.0, "2024-01-01"), a1c("b", 6.5, "2025-01-01"), a1c("c", 7.5, DAY))


def report(name, *ids):
    results = [fhir.ref(f"Observation/{id}") for id in ids]
    return fhir.charted("DiagnosticReport", "r", status="final", code=text(name), effectiveDateTime=DAY, result=results)


def half(id, code, name, value):
    return result(id, code, name, value, "mmHg", DAY, category="vital-signs")


@pytest.mark.parametrize(
    ("question", "chart", "said", "unsaid"),
    [
        (
            "any abnormal labs",
            [potassium("k", 6.0, DAY, interpretation=[coded(HL7 + "v3-ObservationInterpretation", "N")])],
            "outside their range though not flagged so: Potassium 6",
            "none of",
        ),
        ("CBC", [HEMOGLOBIN, VOLUME, report("CBC", "hb", "mpv")], "Mean platelet volume 11", "not available"),
        ("H&H", [HEMOGLOBIN, VOLUME, report("CBC", "hb", "mpv")], "Hemoglobin 13", "platelet"),
        ("thyroid labs", [result("t", "3013-0", "Thyroglobulin", 12, "ng/mL", DAY)], "Thyroglobulin 12", "Yes"),
        ("last ALT", [report("ALT", "gone")], "its results are not available", "Yes"),
        ("any cancer", [condition("a", "Breast cancer"), condition("b", "Neoplasm of lung")], "of lung", "No entry"),
        ("when was her last seizure", [EPILEPSY], NO_EPISODE, "Yes"),
        ("any seizures in 2025", [EPILEPSY], NO_EPISODE, "Yes"),
        ("when was her last stroke", [condition("c", "Stroke", onsetDateTime=DAY)], DAY, NO_EPISODE),
        ("was her A1c under 7 last time", RISING, "That is not below 7 %", "6.5"),
        ("when was her A1c last under 7", RISING, "6.5 % on 2025-01-01", "That is"),
        ("A1c trend", RISING, "Up from the one before: +1.0 %", "Down from the one before"),
        (
            "last BP",
            [half("s", "8480-6", "Systolic blood pressure", 117), half("d", "8462-4", "Diastolic blood pressure", 64)],
            "Blood pressure 117/64",
            "Systolic",
        ),
        ("viral load", [result("v", "20447-9", "HIV 1 RNA", 42, "copies/mL", DAY)], "HIV viral load 42", "No "),
        ("what does she take for HIV", [prescription("a", "Dovato"), prescription("b", "Zocor")], "Dovato", "Zocor"),
        ("what does she take for HIV", [prescription("a", "Dovato"), prescription("b", "Sunlenca")], "Sunlenca", "No "),
        ("was she admitted for asthma", [], "Hospital stays", "language model"),
        ("is she obese", [condition("c", "Obesity cl II")], "Yes: Obesity", "longer name"),
    ],
)
async def test_the_reply_holds_what_belongs_to_it(clinic, question, chart, said, unsaid):
    await clinic.load(fhir.patient(), *chart)
    reply = (await clinic.ask(question, patient_id="ada")).text
    assert said in reply
    assert unsaid not in reply
