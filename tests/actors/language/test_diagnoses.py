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
        "Call 555-0142 by Friday",
        "",
    ],
)
def test_other_words_stay(text):
    assert without_diagnoses(text) == text
