"""Words without their endings and spellings, so that a search finds a thing however a chart has put it."""

import re
from functools import lru_cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.words import is_plural
from tucan_actors.records.lookups import fold


class _Table(Struct):
    kin: list[str]
    whole: str
    joints: str
    denials: str
    common: str


_TABLE = datafiles.load(__package__, "roots.yaml", _Table)
_JOINTS, _DENIALS = frozenset(_TABLE.joints.split()), frozenset(_TABLE.denials.split())
_WHOLE = frozenset(_TABLE.whole.split())
_WORD = re.compile(r"\d+|[^\W\d_]+")
_SPELLINGS = (("ae", "e"), ("oe", "e"), ("ph", "f"), ("th", "t"), ("k", "c"), ("z", "c"), ("y", "i"), ("ie", "i"))
_ENDING = re.compile(r"(?<=\w{4})(?:ations?|ated|ical|ics?|ings?|[ie]a|[ieu]s|ed|al|um|[aeis])$")
_LONGEST_ACRONYM = 3


@lru_cache(50_000)
def _stem(word: str) -> str:
    if word in _WHOLE:
        return f"{word}®"
    if len(word) <= 4:
        return word[:-1] if len(word) == 4 and is_plural(word) else word
    for written, plain in _SPELLINGS:
        word = word.replace(written, plain)
    return re.sub("gram$", "graf", _ENDING.sub("", word))


_KIN = [(f"={words[0]}", words) for words in (listed.split(", ") for listed in _TABLE.kin)]
_BY_STEM = {_stem(word): key for key, words in _KIN for word in words if not word.endswith("-")}
_BY_START = {word[:-1]: key for key, words in _KIN for word in words if word.endswith("-")}


@lru_cache(50_000)
def _keys(written: str) -> tuple[str, ...]:
    stem = _stem(word := fold(written))
    kin = (key for start, key in _BY_START.items() if word.startswith(start))
    acronym = [stem.upper()] if written.removesuffix("s").isupper() else []
    return _BY_STEM.get(stem, stem), *kin, *acronym


def offered(text: str) -> frozenset[str]:
    """All by which a chart's words can be found."""
    return frozenset(key for word in _WORD.findall(text) for key in _keys(word))


@lru_cache(8192)
def wanted(name: str) -> frozenset[str]:
    """What a text must offer to have this name. An acronym counts only in capitals: "MI", but not "mi."."""
    words = [word for word in _WORD.findall(fold(name)) if word not in _JOINTS]
    if len(words) == 1 and len(words[0]) <= _LONGEST_ACRONYM and name.isupper():
        return frozenset([words[0].upper()] if len(words[0]) > 1 else [])
    return frozenset(_BY_STEM.get(stem, stem) for stem in map(_stem, words))


def is_plain(name: str) -> bool:
    """Whether a one-word name stands for itself alone: it has no kin, and no joint was dropped from it."""
    return " " not in name and not any(key[0] == "=" for key in wanted(name))


def telling(name: str) -> frozenset[str]:
    """Those of its words that few other names have."""
    return frozenset(key for key in wanted(name) - wanted(_TABLE.common) if len(key) > 3 and key[0] != "=")


def is_a_test(name: str) -> bool:
    return not offered(name).isdisjoint(wanted("test panel function profile culture"))


def denies(text: str) -> bool:
    return not _DENIALS.isdisjoint(_WORD.findall(fold(text)))
