"""The manual's pages and their fenced blocks. docs/extending.md#the-manual has the markers."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]

_FENCE = re.compile(r"^ *```([^\n]*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    language: str
    marks: dict[str, str]
    text: str
    line: int

    @property
    def runs(self) -> bool:
        return self.language in ("sh", "console", "python") and not self.marks


@dataclass(frozen=True)
class Page:
    path: Path

    @property
    def name(self) -> str:
        return str(self.path.relative_to(ROOT))

    @property
    def prose(self) -> str:
        return _FENCE.sub("", self.path.read_text())

    @property
    def blocks(self) -> list[Block]:
        text, blocks = self.path.read_text(), []
        for found in _FENCE.finditer(text):
            language, *marks = shlex.split(found[1]) or [""]
            line = text.count("\n", 0, found.start()) + 1
            blocks.append(Block(language, dict(mark.partition("=")[::2] for mark in marks), dedent(found[2]), line))
        return blocks

    @property
    def anchors(self) -> set[str]:
        headings = re.findall(r"^#+ (.*)", self.prose, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


PAGES = [Page(path) for path in (*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")))]
