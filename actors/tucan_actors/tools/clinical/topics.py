"""What a user can ask to have listed, and which rows of which slice that is."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from tucan_contracts import slices
from tucan_contracts.rows import Appointment, Encounter, Reading
from tucan_contracts.slices import SliceType

TopicName = Literal[
    "allergies", "medications", "conditions", "medical-history", "medication-history", "immunizations", "procedures",
    "encounters", "admissions", "emergencies", "scheduling", "visit", "family-history", "social-history", "vitals",
    "labs", "assessments", "diagnostic-reports", "imaging", "documents", "orders", "referrals", "care-plans", "goals",
    "care-team", "devices", "flags", "consents", "insurance", "billing", "tasks",
]  # fmt: skip
Scope = Literal["current", "past", "all"]

_STAY = re.compile("(?i)hospital admission|inpatient|intensive care")
_EMERGENCY = re.compile("(?i)emergency (?:room|department) (?:visit|admission|encounter)")
# A visit before or after a stay is none.
_AROUND = re.compile(r"(?i)\b(?:after|following|before|post|pre)\b")


@dataclass(frozen=True)
class Topic:
    slice: SliceType[Any]
    events: bool = False
    """Things that happened on a day, as against states that are current or past."""
    scope: Scope = "current"
    keeps: Callable[[Any], bool] = lambda row: True
    words: str = ""
    """Its entry in the message catalogue, if not its own name."""

    @property
    def is_state(self) -> bool:
        return not self.events and self.slice.row not in (Reading, Appointment)


def _is_a_stay(visit: Encounter) -> bool:
    """An admission through the emergency room is often classed as an emergency."""
    return visit.setting in ("inpatient", "observation") or bool(_STAY.search(_AROUND.split(visit.name)[0]))


def _is_an_emergency(visit: Encounter) -> bool:
    return visit.setting == "emergency" or bool(_EMERGENCY.match(visit.name))


TOPICS: dict[TopicName, Topic] = {
    "allergies": Topic(slices.ALLERGIES),
    "medications": Topic(slices.MEDICATIONS),
    "conditions": Topic(slices.CONDITIONS),
    "medical-history": Topic(slices.CONDITIONS, scope="all", words="conditions"),
    "medication-history": Topic(slices.MEDICATIONS, scope="all", words="medications"),
    "immunizations": Topic(slices.IMMUNIZATIONS, events=True),
    "procedures": Topic(slices.PROCEDURES, events=True),
    "encounters": Topic(slices.ENCOUNTERS, events=True),
    "admissions": Topic(slices.ENCOUNTERS, events=True, keeps=_is_a_stay),
    "emergencies": Topic(slices.ENCOUNTERS, events=True, keeps=_is_an_emergency),
    "scheduling": Topic(slices.SCHEDULING),
    "visit": Topic(slices.VISIT),
    "family-history": Topic(slices.FAMILY_HISTORY),
    "social-history": Topic(slices.SOCIAL_HISTORY),
    "vitals": Topic(slices.VITALS),
    "labs": Topic(slices.LABS),
    "assessments": Topic(slices.ASSESSMENTS),
    "diagnostic-reports": Topic(slices.REPORTS, events=True),
    "imaging": Topic(slices.IMAGING, events=True),
    "documents": Topic(slices.DOCUMENTS, events=True),
    "orders": Topic(slices.ORDERS),
    "referrals": Topic(slices.ORDERS, keeps=lambda row: row.referral),
    "care-plans": Topic(slices.CARE_PLANS),
    "goals": Topic(slices.CARE_PLANS, keeps=lambda row: row.goal),
    "care-team": Topic(slices.CARE_TEAM),
    "devices": Topic(slices.DEVICES),
    "flags": Topic(slices.FLAGS),
    "consents": Topic(slices.CONSENTS),
    "insurance": Topic(slices.INSURANCE),
    "billing": Topic(slices.BILLING, events=True),
    "tasks": Topic(slices.TASKS, keeps=lambda row: not row.elsewhere),
}

NEVER_HAPPENED = frozenset({"refuted", "draft", "cancelled", "proposed", "intended", "do-not-give"})
"""Statuses of what is not current, but is not past either."""
NOT_DONE = frozenset({"not-done", "preparation", "registered"})
