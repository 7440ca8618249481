"""Work that a reply waits for only briefly, and that goes on without it."""

import asyncio
from collections.abc import Coroutine, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

_LONGEST_PAUSE = 5.0
_TRIES = 17_000  # About a day.
_running: set[asyncio.Task[Any]] = set()


def start(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Free of the calling handler's deadline and cancellation."""
    _running.add(task := asyncio.create_task(work))
    task.add_done_callback(_running.discard)
    return task


def pauses() -> Iterator[float]:
    return (min(0.25 * number, _LONGEST_PAUSE) for number in range(1, _TRIES))
