"""What a caller's words say about the call itself: a command to the operator, or that more is to come."""

import re
from functools import cache
from itertools import pairwise
from typing import Literal, get_args

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.numbers import cardinal
from tucan_actors.language.small_talk import classify
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, split
from tucan_actors.router.awaiting import position
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TopicName
from tucan_actors.tools.openings import is_a_question
from tucan_contracts.api import Expectation
from tucan_contracts.voice import SoFar

Command = Literal["pause", "resume", "wait", "hush"]

AT_ONCE, BRIEFLY, SOON, USUALLY, A_WHILE, LONG = 0.2, 0.35, 0.38, 0.55, 0.9, 1.8
"""Seconds of silence that end a turn."""
_WHOLE_NUMBER = 10
"""Digits. A shorter phone number is whole only after a long silence."""
_SHORTEST_REQUEST = 4
"""Words."""
_SUBJECTS = (*get_args(TopicName), *get_args(Detail))
_WAITS = {"name": A_WHILE, "date": A_WHILE, "text": A_WHILE, "drug": A_WHILE}
_YEAR = re.compile(r"\b(19|20)\d\d\W*\Z")
_PLEASE = re.compile(r"(?i),? please(?=\W*\Z)")
_LABEL = re.compile(r"\[[^\d\]]*\]|\([^\d)]*\)|\*[^\d*]*\*")
"""Of a sound, as in "(coughs)"."""

_Words = tuple[str, ...]


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    polite: str
    commands: dict[Command, str]
    hesitations: str
    noises: str
    plain: str
    unfinished: str
    requests: str
    stranded: str
    corrections: str
    objections: str
    what: str
    last_words: str
    ends_of_what: str
    leading_on: str


_FILE = datafiles.load(__package__, "cues.yaml", _File)


def _words(text: str) -> _Words:
    return tuple(one.text for one in split(text) if any(map(str.isalnum, one.text)))


@cache
def _phrases(listed: str) -> frozenset[_Words]:
    return frozenset(map(_words, listed.split(",")))


def command_in(text: str) -> Command | None:
    said = tuple(one for one in _words(text) if (one,) not in _phrases(_FILE.polite))
    return next((name for name, listed in _FILE.commands.items() if said in _phrases(listed)), None)


def says_nothing(text: str) -> bool:
    """Also true of "uh-huh" cut in two; it is no plain yes."""
    rest = "".join(one for one in _words(_LABEL.sub(" ", text)) if (one,) not in _phrases(_FILE.hesitations))
    return not rest or bool(re.fullmatch(_FILE.noises, rest))


def takes_back(text: str) -> bool:
    said = tuple(one for one in _words(text) if (one,) not in _phrases(_FILE.hesitations))
    return any(said[:count] in _phrases(_FILE.objections) for count in (1, 2))


def is_one_word(text: str) -> bool:
    return len(set(_words(text))) == 1


def is_expected(text: str, expects: Expectation | None) -> bool:
    """A plain yes or no, or one of the choices."""
    return _words(text) in (*_phrases(_FILE.plain), *map(_words, expects.choices if expects else ()))


def patience(so_far: SoFar) -> float:
    text, expects = so_far.text.strip(), so_far.expects
    words, kind, talk = _words(text), expects.kind if expects else None, classify(text).kind
    if command_in(text):
        return BRIEFLY
    endings = _phrases(_FILE.unfinished) | _phrases(_FILE.hesitations)
    if text.endswith("?") and len(words) > 3 and _asks_what(words):  # "What is she allergic to?"
        endings -= _phrases(_FILE.stranded)
    if len(words) > 1 and not talk:
        endings |= _phrases(_FILE.corrections)
    if text.endswith((",", "...", "…", "-")) or (not talk and _ends_in(words, endings)):
        return LONG
    if not talk and any(words[-n - 1 : -1] in _phrases(_FILE.requests) for n in (2, 3, 4)):  # "Could I book"
        return A_WHILE
    if talk == "no":  # It is often the start of "no, Wednesday".
        return BRIEFLY if kind == "yes-no" else LONG
    if talk == "yes" and kind == "yes-no":
        return AT_ONCE
    if talk == "greeting":  # A request usually follows.
        return USUALLY
    if talk:
        return BRIEFLY
    if expects and kind == "choice" and (position(text, len(expects.choices)) is not None or _chosen(words, so_far)):
        return AT_ONCE
    if kind == "digits" or (kind != "number" and not _YEAR.search(text) and _trailing_digits(text) >= 3):
        return A_WHILE if _trailing_digits(text) >= _WHOLE_NUMBER else LONG
    if kind == "date" and _YEAR.search(text):
        return BRIEFLY
    return _WAITS.get(kind or "", SOON if _is_a_whole_request(text) else USUALLY)


def _is_a_whole_request(text: str) -> bool:
    """A recogniser puts a question mark after half a question too, so the last words must name what is asked about.
    An order that ends in a drug or a test goes on to its dose or its value."""
    text = _PLEASE.sub("", text)
    said = _words(text)
    if len(said) < _SHORTEST_REQUEST:
        return False
    if not (text.endswith("?") and is_a_question(text)):
        wants = not _phrases(_FILE.requests).isdisjoint(pairwise(said))
        return wants and _ends_in(said, _phrases(_FILE.last_words))
    if _asks_what(said) and _ends_in(said, _phrases(_FILE.ends_of_what)):
        return True
    if _ends_in(said, _phrases(_FILE.stranded) | _phrases(_FILE.leading_on)):
        return False
    words = name_words(text)
    ending = (lexicon.phrases().longest(words, start) for start in range(len(words)))
    meanings = next((found for end, found in ending if end == len(words) and found), ())
    named = any(isinstance(one, Drug | Measurement | Thing) or one in _SUBJECTS for one in meanings)
    return named or _ends_in(said, _phrases(_FILE.last_words))


def _asks_what(words: _Words) -> bool:
    return any((one,) in _phrases(_FILE.what) for one in words)


def _ends_in(words: _Words, phrases: frozenset[_Words]) -> bool:
    return any(words[-n:] in phrases for n in (1, 2, 3))


def _chosen(words: _Words, so_far: SoFar) -> bool:
    """Whether the words are one of the choices, and not the start of another."""
    choices = [_words(one) for one in so_far.expects.choices] if so_far.expects else []
    return [one for one in choices if one[: len(words)] == words] == [words]


def _trailing_digits(text: str) -> int:
    count = 0
    for one in reversed(split(text)):
        if found := cardinal([one], 0):
            count += len(one.text) if one.text.isdigit() else len(str(found[1]))
        elif one.text.isalpha() and one.text != "oh":
            break
        else:
            count += max(sum(map(str.isdigit, one.text)), one.text == "oh")
    return count
