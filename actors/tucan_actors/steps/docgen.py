"""Turns the lines of a visit into a SOAP draft, and finds the vital signs, problems and orders in them."""

from functools import partial
from typing import Annotated

from anyio import to_thread
from msgspec import Meta, Struct

from tucan_actors.records.database import Database
from tucan_actors.transcripts import soap, store, written
from tucan_actors.transcripts.lines import HEADINGS, Line
from tucan_actors.transcripts.mentions.requests import mentions_in
from tucan_actors.transcripts.written import Cited, Writing
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.transcripts import DRAFT_NOTE, Statement, Transcript, WriteUp

_Section = Annotated[tuple[Cited, ...], Meta(max_length=15)]


class Note(Struct, frozen=True):
    subjective: _Section
    objective: _Section
    assessment: _Section
    plan: _Section


def docgen_actor(bus: Bus, database: Database) -> Actor:
    return Actor("step-docgen", [serve(DRAFT_NOTE, partial(_draft, bus, database))], concurrency=32)


async def _draft(bus: Bus, database: Database, which: Transcript) -> WriteUp:
    lines = await store.read(database, which)
    writing = await written.write(bus, which.situation, "note", lines, Note)
    return await to_thread.run_sync(_checked, lines, writing)


def _checked(lines: list[Line], writing: Writing[Note]) -> WriteUp:
    """What is proposed for the chart is always read by code."""
    kept = [
        Statement(section, *written.plain(one), model_written=True)
        for part in writing.parts
        for section in HEADINGS
        for one in getattr(part, section)
        if writing.holds(one)
    ]
    statements = writing.merged(kept, soap.extract(lines))
    return WriteUp(statements, tuple(mentions_in(lines)), (), len(writing.dropped), writing.failed)
