"""The steps of common scales, such as "a few days" for "Several days"."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct, field

from tucan_actors import datafiles
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.ranges import RATE, Range
from tucan_actors.language.answers.said import Glossary, words_of


class _Step(Struct, frozen=True, forbid_unknown_fields=True):
    words: str
    like: str = ""
    within: str = ""
    others: tuple[str, ...] = field(default=(), name="else")
    weekly: tuple[float, float] | None = None


class _File(Struct, frozen=True):
    steps: dict[str, _Step]
    synonyms: dict[str, str]


@cache
def _file() -> _File:
    return datafiles.load(__package__, "scales.yaml", _File)


@cache
def synonyms() -> Glossary:
    return Glossary(_file().synonyms)


@cache
def _steps() -> Glossary:
    steps = _file().steps.items()
    return Glossary({f"?{name}": step.like for name, step in steps if step.like} | {n: s.words for n, s in steps})


def step_in(said: str, topic: frozenset[str]) -> Heard[str] | None:
    """The one step that is named. `topic` is what the labels are about: "difficult" in "Very difficult"."""
    words = [one for one in said.split() if one != ","]
    if [known for _, known in _steps().scan(words)] != [True]:
        words = [one for one in words if not topic.issuperset(synonyms().reword([one]))] or words
    words = ["never"] if words[-1:] == ["not"] and words[-1:] != said.split()[-1:] else words
    scanned = list(_steps().scan(words))
    named = [name for name, known in scanned if known]
    # Of "really often" and "no, not really", the last says most.
    named = [name for name in named[:-1] if name not in ("?very", "?quite", "quite", "?fair", "never")] + named[-1:]
    rest = {one for one, known in scanned if not known} - words_of("frame", "idle") - {"day", "days"}
    # People repeat the question: "I have trouble sleeping nearly every night".
    echo = words[:1] in (["i"], ["it"]) and len(scanned) < len(words)
    if len({name.lstrip("?") for name in named}) != 1 or len(rest) > (3 if echo else 1) or rest & words_of("negations"):
        return None
    if any(one[0].isdigit() or one in ("more", "less", "week", "month", "year") for one in rest):
        return None
    # "No energy" and "very easy" are about something else.
    if any(re.search(rf"\b(?:no|nothing|very|quite|extremely|little) {re.escape(one)}\b", said) for one in rest):
        return None
    denied = ("never", True) in scanned and named[-1].lstrip("?") != "never"
    return Heard(named[-1].lstrip("?"), not rest and not denied and not all(name[0] == "?" for name in named))


def among(said: Heard[str], labels: Sequence[str]) -> Heard[int] | None:
    step = _file().steps[said.value]
    for name in (said.value, step.within, *step.others):
        if name and labels.count(name) == 1:
            return Heard(labels.index(name), said.sure and name not in step.others)
    return None


def rate_of(name: str) -> Range | None:
    weekly = _file().steps[name].weekly if name else None
    return weekly and Range(*weekly, RATE)
