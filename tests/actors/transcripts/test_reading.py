"""The sentences here are model-labelled."""

import csv
from datetime import date

import pytest

from tucan_actors.language.words import split
from tucan_actors.transcripts import soap
from tucan_actors.transcripts.commands import command
from tucan_actors.transcripts.lines import Line, parse
from tucan_actors.transcripts.mentions.requests import mentions_in
from tucan_actors.transcripts.minutes import Minutes
from tucan_actors.transcripts.speech import stems
from tucan_actors.transcripts.support import supports

MONDAY = date(2027, 1, 4)


def lines(text, any_name=False):
    return [Line(n, who, said, MONDAY) for n, (who, said) in enumerate(parse(text, "", any_name)[0], 1)]


def test_speakers_are_told_from_headings():
    text = "\ufeffBP: 120/80\r\nLungs: clear\nPlan: rest\n"
    text += "[doctor] hi\nand then\n00:12 Dr. Chen: So. Patient: No.\nMaria: Yes"
    assert parse(text, "", any_name=False)[0] == [
        *(("", "BP: 120/80"), ("", "Lungs: clear"), ("", "Plan: rest"), ("doctor", "hi"), ("doctor", "and then")),
        *(("Dr. Chen", "So."), ("Patient", "No."), ("Maria", "Yes")),
    ]


@pytest.mark.parametrize(
    ("name", "wordings"),
    {
        "draft": "draft the note|Can you write up the SOAP note, please?|summarize the visit|draft|"
        "Notiz entwerfen|"
        "Fasse die Besprechung zusammen|what are the action items?|generate a progress note",
        "sign": "sign the note|sign it|finalize the note|Notiz unterschreiben",
        "close": "close the visit|let's wrap up this encounter|Besuch abschließen|end the meeting",
        "sign-and-close": "sign the note and close the visit|sign and close",
        "show": "show the transcript|show lines 3 to 9",
        "strike": "strike line 4|Zeile 4 streichen",
        None: "yes|stop the metformin|I'll write a note for your school|close your eyes|okay|do not sign the note|"
        "that's all|strike lines 2 and 9|sign here please",
    }.items(),
)
def test_a_command_is_made_of_its_own_words_alone(name, wordings):
    found = {text: (command(text) or [None])[0] for text in wordings.split("|")}
    assert found == dict.fromkeys(found, name)


SAID = {
    "Your blood pressure today is one forty over ninety.": ["record Blood pressure 140/90"],
    "BP 132/84, pulse 76, temp 37.2 C": [
        "record Blood pressure 132/84",
        "record Heart rate 76",
        "record Temperature 37.2 c",
    ],
    "BP 132/84, pulse 76.": ["record Blood pressure 132/84", "record Heart rate 76"],
    "Pulse seventy, oxygen saturation is ninety eight percent.": [
        "record Heart rate 70",
        "record Oxygen saturation 98 %",
    ],
    "Blutdruck heute 150 zu 95.": ["record Blood pressure 150/95"],
    "Last time your blood pressure was 160/100, but today your blood pressure is 130/80.": [
        "record Blood pressure 130/80"
    ],
    "Last visit her blood pressure was 160/100, today it's 130/80.": ["record Blood pressure 130/80"],
    "Doctor: Let me check your blood pressure. It's 138 over 86.": ["record Blood pressure 138/86"],
    "Weight is 82 kg, down from 85 last month.": ["record Weight 82 kg"],
    "Pulse 88. Sorry, pulse 78.": ["record Heart rate 78"],
    "Blood pressure 150/90, sorry, 140/90.": ["record Blood pressure 140/90"],
    "She has a history of gout, and her blood pressure is 150/90.": ["record Blood pressure 150/90"],
    "Your home blood pressure was 135/85, and today it's 142/88.": ["record Blood pressure 142/88"],
    "Start methotrexate 10 mg, but only once a week.": ["prescribe methotrexate 10 mg once a week"],
    "At home, her blood pressure is 135/85.": [],
    "Patient: I got 150 over 90.\nDoctor: So it's 150 over 90.": [],
    "Our goal is a blood pressure of 130 over 80.": [],
    "Blood pressure was 150/90 at home.": [],
    "Her weight was 90 kg two years ago.": [],
    "Call me if your temperature is 102.": [],
    "Patient: My pulse is 120.": [],
    "Patient: Stop the metformin.": [],
    "I think you have a lumbar strain.": ["add provisional lumbar strain to the problem list"],
    "Assessment: hypertension and gout.": ["add hypertension to the problem list", "add gout to the problem list"],
    "I don't think you have pneumonia.": [],
    "Do you have asthma?": [],
    "Her mother was diagnosed with diabetes.": [],
    "Let's order a CBC and a TSH, and I'll refer you to cardiology.": [
        "order Complete blood count",
        "order TSH",
        "refer to cardiology",
    ],
    "I'm going to start lisinopril ten milligrams daily.": ["prescribe lisinopril ten milligrams daily"],
    "If it gets worse, we'll order an MRI of the knee.": [],
    "We could start lisinopril 10 mg daily.": [],
    "Don't stop the metformin.": [],
    "You take metformin 500 mg twice a day.": [],
    "Start meloxicam 15 mg daily.\nActually, let's not start the meloxicam.": [],
    "Order a TSH.\nScratch that.": [],
}


@pytest.mark.parametrize(("text", "requests"), SAID.items())
def test_only_what_is_so_now_and_of_this_patient_is_proposed(text, requests):
    assert [one.request for one in mentions_in(lines(text))] == requests


def test_unlabelled_dictation_follows_its_headings_and_pairs_short_answers():
    text = "Cough for three days.\nAny fever?\nNo.\n"
    text += "Exam: throat red.\nAssessment: viral infection.\nPlan: fluids and rest."
    assert [(one.section, one.text, one.lines) for one in soap.extract(lines(text))] == [
        ("subjective", "Cough for three days.", (1,)),
        ("subjective", "Any fever? “No.”", (2, 3)),
        ("objective", "Exam: throat red.", (4,)),
        ("assessment", "Assessment: viral infection.", (5,)),
        ("plan", "Plan: fluids and rest.", (6,)),
    ]


FEVER = "Doctor: Any fever?\nPatient: No."
DOSES = "Take metformin five hundred mg and lisinopril 10 mg daily."


@pytest.mark.parametrize(
    ("source", "statement", "holds"),
    [
        (FEVER, "Denies fever.", True),
        (FEVER, "Patient reports fever.", False),
        ("Doctor: Any fever?", "Fever.", False),
        (DOSES, "Metformin 500 mg.", True),
        (DOSES, "Metformin 10 mg.", False),
        (DOSES, "Metformin 500 mcg.", False),
        (DOSES, "Take losartan 10 mg daily.", False),
        (DOSES, "Stop metformin.", False),
        ("Your blood pressure is one forty over ninety.", "Blood pressure 140/90.", True),
        ("Your blood pressure is one forty over ninety.", "Blood pressure 90/140.", False),
        ("Patient: My left knee hurts.", "Right knee hurts.", False),
        ("Patient: My mother has diabetes.", "Has diabetes.", False),
        ("If it persists we order an ultrasound.", "Order an ultrasound.", False),
        ("Patient: I have a cough but no fever.", "No cough.", False),
    ],
)
def test_a_models_statement_needs_the_support_of_its_lines(source, statement, holds):
    assert supports(lines(source), statement) is holds


FRIDAY = date(2027, 1, 8)


@pytest.mark.parametrize(
    ("text", "tasks"),
    {
        "Ana: I'll call the lab by Friday.": [("Call the lab", "Ana", FRIDAY)],
        "Ana: Sam, can you order gloves?\nSam: Sure.": [("Order gloves", "Sam", None)],
        "Ana: Can you order gloves by Friday, Sam?\nSam: No problem.": [("Order gloves", "Sam", FRIDAY)],
        "Ana: Sam, can you order gloves?\nSam: Sorry, I can't.\nLee: I'll do it by Friday.": [
            ("Order gloves", "Lee", FRIDAY)
        ],
        "Ana: Sam, can you order gloves?\nSam: No, I'm away.": [("Order gloves", "", None)],
        "Ana: I'll call the lab and Sam will fix the printer.\nSam: Fine.": [
            ("Call the lab", "Ana", None),
            ("Fix the printer", "Sam", None),
        ],
        "Ana: I'll call the lab.\nSam: I'll fix the printer.\nAna: Never mind the lab call.": [
            ("Fix the printer", "Sam", None)
        ],
        "Ana: I'll call the lab tomorrow.\nAna: Actually, make that Friday.": [("Call the lab", "Ana", FRIDAY)],
        "Ana: I'll move the clinic to Friday.": [("Move the clinic to Friday", "Ana", None)],
        "Ana: I'll be away on Friday. I won't order gloves. If it breaks, I'll call them.": [],
        "Ana: Ich werde das Labor bis Freitag anrufen.": [("Das Labor bis Freitag anrufen", "Ana", FRIDAY)],
    }.items(),
)
def test_a_task_belongs_to_whoever_took_it_on(text, tasks):
    assert [(one.text, one.owner, one.due) for one in Minutes.of(lines(text, any_name=True)).open_tasks] == tasks


@pytest.mark.parametrize(
    ("file", "note"), [("aci-bench-valid.csv", "note"), ("mts-dialog-validation.csv", "section_text")]
)
def test_drafts_of_public_dialogues_keep_what_their_notes_took_from_them(shared_data, file, note):
    with (shared_data / "dialogues" / file).open(newline="") as opened:
        rows = list(csv.DictReader(opened))
    wanted = kept = 0
    for row in rows:
        drafted = stems(split(" ".join(one.text for one in soap.extract(lines(row["dialogue"])))))
        shared = stems(split(row[note])) & stems(split(row["dialogue"]))
        wanted, kept = wanted + len(shared), kept + len(shared & drafted)
    assert kept / wanted > 0.85


@pytest.mark.parametrize(
    ("dialogue", "kept"),
    [
        ("Doctor: Was he early?\nPatient's mother: By a month.", "Was he early? Patient's mother: “By a month.”"),
        ("Doctor: Was he early?\nGuest_family: By a month.", "Was he early? Guest family: “By a month.”"),
        ("Nurse: Any illness at home?\nDoctor: None on file.", "Any illness at home? Doctor: “None on file.”"),
        ("Doctor: Her vaccines are complete.\nPatient: Good.", "Her vaccines are complete."),
    ],
)
def test_a_short_exchange_leaves_no_empty_draft(dialogue, kept):
    assert [one.text for one in soap.extract(lines(dialogue))] == [kept]
