"""What a chart holds in a short form or another list is shown, and a look-alike gets no yes. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, asked, course, result
from tests.fhir import text

pytestmark = pytest.mark.anyio


def report(id, name, conclusion):
    elements = {"code": text(name), "effectiveDateTime": "2026-03-02", "conclusion": conclusion}
    return fhir.charted("DiagnosticReport", id, status="final", **elements)


PROXY = {"role": [text("Healthcare POA")], "member": {"display": "Jo Hart"}}
GI = {"role": [text("GI")], "member": {"display": "Dr. Jo Hart"}}
DROPS = fhir.prescription("it", "timolol 0.5% gtts", dosageInstruction=[text("1 gtt OU bid")])


@pytest.mark.parametrize(
    ("question", "resource"),
    [
        ("does she have aortic stenosis", report("it", "TTE", "EF 55%, moderate AS.")),
        ("any mitral regurgitation", report("it", "TTE", "EF 55%, severe MR.")),
        ("does she have valve disease", report("it", "TTE", "EF 55%, mild TR.")),
        ("any imaging of her legs", report("it", "Venous duplex, both legs", "No thrombus.")),
        ("any imaging", report("it", "Carotid doppler", "No stenosis.")),
        ("who is her gastroenterologist", fhir.charted("CareTeam", "it", status="active", participant=[GI])),
        ("which leg was the DVT in", fhir.condition("it", "Deep vein thrombosis, left popliteal vein")),
        ("who is her power of attorney", fhir.charted("CareTeam", "it", status="active", participant=[PROXY])),
    ],
)
async def test_it_is_shown(clinic, question, resource):
    said, cited = await asked(clinic, question, resource)

    assert cited == {"it"}, said
    assert not said.startswith(("No entry for gastro", "No entry for deep")), said


async def test_a_seizure_in_shorthand_is_shown_beside_the_problem(clinic):
    seen = {"type": [text("ED visit")], "reasonCode": [text("breakthrough sz")], "period": {"start": "2026-02-14"}}
    chart = (
        fhir.condition("ep", "Epilepsy", onsetDateTime="2022-04-03"),
        fhir.charted("Encounter", "ed", status="finished", **seen),
    )

    assert (await asked(clinic, "when was her last seizure", *chart))[1] == {"ep", "ed"}


async def test_when_a_drug_was_increased_is_not_told_by_its_level(clinic):
    level = fhir.observation("lvl", text("lamotrigine lvl"), "2026-04-21", valueQuantity=fhir.quantity(6.1, "mcg/mL"))
    low = course("low", "Lamotrigine 100 mg", "2022-10-18", "2026-02-17")
    high = course("high", "Lamotrigine 150 mg", "2026-02-17")

    assert (await asked(clinic, "when was the lamotrigine increased", level, low, high))[1] >= {"low", "high"}


async def test_a_drug_under_the_skin_is_injected(clinic):
    weekly = fhir.prescription("it", "Ozempic", dosageInstruction=[text("1 mg SC weekly")])

    said, cited = await asked(clinic, "which injectables does she use", weekly, course("los", "Losartan", "2024-01-01"))

    assert cited == {"it"} and "No entry" not in said


async def test_drops_for_both_eyes_are_eye_drops(clinic):
    said, cited = await asked(clinic, "what eye drops does she use", DROPS, course("los", "Losartan", "2024-01-01"))

    assert cited == {"it"} and "No entry" not in said


@pytest.mark.parametrize("question", ["has she had a stroke", "has she had a hemorrhagic stroke"])
@pytest.mark.parametrize(("kind", "is_one"), [("Traumatic", False), ("Nontraumatic", True), ("Non-traumatic", True)])
async def test_a_bleed_from_an_injury_is_no_stroke(clinic, question, kind, is_one):
    bleed = fhir.condition("it", f"{kind} intracerebral hemorrhage", "resolved", onsetDateTime="2020-01-01")

    said, cited = await asked(clinic, question, bleed)

    assert cited == {"it"} and not (said.startswith("Yes") and not is_one), said
    assert said.startswith("No entry") != is_one, said


@pytest.mark.parametrize("question", ["did she follow up", "what has he prescribed for her"])
async def test_a_question_that_the_lists_do_not_answer_is_passed_on(clinic, question):
    chart = appointment("next", "2027-03-10T09:30:00Z"), course("los", "Losartan", "2024-01-01")

    assert await asked(clinic, question, *chart) == (None, set())


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("what dose of sertraline was she on in March 2025", "low"),
        ("sertraline dose in 2024", "low"),
        ("what was her sertraline dose before we raised it", "low high"),
        ("how is the sertraline written", "high"),
        ("her two most recent TSH results", "t2 t3"),
        ("TSH in 2025 only", "t2"),
    ],
)
async def test_other_wordings_get_just_what_they_ask_for(clinic, question, wanted):
    doses = (
        course("low", "Sertraline 50 mg", "2024-04-01", "2026-01-10"),
        course("high", "Sertraline 100 mg", "2026-01-11"),
    )
    results = [result(f"t{n}", "3016-3", "TSH", n, "mIU/L", f"{2023 + n}-05-05") for n in (1, 2, 3)]

    said, cited = await asked(clinic, question, *doses, *results)

    assert cited == set(wanted.split()), said
