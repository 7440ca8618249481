"""German put into English a word at a time. That is enough for an embedding model that knows little German."""

import re
from functools import cache

from tucan_actors import datafiles
from tucan_actors.language.spelling import dictionary
from tucan_actors.records.lookups import fold

_WORD = re.compile(r"[^\W\d]+")
_ENDINGS = ("", "e", "n", "s", "t", "en", "er", "es", "em", "et", "st", "te", "in", "ten")
_SHORTEST_STEM, _SHORTEST_PART, _LONGEST_WORD = 3, 4, 40


@cache
def _entries() -> dict[str, str]:
    listed = " ".join(datafiles.load(__package__, "glossary.yaml", dict[str, str]).values())
    pairs = (entry.split("=") for entry in listed.split())
    return {fold(one): english.replace("_", " ").strip("-") for german, english in pairs for one in german.split("|")}


def in_english(text: str) -> str:
    """A text in another language stays as it is, and so does each word that is not known."""
    return _WORD.sub(lambda word: _gloss(fold(word[0])), text) if language_of(text) == "de" else text


def language_of(text: str) -> str:
    """English, unless more of the words are German."""
    words, english = _WORD.findall(fold(text)), dictionary()
    for_english = sum(one in english and one not in _entries() for one in words)
    return "de" if sum(one not in english and _gloss(one) != one for one in words) > for_english else "en"


def _gloss(word: str) -> str:
    if (whole := _inflected(word)) is not None:
        return whole
    cuts = range(_SHORTEST_PART, min(len(word), _LONGEST_WORD) - _SHORTEST_PART + 1)
    halves = [(_inflected(word[:cut]), _inflected(word[cut:])) for cut in cuts]
    both = (f"{first} {second}" for first, second in halves if first and second)
    return next(both, None) or next((second for _, second in halves if second), word)


def _inflected(word: str) -> str | None:
    stems = (form.removesuffix(ending) for form in (word, word.removeprefix("ge")) for ending in _ENDINGS)
    return next(
        (_entries()[one] for one in stems if one in _entries() and (one == word or len(one) >= _SHORTEST_STEM)), None
    )
