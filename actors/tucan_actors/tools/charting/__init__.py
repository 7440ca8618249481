"""The tools that propose changes to a chart, other than drugs."""

from tucan_actors.tools.charting.allergies import add_allergy, record_no_allergies
from tucan_actors.tools.charting.assessments import score_assessment
from tucan_actors.tools.charting.conditions import add_condition
from tucan_actors.tools.charting.corrections import mark_error, resolve_allergy, resolve_condition
from tucan_actors.tools.charting.form_entries import form_proposals
from tucan_actors.tools.charting.notes import add_addendum, add_note
from tucan_actors.tools.charting.orders import order_labs, refer
from tucan_actors.tools.charting.visits import close_visit, open_visit
from tucan_actors.tools.charting.vitals import record_vitals

TOOLS = (
    *(record_vitals, score_assessment, record_no_allergies, add_allergy, add_condition),
    *(resolve_allergy, resolve_condition, mark_error, order_labs, refer),
    *(open_visit, close_visit, add_addendum, add_note, form_proposals),
)
