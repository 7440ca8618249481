"""A chart's short forms are read as a question's are, and what cannot be read is never passed over by a denial."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine
from tests.fhir import charted, coded, quantity, text
from tucan_actors.language import lexicon, spelling
from tucan_actors.language.terms import measurements, shorthand, synonyms
from tucan_actors.language.words import name_words, phrase_key

pytestmark = pytest.mark.anyio


def done(id, name):
    return procedure(id, name, "2020-01-01")


def given(id, name):
    return vaccine(id, name, "2020-01-01")


def in_mother(id, name):
    ill = [{"code": text(name)}]
    return charted("FamilyMemberHistory", id, status="completed", relationship=text("Mother"), condition=ill)


def device(id, name):
    return charted("Device", id, status="active", type=text(name))


def local(id, name, when="2026-01-01", value=5):
    return fhir.observation(id, coded("urn:lab", id, name), when, valueQuantity=quantity(value, "ng/mL"))


async def said(clinic, question, *resources):
    await clinic.load(fhir.patient(), *resources)
    return (await clinic.ask(question, patient_id="ada")).text


def test_every_name_of_a_question_is_read_in_an_entry():
    lost = [
        words
        for words, thing in synonyms.phrases()
        if not thing.is_named(words) and phrase_key(words) not in thing.vague
    ]
    assert lost == []
    unread = [words for test in measurements.tests().values() for words in test.words if not test.covers((), words)]
    assert unread == []


def test_every_short_form_of_an_entry_is_read_in_a_question():
    written = {name for _, thing in synonyms.phrases() for name in thing.spelt}
    short = [name for name in written if name.isalnum() and len(name) < 6 and name not in spelling.dictionary()]
    assert sorted(name for name in short if not lexicon.phrases().longest(name_words(name), 0)[1]) == []


@pytest.mark.parametrize("name", ["CT head", "L4-5 disc", "r/o DVT", "low Ca", "CA-125 raised", "SI joint pain"])
def test_a_short_form_is_not_written_out_where_it_means_something_else(name):
    assert not {"carpal", "left", "right", "cancer", "sister"} & set(shorthand.of_entry(name).split())


@pytest.mark.parametrize(
    ("entry", "question", "unread", "other"),
    [
        (fhir.condition, "does she have asthma?", ["XQD", "gout w/ XQD", "HTN/xqd"], "T2DM"),
        (fhir.condition, "is she anemic?", ["low Hgb"], "GAD"),
        (fhir.prescription, "is she on atorvastatin?", ["statin"], "vit D 1000"),
        (in_mother, "family history of asthma?", ["XQD", "xqd CA"], "breast CA age 48"),
        (done, "ever had a colonoscopy?", ["XQD", "appy + xqd"], "lap chole"),
        (fhir.prescription, "is she on a statin?", ["XQD 10", "amlodipine xqd 5/10"], "HCTZ 25"),
        (fhir.allergy, "is she allergic to latex?", ["XQD", "peanut, xqd"], None),
        (given, "has she had a tetanus shot?", ["XQD", "flu + xqd"], "flu shot"),
        (device, "does she have a pacemaker?", ["XQD"], "CPAP machine"),
        (local, "last ferritin", ["XQD", "Sodium xqd"], "Glucose, fasting"),
        (local, "lipid panel", ["XQD"], "TSH 3rd gen"),
    ],
)
async def test_a_denial_comes_after_every_entry_that_is_not_known_to_be_something_else(
    clinic, entry, question, unread, other
):
    names = [*unread, *filter(None, [other])]
    reply = await said(clinic, question, *(entry(f"e{index}", name) for index, name in enumerate(names)))

    before, denial, _ = reply.replace("Apart from that, no ", "No ").partition("No ")
    assert denial
    assert [name for name in names if name in before] == unread


@pytest.mark.parametrize(
    ("entry", "question", "own", "others"),
    [
        (in_mother, "family history of colon cancer?", ["colon CA", "CA colon dx age 50"], ["?colon CA", "CA"]),
        (fhir.condition, "does she have cancer?", ["breast ca", "CLL"], ["low Ca", "r/o CA", "MGM breast CA"]),
        (fhir.condition, "any heart disease?", ["afib", "CAD s/p stent LAD", "HFpEF"], ["poss CAD", "FHx CAD"]),
        (fhir.condition, "is she anemic?", ["Fe def anemia", "IDA"], ["susp anemia", "h/o anemia"]),
        (fhir.condition, "does she have arthritis?", ["OA R knee", "RA"], ["r/o RA"]),
        (done, "has she had a C-section?", ["C/S", "LTCS x2"], ["urine C/S", "C/S planned"]),
        (done, "has she had a cardiac cath?", ["LHC"], ["Foley cath"]),
        (fhir.prescription, "is she taking iron?", ["FeSO4 325"], []),
    ],
)
async def test_shorthand_gets_a_yes_unless_it_is_in_doubt(clinic, entry, question, own, others):
    replies = {name: await said(clinic, question, entry("e", name)) for name in own + others}

    assert [name for name, reply in replies.items() if reply.startswith("Yes")] == own


@pytest.mark.parametrize(
    ("name", "test"),
    [
        ("Glucose, fasting, serum", "Fasting glucose"),
        ("GLUCOSE POC", "Fingerstick glucose"),
        ("Glucose, ur", "Urine glucose"),
        ("Glucose 2 hr", None),
        ("PSA, total", "PSA"),
        ("PSA, free", "Free PSA"),
        ("PSA % free", None),
        ("Vit D 25-OH", "Vitamin D"),
        ("Vit D 1,25-OH", None),
        ("ALT (SGPT)", "ALT"),
        ("Neut abs", "Neutrophils"),
        ("Neut %", "Neutrophil percentage"),
        ("Hep B surface Ab", "Hepatitis B surface antibody"),
        ("Hep B surface Ag", "Hepatitis B surface antigen"),
        ("Protein S, total", None),
        ("Calcium, urine", None),
        ("LDL chol calc", "LDL cholesterol"),
        ("Chol/HDL ratio", "Cholesterol/HDL ratio"),
        ("Microalb/creat ratio, ur", "Urine albumin/creatinine ratio"),
        ("Total chol/HDL", "Cholesterol/HDL ratio"),
        ("Calcium score", None),
        ("Glucose dipstick", "Urine glucose"),
        ("Glucose, non-fasting", "Glucose"),
        ("Hep C RNA test", "Hepatitis C RNA"),
        ("T4, free", "Free T4"),
        ("Reflex free T4", None),
        ("hCG, urine qual", "Pregnancy test"),
    ],
)
def test_a_result_is_the_test_that_accounts_for_its_whole_name(name, test):
    found = measurements.named(name)

    assert (found and found.name) == test


@pytest.mark.parametrize("name", ["PSA, total", "PSA xqd"])
async def test_the_latest_comes_first_whatever_its_code(clinic, name):
    old = result("old", "2857-1", "PSA", 1.9, "ng/mL", "2025-02-11")

    reply = await said(clinic, "most recent PSA", old, local("new", name, "2026-04-14", 2.3))

    assert "1.9" not in reply.partition("2.3")[0]
    assert "2.3" in reply


async def test_a_cpt_code_identifies_a_procedure(clinic):
    echo = done("e", "") | {"code": coded("http://www.ama-assn.org/go/cpt", "93306", "TTHRC R-T 2D COMPL")}

    assert (await said(clinic, "has she had an echo?", echo)).startswith("Yes")


async def test_an_allergy_to_barbiturates_comes_before_a_denial(clinic):
    reply = await said(clinic, "allergic to phenobarbital?", fhir.allergy("a", "Barbiturates"))

    assert reply.startswith("Caution")


@pytest.mark.parametrize("question", ["has she ever had amoxicillin", "what dose of amoxicillin", "amoxicillin"])
async def test_a_drug_that_is_not_found_brings_up_the_allergy_to_it_once(clinic, question):
    allergy = charted(
        "AllergyIntolerance", "a", code=text("Amoxicillin"), reaction=[{"manifestation": [text("hives")]}]
    )
    assert (await said(clinic, question, allergy)).count("hives") == 1


@pytest.mark.parametrize(
    ("name", "asked"), [("Ca + vit D 600/800", "calcium"), ("Fe + folic acid", "iron"), ("Mg + vit D", "magnesium")]
)
async def test_a_denial_shows_a_drug_that_has_an_element_in_its_name(clinic, name, asked):
    assert name in await said(clinic, f"does she take {asked}", fhir.statement("m", name))


@pytest.mark.parametrize(
    ("name", "asked"),
    [("L wrist fx (FOOSH)", "a hip fracture"), ("Chronic systolic (congestive) heart failure", "HFpEF")],
)
async def test_another_site_or_kind_is_no_wider_name(clinic, name, asked):
    reply = await said(clinic, f"has she had {asked}", fhir.condition("c", name))
    assert name in reply and "wider name" not in reply


@pytest.mark.parametrize(("name", "asked"), [("IDA", "iron deficiency anemia"), ("C diff", "C. difficile")])
async def test_a_short_form_is_found_by_its_long_name(clinic, name, asked):
    assert (await said(clinic, f"has she ever had {asked}", fhir.condition("c", name))).startswith("Yes")


@pytest.mark.parametrize("problem", ["HIV", "Parkinson's"])
async def test_after_a_stay_for_names_a_problem_and_not_its_drugs(clinic, problem):
    assert "as its reason" in await said(clinic, f"was she admitted for {problem}")


async def test_a_limit_in_the_present_tense_is_about_the_latest_result(clinic):
    values = (("a", 90, "2024-01-01"), ("b", 105, "2026-01-01"))
    results = [result(id, "13457-7", "LDL", value, "mg/dL", when) for id, value, when in values]
    reply = await said(clinic, "is her LDL under 100?", *results)
    assert "105" in reply and "90" not in reply
    for question in ("has her LDL been under 100?", "is her LDL ever under 100?"):
        assert "in 1 of 2 results" in (await clinic.ask(question, patient_id="ada")).text


async def test_a_history_is_summarised_as_the_chart_is(clinic):
    assert "Asthma" in await said(clinic, "summarise her history", fhir.condition("c", "Asthma"))
