"""The tasks about this patient, and the open ones that are assigned to this user."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, Source, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, NO_REFERENCE, Concept, Element, Period, Reference, tidy
from tucan_actors.fhir.resource import Resource
from tucan_actors.records.lookups import OPEN_TASK
from tucan_contracts import rows, slices

TASK_KINDS, EMERGENCY = "urn:tucan:task", "emergency"


class _Restriction(Element, frozen=True):
    period: Period = NO_PERIOD


class Task(Resource, frozen=True):
    code: Concept = NO_CONCEPT
    description: str = ""
    priority: str = ""
    authored_on: str = ""
    for_: Reference = field(default=NO_REFERENCE, name="for")
    owner: Reference = NO_REFERENCE
    reason_code: Concept = NO_CONCEPT
    restriction: _Restriction = _Restriction()


@source(Task)
def tasks(record: Task, read: Reader) -> Iterator[rows.Task]:
    yield rows.Task(
        **read.basics(record.description or record.code, record.authored_on),
        status=record.status,
        current=record.status in OPEN_TASK,
        priority="" if record.priority == "routine" else record.priority,
        due=read.date(record.restriction.period.end),
        owner=read.name(record.owner),
        about=tidy(record.for_.display or record.for_.reference),
        reason=record.reason_code.name,
        unacknowledged=record.status == "requested"
        and any((one.system, one.code) == (TASK_KINDS, EMERGENCY) for one in record.code.coding),
    )


assigned = Source(Task, tasks.read, assigned=True)


@adapter(slices.TASKS, tasks, assigned)
def project(chart: Chart) -> list[rows.Task]:
    """The urgent ones first."""
    mine = {row.ref: row for row in chart[assigned]}
    here = [replace(row, mine=mine.pop(row.ref, None) is not None, about="") for row in chart[tasks]]
    elsewhere = [replace(row, mine=True, elsewhere=True) for row in mine.values()]
    return sorted(here + elsewhere, key=lambda row: (not row.unacknowledged, not (row.current and row.priority)))
