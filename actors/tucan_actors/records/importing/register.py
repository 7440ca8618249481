"""Decides who is who. Two systems both have a Patient/2 and a Medication/1, and an id must never merge them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from tucan_actors.fhir import references
from tucan_actors.records.database import Connection
from tucan_actors.records.importing.entries import UUID_URL, Key, derived_id
from tucan_actors.records.importing.files import broken
from tucan_actors.records.importing.survey import Arrival, Survey
from tucan_actors.records.importing.traits import Traits, traits_of

_NEVER_GUESSED = ("Patient", "Medication")

# A patient's earlier versions count too, or an old file would bring back an old name as a stranger.
_STORED = """
    SELECT u.type, u.id, a.id, textsend(r.body) FROM unnest($1::text[], $2::text[]) AS u (type, id),
    LATERAL (SELECT u.id UNION ALL SELECT id FROM alias WHERE (type, source_id) = (u.type, u.id)) AS a (id),
    LATERAL (
        SELECT revision, body FROM resource WHERE (id, type) = (a.id, u.type)
        UNION ALL
        SELECT revision, body FROM resource_history WHERE (id, type) = (a.id, u.type) AND u.type = 'Patient'
        ORDER BY revision
    ) AS r
"""


class Unplaceable(Exception):
    """A resource cannot be given its place; the message says why."""


class NeedsIdentifiers(Exception):
    """A resource names its patient by an identifier that is not in these files; the store may have it."""


@dataclass
class Register:
    by_place: dict[tuple[Path, str], str] = field(default_factory=dict)
    by_key: dict[Key, list[Arrival]] = field(default_factory=lambda: defaultdict(list))
    by_urn: dict[str, list[Arrival]] = field(default_factory=lambda: defaultdict(list))
    stored_identifiers: dict[str, set[str]] | None = None
    contested: set[Key] = field(default_factory=set)
    """Ids that, in the store or in these files, more than one person or thing arrived under."""
    renamed: dict[tuple[str, str, str], None] = field(default_factory=dict)
    replaced: list[Key] = field(default_factory=list)

    def target(self, reference: str, path: Path) -> Key | None:
        """The stored type and id of what a reference means, where it leads out of its bundle."""
        if key := references.literal(reference):
            return key[0], self.id_of(key, path)
        if ("Patient", reference) in self.contested:
            return "Patient", self.id_of(("Patient", reference), path)
        arrivals = self.by_urn.get(reference, [])
        found = {(one.key[0], one.id) for one in _beside(path, arrivals) or arrivals}
        return found.pop() if len(found) == 1 else None

    def id_of(self, key: Key, path: Path) -> str:
        if key not in self.contested:
            return key[1]
        arrivals = self.by_key.get(key, [])
        near = _beside(path, arrivals) or ([] if key[0] in _NEVER_GUESSED else arrivals)
        if len(ids := {arrival.id for arrival in near}) == 1:
            return ids.pop()
        if key[0] in _NEVER_GUESSED:
            raise Unplaceable(
                f"more than one {key[0]} came with the id {key[1]}; import this resource in one file or folder with"
                " the one that it means"
            )
        return key[1]

    @cached_property
    def by_identifier(self) -> dict[str, list[Arrival]]:
        """Few files name a patient in this way, and it takes much memory."""
        found = defaultdict(list)
        for arrival in (one for (kind, _), same in self.by_key.items() if kind == "Patient" for one in same):
            for system, value in arrival.traits.identifiers:
                for key in {references.identifier_key(system, value), references.identifier_key("", value)}:
                    found[key].append(arrival)
        return found

    def patient_with(self, identifier: str, path: Path) -> str:
        if arrivals := self.by_identifier.get(identifier):
            ids = {arrival.id for arrival in _beside(path, arrivals) or arrivals}
        elif self.stored_identifiers is None:
            raise NeedsIdentifiers
        else:
            ids = self.stored_identifiers.get(identifier, set())
        if not ids:
            raise Unplaceable("it names its patient by an identifier that no patient has; import the patient too")
        if len(ids) > 1:
            raise Unplaceable(f"it names its patient by an identifier that {len(ids)} patients have")
        return next(iter(ids))

    async def learn_stored_identifiers(self, connection: Connection) -> None:
        query = "SELECT key, id FROM lookup WHERE type = 'Patient' AND starts_with(key, 'identifier:')"
        self.stored_identifiers = defaultdict(set)
        for key, id in await connection.fetch(query):
            self.stored_identifiers[key].add(id)

    async def settle(self, connection: Connection, survey: Survey) -> None:
        """Give each arrival its id."""
        self.contested = {(kind, id) for kind, id in await connection.fetch("SELECT type, source_id FROM alias")}
        known = await _stored(connection, {arrival.key for arrival in survey.arrivals})
        # A thing is told apart by its parts, which must be settled first.
        for arrival in sorted(survey.arrivals, key=lambda arrival: bool(arrival.traits.parts)):
            try:
                arrival.id = self._id_for(arrival, known[arrival.key], survey.with_charts)
            except Unplaceable as error:
                raise broken(arrival.path, arrival.place, str(error)) from None
            self._note(arrival)
        await connection.executemany(
            "INSERT INTO alias (type, source_id, id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", list(self.renamed)
        )

    def _id_for(self, arrival: Arrival, others: dict[str, Traits], with_charts: bool) -> str:
        kind, source_id = arrival.key
        traits = replace(arrival.traits, parts=tuple(self._part(arrival, part) for part in arrival.traits.parts))
        likeness = {id: traits.likeness(other, kind) for id, other in others.items()}
        if best := max(likeness.values(), default=0):
            id, *tied = (id for id, value in likeness.items() if value == best)
            if tied and kind == "Patient":
                raise Unplaceable(f"more than one Patient came with the id {source_id}, and this could be any of them")
            others[id] |= traits
            return id
        if not with_charts and others.keys() == {source_id} and self._corrects(arrival, others[source_id]):
            self.replaced.append(arrival.key)
            others.clear()
        id = derived_id(kind, source_id, traits) if others else source_id
        others[id] = traits
        return id

    def _corrects(self, arrival: Arrival, stored: Traits) -> bool:
        """With no chart data beside it, a changed thing is a correction. A person has to keep a given name."""
        if arrival.key in self.by_key:
            return False
        kept = bool(arrival.traits.given & stored.given)
        if arrival.key[0] == "Medication" and not kept:
            raise Unplaceable(
                f"Medication/{arrival.key[1]} is stored as another drug, and replacing it would change what patients"
                " take; import it together with the prescriptions that should name it"
            )
        return arrival.key[0] != "Practitioner" or kept

    def _part(self, arrival: Arrival, reference: str) -> str:
        kind, place = arrival.beside.get(reference, ("", None))
        if place is not None and (id := self.by_place.get((arrival.path, place))):
            return f"{kind}/{id}"
        return "/".join(self.target(reference, arrival.path) or [reference])

    def _note(self, arrival: Arrival) -> None:
        kind, source_id = arrival.key
        if arrival.id != source_id:
            self.contested.add(arrival.key)
            self.renamed[kind, source_id, arrival.id] = None
        self.by_place[arrival.path, arrival.place] = arrival.id
        self.by_key[arrival.key].append(arrival)
        for urn in filter(UUID_URL.fullmatch, {arrival.full_url, f"urn:uuid:{source_id}"}):
            self.by_urn[urn].append(arrival)


def _beside(path: Path, arrivals: Sequence[Arrival]) -> list[Arrival]:
    """Those in the same file, else those in the same folder."""
    return [one for one in arrivals if one.path == path] or [one for one in arrivals if one.path.parent == path.parent]


async def _stored(connection: Connection, keys: set[Key]) -> dict[Key, dict[str, Traits]]:
    """Everyone in the store who has one of these ids, or arrived under it."""
    known: dict[Key, dict[str, Traits]] = defaultdict(dict)
    if keys:
        async for kind, source_id, id, body in connection.cursor(_STORED, *zip(*keys, strict=True), prefetch=500):
            traits = traits_of(body)
            traits = replace(traits, parts=tuple("/".join(references.literal(one) or [one]) for one in traits.parts))
            known[kind, source_id][id] = known[kind, source_id].get(id, Traits()) | traits
    return known
