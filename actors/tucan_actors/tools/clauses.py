"""Cuts a request where a new command begins, and says which tools each part could be for. It needs no context."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from tucan_actors.language.numbers import NUMBER_WORDS
from tucan_actors.language.words import IN_HAND, Word, split
from tucan_actors.tools import remarks, rewording
from tucan_actors.tools.openings import index_of, openings, verb_ends
from tucan_actors.tools.tool import Tool
from tucan_actors.tools.vocabulary import COMMON

MOST_WORDS = 120
MOST_READINGS = 3
STARTS_A_DRUG = ("start_medication", "change_medication", "renew_medication", "medication_shorthand")

_MAKES_A_TASK = ("create_task", "delegate_task")
_ASKS_WHAT_WAS_DONE = re.compile(r"(?:(?:why|when) )?did (?:we|i|you|they|s?he) [^,.;?]*(?<! please)")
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
    said: str = ""
    """As the user put it, where `text` is reworded or lacks a remark."""
    remark: str = ""
    """What was said before it to explain it."""
    others: tuple["Clause", ...] = ()
    """Further ways to read the same words, tried in order."""

    @property
    def whole(self) -> str:
        return self.said or (self.text if self.literal is None else f"{self.text}: {self.literal}")


def clauses(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    return list(_clauses(text, tools))


@lru_cache(IN_HAND)
def _clauses(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    head, *literal = _COLON.split(text, 1)
    if not literal and not _may_hold_a_command(split(text), tools):
        return [Clause(text)]
    if literal:
        *before, last = _with_lead_in(head, tools)
        if takers := tuple(tool for tool in last.tools if tool.vocabulary and tool.vocabulary.literal):
            said = last.said and f"{last.said}:{literal[0]}"
            return [*before, replace(last, tools=takers, literal=literal[0].strip(), said=said)]
    if len(words := split(text)) > MOST_WORDS or _is_taken_back(words, tools):
        return [Clause(text)]
    labelled = rewording.labelled(head, literal[0], tools) if literal else ()
    readings = []
    for turned, allowed in chain(labelled, rewording.verb_last(text, tools)):
        first, *others = _cut(turned, tools)
        if not others and (readers := tuple(tool for tool in first.tools if tool in allowed)):
            readings.append(Clause(turned, readers, said=text))
    plain = _with_lead_in(text, tools)
    if not readings:
        return plain
    as_said = plain if len(plain) == 1 and plain[0].tools and not literal else ()
    return [replace(readings[0], others=(*readings[1:MOST_READINGS], *as_said))]


def _may_hold_a_command(words: Sequence[Word], tools: tuple[Tool, ...]) -> bool:
    """Every command has a verb, a key or a figure. Many questions have none."""
    return any(any(table.within(words)) for table in index_of(tools)) or _has_a_figure(words)


def _has_a_figure(words: Sequence[Word]) -> bool:
    return any(one.text[0].isdigit() or one.text in NUMBER_WORDS for one in words)


def _is_taken_back(words: Sequence[Word], tools: tuple[Tool, ...]) -> bool:
    """As is "book her Tuesday, actually cancel that"."""
    for index in range(2, len(words)):
        end, found = COMMON["retractions"].longest(words, index)
        if found and all(one.text == "," or COMMON["closings"].longest([one], 0)[1] for one in words[end:]):
            return bool(verb_ends(words, 0, tools))
    return False


def _with_lead_in(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    """Sets aside what only explains the order after it: "she has a UTI, so start nitrofurantoin"."""
    words = split(text)
    start = openings(words, 0)[-1]
    caused = remarks.WORDS["causes"].longest(words, start)[0]
    for end in range(caused + 1, min(len(words) - 1, start + remarks.MOST_WORDS)):
        if words[end].text not in (",", ".", ";", "so") or not _is_an_order(words[end + 1 :], tools):
            continue
        remark = words[caused:end]
        # "He has moved" asks for nothing more than the "his new address is ..." after it.
        repeated = {tool for tool in _candidates(words[end + 1 :], tools, by_key=False) if tool.category == "admin"}
        bare = not any(one.text[0].isdigit() or one.raw.istitle() for one in remark[1:])
        own = set(_candidates(remark, tools, by_key=True))
        if (own and not (bare and own <= repeated)) or len(_cut(text[: words[end].start], tools)) > 1:
            break
        first, *others = parts = _cut(text[words[end + 1].start :], tools)
        causal = caused > start or "so" in (words[end].text, words[end + 1].text)
        for_a_drug = any(tool.name in STARTS_A_DRUG for part in parts for tool in part.tools)
        stated = remarks.is_a_statement(remark, causal=causal, for_a_drug=for_a_drug)
        if first.tools and (
            stated or (causal and remarks.is_a_finding(remark) and not remarks.has(remark, "weighty-for-a-drug"))
        ):
            said = text[: words[end + 1].start] + first.text
            return [replace(first, said=said, remark=text[remark[0].start : remark[-1].end]), *others]
        break
    return _cut(text, tools)


def _is_an_order(words: Sequence[Word], tools: tuple[Tool, ...]) -> bool:
    shorthand = (
        tool
        for tool in _with_shorthand(tools)
        if _is_shorthand(tool, words) and tool in _candidates(words, tools, by_key=True)
    )
    return bool(_candidates(words, tools, by_key=False)) or any(shorthand)


def _cut(text: str, tools: tuple[Tool, ...]) -> list[Clause]:
    words = split(text)
    if len(words) > MOST_WORDS:
        return [Clause(text)]
    starts = [0]
    for index in range(1, len(words)):
        joined = words[index - 1].text == "," or COMMON["joins"].longest(words, index - 1)[1]
        if not joined or openings(words, starts[-1])[-1] >= index - 1:
            continue
        if words[index - 1].text == "and" and _goes_on_with_a_task(words[starts[-1] : index], words[index:], tools):
            continue
        if words[index - 1].text in ("and", "or") and _goes_on_asking(words[starts[-1] : index], words[index]):
            continue
        in_the_verb = any(end > index for _, end in verb_ends(words, starts[-1], tools).values())
        if in_the_verb or COMMON["relative"].longest(words, index)[1]:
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


def _goes_on_asking(before: Sequence[Word], following: Word) -> bool:
    """In "why did we stop lisinopril and start losartan" nothing is ordered."""
    said = " ".join(one.text for one in (*before[openings(before, 0)[-1] :], following))
    return bool(_ASKS_WHAT_WAS_DONE.fullmatch(said))


def _goes_on_with_a_task(before: Sequence[Word], rest: Sequence[Word], tools: tuple[Tool, ...]) -> bool:
    """In "a task to call her and book a visit", the booking is for whoever calls."""
    if not any(tool.name in _MAKES_A_TASK for tool in _candidates(before, tools, by_key=True)):
        return False
    reaching = any(COMMON["reaching"].within(before)) and before[-2].text != ","
    return reaching and bool(COMMON["errands"].longest(rest, 0)[1])


def _is_a_join(word: Word) -> bool:
    return word.text == "," or (word.text != "?" and bool(COMMON["joins"].longest([word], 0)[1]))


def _candidates(words: Sequence[Word], tools: tuple[Tool, ...], by_key: bool) -> tuple[Tool, ...]:
    found = set(verb_ends(words, 0, tools))
    if by_key:
        found.update(tool for tool in index_of(tools)[1].within(words) if isinstance(tool, Tool))
        said = words[openings(words, 0)[-1] :]  # The "first" of "first weight on record" is no figure.
        if _has_a_figure(said) and words[-1].text != "?":
            found.update(tool for tool in _with_shorthand(tools) if _is_shorthand(tool, words))
    return tuple(tool for tool in tools if tool in found and _has_its_noun(tool, words)) if found else ()


@lru_cache(64)
def _with_shorthand(tools: tuple[Tool, ...]) -> list[Tool]:
    return [tool for tool in tools if tool.vocabulary and tool.vocabulary.bare]


def _is_shorthand(tool: Tool, words: Sequence[Word]) -> bool:
    if not tool.vocabulary or not words:
        return False
    tables = filter(None, (tool.vocabulary.needs, tool.vocabulary.about))
    start = openings(words, 0)[-1]
    # "Her BP is 150/90" gives a value, and "her BP was 150/90" recalls one.
    if not any(one.text in ("was", "were") for one in words):
        start = COMMON["patient"].longest(words, start)[0]
    return any(table.longest(words, start)[1] for table in tables)


def _has_its_noun(tool: Tool, words: Sequence[Word]) -> bool:
    assert tool.vocabulary
    if tool.vocabulary.never and any(tool.vocabulary.never.within(words)):
        return False
    if (barred := tool.vocabulary.never_opens) and barred.longest(words, openings(words, 0)[-1])[1]:
        return False
    if tool.vocabulary.also_needs and not any(tool.vocabulary.also_needs.within(words)):
        return False
    if tool.vocabulary.singular and (needs := tool.vocabulary.needs):
        ends = (end for index in range(len(words)) if (end := needs.longest(words, index)[0]) > index)
        return next((not words[end - 1].plural for end in ends), False)
    tables = list(filter(None, (tool.vocabulary.needs, tool.vocabulary.about)))
    return not tables or any(any(table.within(words)) for table in tables)
