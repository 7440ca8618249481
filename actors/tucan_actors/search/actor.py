"""The search actor. It checks who asks and leaves all that blocks to the index process, started at first need."""

import asyncio
import logging
import os
import sys
from contextlib import suppress

import anyio
import msgspec

from tucan_actors.proposals.action import CLINIC
from tucan_actors.records.database import Database
from tucan_actors.search import outbox
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_bus.settings import Settings, home
from tucan_contracts import search
from tucan_contracts.errors import BadRequest, Forbidden, TucanError, Unavailable
from tucan_contracts.search import Backlog, FoundPassages, NoteQuery, Progress
from tucan_contracts.slices import DOCUMENTS

log = logging.getLogger(__name__)

READY = b"ready\n"
_PAUSE_AFTER_FAILURE = 60.0


def search_actor(bus: Bus, database: Database, settings: Settings) -> Actor:
    child = _IndexProcess(settings)

    async def find(query: NoteQuery) -> FoundPassages:
        _check(query)
        await child.started()
        return await bus.request(search.INDEX_SEARCH, query)

    async def catch_up(backlog: Backlog) -> Progress:
        await child.started()
        return await bus.request(search.INDEX_CATCH_UP, backlog)

    async def watch() -> None:
        try:
            while True:
                await anyio.sleep(settings.index_seconds or float("inf"))
                try:
                    while org := await outbox.org_with_work(database):
                        await catch_up(Backlog(org))
                except TucanError as error:
                    log.warning("Notes are not being indexed: %s", error)
                    await anyio.sleep(_PAUSE_AFTER_FAILURE)
        finally:
            await child.stop()

    return Actor("search", [serve(search.SEARCH_NOTES, find), serve(search.CATCH_UP, catch_up)], alongside=watch)


def _check(query: NoteQuery) -> None:
    who = query.identity
    if not query.patient_id:
        who.require(CLINIC, "search the clinic's knowledge")
    else:
        who.require(DOCUMENTS.roles, "read notes")
        if (who.role == "patient" or who.patient_id) and who.patient_id != query.patient_id:
            raise Forbidden("That is another patient's chart.")
    if not 0 < len(query.text.strip()) <= search.LONGEST_QUERY:
        raise BadRequest(f"A search takes 1 to {search.LONGEST_QUERY} characters.")


class _IndexProcess:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._folder = settings, home() / "qdrant"
        self._process: asyncio.subprocess.Process | None = None
        self._starting: asyncio.Task[bytes] | None = None

    async def started(self) -> None:
        running = self._process is not None and self._process.returncode is None
        if self._starting is None or (self._starting.done() and not running):
            self._starting = asyncio.create_task(self._start())
        # A caller that gives up must not undo the start for the others.
        if (said := await asyncio.shield(self._starting)) != READY:
            raise Unavailable(said.decode().strip() or "The search index did not start. The actors' log says why.")

    async def _start(self) -> bytes:
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", f"{__package__}.process", str(self._folder)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        assert process.stdin and process.stdout
        # The settings hold secrets, which arguments would show. The open pipe is also the child's lifeline.
        process.stdin.write(msgspec.json.encode(self._settings) + b"\n")
        return await process.stdout.readline()

    async def stop(self) -> None:
        if self._starting:
            self._starting.cancel()
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()  # What it has not finished is still in the outbox.
            await self._process.wait()
