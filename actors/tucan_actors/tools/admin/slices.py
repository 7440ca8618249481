"""Reads a slice that a change depends on."""

from tucan_actors.proposals.action import Declined
from tucan_actors.tools import wording
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.slices import SliceType, T


async def every_row(ctx: ToolContext, kind: SliceType[T]) -> tuple[T, ...]:
    """Declines the change if any part could not be read."""
    try:
        content = await ctx.whole(kind)
    except NOT_READ:
        text = ctx.say("unread", what=ctx.say.topics[kind.name]["name"])
        raise Declined(Finding(text, status="failed", incomplete=True)) from None
    if content.unreadable:
        raise Declined(Finding(wording.malformed(ctx, content).text, status="failed", incomplete=True))
    return content.rows
