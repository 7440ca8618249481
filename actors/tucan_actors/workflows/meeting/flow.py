"""Keeps a meeting's transcript, and gives its minutes with a proposal for each task."""

from functools import partial

from tucan_actors.language.colleagues import TITLES, Colleague
from tucan_actors.language.words import name_words
from tucan_actors.proposals.action import CLINIC
from tucan_actors.tools.admin.assignees import Owner
from tucan_actors.tools.admin.task_changes import LONGEST, NewTask, new_task
from tucan_actors.tools.context import ToolContext
from tucan_actors.transcripts import listening, proposing
from tucan_actors.transcripts.listening import Listening
from tucan_actors.transcripts.proposing import Item
from tucan_actors.workflows.workflow import Back, Run, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.records import LIST_PRACTITIONERS
from tucan_contracts.transcripts import DRAFT_MINUTES, FollowUpTask


async def listen(run: Run, state: Listening) -> Wait[Listening] | Back[Listening] | Finding:
    obeyed = await listening.obey(run, state, {"draft": _minutes, "close": _minutes, "review": proposing.review})
    return obeyed or listening.take(run, state, listen, any_name=True)


async def _minutes(run: Run, state: Listening) -> Wait[Listening]:
    say = run.ctx.say
    write_up = await run.ctx.services.bus.request(DRAFT_MINUTES, listening.transcript(run, state))
    rows = [listening.sections(say, write_up, ("summary", "decisions")), say("transcript-tasks")]
    for task in write_up.tasks:
        due = f", {say('task-due', day=task.due)}" if task.due else ""
        rows.append(f"- {task.owner or say('transcript-no-owner')}: {task.text}{due} {listening.pointer(task.lines)}")
    rows += [] if write_up.tasks else [say("transcript-none")]
    minutes = Finding("\n".join(rows), model_written=any(one.model_written for one in write_up.statements))
    items = [Item(_key(task), task.lines, partial(_propose, run.ctx, task)) for task in write_up.tasks]
    parts = [minutes, listening.caveats(say, write_up), await proposing.propose(run, items)]
    return Wait(state, Finding.joined(parts, "\n\n"))


def _key(task: FollowUpTask) -> str:
    return f"{task.lines[0]} {task.owner} {task.due} {task.text}"


async def _propose(ctx: ToolContext, task: FollowUpTask) -> Finding:
    if len(task.text) > LONGEST:
        return Finding(ctx.say("task-what", most=LONGEST))
    what, _, why = task.text.partition(" because ")  # Staff can read a task, but not its reason.
    plan = NewTask(what.rstrip(","), why, await _owner(ctx, task.owner) if task.owner else None, task.due, "routine")
    return await new_task.propose(ctx.about(None), plan)


async def _owner(ctx: ToolContext, name: str) -> Owner:
    """The one practitioner of that name, or else just the name."""
    names = tuple(one.text for one in name_words(name) if one.text not in TITLES)
    everyone = await ctx.services.bus.request(LIST_PRACTITIONERS, ctx.situation.identity)
    fitting = Colleague(name, names).among(everyone) if names else []
    return Owner(fitting[0].name, fitting[0].id) if len(fitting) == 1 else Owner(name)


Workflow("meeting", Listening, (listen,), CLINIC, listening.MINUTES, listening.MOST_STEPS)
