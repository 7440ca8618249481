"""Adds and ends a patient's insurance."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from tucan_actors.fhir.writing import HL7, coded
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.records.lookups import name_words
from tucan_actors.tools import wording
from tucan_actors.tools.admin.reading import TERMS, is_plain
from tucan_actors.tools.admin.slices import every_row
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Day
from tucan_actors.tools.questions import ask, choice, question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Coverage
from tucan_contracts.slices import INSURANCE

_NUMBER = re.compile(r"(?=[A-Za-z-]*[0-9])[A-Za-z0-9][A-Za-z0-9-]{1,39}")
_NOUNS = {"insurance", "coverage", "insurer", "payer", "card", "information", "info", "details"}
_RANKS = {"primary": 1, "secondary": 2}


@dataclass(frozen=True)
class Payer:
    """An insurer's name, or the reference of one policy."""

    name: str
    holds_names: bool = False
    """Only for what is plainly an insurer: anything else may be the patient's name."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Payer] | None":
        words = scene.words
        if words[start].raw.startswith("Coverage/"):
            return start + 1, cls(words[start].raw, False)
        listed = bool(TERMS["insurers"].longest(words, start)[1])
        if not listed and start > 1 and _in_a_name(scene, start - 1) and words[start - 1].raw.istitle():
            return None
        end = start
        while _in_a_name(scene, end) or (end > start and _joins(scene, end)):
            end += 1
        generic = all(one.text in ("health", "plan", "healthcare") for one in words[start:end])
        if generic or text_at(words, end) == "'s" or text_at(words, start - 1) == "for":
            return None
        known = any(TERMS["insurers"].within(words[start:end]))
        # Otherwise the patient's name, said first, would pass for part of the insurer's.
        opens = listed or text_at(words, start - 1) in (
            *_NOUNS,
            "to",
            "is",
            "'s",
            ",",
        )
        if not known and not all(one.raw[0].isupper() for one in words[start:end]):
            return None
        if not known and start and end - start > 1 and text_at(words, start - 1) not in (*_NOUNS, ","):
            return None
        if not known and (words[0].text, text_at(words, start - 1)) == ("add", "to"):
            return None
        said = scene.said(start, end)
        return end, cls(said.title() if said.islower() else said, known and opens)


def _in_a_name(scene: Scene, index: int) -> bool:
    return is_plain(scene, index) and scene.words[index].text not in _NOUNS


def _joins(scene: Scene, index: int) -> bool:
    words = scene.words
    if text_at(words, index - 1) == "part":
        return text_at(words, index) == "a"
    return text_at(words, index) in ("of", "&") and _in_a_name(scene, index + 1) and words[index + 1].raw.istitle()


@dataclass(frozen=True)
class Number:
    """As it is printed on an insurance card."""

    value: str
    holds_names: ClassVar[bool] = True

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Number] | None":
        found = scene.matched(start, _NUMBER)
        of_the_chart = text_at(scene.words, start - 2) in ("patient", "record", "chart")
        return (found[0], cls(found[1][0])) if found and not of_the_chart else None


class Policy(Struct, frozen=True):
    payer: str
    member_id: str
    group: str
    start: date
    rank: str
    replaces: bool


class Ending(Struct, frozen=True):
    which: str
    day: date


@command(
    "admin",
    writes=True,
    examples=["add insurance Aetna, member id W123456", "she switched her coverage to Medicare"],
)
async def add_coverage(
    ctx: ToolContext,
    payer: Annotated[Payer | None, "The insurer"] = None,
    member_id: Number | None = None,
    group: Number | None = None,
    start: Annotated[Day | None, "Default: today"] = None,
    rank: Literal["primary", "secondary"] | None = None,
    replaces: Annotated[bool, "End the present policy"] = False,
) -> Finding:
    """Proposes a new insurance policy for the open patient."""
    said = {"member id": member_id and member_id.value, "group": group and group.value}
    request = f"{'change' if replaces else 'add'} {rank or ''} insurance "
    request += "".join(f"{cue} {value}, " for cue, value in said.items() if value)
    if not payer:
        return question(ctx.say("coverage-payer"), f"{request}{f'from {start.said},' if start else ''}")
    day = start.chosen(ctx, f"{request}{payer.name}, from") if start else ctx.today
    return await new_coverage.propose(
        ctx, Policy(payer.name, said["member id"] or "", said["group"] or "", day, rank or "", replaces)
    )


@action(CLINIC)
async def new_coverage(desk: Desk, plan: Policy) -> Draft:
    say = desk.ctx.say
    active = [row for row in await every_row(desk.ctx, INSURANCE) if row.current]
    if plan.replaces and active and (len(active) > 1 or plan.rank == "secondary"):
        ask(say("coverage-replace-which"))
    elements = {
        "status": "active",
        "subscriberId": plan.member_id,
        "beneficiary": desk.subject,
        "period": {"start": plan.start},
        "payor": [{"display": plan.payer}],
        "class": [{"type": coded(f"{HL7}/coverage-class", "group"), "value": plan.group}] if plan.group else [],
        "order": _RANKS.get(plan.rank),
    }
    desk.create("Coverage", elements)
    parts = (
        plan.payer,
        plan.rank and say(f"coverage-{plan.rank}"),
        plan.member_id and say("coverage-member", id=plan.member_id),
        plan.group and say("coverage-group", id=plan.group),
        say("coverage-from", day=plan.start),
    )
    what = ", ".join(filter(None, parts))
    summary, done = say("coverage-add", what=what), say("coverage-added", what=what)
    if plan.replaces and active:
        ended = await _end(desk, active[0], plan.start - timedelta(days=1))
        return Draft(f"{summary} {ended.summary}", f"{done} {ended.done}", citations=ended.citations)
    twice = [row for row in active if _fits(plan.payer, row) and plan.member_id in ("", row.member_id)]
    return Draft(summary, done, [say("coverage-twice", what=row.name) for row in twice], wording.cited(*twice))


@command("admin", writes=True, examples=["end her Aetna coverage", "his insurance was terminated"])
async def end_coverage(
    ctx: ToolContext, payer: Payer | None = None, day: Annotated[Day | None, "The last day. Default: today"] = None
) -> Finding:
    """Proposes to end one of the open patient's insurance policies."""
    which = payer.name if payer else ""
    last = day.chosen(ctx, f"end insurance {which} on") if day else ctx.today
    return await ended_coverage.propose(ctx, Ending(which, last))


@action(CLINIC)
async def ended_coverage(desk: Desk, plan: Ending) -> Draft:
    ctx = desk.ctx
    active = [row for row in await every_row(ctx, INSURANCE) if row.current]
    if not active:
        raise Declined(Finding(ctx.say("coverage-none")))
    fitting = [row for row in active if row.ref == plan.which or _fits(plan.which, row)]
    if len(fitting) != 1:
        options = {f"end insurance {row.ref} on {plan.day}": wording.describe(ctx, row) for row in fitting or active}
        raise Declined(choice(ctx.say("coverage-which"), options, wording.cited(*(fitting or active))))
    return await _end(desk, fitting[0], plan.day)


def _fits(payer: str, row: Coverage) -> bool:
    return set(name_words(payer)) <= set(name_words(f"{row.name} {row.plan}"))


async def _end(desk: Desk, row: Coverage, day: date) -> Draft:
    say, policy = desk.ctx.say, await desk.edit(row.ref)
    begun = row.when[:10] <= day.isoformat()
    if not begun and row.when[:10] < desk.ctx.today.isoformat():
        ask(say("coverage-before-start", what=row.name, day=row.when[:10]))
    if begun:
        policy["period"] = (policy.get("period") or {}) | {"end": day}
    if day <= desk.ctx.today or not begun:
        policy["status"] = "cancelled"
    what = ", ".join(filter(None, (row.name, row.member_id and say("coverage-member", id=row.member_id))))
    return Draft(
        say("coverage-end", what=what, day=day), say("coverage-ended", what=what, day=day), citations=[row.ref]
    )
