"""The context builder: one scatter-gather over every adapter. It keeps nothing between turns."""

import asyncio
import math
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace

import anyio
from msgspec import json, structs
from xxhash import xxh3_128_hexdigest

from tucan_actors.context.adapter import slice_query
from tucan_actors.context.replacement import admitted
from tucan_actors.records import marks
from tucan_actors.records.database import Database
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.context import (
    BUILD_CONTEXT,
    GATHER_SLICES,
    RENEW_CONTEXT,
    EncodedSlice,
    Renewal,
    Situation,
    TucanContext,
    gather_own_slices,
)
from tucan_contracts.errors import Busy, TimedOut, TucanError
from tucan_contracts.slices import SLICES

MOST_GATHERS = 32
"""More would only wait in the adapters, where the wait counts against the deadline and ends in unread slices."""
WAIT_SECONDS = 5.0
LONGEST_GATHER = 12.0
_BUSY = "context-builder is busy; try again."
_AFTERMATH = 10.0
"""Seconds for which the turns that a crowd brought may still be in hand."""


@dataclass
class _Room:
    places: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_GATHERS))
    last_full: float = -math.inf


def builder_actor(bus: Bus, database: Database) -> Actor:
    rooms: defaultdict[str, _Room] = defaultdict(_Room)

    async def in_its_turn(situation: Situation, held: str = "") -> TucanContext:
        # An org's own adapters may be slow, which must not hold up other orgs.
        room, arrived = rooms[situation.org.slug if situation.org.own_slices else ""], time.monotonic()
        if room.places.locked():
            room.last_full = arrived
            with anyio.move_on_after(WAIT_SECONDS) as waiting:
                await room.places.acquire()
            if waiting.cancelled_caught:
                raise Busy(_BUSY)
        else:
            await room.places.acquire()
        try:
            context = await build(bus, database, situation, held)
        finally:
            room.places.release()
        # In a crowd, a slice that is late is no fault of its adapter's, and a later try can have it.
        crowded = max(room.last_full, bus.nats.turned_away) > arrived - _AFTERMATH
        if crowded and any(one.error in (TimedOut.code, Busy.code) for one in context.slices.values()):
            raise Busy(_BUSY)
        return context

    async def renew(renewal: Renewal) -> TucanContext:
        return await in_its_turn(renewal.situation, renewal.edition)

    return Actor("context-builder", [serve(BUILD_CONTEXT, in_its_turn), serve(RENEW_CONTEXT, renew)])


async def build(bus: Bus, database: Database, situation: Situation, held: str = "") -> TucanContext:
    org = situation.org
    names = {kind.actor_of(org.slug) if name in org.own_slices else kind.actor: name for name, kind in SLICES.items()}
    query = await slice_query(database, situation)
    read = structs.replace(query.identity, user=""), query.timezone, query.today, query.patient_id, query.revisions
    edition = "" if org.own_slices else xxh3_128_hexdigest(json.encode(read))
    if held and held == edition:
        query = structs.replace(query, held=True)
    gather = GATHER_SLICES
    if bulk := query.revisions.get(marks.BULK):  # Its first reading takes long, which is no fault of an adapter's.
        gather = replace(gather, timeout=min(gather.timeout + bulk, LONGEST_GATHER))
    answers = await bus.gather(gather, query, names, gather_own_slices(org.slug) if org.own_slices else None)
    slices = {
        name: EncodedSlice("failed", error=answer.code) if isinstance(answer := answers[actor], TucanError) else answer
        for actor, name in names.items()
    }
    for name in slices.keys() & org.own_slices:
        slices[name] = admitted(SLICES[name], situation, slices[name])
    return TucanContext(situation, slices, "Patient" in query.revisions, edition)
