"""Charts as record systems write them: order names, dated prescriptions and one-sided ranges."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result
from tests.fhir import prescription, quantity, text

pytestmark = pytest.mark.anyio


async def said(clinic, question):
    return (await clinic.ask(question, patient_id="ada")).text


def valid(**period):
    return {"dispenseRequest": {"validityPeriod": period}}


def taken(*periods):
    return {"dosageInstruction": [{"timing": {"repeat": {"boundsPeriod": period}}} for period in periods]}


async def test_an_expired_prescription_is_neither_a_yes_nor_stopped(clinic):
    await clinic.load(
        fhir.patient(),
        prescription("a", "Warfarin", authoredOn="2024-01-01", **valid(end="2025-01-01")),
        prescription("b", "Losartan", authoredOn="2026-01-01", **valid(end="2027-01-02")),
        prescription("c", "Apixaban", authoredOn="2026-11-01", **valid(end="2026-12-01"), **taken({"end": "2027-05"})),
        prescription("d", "Metformin", authoredOn="2024-01-01", **valid(end="2025-01-01")),
        prescription("e", "Metformin", authoredOn="2026-06-01", **valid(end="2027-06-01")),
    )
    expired = "Warfarin (dated 2024-01-01, the prescription expired 2025-01-01)"
    assert await said(clinic, "is she on warfarin") == f"Not marked as stopped, but may have ended: {expired}."
    assert expired in await said(clinic, "current meds")
    assert (await said(clinic, "was she on warfarin in 2024")).startswith("Yes")
    assert "Yes" not in await said(clinic, "was she on warfarin in 2026")
    for drug in ("losartan", "apixaban", "metformin"):
        reply = await said(clinic, f"is she on {drug}")
        assert reply.startswith("Yes") and "expired" not in reply


async def test_a_drug_that_starts_later_is_not_yet_taken(clinic):
    soon, past = {"start": "2027-02-01"}, {"start": "2026-12-21"}
    await clinic.load(
        fhir.patient(),
        prescription("a", "Warfarin", authoredOn="2026-12-20", **taken(soon)),
        prescription("b", "Losartan", authoredOn="2026-12-20", **valid(**soon)),
        prescription("c", "Prednisone", authoredOn="2026-12-20", **taken(soon, past)),
        prescription("d", "Metformin", authoredOn="2026-06-01"),
        prescription("e", "Metformin", authoredOn="2026-12-20", **taken(soon)),
    )
    for drug in ("Warfarin", "Losartan"):
        later = f"{drug} (dated 2026-12-20, not to start before 2027-02-01)"
        assert await said(clinic, f"is she on {drug}") == f"Prescribed for later: {later}."
        assert later in await said(clinic, "current meds")
        assert "Yes" not in await said(clinic, f"was she on {drug} in 2026")
    assert await said(clinic, "is she on prednisone") == "Yes: Prednisone (dated 2026-12-20)."
    assert (await said(clinic, "is she on metformin")).startswith("Yes")


async def test_a_limit_keeps_its_own_comparator(clinic):
    below, above = {"high": quantity(5, "mg/L", comparator="<")}, {"text": ">= 40"}
    await clinic.load(
        fhir.patient(),
        result("c", "1988-5", "CRP", 5, "mg/L", "2026-12-01", referenceRange=[below]),
        result("h", "2085-9", "HDL", 40, "mg/dL", "2026-12-01", referenceRange=[above]),
    )
    flagged = "Latest lab results, flagged or outside their range: CRP 5 mg/L on 2026-12-01 (range <5 mg/L)."
    assert await said(clinic, "any abnormal labs") == flagged


async def test_order_names_are_read_and_unknown_abbreviations_shown(clinic):
    names = {
        "a mammogram": "MAMMO SCREENING BILATERAL W TOMO",
        "an echo": "TTE COMPLETE W DOPPLER",
        "a hysterectomy": "TAH-BSO",
        "a brain mri": "MR BRAIN W WO CONTRAST",
        "a chest x-ray": "XR CHEST 2 VW",
        "a ct of the abdomen": "CT ABD/PELVIS W CONTRAST",
        "a dexa": "DXA AXIAL SKELETON",
    }
    visits = (procedure(f"v{index}", f"Counseling {index}", "2026-01-01") for index in range(12))
    done = (procedure(f"p{index}", name, "2020-01-01") for index, name in enumerate(names.values()))
    await clinic.load(fhir.patient(), *done, *visits, procedure("old", "RRP", "2001-01-01"))
    for asked, name in names.items():
        assert (await said(clinic, f"has she had {asked}")).startswith(f"Yes: {name}")
    unread = "These could not be identified, so check them yourself:\n- RRP (2001-01-01)"
    assert unread in await said(clinic, "ever had a prostatectomy")
    assert "RRP" in await said(clinic, "what surgeries has she had")
    assert "DXA AXIAL SKELETON" in await said(clinic, "last bone density")


async def test_a_procedure_not_found_comes_with_those_that_may_be_it(clinic):
    names = "UPPP", "CEA, LEFT", "Chest imaging", "Removal of the palatine tissue", "ALT measurement", "Colonoscopy"
    await clinic.load(fhir.patient(), *(procedure(f"p{at}", name, "2020-01-01") for at, name in enumerate(names)))
    for asked in "a tonsillectomy", "a chest ct":
        reply = await said(clinic, f"has she had {asked}")
        assert tuple(name for name in names if name in reply.partition("no entry")[0]) == names[:4]


async def test_a_problem_not_found_comes_with_the_uncoded_ones_that_no_table_lists(clinic):
    coded = fhir.condition("coded", "") | {"code": fhir.coded(fhir.SNOMED, "160903007", "Full-time employment")}
    unlisted = "Podagra, left", "Sugar sickness"
    listed = fhir.condition("known", "Asthma"), coded
    await clinic.load(fhir.patient(), *listed, *(fhir.condition(f"c{at}", name) for at, name in enumerate(unlisted)))
    reply = await said(clinic, "does she have glaucoma")
    assert all(name in reply for name in unlisted) and "Asthma" not in reply and "employment" not in reply


@pytest.mark.parametrize(
    ("name", "asked", "confirmed"),
    [
        ("Sensorineural hearing loss (SNHL) of both ears", "hearing loss", True),
        ("Rheumatoid arthritis involving multiple sites", "rheumatoid arthritis", True),
        ("Systemic lupus erythematosus, unspecified organ involvement status", "lupus", True),
        ("Hypertension (IIH)", "hypertension", False),
    ],
)
async def test_the_set_phrases_of_a_diagnosis_leave_it_what_it_is(clinic, name, asked, confirmed):
    await clinic.load(fhir.patient(), fhir.condition("c", name))
    reply = await said(clinic, f"does she have {asked}")
    assert name in reply and reply.startswith("Yes") == confirmed


async def test_a_history_takes_in_what_is_over(clinic):
    asked = {"any psych history": ("Anxiety", "Depression"), "cardiac hx?": ("Heart failure", "Myocardial infarction")}
    await clinic.load(fhir.patient())
    for at, (question, (now, over)) in enumerate(asked.items()):
        await clinic.load(fhir.condition(f"n{at}", now), fhir.condition(f"o{at}", over, "resolved"))
        reply = await said(clinic, question)
        assert now in reply and over in reply


async def test_a_purpose_is_wider_than_a_class(clinic):
    await clinic.load(
        fhir.patient(),
        prescription("a", "Trazodone", dosageInstruction=[text("at night for sleep")]),
        prescription("b", "Zolpidem"),
        prescription("c", "Denosumab"),
    )
    both = "Yes: Zolpidem. May be related: Trazodone (at night for sleep)."
    assert await said(clinic, "is she on anything for sleep") == both
    assert await said(clinic, "is she on anything for osteoporosis") == "Yes: Denosumab."
    none = await said(clinic, "is she on anything for pain")
    assert none.startswith("No entry") and all(drug in none for drug in ("Trazodone", "Zolpidem", "Denosumab"))


async def test_an_allergy_is_not_headed_like_a_current_drug(clinic):
    await clinic.load(fhir.patient(), fhir.allergy("a", "Codeine"))
    assert await said(clinic, "what happens when she takes codeine") == "Allergy: Codeine. Its entry gives no reaction."


async def test_an_extreme_that_recurs_on_its_own_day_is_said_once(clinic):
    await clinic.load(fhir.patient(), *(fhir.a1c(hour, 7.0, f"2026-12-01T{hour}:00:00Z") for hour in ("08", "14")))
    assert (await said(clinic, "highest a1c")).count("2026-12-01") == 1
