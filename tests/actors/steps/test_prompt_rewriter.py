from datetime import date

import pytest

from tucan_actors.steps.prompt_rewriter import rewrite
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_contracts.agents import FollowUp


def rewritten(earlier: str, text: str) -> str:
    return rewrite(FollowUp(text, earlier, date(2027, 1, 2))).text


@pytest.mark.parametrize(
    ("earlier", "text", "full"),
    [
        ("last A1c", "and the one before?", "the patient's previous A1c?"),
        ("previous A1c?", "ok and before that?", "the patient's third latest A1c?"),
        ("highest sodium in 2020", "what about potassium?", "highest potassium in 2020"),
        ("previous A1c", "and potassium?", "what is the latest potassium? And also, previous potassium"),
        ("highest A1c", "potassium", "what is the latest potassium? And also, highest potassium"),
        ("is her A1c above 8", "and potassium?", "potassium?"),
        ("height at age 5", "and weight", "weight at age 5"),
        ("abnormal labs in 2025", "and in 2026?", "is the patient's labs in 2026 abnormal?"),
        ("what is she taking for RA", "and for reflux", "what is she taking for reflux"),
        ("her last A1c, and is she allergic to anything?", "and the one before?", "the patient's previous A1c?"),
        ("lowest sodium", "same for potassium", "lowest potassium"),
        ("last A1c", "and in 2023?", "the patient's A1c in 2023?"),
        ("A1c in 2024", "and the latest?", "the patient's latest A1c?"),
        ("lowest A1c in 2024", "ever?", "the patient's lowest ever A1c?"),
        ("is she allergic to penicillin", "and metformin?", "is she allergic to metformin"),
        ("is she allergic to penicillin", "losartan?", "is she allergic to losartan"),
        ("allergic to latex or eggs?", "what about aspirin or codeine", "allergic to aspirin or codeine?"),
        ("any allergies", "what about penicillin", "any allergy to penicillin?"),
        ("family history", "and diabetes?", "family history diabetes?"),
        ("did her mother have gout", "asthma?", "did her mother have asthma"),
        ("is she on a statin", "why is she on it?", "why is she on statin?"),
        ("losartan dose", "is she allergic to that", "is she allergic to losartan"),
        ("does she have gout", "what does she take for it", "what does she take for gout"),
        ("does she have gout", "does it run in the family", "does gout run in the family"),
        ("did her mother have gout", "and her father?", "did the patient's father have gout?"),
        ("did her mother have gout", "is she alive?", "is the patient's mother alive?"),
        ("did his mother have gout", "did she have asthma", "did the patient's mother have asthma"),
        ("does she have gout", "how old was she?", "at what age was the patient's gout?"),
        (
            "when was her last colonoscopy",
            "what did it show?",
            "what were the findings of the patient's last colonoscopy?",
        ),
        ("when did we last see her", "who saw her?", "who was the patient's last visit?"),
        ("losartan dose", "what was she on before that?", "drugs around losartan?"),
        ("is she on losartan", "why is it on hold?", "losartan dose history?"),
        ("is she on losarton", "how long has she been on it", "how long has she been on losarton"),
        ("last BP", "what is she on for it", "what is she on for BP"),
        ("is he anticoagulated?", "what dose is he on", "what dose is the patient's anticoagulated?"),
        ("losartan?", "for how long now", "how long is the patient's losartan?"),
        ("highest A1c in 2023", "and the weight and BP?", "highest weight and BP in 2023"),
    ],
)
def test_a_follow_up_keeps_what_it_does_not_replace(earlier, text, full):
    assert rewritten(earlier, text) == full


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("highest A1c", "and the one before?"),
        ("last A1c", "and her mother?"),
        ("last A1c", "potassium"),
        ("did his mother have gout", "is he on a statin"),
        ("is she on losartan", "what else does she take for it"),
        ("is she on losartan", "what does she take for it"),
        ("is she on losartan or metformin", "why is she on it"),
        ("did her mother have gout", "what does she take for it"),
        ("is she allergic to penicillin", "what about diabetes"),
    ],
)
def test_what_is_unclear_or_complete_inherits_nothing(earlier, text):
    assert rewritten(earlier, text) == text


@pytest.mark.parametrize("earlier", ["last A1c", "current meds", "did his mother have diabetes", "any allergies"])
@pytest.mark.parametrize(
    "text",
    [
        "add a note: she drove him here, and he felt dizzy afterwards",
        "add a note: new glucometer given as the old one broke",
        "draft a referral letter to cardiology: no pain since then",
        "record BP 128/82 and pulse 70 that day",
        "record weight 100 kg then",
        "order a potassium the same day",
        "let's check an A1c then",
        "reschedule his appointment to March 2 at the same time",
    ],
)
def test_a_command_keeps_its_words(earlier, text):
    like_a_command = any(part.tools for part in clauses(text, CATALOGUE))
    follow_up = FollowUp(text, earlier, date(2027, 1, 2), "HbA1c 6.8 % on 2026-11-30.", like_a_command)

    assert rewrite(follow_up).text == text


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("is he on tamsulosin", "is anything on hold"),
        ("is he on tamsulosin", "what is on hold"),
        ("any allergies", "what kind of statin"),
        ("any allergies", "what type of diabetes does he have"),
        ("last A1c", "was he on lisinopril and losartan at the same time"),
        ("last A1c", "anything overdue?"),
        ("last A1c", "where is he from"),
        ("last A1c", "how is he doing"),
        ("last A1c", "what is the date today"),
        ("last A1c", "what about his gout"),
        ("did his mother have diabetes", "and his gout?"),
    ],
)
def test_a_question_of_its_own_takes_no_subject_and_no_date(earlier, text):
    assert rewrite(FollowUp(text, earlier, date(2027, 1, 2), "HbA1c 6.8 % on 2026-11-30.")).text == text
