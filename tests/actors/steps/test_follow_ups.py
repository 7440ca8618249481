"""A follow-up is answered as it was meant, or passed on. It is never answered as if it stood alone. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, course, procedure, result, vaccine, visit
from tests.conftest import _clinic
from tests.fhir import text

pytestmark = pytest.mark.anyio


def relative(id, who, problem, age):
    condition = {"code": text(problem), "onsetAge": {"value": age, "unit": "a"}}
    return fhir.charted("FamilyMemberHistory", id, status="completed", relationship=text(who), condition=[condition])


CONTACT = {"name": {"text": "Jo Okafor"}, "telecom": [{"system": "phone", "value": "555-0199"}]}
CHART = (
    fhir.patient(telecom=[{"system": "phone", "value": "555-0100"}], contact=[CONTACT]),
    fhir.a1c("a24", 8.4, "2024-03-05"),
    fhir.a1c("a25", 9.0, "2025-08-12"),
    fhir.a1c("a26", 7.1, "2026-11-02"),
    result("k25", "2823-3", "Potassium", 5.9, "mmol/L", "2025-08-12"),
    result("k26", "2823-3", "Potassium", 4.2, "mmol/L", "2026-11-02"),
    result("w25", "29463-7", "Body weight", 198, "lb", "2025-08-12", category="vital-signs"),
    result("w26", "29463-7", "Body weight", 87, "kg", "2026-11-02", category="vital-signs"),
    course("lis", "Lisinopril 10 mg", "2020-01-15", "2025-08-13"),
    course("los", "Losartan 50 mg", "2025-08-14"),
    course("met5", "Metformin 500 mg", "2024-03-05", "2025-01-10"),
    course("met10", "Metformin 1000 mg", "2025-01-11"),
    course("ale", "Alendronate 70 mg", "2022-05-01", reasonCode=[text("Osteoporosis")]),
    course("amox", "Amoxicillin 500 mg", "2021-02-01", "2021-02-08", reasonCode=[text("Pneumonia")]),
    fhir.condition("pn", "Pneumonia", "resolved", onsetDateTime="2021-02-01", abatementDateTime="2021-03-01"),
    fhir.allergy("cod", "Codeine"),
    fhir.allergy("sul", "Sulfa"),
    vaccine("mmr", "MMR", "1975-01-01"),
    vaccine("var", "Varicella", "1996-01-01"),
    vaccine("pcv", "Pneumococcal conjugate", "2023-10-03"),
    vaccine("flu25", "Influenza", "2025-10-01"),
    vaccine("flu26", "Influenza", "2026-10-08"),
    procedure("left", "Left knee replacement", "2018-06-01"),
    procedure("right", "Right knee replacement", "2023-06-01"),
    relative("dad", "Father", "Colon cancer", 52),
    relative("mum", "Mother", "Breast cancer", 61),
    visit("apr", "2026-04-06"),
    visit("nov", "2026-11-02"),
    appointment("next", "2037-03-10T09:30:00Z"),
)


@pytest.fixture(scope="module")
async def talk(settings, database, tucan, tmp_path_factory):
    async with _clinic(settings, database, tucan, tmp_path_factory, "Follow-ups", "UTC") as clinic:
        await clinic.load(*CHART, fhir.patient("bea", given="Bea", family="Stone"))

        async def last_reply(turns, last_about=fhir.PATIENT):
            *earlier, last = turns.split(" >> ")
            for one in earlier:
                await clinic.ask(one, patient_id=fhir.PATIENT, session_id=(session := str(abs(hash(turns)))))
            return await clinic.ask(last, patient_id=last_about, session_id=session)

        yield last_reply


@pytest.mark.parametrize(
    ("turns", "cited"),
    [
        ("how many doses of MMR has she had >> and varicella?", "var"),
        ("has she had her MMR >> pneumonia?", "pcv"),
        ("which vaccines has she had >> when was the pneumonia one?", "pcv"),
        ("has she had her flu jab >> and the year before?", "flu25"),
        ("any colon cancer in the family >> how old was he?", "dad"),
        ("any colon cancer in the family >> age?", "dad"),
        ("any colon cancer in the family >> which side? >> what about breast cancer?", "mum"),
        ("family history of breast or colon cancer >> how old was her mom when she was diagnosed", "mum"),
        ("what did her father have >> mother?", "mum"),
        ("A1c and potassium >> and the one before?", "a25 k25"),
        ("last A1c >> how old is that?", "a26"),
        ("last A1c >> and the year before?", "a25"),
        ("last A1c >> and before the losartan?", "a24 a25 los"),
        ("highest A1c >> potassium that day?", "k25"),
        ("highest potassium in 2025 >> what was she on then?", "ale lis met10"),
        ("how high did her potassium get >> is it back to normal now", "k26"),
        ("last A1c >> compared with August 2025?", "a25 a26"),
        ("metformin dose >> what was it before", "met10 met5"),
        ("metformin dose >> why was it increased", "met10 met5"),
        ("why did we stop lisinopril >> what is she on instead", "lis los"),
        ("what is she taking for osteoporosis >> when was it started", "ale"),
        ("when did she have pneumonia >> what did we give her?", "amox lis los met5 met10"),
        ("when did she have pneumonia >> what was she given for it", "amox lis los met5 met10"),
        ("is she allergic to amoxicillin >> has she had it recently?", "amox"),
        ("list her allergies >> how bad is the codeine one?", "cod"),
        ("visits in 2026 >> what was the April one for?", "apr"),
        ("visits in 2026 >> anything booked?", "next"),
        ("last A1c >> when is she back?", "next"),
        ("last A1c >> what was it in 2026 >> and the highest it's been?", "a25"),
        ("allergies >> which ones are meds", "cod sul"),
        ("how many doses of varicella has she had >> dates?", "var"),
        ("highest A1c >> what was her potassium at the same time", "k25"),
        ("when was her right knee replacement >> who did it", "left right"),
        ("what did we give her for pneumonia >> how long was she on it", "amox"),
        ("metformin dose >> when did that change >> why?", "met10 met5"),
        ("is she allergic to codeine >> is she on metformin?", "met10"),
        ("any colon cancer in the family >> how old was he at diagnosis", "dad"),
        ("which antibiotic did she get in 2021 >> for how long", "amox"),
        ("last visit >> what was the potassium", "k26"),
        ("meds in 2021 >> was she on losartan", "los"),
        ("last visit >> what was the A1c >> what was the potassium", "k26"),
        ("last visit >> what was her A1c >> and the one before", "a25"),
        ("last visit >> what was the A1c >> what is the highest", "a25"),
        ("potassium on 2025-08-12 >> is that normal", "k25"),
        ("weight >> and at her last visit?", "w26"),
        ("when was her right knee replacement >> what was the A1c", "a26"),
        ("allergies >> any ARBs", "cod los sul"),
        ("last visit >> did she get both flu shots", "flu25 flu26"),
        ("what meds was she on in 2021 >> and now", "ale los met10"),
        ("allergies >> any sulfa >> what about metformin", "cod sul"),
        ("family history >> any pneumonia", "pn"),
        ("family history >> did anyone have colon cancer", "dad"),
        ("allergies >> any to metformin", "cod sul"),
        ("how much did she weigh last time >> and the time before that?", "w25"),
        ("last A1c >> and the two before that", "a24 a25 a26"),
        ("last A1c >> what was it when we started the metformin", "a24 met5"),
        ("last A1c >> is that higher than before?", "a25 a26"),
        ("A1c in 2025 >> potassium", "k25 k26"),
        ("A1c in 2025 >> and vitals", "w25 w26"),
        ("A1c in 2026 >> the one before that >> and before that", "a24"),
        ("has her A1c ever been over 10 >> over 8.5?", "a25 a26"),
        ("what meds were stopped >> which one most recently", "amox lis met5"),
        ("potassium in 2024 >> when was it last done then", "k26"),
        ("why is she on losartan >> and the potassium", "k26"),
        ("has she tried anything for gout >> and pneumonia", "amox lis los met10 met5"),
        ("gout meds >> osteoporosis?", "ale"),
        ("allergies >> what about meds", "ale cod los met10 sul"),
        ("any reaction to losartan >> what dose is she on", "los"),
        ("last A1c >> at what dose is she on losartan", "los"),
        ("mean A1c in 2025 >> highest >> lowest ever", "a26"),
        ("allergic to sulfa? >> reaction? >> and codeine >> metformin?", "cod sul"),
        ("meds >> which are for osteoporosis", "ale"),
        ("what did we give her for pneumonia >> when was she diagnosed", "pn"),
        ("is she on losartan >> anything discontinued", "amox lis met5"),
        ("A1c in 2025 >> potassium >> weight", "w25 w26"),
        ("A1c in 2025 >> potassium >> and the one before?", "k25"),
        ("A1c at her last visit >> and potassium", "k26"),
        ("A1c before the losartan >> and potassium", "k25 los"),
        ("potassium in 2025 >> was it rechecked", "k25 k26"),
        ("when was losartan started >> potassium before that", "k25"),
        ("is she on losartan >> A1c since she started it", "a26 los"),
        ("any colon cancer in the family >> blood pressure?", "dad mum"),
        ("last A1c >> any over 8.5?", "a25 a26"),
        ("potassium at her last visit >> and the time before", "k25"),
        ("potassium over 5 ever? >> A1c?", "a24 a25 a26"),
        ("visits in 2026 >> when", "apr nov"),
        ("A1c in 2025 >> what about August", "a25"),
        ("appointments in 2036 >> and in March 2037?", "next"),
        ("does she have gout >> anything resolved", "pn"),
        ("last 2 A1c >> and the ones before that?", "a24"),
        ("last A1c >> how does that compare with the previous ones", "a24 a25 a26"),
        ("is her A1c over 8.5? >> has it ever been", "a25 a26"),
        ("is she coming in in 2037? >> what time", "next"),
        ("upcoming appointments >> what time is the first one", "next"),
        ("A1c in 2024 >> has it been checked since >> what was the first one", "a24"),
        ("last A1c >> what was it last time", "a25 a26"),
        ("A1c on 2025-08-12 >> any vitals", "w25 w26"),
        ("meds on 2021-02-03 >> antibiotics?", "amox"),
        ("A1c at age 55 >> and before that", "a24"),
        ("last A1c >> and the ones before", "a24 a25"),
        ("potassium in 2025 >> has it come down?", "k25 k26"),
        ("highest potassium >> has it been rechecked since", "k26"),
        ("vaccines in 2026 >> has she had chickenpox?", "var"),
        ("what is her phone number and what does she weigh >> and potassium", "k26"),
        ("is she on a statin >> and for osteoporosis", "ale"),
        ("potassium >> when was her A1c last normal", "a24 a25 a26"),
        ("codeine? >> metformin?", "cod met10 sul"),
        ("what is she taking for gout >> osteoporosis?", "ale"),
    ],
)
async def test_a_follow_up_is_about_what_it_points_at(talk, turns, cited):
    reply = await talk(turns)

    assert {one.reference.partition("/")[2] for one in reply.citations} == set(cited.split()), reply.text


@pytest.mark.parametrize(
    "turns",
    [
        "A1c and potassium >> what were they at booking",
        "A1c and potassium >> what were they at diagnosis",
        "last A1c >> potassium? >> are they both normal?",
        "last A1c >> how old was she?",
        "last A1c >> and hypertension?",
        "problem list >> which ones are meds",
        "what meds were stopped >> which of those is for pneumonia",
        "is she on losartan >> what was the result?",
        "last A1c >> how much has she lost weight on it?",
        "last potassium >> did we change anything?",
        "first A1c >> how does that compare with the previous one",
        "A1c trend >> what was she on then?",
        "when was her last visit >> was that with the nurse?",
        "when was her last visit >> when did we see her next?",
        "why did we stop lisinopril >> what is she on instead >> is she still on it?",
        "why did we stop lisinopril >> what is she on instead >> how much?",
        "current medications >> when was it started",
        "why does she dislike metformin >> when?",
        "her mother's A1c >> and the highest?",
        "A1c in 2024 >> and the two before",
        "A1c on 2025-08-12 >> was it higher than before",
        "family history >> any pneumonia >> when was it diagnosed",
        "did her mother have breast cancer >> did she have pneumonia too",
        "last visit >> what did they give her",
        "last visit >> has it healed",
        "last A1c >> please recheck",
        "losartan dose >> and the metformin >> when were they started",
        "A1c in 2025 >> potassium >> both for 2026",
        "did she have pneumonia >> what's still active",
        "last A1c >> frobnicate it >> just the potassium",
        "last A1c >> potassium >> weight >> all three in 2025",
        "last potassium >> is she taking any",
        "last A1c >> does she carry the diagnosis",
        "last A1c >> at diagnosis?",
        "what is she taking for gout >> which came first >> and the osteoporosis",
        "potassium at her last visit >> and the visit before that?",
        "first A1c >> and potassium >> and the latest for both",
        "what is she taking for osteoporosis >> what was it when we started that",
        "when did she have pneumonia >> when was the study",
        "who is her PCP >> when did she last see her",
        "last visit >> did they diagnose pneumonia",
        "has she had a knee replacement >> did they give her antibiotics",
        "has she missed any appointments >> when's the next one",
        "what meds have been stopped >> why >> and what's current",
        "labs from August 2025 >> just the kidney ones",
        "what does she take for osteoporosis >> how long has she had them",
        "weight in 2025 >> and 2026 >> how much has she lost",
        "what's the losartan for and what's the metformin for >> who prescribed them",
        "when did she have pneumonia >> which are resolved",
        "potassium >> egg?",
        "A1c >> potassium >> how do they compare with 2025",
        "does she smoke >> drugs?",
        "did her dad have pneumonia >> when was the patient diagnosed with it",
        "is she on losartan >> what was the level then >> and her potassium",
        "potassium >> is she on a supplement",
        "potassium >> A1c >> were either of them checked in 2025",
        "labs in August 2025 >> what did we do about it",
        "vitals from her last visit >> and April's",
        "does she have anxiety >> last score",
        "husband's name >> phone",
        "chest x-ray result >> any pneumonia on it",
        "A1c in 2024 >> and in June",
        "any allergies >> has she taken it",
        "is she on an opioid >> is she on any now",
        "metformin dose >> and the losartan? >> and the first one?",
        "vitals from last visit >> and from the visit before",
        "is she on metformin >> is she on losartan with it? >> how long has she been on them?",
        "does colon cancer run in the family >> when was hers diagnosed?",
        "last amoxicillin? >> was that for her gout? >> is she still on it?",
        "is she anemic? >> what was it previously?",
    ],
)
async def test_one_that_cannot_be_completed_is_passed_on(talk, turns):
    assert (await talk(turns)).status == "needs_model"


@pytest.mark.parametrize(
    ("turns", "lead"),
    [
        ("last visit >> did she get antibiotics", "No entry for antibiotic was found on 2026-11-02"),
        ("meds in 2021 >> was she on losartan", "No entry for losartan was found in the period 2021-01-01"),
        ("when did she have pneumonia >> was she on metformin", "No entry for metformin was found in the period"),
        ("potassium in August 2025 >> was she on antibiotics", "No entry for antibiotic was found in the period"),
        ("allergies >> any painkillers", "Allergy: Codeine. No entry for"),
    ],
)
async def test_no_yes_is_given_for_another_time_or_list(talk, turns, lead):
    said = (await talk(turns)).text

    assert said.startswith(lead) and "Yes" not in said, said


async def test_a_drugs_level_in_short_is_not_the_drug(clinic):
    level = result("li", "14334-7", "Lithium", 1.4, "mmol/L", "2026-01-20")
    await clinic.load(fhir.patient(), level, course("drug", "Lithium carbonate", "2015-02-02"))
    await clinic.ask("last lithium lvl", patient_id=fhir.PATIENT, session_id="s")

    reply = await clinic.ask("when was that", session_id="s")

    assert [one.reference for one in reply.citations] == ["Observation/li"]


async def test_no_yes_follows_a_question_of_whether_a_drug_can_be_given(talk):
    said = (await talk("can she have codeine >> losartan?")).text

    assert "Losartan" in said and "Yes" not in said


async def test_two_readings_with_one_answer_give_it_once(talk):
    assert (await talk("A1c at her last visit >> potassium")).text.count("4.2") == 1


async def test_the_number_after_a_contact_is_the_contacts(talk):
    assert "555-0199" in (await talk("who is her emergency contact >> phone number?")).text
    assert "555-0100" in (await talk("who is her emergency contact >> what is her phone number")).text


async def test_what_is_controlled_is_what_the_drug_is_for(talk):
    assert "HbA1c" in (await talk("what is she on for diabetes >> is it controlled?")).text


async def test_a_side_stays_with_its_subject(talk):
    said = (await talk("has she had a left knee replacement >> how old was she then?")).text

    assert said.startswith("Recorded: Left knee replacement (2018-06-01).")
    assert said.endswith("). Age on 2018-06-01: 48 years old.")


async def test_the_reply_about_one_patient_completes_no_question_about_another(talk):
    reply = await talk("what is she taking for osteoporosis >> is she on it?", last_about="bea")

    assert reply.status == "needs_model"
