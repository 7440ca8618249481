"""Finds the verb that opens a request, behind its politeness."""

from collections.abc import Sequence
from functools import lru_cache

from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.words import Phrases, Word, split
from tucan_actors.tools import remarks
from tucan_actors.tools.tool import Tool
from tucan_actors.tools.vocabulary import COMMON


@lru_cache(64)
def index_of(tools: tuple[Tool, ...]) -> tuple[Phrases[object], Phrases[object]]:
    verbs: Phrases[object] = Phrases()
    keys: Phrases[object] = Phrases()
    for tool in tools:
        if tool.vocabulary:
            phrases_of(tool.vocabulary.verbs, tool, verbs)
            phrases_of(tool.vocabulary.keys, tool, keys)
    return verbs, keys


def openings(words: Sequence[Word], start: int) -> list[int]:
    """Where a request's first real word can stand, after more and more politeness."""
    places = [start]
    while start < len(words):
        end = start + 1 if words[start].text in (",", ".", "!") else COMMON["openings"].longest(words, start)[0]
        if (end := max(end, remarks.introduction_end(words, start))) == start:
            break
        places.append(start := end)
    return places


def verb_ends(words: Sequence[Word], start: int, tools: tuple[Tool, ...]) -> dict[Tool, tuple[int, int]]:
    """For each tool whose verb opens the words: where the longest such verb begins and ends."""
    verbs, found = index_of(tools)[0], {}
    for place in openings(words, start):
        for end, named in verbs.every(words, place):
            # "Orders for A1c" and "new allergies" ask what there is.
            a_noun = (words[place].plural and words[place].text != "avs") or (
                words[place].text == "new" and words[end - 1].plural
            )
            found.update({t: (place, end) for t in named if isinstance(t, Tool) and not (a_noun and t.writes)})
    return found


def is_a_question(text: str) -> bool:
    words = split(text[:200])
    start = openings(words, 0)[-1]
    return bool(COMMON["questions"].longest(words, start)[1]) and not COMMON["delegating"].longest(words, start)[1]
