"""A person's name, birth date, phone number, e-mail address and postal address, as they are typed."""

import re
from dataclasses import dataclass
from typing import ClassVar

from tucan_actors.fhir.writing import Json
from tucan_actors.language import lexicon
from tucan_actors.language.mentions import STAND_IN
from tucan_actors.language.numbers import text_at
from tucan_actors.language.periods import MONTHS, numeric_dates
from tucan_actors.language.phones import is_plausible
from tucan_actors.language.scene import Scene
from tucan_actors.tools.admin.reading import RELATIONS, TERMS, is_plain
from tucan_actors.tools.dates import Day

_PHONE = re.compile(r"\+?\(?[0-9](?:[ ().-]{0,2}[0-9]){2,19}(?: ?(?:x|ext\.?) ?[0-9]{1,5})?")
_DATE = re.compile(r"\d{4}-\d\d?-\d\d?\b(?!-)|\d\d?[./-]\d\d?[./-]\d{4}\b")
_DASHED = re.compile(r"\d\d?-\d\d?-\d{4}")
_SHORT_YEAR = re.compile(r"\d\d?[./]\d\d?[./]\d\d")
_EMAIL = re.compile(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_US_ADDRESS = re.compile(r"(.+),\s*([^,\d]+?),?\s+([A-Z]{2}),?(?:\s+(\d{5}(?:-\d{4})?))?")
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr"}
_BEFORE_A_PATIENT = {"for", "of", "on", *_TITLES}
_USES = {"mobile": "mobile", "cell": "mobile", "cellphone": "mobile", "home": "home", "work": "work", "office": "work"}


@dataclass(frozen=True)
class Name:
    """Given names, then the family name."""

    parts: tuple[str, ...]
    at: int
    holds_names: ClassVar[bool] = True

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Name] | None":
        words = scene.words
        if not _may_begin_a_name(scene, start):
            return None
        if text_at(words, start) in _TITLES and text_at(words, start - 1) in ("register", "enroll", "patient", ","):
            start += 1 + (text_at(words, start + 1) == ".")
        end = start
        while _in_a_name(scene, end, start):
            end += 1 + (len(words[end].text) == 1 and text_at(words, end + 1) == ".")
        if (
            end == start
            or text_at(words, end) in ("'s", "@", "emergency", "next")
            or len(parts := scene.said(start, end).split()) > 6
        ):
            return None
        if not words[start].raw[0].isupper() and all(s.meanings for s in lexicon.tag(words[start:end], scene.today)):
            return None
        # "Doe, Jane" puts the family name first.
        if len(parts) == 1 and text_at(words, end) == "," and (given := cls.read(scene, end + 1)):
            end, parts = given[0], [*given[1].parts, *parts]
        as_typed = any(one.raw[0].isupper() for one in words[start:end])
        return end, cls(tuple(part if as_typed else part.title() for part in parts), start)

    def __str__(self) -> str:
        return " ".join(self.parts)


def _may_begin_a_name(scene: Scene, start: int) -> bool:
    """After "for" comes the patient whose record is changed, unless it is "a chart for" someone new."""
    words = scene.words
    before = start - 1 - (text_at(words, start - 1) in (".", "patient", "pt"))
    if text_at(words, before) in _BEFORE_A_PATIENT:
        return text_at(words, start - 2) in ("chart", "record", "registration")
    return not (start > 1 and _in_a_name(scene, start - 1, start - 1))


def _in_a_name(scene: Scene, index: int, start: int) -> bool:
    words = scene.words
    text = text_at(words, index)
    if len(text) == 1 and text.isalpha():
        return index > start and _in_a_name(scene, index + 1, start) and text_at(words, index + 1) != "mail"
    if text == "." or text in RELATIONS or text in _USES or scene.matched(index, _EMAIL):
        return False
    return is_plain(scene, index) and not (text in MONTHS and text_at(words, index + 1)[:1].isdigit())


def human_name(parts: tuple[str, ...]) -> Json:
    """A particle in lower case, as in "van der Berg", belongs to the family name."""
    if len(parts) == 1:
        return {"given": list(parts)}
    family = next((index for index in range(1, len(parts)) if parts[index][0].islower()), len(parts) - 1)
    return {"family": " ".join(parts[family:]), "given": list(parts[:family])}


@dataclass(frozen=True)
class Born:
    """A birth date, with its year."""

    day: Day

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Born] | None":
        if typed := scene.matched(start, _DASHED) or scene.matched(start, _SHORT_YEAR):
            end, said = typed[0], typed[1][0]
            first, second, year = re.split("[./-]", said)
            if len(year) == 2:
                year = str(scene.today.year - (scene.today.year - int(year)) % 100)
            days = numeric_dates(("." if "." in said else "/").join((first, second, year)))
            return (end, cls(Day(tuple(days), said))) if days else None
        found = Day.read(scene, start)
        if found and (str(found[1].readings[0].year) in found[1].said or found[1].said in ("today", "yesterday")):
            return found[0], cls(found[1])
        return None


@dataclass(frozen=True)
class Phone:
    """The number as typed, after "mobile", "home" or "work" if that was said."""

    number: str
    use: str
    at: int
    holds_names: ClassVar[bool] = True

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Phone] | None":
        words, index = scene.words, start
        if use := _USES.get(text_at(words, start), ""):
            index += 1
            while text_at(words, index) in ("phone", "number", "#", "to", "is", "as", "of"):
                index += 1
        cued = text_at(words, index - 1) in ("mrn", "id", "ssn", "for", "patient")
        numbers_a_chart = cued and text_at(words, index - 2) != "named"
        if not (found := scene.matched(index, _PHONE)) or _DATE.match(found[1][0]):
            return None
        if numbers_a_chart or scene.text[: words[index].start].endswith(("-", "+")):
            return None
        bracket = "(" if scene.text[: words[index].start].endswith("(") and ")" in found[1][0] else ""
        if index and not bracket and words[index - 1].text[-1].isdigit() and scene.matched(index - 1, _PHONE):
            return None
        return found[0], cls(bracket + found[1][0], use, start)

    @property
    def plausible(self) -> bool:
        return is_plausible(re.split("[ex]", self.number)[0])


@dataclass(frozen=True)
class Email:
    address: str
    holds_names: ClassVar[bool] = True

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Email] | None":
        begins = scene.words[start].start
        if begins and scene.text[begins - 1] not in " :,(\"'":
            return None
        found = scene.matched(start, _EMAIL)
        return (found[0], cls(found[1][0])) if found else None


@dataclass(frozen=True)
class Address:
    """It begins with a house number or "PO Box", and names a kind of street or has several parts."""

    text: str
    holds_names: ClassVar[bool] = True

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Address] | None":
        words = scene.words
        numbered = re.fullmatch(r"[0-9]{1,6}[a-z]?", words[start].text) and text_at(words, start + 1).isalnum()
        if not (numbered or words[start].text == "po") or Day.read(scene, start) or _continues(scene, start):
            return None
        end = start + 1
        while end < len(words) and not TERMS["after-an-address"].longest(words, end)[1]:
            phone = Phone.read(scene, end)
            zip_code = re.match(r"\d{5}(-\d{4})?\b(?![ .-]\d)", scene.text[words[end].start :])
            if (phone and phone[1].plausible and not zip_code) or Email.read(scene, end):
                break
            end += 1
        while words[end - 1].text in (",", "."):
            end -= 1
        text, span = scene.said(start, end), words[start:end]
        street = any(TERMS["streets"].within(span[1:5])) or ("," in text and text_at(words, start + 1).isalpha())
        return (end, cls(text)) if street and len(text) <= 200 and STAND_IN not in text else None


def _continues(scene: Scene, start: int) -> bool:
    """The number is the tail of something else, such as a flat, a date or a phone number."""
    before = text_at(scene.words, start - 1)
    return before in MONTHS or scene.text[: scene.words[start].start].endswith(("-", "/"))


def postal_address(text: str) -> Json:
    if match := _US_ADDRESS.fullmatch(text):
        lines = [line.strip() for line in match[1].split(",")]
        return {"text": text, "line": lines, "city": match[2], "state": match[3], "postalCode": match[4]}
    return {"text": text, "line": [text]}
