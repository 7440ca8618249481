"""A coded result is found as the test that its code stands for, and as no other. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import asked, result
from tests.fhir import LOINC, coded
from tucan_actors.language.terms import measurements

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Glasgow Coma Scale", "snomed|248241002"),
        ("Temperature", "loinc|75539-7"),
        ("QTc interval", "loinc|76634-5"),
        ("Glucose", "loinc|76629-5"),
        ("Fasting glucose", "loinc|76629-5"),
        ("Potassium", "loinc|77142-8"),
        ("eGFR", "loinc|50384-7"),
        ("LDL cholesterol", "loinc|96259-7"),
        ("CRP", "loinc|71426-1"),
        ("Troponin", "loinc|48425-3"),
        ("Total T4", "loinc|14921-1"),
        ("RDW-SD", "loinc|21000-5"),
        ("Anti-CCP", "loinc|33935-8"),
        ("Pregnancy test", "loinc|80384-1"),
        ("Chlamydia test", "loinc|42931-6"),
        ("Syphilis test", "loinc|47236-5"),
        ("HIV viral load", "loinc|70241-5"),
        ("Hepatitis B surface antibody", "loinc|5193-8"),
        ("COVID-19 test", "loinc|97097-0"),
        ("Urine protein", "loinc|57735-3"),
        ("Fecal occult blood", "loinc|58453-2"),
        ("ACTH", "loinc|2141-0"),
        ("2-hour OGTT glucose", "loinc|1518-0"),
        ("Asthma Control Test", "loinc|82668-5"),
        ("Geriatric Depression Scale", "loinc|48545-8"),
    ],
)
def test_a_code_in_common_use_is_its_test(name, code):
    assert measurements.tests()[name].covers([code], "")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        pytest.param("Glasgow Coma Scale", "snomed|248263006", id="duration of sleep"),
        pytest.param("TB blood test (IGRA)", "loinc|71774-4", id="mitogen control"),
        pytest.param("RDW", "loinc|21000-5", id="standard deviation"),
        pytest.param("Glucose", "loinc|1518-0", id="after a load"),
        pytest.param("Folate", "loinc|2283-0", id="in red cells"),
        pytest.param("Total bilirubin", "loinc|58941-6", id="through the skin"),
        pytest.param("Oxygen saturation", "loinc|2711-0", id="venous"),
        pytest.param("Weight", "loinc|11727-5", id="of a fetus"),
        pytest.param("Prothrombin time", "loinc|5901-4", id="of the control"),
        pytest.param("HPV test", "loinc|71431-1", id="without types 16 and 18"),
    ],
)
def test_a_code_of_a_like_thing_is_not(name, code):
    assert not measurements.tests()[name].covers([code], "")


@pytest.mark.parametrize(
    ("question", "code", "name"),
    [
        ("any stool tests?", "38445-3", "Calprotectin [Mass/mass] in Stool"),
        ("any depression screening?", "48545-8", "Geriatric depression scale (GDS) short version total"),
        ("has she had a glucose tolerance test?", "1518-0", "Glucose --2 hours post 75 g glucose PO"),
    ],
)
async def test_a_group_is_answered_by_any_of_its_tests(clinic, question, code, name):
    said, cited = await asked(clinic, question, result("one", code, name, 6, "", "2026-10-14"))

    assert cited == {"one"}
    assert not said.startswith("No ")


async def test_a_drug_screen_that_is_charted_by_drug_names_the_drug(clinic):
    code = coded(LOINC, "18282-4", "Cannabinoids [Presence] in Urine by Screen method")
    found = fhir.observation("thc", code, "2026-10-14", valueString="Positive")

    said, _ = await asked(clinic, "has she had a urine drug screen?", found)

    assert "Urine cannabinoids: Positive on 2026-10-14." in said
