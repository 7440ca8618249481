"""The outbox's consumer. It makes the index equal to a chart as it is now, so doing that twice changes nothing."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.search import notes, outbox
from tucan_actors.search.index import Chart, Index
from tucan_actors.search.notes import MEANING, Key, Mention
from tucan_contracts.search import Backlog, Progress

T = TypeVar("T")
Embed = Callable[[Sequence[str]], list[list[float]]]

_BATCH = 16
_REPORT_SECONDS = 5.0


def _give_way() -> None:
    if sys.platform == "linux":  # Elsewhere a thread has no priority of its own.
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)


class Indexer:
    def __init__(self, database: Database, index: Index, embed: Embed | None) -> None:
        self.database, self.index, self.embed = database, index, embed
        self._idle = ThreadPoolExecutor(1, initializer=_give_way)
        self._working: dict[Chart, asyncio.Task[None]] = {}
        self._awaited: set[Chart] = set()

    async def catch_up(self, backlog: Backlog) -> Progress:
        org = (await orgs.get(self.database, backlog.org)).slug
        if backlog.rebuild:
            # Queued before as well, so that no search takes the emptied index for a current one.
            await outbox.queue_all(self.database, org)
            while stale := [task for chart, task in self._working.items() if chart.org == org]:
                for task in stale:
                    task.cancel()
                await asyncio.wait(stale)
            self.index.drop(org)
            await outbox.queue_all(self.database, org)
        loop = asyncio.get_running_loop()
        ends = loop.time() + _REPORT_SECONDS
        if backlog.only:
            await self.hurry(Chart(org, backlog.only), _REPORT_SECONDS)
            ends = 0
        while loop.time() < ends and (patient_id := await outbox.next_chart(self.database, org)) is not None:
            await self._wait(Chart(org, patient_id), ends - loop.time())
        return Progress(await outbox.charts_left(self.database, org), self.embed is None)

    async def hurry(self, chart: Chart, seconds: float) -> bool:
        """Puts a chart before all others, and says whether it is current within that time."""
        if not await outbox.is_waiting(self.database, chart.org, chart.patient_id):
            return True
        self._awaited.add(chart)
        await self._wait(chart, seconds)
        return not await outbox.is_waiting(self.database, chart.org, chart.patient_id)

    async def entries(self, chart: Chart) -> dict[Key, list[Mention]]:
        zone = ZoneInfo((await orgs.get(self.database, chart.org)).timezone)
        async with self.database.connection(chart.org) as connection:
            stored = await notes.fetch(connection, chart.patient_id)
        return await self._compute(chart, partial(notes.entries, stored, zone))

    async def _wait(self, chart: Chart, seconds: float) -> None:
        if (task := self._working.get(chart)) is None:
            task = self._working[chart] = asyncio.create_task(self._consume(chart))
            task.add_done_callback(lambda _: self._forget(chart))
        await asyncio.wait([task], timeout=seconds)
        if task.done() and not task.cancelled():
            task.result()

    def _forget(self, chart: Chart) -> None:
        del self._working[chart]
        self._awaited.discard(chart)

    async def _consume(self, chart: Chart) -> None:
        async with self.database.connection(chart.org) as connection:
            # Replicas that share a server must not write two versions of a chart at once.
            lock = f"search/{chart.org}/{chart.patient_id}"
            try:
                await connection.execute("SELECT pg_advisory_lock(hashtextextended($1, 0))", lock)
                while seen := await outbox.entries(connection, chart.patient_id):
                    await self._reconcile(chart)
                    await outbox.remove(connection, seen)
            finally:
                await connection.execute("SELECT pg_advisory_unlock_all()")

    async def _reconcile(self, chart: Chart) -> None:
        wanted, held = await self.entries(chart), self.index.held(chart)
        if gone := held.keys() - wanted.keys():
            self.index.remove(chart, gone)
        for key in held.keys() & wanted.keys():
            if held[key] != wanted[key]:
                self.index.move(chart, key, wanted[key])
                await asyncio.sleep(0)
        # Texts of like length need little padding.
        new = sorted((key for key in wanted if key not in held), key=lambda key: (len(key[1]), key[1]))
        # Local mode waits for the disk at each point, and meanwhile the next batch is embedded.
        embedding = self._compute(chart, partial(self._vectors, new[:_BATCH]))
        for start in range(0, len(new), _BATCH):
            vectors, end = await embedding, start + _BATCH
            embedding = self._compute(chart, partial(self._vectors, new[end : end + _BATCH]))
            self.index.put(chart, {key: wanted[key] for key in new[start:end]}, vectors)
            await asyncio.sleep(0)  # The vectors may be ready by now, and a search must get its turn.

    def _vectors(self, keys: Sequence[Key]) -> dict[str, list[float]]:
        texts = [text for kind, text in keys if kind == MEANING]
        return dict(zip(texts, self.embed(texts), strict=True)) if self.embed and texts else {}

    def _compute(self, chart: Chart, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(None if chart in self._awaited else self._idle, work)
