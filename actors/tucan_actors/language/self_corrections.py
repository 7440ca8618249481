"""Reads "pulse 80, no sorry, 88" as "pulse 88". What is corrected must be the only one of its kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Sort, phrases_of
from tucan_actors.language.numbers import DIGIT_WORDS, NUMBER_WORDS, ordinal, text_at
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Phrases, Word, split

MOST_WORDS = 70


class _Table(Struct):
    markers: str
    adding: str
    kinds: dict[str, str]


_TABLE = datafiles.load(__package__, "self_corrections.yaml", _Table)
_MARKERS, _ADDING = phrases_of(_TABLE.markers), phrases_of(_TABLE.adding)
_KINDS: Phrases[object] = Phrases()
for _kind, _listed in _TABLE.kinds.items():
    phrases_of(_listed, _kind, _KINDS)

_PAUSES = (",", ".", ";", "!", "…")
_ARTICLES = ("a", "an", "the")
_DATES = ("ordinal", "day", "month")
_IN_A_NUMBER = ("hundred", "thousand", "point", "oh")
_BETWEEN = (*_PAUSES, "on", "at", "in", "with", "but")
_LISTING = ("or", "nor", "and", "to", "through")
_CONTRASTED = ("number", "part of the day", "doctor", *_DATES)
_CLOSINGS = re.compile(r"(?i)(?:\W+(?:please|thanks|thank you|sorry|instead))*[\s,.!?]*$")
# After a bare "no" anything else may be denied: "cough, no fever".
_AFTER_A_BARE_NO = ("number", "part of the day", *_DATES)


@dataclass(frozen=True)
class _Piece:
    kind: str
    """Empty for a word that only the same word stands in for."""
    shape: object
    words: Sequence[Word]


def corrected(text: str) -> str:
    """Unchanged wherever it is not certain what is replaced, so that the request is then passed on."""
    words = split(text)
    for start, end, bare in _markers(words) if len(words) <= MOST_WORDS else ():
        if not any(_ADDING.within(words[end:])) and (mended := _mended(text, words[:start], words[end:], bare)):
            return corrected(mended)
    return text


def correction_in(text: str) -> str | None:
    """What follows the "no," or "sorry, I mean" with which the words begin, and so corrects an earlier turn."""
    index = _after_markers(words := split(text))
    return text[words[index].start :] if 0 < index < len(words) else None


def tries(text: str) -> list[str]:
    """What was said first, and each correction after it. The first is empty if the words begin by correcting."""
    words = split(text)
    if index := _after_markers(words):
        return ["", *tries(text[words[index - 1].end :])]
    for start, end, _ in _markers(words) if len(words) <= MOST_WORDS else ():
        return [text[: words[start].start].strip(), *tries(text[words[end].start :])]
    return [text.strip()]


def without_denied(text: str) -> str:
    """Only the Wednesday of "not Tuesday, Wednesday" and "Wednesday, not Tuesday". A list that is ruled out stays."""
    words = split(text)
    denials = [index for index, one in enumerate(words) if one.text == "not"]
    if len(denials) != 1 or len(words) > MOST_WORDS:
        return text
    at = denials[0]
    before, after = (
        [one for one in _pieces(text, part) if one.words[0].text not in _BETWEEN]
        for part in (words[:at], words[at + 1 :])
    )
    for length in range(1, len(after) + 1):
        denied, rest = after[:length], after[length:]
        if denied[0].kind not in _CONTRASTED or denied[-1].words[-1].plural:
            break
        start, end = words[at].start, denied[-1].words[-1].end
        if _places(before[-length:], denied):
            if not rest:
                return text[: before[-1].words[-1].end] + text[end:]
        elif _places(rest[:length], denied) and text_at(words, at - 1) not in ("but", "just"):
            goes_on = any(one.kind == denied[0].kind or one.shape in _LISTING for one in rest[length : length + 1])
            if not goes_on and (gap := re.match(r"(?i)[\s,.;…]+(?:but )?(?=\w)", text[end:])):
                return text[:start] + text[end + gap.end() :]
    return text


def _after_markers(words: Sequence[Word]) -> int:
    index = 0
    while (end := max(_MARKERS.longest(words, index)[0], index + (index and text_at(words, index) in _PAUSES))) > index:
        index = end
    return index


def _markers(words: Sequence[Word]) -> Iterator[tuple[int, int, bool]]:
    """Each run of markers with the pauses around it, and whether it is a "no" that runs on into the next word."""
    index = 1
    while index < len(words):
        if not _MARKERS.longest(words, index)[1]:
            index += 1
            continue
        first = start = index
        while start and words[start - 1].text in _PAUSES:
            start -= 1
        while (end := max(_MARKERS.longest(words, index)[0], index + (text_at(words, index) in _PAUSES))) > index:
            index = end
        # In "and make it 30 minutes" something is added, and "no. 12" is a number.
        said = [one.text for one in words[first:index]]
        if start and index < len(words) and words[start - 1].text != "and" and (said != ["no", "."] or start < first):
            yield start, index, said == ["no"] and words[index].text not in _ARTICLES


def _mended(text: str, before: Sequence[Word], after: Sequence[Word], bare: bool) -> str | None:
    old, new = _pieces(text, before), _pieces(text, after)
    first = next((one for one in new if one.kind), None)
    if not first or (bare and (first.kind not in _AFTER_A_BARE_NO or first.words[-1].plural)):
        return None
    # At once: the words just before the marker are said again.
    for length in range(min(len(old), len(new)), 0, -1):
        # In "move it from Monday to Tuesday, no, Wednesday", it is where it goes that is corrected.
        target = len(old) - length - 1
        since = target if target >= 0 and old[target].shape == "to" and first.kind in _DATES else 0
        if first in new[:length] and _places(old[since:], new[:length]) == [len(old) - since - length]:
            return _lead(text[: old[-length].words[0].start], after) + text[after[0].start :]
    # Afterwards: all that follows the marker replaces something earlier.
    closing = _CLOSINGS.search(text, after[0].start)
    assert closing
    new = [one for one in new if one.words[0].start < closing.start()]
    if (bare and first.kind == "number") or not new or len(places := _places(old, new)) != 1:
        return None
    begins, ends = old[places[0]].words[0], old[places[0] + len(new) - 1].words[-1]
    repair = text[after[0].start : closing.start()]
    tail = "?" * ("?" in closing[0])
    return _lead(text[: begins.start], after) + repair + text[ends.end : before[-1].end] + tail


def _lead(text: str, repair: Sequence[Word]) -> str:
    """What stands before the replaced words, less an article or a sign that the repair brings along."""
    return re.sub(r"(?i)\b(?:an?|the) $|\$$", "", text) if repair[0].text in (*_ARTICLES, "$") else text


def _places(old: Sequence[_Piece], new: Sequence[_Piece]) -> list[int]:
    def stands_in(one: _Piece, other: _Piece) -> bool:
        # "Eighty two, no, three" may be 83.
        last_digit = one.kind == "number" and len(one.words) > len(other.words) == 1 and other.words[0].text.isalpha()
        return (one.kind, one.shape) == (other.kind, other.shape) and not (
            last_digit and other.words[0].text in DIGIT_WORDS
        )

    return [at for at in range(len(old) - len(new) + 1) if all(map(stands_in, old[at:], new))]


def _pieces(text: str, words: Sequence[Word]) -> list[_Piece]:
    pieces, start = [], 0
    while start < len(words):
        if words[start].text in (*_ARTICLES, ",", "$") and text_at(words, start + 1) not in ("m", "."):
            start += 1
            continue
        end, kind, shape = _piece_at(text, words, start)
        pieces.append(_Piece(kind, shape, words[start:end]))
        start = end
    return pieces


def _piece_at(text: str, words: Sequence[Word], start: int) -> tuple[int, str, object]:
    said = words[start].text
    if said in ("dr", "doctor") and text_at(words, name := start + 1 + (text_at(words, start + 1) == ".")).isalpha():
        return name + 1, "doctor", None
    end, kinds = _KINDS.longest(words, start)
    stop, meanings = lexicon.phrases().longest(words, start)
    if stop > end and (term := _term(meanings)):
        return stop, term, None
    if kinds:
        return end, str(kinds[0]), None
    if nth := ordinal(words, start):
        return nth[0], "ordinal", None
    end = start
    while _is_of_a_number(words, end) and (end == start or _run_together(text, words[end - 1], words[end])):
        end += 1
    if end > start and said not in _IN_A_NUMBER[1:]:
        # A pressure, a date and a phone number each have their own count of parts.
        return end, "number", max(sum(one.text[0].isdigit() for one in words[start:end]), 1)
    return start + 1, "", words[start].singular


def _term(meanings: Sequence[object]) -> str:
    for one in meanings:
        if isinstance(one, Drug) and not one.by_purpose:
            return "drug"
        if isinstance(one, Measurement) or (isinstance(one, Thing) and one.section == "procedures"):
            return "test"
        if isinstance(one, Thing | Sort):
            return str(one.section) if isinstance(one, Thing) else one.topic
    return ""


def _is_of_a_number(words: Sequence[Word], index: int) -> bool:
    said = text_at(words, index)
    spelled = (said in NUMBER_WORDS and not ordinal(words, index)) or said in _IN_A_NUMBER
    return spelled or bool(re.fullmatch(r"[0-9.:/-]*[0-9]", said))


def _run_together(text: str, one: Word, other: Word) -> bool:
    return one.text[0].isdigit() == other.text[0].isdigit() and text[one.end : other.start] in (" ", "-", "/")
