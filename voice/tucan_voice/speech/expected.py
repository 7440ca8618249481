"""What a recogniser is told to expect, and which choice it then heard."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz import fuzz

from tucan_contracts.speech import Utterance
from tucan_voice.speakable import speakable

# Characters. Each word of a prompt costs time, and hints matter little in the answer to a closed question.
_CHOICES, _HINTS, _HINTS_IF_CLOSED = 240, 320, 60
_LONGEST_CHOICE = 200
LONG_WORD = 7
_ALIKE, _MOST_PIECES = 55, 3


@cache
def _knowledge() -> dict[str, Any]:
    return dict(yaml.safe_load((files(__package__) / "expected.yaml").read_text("utf-8")))


def _table(language: str, name: str) -> dict[str, Any]:
    return dict(_knowledge().get(language, {}).get(name, {}))


def _first(phrases: Iterable[str], room: int) -> list[str]:
    kept = []
    for phrase in dict.fromkeys(" ".join(re.sub(r"[<>|]", " ", phrase).split()) for phrase in phrases):
        if phrase and len(phrase) + 2 <= room:
            kept.append(phrase)
            room -= len(phrase) + 2
    return kept


def terms(utterance: Utterance) -> list[str]:
    choices = utterance.expects.choices if utterance.expects else ()
    return _first((*choices, *utterance.hints), _CHOICES + _HINTS)


def prompt(utterance: Utterance) -> str:
    """Choices come last and as sentences of their own, which is how Whisper heeds them most."""
    kind, choices = (utterance.expects.kind, utterance.expects.choices) if utterance.expects else ("text", ())
    said = [speakable(choice, utterance.language) if choice.isdecimal() else choice for choice in choices]
    answers = _first(said or _table(utterance.language, "prompts").get(kind, ()), _CHOICES)
    words = (one for one in utterance.hints if not one.endswith("?"))
    hints = _first(words, _HINTS if kind in ("text", "name", "drug") else _HINTS_IF_CLOSED)
    examples = _first((one for one in utterance.hints if one.endswith("?")), _HINTS_IF_CLOSED)
    sentences = filter(None, (", ".join(hints), *examples, *answers))
    return " ".join(one[0].upper() + one[1:] + "." * (one[-1] not in ".?!") for one in sentences)


def respelt(text: str, prompt: str) -> str | None:
    """`text` with a long word of the prompt in place of the words most like it, such as "spinal actone"."""
    hinted = {word.casefold(): word for word in re.findall(r"\w+", prompt)}
    words = list(re.finditer(r"\w+", text))
    missing = [key for key in hinted if len(key) >= LONG_WORD and key not in text.casefold()]
    found = []
    for at, first in enumerate(words):
        letters = ""
        for last in words[at : at + _MOST_PIECES]:
            if not last[0].isalpha() or last[0].casefold() in hinted:
                break
            letters += last[0].casefold()
            found += [(fuzz.ratio(key, letters), first.start(), last.end(), hinted[key]) for key in missing]
    likeness, start, end, word = max(found, default=(0, 0, 0, ""))
    return text[:start] + word + text[end:] if likeness >= _ALIKE else None


def stock_invention(words: Sequence[str], language: str) -> bool:
    """What Whisper has learnt from subtitles to write for noise."""
    return bool(re.fullmatch(_knowledge().get(language, {}).get("invented", ""), " ".join(words)))


def asides(language: str) -> frozenset[str]:
    """What callers say in place of an answer."""
    return frozenset(_knowledge().get(language, {}).get("asides", ()))


def as_expected(text: str, utterance: Utterance) -> str:
    for term, spellings in _table(utterance.language, "spellings").items():
        text = re.sub(rf"\b{spellings}\b", term, text)
    if not (expects := utterance.expects):
        return text
    if expects.kind == "digits":
        # "For one five" is a number only if it holds nothing else.
        same_sound = _table(utterance.language, "same_sound")
        digits = {word.casefold() for word in _table(utterance.language, "prompts").get("number", ())}
        mended = re.sub(r"\w+", lambda word: same_sound.get(word[0].casefold(), word[0]), text)
        words = re.findall(r"\w+", mended.casefold())
        text = mended if len(words) > 2 and digits.issuperset(words) else text
    return as_choice(text, expects.choices, utterance.language)


def as_choice(text: str, choices: Sequence[str], language: str) -> str:
    """The choice that is the same words as `text`, however they are written; otherwise `text`. Near is not enough."""
    if not choices or len(text) > _LONGEST_CHOICE:
        return text

    def words(phrase: str) -> list[str]:
        return re.findall(r"\w+", speakable(phrase, language).casefold().replace("'", "").replace("’", ""))

    heard, same_sound = words(text), _table(language, "same_sound")
    for form in (heard, [same_sound.get(word, word) for word in heard]):
        if form and len(same := {choice for choice in choices if words(choice) == form}) == 1:
            return same.pop()
    return text
