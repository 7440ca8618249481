"""Tells words to TUCAN from words in the room."""

from collections.abc import Sequence
from typing import Literal

from tucan_actors.language.words import Word, split
from tucan_actors.transcripts import cues, lines

Command = Literal["draft", "sign", "close", "sign-and-close", "show", "strike", "review"]

_PARTS = (
    *("polite", "drafting", "the-note", "signing", "closing", "the-event", "note-kind"),
    *("the-transcript", "striking", "reviewing"),
)
_LONGEST = 200


def command(text: str) -> tuple[Command, list[int]] | None:
    """With its line numbers. Every word must belong to it: "I'll write a note for your school" is none."""
    words = split(text) if len(text) < _LONGEST else []
    found: set[str] = set()
    numbers, at = [], 0
    while at < len(words):
        end = cues.end_of(words, at, *_PARTS)
        found |= {part for part in _PARTS if at < end == cues.end_of(words, at, part)}
        if words[at].text.isdecimal() and len(words[at].text) < 7:
            numbers.append(int(words[at].text))
        elif end == at and words[at].text.isalnum():
            return ("draft", []) if _asks_for_soap(words) else None
        at = max(end, at + 1)
    if "the-transcript" in found:
        a_range = len(numbers) < 2 or (len(numbers) == 2 and not any(one.text in ("and", "und", ",") for one in words))
        if "striking" in found:
            return ("strike", numbers) if numbers and a_range else None
        if "the-note" not in found:
            return "show", numbers
    if numbers or "striking" in found:
        return None
    if "signing" in found and (found & {"the-note", "the-event", "closing"} or len(words) < 3):
        return "sign-and-close" if "closing" in found else "sign", []
    if {"closing", "the-event"} <= found and not {"drafting", "the-note"} <= found:
        return "close", []
    if "reviewing" in found and "the-note" not in found:
        return "review", []
    return ("draft", []) if "the-note" in found else None


def _asks_for_soap(words: Sequence[Word]) -> bool:
    """Nobody says "SOAP note" to a patient."""
    return cues.has(words, "the-format") and not cues.has(words, "negation", "announcing-it", "signing", "striking")


def without_request(text: str) -> str | None:
    """A pasted dialogue without its first or last row, if that row has no speaker and asks for the write-up."""
    rows = text.strip().splitlines()
    if len(rows) < 3 or rows[0] == lines.HEAD or not any(lines.labelled(row, any_name=True)[0] for row in rows):
        return None
    for row, rest in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        spoken = row.partition(":")[2].strip() or row.lstrip().startswith(("[", "<"))
        if not spoken and len(row.split()) > 2 and command(row) == ("draft", []):
            return "\n".join(rest)
    return None
