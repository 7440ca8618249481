"""How a patient is known again in text that is not filed under their id."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.language.spelling import dictionary
from tucan_actors.records.lookups import fold

BLANK = "[erased]"

# In stored JSON, a line break before a word reads as a letter.
_START, _END = r"(?:(?<![^\W_])|(?<=\\[nrt]))", r"(?![^\W_])"
_NUMBER_START = r"(?:(?<![\w.])|(?<=\\[nrt]))"
_ID_END = r"(?![\w-]|\.\w)"
_GAP = "[ ,.'’-]{0,3}"
_TITLES = "mr mrs ms miss herr herrn frau".split()
_SHORTEST_NUMBER, _SHORTEST_PHONE = 6, 7


@dataclass(frozen=True)
class Term:
    source: str
    """A regular expression that PostgreSQL reads as Python does."""
    start: str = _START
    end: str = _END

    @property
    def pattern(self) -> str:
        return f"{self.start}(?:{self.source}){self.end}"


@dataclass
class Traces:
    terms: Sequence[Term]
    born: Sequence[str]
    in_charts: dict[str, set[Term]] = field(default_factory=lambda: defaultdict(set))
    """Terms that another chart has by itself, as a relative's does. They say nothing in the rows of that chart."""

    @property
    def rough(self) -> str:
        """For PostgreSQL to pick out candidates, without the lookarounds that would slow it."""
        return "|".join(term.source + "(?:[^0-9A-Za-z]|$)" * bool(term.end) for term in self.terms)

    def found(self, text: str) -> set[Term]:
        return {term for term in self.terms if re.search(term.pattern, text)}

    def name(self, text: str, chart: str | None = None) -> bool:
        return bool(self.found(text) - self.in_charts.get(chart or "", set()))

    def identify(self, text: str) -> bool:
        """As a guest says who they are. A name alone may be that of someone who is spoken of."""
        return any(day in text for day in self.born) and self.name(text)

    def blanked(self, value: Any) -> Any:
        """A text, or parsed JSON, without the terms."""
        if isinstance(value, dict):
            return {self.blanked(key): self.blanked(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self.blanked, value))
        return re.sub("|".join(term.pattern for term in self.terms), BLANK, value) if isinstance(value, str) else value


def traces_of(patient_id: str, versions: Iterable[str], references: Iterable[str]) -> Traces:
    """From every version of the Patient, so that a former name counts too."""
    patients = _readable(versions)
    terms = [Term(_escaped(one), end=_ID_END) for one in (f"Patient/{patient_id}", *references)]
    terms.append(Term(f'"(?:patient_id|hinted)":"{_escaped(patient_id)}"', "", ""))
    terms += [term for patient in patients for term in (*_names(patient), *_numbers(patient))]
    days = {one.birth_date[:10] for one in patients if len(one.birth_date) >= 10}
    return Traces(list(dict.fromkeys(terms)), [*days, *(".".join(reversed(day.split("-"))) for day in days)])


def without_those_of(traces: Traces, people: Iterable[str]) -> Traces:
    """A namesake's name and a household's phone number do not single the patient out."""
    theirs = "\n".join(line for person in _readable(people) for line in _own_details(person))
    shared = traces.found(theirs)
    return Traces([term for term in traces.terms if term not in shared], traces.born)


def _readable(bodies: Iterable[str]) -> list[Patient]:
    """A Practitioner has these elements too. One that is malformed must not hide the others."""
    found = []
    for body in bodies:
        members = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
        for key in ("identifier", "name", "telecom", "address"):
            with suppress(msgspec.ValidationError):
                part = {name: members[name] for name in (key, "birthDate") if name in members}
                found.append(decode(msgspec.json.encode(part), Patient))
    return found


def _own_details(person: Patient) -> Iterator[str]:
    for name in person.name:
        yield from (f"{title} {name.family}" for title in _TITLES)
        yield f"{name} {person.birth_date}"
    yield from (one.value for one in person.identifier)
    yield from (one.value for one in person.telecom)
    yield from (line or "" for address in person.address for line in address.line)


def _names(patient: Patient) -> Iterator[Term]:
    for name in patient.name:
        given, family = [one for one in name.given if one and one.strip()], name.family.strip()
        if not (given and family) and len(parts := (name.text or str(name)).split()) > 1:
            *given, family = parts
        if not (last := _phrase(family or "".join(given))):
            continue
        if given and family and (first := _phrase(given[0])):
            middle = "".join(f"(?:(?:{_phrase(one)}|{_letter(one.strip()[0])}){_GAP})?" for one in given[1:])
            whole = f"(?:{first}{_GAP}{middle}{last}|{last},? ?{first})"
            if patient.birth_date:
                yield Term(f"{whole}.{{1,40}}{_escaped(patient.birth_date[:10])}")
            yield Term(whole)
        yield Term(f"(?:{'|'.join(map(_phrase, _TITLES))}){_GAP}{last}")
        # On its own, "Brown" or "Long" is more often a word.
        if len(plain := fold(family).rstrip("0123456789")) > 3 and plain not in dictionary():
            yield Term(last)


def _numbers(patient: Patient) -> Iterator[Term]:
    for one in patient.identifier:
        if len(one.value) + any(map(str.isalpha, one.value)) >= _SHORTEST_NUMBER:
            yield Term("".join(map(_letter, one.value)), _NUMBER_START)
    for point in patient.telecom:
        if "@" in point.value:
            yield Term("".join(map(_letter, point.value)))
        elif len(digits := re.findall("[0-9]", point.value)[-10:]) >= _SHORTEST_PHONE:
            yield Term("[ ()./-]{0,2}".join(digits), _NUMBER_START + r"\+?[0-9]{0,3}")
    for line in (line for address in patient.address for line in address.line):
        if line and len(line.split()) > 2 and any(map(str.isdigit, line)):
            yield Term(_phrase(line))


def _phrase(text: str) -> str:
    """In any case, with or without accents, and without the number that generated charts add to a name."""
    words = [(word, word.rstrip("0123456789")) for word in re.findall(r"[^\s,.'’-]+", text)]
    return _GAP.join(
        "".join(map(_letter, stem)) + f"(?:{word[len(stem) :]})?" * (stem != word) if stem else word
        for word, stem in words
    )


def _letter(character: str) -> str:
    if character.isascii():
        return f"[{character.lower()}{character.upper()}]" if character.isalpha() else _escaped(character)
    forms = {form for one in (character, fold(character)) for form in (one, one.lower(), one.upper()) if form}
    escapes = {rf"\\u{ord(one):04{digits}}" for one in forms if len(one) == 1 and not one.isascii() for digits in "xX"}
    return f"(?:{'|'.join(sorted({*map(_escaped, forms), *escapes}))})"


def _escaped(text: str) -> str:
    return "".join(one if one.isalnum() or not one.isascii() else f"\\u{ord(one):04x}" for one in text)
