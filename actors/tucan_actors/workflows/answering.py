"""The way from a person's answer to the step that waits for it."""

from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.workflows import CONTINUE_WORKFLOW, Continuation

RESUME = "continue workflow:"


@command("prescribing", writes=True, examples=[], needs_patient=False)
async def continue_workflow(ctx: ToolContext, answer: Text | None = None) -> Finding:
    """Continues the session's workflow. It has no examples, so no model can answer in the person's place."""
    continuation = Continuation(ctx.context, str(answer) if answer else None, ctx.services.once)
    return await ctx.services.bus.request(CONTINUE_WORKFLOW, continuation)
