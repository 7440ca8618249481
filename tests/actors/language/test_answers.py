import json
import random
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from tucan_actors.language import answers
from tucan_actors.language.answers import Heard
from tucan_actors.language.numbers import figure
from tucan_actors.language.words import split

NOW = datetime(2027, 1, 2, 12, tzinfo=UTC)
READERS = "yes_no whole decimal amount day clock moment choice several digits email url name drug intent".split()


def read(reader: str, language: str, arguments: str, text: str) -> Heard | None:
    match reader:
        case "choice" | "several":
            return answers.choice(text, language, arguments.split("|"), reader == "several")
        case "amount":
            return answers.amount(text, language, arguments.split())
        case "day":
            return answers.day(text, language, NOW.date(), bool(arguments) or None)
        case "moment":
            return answers.moment(text, language, NOW)
        case "drug":
            return Heard(tuple(sorted(found)), True) if (found := answers.drug(text)) else None
        case "intent":
            return Heard(meant, True) if (meant := answers.intent(text, language)) else None
    return getattr(answers, reader)(text, language)


def misread(path: Path) -> Iterator[str]:
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("@"):
            _, reader, language, arguments = f"{line} ".split(" ", 3)
        elif not line.startswith("#"):
            for text, wanted in (case.split(" => ") for case in line.split(" ;; ")):
                heard = read(reader, language, arguments.strip(), text)
                value = heard.value if heard else "-"
                given = " ".join(map(str, value)).strip() if isinstance(value, tuple) else str(value)
                if given != wanted.removesuffix("?") or (wanted.endswith("?") and heard.sure):
                    yield f"{reader}: {text!r} is {wanted}, not {heard}"


def test_answers_are_read_as_people_say_them():
    assert list(misread(Path(__file__).with_name("spoken-answers.txt"))) == []


def test_public_yes_no_and_repeat_are_recognised_and_no_no_or_maybe_is_a_yes(shared_data):
    data = json.loads((shared_data / "phrases/clinc150-train-subset.json").read_text("utf-8"))
    said = {
        kind: [text for text, label in data["small_talk"] if label == kind] for kind in ("yes", "no", "maybe", "repeat")
    }

    def meaning(text: str) -> str | None:
        heard = answers.yes_no(text, "en")
        return ("yes" if heard.value else "no") if heard else answers.intent(text, "en")

    shares = {
        kind: sum(meaning(text) == kind for text in said[kind]) / len(said[kind]) for kind in ("yes", "no", "repeat")
    }
    assert min(shares.values()) >= 0.9
    assert [text for text in said["no"] + said["maybe"] if meaning(text) == "yes"] == []


def test_no_public_unrelated_request_is_a_sure_answer(shared_data):
    data = json.loads((shared_data / "phrases/clinc150-train-subset.json").read_text("utf-8"))
    readers = {
        "yes_no": "",
        "decimal": "",
        "day": "",
        "clock": "",
        "digits": "",
        "name": "",
        "several": "Never|Weekly|Red",
    }

    heard = [
        (text, read(reader, "en", more, text)) for text in data["out_of_scope"] for reader, more in readers.items()
    ]

    assert [(text, one) for text, one in heard if one and one.sure] == []


SMALL = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety".split(),
    "de": "null ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn "
    "siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig".split(),
}
MONTHS = {
    "en": "January February March April May June July August September October November December".split(),
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split(),
}
IRREGULAR = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth", "ein": "ersten", "drei": "dritten",
    "sieben": "siebten", "acht": "achten",
}  # fmt: skip


def spell(number: int, language: str) -> str:
    small, english = SMALL[language], language == "en"
    for size, name in (
        (1000, " thousand " if english else "tausend"),
        (100, " hundred and " if english else "hundert"),
    ):
        if number >= size:
            rest = spell(number % size, language) if number % size else ""
            return (spell(number // size, language) + name + rest).strip().removesuffix(" and")
    if number < 20:
        return small[number]
    tens, unit = small[18 + number // 10], small[number % 10]
    return tens if not number % 10 else f"{tens}-{unit}" if english else f"{unit}und{tens}"


def nth(number: int, language: str) -> str:
    first, dash, last = spell(number, language).rpartition("-")
    return first + dash + IRREGULAR.get(last, last + ("th" if language == "en" else "ten" if number < 20 else "sten"))


@pytest.mark.parametrize(("language", "lead", "point"), [("en", "um, it's", "point"), ("de", "äh, das sind", "Komma")])
def test_any_number_is_read_in_words_and_in_digits(language, lead, point):
    chance = random.Random(5)
    for _ in range(300):
        number, tenth = chance.randrange(2, 10 ** chance.randint(1, 6)), chance.randrange(2, 10)
        grouped = f"{number:,}" if language == "en" else str(number)
        for text in (spell(number, language), f"{lead} {spell(number, language)}.", grouped):
            assert answers.whole(text, language) == Heard(number, True), text
        text = f"{spell(number, language)} {point} {spell(tenth, language)}"
        assert answers.decimal(text, language) == Heard(Decimal(f"{number}.{tenth}"), True), text


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_day_is_read_in_words_and_in_digits(language):
    chance = random.Random(5)
    for _ in range(300):
        day = date(1910, 1, 1) + timedelta(chance.randrange(42_000))
        month, named, year = MONTHS[language][day.month - 1], nth(day.day, language), spell(day.year, language)
        if day.year < 2000:
            year = ("nineteen " if language == "en" else "neunzehnhundert") + spell(day.year % 100, language)
        texts = {
            "en": (f"{month} {named} {year}", f"the {named} of {month}, {year}", f"{month} {day.day}, {day.year}"),
            "de": (f"am {named} {month} {year}", f"{day.day}. {month} {day.year}", f"{day:%d.%m.%Y}"),
        }
        for text in (*texts[language], day.isoformat()):
            assert answers.day(text, language, NOW.date(), True) == Heard(day.isoformat(), True), text
        slashed = answers.day(f"{day:%d/%m/%Y}", language, NOW.date())
        assert slashed.sure == (day.day > 12 or day.day == day.month)
        assert not slashed.sure or slashed.value == day.isoformat()


def test_no_jumble_of_words_breaks_a_reader():
    chance = random.Random(5)
    cases = Path(__file__).with_name("spoken-answers.txt").read_text("utf-8")
    words = [*cases.split(), "0", "00", "9" * 40, "1.2.3", "1,2,3", "٣", "²", "-", "?", "'", "½", "\n"]
    for _ in range(400):
        text, language = " ".join(chance.choices(words, k=chance.randint(0, 4))), chance.choice(["en", "de"])
        for reader in READERS:
            heard = read(reader, language, f"Never|1 or 2|{chance.choice(words)}|Weekly", text)
            assert heard is None or isinstance(heard.sure, bool)


@pytest.mark.parametrize("reader", [one for one in READERS if one != "drug"])
def test_a_very_long_answer_is_asked_again(reader):
    assert read(reader, "en", "one|two", "one " * 10_000) is None


@pytest.mark.parametrize(
    ("text", "clipped", "found"),
    [
        ("a hundred milligrams", False, (2, 100)),
        ("one twenty over eighty", True, (2, 120)),
        ("one twenty milligram tablet", False, (1, 1)),
        ("two thousand five hundred units", False, (4, 2500)),
        ("point five two times a day", False, (2, Decimal("0.5"))),
        ("a tablet", True, None),
    ],
)
def test_a_dictated_figure_ends_where_its_words_do(text, clipped, found):
    assert figure(split(text), 0, clipped) == found
