"""Takes a visit's dictation or dialogue, drafts its note, and proposes what was said."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors.language.words import split
from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.tools import direct
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.openings import is_a_question
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Call
from tucan_actors.transcripts import cues, lines, listening, proposing, store
from tucan_actors.transcripts.commands import Command
from tucan_actors.transcripts.listening import Handler, Listening
from tucan_actors.transcripts.proposing import Item
from tucan_actors.workflows.visit.filing import FILED, Filed, Filing, visit_filing
from tucan_actors.workflows.workflow import Back, NoAnswer, Run, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.transcripts import DRAFT_NOTE, Mention, WriteUp
from tucan_contracts.workflows import CANCEL_WORKFLOW

_DRAFT = "draft"
_LONGEST_QUESTION = 200


class _Drafted(Struct, frozen=True):
    covers: tuple[int, int, int]
    """Its first and last line, and how often lines had been struck."""
    write_up: WriteUp


async def listen(run: Run, state: Listening) -> Wait[Listening] | Back[Listening] | Finding:
    if obeyed := await listening.obey(run, state, _HANDLERS):
        return obeyed
    if not state.lines and not lines.is_transcript(text := run.answer or "") and cues.end_of(split(text), 0, "opening"):
        raise NoAnswer
    answer = await _from_the_chart(run, run.answer or "")
    if state.closing and (await _filed(run)).closed:
        if answer:
            raise NoAnswer
        return Wait(state, Finding(run.ctx.say("visit-is-closed"), status="refused"))
    return listening.take(run, state, listen, any_name=False, answer=answer)


async def _from_the_chart(run: Run, text: str) -> Finding | None:
    """The answer to a question that is put to nobody in the room, and that code understands as one that only reads."""
    if len(text) > _LONGEST_QUESTION or lines.is_transcript(text):
        return None
    words = split(text)
    shown = cues.end_of(words, cues.past(words, 0, "filler"), "showing")
    asks = text.rstrip().endswith("?") or is_a_question(text) or cues.has(words[:shown], "showing")
    if not asks or cues.has(words[shown:], "speaking-to"):
        return None
    calls = _understood(run, text)
    return await _called(run, calls) if calls and not any(call.tool.writes for call in calls) else None


def _understood(run: Run, text: str) -> list[Call]:
    found = direct.understand(text, CATALOGUE, run.ctx)
    return list(found.calls) if isinstance(found, direct.Understood) and not found.mended else []


async def _called(run: Run, calls: list[Call]) -> Finding:
    assert run.words
    runner = Runner(run.ctx, run.words.turn_id, run.words.events)
    found = Finding.joined([await runner.run(call) for call in calls])
    return replace(found, calls=tuple(runner.record), choices=(), resume="")


async def _filed(run: Run) -> Filed:
    async with run.database.connection(run.ctx.situation.org.slug) as connection:
        return await store.kept(connection, run.id, FILED, Filed) or Filed()


async def _write_up(run: Run, state: Listening, first: int, anew: bool) -> WriteUp:
    """What is signed is the draft that was shown, unless the transcript has changed since."""
    covers = first, state.lines, state.struck
    async with run.database.connection(run.ctx.situation.org.slug) as connection:
        drafted = await store.kept(connection, run.id, _DRAFT, _Drafted)
    if drafted and drafted.covers == covers and not (anew and drafted.write_up.model_failed):
        return drafted.write_up
    write_up = await run.ctx.services.bus.request(DRAFT_NOTE, listening.transcript(run, state, first))
    run.effects.append(partial(store.keep, run.id, _DRAFT, _Drafted(covers, write_up)))
    return write_up


async def _draft(run: Run, state: Listening) -> Wait[Listening]:
    say, write_up = run.ctx.say, await _write_up(run, state, 1, anew=True)
    text = f"{say('visit-draft')}\n{listening.sections(say, write_up, lines.HEADINGS)}"
    note = Finding(text, model_written=any(one.model_written for one in write_up.statements))
    items = [Item(one.request, one.lines, partial(_propose, run, one)) for one in write_up.mentions]
    parts = [note, listening.caveats(say, write_up), await proposing.propose(run, items)]
    return Wait(state, Finding.joined(parts, "\n\n"))


async def _propose(run: Run, mention: Mention) -> Finding:
    """Through the tool that the typed request would reach, and so through its checks."""
    say, calls = run.ctx.say, _understood(run, mention.request)
    try:
        found = await _called(run, calls) if calls and all(call.tool.writes for call in calls) else None
    except BadRequest:
        found = None
    if not found or found.status == "needs_model":
        return Finding(say("visit-say-it", request=mention.request))
    if found.status != "needs_input":
        return found
    # The next words are the room's, so no question is left waiting for them.
    await run.ctx.services.bus.request(CANCEL_WORKFLOW, run.ctx.situation)
    return replace(found, text=f"{found.text} {say('visit-say-it', request=mention.request)}")


async def _file(run: Run, state: Listening, sign: bool, close: bool) -> Wait[Listening]:
    say, filed = run.ctx.say, await _filed(run)
    unsigned, first = state.lines > filed.lines, filed.lines + 1
    write_up = await _write_up(run, state, first, anew=False) if sign and unsigned else WriteUp()
    if not (write_up.statements or close):
        return Wait(state, Finding(say("visit-nothing-to-sign" if unsigned else "visit-signed-already")))
    text = listening.sections(say, write_up, lines.HEADINGS) if write_up.statements else ""
    proposed = await visit_filing.propose(run.ctx, Filing(run.id, text, first, state.lines, close))
    proposed = replace(proposed, model_written=any(one.model_written for one in write_up.statements))
    reminder = Finding(say("visit-unsigned") if unsigned and not sign and proposed.proposals else "")
    reply = Finding.joined([reminder, listening.caveats(say, write_up), proposed], "\n")
    return Wait(replace(state, closing=state.closing or close), replace(reply, status=proposed.status))


_HANDLERS: dict[Command, Handler] = {
    "draft": _draft,
    "review": proposing.review,
    "sign": partial(_file, sign=True, close=False),
    "close": partial(_file, sign=False, close=True),
    "sign-and-close": partial(_file, sign=True, close=True),
}

Workflow("visit", Listening, (listen,), CLINICIANS, listening.MINUTES, listening.MOST_STEPS)
