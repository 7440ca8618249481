"""The rows that context slices are made of: one fact each, with the resource that it comes from."""

from typing import Literal

from msgspec import Struct

UNDATED = -1e12


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    ref: str
    """The source, such as `Observation/a1c-3`; empty for what is not FHIR."""
    name: str
    when: str = ""
    """ISO 8601 at the source's precision; a time of day is in the clinic's zone."""
    at: float = UNDATED
    """The start of `when` in Unix seconds, for ordering."""
    until: str = ""
    status: str = ""
    current: bool = False
    """In force now, as the chart has it: an active drug, an open task, the latest value of a test."""
    reason: str = ""
    """Diagnoses and reasons, which staff do not see."""
    codes: tuple[str, ...] = ()
    """`system|code`, with short names such as `loinc` for the well-known systems."""
    aliases: tuple[str, ...] = ()
    """The other names that the source gives."""
    also: tuple[str, ...] = ()
    """Further resources that state the same."""
    encounter: str = ""
    withheld: bool = False
    """Preliminary or labelled restricted, so not shown to the patient."""


class NoneKnown(Row, frozen=True, kw_only=True):
    """Someone asserted that there is nothing to list, which is more than an empty list."""

    of: Literal["allergies", "medications", "conditions", "procedures", "immunizations", "devices"]
    scope: Literal["any", "drug", "food", "environment", "latex"] = "any"


class Identifier(Struct, frozen=True):
    label: str
    value: str


class Person(Row, frozen=True, kw_only=True):
    birth_date: str = ""
    age: str = ""
    """In years, or a range of them when the birth date is partial; at death for someone who has died."""
    age_months: int | None = None
    sex: str = ""
    mrns: tuple[str, ...] = ()
    identifiers: tuple[Identifier, ...] = ()
    languages: tuple[str, ...] = ()
    phones: tuple[str, ...] = ()
    phone_uses: tuple[str, ...] = ()
    """For each of the phones: `home`, `mobile`, `work`, `temp` or nothing."""
    emails: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()
    practitioners: tuple[str, ...] = ()
    marital_status: str = ""
    maiden_names: tuple[str, ...] = ()
    deceased: bool = False
    replaced_by: str = ""
    """The record that is to be used in place of this one, which may so be out of date."""
    other_records: tuple[str, ...] = ()
    """Further records of this person. Charts are never merged, so their facts are not in this one."""


class ChartSource(Row, frozen=True, kw_only=True):
    partition: str
    revision: int
    counts: dict[str, int]

    def __hash__(self) -> int:
        return hash((self.partition, self.revision))


Kind = Literal["lab", "vital", "score", "social"]


class Reading(Row, frozen=True, kw_only=True):
    """One result. A panel gives one reading for the whole and one for each component."""

    kind: Kind
    series: str
    """The same for all results of one test."""
    value: str = ""
    """Exactly as recorded; empty if there is no value."""
    numeric: bool = False
    comparator: str = ""
    unit: str = ""
    range: str = ""
    interpretation: str = ""
    gap: str = ""
    """Why there is no value, or which half of a blood pressure is absent."""
    spans: bool = False
    """Its time is given as a start and an end."""
    component: bool = False
    lists_parts: bool = False
    """Its value only repeats its components."""
    members: tuple[str, ...] = ()
    form: bool = False
    """A completed form rather than a result."""
    of_another: bool = False
    """Of a fetus, a relative or a device, which its name says."""
    note: str = ""


class Allergy(Row, frozen=True, kw_only=True):
    substances: tuple[str, ...] = ()
    """What its reactions name as their cause, where the entry itself does not."""
    criticality: str = ""
    reactions: tuple[str, ...] = ()
    severity: str = ""
    categories: tuple[str, ...] = ()
    intolerance: bool = False
    confirmed: bool = False
    when_in_words: str = ""
    last_reaction: str = ""
    note: str = ""


class Medication(Row, frozen=True, kw_only=True):
    dose: str = ""
    prescriber: str = ""
    note: str = ""
    since: str = ""
    """The earliest date of this drug's records, where that is not `when`."""
    starts: str = ""
    """The first day on which it is to be taken or may be dispensed, where that is after `when`."""
    valid_until: str = ""
    """The last day on which it may be dispensed. A supply can last longer."""
    refills: str = ""
    """How many the prescription allows. How many are left, only a pharmacy knows."""
    contradicted: str = ""
    """The date of a later record that has the drug as stopped."""
    stop_reason: str = ""
    """Why it was stopped, held or not taken."""
    replaces: str = ""
    """The order that this one names as its prior prescription."""
    replaced_by: str = ""
    """A later order that names this one so, although the chart has not ended this one."""


class Condition(Row, frozen=True, kw_only=True):
    onset_known: bool = False
    """Otherwise `when` is the day that it was recorded."""
    when_in_words: str = ""
    """An onset that is no date, such as "in childhood" or an age."""
    until_in_words: str = ""
    stage: str = ""
    verification: str = ""
    confirmed: bool = False
    severity: str = ""
    site: str = ""
    note: str = ""


class Dose(Row, frozen=True, kw_only=True):
    """An immunization that was given or refused."""

    when_in_words: str = ""
    lot: str = ""
    amount: str = ""
    site: str = ""
    place: str = ""
    performers: tuple[str, ...] = ()
    reactions: tuple[str, ...] = ()
    note: str = ""


class Procedure(Row, frozen=True, kw_only=True):
    when_in_words: str = ""
    outcome: str = ""
    complications: tuple[str, ...] = ()
    follow_up: tuple[str, ...] = ()
    note: str = ""
    reports: tuple[str, ...] = ()
    """The reports and documents that it points at."""
    site: str = ""
    place: str = ""
    performers: tuple[str, ...] = ()


class Encounter(Row, frozen=True, kw_only=True):
    setting: str = ""
    practitioners: tuple[str, ...] = ()
    place: str = ""
    diagnoses: tuple[str, ...] = ()
    """Those that are not its reason."""


class Visit(Encounter, frozen=True, kw_only=True):
    captured: tuple[str, ...] = ()


class Appointment(Encounter, frozen=True, kw_only=True):
    pass


class Report(Row, frozen=True, kw_only=True):
    conclusion: str = ""
    results: tuple[str, ...] = ()
    attached: bool = False
    """The whole report comes with it as a document."""


class Plan(Row, frozen=True, kw_only=True):
    """A care plan with its activities, or a goal with its targets."""

    goal: bool = False
    steps: tuple[str, ...] = ()


class TeamMember(Row, frozen=True, kw_only=True):
    role: str = ""


class FamilyCondition(Row, frozen=True, kw_only=True):
    relative: str
    onset: str = ""
    fatal: bool = False
    deceased: bool = False
    died: str = ""
    """The relative's age at death; `until` is its date."""
    note: str = ""


class Device(Row, frozen=True, kw_only=True):
    model: str = ""
    device: str = ""
    site: str = ""


class Study(Row, frozen=True, kw_only=True):
    modality: str = ""
    note: str = ""
    site: str = ""


class Document(Row, frozen=True, kw_only=True):
    authors: tuple[str, ...] = ()


class Order(Row, frozen=True, kw_only=True):
    referral: bool = False
    priority: str = ""
    due: str = ""
    requester: str = ""
    performers: tuple[str, ...] = ()
    note: str = ""


class Flag(Row, frozen=True, kw_only=True):
    category: str = ""


class Consent(Row, frozen=True, kw_only=True):
    decision: str = ""
    provisions: tuple[str, ...] = ()


class Coverage(Row, frozen=True, kw_only=True):
    member_id: str = ""
    plan: str = ""


class Bill(Row, frozen=True, kw_only=True):
    """A charge, a claim, an invoice or a payment."""

    amount: str = ""
    currency: str = ""
    lines: tuple[tuple[str, str], ...] = ()
    """An invoice's charges, or the invoices that a payment went to, each with its share."""


class Task(Row, frozen=True, kw_only=True):
    priority: str = ""
    due: str = ""
    owner: str = ""
    mine: bool = False
    """Assigned to the user."""
    elsewhere: bool = False
    """Not about the open patient."""
    about: str = ""
    unacknowledged: bool = False
    """A caller's emergency that nobody has taken on."""


class Message(Row, frozen=True, kw_only=True):
    """A line of the conversation; `name` is `user`, `assistant` or `summary`."""

    text: str


class Work(Row, frozen=True, kw_only=True):
    """A running workflow at its step, or a proposal that awaits approval."""

    id: str
    kind: Literal["workflow", "proposal"]
    step: str = ""
