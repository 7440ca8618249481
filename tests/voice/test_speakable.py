import pytest

from tucan_voice.speakable import LONGEST_SENTENCE, sentences, speakable

ENGLISH = {
    "> 140 mmHg": "greater than one hundred and forty millimeters of mercury",
    "<0.01 ng/mL": "less than zero point zero one nanograms per milliliter",
    "Is it <5 and >=3?": "Is it less than five and greater than or equal to three?",
    "-2.5": "minus two point five",
    "- 2.5": "minus two point five",
    "T-score - 2.5, from -2 to −1": "T-score minus two point five, from minus two to minus one",
    "Take:\n- 2 tablets\n- **1 mg**": "Take: two tablets. one milligram.",
    "<think>Hm.</think>## Plan\nStop it [Observation/a1c-3] [r2].": "Plan. Stop it.",
    "Ada (born 1960-05-01, id ada).": "Ada, born May first, nineteen sixty.",
    "Onset 2020, until 2021-03.": "Onset twenty twenty, until March twenty twenty-one.",
    "Mon 2027-01-04 09:05–12:00": "Monday, January fourth, twenty twenty-seven, nine oh five in the morning to noon",
    "Dr. Chen at 1:30 p.m. Titer 1:40.": "Doctor Chen at one thirty in the afternoon. Titer one to forty.",
    "128/82 mm[Hg]": "one hundred and twenty-eight over eighty-two millimeters of mercury",
    "1–2 tablets q8h prn": "one to two tablets every eight hours as needed",
    "500-1000 mg": "five hundred to one thousand milligrams",
    "250 mg/5 mL": "two hundred and fifty milligrams per five milliliters",
    "5 mg/kg/day": "five milligrams per kilogram per day",
    ".5 mcg, 1/2 tablet": "zero point five micrograms, one half tablet",
    "58 mL/min/{1.73_m2}": "fifty-eight milliliters per minute per one point seven three square meters",
    "58 mL/min/1.73 m2": "fifty-eight milliliters per minute per one point seven three square meters",
    "7.1 10*3/uL": "seven point one times ten to the power of three per microliter",
    "Call 555-0199 or +49 30 1234.": "Call five five five, zero one nine nine or plus four nine, three zero, one two three four.",  # noqa: E501
    "19.50 EUR": "nineteen euros and fifty cents",
    "COVID-19, B12, type O-.": "COVID nineteen, B twelve, type O negative.",
    "": "",
}
GERMAN = {
    "> 140, <0,01, -2,5": "größer als einhundertvierzig, kleiner als null Komma null eins, minus zwei Komma fünf",
    "am 02.11.1990 um 09:30 Uhr": "am zweiten November neunzehnhundertneunzig um neun Uhr dreißig",
    "1 mg, 1-0-1, 2 am Tag": "ein Milligramm, eins, null, eins, zwei am Tag",
    "0.125 mg, 1.000 IE": "null Komma eins zwei fünf Milligramm, eintausend internationale Einheiten",
    "3,5–5,1 mmol/l": "drei Komma fünf bis fünf Komma eins Millimol pro Liter",
}


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [*(("en", *case) for case in ENGLISH.items()), *(("de-AT", *case) for case in GERMAN.items())],
)
def test_a_reply_keeps_its_meaning_in_words(language: str, text: str, said: str) -> None:
    assert (speakable(text, language), speakable(said, language)) == (said, said)


def test_another_language_loses_only_its_markup() -> None:
    assert speakable("**Tension** > 140 [Observation/1].", "fr") == "Tension > 140."


def test_sentences_end_at_full_stops_but_not_at_initials() -> None:
    assert sentences("Ask J. Smith. Is it due? Yes.") == ["Ask J. Smith.", "Is it due?", "Yes."]


def test_a_long_sentence_is_cut_at_clauses_and_loses_nothing() -> None:
    text = "metformin twice a day, " * 20 + "and that is all."
    cut = sentences(text)
    assert (" ".join(cut), {piece[-1] for piece in cut}) == (text, {",", "."})
    assert max(map(len, cut)) <= LONGEST_SENTENCE
