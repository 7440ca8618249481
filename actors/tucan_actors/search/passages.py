"""Cuts a note into passages to quote, and a passage into terms to match and pieces to embed."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache

import snowballstemmer
from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.records.lookups import fold

LONGEST = 1200
_LONGEST_HEADING = 80
_LONGEST_EMBEDDED = 300
_SHORTEST_LIST = 100
_SHORTEST_PIECE = 6

_WORDS = {
    name: frozenset(said.split()) for name, said in datafiles.load(__package__, "words.yaml", dict[str, str]).items()
}
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+(?![\d.])")
_SENTENCE_END = re.compile(r"(?<!\w)(\w*+)[.!?]+[\"”)]?\s+(?=[A-ZÄÖÜ])")
_ITEM_END = re.compile(r"[,;]\s+")
_TERM = re.compile(r"\d+(?:\.\d+)+|[^\W_]+")
SEMANTIC_TAG = re.compile(r" \((?:finding|disorder|procedure|situation|regime/therapy|record artifact)\)")


class Passage(Struct, frozen=True):
    """A whole sentence or item, under its heading: a quote must not lose a "denies" or a "Family history"."""

    heading: str
    text: str

    @property
    def whole(self) -> str:
        return f"{self.heading}: {self.text}" if self.heading else self.text

    @property
    def pieces(self) -> list[str]:
        """The meaning of one item is lost in the vector of a long list, so each item has its own."""
        items = _ITEM_END.split(self.text) if len(self.text) > _SHORTEST_LIST else [self.text]
        pieces = [self.whole] * (len(self.whole) <= _LONGEST_EMBEDDED) + [i for i in items if len(i) >= _SHORTEST_PIECE]
        return [SEMANTIC_TAG.sub("", piece) for piece in pieces]


def passages_of(text: str, title: str = "") -> Iterator[Passage]:
    section = heading = title[:_LONGEST_HEADING]
    has_content = True
    for line in _lines(text):
        if not line:
            heading = section if has_content else heading
        elif len(line) <= _LONGEST_HEADING and (line.startswith(("# ", "##")) or line.endswith(":")):
            if not has_content:
                yield Passage("", heading)
            heading, has_content = line.strip("#: "), False
            section = heading if line.startswith("#") else section
        else:
            has_content = True
            for sentence in _sentences(line[bullet.end() :] if (bullet := _BULLET.match(line)) else line):
                for part in [sentence] if len(sentence) <= LONGEST else textwrap.wrap(sentence, LONGEST):
                    yield Passage(heading, part)
    if not has_content:
        yield Passage("", heading)


def _lines(text: str) -> list[str]:
    """With a sentence that was wrapped on one line again."""
    lines = [[""]]
    for raw in text.splitlines():
        line, before = " ".join(raw.split()), lines[-1][-1]
        goes_on = (
            line[:1].islower() or before.endswith(",") or before.rpartition(" ")[2].lower() in _WORDS["unfinished"]
        )
        if line and before and goes_on and before[0] != "#" and before[-1] not in ".:!?" and not _BULLET.match(line):
            lines[-1].append(line)
        else:
            lines.append([line])
    return [" ".join(parts) for parts in lines]


def _sentences(line: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(line):
        if not (len(end[1]) == 1 and end[1].isalpha()) and end[1].lower() not in _WORDS["abbreviations"]:
            yield line[start : end.end()].strip()
            start = end.end()
    yield line[start:]


def terms_of(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in _TERM.findall(fold(text)) if word not in _WORDS["stop"])


@lru_cache(50_000)
def _stem(word: str) -> str:
    # A stemmer has state, and several threads come here.
    return str(snowballstemmer.stemmer("english").stemWord(word))
