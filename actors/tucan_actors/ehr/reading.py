"""Reads one patient's chart from the EHR, or the patients that have a name, a birth date or a number."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeVar

import msgspec

from tucan_actors.ehr.server import PAGE, Refused, Remote, Server
from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Reference
from tucan_actors.fhir.resource import decode
from tucan_actors.records.importing.entries import Key
from tucan_actors.records.lookups import NAMED_TYPES
from tucan_actors.records.marks import PARTLY, UNREAD
from tucan_actors.scheduling.index import Timed

T = TypeVar("T")

ESSENTIAL = frozenset({"AllergyIntolerance", "Condition", "MedicationRequest", "Observation"})
"""A server that does not know these types cannot say that a patient has none."""
TYPES = tuple(
    """
    AllergyIntolerance Appointment CarePlan CareTeam ChargeItem Claim Composition Condition Consent Coverage Device
    DeviceUseStatement DiagnosticReport DocumentReference Encounter FamilyMemberHistory Flag Goal ImagingStudy
    Immunization Invoice List MedicationRequest MedicationStatement Observation Procedure QuestionnaireResponse
    ServiceRequest Task
    """.split()
)
MOST_KEYS = 8
MOST_PATIENTS = 100

_SHARED_TYPES = NAMED_TYPES - {"Patient", "Device"}
_LINK_DEPTH = 3
_IDS_A_SEARCH = 40
_BINARY = re.compile(rb'"url":"((?:[^"]*/)?Binary/[^"/]+)"')
_PARAMETERS = {"name": "name", "born": "birthdate", "number": "identifier"}


@dataclass
class Reading:
    patient: Remote | None
    own: list[Remote] = field(default_factory=list)
    shared: list[Remote] = field(default_factory=list)
    gone: list[Key] = field(default_factory=list)
    gaps: dict[str, int] = field(default_factory=dict)


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """The first failure ends the rest."""
    tasks = list(map(asyncio.ensure_future, work))
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def target(server: Server, reference: str) -> Key | None:
    """What a reference means on this server. One to another server means nothing here."""
    inside = "://" not in reference or reference.startswith(server.settings.url.rstrip("/") + "/")
    return references.literal(reference) if inside else None


async def chart(server: Server, patient: Remote, known: Collection[Key]) -> Reading:
    """`known` is what the last reading had."""
    id, reading = patient.head.id, Reading(patient)

    async def listing(kind: str) -> None:
        try:
            found, whole = await server.search(kind, [("patient", f"Patient/{id}")])
        except Refused as refused:
            if not has_none(kind, refused):
                reading.gaps[kind] = UNREAD
            return
        # A server that ignores the parameter lists everyone's.
        reading.own += [one for one in found if _is_of(one, id)]
        if not whole:
            reading.gaps[kind] = PARTLY

    async def missed(key: Key) -> None:
        """A search index can lag and pages can shift, so only the resource itself shows that it is gone."""
        if (found := await server.read(*key)) and _is_of(found, id):
            reading.own.append(found)
        else:
            reading.gone.append(key)

    kinds = [kind for kind in TYPES if kind not in server.settings.without]
    await together(map(listing, kinds))
    listed = {one.key for one in reading.own}
    await together(missed(key) for key in known if key[0] in kinds and key[0] not in reading.gaps and key not in listed)
    reading.shared = await pointed_at(server, [patient, *reading.own], _SHARED_TYPES)
    attached = {target(server, url.decode()) for one in reading.own for url in _BINARY.findall(one.body)}
    reading.own += await _each(server, [key for key in attached if key and key not in known])
    return reading


def has_none(kind: str, refused: Refused) -> bool:
    """Whether the server keeps no resources of this type."""
    return refused.status in (404, 501) and kind not in ESSENTIAL


def _is_of(one: Remote, patient_id: str) -> bool:
    head = one.head
    subject = head.subject or head.patient or head.beneficiary or head.for_
    whose = [subject] if isinstance(subject, Reference) else list(subject or ())
    if head.resource_type == "Appointment":
        with suppress(msgspec.ValidationError):
            whose = [participant.actor for participant in decode(one.body, Timed).participant]
    return any(references.literal(each.reference) == ("Patient", patient_id) for each in whose)


async def pointed_at(server: Server, start: Sequence[Remote], kinds: Collection[str]) -> list[Remote]:
    found: list[Remote] = []
    asked: set[Key] = set()
    for _ in range(_LINK_DEPTH):
        keys = {target(server, reference) for reference in references.among(one.body for one in start)}
        wanted = defaultdict(list)
        for key in sorted({key for key in keys if key and key[0] in kinds} - asked):
            asked.add(key)
            wanted[key[0]].append(key[1])
        parts = await together(
            _by_id(server, kind, ids[at : at + _IDS_A_SEARCH])
            for kind, ids in wanted.items()
            for at in range(0, len(ids), _IDS_A_SEARCH)
        )
        start = [one for part in parts for one in part]
        found += start
    return found


async def _by_id(server: Server, kind: str, ids: Sequence[str]) -> list[Remote]:
    try:
        return [one for one in (await server.search(kind, [("_id", ",".join(ids))], PAGE))[0] if one.head.id in ids]
    except Refused:
        return await _each(server, [(kind, id) for id in ids])


async def _each(server: Server, keys: Sequence[Key]) -> list[Remote]:
    """What the server will not show stays a reference that leads nowhere, and answers say so."""

    async def one(key: Key) -> Remote | None:
        with suppress(Refused):
            return await server.read(*key)
        return None

    return [found for found in await together(map(one, keys)) if found]


async def patients(server: Server, keys: Sequence[str]) -> list[Remote]:
    """Where a key fits too many patients to list, it is tried together with each other key."""
    named = (key.partition(":") for key in keys)
    parameters = [(_PARAMETERS[kind], value) for kind, _, value in named if kind in _PARAMETERS]
    # Keys are in lower case, and identifiers are compared exactly.
    parameters = [(name, f"{v},{v.upper()}" if name == "identifier" else v) for name, v in parameters]
    singly = await together(server.search("Patient", [one], MOST_PATIENTS) for one in parameters)
    common = [one for one, (_, whole) in zip(parameters, singly, strict=True) if not whole]
    pairs = await together(server.search("Patient", pair, MOST_PATIENTS) for pair in combinations(common, 2))
    return list({one.key: one for found, _ in (*singly, *pairs) for one in found}.values())
