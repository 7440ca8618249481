"""The visit vertical."""

from tucan_actors.workflows.visit import flow as _flow  # noqa: F401 (declares the workflow)
