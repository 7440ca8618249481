"""Smoking, alcohol, living situation and pregnancy."""

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.readings import READINGS, latest_few, of_kind
from tucan_contracts import rows, slices


@adapter(slices.SOCIAL_HISTORY, *READINGS, shorten=latest_few)
def project(chart: Chart) -> list[rows.Reading]:
    return of_kind(chart, "social")
