"""Erasing a patient."""

from msgspec import Struct

from tucan_contracts.api import Id
from tucan_contracts.subjects import Api, Event


class Erasure(Struct, frozen=True, forbid_unknown_fields=True):
    patient_id: Id


class Erased(Struct, frozen=True):
    resources: int
    turns: int
    """Deleted, or emptied because they named the patient."""
    unsent_writes: int
    """Approved changes that the EHR had yet to accept, and now never gets."""
    still_named_in: tuple[str, ...]
    """The first resources of other charts, and of the clinic, that name the patient. They are left as they are."""
    index_pending: bool = False
    """The search actor has yet to drop the notes' passages. No search gives them meanwhile."""


ERASE = Api("erase", Erasure, Erased, timeout=600)
"""Erases a patient at once and for good. Only for an admin."""
ERASED = Event("erased", str)
"""With the org's slug."""
