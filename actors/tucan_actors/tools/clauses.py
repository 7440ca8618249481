"""Cuts a request where a new command begins, and says which tools each part could be for. It needs no context."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tucan_actors.language.words import Phrases, Word, split
from tucan_actors.tools.tool import Text, Tool
from tucan_actors.tools.vocabulary import COMMON, phrases_of

MOST_WORDS = 120

_COLON = re.compile(r"(?<!\d):|:(?!\d)")


@dataclass(frozen=True)
class Clause:
    text: str
    tools: tuple[Tool, ...] = ()
    """Empty for a question about the chart, or anything else that is no command."""
    literal: str | None = None
    """What follows its colon, if a tool takes that as typed."""
    waits: bool = False
    """It is to be done after the clause before it."""

    @property
    def whole(self) -> str:
        return self.text if self.literal is None else f"{self.text}: {self.literal}"


@lru_cache(64)
def _index(tools: tuple[Tool, ...]) -> tuple[Phrases[object], Phrases[object]]:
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
        if end == start:
            break
        places.append(start := end)
    return places


def verb_ends(words: Sequence[Word], start: int, tools: tuple[Tool, ...]) -> dict[Tool, tuple[int, int]]:
    """For each tool whose verb opens the words: where the longest such verb begins and ends."""
    verbs, found = _index(tools)[0], {}
    for place in openings(words, start):
        for end, named in verbs.every(words, place):
            # "Orders for A1c" and "new allergies" ask what there is.
            a_noun = words[place].plural or (words[place].text == "new" and words[end - 1].plural)
            found.update({t: (place, end) for t in named if isinstance(t, Tool) and not (a_noun and t.writes)})
    return found


def is_a_question(text: str) -> bool:
    words = split(text[:200])
    return bool(COMMON["questions"].longest(words, openings(words, 0)[-1])[1])


def clauses(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    head, *literal = _COLON.split(text, 1)
    if literal:
        *before, last = _cut(head, tools)
        if takers := tuple(tool for tool in last.tools if tool.vocabulary and tool.vocabulary.literal):
            return [*before, replace(last, tools=takers, literal=literal[0].strip())]
    return _afterthought(text, tools) or _cut(text, tools)


def _afterthought(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    """Reads "she has gout, add it to the problem list" as "add she has gout to the problem list"."""
    words = split(text)
    for start in range(2, min(len(words), MOST_WORDS)):
        if words[start - 1].text not in (",", ".", ";"):
            continue
        for begins, end in set(verb_ends(words, start, tools).values()):
            if end < len(words) and words[end].text in ("it", "that"):
                remark = text[: words[start - 1].start]
                if "?" in remark or is_a_question(remark) or verb_ends(words, 0, tools):
                    return []
                turned = f"please {text[words[begins].start : words[end - 1].end]} {remark}{text[words[end].end :]}"
                # Free text would take in any remark at all.
                typed = tuple(
                    tool
                    for tool in _candidates(split(turned), tools, by_key=False)
                    if tool.category == "charting" and all(one.kind is not Text for one in tool.parameters)
                )
                if typed and len(_cut(turned, tools)) == 1:
                    return [Clause(turned, typed)]
    return []


def _cut(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    words = split(text)
    if len(words) > MOST_WORDS:
        return [Clause(text)]
    starts = [0]
    for index in range(1, len(words)):
        joined = words[index - 1].text == "," or COMMON["joins"].longest(words, index - 1)[1]
        if not joined or openings(words, starts[-1])[-1] >= index - 1:
            continue
        # A verb alone is not enough: "schedule" and "order" are nouns too, and "add" may go on a list.
        if _candidates(words[index:], tools, by_key=False) or COMMON["questions"].longest(words, index)[1]:
            starts.append(index)
    found: list[Clause] = []
    begins = 0
    for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
        candidates = _candidates(words[start:end], tools, by_key=True)
        if found and not candidates and not found[-1].tools:
            found.pop()  # Questions stay together, as one may lean on the next.
        else:
            begins = words[start].start if start else 0
        stop = end
        while start < stop and _is_a_join(words[stop - 1]):
            stop -= 1
        said = text[begins : words[stop - 1].end] if start < stop and end < len(words) else text[begins:]
        waits = start > 0 and any(COMMON["then"].within(words[max(0, start - 2) : start + 2]))
        found.append(Clause(said, candidates, waits=waits))
    return found if any(clause.tools for clause in found) else [Clause(text)]


def _is_a_join(word: Word) -> bool:
    return word.text == "," or (word.text != "?" and bool(COMMON["joins"].longest([word], 0)[1]))


def _candidates(words: Sequence[Word], tools: tuple[Tool, ...], by_key: bool) -> tuple[Tool, ...]:
    found = set(verb_ends(words, 0, tools))
    if by_key:
        found.update(tool for tool in _index(tools)[1].within(words) if isinstance(tool, Tool))
        if any(one.text[0].isdigit() for one in words) and words[-1].text != "?":
            found.update(tool for tool in tools if _is_shorthand(tool, words))
    return tuple(tool for tool in tools if tool in found and _has_its_noun(tool, words)) if found else ()


def _is_shorthand(tool: Tool, words: Sequence[Word]) -> bool:
    if not tool.vocabulary or not tool.vocabulary.bare:
        return False
    tables = filter(None, (tool.vocabulary.needs, tool.vocabulary.about))
    return any(table.longest(words, openings(words, 0)[-1])[1] for table in tables)


def _has_its_noun(tool: Tool, words: Sequence[Word]) -> bool:
    assert tool.vocabulary
    if tool.vocabulary.never and any(tool.vocabulary.never.within(words)):
        return False
    if tool.vocabulary.also_needs and not any(tool.vocabulary.also_needs.within(words)):
        return False
    if tool.vocabulary.singular and (needs := tool.vocabulary.needs):
        ends = (end for index in range(len(words)) if (end := needs.longest(words, index)[0]) > index)
        return next((not words[end - 1].plural for end in ends), False)
    tables = list(filter(None, (tool.vocabulary.needs, tool.vocabulary.about)))
    return not tables or any(any(table.within(words)) for table in tables)
