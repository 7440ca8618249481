"""What the parser of an argument's type is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Protocol, Self, runtime_checkable

from tucan_actors.language.lexicon import Parser
from tucan_actors.language.words import Word


@dataclass(frozen=True)
class Scene:
    text: str
    words: Sequence[Word]
    today: date
    chart_names: Parser = lambda words, start: (start, ())
    zone: str = ""
    """The clinic's, which says whether 1/5 is in January or in May."""

    def said(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]


@runtime_checkable
class Readable(Protocol):
    """A type of argument that the lexicon does not list. The same parser reads a user's words and a model's."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> tuple[int, Self] | None:
        """The end of the value that begins at word `start`, and the value."""
