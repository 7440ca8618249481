"""Makes a proposal for another chart than the open one."""

from msgspec.structs import replace

from tucan_actors.tools.context import Services, ToolContext
from tucan_contracts.context import PatientLink, TucanContext


def about(ctx: ToolContext, patient_id: str | None) -> ToolContext:
    """Good only for proposing: it has no slices, and the proposal names its patient."""
    situation = replace(ctx.situation, patient=PatientLink(patient_id, "turn") if patient_id else None)
    return ToolContext(TucanContext(situation, {}), Services(ctx.services.bus, situation, ctx.services.once))
