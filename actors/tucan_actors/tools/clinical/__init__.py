"""The tools that read a chart. Where two could take a clause, the earlier one does."""

from tucan_actors.tools.clinical.by_words import entries_by_words
from tucan_actors.tools.clinical.calculators import calculate
from tucan_actors.tools.clinical.drug_trouble import allergy_in_the_way, trouble_with_drug
from tucan_actors.tools.clinical.entries import list_entries
from tucan_actors.tools.clinical.look_up import look_up
from tucan_actors.tools.clinical.measurements import measurement
from tucan_actors.tools.clinical.person import find_patient, open_chart, patient_details
from tucan_actors.tools.clinical.problems import (
    drug_for_problem,
    entries_for_problem,
    problem_status,
    recorded_target,
)
from tucan_actors.tools.clinical.resources import read_resource, search_resources
from tucan_actors.tools.clinical.summary import chart_summary
from tucan_actors.tools.clinical.switches import drugs_around

TOOLS = (
    measurement,
    recorded_target,
    list_entries,
    problem_status,
    entries_for_problem,
    look_up,
    drug_for_problem,
    trouble_with_drug,
    allergy_in_the_way,
    drugs_around,
    entries_by_words,
    patient_details,
    chart_summary,
    calculate,
    read_resource,
    search_resources,
    find_patient,
    open_chart,
)
