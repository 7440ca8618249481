"""Acknowledges an urgent task."""

from tucan_actors.language.lexicon import Reference
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import which_entry
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.tasks import FIND_TASKS, TaskQuery
from tucan_contracts.urgent import ACKNOWLEDGE_TASK, Acknowledgement

_MOST_CHOICES = 10


@command("admin", writes=True, needs_patient=False, names_others=True, examples=[])
async def acknowledge_task(ctx: ToolContext, *, ref: Reference | None = None) -> Finding:
    """Takes on an urgent task, with no approval. It has no examples, so no model can do so."""
    situation, say, bus = ctx.situation, ctx.say, ctx.services.bus
    found = await bus.request(FIND_TASKS, TaskQuery(situation.identity, situation.org.timezone))
    waiting = [one for one in found.tasks if one.row.unacknowledged and ref in (None, Reference(one.row.ref))]
    if not waiting:
        return Finding(say("urgent-none" if found.complete else "tasks-incomplete"), incomplete=not found.complete)
    # With a chart open, another caller's emergency is never taken on by mistake.
    meant = [one for one in waiting if ref or not situation.patient or one.patient_id == situation.patient.id]
    if len(meant) != 1:
        rows = [one.row for one in meant or waiting]
        return which_entry(ctx, say("urgent-which"), rows, "acknowledge {}".format, _MOST_CHOICES)
    row = meant[0].row
    await bus.request(ACKNOWLEDGE_TASK, Acknowledgement(situation.identity, row.ref))
    return Finding(say("urgent-acknowledged", name=row.name + (f" ({row.about})" if row.about else "")), (row.ref,))
