"""Reads directions such as "500mg po q8h x7d #21", a phrase at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.numbers import figure, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split
from tucan_actors.tools.prescribing.sig import TO, Sig

_TOKEN = re.compile(
    r"""(?ix)
    (?P<number> [1-9][0-9]{0,2}(?:,[0-9]{3}){1,2}(?![0-9]) | [0-9]{0,7}\.[0-9]{1,4}(?![0-9]) | [0-9]{1,7}(?![0-9]) )
    | (?:[a-z]\.){1,3}[a-z]\b\.? | [^\W\d_]+ | \d+ | \S
    """
)
_LONGEST_PHRASE = 7
_LONGEST_TEXT = 400
_MOST_IN_ONE_DOSE = 9
_RANGES = ("dose", "count", "times", "every")
_WHOLE = ("times", "refills")
_RUN_OF_WORDS = re.compile(r"(?i)(?:[a-z]+|[0-9]+)(?:[ -](?:[a-z]+|[0-9]+)){0,9}")
_FRACTIONS = {"1/2": "0.5", "1/4": "0.25", "3/4": "0.75"}


class _Table(Struct):
    spellings: dict[str, str]
    sets: dict[str, str]
    phrases: dict[str, dict[str, str]]
    between: str
    symptoms: str


_TABLE = datafiles.load(__package__, "directions.yaml", _Table)
_SPELLINGS = {other: word for word, others in _TABLE.spellings.items() for other in others.split()}
_SYMPTOMS = phrases_of(_TABLE.symptoms)


@cache
def _phrases() -> dict[tuple[str, ...], dict[str, str]]:
    """Unlike the lexicon, this tells a word from its plural: qds is four times a day, and qd once."""
    sets = {f"${name}": words.split() for name, words in _TABLE.sets.items()}
    found = {}
    for listed, fields in _TABLE.phrases.items():
        for phrase in listed.split(","):
            parts = phrase.split()
            for words in product(*([w for one in part.split("|") for w in sets.get(one, [one])] for part in parts)):
                chosen = {part.split("|")[0]: word for part, word in zip(parts, words, strict=True) if "$" in part}
                said = tuple(word for word in words if word != "_")
                found[said] = {name: chosen.get(value, value).replace("meq", "mEq") for name, value in fields.items()}
    return found


@dataclass(frozen=True)
class _Token:
    text: str
    end: int
    number: str = ""
    is_a_share: bool = False
    """Said as "half" or "1/2", which needs a unit or a tablet to be a share of."""


def _spelled(text: str, start: int) -> tuple[int, str] | None:
    """The end in the text and the value of a number that is not in digits alone."""
    words = split(run[0]) if (run := _RUN_OF_WORDS.match(text, start)) else []
    found = figure(words, 0, clipped=False)
    if not found or (found[0] == 1 and not words[0].text.isalpha()):
        return None
    return start + words[found[0] - 1].end, str(found[1])


def _tokens(text: str, start: int) -> list[_Token]:
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(text, start, start + _LONGEST_TEXT):
        if tokens and match.end() <= tokens[-1].end:
            continue
        said = match[0].lower()
        written = said.replace(",", "") if match["number"] else "0.5" if said == "half" else ""
        end, number = _spelled(text, match.start()) or (match.end(), written)
        if not number:
            said = said.replace(".", "") or said
            tokens.append(_Token(_SPELLINGS.get(said, said), match.end()))
            continue
        number, before = f"{Decimal(number).normalize():f}", [token.text for token in tokens[-3:]]
        is_a_share = said == "half"
        if before[-2:-1] == ["N"] and before[-1] in ("-", TO, "to", "or", "/") and before[0] != "from":
            low, sign = tokens[-2].number, before[-1]
            number = _FRACTIONS.get(f"{low}/{number}", f"{low}/{number}") if sign == "/" else f"{low}{TO}{number}"
            is_a_share = is_a_share or tokens[-2].is_a_share or (sign == "/" and "/" not in number)
            del tokens[-2:]
        tokens.append(_Token("N", end, number, is_a_share))
    # A hyphen that joins words, as in "7-day", says nothing. One before a number may be a minus.
    return [
        one
        for one, after in zip(tokens, [*tokens[1:], None], strict=False)
        if one.text != "-" or (after and after.number)
    ]


def _sound(name: str, number: str) -> bool:
    ends = number.split(TO)
    if "/" in number:
        return name in ("dose", "was") and len(ends) == 1
    if len(ends) > 1 and not (name in _RANGES and len(ends) == 2 and Decimal(ends[0]) < Decimal(ends[1])):
        return False
    return not (name in _WHOLE and "." in number) and (ends[0] != "0" or name in ("refills", "dose"))


def _phrase_at(tokens: Sequence[_Token], start: int) -> tuple[int, Sig] | None:
    for end in range(min(len(tokens), start + _LONGEST_PHRASE), start, -1):
        if (fields := _phrases().get(tuple(token.text for token in tokens[start:end]))) is None:
            continue
        numbers = dict(zip(("N", "N2"), (token.number for token in tokens[start:end] if token.number), strict=False))
        if not all(_sound(name, numbers[value]) for name, value in fields.items() if value in numbers):
            return None
        if fields.keys() == {"dose"} and tokens[start].is_a_share:
            return None
        sig = Sig(**{name: numbers.get(value, value) for name, value in fields.items()})
        if sig.each in ("tablet", "capsule") and sig.count.isdigit() and int(sig.count) > _MOST_IN_ONE_DOSE:
            sig = Sig(quantity=sig.count, quantity_unit=sig.each)
        return end, sig
    return None


def _prefixes(text: str, start: int) -> Iterator[tuple[int, Sig]]:
    """After each further phrase: its end in the text, and all that has been said."""
    tokens, index, sig = _tokens(text, start), 0, Sig()
    while found := _phrase_at(tokens, index):
        index, more = found
        if not (both := sig.plus(more)):
            return
        yield tokens[index - 1].end, (sig := both)
        while index < len(tokens) and tokens[index].text in _TABLE.between.split() and not _phrase_at(tokens, index):
            index += 1


@dataclass(frozen=True)
class Directions:
    """Any of dose, route, frequency, duration, quantity, refills and what the drug is for."""

    sig: Sig
    said: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Directions] | None":
        words, found = scene.words, None
        ends = {word.end: index + 1 for index, word in enumerate(words)}
        for end, sig in _prefixes(scene.text, words[start].start):
            found = (ends[end], sig) if end in ends else found
        index, sig = found or (start, Sig())
        if reason := _reason(scene, index, cued=bool(sig.as_needed)):
            found = reason[0], replace(sig, reason=reason[1])
        if (
            found
            and found[0] < len(words)
            and (rest := cls.read(scene, found[0] + (words[found[0]].text == "," and found[0] + 1 < len(words))))
        ):
            found = (rest[0], both) if (both := found[1].plus(rest[1].sig)) else found
        return (found[0], cls(found[1], scene.said(start, found[0]))) if found else None


def _reason(scene: Scene, start: int, cued: bool) -> tuple[int, str] | None:
    words = scene.words
    if text_at(words, start) == "for":
        start += 1 + (text_at(words, start + 1) in ("her", "his", "their", "a", "an", "the"))
    elif not cued:
        return None
    end, meanings = lexicon.phrases().longest(words, start)
    if not any(isinstance(sense, Thing) and sense.section == "conditions" for sense in meanings):
        end = start
    end = max(end, _SYMPTOMS.longest(words, start)[0])
    return (end, scene.said(start, end)) if end > start else None


def together(parts: Sequence[Directions]) -> Sig | None:
    sig: Sig | None = Sig()
    for part in parts:
        sig = sig and sig.plus(part.sig)
    return sig


def whole(text: str, today: date) -> Sig | None:
    """The text as directions, if that is all that it holds."""
    text = text.strip().rstrip(".!")
    words = split(text)
    while words and words[-1].text in ("please", "thanks", ","):
        words.pop()
    found = Directions.read(Scene(text, words, today), 0) if words else None
    return found[1].sig if found and found[0] >= len(words) else None


def strength_in(name: str) -> tuple[Sig, str]:
    """The one strength in a product's name, and the name without it."""
    found = []
    for word in split(name):
        tokens = _tokens(name, word.start)
        if tokens[0].number and (phrase := _phrase_at(tokens, 0)) and phrase[1].unit:
            found.append((phrase[1], word.start, tokens[phrase[0] - 1].end))
    rest = "".join(sign for at, sign in enumerate(name) if not any(start <= at < end for _, start, end in found))
    return found[0][0] if len(found) == 1 else Sig(), " ".join(rest.split())
