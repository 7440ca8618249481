"""Decides who is who. Two systems both have a Patient/2 and a Medication/1, and an id must never merge them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

import msgspec
from msgspec import Struct

from tucan_actors.fhir import references
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.records.database import Connection
from tucan_actors.records.lookups import name_words

Key = tuple[str, str]


def derived_id(*parts: object) -> str:
    return str(uuid5(NAMESPACE_URL, " ".join(map(str, parts))))


class Traits(Struct, frozen=True, gc=False):
    """What tells one person or thing from another."""

    names: frozenset[str]
    born: str = ""
    identifiers: frozenset[Key] = frozenset()

    @classmethod
    def of(cls, resource: Named) -> "Traits":
        if resource.resource_type == "Medication":
            # Another strength is another drug, whatever codes the two share.
            parts = (resource.code, resource.ingredient, resource.form)
            named = resource.concept.name or resource.ingredient
            return cls(frozenset([msgspec.json.encode(parts).decode()] if named else []))
        if resource.resource_type == "PractitionerRole":
            reference = resource.practitioner.reference if resource.practitioner else ""
            return cls(frozenset((references.literal(reference) or ())[1:]))
        identifiers = frozenset((i.system, i.value) for i in resource.identifiers if i.value)
        if isinstance(resource.name, str):
            said = [resource.name]
        else:
            said = [f"{next(iter(n.given), '') or ''} {n.family}".strip() or n.text for n in resource.name]
        names = frozenset(" ".join(sorted(words)) for name in said if (words := name_words(name)))
        return cls(names, resource.birth_date[:10], identifiers)

    def same_as(self, other: "Traits") -> bool:
        """Nothing contradicts it, or two of name, birth date and a qualified identifier bear it out."""
        both_born = bool(self.born and other.born)
        same_birth = both_born and (self.born.startswith(other.born) or other.born.startswith(self.born))
        same_name = bool(self.names & other.names)
        shared = self.identifiers & other.identifiers
        systems = {system for system, _ in self.identifiers} & {system for system, _ in other.identifiers}
        contradicted = (
            (both_born and not same_birth) or (self.names and other.names and not same_name) or (systems and not shared)
        )
        return not contradicted or same_name + same_birth + any(system for system, _ in shared) >= 2

    def __str__(self) -> str:
        return str((sorted(self.names), self.born, sorted(self.identifiers)))


@dataclass
class Arrival:
    """A patient or a named shared resource in the files being imported."""

    path: Path
    place: str
    key: Key
    traits: Traits
    id: str = ""


class Ambiguous(Exception):
    pass


@dataclass
class Register:
    by_place: dict[tuple[Path, str], str] = field(default_factory=dict)
    by_key: dict[Key, list[Arrival]] = field(default_factory=lambda: defaultdict(list))
    by_identifier: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    knows_stored_identifiers: bool = False
    contested: set[Key] = field(default_factory=set)
    """Ids that, in the store or in these files, more than one person or thing arrived under."""
    renamed: dict[tuple[str, str, str], None] = field(default_factory=dict)
    replaced: list[Key] = field(default_factory=list)

    def id_of(self, key: Key, path: Path) -> str:
        """Whom a reference from `path` means: the one in that file, else in its folder, else in this import."""
        if key not in self.contested:
            return key[1]
        arrivals = self.by_key.get(key, [])
        for near in ([a for a in arrivals if a.path == path], [a for a in arrivals if a.path.parent == path.parent]):
            if near:
                arrivals = near
                break
        if len(ids := {arrival.id for arrival in arrivals}) == 1:
            return ids.pop()
        if key[0] in ("Patient", "Medication"):
            raise Ambiguous(
                f"more than one {key[0]} came with the id {key[1]}; put this resource in one file or folder with"
                " the one that it means"
            )
        return key[1]

    async def settle(self, connection: Connection, arrivals: Sequence[Arrival], with_charts: bool) -> None:
        """Give each arrival its id. Without chart data beside it, a changed shared resource is a correction."""
        self.contested = {(kind, id) for kind, id in await connection.fetch("SELECT type, source_id FROM alias")}
        known = await _stored(connection, {arrival.key for arrival in arrivals})
        # A role is told apart by its practitioner, who must be settled first.
        for arrival in sorted(arrivals, key=lambda arrival: arrival.key[0] == "PractitionerRole"):
            kind, source_id = arrival.key
            traits = self._with_final_practitioner(arrival) if kind == "PractitionerRole" else arrival.traits
            others = known[arrival.key]
            arrival.id = next((id for id, other in others if traits.same_as(other)), "")
            if (
                not arrival.id
                and len(others) == 1
                and not (kind == "Patient" or with_charts or self.by_key[arrival.key])
            ):
                self.replaced.append(arrival.key)
                others.clear()
            if not arrival.id:
                arrival.id = derived_id(kind, source_id, traits) if others else source_id
                others.append((arrival.id, traits))
            if arrival.id != source_id:
                self.contested.add(arrival.key)
                self.renamed[kind, source_id, arrival.id] = None
            self.by_place[arrival.path, arrival.place] = arrival.id
            self.by_key[arrival.key].append(arrival)
            for system, value in traits.identifiers if kind == "Patient" else ():
                self.by_identifier[references.identifier_key(system, value)].add(arrival.id)
                self.by_identifier[references.identifier_key("", value)].add(arrival.id)
        await connection.executemany(
            "INSERT INTO alias (type, source_id, id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", list(self.renamed)
        )

    async def learn_stored_identifiers(self, connection: Connection) -> None:
        query = "SELECT key, id FROM lookup WHERE type = 'Patient' AND starts_with(key, 'identifier:')"
        arrived = set(self.by_identifier)
        for key, id in await connection.fetch(query):
            if key not in arrived:
                self.by_identifier[key].add(id)
        self.knows_stored_identifiers = True

    def _with_final_practitioner(self, role: Arrival) -> Traits:
        return Traits(frozenset(self.id_of(("Practitioner", id), role.path) for id in role.traits.names))


async def _stored(connection: Connection, keys: set[Key]) -> dict[Key, list[tuple[str, Traits]]]:
    """Everyone in the store who has one of these ids, or arrived under it."""
    known: dict[Key, list[tuple[str, Traits]]] = defaultdict(list)
    query = """
        SELECT u.type, u.id, r.id, r.body FROM unnest($1::text[], $2::text[]) AS u (type, id),
        LATERAL (SELECT u.id UNION ALL SELECT id FROM alias WHERE (type, source_id) = (u.type, u.id)) AS a (id),
        LATERAL (SELECT id, body FROM resource WHERE (id, type) = (a.id, u.type) LIMIT 1) AS r
    """
    if keys:
        async for kind, source_id, id, body in connection.cursor(query, *zip(*keys, strict=True), prefetch=500):
            known[kind, source_id].append((id, Traits.of(decode(body, Named))))
    return known
