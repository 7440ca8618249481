"""What a peer gathers: the bytes that TUCAN's adapters gave, from a cache that it never has to check."""

from collections.abc import Awaitable, Callable

Cache = dict[str, dict[str, bytes]]
"""By patient and slice."""
Gather = Callable[[str], Awaitable[dict[str, bytes]]]
"""The slices of one patient."""


def names(cache: Cache) -> list[str]:
    return list(next(iter(cache.values())))
