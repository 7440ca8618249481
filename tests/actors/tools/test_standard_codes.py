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


def device(title):
    return charted("Device", "e", status="active", type=fhir.text(title))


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
        ("OSA", problem("G47.33", "Obstructive sleep apnea (adult) (pediatric)")),
        ("sleep apnea", problem("G47.31", "Primary central sleep apnea")),
        ("social anxiety", problem("F40.10", "Social phobia, unspecified")),
        ("contact dermatitis", problem("L23.7", "Allergic contact dermatitis due to plants, except food")),
        ("urge incontinence", problem("N39.41", "Urge incontinence")),
        ("bipolar II", problem("F31.81", "Bipolar II disorder")),
        ("CKD 3", problem("N18.31", "Chronic kidney disease, stage 3a")),
        ("CKD 3a", problem("N18.31", "Chronic kidney disease, stage 3a")),
        ("genital herpes", problem("A60.04", "Herpesviral vulvovaginitis")),
        ("TMJ", problem("M26.609", "Unspecified temporomandibular joint disorder, unspecified side")),
        ("an ischemic stroke", problem("I63.9", "Cerebral infarction, unspecified")),
        ("IBS-D", problem("K58.0", "Irritable bowel syndrome with diarrhea")),
        ("dry AMD", problem("H35.3131", "Nonexudative age-related macular degeneration, bilateral, early dry stage")),
        ("LTBI", problem("Z22.7", "Latent tuberculosis")),
        ("a gastric bypass", done("43644", "Laparoscopy, surgical, gastric restrictive procedure")),
        ("a TKA", done("27447", "Arthroplasty, knee, condyle and plateau")),
        ("Prevnar", given("133", "Pneumococcal conjugate PCV 13")),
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
        ("rheumatoid arthritis", problem("M06.4", "Inflammatory polyarthropathy")),
        ("endometriosis", problem("N80.03", "Adenomyosis of the uterus")),
        ("aortic regurgitation", problem("Q23.1", "Bicuspid aortic valve")),
        ("neuropathy", problem("G90.01", "Carotid sinus syncope")),
        ("BPH", problem("N40.2", "Nodular prostate without lower urinary tract symptoms")),
        ("pulmonary fibrosis", problem("J84.116", "Cryptogenic organizing pneumonia")),
        ("colon cancer", problem("C18.1", "Malignant neoplasm of appendix")),
        ("a joint injection", done("20610", "Arthrocentesis, major joint")),
    ],
)
async def test_a_neighbouring_code_gets_no_yes(clinic, thing, entry):
    said, _ = await asked(clinic, f"has she had {thing}?", entry)
    assert said.startswith(("No entry", "This may be it", "These could not be identified")), said


@pytest.mark.parametrize(
    ("thing", "entry"),
    [
        ("OSA", problem("G47.31", "Primary central sleep apnea")),
        ("obstructive sleep apnea", problem("73430006", "Sleep apnea")),
        ("pulmonary arterial hypertension", problem("I27.22", "Pulmonary hypertension due to left heart disease")),
        ("alcohol dependence", problem("F10.10", "Alcohol abuse, uncomplicated")),
        ("COVID", problem("B34.2", "Coronavirus infection, unspecified")),
        ("liver cancer", problem("C78.7", "Secondary malignant neoplasm of liver and intrahepatic bile duct")),
        ("lung cancer", problem("C78.01", "Secondary malignant neoplasm of right lung")),
        ("cancer", problem("D06.9", "Carcinoma in situ of cervix, unspecified")),
        ("depression", problem("F25.1", "Schizoaffective disorder, depressive type")),
        ("CKD 2", problem("N18.9", "CKD 2/2 diabetes")),
        ("tuberculosis", problem("Z22.7", "Latent tuberculosis")),
        ("an infection", problem("N30.10", "Interstitial cystitis (chronic) without hematuria")),
        ("suicidality", problem("Z91.52", "Personal history of nonsuicidal self-harm")),
        ("a vision problem", problem("H00.011", "Hordeolum externum right upper eyelid")),
        ("bipolar I", problem("F31.81", "Bipolar II disorder")),
        ("CKD 3b", problem("N18.31", "Chronic kidney disease, stage 3a")),
        ("CKD 4", problem("I12.9", "Hypertensive CKD with stage 1 through stage 4 chronic kidney disease")),
        ("urge incontinence", problem("N39.3", "Stress incontinence (female) (male)")),
        ("an ischemic stroke", problem("I61.9", "Nontraumatic intracerebral hemorrhage, unspecified")),
        ("wet AMD", problem("H35.3131", "Nonexudative age-related macular degeneration, bilateral, early dry stage")),
        ("a TKA", done("27446", "Unicompartmental knee arthroplasty")),
        ("polysomnography", done("95806", "Sleep study, unattended")),
        ("ESWL", done("52353", "Cystourethroscopy with lithotripsy")),
        ("ear tubes", done("69420", "Myringotomy")),
        ("a gastric bypass", done("43775", "Sleeve gastrectomy")),
        ("Prevnar", given("215", "Pneumococcal conjugate PCV15")),
        ("a Dexcom", device("FreeStyle Libre")),
    ],
)
async def test_a_wider_or_a_sibling_entry_gets_no_yes(clinic, thing, entry):
    said, _ = await asked(clinic, f"has she had {thing}?", entry)
    assert said.startswith(("No entry", "Not listed as", "Under a wider", "This may be it", "These could not be")), said


async def test_a_code_for_the_bmi_is_shown_for_obesity(clinic):
    said, cited = await asked(clinic, "is she obese?", problem("Z68.41", "Body mass index [BMI] 40.0-44.9, adult"))
    assert not said.startswith("Yes"), said
    assert cited == {"e"}
