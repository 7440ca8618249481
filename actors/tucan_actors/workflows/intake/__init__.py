"""FlowAgent: a form as a conversation, typed or spoken."""

from tucan_actors.workflows.intake.flow import INTAKE

__all__ = ["INTAKE"]
