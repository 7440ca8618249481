"""Gives the clinic's emergency message."""

from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding


async def raise_alarm(ctx: ToolContext, kind: str) -> Finding:
    return Finding(ctx.say("urgent-self-harm" if kind == "self-harm" else "urgent-general"))
