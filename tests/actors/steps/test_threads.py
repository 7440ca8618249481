"""A stay or a relative stays in the conversation for some turns, even through those that are passed on."""

import pytest

from tests import fhir
from tests.actors.steps.test_follow_ups import relative
from tests.actors.tools.conftest import course, procedure, result, vaccine
from tests.conftest import _clinic
from tests.fhir import HL7, text

pytestmark = pytest.mark.anyio

STAY = {"class": {"system": HL7 + "v3-ActCode", "code": "IMP"}, "period": {"start": "2024-02-10", "end": "2024-02-14"}}
EARLIER = STAY | {"period": {"start": "2021-03-01", "end": "2021-03-04"}}
NEUROLOGIST = {"role": [text("Neuro")], "member": {"display": "Dr. Jo Hart"}}
CHART = (
    fhir.patient(),
    fhir.patient("bea", given="Bea", family="Stone"),
    fhir.charted("Encounter", "stay", status="finished", type=[text("Hospital admission")], **STAY),
    fhir.charted("Encounter", "earlier", status="finished", type=[text("Hospital admission")], **EARLIER),
    fhir.charted("CareTeam", "team", status="active", participant=[NEUROLOGIST]),
    result("then", "2951-2", "Sodium", 121, "mmol/L", "2024-02-11"),
    result("between", "2951-2", "Sodium", 134, "mmol/L", "2025-05-05"),
    result("now", "2951-2", "Sodium", 139, "mmol/L", "2026-11-02"),
    result("first", "2951-2", "Sodium", 128, "mmol/L", "2021-03-01"),
    result("lac", "2524-7", "Lactate", 3.1, "mmol/L", "2024-02-10"),
    result("fer", "2276-4", "Ferritin", 8, "ng/mL", "2025-05-05"),
    fhir.condition("dm", "Type 2 diabetes", onsetDateTime="2015-06-01"),
    fhir.condition("an", "Anemia", onsetDateTime="2025-05-05"),
    fhir.condition("pan", "Pancreatitis", "resolved", onsetDateTime="2024-02-10", abatementDateTime="2024-02-20"),
    course("los", "Losartan 50 mg", "2025-08-14"),
    fhir.allergy("cod", "Codeine", recordedDate="2022-12-10"),
    procedure("col", "Colonoscopy", "2023-10-17"),
    vaccine("zos", "Shingrix", "2022-02-14"),
    relative("mum", "Mother", "Type 2 diabetes", 61),
)


@pytest.fixture(scope="module")
async def talk(settings, database, tucan, tmp_path_factory):
    async with _clinic(settings, database, tucan, tmp_path_factory, "Threads", "UTC") as clinic:
        await clinic.load(*CHART)

        async def last_reply(turns):
            for one in turns.split(" >> "):
                about = "bea" if one.startswith("bea: ") else fhir.PATIENT
                chart = {} if "Bea Stone" in one else {"patient_id": about}
                reply = await clinic.ask(one.removeprefix("bea: "), session_id=str(abs(hash(turns))), **chart)
            return reply

        yield last_reply


@pytest.mark.parametrize(
    ("turns", "cited"),
    [
        ("when was she last admitted >> how old is she >> what was her sodium", "then now"),
        ("when was she last admitted >> how did she cope >> sodium?", "then now"),
        ("when was she last admitted >> vitals from that >> and lactate", "lac"),
        ("when was she last admitted >> how old is she >> sodium >> lactate", "lac"),
        # The dates of the occasion are not known.
        ("what caused the pancreatitis >> what was the sodium", "first then between now"),
        ("what caused the pancreatitis >> who found out >> sodium?", "first then between now"),
        ("did she follow up after the pancreatitis >> sodium?", "first then between now"),
        ("was her lactate up with the thing in her belly >> sodium?", "first then between now"),
        ("is she anemic >> what was the nadir >> ferritin at the time? >> sodium?", "first then between now"),
        ("was she in the hospital in 2021 >> sodium on admission?", "first"),
        ("sodium trend >> what was her lactate then >> sodium too", "first then between now"),
        # The question says when, or the talk has moved on.
        ("when was she last admitted >> how old is she >> what is her sodium", "now"),
        ("when was she last admitted >> how old is she >> last sodium", "now"),
        ("when was she last admitted >> how old is she >> sodium in 2025", "between"),
        ("when was she last admitted >> current meds >> what was her sodium", "now"),
        ("when was she last admitted >> how old is she >> allergies >> what was her sodium", "now"),
        ("what caused the pancreatitis >> different topic, sodium?", "now"),
        ("when was she last admitted >> bea: how old is she >> how old is she >> what was her sodium", "now"),
        ("what is her best feature >> sodium?", "now"),
        ("when was she last admitted >> sodium >> is that low?", "now"),
        ("when was she last admitted >> sodium >> the one before that", "between"),
        ("when was she last admitted >> lactate >> ferritin >> lactate >> ferritin >> sodium", "now"),
        ("when was she last admitted >> moving on, did she have a colonoscopy", "col"),
        ("when was she last admitted >> different topic >> sodium", "now"),
        ("when was she last admitted >> how old is she >> list prescribed medications", "los"),
        ("did her mother have diabetes >> different topic, and anemia?", "an"),
        ("what is her mother like >> who else knew >> how did she cope >> when did her diabetes start", "dm"),
        # What a family history cannot hold is the patient's.
        ("what is her mother like >> what is her sodium", "now"),
        ("did her mother have diabetes >> allergies >> when did her diabetes start", "dm"),
        ("allergies >> what happens with the codeine >> when was that noted", "cod"),
        ("has she had a colonoscopy >> find anything?", "col"),
    ],
)
async def test_a_request_is_answered_for_each_time_that_it_may_mean(talk, turns, cited):
    reply = await talk(turns)

    assert {one.reference.partition("/")[2] for one in reply.citations} == set(cited.split()), reply.text


@pytest.mark.parametrize(
    "turns",
    [
        "what was she complaining of at the May 2025 visit >> anything off in the labs?",
        "what was she complaining of at the May 2025 visit >> who found out >> what got prescribed?",
        "what caused the pancreatitis >> what labs were drawn",
        "what is her mother like >> when did her diabetes start",
        "what is her mother like >> anything else with her >> is she alive",
        "what is her mother like >> what did she die of",
        "what did her mother have >> still living?",
        "is she anemic >> what was the nadir >> ferritin at the time? >> has it come up?",
        "did she have pancreatitis >> how was it treated",
        "any diabetes in the family >> is she alive",
        "any diabetes in the family >> at what age >> is she still living",
        "what caused the pancreatitis >> was she on losartan yet",
        "list her admissions >> what was her sodium at the first one",
        "lowest sodium >> what had it been before that",
        "last sodium >> on what dose?",
        "when was she diagnosed with anemia >> what did she come in with",
        "who is her neurologist >> last visit with her?",
        "who is her neurologist >> last visit with her? >> what came out of it",
        "list her admissions >> who saw her for the earlier one",
        "did she have pancreatitis >> sodium on admission",
        "last lactate >> sensitive to what?",
        "shingles vaccine? >> has she ever actually had it",
    ],
)
async def test_one_that_may_be_about_an_unknown_time_or_a_relative_is_passed_on(talk, turns):
    assert (await talk(turns)).status == "needs_model"


async def test_an_only_result_is_given_once_and_as_old(talk):
    said = (await talk("what caused the pancreatitis >> lactate?")).text

    assert said.count("3.1") == 1 and "over a year old" in said


@pytest.mark.parametrize(
    "turns",
    [
        "sodium >> bea: is it normal",
        "sodium >> bea: and lactate",
        "what was the sodium >> bea: and lactate >> bea: ferritin",
        "what was the sodium >> bea: is it normal >> bea: and lactate",
        "did she get antibiotics >> bea: and statins?",
        "what was her sodium >> and Bea Stone?",
    ],
)
async def test_the_dates_of_a_stay_do_not_reach_another_patient(talk, turns):
    reply = await talk(f"when was she last admitted >> {turns}")

    assert "2024-02" not in reply.text


async def test_a_vaccine_of_another_season_gets_no_yes(talk):
    said = (await talk("flu shot this season? >> shingles?")).text

    assert "Shingrix (2022-02-14)" in said and "Yes" not in said
