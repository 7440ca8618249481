"""Mends typos, but never turns one real word into another, and never picks between two drugs."""

from collections.abc import Collection
from functools import cache, lru_cache
from string import ascii_lowercase

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import NUMBER_WORDS
from tucan_actors.language.periods import PERIOD_WORDS
from tucan_actors.language.terms.drugs import Drug, table
from tucan_actors.language.words import word

# Prefixes that reverse a meaning at the cost of a letter or two.
_OPPOSITES = ("hyper", "hypo", "non", "un", "pre", "post", "anti", "dys", "para")


@cache
def dictionary() -> frozenset[str]:
    return frozenset(SpellChecker().word_frequency.keys())


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(text for text in lexicon.phrases().vocabulary | NUMBER_WORDS | PERIOD_WORDS if len(text) > 2)


def corrections(text: str, chart_words: Collection[str] = ()) -> list[str]:
    """What a mistyped word may have been. More than one means that the user must be asked."""
    typed = word(text)
    if len(text) < 4 or text in dictionary() or typed.singular in chart_words or typed.singular in _vocabulary():
        return []
    near: dict[str, int] = {}
    for form, ending in {typed.singular: "s" * typed.plural, text: ""}.items():
        for found, distance in (*_near_known(form), *_near(form, chart_words)):
            found += ending if word(found + ending).singular == found and not found.endswith("ed") else ""
            near[found] = min(distance, near.get(found, distance))
    allowed = 1 if len(text) < 8 else 2
    nearest = min(near.values(), default=allowed + 1)
    if nearest > allowed:
        return []
    best = [found for found, distance in near.items() if distance == nearest]
    if any(map(_drug, best)):
        best += [found for found, distance in near.items() if distance == nearest + 1 and _drug(found)]
    # A word that means something alone beats one that only occurs inside longer phrases.
    best = [found for found in best if _meanings(found)] or best
    return sorted({_meaning(found): found for found in sorted(best, key=_preference)}.values())


def one_slip_away(text: str) -> set[str]:
    """The word itself and, unless it is short or very long, all that differ by one letter or one swap."""
    if not 3 < len(text) <= 20:
        return {text}
    cuts = [(text[:index], text[index:]) for index in range(len(text) + 1)]
    changed = {left + new + right[old:] for left, right in cuts for new in ("", *ascii_lowercase) for old in (0, 1)}
    return changed | {left + right[1::-1] + right[2:] for left, right in cuts}


def is_like(text: str, others: Collection[str]) -> bool:
    return any(OSA.distance(text, other, score_cutoff=2) <= 2 for other in others)


def _preference(text: str) -> tuple[bool, int, bool]:
    """Of two spellings of one thing, a drug's own name is offered, and otherwise the shorter or the English one."""
    return text in table().drugs, -len(text), text in dictionary()


@lru_cache(4096)
def _near_known(text: str) -> tuple[tuple[str, int], ...]:
    return _near(text, _vocabulary())


def _near(text: str, vocabulary: Collection[str]) -> tuple[tuple[str, int], ...]:
    found = process.extract(text, vocabulary, scorer=OSA.distance, score_cutoff=3, limit=None)
    return tuple((other, int(distance)) for other, distance, _ in found if _plausible(text, other))


def _plausible(text: str, other: str) -> bool:
    """Short words and codes are too close together for anything but swapped or dropped letters."""
    if any(text.startswith(prefix) != other.startswith(prefix) for prefix in _OPPOSITES) and sorted(text) != sorted(
        other
    ):
        return False
    if len(text) == 4 or not text.isalpha():
        dropped = text.isalpha() and len(other) == 5 and text[0] == other[0]
        return dropped or (sorted(text) == sorted(other) and _digits(text) == _digits(other))
    return other.isalpha() and (text[0] == other[0] or sorted(text[:2]) == sorted(other[:2]))


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))


def _meanings(text: str) -> list[object]:
    return list(lexicon.phrases().longest([word(text)], 0)[1])


def _drug(text: str) -> bool:
    return any(isinstance(meaning, Drug) for meaning in _meanings(text))


def _meaning(text: str) -> object:
    meanings = (meaning for meaning in _meanings(text) if not isinstance(meaning, lexicon.Term) and meaning != "verb")
    return frozenset(getattr(meaning, "name", meaning) for meaning in meanings) or word(text).atoms
