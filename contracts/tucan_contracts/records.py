"""What other actors ask of the records actor."""

from datetime import date

from msgspec import Struct

from tucan_contracts.api import PatientSummary
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Request


class PatientQuery(Struct, frozen=True, omit_defaults=True):
    identity: Identity
    keys: tuple[str, ...]
    """Such as `name:garcia`, `born:1962-03-03` or `number:r1001`. A patient with any of them is a candidate."""
    prefer: str | None = None
    """A patient to keep among the candidates however many there are."""
    sounds_like: tuple[str, ...] = ()
    """Words as they were heard. The names that sound like them count as keys too."""
    best_only: bool = False
    """If some patients have every key that any has, the others are left out."""


class Candidate(Struct, frozen=True):
    patient: PatientSummary
    keys: frozenset[str]
    """Those of the query's keys that this patient has."""


FIND_PATIENTS = Request("records.find-patients", PatientQuery, tuple[Candidate, ...])


class ResourceQuery(Struct, frozen=True, omit_defaults=True):
    """Resources of one type in one chart, with those that the whole org shares."""

    identity: Identity
    patient_id: str
    timezone: str
    type: str
    id: str | None = None
    parameters: dict[str, list[str]] = {}


class FoundResources(Struct, frozen=True):
    bodies: tuple[str, ...]
    total: int


FIND_RESOURCES = Request("records.find-resources", ResourceQuery, FoundResources)


class Practitioner(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    is_user: bool = False
    """The asker's user id is this practitioner's id or one of their identifiers."""

    @property
    def reference(self) -> str:
        return f"Practitioner/{self.id}"


LIST_PRACTITIONERS = Request("records.list-practitioners", Identity, tuple[Practitioner, ...])


class Sought(Struct, frozen=True, omit_defaults=True, rename="kebab", forbid_unknown_fields=True):
    """What counts as a mention of a thing."""

    names: tuple[str, ...] = ()
    """All the words of one must stand together, in any order and form."""
    codes: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    """If there are any, one must stand in the same sentence, its heading or the resource's type."""
    unless: tuple[str, ...] = ()
    """None may stand there."""
    only: tuple[str, ...] = ()
    """Resource types; by default all."""
    skip: tuple[str, ...] = ()
    wholly: tuple[str, ...] = ()
    """Types of which every resource counts, whatever it names."""
    with_denials: bool = False
    """Whether "no known allergies" is a mention of allergies."""
    only_prose: bool = False
    """Its names are headings of notes, and in an entry they mean something else. The asker leaves those out."""


class MentionQuery(Struct, frozen=True, omit_defaults=True):
    """Where one chart names a thing, in any element of any resource."""

    identity: Identity
    patient_id: str
    timezone: str
    sought: Sought
    first: date | None = None
    last: date | None = None


class Mention(Struct, frozen=True, omit_defaults=True):
    """The latest resource that has these words."""

    reference: str
    day: str
    status: str
    words: str
    """The name or item that matched."""
    quote: str
    is_prose: bool


FIND_MENTIONS = Request("records.find-mentions", MentionQuery, tuple[Mention, ...], timeout=20)
