"""Results by name, unit and range. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import asked, potassium, result
from tests.fhir import quantity, text
from tucan_actors.language.terms import measurements

pytestmark = pytest.mark.anyio


def test_the_name_of_one_test_is_another_only_where_it_is_a_form_of_it():
    tests = measurements.tests().values()
    taken = {
        (test.name, other.name)
        for test in tests
        for other in tests
        if other is not test and any(other.covers((), name) for name in (test.name, *test.words))
    }

    assert taken == {
        ("Fingerstick glucose", "Glucose"),
        ("Fasting glucose", "Glucose"),
        ("High-sensitivity CRP", "CRP"),
        ("Troponin I", "Troponin"),
        ("Troponin T", "Troponin"),
        ("Hip T-score", "Bone density T-score"),
        ("Spine T-score", "Bone density T-score"),
        ("PHQ-A", "PHQ-9"),
    }


@pytest.mark.parametrize(("question", "cited"), [("last INR", set()), ("postvoid residual", {"pvr"})])
async def test_a_test_without_a_standard_code_is_only_itself(clinic, question, cited):
    residual = fhir.observation("pvr", text("Post-void residual"), "2026-07-07", valueQuantity=quantity(90, "mL"))

    assert (await asked(clinic, question, residual))[1] == cited


async def test_a_result_of_the_day_of_discharge_comes_with_that_day(clinic):
    stay = fhir.charted(
        "Encounter",
        "stay",
        status="finished",
        type=[text("Admission")],
        period={"start": "2026-11-20", "end": "2026-12-02"},
        **{"class": {"system": fhir.HL7 + "v3-ActCode", "code": "IMP"}},
    )
    value = result("cr", "2160-0", "Creatinine", 2.8, "mg/dL", "2026-12-02")

    said, _ = await asked(clinic, "creatinine after she was discharged", stay, value)

    assert said == (
        "No creatinine result is recorded since 2026-12-03. The latest at any time: Creatinine 2.8 mg/dL on "
        "2026-12-02. The end date of Admission is 2026-12-02."
    )


@pytest.mark.parametrize(
    ("comparator", "value", "limits", "abnormal"),
    [
        (">", 900, {"high": 34}, True),
        ("<", 5, {"low": 15, "high": 150}, True),
        (">", 60, {"low": 90}, False),
        (">", 20, {"high": 34}, False),
        ("<", 5, {"high": 34}, False),
        ("<", 50, {"low": 15, "high": 150}, False),
    ],
)
async def test_a_bound_is_abnormal_only_if_all_that_it_allows_is(clinic, comparator, value, limits, abnormal):
    ferritin = result(
        *("f", "2276-4", "Ferritin", 0, "", "2026-12-01"),
        valueQuantity=quantity(value, "ug/L", comparator=comparator),
        referenceRange=[{side: quantity(limit, "ug/L") for side, limit in limits.items()}],
    )

    said, _ = await asked(clinic, "any abnormal labs?", ferritin)

    assert ("Not judged" not in said) == abnormal


@pytest.mark.parametrize(
    ("question", "said"),
    [
        (
            "highest weight",
            "Highest weight: 198 lb on 2025-08-12. The results are in different units, and were compared",
        ),
        ("lowest weight", "Lowest weight: 87 kg on 2026-11-02."),
        ("weight trend", "Down from first to last: -2.8 kg."),
        ("highest CRP", "Highest CRP: 1.2 mg/dL on 2025-08-12."),
        ("CRP trend", "Down from first to last: -4 mg/L."),
        ("mean weight", "Mean weight: 87 kg (n = 1"),
    ],
)
async def test_units_that_differ_only_in_scale_are_compared_but_not_averaged(clinic, question, said):
    results = (
        result("w1", "29463-7", "Body weight", 198, "lb", "2025-08-12", category="vital-signs"),
        result("w2", "29463-7", "Body weight", 87, "kg", "2026-11-02", category="vital-signs"),
        result("c1", "1988-5", "CRP", 1.2, "mg/dL", "2025-08-12"),
        result("c2", "1988-5", "CRP", 8, "mg/L", "2026-11-02"),
    )

    assert said in (await asked(clinic, question, *results))[0]


@pytest.mark.parametrize(
    ("name", "cited", "said"),
    [("Lithium level trough XYZ", {"new", "old"}, "1.24"), ("Lx", {"new"}, "Only the latest result under each")],
)
async def test_earlier_results_under_a_doubtful_name_are_not_denied(clinic, name, cited, said):
    levels = [
        fhir.observation(id, text(name), day, valueQuantity=quantity(value, "mmol/L"))
        for id, day, value in (("old", "2026-01-20", 1.24), ("new", "2026-12-15", 0.64))
    ]

    reply, references = await asked(clinic, "has her lithium level ever been over 1", *levels)

    assert references == cited
    assert said in reply


async def test_a_result_whose_code_and_name_disagree_shows_both(clinic):
    said, _ = await asked(clinic, "latest labs", result("k", "2823-3", "Sodium", 140, "mmol/L", "2026-11-02"))

    assert "Potassium [Sodium] 140 mmol/L" in said


async def test_a_trend_tells_of_a_peak_that_its_ends_hide(clinic):
    results = (fhir.a1c(f"a{n}", value, f"202{n}-01-01") for n, value in enumerate((6.2, 8.3, 7.0, 6.4), 1))

    said, _ = await asked(clinic, "A1c trend", *results)

    assert said.endswith("From the highest of them, 8.3 % on 2022-01-01, to the last: -1.9 %.")


async def test_a_panel_denies_no_test_while_a_result_is_not_identified(clinic):
    results = (
        result("hb", "718-7", "Hemoglobin", 11.6, "g/dL", "2026-12-15"),
        fhir.observation("tlc", text("TLC"), "2026-12-15", valueQuantity=quantity(5100, "/uL")),
    )

    assert "Not recorded under a name that is known for them: White" in (await asked(clinic, "last CBC", *results))[0]


async def test_a_vital_sign_without_a_category_is_among_the_vitals(clinic):
    weight = fhir.charted("Observation", "wt", status="final", code=text("Wt"), valueQuantity=quantity(229, "lb"))

    assert (await asked(clinic, "latest vitals", weight | {"effectiveDateTime": "2026-11-17"}))[1] == {"wt"}


async def test_an_old_peak_is_not_crowded_out_by_later_abnormal_results(clinic):
    lows = (potassium(f"k{month}", 3.1, f"2026-{month:02}-01") for month in range(1, 13))

    _, cited = await asked(clinic, "has she ever had hyperkalemia", potassium("peak", 6.4, "2020-01-01"), *lows)

    assert "peak" in cited
