"""What tools ask of the scheduling actor."""

from datetime import date, datetime, time
from typing import Literal

from msgspec import Struct

from tucan_contracts.context import Situation
from tucan_contracts.records import Practitioner
from tucan_contracts.subjects import Request


class Shift(Struct, frozen=True, order=True):
    weekday: int
    """Monday is 0."""
    start: time
    end: time


class Slot(Struct, frozen=True):
    practitioner: Practitioner
    start: datetime
    end: datetime


class SetUp(Struct, frozen=True):
    practitioners: tuple[Practitioner, ...]
    hours: dict[str, tuple[Shift, ...]]
    """By practitioner's id, for those who have any."""
    lengths: dict[str, int]
    """Minutes, by appointment type."""
    own_doctor: str | None
    """Of the open chart, if they have hours."""


class SlotQuery(Struct, frozen=True):
    situation: Situation
    minutes: int
    first: date
    last: date
    earliest: time | None = None
    latest: time | None = None
    """The same as `earliest` for an exact time."""
    practitioner_id: str | None = None
    moving: str | None = None
    """An appointment of the open chart that does not count as being in the way."""
    count: int = 4
    weekdays: tuple[int, ...] = ()
    """With none, any. Monday is 0."""


class Hold(Struct, frozen=True):
    situation: Situation
    slot: Slot


Wanted = Literal["all", "none", "in-absences", "of-guests"]


class AgendaQuery(Struct, frozen=True):
    situation: Situation
    first: date
    last: date
    practitioner_id: str | None = None
    appointments: Wanted = "all"
    """Years of a full calendar would not fit in a message. For those of guests, no EHR is asked."""


class Entry(Struct, frozen=True):
    """An appointment or an absence. It never has a reason."""

    ref: str
    practitioner: Practitioner | None
    start: datetime
    end: datetime
    status: str
    patient_id: str = ""
    patient: str = ""
    phone: str = ""
    kind: str = ""
    elsewhere: bool = False
    """As the EHR has it. The store may have nothing under `ref`."""


class Agenda(Struct, frozen=True):
    appointments: tuple[Entry, ...]
    absences: tuple[Entry, ...]
    complete: bool = True
    """False if the EHR's calendar could not be read."""


SET_UP = Request("scheduling.set-up", Situation, SetUp)
FIND_SLOTS = Request("scheduling.find-slots", SlotQuery, tuple[Slot, ...], timeout=15)
HOLD = Request("scheduling.hold", Hold, tuple[datetime, ...], timeout=15)
"""The reply is when the hold ends, and empty if the slot is not free."""
RELEASE = Request("scheduling.release", Situation, int)
AGENDA = Request("scheduling.agenda", AgendaQuery, Agenda, timeout=15)
