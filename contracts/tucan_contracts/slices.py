"""The slices of a turn's context. Each has one adapter, and listing it here is all that the builder needs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct, json

from tucan_contracts import rows
from tucan_contracts.identity import Role
from tucan_contracts.rows import NoneKnown

T = TypeVar("T", bound=rows.Row)


class Slice(Struct, Generic[T], frozen=True, omit_defaults=True):
    rows: tuple[T, ...] = ()
    """Newest first."""
    none_known: tuple[NoneKnown, ...] = ()
    omitted: int = 0
    """How many older rows were cut."""
    unreadable: tuple[str, ...] = ()
    """Resources that belong here but are malformed."""


CHART: frozenset[Role] = frozenset({"clinician", "patient"})
FRONT_DESK: frozenset[Role] = CHART | {"staff"}
EVERYONE: frozenset[Role] = FRONT_DESK | {"guest", "admin"}

SLICES: dict[str, "SliceType[Any]"] = {}


@dataclass(frozen=True, eq=False)
class SliceType(Generic[T]):
    name: str
    row: type[T]
    roles: frozenset[Role] = CHART
    limit: int = 60
    """The most rows in a turn's context. Current rows are kept first."""
    essential: bool = False
    """Whether its current rows stay, whatever the limit and the token budget."""

    def __post_init__(self) -> None:
        SLICES[self.name] = self

    @cached_property
    def actor(self) -> str:
        return f"adapter-{self.name}"

    def actor_of(self, org: str) -> str:
        """The name of an org's replacement for the adapter."""
        return f"adapter-{self.name}_{org}"

    @cached_property
    def decoder(self) -> "json.Decoder[Slice[T]]":
        return json.Decoder(Slice[self.row])  # type: ignore[name-defined]


PATIENT = SliceType("patient", rows.Person, FRONT_DESK, essential=True)
VISIT = SliceType("visit", rows.Visit, limit=3)
FHIR = SliceType("fhir", rows.ChartSource, frozenset({"clinician"}))
SCHEDULING = SliceType("scheduling", rows.Appointment, FRONT_DESK, limit=30)
MEDICATIONS = SliceType("medications", rows.Medication, essential=True)
VITALS = SliceType("vitals", rows.Reading, limit=300)
ALLERGIES = SliceType("allergies", rows.Allergy, essential=True)
REPORTS = SliceType("diagnostic-reports", rows.Report, limit=15)
LABS = SliceType("labs", rows.Reading, limit=300)
CONDITIONS = SliceType("conditions", rows.Condition, limit=100)
IMMUNIZATIONS = SliceType("immunizations", rows.Dose)
PROCEDURES = SliceType("procedures", rows.Procedure, limit=30)
ENCOUNTERS = SliceType("encounters", rows.Encounter, limit=15)
CARE_PLANS = SliceType("care-plans", rows.Plan, limit=30)
CARE_TEAM = SliceType("care-team", rows.TeamMember, limit=30)
FAMILY_HISTORY = SliceType("family-history", rows.FamilyCondition)
SOCIAL_HISTORY = SliceType("social-history", rows.Reading, limit=300)
DEVICES = SliceType("devices", rows.Device, limit=30)
IMAGING = SliceType("imaging", rows.Study, limit=15)
DOCUMENTS = SliceType("documents", rows.Document, limit=15)
ORDERS = SliceType("orders", rows.Order, limit=30)
ASSESSMENTS = SliceType("assessments", rows.Reading, limit=300)
FLAGS = SliceType("flags", rows.Flag, essential=True)
CONSENTS = SliceType("consents", rows.Consent, limit=30)
INSURANCE = SliceType("insurance", rows.Coverage, FRONT_DESK, limit=10)
BILLING = SliceType("billing", rows.Bill, FRONT_DESK, limit=15)
TASKS = SliceType("tasks", rows.Task, FRONT_DESK, limit=30)
CONVERSATION = SliceType("conversation", rows.Message, EVERYONE, limit=21)
WORKFLOW = SliceType("workflow", rows.Work, EVERYONE, essential=True)

MEASUREMENTS: dict[rows.Kind, SliceType[rows.Reading]] = {
    "lab": LABS,
    "vital": VITALS,
    "score": ASSESSMENTS,
    "social": SOCIAL_HISTORY,
}
