"""Folds a long conversation's older turns into a summary of bounded size, one for each patient."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from asyncpg import Record
from msgspec import Meta, Struct, json

from tucan_actors.context.adapters.conversation import RECENT_TURNS, Summary, said
from tucan_actors.language.numbers import NUMBER_WORDS
from tucan_actors.language.words import split
from tucan_actors.records.database import Database
from tucan_actors.steps import workflow_step
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.agents import SUMMARISE, LongSession
from tucan_contracts.api import Acknowledged, TurnReply
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import ModelSettings

_MOST_REQUESTS = 12
_MOST_KINDS = 12
_MOST_FOR_A_MODEL = 20
_LONGEST_GIST = 400
_INSTRUCTIONS = (
    "Update the summary of a conversation with a clinic's assistant: what the user wanted, and what is still open."
    " Use two sentences at most, with no numbers, dates, doses or results."
)

_UNFOLDED = f"""
    SELECT * FROM (
        SELECT coalesce(t.patient_id, '') AS chart, number, request, reply, calls, s.content,
            row_number() OVER (PARTITION BY t.patient_id ORDER BY number DESC) AS age
        FROM turn t LEFT JOIN conversation_summary s ON s.session = $1 AND s.patient_id = coalesce(t.patient_id, '')
        WHERE t.session = $1 AND reply IS NOT NULL AND number > coalesce(s.upto, 0)
    ) AS newer WHERE age > {RECENT_TURNS} ORDER BY number LIMIT 500
"""
_SAVE = """
    INSERT INTO conversation_summary AS s (session, patient_id, upto, content)
    SELECT $1, $2, $3, $4 WHERE EXISTS (SELECT FROM turn WHERE session = $1 AND number = $3) -- Or it was erased.
    ON CONFLICT (session, patient_id, org) DO UPDATE SET upto = $3, content = $4 WHERE s.upto <= $3
"""


class _Gist(Struct):
    summary: Annotated[str, Meta(max_length=_LONGEST_GIST)]


class _Called(Struct):
    tool: str


def summarization_actor(bus: Bus, database: Database) -> Actor:
    return Actor("step-summarization", [serve(SUMMARISE, partial(_summarise, bus, database))], concurrency=32)


async def _summarise(bus: Bus, database: Database, session: LongSession) -> Acknowledged:
    by_chart: dict[str, list[Record]] = {}
    for turn in await database.fetch(session.org, _UNFOLDED, session.key):
        by_chart.setdefault(turn["chart"], []).append(turn)
    for chart, turns in by_chart.items():
        summary = _folded(json.decode(turns[0]["content"] or "{}", type=Summary), turns)
        save = partial(database.value, session.org, _SAVE, session.key, chart, turns[-1]["number"])
        await save(json.encode(summary).decode())
        # A form, or a run of plain questions, needs no model, and must not take its time from others.
        if session.model and any(json.decode(turn["reply"], type=TurnReply).model_written for turn in turns):
            summary.gist = await _gist(bus, session.model, summary.gist, turns)
            await save(json.encode(summary).decode())
    return Acknowledged()


def _folded(summary: Summary, turns: Sequence[Record]) -> Summary:
    """What was asked and done, and never what was answered: the chart has that, and may have changed since."""
    requests, tools = dict.fromkeys(summary.requests), dict(summary.tools)
    for turn in turns:
        requests.pop(asked := said(turn["request"], brief=True), None)
        requests[asked] = None
        for call in json.decode(turn["calls"] or "[]", type=list[_Called]):
            tools[call.tool] = tools.pop(call.tool, 0) + 1
    kept = list(requests)[-_MOST_REQUESTS:]
    return Summary(summary.turns + len(turns), kept, dict(list(tools.items())[-_MOST_KINDS:]), summary.gist)


async def _gist(bus: Bus, model: ModelSettings, earlier: str, turns: Sequence[Record]) -> str:
    """The model sees no reply, so no chart value; a sentence with a figure in it is dropped all the same."""
    asked = [said(turn["request"])[:200] for turn in turns[-_MOST_FOR_A_MODEL:]]
    material = json.encode({"summary": earlier, "user then said": asked}).decode()
    try:
        written = await workflow_step.ask(bus, model, _INSTRUCTIONS, material, _Gist, most_tokens=160)
    except TucanError:
        return earlier
    sentences = re.split(r"(?<=[.!?])\s+", written.summary)
    return " ".join(one for one in sentences if not _has_a_figure(one)) or earlier


def _has_a_figure(sentence: str) -> bool:
    return any(word.text.lstrip(".")[:1].isdigit() or word.text in NUMBER_WORDS for word in split(sentence))
