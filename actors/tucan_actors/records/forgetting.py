"""The caches that hold chart data. Each process empties its own when a patient is erased."""

from collections.abc import MutableMapping
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tucan_bus.actor import listen
from tucan_contracts.erasure import ERASED

C = TypeVar("C", bound=MutableMapping[Any, Any])

_caches: WeakValueDictionary[int, MutableMapping[Any, Any]] = WeakValueDictionary()


def forgettable(cache: C) -> C:
    """The announcement can be lost, so the cache's keys must keep it from being stale by themselves."""
    _caches[id(cache)] = cache
    return cache


async def _forget(org: str) -> None:
    for cache in list(_caches.values()):
        cache.clear()


FORGET = listen(ERASED, _forget)
