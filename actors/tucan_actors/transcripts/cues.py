"""Looks for the phrases of cues.yaml."""

from collections.abc import Iterator, Sequence

from tucan_actors import datafiles
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.words import Word

_CUES = {
    name: phrases_of(listed, exact=True)
    for name, listed in datafiles.load(__package__, "cues.yaml", dict[str, str]).items()
}


def end_of(words: Sequence[Word], start: int, *cues: str) -> int:
    """Where the longest such phrase at `start` ends; `start` if there is none."""
    return max(_CUES[cue].longest(words, start)[0] for cue in cues)


def past(words: Sequence[Word], start: int, *cues: str) -> int:
    """The first place from `start` on that is neither such a phrase nor punctuation."""
    while start < len(words):
        end = max(end_of(words, start, *cues), start + (not words[start].text[-1].isalnum()))
        if end == start:
            break
        start = end
    return start


def places(words: Sequence[Word], *cues: str) -> Iterator[tuple[int, int]]:
    for start in range(len(words)):
        if (end := end_of(words, start, *cues)) > start:
            yield start, end


def has(words: Sequence[Word], *cues: str) -> bool:
    return any(places(words, *cues))
