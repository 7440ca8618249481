"""The keys under which a resource can be found other than by its id."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import msgspec

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import NO_REFERENCE, HumanName, Reference
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import Resource, decode

NAMED_TYPES = frozenset(
    "Device Location Medication Organization Patient Practitioner PractitionerRole Substance".split()
)
INDEXED_TYPES = NAMED_TYPES | {"Task"}
OPEN_TASK = frozenset({"draft", "requested", "received", "accepted", "ready", "in-progress", "on-hold"})
OPEN_KEY = "status:open"

_LONGEST_KEY = 300
_APOSTROPHES = str.maketrans("", "", "'’`")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})


class _Task(Resource, frozen=True):
    owner: Reference = NO_REFERENCE


def fold(text: str) -> str:
    """Without case and accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold().translate(_LETTERS))
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def name_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text).translate(_APOSTROPHES))


def name_key(word: str) -> str:
    return f"name:{word}"


def names_among(keys: Iterable[str]) -> list[str]:
    return [key.removeprefix(name_key("")) for key in keys if key.startswith(name_key(""))]


def birth_key(day: str) -> str:
    return f"born:{day}"


def number_key(value: str) -> str:
    """An identifier of any system, however it is punctuated."""
    return "number:" + "".join(name_words(value))


def assignee_key(user: str) -> str:
    return f"assignee:{user}"


def keys_of(kind: str, body: bytes) -> set[str]:
    try:
        keys = _task(decode(body, _Task)) if kind == "Task" else _named(kind, decode(body, Named))
        return {key for key in keys if len(key) <= _LONGEST_KEY and "\0" not in key}
    except msgspec.ValidationError:
        return set()


def _task(task: _Task) -> Iterator[str]:
    if task.status in OPEN_TASK:
        yield OPEN_KEY
        yield from map(assignee_key, assignees(task.owner))


def assignees(owner: Reference) -> Iterator[str]:
    if target := references.literal(owner.reference):
        yield target[1]
    if owner.identifier and owner.identifier.value:
        yield owner.identifier.value


def owner_of(task: bytes) -> Reference:
    """Of a task that has keys, and so is well formed."""
    return decode(task, _Task).owner


def _named(kind: str, resource: Named) -> Iterator[str]:
    for identifier in resource.identifiers:
        if identifier.value:
            yield references.identifier_key(identifier.system, identifier.value)
            yield references.identifier_key("", identifier.value)
            if kind == "Patient":
                yield number_key(identifier.value)
    if kind == "Patient":
        yield number_key(resource.id)
        if resource.birth_date:
            yield from (birth_key(resource.birth_date[:length]) for length in (4, 7, 10))
        for name in resource.name if isinstance(resource.name, tuple) else (HumanName(text=resource.name),):
            for word in name_words(str(name)):
                yield name_key(word)
                # Generated charts number their names, and nobody says the number.
                yield name_key(word.rstrip("0123456789") or word)
