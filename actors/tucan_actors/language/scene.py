"""What the parser of an argument's type is given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol, Self, runtime_checkable

from tucan_actors.language.lexicon import Parser
from tucan_actors.language.words import Word, split


@dataclass(frozen=True)
class Scene:
    text: str
    words: Sequence[Word]
    today: date
    chart_names: Parser = lambda words, start: (start, ())
    zone: str = ""
    """The clinic's, which says whether 1/5 is in January or in May."""

    @classmethod
    def of(cls, text: str, today: date, zone: str = "") -> Self:
        return cls(text, split(text), today, zone=zone)

    def said(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def matched(self, start: int, pattern: re.Pattern[str]) -> tuple[int, re.Match[str]] | None:
        """For a value whose punctuation matters. It must end where a word ends."""
        words = self.words
        if start >= len(words) or not (match := pattern.match(self.text, words[start].start)):
            return None
        end = next((index + 1 for index in range(start, len(words)) if words[index].end == match.end()), None)
        return (end, match) if end else None

    def has_a_minus_before(self, word: Word) -> bool:
        return self.text[: word.start].endswith((" -", "−"))


@runtime_checkable
class Readable(Protocol):
    """A type of argument that the lexicon does not list. The same parser reads a user's words and a model's."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        """The end of the value that begins at word `start`, and the value."""
