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
    """No one waits for company: with nothing under way, a batch is what was asked in one round of the event loop."""

    def __init__(self, work: Callable[[K, Sequence[Q]], Awaitable[Sequence[R]]]) -> None:
        self._work = work
        self._open: dict[K, _Batch[Q, R]] = {}
        self._latest: dict[K, _Batch[Q, R]] = {}

    async def result(self, key: K, asked: Q) -> R:
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[R] = loop.create_future()
        batch = self._open.get(key) or self._open.setdefault(key, _Batch())
        batch.asked[answer] = asked
        if len(batch.asked) == MOST:
            self._start(key, self._open.pop(key))
        elif key not in self._latest:
            self._start(key, batch)
        elif not (batch.timer or batch.task):
            batch.timer = loop.call_later(PATIENCE, self._start, key, batch)
        try:
            return await answer
        except asyncio.CancelledError:
            if batch.task and all(one.done() for one in batch.asked):
                self._close(key, batch)
                batch.task.cancel()
            raise

    def _start(self, key: K, batch: _Batch[Q, R]) -> None:
        """It stays open until its task runs."""
        if batch.task:
            return
        self._latest[key] = batch
        if batch.timer:
            batch.timer.cancel()
        batch.task = asyncio.create_task(self._run(key, batch))
        batch.task.add_done_callback(lambda _: self._after(key, batch))

    async def _run(self, key: K, batch: _Batch[Q, R]) -> None:
        self._close(key, batch)
        wanted = {answer: asked for answer, asked in batch.asked.items() if not answer.done()}
        try:
            results = await self._work(key, list(wanted.values())) if wanted else ()
            for answer, result in zip(wanted, results, strict=True):
                if not answer.done():
                    answer.set_result(result)
        except Exception as error:
            for answer in (one for one in wanted if not one.done()):
                answer.set_exception(error)

    def _close(self, key: K, batch: _Batch[Q, R]) -> None:
        if self._open.get(key) is batch:
            del self._open[key]

    def _after(self, key: K, batch: _Batch[Q, R]) -> None:
        if self._latest.get(key) is batch:
            del self._latest[key]
            if following := self._open.get(key):
                self._start(key, following)
