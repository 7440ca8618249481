"""The tools that start, change, renew and stop drugs, and the checks that every start passes."""

from tucan_actors.tools.prescribing.medications import (
    change_medication,
    medication_shorthand,
    renew_medication,
    start_medication,
    stop_medication,
)
from tucan_actors.workflows.answering import continue_workflow

TOOLS = (
    start_medication,
    change_medication,
    renew_medication,
    stop_medication,
    medication_shorthand,
    continue_workflow,
)
