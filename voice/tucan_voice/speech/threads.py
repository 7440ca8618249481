"""Keeps models off the event loop."""

import asyncio
import os
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from cachetools import LRUCache

from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest

Q = TypeVar("Q")
R = TypeVar("R")


def cores() -> int:
    if given := variable("TUCAN_SPEECH_THREADS"):
        if not given.isdecimal() or not 0 < int(given) <= 256:
            raise BadRequest("TUCAN_SPEECH_THREADS must be a number from 1 to 256.")
        return int(given)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Batches(Generic[Q, R]):
    """Whatever has queued up is worked on together, with no waiting for more. What is cancelled first is skipped."""

    def __init__(self, work: Callable[[Sequence[Q]], Sequence[R]], size: int = 1, lanes: int = 1) -> None:
        self._work, self._size = work, size
        self._waiting: deque[tuple[Q, Future[R]]] = deque()
        self._lock, self._lanes = threading.Lock(), ThreadPoolExecutor(lanes)

    async def __call__(self, item: Q) -> R:
        result: Future[R] = Future()
        self._waiting.append((item, result))
        self._lanes.submit(self._next)
        return await asyncio.wrap_future(result)

    def _next(self) -> None:
        batch: list[tuple[Q, Future[R]]] = []
        with self._lock:
            while self._waiting and len(batch) < self._size:
                if (one := self._waiting.popleft())[1].set_running_or_notify_cancel():
                    batch.append(one)
        try:
            outcomes = self._work([item for item, _ in batch]) if batch else ()
        except Exception as error:
            for _, result in batch:
                result.set_exception(error)
        else:
            for (_, result), outcome in zip(batch, outcomes, strict=True):
                result.set_result(outcome)


class Loaded(Generic[R]):
    """Models by name, each loaded once, while the others go on serving. One that failed is tried again."""

    def __init__(self, load: Callable[[str], R], most: int) -> None:
        self._load = load
        self._models: LRUCache[str, Future[R]] = LRUCache(most)

    async def __call__(self, name: str) -> R:
        model = self._models.get(name)
        if model is None or (model.done() and model.exception()):
            self._models[name] = model = Future()
            model.set_running_or_notify_cancel()
            # A download must not keep the process from ending.
            threading.Thread(target=self._run, args=(name, model), daemon=True).start()
        return model.result() if model.done() else await asyncio.wrap_future(model)

    def _run(self, name: str, model: Future[R]) -> None:
        try:
            model.set_result(self._load(name))
        except Exception as error:
            model.set_exception(error)
