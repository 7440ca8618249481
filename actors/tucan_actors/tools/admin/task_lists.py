"""Lists open tasks: the user's, a colleague's, or the clinic's."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from tucan_actors.fhir.dates import has_passed
from tucan_actors.tools import wording
from tucan_actors.tools.admin.assignees import Assignee, owner_of
from tucan_actors.tools.clinical.entries import list_entries
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.tasks import FIND_TASKS, OpenTask, TaskQuery

MOST_SHOWN = 25

Only = Literal["urgent", "overdue", "today", "unassigned"]


def _is_a_list_across_charts(given: Mapping[str, Any]) -> bool:
    """One patient's tasks are a question about their chart."""
    return "other" not in given and not ("whose" in given and "assignee" in given)


@command(
    "admin",
    writes=False,
    needs_patient=False,
    names_others=True,
    accepts=_is_a_list_across_charts,
    examples=["what are my tasks", "all open tasks in the clinic", "what is on Dr. Chen's to-do list"],
)
async def list_tasks(
    ctx: ToolContext,
    whose: Annotated[Literal["mine", "clinic"] | None, "Default: the open patient's, else the clinic's"] = None,
    assignee: Assignee | None = None,
    only: Only | None = None,
    *,
    other: bool = False,
) -> Finding:
    """Lists open tasks, urgent ones first."""
    who, link, say = ctx.situation.identity, ctx.situation.patient, ctx.say
    of_the_patient = link if not (whose or assignee) else None
    if who.patient_id or (of_the_patient and not only):
        return await list_entries.run(ctx, "tasks")

    async def answer() -> Finding:
        named = Assignee.me() if whose == "mine" else assignee
        owner = await owner_of(ctx, named, "tasks for") if named else None
        if isinstance(owner, Finding):
            return owner
        ids = tuple(filter(None, (owner.practitioner, owner.user))) if owner else ()
        query = TaskQuery(who, ctx.situation.org.timezone, of_the_patient.id if of_the_patient else None, ids)
        found = await ctx.services.bus.request(FIND_TASKS, query)
        tasks = [
            one
            for one in found.tasks
            # Until someone takes an emergency on, it is everyone's.
            if (one.row.unacknowledged and not assignee) or ((not owner or owner.has(one)) and _fits(ctx, one, only))
        ]
        if of_the_patient:
            tasks = [one for one in tasks if one.patient_id]
        heading = say("tasks-patient" if of_the_patient else "tasks-clinic")
        if owner:
            heading = say("tasks-mine") if whose == "mine" else say("tasks-of", who=owner.name)
        if only:
            heading += f" ({say(f'tasks-{only}')})"
        rows = [replace(one.row, owner="") if owner else one.row for one in tasks]
        listing = (
            wording.cut_listing(ctx, heading, rows, MOST_SHOWN) if rows else Finding(say("tasks-none", of=heading))
        )
        return Finding.joined(
            [listing, Finding("" if found.complete else say("tasks-incomplete"), incomplete=True)], "\n"
        )

    return await wording.guarded(ctx, say.topics["tasks"]["name"], answer)


def _fits(ctx: ToolContext, task: OpenTask, only: Only | None) -> bool:
    due, today = task.row.due[:10], ctx.today.isoformat()
    return {
        None: True,
        "urgent": bool(task.row.priority),
        "overdue": has_passed(due, today),
        "today": bool(due) and due <= today,
        "unassigned": not (task.assignees or task.row.owner),
    }[only]
