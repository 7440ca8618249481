"""The tools that say how the work on a chart stands, as against what the chart holds."""

from tucan_actors.tools.standing.questions import chart_source, open_proposals, visit_status

TOOLS = (chart_source, visit_status, open_proposals)
