"""The names in a chart with their short forms written out."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal

from tucan_actors import datafiles
from tucan_actors.language.words import phrase_key

_TABLE = datafiles.load(__package__, "shorthand.yaml", dict[str, str])
_ABSOLUTE = re.compile(r"(?i)\babs\b")  # Not the plural of "Ab".
_IN_SERUM = re.compile(r"(?i)^s[er]?[-. ]+(?=[a-z])")


@cache
def listed(name: Literal["vague", "heads", "harmless", "beside", "combined", "others"]) -> frozenset[str]:
    """Each as its `phrase_key`."""
    return frozenset(map(phrase_key, _TABLE[name].split(", ")))


@cache
def _writer(name: str) -> Callable[[str], str]:
    pairs = (pair.split("=") for pair in _TABLE[name].split(", "))
    long = {phrase_key(short).strip(): phrase_key(whole).strip() for short, whole in pairs}
    # The L of "L4" is no side.
    forms = (re.escape(short) + r"(?! \d)" * (short in "lr") for short in sorted(long, key=len, reverse=True))
    pattern = re.compile(f"(?<= )(?:{'|'.join(forms)})(?= )")
    return lambda text: pattern.sub(lambda found: long[found[0]], phrase_key(text))


@lru_cache(20_000)
def of_entry(name: str) -> str:
    """The `phrase_key` of a problem's or a procedure's name, written out."""
    return _writer("entries")(name)


@lru_cache(20_000)
def of_result(name: str) -> frozenset[str]:
    """The words of a result's name, whose order differs from one laboratory to the next."""
    return frozenset(_writer("results")(_ABSOLUTE.sub("absolute", _IN_SERUM.sub("serum ", name))).split())
