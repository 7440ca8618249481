"""A study comes with what it found, and a specialist with the visits that name them. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, asked, course, procedure, result, vaccine, visit
from tests.fhir import quantity, text

pytestmark = pytest.mark.anyio


def named(id, name, day, category="laboratory", **value):
    return fhir.observation(id, text(name), day, category, **value)


def report(id, name, day, **elements):
    return fhir.charted("DiagnosticReport", id, status="final", code=text(name), effectiveDateTime=day, **elements)


def seen(id, day, reason):
    return visit(id, day) | {"reasonCode": [text(reason)]}


@pytest.mark.parametrize(
    "question",
    ["has she had a DEXA, and if so what it showed?", "how did her DEXA turn out", "when was her last DEXA"],
)
async def test_a_study_comes_with_its_value(clinic, question):
    chart = procedure("dexa", "Bone density scan", "2024-05-01"), result("t", "38265-5", "DXA", -2.6, "", "2024-05-01")

    said, cited = await asked(clinic, question, *chart)

    assert cited == {"dexa", "t"} and said.count("-2.6") == 1


async def test_a_study_that_is_charted_only_as_its_values_is_not_denied(clinic):
    value = named("fev", "FEV1 % pred", "2025-09-17", "vital-signs", valueQuantity=quantity(57, "%"))

    said, _ = await asked(clinic, "spirometry results", value)

    assert said.startswith("Results that such a study gives: FEV1 % pred 57 % on 2025-09-17.")


async def test_a_procedure_and_its_report_are_one_line(clinic):
    chart = procedure("p", "Spirometry", "2026-05-19"), report("r", "Spirometry", "2026-05-19", conclusion="Normal")

    assert await asked(clinic, "last spirometry", *chart) == (
        "Most recent: Spirometry (2026-05-19, conclusion: Normal).",
        {"p", "r"},
    )


async def test_a_test_that_is_reported_in_parts_is_given_by_them(clinic):
    part = result("opi", "19295-5", "Opiates", 0, "", "2026-12-14", valueQuantity=None, valueString="Negative")
    whole = report("r", "Urine drug screen", "2026-12-14", result=[fhir.ref("Observation/opi")])

    said, cited = await asked(clinic, "last UDS", part, whole)

    assert cited == {"r", "opi"} and "Opiates: Negative" in said


async def test_another_form_of_a_test_denies_no_earlier_result(clinic):
    ratios = (result(f"r{year}", "9318-7", "UACR", 64, "mg/g", f"{year}-05-12") for year in (2025, 2026))

    said, _ = await asked(clinic, "last microalbumin", *ratios)

    assert said.endswith("64 mg/g on 2026-05-12. No result is recorded as urine albumin itself.")


@pytest.mark.parametrize(("question", "shown"), [("last ESR", False), ("last ANA test", True)])
async def test_a_negative_of_an_unknown_test_can_be_only_a_test_that_has_such_results(clinic, question, shown):
    _, cited = await asked(clinic, question, named("x", "XYZ", "2026-01-01", valueString="Negative"))

    assert ("x" in cited) == shown


async def test_a_fall_risk_comes_with_its_level(clinic):
    level = result("level", "59461-4", "Fall risk level", 0, "", "2026-02-09", valueQuantity=None, valueString="High")
    score = result("score", "59460-6", "Fall risk total", 55, "", "2026-02-09")

    assert (await asked(clinic, "is she a fall risk", score, level))[1] == {"score", "level"}


@pytest.mark.parametrize("question", ["who is her cardiologist", "when does she see cardiology", "next cards appt"])
async def test_a_specialist_is_found_in_an_appointment(clinic, question):
    booked = appointment("cardio", "2037-01-28T13:15:00Z") | {"description": "Cardiology follow-up"}
    booked["participant"].append({"actor": {"display": "Dr. Helen Cho"}, "status": "accepted"})

    said, _ = await asked(clinic, question, booked)

    assert "2037-01-28 13:15, for Cardiology follow-up, with Dr. Helen Cho" in said.partition(" No entry")[0]


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("last well child check", {"wcc"}),
        ("weight at the May visit", {"w"}),
        ("what has she tried for migraines", {"top"}),
        ("when did the topiramate stop", {"top"}),
        ("pelvic US results", {"us"}),
        ("what surgeries has she had", {"tka"}),
        ("what meds has she tried", {"top"}),
        ("has she had anything for her eczema", {"top"}),
        ("has she had both hep A", {"hav"}),
        ("has she ever been screened for HIV", set()),
    ],
)
async def test_a_reply_has_only_what_was_asked_for(clinic, question, cited):
    chart = (
        seen("wcc", "2026-05-26", "7 yr WCC"),
        seen("ill", "2026-12-08", "Sore throat"),
        result("w", "29463-7", "Body weight", 24, "kg", "2026-05-26", category="vital-signs"),
        course("top", "Topiramate 25 mg", "2020-01-01", "2021-01-01", reasonCode=[text("Migraine")]),
        procedure("us", "Pelvic ultrasound", "2025-08-26"),
        procedure("tka", "R TKA", "2016-09-12"),
        fhir.condition("skin", "Eczema"),
        vaccine("hav", "Hep A ped", "2020-05-20"),
    )

    said, found = await asked(clinic, question, *chart)

    assert said and found == cited, said


async def test_a_finding_of_a_procedure_is_shown_beside_no_such_problem(clinic):
    scope = procedure("scope", "Colonoscopy", "2021-09-14") | {"outcome": text("2 tubular adenomas")}

    assert (await asked(clinic, "has she had polyps", scope))[1] == {"scope"}


async def test_a_tb_test_is_found_by_its_code(clinic):
    igra = result("tb", "71773-6", "M. tb IFN-g", 0, "", "2024-01-23", valueQuantity=None, valueString="Negative")

    assert (await asked(clinic, "has she had a TB test", igra))[1] == {"tb"}


async def test_a_value_in_a_report_is_not_followed_by_its_denial(clinic):
    echo = report("r", "Echocardiogram", "2026-08-25", conclusion="LVEF 35%")

    said, _ = await asked(clinic, "last EF", echo)

    assert said == "In a report or as a procedure: Echocardiogram (2026-08-25, conclusion: LVEF 35%)."


async def test_a_pap_smear_is_found_by_its_code(clinic):
    pap = result(
        "pap", "10524-7", "Microscopic observation", 0, "", "2024-01-16", valueQuantity=None, valueString="Neg"
    )

    assert (await asked(clinic, "when was her last pap", pap))[1] == {"pap"}
