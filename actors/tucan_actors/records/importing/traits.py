"""What tells one person or thing from another that came with the same id."""

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors.fhir.datatypes import NO_CONCEPT, Concept, HumanName, Reference
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.records.lookups import name_words

_WHOLE_DATE = len("1970-03-14")


class _Described(Named, frozen=True):
    gender: str = ""
    form: Concept = NO_CONCEPT


class Traits(Struct, frozen=True, gc=False):
    names: frozenset[str] = frozenset()
    given: frozenset[str] = frozenset()
    """Given names; for a drug, the first word of its name."""
    born: str = ""
    sex: str = ""
    identifiers: frozenset[tuple[str, str]] = frozenset()
    parts: tuple[str, ...] = ()
    """References to what it is made of: a role's practitioner, a drug's ingredients."""

    def likeness(self, other: "Traits", kind: str) -> int:
        """Zero for another person or thing, else more the more bears out that it is the same."""
        if self.parts and other.parts and self.parts != other.parts:
            return 0
        same_name = bool(self.names & other.names)
        both_born = bool(self.born and other.born)
        same_birth = both_born and (self.born.startswith(other.born) or other.born.startswith(self.born))
        shared = self.identifiers & other.identifiers
        same_identifier = any(system for system, _ in shared)
        systems = {system for system, _ in self.identifiers} & {system for system, _ in other.identifiers}
        contradicted = (
            (both_born and not same_birth) or (systems and not shared) or len({self.sex, other.sex} - {""}) > 1
        )
        evidence = same_name + same_birth + bool(shared) + bool(self.parts and other.parts)
        if same_name + same_birth + same_identifier >= 2:
            same = True
        elif contradicted:
            same = False
        elif self.names and other.names and not same_name:
            same_day = same_birth and len(self.born) == len(other.born) == _WHOLE_DATE
            same = (same_day and bool(self.given & other.given)) or (same_identifier and kind != "Patient")
        else:
            same = bool(evidence) or not (self._says_anything and other._says_anything)
        return 1 + evidence if same else 0

    @property
    def _says_anything(self) -> bool:
        return bool(self.names or self.born or self.identifiers or self.parts)

    def __or__(self, newer: "Traits") -> "Traits":
        """All that two versions of one person say."""
        return Traits(
            self.names | newer.names,
            self.given | newer.given,
            newer.born or self.born,
            newer.sex or self.sex,
            self.identifiers | newer.identifiers,
            newer.parts or self.parts,
        )

    def __str__(self) -> str:
        return str((sorted(self.names), self.born, self.sex, sorted(self.identifiers), self.parts))


def traits_of(body: bytes) -> Traits:
    """Raises `msgspec.ValidationError` for a resource of the wrong shape."""
    resource = decode(body, _Described)
    if resource.resource_type in ("Medication", "Substance"):
        return replace(_drug(resource), given=frozenset(name_words(resource.concept.name)[:1]))
    if resource.resource_type == "PractitionerRole":
        return _role(resource.practitioner or Reference())
    identifiers = frozenset((one.system, one.value) for one in resource.identifiers if one.value)
    if resource.resource_type == "Device":
        return Traits(_folded([_all_of(resource.kind)]), identifiers=identifiers)
    names = (HumanName(text=resource.name),) if isinstance(resource.name, str) else resource.name
    given = [next(iter(name.given), "") or "" for name in names]
    said = [f"{first} {name.family}".strip() or name.text for first, name in zip(given, names, strict=True)]
    sex = resource.gender if resource.gender in ("female", "male") else ""
    return Traits(_folded(said), _folded(given), resource.birth_date[:_WHOLE_DATE], sex, identifiers)


def _drug(drug: _Described) -> Traits:
    """Another strength is another drug, whatever codes the two share, so everything has to agree."""
    concepts = [drug.concept, drug.form, *(decode(body, Named).concept for body in drug.contained)]
    concepts += [one.item_codeable_concept for one in drug.ingredient]
    said = [*map(_all_of, concepts), *(f"{one.item_reference.display} {one.strength}" for one in drug.ingredient)]
    parts = tuple(reference for one in drug.ingredient if (reference := one.item_reference.reference))
    return Traits(frozenset(filter(None, [" ".join(said).strip()])), parts=parts)


def _role(practitioner: Reference) -> Traits:
    if practitioner.reference:
        return Traits(parts=(practitioner.reference,))
    identifiers = [(one.system, one.value) for one in [practitioner.identifier] if one and one.value]
    return Traits(_folded([practitioner.display]), identifiers=frozenset(identifiers))


def _all_of(concept: Concept) -> str:
    return " ".join(sorted((*concept.codes, *concept.names))).lower()


def _folded(names: list[str]) -> frozenset[str]:
    return frozenset(" ".join(sorted(words)) for name in names if (words := name_words(name)))
