"""What other actors ask of the actor that keeps a clinic's EHR and the store in step."""

from datetime import date, datetime

from msgspec import Struct

from tucan_contracts.identity import Identity
from tucan_contracts.scheduling import Entry
from tucan_contracts.subjects import Request


class Refresh(Struct, frozen=True, omit_defaults=True):
    identity: Identity
    patient_id: str
    now: bool = False
    """However fresh the copy is."""


class Mirror(Struct, frozen=True, omit_defaults=True):
    """How the stored chart stands to the EHR's."""

    current: bool
    """It was compared with the EHR's within the freshness bound."""
    as_of: datetime | None = None
    local: bool = False
    """The EHR does not have this patient."""
    pending: int = 0
    rejected: tuple[str, ...] = ()
    """This user's changes that the EHR refused, for as long as their tasks are open."""


class Search(Struct, frozen=True):
    identity: Identity
    keys: tuple[str, ...]
    """As in a `PatientQuery`."""


class Days(Struct, frozen=True):
    identity: Identity
    first: date
    last: date
    now: bool = False
    """Even if they were read a moment ago."""
    absences_only: bool = False


class Delivery(Struct, frozen=True):
    org: str
    proposal_id: str


REFRESH = Request("ehr.refresh", Refresh, Mirror, timeout=90)
SEARCH = Request("ehr.search", Search, bool, timeout=20)
"""Stores the EHR's patients that have any of the keys, and says whether the EHR answered."""
BOOKED = Request("ehr.booked", Days, tuple[Entry, ...], timeout=14)
"""What takes time in the EHR on these days. Only clinicians and staff are told more than when, and with whom."""
DELIVER = Request("ehr.deliver", Delivery, bool, timeout=20)
"""Tries an approved write now. What comes of it is stored as its proposal's outcome."""
