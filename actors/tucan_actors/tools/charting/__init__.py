"""The tools that propose changes to a chart, other than drugs."""

from tucan_actors.tools.charting.vitals import record_vitals

TOOLS = (record_vitals,)
