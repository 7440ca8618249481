"""What is asked for while more of its kind is under way is done in one go."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
Q = TypeVar("Q")
R = TypeVar("R")

MOST = 32
PATIENCE = 0.01
"""Seconds for which a batch waits for the one before it."""


@dataclass
class _Batch(Generic[Q, R]):
    asked: "dict[asyncio.Future[R], Q]" = field(default_factory=dict)
    timer: asyncio.TimerHandle | None = None
    task: "asyncio.Task[None] | None" = None


class Batches(Generic[K, Q, R]):
    """No one waits for company: with nothing under way, a request is a batch by itself."""

    def __init__(self, work: Callable[[K, Sequence[Q]], Awaitable[Sequence[R]]]) -> None:
        self._work = work
        self._open: dict[K, _Batch[Q, R]] = {}
        self._latest: dict[K, _Batch[Q, R]] = {}

    async def result(self, key: K, asked: Q) -> R:
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[R] = loop.create_future()
        batch = self._open.get(key) or self._open.setdefault(key, _Batch())
        batch.asked[answer] = asked
        if key not in self._latest or len(batch.asked) == MOST:
            self._start(key)
        elif not batch.timer:
            batch.timer = loop.call_later(PATIENCE, self._start, key)
        try:
            return await answer
        except asyncio.CancelledError:
            if batch.task and all(one.done() for one in batch.asked):
                batch.task.cancel()
            raise

    def _start(self, key: K) -> None:
        batch = self._latest[key] = self._open.pop(key)
        if batch.timer:
            batch.timer.cancel()
        batch.task = asyncio.create_task(self._run(key, batch))
        batch.task.add_done_callback(lambda _: self._after(key, batch))

    async def _run(self, key: K, batch: _Batch[Q, R]) -> None:
        wanted = {answer: asked for answer, asked in batch.asked.items() if not answer.done()}
        try:
            results = await self._work(key, list(wanted.values())) if wanted else ()
            for answer, result in zip(wanted, results, strict=True):
                if not answer.done():
                    answer.set_result(result)
        except Exception as error:
            for answer in (one for one in wanted if not one.done()):
                answer.set_exception(error)

    def _after(self, key: K, batch: _Batch[Q, R]) -> None:
        if self._latest.get(key) is batch:
            del self._latest[key]
            if key in self._open:
                self._start(key)
