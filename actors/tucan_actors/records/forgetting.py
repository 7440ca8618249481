"""The caches that hold chart data. Each process empties its own when a patient is erased."""

import sys
from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tucan_bus.actor import listen
from tucan_contracts.erasure import ERASED

C = TypeVar("C", bound=MutableMapping[Any, Any])

_MEMOISED = type(lru_cache(print))
_READ_WORDS = tuple(
    f"tucan_actors.{name}"
    for name in "language tools router records search transcripts workflows forms fhir model.ranking".split()
)

_caches: WeakValueDictionary[int, MutableMapping[Any, Any]] = WeakValueDictionary()


def forgettable(cache: C) -> C:
    """The announcement can be lost, so the cache's keys must keep it from being stale by themselves."""
    _caches[id(cache)] = cache
    return cache


async def _forget(org: str) -> None:
    for cache in list(_caches.values()):
        cache.clear()
    # What was made of a request's or a chart's words is kept by functions, with those words as the key.
    for name, module in list(sys.modules.items()):
        for one in vars(module).values() if name.startswith(_READ_WORDS) else ():
            if isinstance(one, _MEMOISED) and one.cache_parameters()["maxsize"]:
                one.cache_clear()


FORGET = listen(ERASED, _forget)
