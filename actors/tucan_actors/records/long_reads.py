"""Reading a whole chart takes long. Those who need it share the work, and other turns go on meanwhile."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar

V = TypeVar("V")

_SHORTEST_STRETCH, _LONGEST_STRETCH = 0.0005, 0.05
"""Seconds of reading after which other turns go first. A turn waits that long at each of its hops."""


class LongReads:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Any]] = {}
        self._pausing = asyncio.Lock()

    async def once(self, key: Hashable, start: Callable[[], Coroutine[Any, Any, V]]) -> V:
        """Share work that is under way. It outlives a caller that gives up, so the next one finds it done."""
        if (task := self._running.get(key)) is None:
            task = self._running[key] = asyncio.create_task(start())
            task.add_done_callback(lambda done: (self._running.pop(key), done.cancelled() or done.exception()))
        result: V = await asyncio.shield(task)
        return result

    def first_stretch(self) -> float:
        """When it ends, by `perf_counter`."""
        return time.perf_counter() + _SHORTEST_STRETCH

    async def pause(self) -> float:
        """Gives the end of the next stretch. It grows with the other work, or a crowd would starve the reading."""
        async with self._pausing:  # Or each round of the loop would give a stretch to every reader.
            began = time.perf_counter()
            await asyncio.sleep(0)
        now = time.perf_counter()
        return now + min(max(_SHORTEST_STRETCH, (now - began) / 2), _LONGEST_STRETCH)
