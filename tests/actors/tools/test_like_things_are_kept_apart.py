"""One thing never answers for its sibling, and what bears the name that was asked for comes before a denial."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import procedure, result, vaccine
from tests.fhir import coded, condition, prescription, quantity, text
from tucan_actors.language.terms import synonyms
from tucan_actors.tools.clinical import partial_names, places
from tucan_contracts.rows import Row

pytestmark = pytest.mark.anyio

DAY = "2020-01-01"
WIDER = "Under a wider name"


def done(name):
    return procedure("p", name, DAY)


def given(name):
    return vaccine("v", name, DAY)


def ill(name):
    return condition("c", name)


def local(id, name, when=DAY):
    return fhir.observation(id, coded("urn:lab", id, name), when, valueQuantity=quantity(5, "ng/mL"))


def swab(id, value, when):
    return fhir.observation(id, coded(fhir.LOINC, "94500-6", "SARS-CoV-2 RNA"), when, valueString=value)


async def said(clinic, question, *resources):
    await clinic.load(fhir.patient(), *resources)
    return (await clinic.ask(question, patient_id="ada")).text


def test_no_kind_is_confirmed_by_its_parent_or_by_a_rival():
    wrong = []
    for kind in {thing for _, thing in synonyms.phrases() if thing.parent}:
        others = [kind.parent, *(rival for rival in kind.rivals if not kind.is_named(rival.name))]
        for row in (Row(ref="", name=other.name) for other in others):
            if places.matches(kind, row) and not partial_names.is_hedged(kind, row, False, False):
                wrong.append((kind.name, row.name))
    assert wrong == []


@pytest.mark.parametrize(
    ("question", "entry", "opening"),
    [
        ("has she had the MenB vaccine?", given("Menactra"), "No entry for MenB"),
        ("has she had MenACWY?", given("Menactra"), "Yes"),
        ("has she had the meningitis vaccine?", given("Bexsero"), "Yes"),
        ("has she had Bexsero?", given("Meningococcal vaccine"), WIDER),
        ("has she had Shingrix?", given("Zostavax"), "No entry for Shingrix"),
        ("has she had Pneumovax?", given("Prevnar 13"), "No entry for PPSV23"),
        ("does she have a bleeding disorder?", ill("Factor V Leiden"), "No entry"),
        ("any drug abuse?", ill("Alcohol dependence"), "No entry"),
        ("does she have alcohol problems?", ill("Unhealthy alcohol drinking behavior"), "Yes"),
        ("has she had a suicide attempt?", ill("Suicidal ideation"), "No entry"),
        ("does she have a fever?", ill("Hay fever"), "No entry"),
        ("does she have major depression?", ill("Depression"), WIDER),
        ("does she have heart disease?", ill("PVCs"), "Yes"),
        ("does she have dementia?", ill("Mild dementia, prob Alz"), "Yes"),
        ("does she have Alzheimer's?", ill("Mild dementia, prob Alz"), "Named here"),
        ("does she have dementia?", ill("Dementia, probable"), "Named here"),
        ("has she had a TAVR?", done("Mitral valve replacement"), "No entry"),
        ("has she had a mastectomy?", done("Mastectomy, partial"), "No entry"),
        ("has she had hemodialysis?", done("Peritoneal dialysis"), "No entry"),
        ("has she had an eye exam?", done("OCT retina"), "Yes"),
        ("has she had a diabetic eye exam?", done("Eye exam"), "This may be it"),
        ("is she on the pill?", prescription("m", "Mirena"), "Only in another form"),
        ("is she on the pill?", prescription("m", "Sprintec"), "Yes"),
        ("is she on Flonase?", prescription("m", "Flovent 110"), "Only in another form"),
        ("is she on immunosuppressants?", prescription("m", "Prednisone 5 mg"), "Not of that class"),
        ("last pap", fhir.observation("o", text("Pap smear"), DAY, valueString="NILM"), "Recorded as a result"),
        ("vitamin A", local("o", "Vitamin B15"), "These could not be identified"),
        ("vitamin D", local("o", "Vitamin B15"), "These could not be identified"),
        ("factor K", local("o", "Factor B"), "I could not understand"),
        ("hemoglobin A", result("o", "718-7", "Hemoglobin", 12, "g/dL", DAY), "I could not understand"),
    ],
)
async def test_how_a_reply_opens(clinic, question, entry, opening):
    assert (await said(clinic, question, entry)).startswith(opening)


async def test_one_shared_letter_makes_no_later_result(clinic):
    reply = await said(clinic, "last strep test", local("a", "Rapid strep"), local("b", "Scale A", "2021-01-01"))
    assert "Scale A" not in reply


async def test_a_coded_entry_of_the_same_family_is_not_known_to_be_something_else(clinic):
    entry = ill("") | {"code": coded("http://hl7.org/fhir/sid/icd-10-cm", "G47.8", "Upper airway resistance")}
    assert (await said(clinic, "does she have sleep apnea?", entry)).startswith("These could not be identified")


async def test_a_drug_that_is_not_found_brings_up_an_allergy_to_it_or_its_family(clinic):
    assert "related drug: Penicillin" in await said(clinic, "is she on cephalexin?", fhir.allergy("a", "Penicillin"))
    assert "allergy list: Penicillin" in await said(clinic, "is she taking penicillin?")


async def test_a_device_is_not_only_a_procedure_if_it_is_listed_as_a_drug(clinic):
    reply = await said(clinic, "when was her IUD placed?", done("IUD insertion"), prescription("m", "Mirena"))
    assert reply.startswith("Recorded: IUD insertion (2020-01-01); Mirena")


async def test_results_in_words_are_listed_and_not_judged(clinic):
    swabs = swab("a", "Detected", DAY), swab("b", "Not detected", "2020-02-01")
    reply = await said(clinic, "was the covid test ever positive", *swabs)
    assert reply.endswith("Not detected on 2020-02-01; Detected on 2020-01-01.")
