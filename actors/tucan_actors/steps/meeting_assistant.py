"""Turns the lines of a meeting into a summary, decisions and follow-up tasks."""

from functools import partial
from typing import Annotated

from anyio import to_thread
from msgspec import Meta, Struct

from tucan_actors.records.database import Database
from tucan_actors.transcripts import cues, store, written
from tucan_actors.transcripts.lines import Line
from tucan_actors.transcripts.minutes import Minutes, due_in
from tucan_actors.transcripts.speech import sentences
from tucan_actors.transcripts.written import Cited, Writing
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.transcripts import DRAFT_MINUTES, FollowUpTask, Section, Statement, Transcript, WriteUp

_SECTIONS: tuple[Section, ...] = ("summary", "decisions")


class Owned(Cited, frozen=True):
    owner: Annotated[str, Meta(max_length=40)]


class Record(Struct, frozen=True):
    summary: Annotated[tuple[Cited, ...], Meta(max_length=8)]
    decisions: Annotated[tuple[Cited, ...], Meta(max_length=10)]
    tasks: Annotated[tuple[Owned, ...], Meta(max_length=15)]


def meeting_assistant_actor(bus: Bus, database: Database) -> Actor:
    return Actor("step-meeting-assistant", [serve(DRAFT_MINUTES, partial(_draft, bus, database))], concurrency=32)


async def _draft(bus: Bus, database: Database, which: Transcript) -> WriteUp:
    lines = await store.read(database, which)
    writing = await written.write(bus, which.situation, "minutes", lines, Record)
    return await to_thread.run_sync(_checked, lines, writing)


def _checked(lines: list[Line], writing: Writing[Record]) -> WriteUp:
    """A model adds tasks only from lines in which code found none, and brings back nothing that was withdrawn."""
    minutes = Minutes.of(lines)
    kept = [
        Statement(section, *written.plain(one), model_written=True)
        for part in writing.parts
        for section in _SECTIONS
        for one in getattr(part, section)
        if minutes.withdrawn.isdisjoint(one.lines) and writing.holds(one)
    ]
    tasks = minutes.open_tasks
    for one in (task for part in writing.parts for task in part.tasks):
        taken = minutes.withdrawn.union(*(task.lines for task in tasks))
        if taken.isdisjoint(one.lines) and writing.holds(one):
            tasks.append(_task(one, writing))
    statements = writing.merged(kept, [*minutes.summary, *minutes.decisions])
    return WriteUp(statements, (), tuple(tasks), len(writing.dropped), writing.failed)


def _task(one: Owned, writing: Writing[Record]) -> FollowUpTask:
    """Its owner must speak or be named in its lines, and its date is read by code."""
    text, numbers = written.plain(one)
    cited = [writing.lines[number] for number in numbers]
    owner = one.owner.strip()
    there = any(owner == line.speaker or f" {owner} " in f" {line.text.replace(',', ' ')} " for line in cited)
    said = [sentence for line in cited for sentence in sentences(line) if not cues.has(sentence.words, "negation")]
    days = {due_in(sentence.text.rstrip(".?!"), sentence.line.day) for sentence in said} - {None}
    return FollowUpTask(text, owner if there else "", days.pop() if len(days) == 1 else None, numbers)
