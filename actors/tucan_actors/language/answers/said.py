"""An answer as plain English words with its numbers in digits, so that each reader is written once."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import TypeVar

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import numbers
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.words import word
from tucan_actors.records.lookups import fold

T = TypeVar("T")

LONGEST = 400
NUMBER = r"\d+(?:\.\d+)?"
_TOKEN = re.compile(r"\d+(?:[.,:/]\d+)*(?:(?:st|nd|rd|th)\b)?|(?<![\w.])\.\d+|[^\W\d_]+|[-,?%<>≤≥+/°'\"$€£]")
_SIGNS = str.maketrans(
    {"’": "'", "′": "'", "″": '"', "”": '"', "“": '"', "–": "-", "−": "-"} | dict.fromkeys("—…;!", ",")
)
_FRACTIONS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4"})
_MENDED = [
    (re.compile(pattern), meant)
    for pattern, meant in (
        (r"\b([ap])\. ?m\b\.?", r"\1m"),
        (r"\b(ca|approx|ft|lbs?|oz|nr|feb|aug|sept?|o[ck]t|nov|de[cz]|jan)\.", r"\1 "),
        (r"(?<=[a-z])'(?=[a-z])", ""),
        (r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=(?:mal|year|day|week|month))", " "),
        (r"(?<!\d)['\"](?!')|''(?<!\d'')", " "),
        (r"\.(?!\d)|(?<=[a-z.])\.|:(?!\d)|(?<=[a-z]) ?- (?=[a-z])", " , "),
        (r"<=", "≤"),
        (r">=", "≥"),
    )
]
_HESITATION = re.compile(r"(?:, )*\b(?:u+h+m*|u+m+|e+r+m*|a+h+m*|h+m+|e+h+m*)\b(?: ,)*|, like ,")


def _key(text: str) -> str:
    """Typed without umlauts, "März" is "Maerz"."""
    return re.sub(r"(?<=[aou])e", "", text)


def _tokens(text: str) -> list[str]:
    text = fold(text.translate(_FRACTIONS).translate(_SIGNS))
    for pattern, meant in _MENDED:
        text = pattern.sub(meant, text)
    return _TOKEN.findall(text)


class Glossary:
    """What is meant -> the phrases that say it. `a|b` is either word and `_` none. The longest phrase wins."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._meant = {
            tuple(_key(fold(one)) for one in words if one != "_"): meant
            for meant, listed in entries.items()
            for phrase in listed.split(",")
            for words in product(*(slot.split("|") for slot in phrase.split()))
        }
        self._longest = max(map(len, self._meant))

    def scan(self, words: Sequence[str]) -> Iterator[tuple[str, bool]]:
        """What each phrase means, and the words between, each with whether it was known."""
        keys, start = tuple(map(_key, words)), 0
        while start < len(words):
            ends = range(min(len(words), start + self._longest), start, -1)
            end = next((end for end in ends if keys[start:end] in self._meant), 0)
            yield (self._meant[keys[start:end]], True) if end else (words[start], False)
            start = end or start + 1

    def reword(self, words: Sequence[str]) -> list[str]:
        return " ".join(meant for meant, _ in self.scan(words)).split()


class _Wording(Struct, frozen=True):
    english: dict[str, str]
    german: dict[str, str]
    sets: dict[str, str]
    patterns: dict[str, str]


@cache
def _wording() -> _Wording:
    return datafiles.load(__package__, "wording.yaml", _Wording)


@cache
def _glossary(name: str) -> Glossary:
    return Glossary(getattr(_wording(), name))


@cache
def words_of(*names: str) -> frozenset[str]:
    return frozenset(one for name in names for one in _wording().sets[name].split())


@cache
def expression(written: str) -> re.Pattern[str]:
    """In a file, a line may end after any `|`."""
    return re.compile(re.sub(r"\|\n", "|", written.strip()))


def pattern(name: str) -> re.Pattern[str]:
    return expression(_wording().patterns[name])


def plain(text: str) -> list[str]:
    """The words in their own language."""
    return [one for one in _tokens(text[:LONGEST]) if one not in (",", "?", "-")]


def _german_numbers(words: Sequence[str]) -> Iterator[str]:
    keys, start = [_key(one) for one in words], 0
    while start < len(words):
        for end in range(min(len(words), start + 6), start, -1):
            joined = "".join(keys[start:end])
            stem = re.sub(r"(?:(?:und)?einhalb|mal)$", "", joined) if end == start + 1 else joined
            if joined != "ein" and (number := numbers.german(stem)) is not None:
                yield numbers.DIGIT_WORDS[number] if number < 10 else str(number)
                yield from ("mal",) if joined.endswith("mal") else ("einhalb",) if stem != joined else ()
                break
            if nth := numbers.german_ordinal(joined):
                yield f"{nth}th"
                break
        else:
            yield words[start]
        start = end


def _in_digits(said: Sequence[str]) -> Iterator[str]:
    words, start = [word(one) for one in said], 0
    while start < len(said):
        zero = said[start] in ("oh", "o", "zero", "nought") and numbers.text_at(words, start + 1) in numbers.DIGIT_WORDS
        if zero and (digit := numbers.figure(words, start + 1, False)) and 0 <= digit[1] < 10:
            start, text = digit[0], f"0{digit[1]}"
        elif nth := numbers.ordinal(words, start):
            start, text = nth[0], f"{nth[1]}th"
        elif (found := numbers.figure(words, start, False)) and (found[0] > start + 1 or said[start].isalpha()):
            start, text = found[0], str(found[1])
        else:
            start, text = start + 1, said[start]
        yield text


@lru_cache(1024)
def english(text: str, language: str) -> str:
    """Words between single spaces. A pause is a comma, and "third" is "3th"."""
    words = _tokens(text)
    if language == "de":
        words = _glossary("german").reword(list(_german_numbers(words)))
    fluent = _HESITATION.sub(" ", " ".join(words)).replace("- to ", "to ")
    said = " ".join(_in_digits(_glossary("english").reword(fluent.split())))
    return re.sub(r"(?:, )+", ", ", said).strip(" ,")


@dataclass(frozen=True)
class Said:
    text: str
    """What stands after every "no, sorry"."""
    withdrawn: tuple[str, ...]
    doubted: bool

    def heard(self, value: T, sure: bool = True) -> Heard[T]:
        return Heard(value, sure and not self.doubted and not self.withdrawn)


def is_a_request(said: str) -> bool:
    return bool(pattern("request").search(said))


def understand(text: str, language: str) -> Said | None:
    """None for a question, a request, or more than `LONGEST` characters."""
    if len(text) > LONGEST or is_a_request(said := english(text, language)):
        return None
    said, doubts = pattern("doubt").subn(" ", said)
    said = " ".join(pattern("filler").sub(" ", said).split())
    parts = [kept for part in pattern("correction").split(said) if (kept := part.strip(" ,"))]
    return Said(parts[-1], tuple(parts[:-1]), bool(doubts)) if parts else None


def affirmed(text: str) -> str:
    """Without what is denied, as in "not five, six"."""
    return re.sub(r" , not [^,]+$|^not [^,]+ (?:, but|,|but) ", "", text)


def of_a_clause(said: Said, read: Callable[[str], Heard[T] | None]) -> Heard[T] | None:
    """Reads it all, or else the one clause that holds a value, as in "two, a boy and a girl"."""
    text = affirmed(said.text)
    if found := read(text):
        return said.heard(found.value, found.sure and text == said.text)
    first, *others = re.split(r" (?:,|because|when|after) ", text)
    if others and (found := read(first)):
        for other in others:
            again = read(other)
            if again.value != found.value if again else re.search(r"\d|\b(?:not|no|or)\b", other):
                return None
        return Heard(found.value, False)
    return None


def without(text: str, *sets: str) -> str:
    idle = words_of(*sets)
    return " ".join(one for one in text.split() if one not in idle)
