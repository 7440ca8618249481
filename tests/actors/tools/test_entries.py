import pytest

pytestmark = pytest.mark.anyio


async def test_a_part_of_the_chart_is_listed(answer):
    assert await answer("allergies") == ("Allergy: Penicillin (high risk).", "pen")
    assert await answer("what is she on") == (
        "Current medications: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01); Metformin 500 mg"
        " (twice daily, dated 2015-06-01).",
        "los met",
    )
    assert await answer("what's been discontinued") == (
        "Past medications: Lisinopril 10 mg (prescribed 2020-01-15, stopped, why stopped: Cough).",
        "lis",
    )
    assert await answer("when was she last in") == ("Last visit: Office visit (2026-11-02).", "v2")
    assert await answer("next appointment") == ("Next appointment: 2027-03-10 09:30.", "next")
    assert await answer("how old is the patient") == ("56 years old (born 1970-03-14).", "ada")
    assert await answer("summarize the chart") == (
        "Ada Okafor, 56 years old, female, born 1970-03-14.\n"
        "Allergy: Penicillin (high risk).\n"
        "Active problems: Acute bronchitis (onset 2026-12-20); Diabetes mellitus (onset 2015-06-01); Family "
        "history of stroke; Asthma (provisional).\n"
        "Current medications: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01); Metformin 500 mg"
        " (twice daily, dated 2015-06-01).\n"
        "Latest vital signs: Blood pressure 132/84 mmHg on 2026-11-02; Weight 81 kg on 2026-11-02; Height 160"
        " cm on 2026-01-05.\n"
        "Latest lab results: Sodium 161 mmol/L on 2026-11-02 (corrected, critical high); Creatinine 1.2 mg/dL"
        " on 2026-11-02; Potassium 5.6 mmol/L on 2026-11-02 (preliminary, range 3.5–5.1 mmol/L); HbA1c 7.1 % "
        "on 2026-11-02. Not shown, since their results are older: 3 more.\n"
        "Last visit: Office visit (2026-11-02).\n"
        "Next appointment: 2027-03-10 09:30.",
        "ada pen br dm fh as los met bp w h na cr k2 a4 v2 next",
    )


async def test_a_month_without_a_year_is_the_coming_one_for_appointments(answer):
    assert await answer("appointments in March") == (
        "Appointments from 2027-03-01 to 2027-03-31: 2027-03-10 09:30.",
        "next",
    )
    assert await answer("what appointments did she have in March") == (
        "Appointments from 2026-03-01 to 2026-03-31: nothing recorded.",
        "",
    )


async def test_drugs_and_problems_are_placed_in_a_period_only_where_the_dates_allow(answer):
    assert await answer("what meds was she on in 2022") == (
        "Medications on record from 2022-01-01 to 2022-12-31: Metformin 500 mg (twice daily, dated "
        "2015-06-01). Not dated closely enough to place: Lisinopril 10 mg (prescribed 2020-01-15, stopped, "
        "why stopped: Cough).",
        "met lis",
    )
    assert await answer("any new meds since 2024") == (
        "Medications that began since 2024-01-01: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01).",
        "los",
    )
    assert await answer("did she have pneumonia in 2021") == (
        "Yes, in the period 2021-01-01 to 2021-12-31: Pneumonia (resolved, onset 2021-01-10, until 2021-02-01).",
        "pn",
    )
    assert await answer("was she on losartan in 2020") == (
        "No entry for losartan was found in the period 2020-01-01 to 2020-12-31 under: Medications. The latest at any "
        "time: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01).",
        "los",
    )


async def test_a_word_narrower_than_its_topic_is_not_ignored(answer):
    assert await answer("last surgery") == (
        "Surgery, latest: Appendectomy (2001-07-01). Other entries: Colonoscopy (2019-04-02).",
        "app col",
    )
    assert await answer("who is her cardiologist") == (
        "No entry for cardiologist was found under: Care team. Care team: Jo Hart (Nurse).",
        "team",
    )
    assert await answer("who is her nurse") == ("Care team: Jo Hart (Nurse).", "team")


async def test_a_named_thing_is_affirmed_or_not_found(answer):
    assert await answer("is she on an ARB") == (
        "Yes: Losartan potassium 50 mg (for Hypertension, dated 2024-05-01).",
        "los",
    )
    assert await answer("is she on lisinopril") == (
        "No current entry for lisinopril was found under: Medications. In the past: Lisinopril 10 mg "
        "(prescribed 2020-01-15, stopped, why stopped: Cough).",
        "lis",
    )
    assert await answer("ever had a colonoscopy") == ("Yes: Colonoscopy (2019-04-02).", "col")
    assert await answer("is she on a statin") == ("No entry for statin was found under: Medications.", "")
    assert await answer("did her mother have gout") == ("Yes: Gout (mother).", "mum")
    assert await answer("did her father have gout") == (
        "No entry for gout was found under: Family history (father).",
        "",
    )
    assert await answer("is she allergic to antibiotics") == ("Yes: Penicillin (high risk).", "pen")


async def test_a_drug_comes_with_its_dose_and_why_it_was_stopped(answer):
    assert await answer("how often does she take the metformin") == (
        "Current: Metformin 500 mg (twice daily, dated 2015-06-01).",
        "met",
    )
    assert await answer("why did we stop lisinopril") == (
        "In the past: Lisinopril 10 mg (prescribed 2020-01-15, stopped, why stopped: Cough).",
        "lis",
    )


async def test_what_is_hedged_or_merely_similar_gets_no_yes(answer):
    assert await answer("does she have asthma") == ("Recorded, but not certain: Asthma (provisional).", "as")
    assert await answer("has she had a stroke") == (
        "No entry for stroke was found under: Problems. May be related: Family history of stroke.",
        "fh",
    )
    assert await answer("is she on potassium") == ("No entry for potassium was found under: Medications.", "")
    assert await answer("has she had measles") == ("No entry for measles was found under: Problems.", "")
    assert await answer("has she had a recent colonoscopy") == ("Recorded: Colonoscopy (2019-04-02).", "col")


async def test_a_no_comes_with_what_points_the_other_way(answer):
    assert await answer("does she have hypertension") == (
        "Named here, though not confirmed as asked: Losartan potassium "
        "50 mg (for Hypertension, dated 2024-05-01). "
        "Apart from that, no entry for hypertension was found under: Problems.",
        "los",
    )
    assert await answer("does she have type 2 diabetes") == (
        "Under a wider name, which may include it: Diabetes mellitus (onset 2015-06-01). "
        "Apart from that, no entry for type 2 diabetes was found under: Problems.",
        "dm",
    )
    assert await answer("is she allergic to amoxicillin") == (
        "Caution, an allergy to a related drug: Penicillin (high risk).\n"
        "No entry for amoxicillin was found under: Allergies.\n"
        "Allergy: Penicillin (high risk).",
        "pen",
    )
