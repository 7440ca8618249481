"""Whole numbers and ordinals, in digits or in words."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tucan_actors.language.words import Word, word

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = {word: 10 * n for n, word in enumerate(("twenty thirty forty fifty sixty seventy eighty ninety").split(), 2)}
_SMALL = {word: n for n, word in enumerate(_UNITS.split())}
_NTH = {word: n for n, word in enumerate(_ORDINALS.split())} | {"thirtieth": 30}
_DIGITS = re.compile(r"[0-9]{1,9}")
_DECIMAL = re.compile(r"[0-9]{0,9}\.[0-9]{1,6}")
_NTH_DIGITS = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th)")

NUMBER_WORDS = frozenset({*_TENS, *_SMALL, *_NTH})


def text_at(words: Sequence[Word], index: int) -> str:
    return words[index].text if 0 <= index < len(words) else ""


def cardinal(words: Sequence[Word], start: int) -> tuple[int, int] | None:
    """The end of the number that begins at `start`, and its value."""
    if _DIGITS.fullmatch(text := text_at(words, start)):
        return start + 1, int(text)
    return _spelled(words, start, _SMALL) or ((start + 1, _TENS[text]) if text in _TENS else None)


def amount(words: Sequence[Word], start: int) -> tuple[int, Decimal] | None:
    """A number that may have decimals, with its digits kept as they were typed."""
    if _DECIMAL.fullmatch(text := text_at(words, start)):
        return start + 1, Decimal(text)
    found = cardinal(words, start)
    # "72,5" and "1,200" are each one number, and which one depends on the country.
    if not found or (
        text_at(words, found[0]) == ","
        and text_at(words, found[0] + 1).isdigit()
        and words[found[0]].end == words[found[0] + 1].start
    ):
        return None
    return found[0], Decimal(found[1])


def ordinal(words: Sequence[Word], start: int) -> tuple[int, int] | None:
    if match := _NTH_DIGITS.fullmatch(text_at(words, start)):
        return start + 1, int(match[1])
    return _spelled(words, start, _NTH)


def with_spoken_years(words: Sequence[Word]) -> list[Word]:
    """Makes one word of "twenty nineteen" and of "two thousand and five"."""
    for index, one in enumerate(words):
        rest, least = index + 1, 10
        century = {"nineteen": 1900, "twenty": 2000}.get(one.text)
        if one.text == "two" and text_at(words, rest) == "thousand":
            century, rest, least = 2000, rest + 1 + (text_at(words, rest + 1) == "and"), 1
        if century and text_at(words, rest).isalpha() and (year := cardinal(words, rest)) and year[1] >= least:
            joined = word(str(century + year[1]), one.start, words[year[0] - 1].end)
            return [*words[:index], joined, *with_spoken_years(words[year[0] :])]
    return list(words)


def _spelled(words: Sequence[Word], start: int, last_word: dict[str, int]) -> tuple[int, int] | None:
    first, second = text_at(words, start), text_at(words, start + 1)
    if first in _TENS and 0 < last_word.get(second, 0) < 10:
        return start + 2, _TENS[first] + last_word[second]
    return (start + 1, last_word[first]) if first in last_word else None
