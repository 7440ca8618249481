"""How alike two names sound, for a name that a recogniser has spelt in its own way."""

from collections.abc import Iterable
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import Indel, JaroWinkler

ALIKE = 0.74
_MOST = 12
_CONFUSED = str.maketrans("X0BMEIOU", "STPNAAAA")
"""Metaphone's sh, th, b, m and first vowels, which a phone line does not keep apart from their neighbours."""


@lru_cache(100_000)
def _code(name: str) -> str:
    return metaphone(name).translate(_CONFUSED) or name


def likeness(heard: str, name: str) -> float:
    """From 0 to 1. Metaphone alone drops the vowels, and so cannot tell Lee from Liu."""
    sound = Indel.normalized_similarity(_code(heard), _code(name))
    return (sound + JaroWinkler.normalized_similarity(heard, name)) / 2


def alike(heard: str, names: Iterable[str]) -> list[str]:
    """The likest first."""
    scored = ((score, name) for name in names if (score := likeness(heard, name)) >= ALIKE)
    return [name for _, name in sorted(scored, reverse=True)[:_MOST]]
