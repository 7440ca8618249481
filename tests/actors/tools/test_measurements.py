import pytest

from tests import fhir
from tests.actors.tools.conftest import result

pytestmark = pytest.mark.anyio


async def test_a_result_is_picked_by_its_place_in_time(answer):
    assert await answer("last A1c") == ("HbA1c 7.1 % on 2026-11-02.", "a4")
    assert await answer("previous A1c") == ("Previous HbA1c: 8.4 % on 2024-09-01.", "a3")
    assert await answer("third most recent A1c") == (
        "Result 3 of HbA1c, counting back from the latest: 6.9 % on 2024-03-01.",
        "a2",
    )
    assert await answer("first A1c") == ("First recorded HbA1c: 8.4 % on 2023-02-01.", "a1")
    assert await answer("last two A1cs") == (
        "HbA1c (n = 2), newest first: 7.1 % on 2026-11-02; 8.4 % on 2024-09-01.",
        "a4 a3",
    )
    assert await answer("weight last visit") == ("Weight 81 kg on 2026-11-02.", "w")


async def test_extremes_means_and_trends_are_worked_out_by_code(answer):
    assert await answer("highest A1c") == (
        "Highest HbA1c: 8.4 % on 2024-09-01. The same value also on: 2023-02-01.",
        "a3 a1",
    )
    assert await answer("lowest A1c") == ("Lowest HbA1c: 6.9 % on 2024-03-01.", "a2")
    assert await answer("average A1c") == ("Mean HbA1c: 7.7 % (n = 4, 2023-02-01 to 2026-11-02).", "a4 a3 a2 a1")
    assert await answer("A1c trend") == (
        "HbA1c, oldest first: 8.4 % on 2023-02-01; 6.9 % on 2024-03-01; 8.4 % on 2024-09-01; 7.1 % on "
        "2026-11-02. Down from first to last: -1.3 %.",
        "a1 a2 a3 a4",
    )


async def test_a_period_limits_the_results(answer):
    assert await answer("A1c in 2024") == (
        "HbA1c from 2024-01-01 to 2024-12-31 (n = 2), newest first: 8.4 % on 2024-09-01; 6.9 % on 2024-03-01.",
        "a3 a2",
    )
    assert await answer("lowest A1c before 2024") == ("Lowest HbA1c up to 2023-12-31: 8.4 % on 2023-02-01.", "a1")
    assert await answer("A1c in 2022") == (
        "No HbA1c result is recorded from 2022-01-01 to 2022-12-31. There are results of other dates.",
        "",
    )


async def test_a_value_says_what_qualifies_it(answer):
    assert await answer("potassium") == (
        "Potassium 5.6 mmol/L on 2026-11-02 (preliminary, range 3.5–5.1 mmol/L)."
        " The last that is not preliminary: 4.1 mmol/L on 2026-01-05 (range 3.5–5.1 mmol/L).",
        "k2 k1",
    )
    assert await answer("sodium") == ("Sodium 161 mmol/L on 2026-11-02 (corrected, critical high).", "na")
    assert await answer("glucose") == ("Glucose 7.0 mmol/L on 2025-01-10 (over a year old).", "g2")
    assert await answer("CRP") == ("CRP <5 mg/L on 2026-06-01.", "c2")
    assert await answer("TSH") == (
        "TSH 2.4 mIU/L on 2026-05-05. Not known to be earlier: 2.0 mIU/L on 2026-05-05.",
        "t2 t1",
    )


async def test_values_that_cannot_be_compared_are_kept_apart(answer):
    assert await answer("highest glucose") == (
        "Highest glucose: 7.0 mmol/L on 2025-01-10. Highest glucose: 110 mg/dL on 2024-01-10. The results are"
        " in different units, and are not compared across them.",
        "g2 g1",
    )
    assert await answer("mean CRP") == (
        "Mean CRP: 12 mg/L (n = 1, 2026-02-01 to 2026-02-01). Not comparable, so left out: CRP <5 mg/L on 2026-06-01.",
        "c1 c2",
    )


async def test_bmi_and_egfr_equal_the_values_computed_by_hand(answer):
    # 81 / 1.6² = 31.64, and 142 * (1.2 / 0.7)^-1.2 * 0.9938^56 * 1.012 = 53.1
    assert await answer("calculate her BMI") == (
        "BMI 31.6 kg/m², calculated from weight 81 kg on 2026-11-02 and height 160 cm on 2026-01-05.",
        "w h",
    )
    assert await answer("eGFR") == (
        "eGFR 53 mL/min/1.73 m², calculated (CKD-EPI 2021) from creatinine 1.2 mg/dL on 2026-11-02, female, "
        "aged 56 then.",
        "cr",
    )


async def test_results_are_abnormal_only_by_their_recorded_flag_or_range(answer):
    assert await answer("which results were abnormal") == (
        "Latest lab results, flagged or outside their range: Sodium 161 mmol/L on 2026-11-02 (corrected, "
        "critical high); Potassium 5.6 mmol/L on 2026-11-02 (preliminary, range 3.5–5.1 mmol/L). Not judged, "
        "for lack of a recorded interpretation or a plain range: Creatinine, HbA1c, CRP, TSH, Glucose.",
        "na k2",
    )
    assert await answer("is her A1c ok") == (
        "HbA1c 7.1 % on 2026-11-02. No reference range or interpretation is recorded with it.",
        "a4",
    )


async def test_an_awaited_result_comes_with_the_open_orders(answer):
    assert await answer("is the LDL back yet") == (
        "No LDL cholesterol result is recorded. Open orders: Lipid panel.",
        "ord",
    )
    assert (await answer("what labs are pending"))[1] == "k2 ord"


async def test_a_typo_is_mended_openly(answer):
    assert await answer("last creatnine") == ("Creatinine 1.2 mg/dL on 2026-11-02.", "cr")


async def test_two_pressures_of_one_time_are_not_said_to_lack_a_half(clinic):
    halves = {"s1": ("8480-6", 117), "s2": ("8480-6", 110), "d1": ("8462-4", 64), "d2": ("8462-4", 70)}
    when = "2026-11-02T08:30:00Z"
    await clinic.load(fhir.patient(), *(result(id, code, "BP", mm, "mmHg", when) for id, (code, mm) in halves.items()))

    reply = await clinic.ask("blood pressure", patient_id="ada")

    assert {citation.reference.partition("/")[2] for citation in reply.citations} == set(halves)
    assert reply.text.count("its other half is not known") == 4
