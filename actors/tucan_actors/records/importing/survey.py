"""A quick first reading of the files, for the patients and the named shared resources in them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from tucan_actors.fhir.dates import first_day
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode
from tucan_actors.records.importing.entries import Entry, Group, Key, Targets
from tucan_actors.records.importing.files import BrokenFile, File, broken
from tucan_actors.records.importing.traits import Traits, traits_of
from tucan_actors.records.lookups import NAMED_TYPES

_MOST_ERRORS = 10
_NAMED = "|".join(sorted(NAMED_TYPES)).encode()
# A type with an escape in it may be any. The pattern begins with a rare letter, as that is found fastest.
_MAY_BE_NAMED = re.compile(rb'Type"(?<="resourceType")\s*:\s*"(?:(?:%s)"|\w*\\)' % _NAMED)
# Most resources begin with their type, and then the rest need not be searched.
_NOT_NAMED = re.compile(rb'\{\s*"resourceType"\s*:\s*"(?!(?:Bundle|%s)")\w+"' % _NAMED)


@dataclass(slots=True)
class Arrival:
    """A patient or a named shared resource in the files being imported."""

    path: Path
    place: str
    key: Key
    full_url: str
    traits: Traits
    beside: dict[str, tuple[str, str]]
    """The type and place of each of its parts that came in the same bundle."""
    id: str = ""


@dataclass
class Survey:
    arrivals: list[Arrival] = field(default_factory=list)
    with_charts: bool = False
    """Whether the files hold anything other than named shared resources."""


def survey(files: Iterable[Path]) -> Survey:
    found, errors = Survey(), []

    def wanted(body: bytes | msgspec.Raw) -> bool:
        if not _NOT_NAMED.match(body) and _MAY_BE_NAMED.search(body):
            return True
        found.with_charts = True
        return False

    for path in files:
        try:
            for group in File(path, wanted).groups():
                found.arrivals += _arrivals(path, group)
                found.with_charts |= any(one.key[0] == "Patient" or not one.is_named for one in group.entries)
        except BrokenFile as error:
            errors.append(str(error))
            if len(errors) == _MOST_ERRORS:
                break
    if errors:
        raise BrokenFile("\n".join(errors))
    return found


def _arrivals(path: Path, group: Group) -> Iterator[Arrival]:
    targets = Targets(group if group.bundle_type else Group([]))
    for entry in group.entries:
        if entry.is_named:
            traits = _traits(path, entry)
            parts = {part: targets.find(part, entry.base) for part in traits.parts}
            beside = {part: (target.key[0], target.place) for part, target in parts.items() if target}
            yield Arrival(path, entry.place, entry.key, entry.full_url, traits, beside)


def _traits(path: Path, entry: Entry) -> Traits:
    try:
        if entry.key[0] == "Patient" and (born := decode(entry.body, Patient).birth_date):
            first_day(born)
        return traits_of(entry.body)
    except msgspec.ValidationError as error:
        raise broken(path, entry.place, f"the {entry.key[0]} is malformed: {error}") from None
    except ValueError:
        raise broken(path, entry.place, "birthDate must be written YYYY-MM-DD, YYYY-MM or YYYY") from None
