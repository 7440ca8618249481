"""Public subjects that give a screen what to show. None of them changes anything."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tucan_contracts.api import Id, PatientSummary
from tucan_contracts.identity import Identity
from tucan_contracts.scheduling import Entry
from tucan_contracts.subjects import Api
from tucan_contracts.tasks import OpenTasks


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Profile(Struct, frozen=True):
    identity: Identity
    clinic: str
    timezone: str
    verticals: dict[str, str]
    """Titles by name."""


class PatientSearch(Struct, frozen=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=200)] = ""
    """The starts of names, a birth date or an identifier. Every word must fit."""


class Patients(Struct, frozen=True):
    patients: tuple[PatientSummary, ...]
    more: bool
    complete: bool
    """False if the clinic's EHR could not be searched."""


class ChartQuery(Struct, frozen=True, forbid_unknown_fields=True):
    patient_id: Id


class Fact(Struct, frozen=True):
    """A row of a slice, in the words that an answer uses."""

    reference: str
    name: str
    detail: str
    value: str = ""
    alarming: bool = False
    plottable: bool = False


class Section(Struct, frozen=True):
    topic: str
    text: str
    citations: tuple[str, ...]
    incomplete: bool
    empty: bool
    """The text says only that there is none, or that nothing is recorded."""
    facts: tuple[Fact, ...]
    """Empty unless they stand for `text`, which otherwise has something more to say."""


class Chart(Struct, frozen=True):
    patient: PatientSummary
    banner: str
    remarks: tuple[str, ...]
    sections: tuple[Section, ...]
    """Those that the role may read."""


class SourceQuery(Struct, frozen=True, forbid_unknown_fields=True):
    reference: Id


class Source(Struct, frozen=True):
    reference: str
    patient: PatientSummary | None
    facts: tuple[Fact, ...]
    resource: str | None
    """Its JSON with every number as stored, where the role may read it whole."""


class Point(Struct, frozen=True):
    reference: str
    when: str
    at: float
    values: tuple[float, ...]
    """Two for a blood pressure."""
    text: str


class Plot(Struct, frozen=True):
    unit: str
    points: tuple[Point, ...]
    """Oldest first."""


class Series(Struct, frozen=True):
    label: str
    plots: tuple[Plot, ...]
    """One a unit."""
    left_out: int
    """Results with no date or no exact number, and the oldest beyond the limit."""


class DayQuery(Struct, frozen=True, forbid_unknown_fields=True):
    day: date | None = None


class Day(Struct, frozen=True):
    day: date
    appointments: tuple[Entry, ...]
    absences: tuple[Entry, ...]
    complete: bool = True
    """False if the EHR's calendar could not be read."""


class LiveActor(Struct, frozen=True):
    name: str
    state: Literal["running", "missing"]
    replicas: int
    requests: int
    errors: int
    mean_ms: float


class LiveActors(Struct, frozen=True):
    actors: tuple[LiveActor, ...]


WHOAMI = Api("whoami", Nothing, Profile)
"""The token's user, and their clinic."""
PATIENTS = Api("patients", PatientSearch, Patients, timeout=30)
"""Finds patients by the starts of names, birth dates or identifiers."""
CHART = Api("chart", ChartQuery, Chart, timeout=60)
"""A chart, worded as in answers."""
SOURCE = Api("source", SourceQuery, Source, timeout=60)
"""What a cited resource states."""
SERIES = Api("series", SourceQuery, Series, timeout=60)
"""The values of a cited result's test, for a plot."""
DAY = Api("day", DayQuery, Day, timeout=30)
"""A day's appointments and absences."""
TASKS = Api("tasks", Nothing, OpenTasks, timeout=30)
"""The open tasks, urgent ones first."""
ACTORS = Api("actors", Nothing, LiveActors)
"""The actors, with their replicas and counters."""
