"""Turns an order whose verb comes last, or is only a label, into one that opens with its verb."""

from collections.abc import Iterator

from tucan_actors.language.numbers import text_at
from tucan_actors.language.words import split
from tucan_actors.tools.openings import is_a_question, openings, verb_ends
from tucan_actors.tools.tool import Text, Tool
from tucan_actors.tools.vocabulary import COMMON

_REFERRING = ("it", "that", "them", "those", "these")
_PARTICLES = ("down", "through")
# Before a verb, these say that it is no order of its own.
_GOVERNING = frozenset("to not never i we you she he they will would can should did and".split())
_OF_ONE_ENTRY = ("move_appointment", "cancel_appointment", "add_absence", "close_task")

Reworded = tuple[str, tuple[Tool, ...]]
"""The new text, and the tools that may read it."""


def labelled(head: str, rest: str, tools: tuple[Tool, ...]) -> Iterator[Reworded]:
    """Reads "allergy: latex, rash" as "record allergy latex, rash"."""
    words = split(head)
    start = openings(words, 0)[-1]
    for tool in tools if rest.strip() and "?" not in rest else ():
        if (known := tool.vocabulary) and known.labels and start < known.labels.longest(words, start)[0] == len(words):
            yield f"{known.verbs.partition(',')[0]} {head[words[start].start :]} {rest.strip()}", (tool,)


def verb_last(text: str, tools: tuple[Tool, ...]) -> Iterator[Reworded]:
    """Reads "she has gout, add it to the problem list" as "add she has gout to the problem list"."""
    words = split(text)
    own = verb_ends(words, 0, tools)
    if any(tool.category != "charting" for tool in own):
        return
    first = openings(words, 0)[-1]
    refers = any(one.text in _REFERRING for one in words[first + 1 :])
    for start in range(first + 1, len(words)):
        marked = words[start - 1].text in (",", ".", ";")
        paused = marked or text[words[start - 1].end : words[start].start] in (" - ", " – ", " — ", "—")
        if not paused and (not refers or words[start - 1].text in _GOVERNING):
            continue
        remark = text[words[first].start : words[start - 1].start if marked else words[start - 1].end]
        if not remark or "?" in remark or is_a_question(remark):
            return
        for begins, end in sorted(set(verb_ends(words, start, tools).values())):
            referring = text_at(words, end) in (*_REFERRING, *["one"] * paused)
            last = paused and all(one.text == "," or COMMON["closings"].longest([one], 0)[1] for one in words[end:])
            if (referring or last) and (words[-1].text != "?" or begins > start):
                after = end + referring + (referring and text_at(words, end + 1) == "one")
                particle = text_at(words, after) if text_at(words, after) in _PARTICLES else ""
                verb = f"{text[words[begins].start : words[end - 1].end]} {particle}".rstrip()
                rest = text[words[after + bool(particle) - 1].end :]
                if rest.strip(" .?") in ("", "in") and (same := own.keys() & verb_ends(words, start, tools).keys()):
                    yield remark, tuple(filter(_reads_every_word, same))  # "I got a pulse of 80, chart that"
                yield f"please {verb} {remark}{rest.rstrip('?')}", tuple(filter(_reads_every_word, tools))


def _reads_every_word(tool: Tool) -> bool:
    """Free text would take in any remark at all, unless it must then fit an entry."""
    free = [one.name for one in tool.parameters if one.kind is Text]
    typed = tool.writes and tool.category in ("charting", "prescribing", "admin") and free in ([], ["reason"])
    return typed or tool.name in _OF_ONE_ENTRY
