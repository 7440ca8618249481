"""The front desk's tools: registration, contacts, coverage, billing and tasks."""

from tucan_actors.tools.admin.alarms import acknowledge_task
from tucan_actors.tools.admin.billing import add_charge, create_invoice
from tucan_actors.tools.admin.contacts import set_emergency_contact, update_contacts
from tucan_actors.tools.admin.coverage import add_coverage, end_coverage
from tucan_actors.tools.admin.payments import record_payment, show_balance
from tucan_actors.tools.admin.registration import register_patient
from tucan_actors.tools.admin.task_changes import assign_task, close_shown_task, close_task, create_task, delegate_task
from tucan_actors.tools.admin.task_lists import list_tasks

TOOLS = (
    *(register_patient, update_contacts, set_emergency_contact, add_coverage, end_coverage),
    *(add_charge, create_invoice, record_payment, show_balance),
    *(create_task, delegate_task, assign_task, close_task, close_shown_task, list_tasks, acknowledge_task),
)
