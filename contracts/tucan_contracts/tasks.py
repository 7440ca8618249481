"""A clinic's open tasks, which span charts."""

from msgspec import Struct

from tucan_contracts import rows
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Request


class TaskQuery(Struct, frozen=True):
    identity: Identity
    timezone: str
    patient_id: str | None = None
    """Only this patient's tasks, and those about no patient."""
    assignees: tuple[str, ...] = ()
    """Only the tasks of these practitioner and user ids, and emergencies, which are everyone's."""


class OpenTask(Struct, frozen=True):
    row: rows.Task
    patient_id: str | None
    assignees: frozenset[str]
    """The owner's practitioner id and user id, as far as the task gives them."""


class OpenTasks(Struct, frozen=True):
    tasks: tuple[OpenTask, ...]
    """Urgent ones first, then by due date."""
    complete: bool


FIND_TASKS = Request("records.find-tasks", TaskQuery, OpenTasks)
