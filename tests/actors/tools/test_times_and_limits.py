"""A reply keeps to the time and the limit that were asked about. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import course, potassium, procedure, result, vaccine
from tests.conftest import _clinic
from tests.fhir import HL7, text

pytestmark = pytest.mark.anyio

STAY = {"start": "2025-02-08", "end": "2025-02-12"}
CHART = (
    fhir.patient(),
    fhir.charted("Encounter", "stay", status="finished", period=STAY, type=[text("Admission")])
    | {"class": {"system": HL7 + "v3-ActCode", "code": "IMP"}},
    potassium("k1", 6.1, "2025-02-12"),
    potassium("k2", 4.3, "2026-11-02"),
    result("na", "2951-2", "Sodium", 140, "mmol/L", "2026-11-02"),
    result("w1", "29463-7", "Body weight", 104, "kg", "2025-03-01", category="vital-signs"),
    result("w2", "29463-7", "Body weight", 100, "kg", "2026-11-02", category="vital-signs"),
    result("t", "38265-5", "DXA T-score", -0.4, "", "2026-03-05"),
    fhir.condition("cva", "Stroke", onsetDateTime="2007-11-19"),
    fhir.condition("pn", "Pneumonia", "resolved", onsetDateTime="2021-02-01"),
    fhir.condition("use", "Misuses drugs"),
    fhir.condition("af", "Atrial fibrillation", onsetDateTime="1998"),
    fhir.condition("uti", "Recurrent UTI", onsetDateTime="1997"),
    course("azi", "Azithromycin", "2024-01-01", "2024-01-06", reasonCode=[text("strep")]),
    procedure("xr", "Ankle X-ray", "2012-01-04"),
    vaccine("pcv", "Pneumococcal conjugate", "2023-10-03"),
    course("epi", "Epinephrine auto-injector", "2026-01-01"),
    *(procedure(f"d{day}", "Dialysis", f"2020-01-{day:02}") for day in range(1, 26)),
)


@pytest.fixture(scope="module")
async def ask(settings, database, tucan, tmp_path_factory):
    async with _clinic(settings, database, tucan, tmp_path_factory, "Times", "UTC") as clinic:
        await clinic.load(*CHART)
        yield lambda question: clinic.ask(question, patient_id=fhir.PATIENT)


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("has she ever had hyperkalemia", "6.1 mmol/L on 2025-02-12", "Yes"),
        ("compare her weight to 2025", "Down from first to last: -4 kg.", "One result"),
        ("has her weight changed from 2025", "Down from first to last: -4 kg.", "One result"),
        ("is her T-score above -1", "That is above -1.", "not above"),
        ("is her T-score below -2.5", "That is not below -2.5.", "is below"),
        ("has her weight ever been over 200", "may be meant in another one", "in 0 of"),
        ("has her weight ever been over 102", "in 1 of 2 results", "another one"),
        ("what is abnormal on her last BMP", "Potassium 4.3", "6.1"),
        ("potassium after discharge", "4.3", "6.1"),
        ("potassium range", "Highest potassium: 6.1", "oldest first"),
        ("any stroke in 2026", "Began earlier, and was still listed", "Yes"),
        ("any admissions or surgeries in 2026", "Hospital stays from 2026-01-01 to 2026-12-31: nothing", "2025"),
        ("visits and procedures in 2025", "Procedures from 2025-01-01 to 2025-12-31: nothing", "2020"),
        ("has she had pneumonia or the pneumonia vaccine", "Pneumonia (resolved", "No entry"),
        ("does she use recreational drugs", "Misuses drugs", "Medications"),
        ("has she ever needed epinephrine", "Epinephrine", "Yes"),
        ("has she been on epinephrine since 2015", "Epinephrine", "Yes"),
        ("was she on epinephrine as of 2026", "Epinephrine", "Yes"),
        ("weight from 2025 to date", "100 kg on 2026-11-02", "2025-12-31"),
        ("weight in spring 2025", "104 kg on 2025-03-01", "100 kg"),
        ("potassium from February 8 2025 to February 20", "6.1", "4.3"),
        ("is she currently in afib", "Atrial fibrillation", "Yes"),
        ("does she have a UTI right now", "Recurrent UTI", "Yes"),
        ("has she had a chest x-ray", "No entry for chest X-ray", "wider"),
        ("when was her last admission and any surgeries in 2026", "Admission (2025-02-08", "stays from 2026"),
        ("which antibiotic did she get for the strep", "as the recorded reason (1): Azithromycin", "no entry"),
        ("potassium from February 2025 to November of last year", "4.3", "No potassium"),
        ("is her pneumonia shot current", "Pneumococcal", "Yes"),
        ("has she had a pneumonia shot since 2020", "Yes", "Recorded"),
        ("was she readmitted after discharge", "nothing recorded", "2025-02-08"),
        ("when did she start dialysis", "First: Dialysis (2020-01-01)", "Yes"),
    ],
)
async def test_a_reply_holds_what_settles_the_question(ask, question, said, unsaid):
    reply = (await ask(question)).text

    assert said in reply and unsaid not in reply, reply


@pytest.mark.parametrize(
    "question",
    [
        "did we check her A1c and order a colonoscopy",
        "why did we stop lisinopril and start losartan",
        "did her mother have a stroke and when was it diagnosed",
        "when was she discharged and on what meds",
        "when was she admitted and what did we give",
        "how many times has she had labs",
        "different patient, any allergies?",
        "I'm seeing her grandson, any allergies?",
        "I'm seeing quenneville, any allergies?",
        "she fell yesterday",
        "has her pneumonia come back",
        "is she on anything like Eliquis",
        "is she on Advil or anything",
        "is she aware of her stroke",
        "has she been screened for drugs",
        "average weight 2025 vs 2026",
        "did she get a pneumonia shot in 2023, uh, 2024",
        "does her husband abuse her",
        "did she get sodium bicarb",
    ],
)
async def test_what_would_be_answered_as_another_question_is_passed_on(ask, question):
    reply = await ask(question)

    assert (reply.status in ("needs_model", "needs_input"), reply.citations, reply.proposals) == (True, (), ())
