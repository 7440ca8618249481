"""What a request wants found: whether its words are a topic at all, and what else a note may call that."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split

_WORDS = tables_of(__package__, "topics.yaml")
_EITHER = re.compile(r",\s+(?:or\s+|and\s+)?|\s+(?:or|and)\s+")


class Otherwise:
    """The rest of a request that turns out to be no search of one chart."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Otherwise] | None":
        return (len(scene.words), cls()) if _WORDS["otherwise"].longest(scene.words, start)[1] else None


def bare(text: str) -> str:
    """Without "anything about her" and the like."""
    words, start = split(text), 0
    while (end := _WORDS["lead-ins"].longest(words, start)[0]) > start:
        start = end
    return text[words[start].start :].strip(" ?.\"'“”") if start < len(words) else ""


def is_a_search(arguments: Mapping[str, Any]) -> bool:
    """Free text takes in any words, so those that would make it another request are ruled out."""
    if "otherwise" in arguments:
        return False
    if "topic" not in arguments:
        return "searching" in arguments
    words = split(bare(arguments["topic"]))
    return bool(words) and not _WORDS["never-first"].longest(words, 0)[1] and not any(_WORDS["never"].within(words))


def synonyms(topic: str) -> tuple[str, ...]:
    parts = _EITHER.split(topic)
    return tuple(sorted({*parts, *(name for part in parts for name in _other_names(part))} - {topic}))


def _other_names(topic: str) -> Iterator[str]:
    words = split(topic)
    end, meanings = lexicon.phrases().longest(words, 0)
    for meaning in meanings if end == len(words) else ():
        if isinstance(meaning, Thing):
            yield from (" ".join(phrases).strip() for phrases in meaning.includes)
        elif isinstance(meaning, drugs.Drug):
            yield from drugs.names_of(meaning)
