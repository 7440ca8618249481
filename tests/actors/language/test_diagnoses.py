import pytest

from tucan_actors.language.diagnoses import without_diagnoses


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Call her about the HIV result", "Call her about the […] result"),
        ("Book a follow-up for type 2 diabetes and afib", "Book a follow-up for […] and […]"),
        ("Prior auth for Fabry disease (E75.21)", "Prior auth for […] disease ([…])"),
        ("Send the leaflet on Huntington's disease", "Send the leaflet on […] disease"),
        ("Chase the cholangitis letter", "Chase the […] letter"),
        (
            "Rebook, she was diagnosed with something rare. Use line 2.",
            "Rebook, she was diagnosed with […]. Use line 2.",
        ),
        ("Termin wegen Verdacht auf Borreliose", "Termin wegen […]"),
        ("Refill metformin 500 mg and her water pill", "Refill […] and her […]"),
        ("Prior auth for Biktarvy, then order adalimumab", "Prior auth for […], then order […]"),
        ("Ask if she started Zepbound 2.5mg", "Ask if she started […]"),
        ("Call her about the lump in her left breast by Friday", "Call her about the […] by Friday"),
        ("Rebook him, he has been hearing voices at night", "Rebook him, he has […] at night"),
        ("Book a scan for lower back pain with Dr. Lee", "Book a scan for […] with Dr. Lee"),
        ("Rückruf zu den Rückenschmerzen bis Montag", "Rückruf zu den […] bis Montag"),
        ("Refer for PAD", "Refer for […]"),
    ],
)
def test_a_diagnosis_is_left_out(text, shown):
    assert without_diagnoses(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "Book her flu shot in the fall",
        "Order prescription pads",
        "Ask Dr. Parkinson to sign",
        "Call Amy Mole back about her insurance card",
        "Send the refill request to the pharmacy",
        "Book a blood draw and a wellness visit",
        "Call 555-0142 by Friday",
        "",
    ],
)
def test_other_words_stay(text):
    assert without_diagnoses(text) == text
