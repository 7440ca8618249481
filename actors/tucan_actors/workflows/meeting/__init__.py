"""The meeting vertical."""

from tucan_actors.workflows.meeting import flow as _flow  # noqa: F401 (declares the workflow)
