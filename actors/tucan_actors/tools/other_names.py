"""Finds the words of a command that name no patient: its verb, a street, an insurer, an emergency contact.

A `Readable` value says so with `holds_names`.
"""

from collections.abc import Iterator, Sequence
from datetime import date

from tucan_actors.language import lexicon
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.tools import commands, remarks
from tucan_actors.tools.clauses import Clause
from tucan_actors.tools.openings import openings, verb_ends

_PRIVATE_USE = 0xE000
_GIVEN_NAMES = ("bill", "mark", "pat", "chase", "grant")


def hidden(text: str, parts: Sequence[Clause], today: date) -> tuple[str, dict[int, str]]:
    """The text with one sign for each such value, and the table for `str.translate` that puts them back."""
    words = split(text)
    introductions = ((start, remarks.introduction_end(words, start)) for start in openings(words, 0))
    spans, offset = [(words[start].start, words[end - 1].end) for start, end in introductions if end > start], 0
    for part in parts:
        if (offset := text.find(part.text, offset)) < 0:
            break
        spans += [(offset + start, offset + end) for start, end in (*_verb(part), *_spans(part, today))]
        offset += len(part.text)
    signs = (code for code in range(_PRIVATE_USE, _PRIVATE_USE + len(text) + len(spans)) if chr(code) not in text)
    table, masked, done = {}, "", 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= done:
            table[sign := next(signs)] = text[start:end]
            masked, done = masked + text[done:start] + chr(sign), end
    return masked + text[done:], table


def _verb(part: Clause) -> Iterator[tuple[int, int]]:
    """A verb that the lexicon lacks would pass for a given name in "Update Maria Garcia's address"."""
    words = split(part.text) if part.tools else []
    for start, end in set(verb_ends(words, 0, part.tools).values()):
        verb = words[start]
        if end == start + 1 and verb.text not in _GIVEN_NAMES and not lexicon.phrases().longest([verb], 0)[1]:
            yield verb.start, verb.end


def _spans(part: Clause, today: date) -> Iterator[tuple[int, int]]:
    """Of several values that fit one parameter only the last, since the patient is usually named first."""
    for tool in part.tools:
        for parameter in (one for one in tool.parameters if hasattr(one.kind, "holds_names")):
            assert tool.vocabulary
            scene = Scene(part.text, words := split(part.text), today)
            starts: Sequence[int] = range(len(words))
            if (
                cues := tool.vocabulary.cues.get(parameter.name)
            ) and parameter.name not in tool.vocabulary.cue_optional:
                starts = [end for index in starts if (end := cues.longest(words, index)[0]) > index]
            found = [
                (words[value[0] - 1].end, -words[start].start)
                for start in starts
                if (value := commands.value_at(parameter, scene, start)) and value[1].holds_names
            ]
            if found:
                yield -max(found)[1], max(found)[0]


def names_someone_new(part: Clause, today: date) -> bool:
    """Where the words could also be for another tool, only if this one reads them all."""
    tools = tuple(tool for tool in part.tools if tool.vocabulary and tool.vocabulary.names_someone_new)
    if not tools or tools == part.tools:
        return bool(tools)
    return commands.read(Clause(part.text, tools), Scene.of(part.text, today)) is not None
