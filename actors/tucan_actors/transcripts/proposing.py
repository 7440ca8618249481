"""Proposes what a transcript holds, each thing once however often it is written up."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from tucan_actors.records.database import Connection
from tucan_actors.transcripts import store
from tucan_actors.transcripts.listening import Listening, pointer
from tucan_actors.workflows.workflow import Run, Wait
from tucan_contracts.agents import Finding
from tucan_contracts.api import Proposal

MOST_AT_ONCE = 30

_KEY = "proposals"
_Made = dict[str, tuple[Proposal, ...]]


@dataclass(frozen=True)
class Item:
    key: str
    lines: Sequence[int]
    propose: Callable[[], Awaitable[Finding]]


async def _made(run: Run) -> tuple[_Made, list[Proposal]]:
    """What has been proposed, without what expired undecided; and which of it is open."""
    async with run.database.connection(run.ctx.situation.org.slug) as connection:
        made = await store.kept(connection, run.id, _KEY, _Made) or {}
        ids = [one.id for group in made.values() for one in group]
        rows = await connection.fetch("SELECT id FROM proposal WHERE id = ANY($1) AND status = 'open'", ids)
    undecided, now = {row["id"] for row in rows}, run.ctx.situation.now
    made = {k: group for k, group in made.items() if not any(p.id in undecided and p.expires_at <= now for p in group)}
    return made, [one for group in made.values() for one in group if one.id in undecided]


async def created(connection: Connection, workflow: str) -> list[str]:
    """The resources that its proposals add, whether approved or not."""
    made = await store.kept(connection, workflow, _KEY, _Made) or {}
    changes = (change for group in made.values() for one in group for change in one.changes)
    return [change.reference for change in changes if change.action == "create"]


async def propose(run: Run, items: Sequence[Item]) -> Finding:
    """An open proposal for what has since been taken back, corrected or struck is rejected."""
    say, (made, still_open) = run.ctx.say, await _made(run)
    rows, remarks, found = list[str](), list[str](), list[Finding]()
    for key in made.keys() - {item.key for item in items}:
        for stale in [one for one in made[key] if one in still_open]:
            run.effects.append(partial(_withdraw, stale.id))
            remarks.append(say("transcript-withdrawn", summary=stale.summary))
            still_open.remove(stale)
            made.pop(key, None)
    new = [item for item in items if item.key not in made]
    for item in new:
        if len(rows) >= MOST_AT_ONCE:
            remarks.append(say("transcript-more"))
            break
        found.append(finding := await item.propose())
        if finding.proposals:
            made[item.key] = finding.proposals
            rows += [f"{_shown(run, one)} {pointer(item.lines)}" for one in finding.proposals]
        else:
            remarks.append(say("transcript-not-proposed", lines=pointer(item.lines), why=finding.text))
    run.effects.append(partial(store.keep, run.id, _KEY, made))
    if still_open:
        remarks.append(say("transcript-still-open", count=len(still_open)))
    whole = Finding.joined(found)
    asking = _asking(run, rows, whole.proposals)
    text = "\n".join(filter(None, (*remarks, asking.text)))
    return replace(asking, text=text, citations=whole.citations, calls=whole.calls, incomplete=whole.incomplete)


async def _withdraw(id: str, connection: Connection) -> None:
    await connection.execute("UPDATE proposal SET status = 'rejected' WHERE id = $1 AND status = 'open'", id)


async def review(run: Run, state: Listening) -> Wait[Listening]:
    _, still_open = await _made(run)
    asking = _asking(run, [_shown(run, one) for one in still_open], tuple(still_open))
    return Wait(state, asking if still_open else Finding(run.ctx.say("transcript-none-open")))


def _shown(run: Run, proposal: Proposal) -> str:
    return " ".join((f"- {proposal.summary}", *(run.ctx.say("warning", text=one) for one in proposal.warnings)))


def _asking(run: Run, rows: Sequence[str], proposals: tuple[Proposal, ...]) -> Finding:
    if not proposals:
        return Finding("")
    say = run.ctx.say
    last = (
        "transcript-go-through" if len(proposals) > 1 else "approve-with-reason" if proposals[0].warnings else "approve"
    )
    return Finding(
        "\n".join((say("transcript-proposed"), *rows, say(last))), status="needs_approval", proposals=proposals
    )
