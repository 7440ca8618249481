"""Numbers and ordinals, in digits or in words."""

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
_PIECE = re.compile(r"\d+|[^\W\d]+|['’]")
_ZEROS = ("oh", "o", "zero", "nought", "naught")
_SCALES = (("million", 10**6), ("thousand", 1000), ("hundred", 100))
_GERMAN_UNITS = "null ein zwei drei vier funf sechs sieben acht neun".split()
_GERMAN_TEENS = "zehn elf zwolf dreizehn vierzehn funfzehn sechzehn siebzehn achtzehn neunzehn".split()
_GERMAN_TENS = "zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig".split()
_GERMAN = {said: n for n, said in enumerate(_GERMAN_UNITS + _GERMAN_TEENS)} | {
    f"{_GERMAN_UNITS[unit]}und{said}" if unit else said: 10 * tens + unit
    for tens, said in enumerate(_GERMAN_TENS, 2)
    for unit in range(10)
}
_GERMAN_NTH = {"ers": "eins", "drit": "drei", "sieb": "sieben", "ach": "acht"}

DIGIT_WORDS = tuple(_SMALL)[:10]
NUMBER_WORDS = frozenset({*_TENS, *_SMALL, *_NTH})


def text_at(words: Sequence[Word], index: int) -> str:
    return words[index].text if 0 <= index < len(words) else ""


def apart(words: Sequence[Word]) -> list[Word]:
    """The words with "80kg", "5ft10" and "5'10" taken apart."""
    pieces = []
    for one in words:
        if not (one.raw[0].isdigit() and re.fullmatch(r"[\w'’]+", one.raw)):
            pieces.append(one)
            continue
        pieces += [word(m[0], one.start + m.start(), one.start + m.end()) for m in _PIECE.finditer(one.raw)]
    return pieces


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


def figure(words: Sequence[Word], start: int, clipped: bool = True) -> tuple[int, Decimal] | None:
    """In digits, or as in "a hundred and five" and "ninety eight point six".

    "One twenty" is 120 only if `clipped`, since "one twenty milligram tablet" is not.
    """
    said, following = text_at(words, start), text_at(words, start + 1)
    if said == "point" or (said in _ZEROS and following == "point"):
        return _after_the_point(words, start + (said != "point"), 0)
    if not said.isalpha() and following not in ("point", *dict(_SCALES)):
        return amount(words, start)
    if not (whole := (clipped and said.isalpha() and _clipped(words, start)) or _scaled(words, start, _SCALES)):
        return None
    return _after_the_point(words, *whole) or (whole[0], Decimal(whole[1]))


def _scaled(words: Sequence[Word], start: int, scales: Sequence[tuple[str, int]]) -> tuple[int, int] | None:
    if not scales:
        return cardinal(words, start)
    (name, size), smaller = scales[0], scales[1:]
    found = _scaled(words, start, smaller)
    end, count = found or (start + (text_at(words, start) == "a"), 1)
    if text_at(words, end) != name:
        return found
    after = end + 1 + (text_at(words, end + 1) == "and")
    rest = _scaled(words, after, smaller) if text_at(words, after).isalpha() else None
    return (rest[0], count * size + rest[1]) if rest and rest[1] < size else (end + 1, count * size)


def _clipped(words: Sequence[Word], start: int) -> tuple[int, int] | None:
    zero = text_at(words, start + 1) in _ZEROS
    if 0 < (first := _SMALL.get(text_at(words, start), 0)) < 10 and text_at(words, start + 1 + zero).isalpha():
        last = cardinal(words, start + 1 + zero)
        return (last[0], 100 * first + last[1]) if last and (last[1] < 10) == zero else None
    return None


def _after_the_point(words: Sequence[Word], point: int, whole: int) -> tuple[int, Decimal] | None:
    if text_at(words, point) != "point":
        return None
    end, digits = point + 1, ""
    # The "two" of "point five two times a day" is no decimal.
    while (said := text_at(words, end)) in _ZEROS or _SMALL.get(said, 10) < 10:
        if digits and text_at(words, end + 1) == "times":
            break
        end, digits = end + 1, digits + str(_SMALL.get(said, 0))
    if not digits and (found := cardinal(words, end)):
        end, digits = found[0], said if said.isdigit() else str(found[1])
    return (end, Decimal(f"{whole}.{digits}")) if digits else None


def german(said: str) -> int | None:
    """A number in one word without umlauts, such as "neunzehnhundertzweiundsechzig"."""
    for name, size in (("tausend", 1000), ("hundert", 100)):
        before, found, after = said.partition(name)
        if found:
            count, rest = german(before) if before else 1, german(after.removeprefix("und")) if after else 0
            return count * size + rest if count and count < size and rest is not None and rest < size else None
    return _GERMAN.get({"eins": "ein", "zwo": "zwei"}.get(said, said))


def german_ordinal(said: str) -> int | None:
    if not (match := re.fullmatch(r"(.+)te[mnrs]?", said)):
        return None
    return german(_GERMAN_NTH.get(match[1], match[1])) or german(match[1].removesuffix("s"))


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
