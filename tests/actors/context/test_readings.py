import pytest

from tests import fhir
from tests.actors.context.expected import projected, row
from tests.clinic import Clinic
from tests.fhir import HL7, LOINC, a1c, charted, coded, observation, quantity, ref, text
from tucan_contracts.rows import Reading, Report
from tucan_contracts.slices import ASSESSMENTS, LABS, REPORTS, SOCIAL_HISTORY, VITALS, Slice

pytestmark = pytest.mark.anyio


def reading(ref: str, name: str, when: str, loinc: str = "", kind: str = "lab", **fields: object) -> Reading:
    codes = (f"loinc|{loinc}",) if loinc else ()
    series = codes[0] if codes else f"|{name.lower()}"
    return row(Reading, ref, name, when, **{"kind": kind, "codes": codes, "series": series, "current": True} | fields)


def percent(ref: str, value: str, when: str, **fields: object) -> Reading:
    return reading(ref, "Hemoglobin A1c", when, "4548-4", value=value, numeric=True, unit="%", **fields)


def pressure(name: str, loinc: str, value: str, when: str) -> Reading:
    fields = {"value": value, "numeric": True, "unit": "mmHg", "component": True}
    return reading("Observation/bp", f"{name} blood pressure", when, loinc, "vital", **fields)


async def test_labs_hold_the_last_three_of_a_test_with_range_interpretation_and_status(clinic: Clinic) -> None:
    latest = a1c(
        "d",
        8.1,
        "2026",
        status="corrected",
        interpretation=[coded(HL7 + "v3-ObservationInterpretation", "HH")],
        referenceRange=[{"low": quantity(4, "%"), "high": quantity(5.6, "%")}],
    )
    earlier = a1c("a", 6.0, "2023"), a1c("b", 6.5, "2024"), a1c("c", 7, "2025")
    found = await projected(clinic, LABS, *earlier, latest, a1c("x", 15, "2026-12", status="cancelled"))
    assert found == Slice(
        (
            percent(
                "Observation/d", "8.1", "2026", status="corrected", interpretation="critical high", range="4–5.6 %"
            ),
            percent("Observation/c", "7", "2025", current=False),
            percent("Observation/b", "6.5", "2024", current=False),
        ),
        omitted=1,
    )


@pytest.mark.parametrize(
    ("elements", "fields"),
    [
        ({"valueQuantity": {"value": "5.10", "code": "mmol/L"}}, {"value": "5.10", "numeric": True, "unit": "mmol/L"}),
        ({"valueInteger": 0}, {"value": "0", "numeric": True}),
        ({"valueBoolean": False}, {"value": "no"}),
        ({"valueString": "trace\nonly"}, {"value": "trace only"}),
        ({"valueCodeableConcept": text("Negative")}, {"value": "Negative"}),
        ({"valueRatio": {"numerator": {"value": 1}, "denominator": {"value": 160}}}, {"value": "1:160"}),
        ({"valueRange": {"low": {"value": 2}, "high": {"value": 5}}}, {"value": "2–5"}),
        ({"valueSampledData": {"data": "1 2 3"}}, {"value": "a series of samples"}),
        ({"dataAbsentReason": text("Hemolysed")}, {"gap": "hemolysed"}),
        ({"valueQuantity": {"unit": "mg"}}, {"gap": "unknown"}),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_each_type_of_value_is_kept_as_recorded(clinic: Clinic, elements: fhir.Json, fields: fhir.Json) -> None:
    found = await projected(clinic, LABS, observation("o", text("Probe"), "2026", **elements))
    assert found == Slice((reading("Observation/o", "Probe", "2026", **fields),))


async def test_a_range_for_some_people_only_says_whom(clinic: Clinic) -> None:
    ranges = [
        {"high": quantity(5, "%"), "age": {"high": {"value": 17, "unit": "years"}}},
        {"high": quantity(6, "%"), "appliesTo": [text("pregnant")]},
    ]
    found = await projected(clinic, LABS, a1c("o", 7, "2026", referenceRange=ranges))
    assert found.rows == (percent("Observation/o", "7", "2026", range="age ≤17 years: ≤5 % / pregnant ≤6 %"),)


async def test_a_result_is_dated_by_its_sample_before_its_release(clinic: Clinic) -> None:
    result = a1c("o", 7, None, effectivePeriod={"start": "2026-03-01"}, issued="2026-03-09T08:00:00Z")
    assert (await projected(clinic, LABS, result)).rows == (percent("Observation/o", "7", "2026-03-01"),)


async def test_results_inside_a_report_are_cited_as_it_and_share_its_date_and_status(clinic: Clinic) -> None:
    inside = [
        a1c("good", 7, None, status=None, issued="2026-03-09T08:00:00Z"),
        a1c("wrong", 17, None, status="entered-in-error"),
    ]
    report = charted("DiagnosticReport", "r", status="partial", effectiveDateTime="2026-03-01", contained=inside)
    found = await projected(clinic, LABS, report)
    assert found.rows == (percent("DiagnosticReport/r", "7", "2026-03-01", status="partial", withheld=True),)


async def test_the_members_inside_a_group_stand_on_their_own(clinic: Clinic) -> None:
    group = observation("g", text("Diabetes panel"), "2026", hasMember=[ref("#m")], contained=[a1c("m", 7, None)])
    assert (await projected(clinic, LABS, group)).rows == (percent("Observation/g", "7", "2026"),)


async def test_a_group_names_its_members_as_rows_name_their_source(clinic: Clinic) -> None:
    group = observation("g", text("Panel"), "2026", hasMember=[ref("https://lab.example/fhir/Observation/m")])
    found = await projected(clinic, LABS, group)
    assert found.rows == (reading("Observation/g", "Panel", "2026", members=("Observation/m",)),)


async def test_vitals_give_a_blood_pressure_as_a_whole_and_by_halves(clinic: Clinic) -> None:
    found = await projected(clinic, VITALS, fhir.blood_pressure("bp", 128, 82, "2026"))
    assert found.rows == (
        reading("Observation/bp", "Blood pressure", "2026", "85354-9", "vital", value="128/82", unit="mmHg"),
        pressure("Systolic", "8480-6", "128", "2026"),
        pressure("Diastolic", "8462-4", "82", "2026"),
    )


async def test_a_panel_of_several_signs_is_not_a_blood_pressure(clinic: Clinic) -> None:
    panel = fhir.blood_pressure("bp", 128, None, "2026") | {"code": text("Triage")}
    panel["component"].append({"code": text("Pulse"), "valueQuantity": quantity(70, "/min")})
    parts = "Systolic blood pressure: 128 mmHg; Pulse: 70 /min"
    assert (await projected(clinic, VITALS, panel)).rows == (
        reading("Observation/bp", "Triage", "2026", kind="vital", value=parts, lists_parts=True),
        pressure("Systolic", "8480-6", "128", "2026"),
        reading("Observation/bp", "Pulse", "2026", kind="vital", value="70", numeric=True, unit="/min", component=True),
    )


async def test_social_history_holds_smoking_whatever_category_it_came_under(clinic: Clinic) -> None:
    found = await projected(
        clinic,
        SOCIAL_HISTORY,
        observation("s", coded(LOINC, "72166-2", "Smoking"), "2026", "survey", valueCodeableConcept=text("Never")),
        observation("h", text("Lives with"), "2025", "social-history", valueString="her son"),
    )
    assert found.rows == (
        reading("Observation/s", "Smoking", "2026", "72166-2", "social", value="Never"),
        reading("Observation/h", "Lives with", "2025", kind="social", value="her son"),
    )


async def test_assessments_hold_scores_and_completed_forms(clinic: Clinic) -> None:
    form = {"questionnaire": "Questionnaire/sleep|2", "authored": "2025"}
    found = await projected(
        clinic,
        ASSESSMENTS,
        observation("s", text("Sleepiness"), "2026", "survey", valueQuantity=quantity(9, "{score}")),
        fhir.resource("Questionnaire", "sleep", title="Sleep diary"),
        charted("QuestionnaireResponse", "done", status="completed", **form),
        charted("QuestionnaireResponse", "begun", status="in-progress", **form),
    )
    completed = {"series": "form|Questionnaire/sleep", "value": "form completed", "form": True}
    assert found.rows == (
        reading("Observation/s", "Sleepiness", "2026", kind="score", value="9", numeric=True),
        reading("QuestionnaireResponse/done", "Sleep diary", "2025", kind="score", **completed),
    )


async def test_reports_give_their_conclusion_and_point_at_their_results(clinic: Clinic) -> None:
    results = [ref("https://lab.example/fhir/Observation/a"), ref("#inside")]
    report = {"code": text("Biopsy"), "effectiveDateTime": "2026", "conclusion": "Benign.", "result": results}
    found = await projected(
        clinic,
        REPORTS,
        charted("DiagnosticReport", "r", status="amended", **report),
        charted("DiagnosticReport", "x", status="cancelled", **report),
    )
    details = {"status": "amended", "conclusion": "Benign.", "results": ("Observation/a", "DiagnosticReport/r")}
    assert found.rows == (row(Report, "DiagnosticReport/r", "Biopsy", "2026", **details),)
