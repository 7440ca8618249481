"""Free text, missing dates, copies and entries that contradict each other give no wrong or silently partial answer."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine, visit
from tests.fhir import SNOMED, charted, coded, quantity, text

pytestmark = pytest.mark.anyio

LONGER = "Under a longer name, which may mean something else"


async def said(clinic, question, *resources, role="clinician"):
    await clinic.load(fhir.patient(), *resources)
    return (await clinic.ask(question, role, patient_id="ada")).text


@pytest.mark.parametrize(
    ("question", "entry", "others", "own"),
    [
        (
            "does she have diabetes?",
            fhir.condition,
            ["Diabetes in sister", "?Diabetes", "r/o diabetes", "Borderline diabetes", "Diabetes leaflet given"],
            ["Type 2 diabetes mellitus without complications", "Neuropathy due to diabetes", "Diabetic retinopathy"],
        ),
        (
            "does she have hypertension?",
            fhir.condition,
            ["Venous hypertension", "Pregnancy-induced hypertension", "History of hypertension"],
            ["Essential (primary) hypertension", "Bloeddruk/HTN"],
        ),
        (
            "ever had a colonoscopy?",
            lambda id, name: procedure(id, name, "2020-01-01"),
            ["Virtual colonoscopy", "Colonoscopy prep", "Assessment before colonoscopy", "Incomplete colonoscopy"],
            ["Screening colonoscopy with polypectomy", "Colonoscopy, flexible, diagnostic"],
        ),
        (
            "is she on insulin?",
            fhir.prescription,
            ["Insulin syringe 1 mL", "Insulin pen needles", "Semaglutide (replaces insulin)"],
            ["Insulin glargine 100 UNT/ML Prefilled Syringe"],
        ),
        ("is she allergic to penicillin?", fhir.allergy, ["Penicillin tolerated"], ["Penicillin V"]),
    ],
)
async def test_a_yes_needs_every_other_word_of_the_name_to_be_harmless(clinic, question, entry, others, own):
    replies = {name: await said(clinic, question, entry("e", name)) for name in others + own}
    assert [name for name, reply in replies.items() if reply.startswith("Yes")] == own
    assert all(name in reply for name, reply in replies.items())


async def test_a_code_confirms_what_a_name_does_not(clinic):
    code = coded(SNOMED, "44054006") | text("Brittle diabetes")
    assert await said(clinic, "is she diabetic?", fhir.condition("c", None, code=code)) == "Yes: Brittle diabetes."


async def test_the_latest_event_comes_with_the_others_that_may_be_it(clinic):
    done = procedure("a", "Colonoscopy", "2015-06-01"), procedure("b", "Virtual colonoscopy", "2022-01-01")
    assert await said(clinic, "last colonoscopy", *done, procedure("c", "Colonoscopy", None)) == (
        f"{LONGER}, latest: Virtual colonoscopy (2022-01-01). Other entries: Colonoscopy (2015-06-01). "
        "Not dated closely enough to place: Colonoscopy."
    )


async def test_what_is_dated_in_the_future_has_not_happened(clinic):
    visits = visit("a", "2026-05-01"), visit("b", "2027-03-01")
    assert await said(clinic, "last visit", *visits) == "Last visit: Office visit (2026-05-01)."
    reply = await said(clinic, "has she had a flu shot?", vaccine("v", "Influenza", "2027-06-01"))
    assert reply.startswith("No entry")
    assert reply.endswith("Influenza (2027-06-01, dated in the future).")


async def test_a_copy_is_not_counted(clinic):
    doses = [vaccine(id, "MMR", day) for id, day in (("a", "2020-01-01"), ("b", "2020-01-01"), ("c", "2019-01-01"))]
    assert await said(clinic, "how many MMR doses has she had", *doses) == (
        "Recorded (2): MMR (2020-01-01); MMR (2019-01-01)."
    )


@pytest.mark.parametrize(
    ("question", "entries"),
    [
        (
            "is she on warfarin?",
            [
                fhir.prescription("a", "Warfarin", authoredOn="2025-01-01"),
                fhir.statement("b", "Coumadin 5 mg", status="stopped", dateAsserted="2026-01-01"),
            ],
        ),
        (
            "does she have asthma?",
            [
                fhir.condition("a", "Asthma", recordedDate="2025-01-01"),
                fhir.condition("b", "Asthma", "inactive", "refuted", recordedDate="2026-01-01"),
            ],
        ),
        ("was she ever on warfarin?", [fhir.statement("a", "Warfarin", status="not-taken", dateAsserted="2026-01-01")]),
    ],
)
async def test_a_later_denial_takes_the_yes_away_and_is_shown(clinic, question, entries):
    reply = await said(clinic, question, *entries)
    assert reply.startswith("Recorded, but not certain")
    assert "2026-01-01" in reply


@pytest.mark.parametrize("relative", ["step mother", "mother's sister", "parent"])
async def test_another_relative_is_not_the_mother(clinic, relative):
    kin = charted("FamilyMemberHistory", "f", relationship=text(relative), condition=[{"code": text("Gout")}])
    assert await said(clinic, "did her mother have gout?", kin) == (
        f"No entry for gout was found under: Family history (mother). May be related: Gout ({relative})."
    )


@pytest.mark.parametrize("code", [coded(fhir.LOINC, "32713-0", "Potassium in Arterial blood"), text("K+ (POC)")])
async def test_a_newer_result_under_an_unlisted_code_is_shown(clinic, code):
    newer = fhir.observation("b", code, "2026-06-01", valueQuantity=quantity(6.1, "mmol/L"))
    older = result("a", "2823-3", "Potassium", 4.0, "mmol/L", "2026-05-01")
    assert "6.1 mmol/L on 2026-06-01" in await said(clinic, "last potassium", older, newer)


async def test_an_uncoded_result_of_urine_is_not_one_of_blood(clinic):
    urine = {"valueQuantity": quantity(120, "mg/dL"), "specimen": {"display": "Random urine"}}
    sample = fhir.observation("u", text("Creatinine"), "2026-06-01", **urine)
    assert (await said(clinic, "last creatinine", sample)).startswith("No creatinine result")
    assert await said(clinic, "last urine creatinine") == "Urine creatinine 120 mg/dL on 2026-06-01."


async def test_a_pressure_written_as_text_has_its_halves(clinic):
    written = fhir.observation("t", text("Blood pressure"), "2026-02-01", "vital-signs", valueString="150/95 mmHg")
    reply = await said(clinic, "highest systolic", written, fhir.blood_pressure("c", 120, 80, "2026-03-01"))
    assert reply == "Highest systolic blood pressure: 150 mmHg on 2026-02-01."


async def test_a_list_of_results_says_what_it_cannot_place(clinic):
    reply = await said(clinic, "labs in March 2026", fhir.a1c("a", 7, "2026"))
    assert reply.endswith("Not dated closely enough to place: Hemoglobin A1c 7 % in 2026.")


async def test_a_stay_is_told_by_its_class_and_not_by_a_mention(clinic):
    follow_up = visit("a", "2026-04-01") | {"type": [text("Follow-up after hospital admission")]}
    observed = visit("b", "2026-03-01") | {"class": {"code": "OBSENC"}, "type": [text("Stay")]}
    assert await said(clinic, "admissions", follow_up, observed) == "Hospital stays: Stay (2026-03-01, observation)."


async def test_only_the_digits_of_arithmetic_are_rounded(clinic):
    values = fhir.a1c("a", 6.29381726354, "2026-05-01"), fhir.a1c("b", 7.123456, "2026-06-01")
    assert await said(clinic, "a1c trend", *values) == (
        "HbA1c, oldest first: 6.294 % on 2026-05-01; 7.123456 % on 2026-06-01. Up from first to last: +0.829 %."
    )


async def test_best_and_worst_follow_the_test(clinic):
    values = [fhir.a1c("a", 6, "2026-05-01"), fhir.a1c("b", 9, "2026-06-01")]
    values += [result(f"k{value}", "2823-3", "Potassium", value, "mmol/L", f"202{value}-01-01") for value in (3, 6)]
    assert await said(clinic, "her worst a1c", *values) == "Highest HbA1c: 9 % on 2026-06-01."
    assert await said(clinic, "her best a1c") == "Lowest HbA1c: 6 % on 2026-05-01."
    assert await said(clinic, "her worst potassium") == (
        "Highest potassium: 6 mmol/L on 2026-01-01. Lowest potassium: 3 mmol/L on 2023-01-01."
    )
    for question in ("her best potassium", "what is the best a1c", "which meds we are holding", "has she had PT or OT"):
        assert (await clinic.ask(question, patient_id="ada")).status == "needs_model"


@pytest.mark.parametrize("question", ["when was my last visit", "my current medications"])
async def test_a_patient_is_told_that_an_empty_list_may_lack_restricted_entries(clinic, question):
    stopped = fhir.prescription("p", "Digoxin", status="stopped")
    assert "restricted entries" in await said(clinic, question, stopped, role="patient")


def report(name, day, **elements):
    return charted("DiagnosticReport", "r", status="final", code=text(name), effectiveDateTime=day, **elements)


@pytest.mark.parametrize(
    ("question", "entries", "expected"),
    [
        ("is she on an inhaler?", [fhir.prescription("p", "Fluticasone nasal spray")], "Only in another form"),
        ("is she on vitamin D?", [fhir.prescription("p", "Cholecalciferol")], "Yes: Cholecalciferol"),
        ("how many meds is she on", [fhir.prescription("p", "Digoxin"), fhir.statement("s", "Lanoxin")], "(1)"),
        ("is she pregnant?", [fhir.condition("c", "Pregnancy", onsetDateTime="2019-01-01")], "began long ago"),
        ("is she pregnant?", [fhir.condition("c", "Pregnancy", onsetDateTime="2026-10-01")], "Yes: Pregnancy"),
        ("is she diabetic?", [fhir.condition("c", None, code=coded("urn:icd9", "250.00"))], "check them yourself"),
        (
            "did she have an appendectomy in 2022?",
            [fhir.condition("c", "History of appendectomy", recordedDate="2022-01-01")],
            "not certain",
        ),
        (
            "last A1c",
            [fhir.a1c("a", 7, "2020-01-01"), report("Outside labs", "2026-01-01", conclusion="HbA1c 9.1 %")],
            "HbA1c 9.1 %",
        ),
        (
            "last pap",
            [
                procedure("p", "Pap smear", "2015-01-01"),
                fhir.observation("o", text("Pap smear"), "2025-01-01", valueString="NILM"),
            ],
            "NILM on 2025-01-01",
        ),
        (
            "her previous colonoscopy",
            [
                report("Colonoscopy report", "2020-01-03"),
                *(procedure(year, "Colonoscopy", f"{year}-01-01") for year in ("2010", "2020")),
            ],
            "Before the most recent: Colonoscopy (2010-01-01)",
        ),
        (
            "has her temp been over 100.4",
            [result("t", "8310-5", "Body temperature", 39, "Cel", "2026-01-01")],
            "above 38 °C, in 1 of 1",
        ),
    ],
)
async def test_the_reply_holds_what_a_plain_match_would_miss(clinic, question, entries, expected):
    assert expected in await said(clinic, question, *entries)


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("check whether she takes metformin", "Yes: Metformin"),
        ("something for her hypertension?", "Yes: Losartan"),
        ("anything for bronchitis", "Medications (current): no entry gives bronchitis as its reason."),
        ("how many measles doses", "Recorded: MMR"),
        ("is she on insulin shots", "No entry for insulin (injected drug) was found under: Medications."),
        ("is she on metformin, y/n", "Yes: Metformin"),
        ("her last colonoscopy?", "Most recent: Colonoscopy"),
        ("why was it that lisinopril got discontinued", "In the past: Lisinopril"),
    ],
)
async def test_the_words_around_a_name_say_what_is_asked(answer, question, start):
    assert (await answer(question))[0].startswith(start)
