"""A chart without codes names its drugs by brand and its problems in shorthand."""

import pytest

from tests import fhir
from tests.actors.tools.test_shorthand_in_charts import done, given, said
from tucan_actors.language.terms import drugs, shorthand

pytestmark = pytest.mark.anyio


def test_a_group_lists_only_what_a_drug_can_be():
    table = drugs.table()
    known = table.drugs.keys() | {key for key, group in table.classes.items() if not group.of}

    assert [one for group in table.classes.values() for one in (*group.of, *group.see) if one not in known] == []


def test_no_name_stands_for_two_ingredients():
    names = [name for key, entry in drugs.table().drugs.items() for name in (key, *entry.words)]

    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("name", "ingredients"),
    [
        ("Amgevita 40mg pen", "adalimumab"),
        ("Coversyl Arginine 5mg", "perindopril"),
        ("Coversyl Arginine Plus", "indapamide, perindopril"),
        ("Exforge HCT", "amlodipine, hydrochlorothiazide, valsartan"),
        ("Nurofen Plus", "codeine, ibuprofen"),
        ("Ferrograd C", "ascorbic acid, ferrous sulfate"),
        ("Cosopt", "dorzolamide, timolol"),
        ("Trimbow", "beclomethasone, formoterol, glycopyrronium"),
        ("Gaviscon", ""),
    ],
)
def test_a_brand_is_all_its_ingredients(name, ingredients):
    assert ", ".join(sorted(drugs.identify((name,)).ingredients)) == ingredients


@pytest.mark.parametrize(
    ("entry", "question", "own", "others"),
    [
        (fhir.prescription, "is she on a biologic?", ["Amgevita", "Benepali"], ["Salazopyrin EN"]),
        (fhir.prescription, "is she on a dopamine agonist?", ["Mirapexin"], ["Madopar"]),
        (fhir.prescription, "is she on an inhaled steroid?", ["Becotide Evohaler"], ["Beconase", "Elocon"]),
        (fhir.prescription, "is she on the pill?", ["Ovranette", "Yasmin"], ["Jaydess IUS", "Evra", "Femoston"]),
        (fhir.prescription, "is she on B12?", ["Neo-Cytamen", "Hydroxocobalamin", "Vitamin B12"], ["Galfer"]),
        (fhir.condition, "has she had a hip fracture?", ["# L NOF", "#NOF"], ["?# L NOF", "# L clavicle"]),
        (fhir.condition, "does she have rheumatoid?", ["RA"], ["Rheumatoid factor positive"]),
        (fhir.condition, "any eye problems?", ["Blepharitis", "Iritis"], ["Frailty"]),
        (done, "has she had a Pap?", ["Pap smear, liquid based"], ["Hysteroscopy"]),
        (given, "has she had a hep B vaccine?", ["Infanrix Hexa", "Hexaxim"], ["Infanrix", "Avaxim"]),
    ],
)
async def test_a_name_gets_a_yes_only_for_what_it_is(clinic, entry, question, own, others):
    replies = {name: await said(clinic, question, entry("e", name)) for name in own + others}

    assert [name for name, reply in replies.items() if reply.startswith("Yes")] == own


@pytest.mark.parametrize("name", ["Deltacortril e/c 5mg", "Pinamox Paed", "Salamol Evohaler", "Nu-Seals 75", "Zirtek"])
async def test_a_known_brand_does_not_hold_up_a_denial(clinic, name):
    assert (await said(clinic, "is she on a statin?", fhir.prescription("p", name))).startswith("No entry")


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("Elocon cream", "is she on mometasone?"),
        ("Evorel Conti", "is she on norethisterone?"),
        ("Propranolol", "is she on migraine prevention?"),
        ("Gaviscon", "anything for reflux?"),
    ],
)
async def test_a_denial_shows_a_drug_that_may_be_the_one(clinic, name, question):
    assert name in await said(clinic, question, fhir.prescription("p", name))


@pytest.mark.parametrize("name", ["Pregnancy #2", "# L knee pain", "#1 HTN"])
def test_a_number_sign_is_a_fracture_only_beside_a_bone(name):
    assert "fracture" not in shorthand.of_entry(name)


@pytest.mark.parametrize(
    ("name", "question", "start"),
    [
        ("Calcichew D3 Forte", "is she on calcium?", "Yes"),
        ("Desunin 800", "is she on vitamin D?", "Yes"),
        ("Pregaday", "is she on folate?", "Yes"),
        ("Desunin 800", "is she on calcium?", "No entry"),
        ("Atorvastatin calcium", "is she on calcium?", "No entry"),
        ("Aspirin 75mg e/c", "is she on a statin?", "No entry"),
    ],
)
async def test_a_supplement_is_found_by_what_its_brand_holds(clinic, name, question, start):
    assert (await said(clinic, question, fhir.prescription("p", name))).startswith(start)
