"""Creates, assigns and closes tasks."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Struct

from tucan_actors.fhir.datatypes import tidy
from tucan_actors.fhir.writing import Json
from tucan_actors.language.mentions import STAND_IN, Mentions
from tucan_actors.language.words import name_words, split
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action, require_role
from tucan_actors.proposals.desk import Desk
from tucan_actors.records.lookups import OPEN_TASK
from tucan_actors.tools import wording
from tucan_actors.tools.admin.assignees import Assignee, Delegate, Owner, owner_of
from tucan_actors.tools.admin.reading import TERMS
from tucan_actors.tools.admin.task_words import Details, Due, reminder_day, stranger_in
from tucan_actors.tools.clinical.person import person_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import choice, question, which_entry
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import CONVERSATION
from tucan_contracts.tasks import FIND_TASKS, OpenTask, OpenTasks, TaskQuery

LONGEST = 400
_MOST_CHOICES = 10
_UNREAD_DUE = re.compile(r"(?i), due (?!to\b|for\b)(.+)")


class NewTask(Struct, frozen=True):
    text: str
    reason: str
    owner: Owner | None
    due: date | None
    priority: str


class Handover(Struct, frozen=True):
    ref: str
    name: str
    owner: Owner


class Closing(Struct, frozen=True):
    ref: str
    name: str
    status: str


def _is_a_whole_task(given: Mapping[str, Any]) -> bool:
    """Otherwise some of the request's own words have been taken for the task."""
    words = split(given.get("what", ""))
    cut_off = bool(words) and words[-1].text in ("to", "for", "a", "the", "with")
    return not (cut_off or TERMS["no-task"].longest(words, 0)[1] or "task" in (one.text for one in words[:5]))


@command(
    "admin",
    writes=True,
    needs_patient=False,
    accepts=_is_a_whole_task,
    examples=["create a task to call her about the results by Friday", "remind me to order gloves"],
)
async def create_task(
    ctx: ToolContext,
    what: Annotated[Text | None, "What is to be done. Staff can read it"] = None,
    assignee: Assignee | None = None,
    due: Due | None = None,
    priority: Literal["routine", "urgent", "asap", "stat"] | None = None,
    reason: Annotated[Text | None, "A diagnosis or other reason, which staff cannot read"] = None,
    no_patient: Annotated[bool, "It is not about the open patient"] = False,
    *,
    mine: bool = False,
    this_chart: bool = False,
) -> Finding:
    """Proposes a task, about the open patient if there is one."""
    say = ctx.say
    text, _, because = (what or "").partition(" because ")
    details = Details(text, assignee or (Assignee.me() if mine else None), due, priority).with_trailing(
        ctx.today, ctx.situation.org.timezone
    )
    why = reason or because
    request = f"create a {'general' * no_patient} task, {'in this chart,' * this_chart} {details.priority or ''},"
    owned = f" assigned to {details.assignee}," if details.assignee else ""
    dated = f" due {details.due.day.said}" if details.due else ""
    tail = f": {details.text}{why and ' because '}{why}"
    if not details.text or len(details.text) > LONGEST:
        return question(say("task-what", most=LONGEST), f"{request}{owned}{dated}:")
    if not details.due and (unread := _UNREAD_DUE.search(details.text)):
        return question(say("task-due-unread", said=unread[1]))
    if details.due and len(days := details.due.day.readings) > 1:
        options = {f"{request}{owned} due {day}{tail}": say("desk-day", day=day) for day in days}
        return choice(say("desk-which-day", said=details.due.day.said), options)
    day = details.due.day.readings[0] if details.due else None
    if mine and not day:
        day = reminder_day(details.text, ctx.today, ctx.situation.org.timezone)
    if day and day < ctx.today:
        return question(say("task-due-passed", day=day))
    owner = await owner_of(ctx, details.assignee, f"{request}{dated} assigned to", tail) if details.assignee else None
    if isinstance(owner, Finding):
        return owner
    link = None if no_patient else ctx.situation.patient
    if link and await _names_another(ctx, details.text, link.id):
        return question(say("task-other-patient"))
    if link and not this_chart and (stranger := stranger_in(details.text, person_of(ctx))):
        rest = f"{details.priority or ''},{owned}{dated}{tail}"
        options = {
            f"create a task, in this chart, {rest}": say("task-in-this-chart", name=person_of(ctx).name),
            f"create a general task, {rest}": say("task-in-no-chart"),
        }
        return choice(say("task-whose", name=stranger), options)
    text = details.text.replace(STAND_IN, person_of(ctx).name) if STAND_IN in details.text else details.text
    plan = NewTask(wording.capital(tidy(text)), tidy(why), owner, day, details.priority or "routine")
    return await new_task.propose(ctx.about(link.id if link else None), plan)


@command("admin", writes=True, needs_patient=False, accepts=_is_a_whole_task, examples=[])
async def delegate_task(ctx: ToolContext, delegate: Delegate, what: Text) -> Finding:
    """A task put as "ask the front desk to call her"."""
    return await create_task.run(ctx, what, delegate.assignee)


async def _names_another(ctx: ToolContext, text: str, patient_id: str) -> bool:
    """Dictated text is not searched when the patient is chosen, so it may be about someone else."""
    mentions = Mentions(text, ctx.today)
    known = await ctx.services.patients(mentions.keys) if mentions.keys else ()
    fitting = ({one.patient.id for one in known if named.fits(one)} for named in mentions.found(known) if named.strong)
    return any(ids and patient_id not in ids for ids in fitting)


@action(CLINIC)
async def new_task(desk: Desk, plan: NewTask) -> Draft:
    """Only the proposer is shown the summary. Staff may approve it, so what follows leaves the reason out."""
    say = desk.ctx.say
    elements = {
        "status": "requested",
        "intent": "order",
        "priority": plan.priority,
        "description": plan.text,
        "for": desk.subject,
        "authoredOn": desk.proposed,
        "requester": desk.author,
        "owner": plan.owner and plan.owner.reference,
        "reasonCode": {"text": plan.reason},
        "restriction": {"period": {"end": plan.due}},
    }
    desk.create("Task", elements)
    parts = (
        f"“{plan.text}”",
        "" if plan.priority == "routine" else say.word(plan.priority),
        say("task-due", day=plan.due) if plan.due else "",
        say("task-owner", who=plan.owner.name) if plan.owner else "",
    )
    what = ", ".join(filter(None, parts))
    why = say("task-reason", reason=plan.reason) if plan.reason else ""
    return Draft(say("task-create", what=what + why), say("task-created", what=what))


def _is_one_task(given: Mapping[str, Any]) -> bool:
    return not any(TERMS["not-one-task"].within(split(given.get("which", ""))))


@command(
    "admin",
    writes=True,
    needs_patient=False,
    accepts=_is_one_task,
    examples=["assign the callback task to Dr. Chen", "give that task to the front desk"],
)
async def assign_task(
    ctx: ToolContext, assignee: Assignee, which: Annotated[Text | None, "Words of the task"] = None
) -> Finding:
    """Proposes to hand an open task to someone."""
    task = await _chosen(ctx, which or "", "assign task", f" to {assignee}")
    if isinstance(task, Finding):
        return task
    owner = await owner_of(ctx, assignee, f"assign task {task.row.ref} to")
    if isinstance(owner, Finding):
        return owner
    return await task_handover.propose(ctx.about(task.patient_id), Handover(task.row.ref, task.row.name, owner))


@command(
    "admin",
    writes=True,
    needs_patient=False,
    accepts=_is_one_task,
    examples=["mark the callback task as done", "complete my task about the referral", "cancel that task"],
)
async def close_task(
    ctx: ToolContext,
    outcome: Literal["completed", "cancelled"],
    which: Annotated[Text | None, "Words of the task"] = None,
) -> Finding:
    """Proposes to mark an open task as completed or cancelled."""
    task = await _chosen(ctx, which or "", "complete task" if outcome == "completed" else "cancel task")
    if isinstance(task, Finding):
        return task
    return await task_closing.propose(ctx.about(task.patient_id), Closing(task.row.ref, task.row.name, outcome))


@command("admin", writes=True, needs_patient=False, examples=[])
async def close_shown_task(ctx: ToolContext) -> Finding:
    """ "Mark it done" is about a task only if the last reply named one."""
    require_role(ctx, CLINIC)
    if not _shown(ctx, (await _in_reach(ctx)).tasks):
        return Finding(ctx.say("needs-model"), status="needs_model")
    return await close_task.run(ctx, "completed", "it")


async def _in_reach(ctx: ToolContext) -> OpenTasks:
    """With a chart open, only its tasks and those about no patient."""
    situation = ctx.situation
    query = TaskQuery(situation.identity, situation.org.timezone, situation.patient.id if situation.patient else None)
    return await ctx.services.bus.request(FIND_TASKS, query)


def _shown(ctx: ToolContext, tasks: Sequence[OpenTask]) -> list[OpenTask]:
    reply = next((one.text for one in ctx.rows_if_read(CONVERSATION) if one.name == "assistant"), "")
    # A result may be called what a task is. Less its last letter, the topic's name is the singular too.
    of_tasks = ctx.say.topics["tasks"]["name"][:-1].lower() in reply.lower()
    return [one for one in tasks if of_tasks and one.row.name and one.row.name in reply]


async def _chosen(ctx: ToolContext, which: str, request: str, tail: str = "") -> OpenTask | Finding:
    require_role(ctx, CLINIC)
    say, found, link = ctx.say, await _in_reach(ctx), ctx.situation.patient
    wanted = {_stem(one.singular) for one in name_words(which) if not TERMS["idle"].longest([one], 0)[1]}
    fitting = [one for one in found.tasks if one.row.ref == which] or [
        one for one in found.tasks if all(_stands_in(stem, one.row.name) for stem in wanted)
    ]
    # "Her task" must not close the clinic's only because she has none.
    doubtful = not found.complete or (not wanted and any(one.patient_id != (link and link.id) for one in fitting))
    if not wanted and which.lower() in ("it", "that", "this") and (shown := _shown(ctx, fitting)):
        fitting, doubtful = shown, False
    if len(fitting) == 1 and (not doubtful or fitting[0].row.ref == which):
        return fitting[0]
    if not (rows := [one.row for one in fitting or found.tasks]):
        return Finding(say("task-none" if found.complete else "tasks-incomplete"), incomplete=not found.complete)
    text = say("task-which" if fitting else "task-no-match")
    return which_entry(ctx, text, rows, lambda ref: f"{request} {ref}{tail}", _MOST_CHOICES)


def _stands_in(stem: str, name: str) -> bool:
    """A word of some length may be cut short: "auth"."""
    stems = [_stem(word.singular) for word in name_words(name)]
    return stem in stems or (len(stem) >= 4 and stem.isalpha() and any(one.startswith(stem) for one in stems))


def _stem(word: str) -> str:
    return word.removesuffix("ing").removesuffix("ed").removesuffix("e")


async def _still_open(desk: Desk, ref: str) -> Json:
    task = await desk.edit(ref)
    if str(task.get("status")).lower() not in OPEN_TASK:
        raise Declined(Finding(desk.ctx.say("task-not-open")))
    task["lastModified"] = desk.ctx.situation.now
    return task


@action(CLINIC)
async def task_handover(desk: Desk, plan: Handover) -> Draft:
    (await _still_open(desk, plan.ref))["owner"] = plan.owner.reference
    say, names = desk.ctx.say, {"name": plan.name, "who": plan.owner.name}
    return Draft(say("task-assign", **names), say("task-assigned", **names), citations=[plan.ref])


@action(CLINIC)
async def task_closing(desk: Desk, plan: Closing) -> Draft:
    (await _still_open(desk, plan.ref))["status"] = plan.status
    say = desk.ctx.say
    summary, done = (say(f"task-{step}{plan.status}", name=plan.name) for step in ("mark-", ""))
    return Draft(summary, done, citations=[plan.ref])
