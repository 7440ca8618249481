"""Emergencies and callbacks: what is asked of the urgent actor, and what a clinic's staff are told."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from tucan_contracts.api import Acknowledged, Id
from tucan_contracts.identity import Identity, Role
from tucan_contracts.subjects import Api, Request, inbox_prefix

CALLERS: frozenset[Role] = frozenset({"patient", "guest"})


class Alarm(Struct, frozen=True, omit_defaults=True):
    identity: Identity
    session_id: str
    kind: str
    at: datetime
    patient_id: str | None = None
    words: str = ""
    """What was said. New words raise an acknowledged task again; a form that only repeats its alarm has none."""


class Callback(Struct, frozen=True):
    identity: Identity
    session_id: str
    turn_id: str
    at: datetime
    number: str
    language: str


class MessageQuery(Struct, frozen=True):
    org: str
    language: str
    kinds: tuple[str, ...]


class Passages(Struct, frozen=True):
    texts: tuple[str, ...]


class Likeness(Struct, frozen=True):
    score: float = -1.0
    """From about -1 for harmless words to about 1 for an emergency."""
    kind: str = "other"
    language: str = "en"


class TaskRef(Struct, frozen=True, forbid_unknown_fields=True):
    task: Id


class Acknowledgement(Struct, frozen=True):
    identity: Identity
    task: str


class Alert(Struct, frozen=True, omit_defaults=True):
    """It says nothing of who called or why: a login that hears it need not have a user's token."""

    type: Literal["urgent", "acknowledged", "handoff", "callback"]
    at: datetime
    task: str | None = None


class AlertQuery(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class OpenAlert(Struct, frozen=True):
    task: str
    raised: str
    description: str
    patient_id: str | None
    patient: str
    reason: str
    """Empty for staff."""


class OpenAlerts(Struct, frozen=True):
    alerts: tuple[OpenAlert, ...]
    complete: bool


def alerts_subject(org: str) -> str:
    return f"{inbox_prefix(org)}.alerts"


RAISE_ALARM = Request("urgent.raise", Alarm, Acknowledged)
EMERGENCY_MESSAGE = Request("urgent.message", MessageQuery, str, timeout=1)
RESEMBLANCE = Request("urgent.resemblance", Passages, Likeness, timeout=0.5)
FILE_CALLBACK = Request("urgent.callback", Callback, Acknowledged)
ACKNOWLEDGE_TASK = Request("urgent.acknowledge", Acknowledgement, Acknowledged)
ACKNOWLEDGE = Api("acknowledge", TaskRef, Acknowledged)
"""Acknowledges an urgent task."""
ALERTS = Api("alerts", AlertQuery, OpenAlerts)
"""The urgent tasks that nobody has acknowledged."""
