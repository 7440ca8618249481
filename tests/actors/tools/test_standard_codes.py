"""A code confirms what it is, whatever its title calls that, and does not confirm its neighbours."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import asked
from tests.fhir import SNOMED, charted, coded

pytestmark = pytest.mark.anyio

ICD_10 = "http://hl7.org/fhir/sid/icd-10-cm"


def problem(code, title):
    return fhir.condition("e", None, code=coded(ICD_10 if code[0].isalpha() else SNOMED, code, title))


def done(code, title):
    what = coded("http://www.ama-assn.org/go/cpt", code, title)
    return charted("Procedure", "e", status="completed", code=what, performedDateTime="2020-01-01")


def given(code, title):
    what = coded("http://hl7.org/fhir/sid/cvx", code, title)
    return charted("Immunization", "e", status="completed", vaccineCode=what, occurrenceDateTime="2025-01-01")


@pytest.mark.parametrize(
    ("thing", "entry"),
    [
        ("high triglycerides", problem("E78.1", "Pure hyperglyceridemia")),
        ("hand foot and mouth", problem("B08.4", "Enteroviral vesicular stomatitis with exanthem")),
        ("a speech delay", problem("F80.1", "Expressive language disorder")),
        ("heavy periods", problem("N92.0", "Excessive and frequent menstruation with regular cycle")),
        ("hay fever", problem("J30.1", "Allergic rhinitis due to pollen")),
        ("a varicocele", problem("I86.1", "Scrotal varices")),
        ("a herniated disc", problem("M51.26", "Other intervertebral disc displacement, lumbar region")),
        ("costochondritis", problem("M94.0", "Chondrocostal junction syndrome [Tietze]")),
        ("a miscarriage", problem("O02.1", "Missed abortion")),
        ("erectile dysfunction", problem("F52.21", "Male erectile disorder")),
        ("an aneurysm", problem("I71.40", "Abdominal aortic aneurysm, without rupture, unspecified")),
        ("sleep apnea", problem("G47.33", "Obstructive sleep apnea (adult) (pediatric)")),
        ("angina", problem("4557003", "Preinfarction syndrome")),
        ("radiculopathy", problem("72274001", "Nerve root disorder")),
        ("a hysterectomy", problem("Z90.710", "Acquired absence of both cervix and uterus")),
        ("a knee replacement", problem("Z96.651", "Presence of right artificial knee joint")),
        ("a CABG", problem("Z95.1", "Presence of aortocoronary bypass graft")),
        ("a splenectomy", problem("Z90.81", "Acquired absence of spleen")),
        ("a lumbar puncture", done("62270", "Spinal puncture, lumbar, diagnostic")),
        ("a spinal fusion", done("22612", "Arthrodesis, posterior, lumbar")),
        ("the RSV vaccine", given("326", "Dose 1")),
        ("MenB", given("328", "Dose 1")),
        ("the hepatitis B vaccine", given("220", "Dose 1")),
        ("a tetanus shot", given("196", "Dose 1")),
        ("the polio vaccine", given("132", "Dose 1")),
    ],
)
async def test_a_code_confirms_its_thing(clinic, thing, entry):
    said, cited = await asked(clinic, f"has she had {thing}?", entry)
    assert said.startswith(("Yes", "Recorded only as a problem")), said
    assert cited == {"e"}


@pytest.mark.parametrize(
    ("thing", "entry"),
    [
        ("an aneurysm", problem("I71.00", "Dissection of unspecified site of aorta")),
        ("macular degeneration", problem("H35.371", "Puckering of macula, right eye")),
        ("sleep apnea", problem("G47.34", "Idiopathic sleep related nonobstructive alveolar hypoventilation")),
        ("gastritis", problem("K29.80", "Duodenitis")),
        ("colitis", problem("K52.81", "Eosinophilic gastritis or gastroenteritis")),
        ("hyperparathyroidism", problem("E21.5", "Disorder of parathyroid gland, unspecified")),
        ("a heart murmur", problem("R01.2", "Other cardiac sounds")),
        ("thalassemia", problem("D56.4", "Hereditary persistence of fetal hemoglobin [HPFH]")),
        ("a skin infection", problem("L04.0", "Acute lymphadenitis of face, head and neck")),
        ("a mental illness", problem("F64.0", "Transsexualism")),
        ("coronary artery disease", problem("I25.3", "Aneurysm of heart")),
        ("hyperlipidemia", problem("E78.41", "Elevated Lipoprotein(a)")),
        ("cellulitis", problem("L03.91", "Acute lymphangitis, unspecified")),
        ("a hysterectomy", problem("Z90.712", "Acquired absence of cervix with remaining uterus")),
    ],
)
async def test_a_neighbouring_code_gets_no_yes(clinic, thing, entry):
    said, _ = await asked(clinic, f"has she had {thing}?", entry)
    assert said.startswith(("No entry", "This may be it", "These could not be identified")), said
