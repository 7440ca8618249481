"""FHIR's data types, cut down to what TUCAN reads, each able to say itself in words."""

import re
from collections.abc import Container
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from tucan_actors.fhir import references

_SYSTEMS = {
    "loinc": ("http://loinc.org", "urn:oid:2.16.840.1.113883.6.1"),
    "snomed": ("http://snomed.info/sct", "urn:oid:2.16.840.1.113883.6.96"),
    "rxnorm": ("http://www.nlm.nih.gov/research/umls/rxnorm", "urn:oid:2.16.840.1.113883.6.88"),
    "atc": ("http://www.whocc.no/atc", "http://fhir.de/CodeSystem/bfarm/atc", "urn:oid:2.16.840.1.113883.6.73"),
    "cvx": ("http://hl7.org/fhir/sid/cvx", "urn:oid:2.16.840.1.113883.12.292"),
    "ndc": ("http://hl7.org/fhir/sid/ndc",),
    "icd10": (
        "http://hl7.org/fhir/sid/icd-10",
        "http://hl7.org/fhir/sid/icd-10-cm",
        "http://fhir.de/CodeSystem/bfarm/icd-10-gm",
        "urn:oid:2.16.840.1.113883.6.3",
        "urn:oid:2.16.840.1.113883.6.90",
    ),
    "absent": (
        "http://terminology.hl7.org/CodeSystem/data-absent-reason",
        "http://terminology.hl7.org/CodeSystem/v3-NullFlavor",
    ),
}
_SHORT = {url: short for short, urls in _SYSTEMS.items() for url in urls}
_SHORT |= {url.replace("http:", "https:"): short for url, short in _SHORT.items()}
_UNITS = {"mm[Hg]": "mmHg", "Cel": "°C", "[degF]": "°F", "[lb_av]": "lb", "[in_i]": "in", "1": "", "score": ""}
_ANNOTATION = re.compile(r"\{[^}]*\}")
_BRACKETED = re.compile(r"\[([A-Za-z]+)(?:_[a-z]+)?\]")
_SEMANTIC_TAG = re.compile(
    r" \((finding|disorder|procedure|situation|substance|product|medicinal product|clinical drug|qualifier value"
    r"|regime/therapy|organism|physical object|event|body structure|observable entity|record artifact|person"
    r"|morphologic abnormality|environment|occupation)\)$"
)
_YEARS = ("a", "y", "yr", "year", "years")
_LONGEST = 400


def tidy(text: str, longest: int = _LONGEST) -> str:
    """Chart text as one bounded line without control characters."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    text = " ".join(text.split())
    if len(text) <= longest:
        return text
    # Cut between words: half of "100 mg" is another dose.
    return (text[: longest - 1].rpartition(" ")[0] or text[: longest - 2]) + " …"


def number(value: Decimal) -> str:
    """The digits as they were recorded."""
    return format(value, "f") if value.is_finite() and abs(value.adjusted()) < 30 else str(value)


class Element(Struct, frozen=True, kw_only=True, rename="camel", gc=False):
    pass


class Coding(Element, frozen=True):
    system: str = ""
    code: str = ""
    display: str = ""

    @property
    def key(self) -> str:
        return f"{_SHORT.get(self.system.rstrip('/'), self.system)}|{self.code}"


class Concept(Element, frozen=True):
    coding: tuple[Coding, ...] = ()
    text: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        said = (self.text, *(coding.display for coding in self.coding if _SHORT.get(coding.system) != "absent"))
        return tuple(dict.fromkeys(name for text in said if (name := without_its_tag(text))))

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(coding.key for coding in self.coding if coding.code and _SHORT.get(coding.system) != "absent")

    @property
    def name(self) -> str:
        """Its words, else its bare code, else nothing."""
        if names := self.names:
            return names[0]
        return next((tidy(code.rpartition("/")[2].replace("|", " code ")) for code in self.codes), "")

    @property
    def label(self) -> str:
        """For FHIR's own small value sets, whose codes are words already."""
        return next(iter(self.names), tidy(self.coding[0].code) if self.coding else "")

    def among(self, known: Container[str]) -> str:
        """The one of the `known` status codes that this says, by code or else in words."""
        for coding in self.coding:
            if (code := coding.code.lower()) in known:
                return code
        return next((code for name in self.names if (code := name.lower().replace(" ", "-")) in known), "")


NO_CONCEPT = Concept()


def without_its_tag(text: str) -> str:
    """SNOMED CT ends a name with its kind: "Asthma (disorder)"."""
    return _SEMANTIC_TAG.sub("", tidy(text))


def names_of(concepts: tuple[Concept, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for concept in concepts if (name := concept.name)))


class Annotation(Element, frozen=True):
    text: str = ""


def notes_of(notes: tuple[Annotation, ...]) -> str:
    return tidy(" / ".join(filter(None, dict.fromkeys(note.text for note in notes)))) if notes else ""


class Identifier(Element, frozen=True):
    system: str = ""
    value: str = ""
    type: Concept = NO_CONCEPT


class Reference(Element, frozen=True):
    reference: str = ""
    display: str = ""
    type: str = ""
    identifier: Identifier | None = None

    @property
    def target(self) -> str:
        return references.relative(self.reference)


NO_REFERENCE = Reference()


class Period(Element, frozen=True):
    start: str = ""
    end: str = ""


NO_PERIOD = Period()


@lru_cache(1024)
def _as_written(unit: str) -> str:
    """Without UCUM's brackets and braces: mIU/L for m[IU]/L."""
    if unit in _UNITS or _ANNOTATION.fullmatch(unit):
        return _UNITS.get(unit, "")
    unit = _ANNOTATION.sub(lambda found: " " + found[0][1:-1].replace("_", " "), unit).replace("/ ", "/")
    return tidy(_BRACKETED.sub(r"\1", unit.replace("[iU]", "IU")))


class Quantity(Element, frozen=True):
    value: Decimal | None = None
    comparator: str = ""
    unit: str = ""
    code: str = ""

    @property
    def unit_name(self) -> str:
        return _as_written(self.unit or self.code)

    def __str__(self) -> str:
        return "" if self.value is None else f"{self.comparator}{number(self.value)} {self.unit_name}".rstrip()


NO_QUANTITY = Quantity()


def in_words(text: str, age: Quantity | None) -> str:
    """A time that is given as no date."""
    if age and age.value is not None:
        return f"age {age.comparator}{number(age.value)}" if (age.code or age.unit) in _YEARS else f"age {age}"
    return tidy(text)


class Range(Element, frozen=True):
    low: Quantity = NO_QUANTITY
    high: Quantity = NO_QUANTITY
    text: str = ""

    def __str__(self) -> str:
        low, high = self.low, self.high
        if low.value is not None and high.value is not None and not (low.comparator or high.comparator):
            same_unit = low.unit_name == high.unit_name
            return f"{number(low.value) if same_unit else low}–{high}"
        if self.text:
            return tidy(self.text)
        # FHIR allows a limit no comparator, and yet laboratories send one.
        limits = (("≥", low), ("≤", high))
        return ", ".join(f"{'' if one.comparator else sign}{one}" for sign, one in limits if one.value is not None)


class Ratio(Element, frozen=True):
    numerator: Quantity = NO_QUANTITY
    denominator: Quantity = NO_QUANTITY

    def __str__(self) -> str:
        above, below = str(self.numerator), str(self.denominator)
        if not (above and below):
            return above
        if not (self.numerator.unit_name or self.denominator.unit_name):
            return f"{above}:{below}"
        return above if below == "1" else f"{above}/{below.removeprefix('1 ')}"


class Money(Element, frozen=True):
    value: Decimal | None = None
    currency: str = ""


class HumanName(Element, frozen=True):
    use: str = ""
    text: str = ""
    family: str = ""
    given: tuple[str | None, ...] = ()
    prefix: tuple[str | None, ...] = ()
    period: Period = NO_PERIOD

    def __str__(self) -> str:
        return tidy(" ".join(filter(None, (*self.given, self.family))) or self.text)


def current_name(names: tuple[HumanName, ...]) -> HumanName:
    def rank(name: HumanName) -> tuple[bool, ...]:
        former = name.use in ("old", "maiden") or bool(name.period.end)
        return not str(name), former, name.use != "official", name.use in ("nickname", "anonymous", "temp")

    return min(names, key=rank, default=HumanName())


class ContactPoint(Element, frozen=True):
    system: str = ""
    value: str = ""
    use: str = ""
    period: Period = NO_PERIOD


class Address(Element, frozen=True):
    use: str = ""
    text: str = ""
    line: tuple[str | None, ...] = ()
    city: str = ""
    state: str = ""
    postal_code: str = ""
    country: str = ""
    period: Period = NO_PERIOD

    def __str__(self) -> str:
        parts = (*self.line, self.city, self.state, self.postal_code, self.country)
        return tidy(", ".join(filter(None, parts)) or self.text)


class Attachment(Element, frozen=True):
    title: str = ""
    creation: str = ""


class Meta(Element, frozen=True):
    security: tuple[Coding, ...] = ()
