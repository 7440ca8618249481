"""The parts of a request, as its clauses give them: who takes each, and what each waits for."""

from collections.abc import Sequence
from dataclasses import dataclass

import anyio

from tucan_actors.specialists.dispatch import specialist_for
from tucan_actors.supervisor.team import Team, as_quoted, got_nowhere
from tucan_actors.tools.clauses import Clause
from tucan_actors.tools.documents.arguments import only_recipient
from tucan_contracts.agents import Finding, Outcome


@dataclass(frozen=True)
class Part:
    text: str
    agent: str
    is_a_command: bool
    needs: int | None = None
    """The earlier part without which this one is not tried."""
    follows: int | None = None
    """The same specialist's part before it, which may want the same slot or number."""


def parts_of(clauses: Sequence[Clause]) -> list[Part]:
    parts: list[Part] = []
    latest: dict[str, int] = {}
    for index, clause in enumerate(clauses):
        agent, needs = specialist_for(clause), index - 1 if clause.waits and index else None
        parts.append(Part(_in_full(clause, clauses[:index]), agent, bool(clause.tools), needs, latest.get(agent)))
        latest[agent] = index
    return parts


def _in_full(clause: Clause, before: Sequence[Clause]) -> str:
    """In "refer to podiatry and draft the referral letter", the referral is not yet in the chart for the letter."""
    text = clause.whole.rstrip(". ")
    if text.lower().endswith("the referral letter") and _is_for(clause, "draft_referral_letter"):
        referrals = [one.text for one in before if _is_for(one, "refer")]
        if len(referrals) == 1 and (recipient := only_recipient(referrals[0])):
            return f"{text} to {recipient}"
    return clause.whole


def _is_for(clause: Clause, name: str) -> bool:
    return any(tool.name == name for tool in clause.tools)


async def rehearse(team: Team, parts: Sequence[Part]) -> list[Outcome]:
    """Which parts are understood directly, and which lack a patient. No tool runs."""
    outcomes: dict[int, Outcome] = {}

    async def one(index: int, part: Part) -> None:
        outcomes[index] = await team.ask(part.agent, part.text, rehearsal=True, direct_only=True)

    async with anyio.create_task_group() as group:
        for index, part in enumerate(parts):
            group.start_soon(one, index, part)
    return [outcomes[index] for index in range(len(parts))]


async def carry_out(team: Team, parts: Sequence[Part]) -> list[tuple[Outcome, Finding]]:
    results: dict[int, tuple[Outcome, Finding]] = {}
    done = [anyio.Event() for _ in parts]

    async def one(index: int, part: Part) -> None:
        for earlier in (part.needs, part.follows):
            if earlier is not None:
                await done[earlier].wait()
        if part.needs is not None and got_nowhere(before := results[part.needs][0]):
            text = team.say("supervisor-part-not-tried", part=as_quoted(part.text))
            skipped = Finding(text, status="failed" if before.needs_patient else before.status, incomplete=True)
            results[index] = Outcome((skipped,)), skipped
        else:
            outcome = await team.ask(part.agent, part.text)
            results[index] = outcome, team.worded(part.text, outcome)
        done[index].set()

    async with anyio.create_task_group() as group:
        for index, part in enumerate(parts):
            group.start_soon(one, index, part)
    return [results[index] for index in range(len(parts))]
