"""Where a request's time goes: the calls that it makes, and theirs, gathered without any collector."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from tucan_contracts.api import Hop

MOST_HOPS = 200
_NONE: tuple[Hop, ...] = ()

_hops: ContextVar[list[Hop] | None] = ContextVar("hops", default=None)


def begin() -> list[Hop]:
    """For the present task, and those that it starts."""
    hops: list[Hop] = []
    _hops.set(hops)
    return hops


def so_far() -> tuple[Hop, ...]:
    return tuple(_hops.get() or _NONE)


def add(name: str, started: float, within: tuple[Hop, ...] = _NONE) -> None:
    if (hops := _hops.get()) is not None and len(hops) < MOST_HOPS:
        hops.append(Hop(name, round(started, 5), round((time.time() - started) * 1000, 2), within))


@contextmanager
def timed(name: str) -> Iterator[None]:
    """For a wait that is no call on the bus."""
    started = time.time()
    try:
        yield
    finally:
        add(name, started)
