"""Shorthand for the rows that a test expects, in a clinic whose zone is UTC."""

from datetime import UTC, datetime
from typing import Any, TypeVar

from tests.clinic import Clinic
from tests.fhir import PATIENT, Json, patient
from tucan_contracts.identity import Role
from tucan_contracts.rows import UNDATED, Row
from tucan_contracts.slices import Slice, SliceType

T = TypeVar("T", bound=Row)


def row(row_type: type[T], ref: str, name: str, when: str = "", /, **fields: Any) -> T:
    start = datetime.fromisoformat(when + "-01-01"[len(when) - 4 :]).replace(tzinfo=UTC) if when else None
    return row_type(ref=ref, name=name, when=when, at=start.timestamp() if start else UNDATED, **fields)


async def projected(clinic: Clinic, kind: SliceType[T], *resources: Json, role: Role = "clinician") -> Slice[T]:
    """The slice of a chart that holds the patient and these resources."""
    await clinic.load(patient(), *resources)
    return (await clinic.context(PATIENT, role))[kind]
