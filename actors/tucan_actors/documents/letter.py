"""A document as blocks of plain text, from which both its text and its PDF are made."""

import re
import unicodedata
from typing import Literal

from msgspec import Struct

from tucan_actors.language.messages import catalogue
from tucan_contracts.documents import Stationery

# Control characters, halves of surrogate pairs, and the marks that reverse the order of text.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Block(Struct, frozen=True):
    kind: Literal["heading", "item", "line", "gap"]
    text: str = ""


class Letter(Struct, frozen=True):
    stationery: Stationery
    language: str
    date: str
    title: str
    patient: tuple[tuple[str, str], ...]
    """Labels and values, the name first and the birth date second."""
    body: tuple[Block, ...]

    @property
    def text(self) -> str:
        marks = {"heading": "{}:", "item": "- {}"}
        head = [self.title, f"{self.stationery.clinic}, {self.date}", *(": ".join(pair) for pair in self.patient)]
        body = [marks.get(block.kind, "{}").format(block.text) for block in self.body]
        signature = catalogue(self.language)("doc-signature-of", name=self.stationery.signer)
        return "\n".join([*head, "", *body, "", signature])


def plain(text: str) -> str:
    """Composed, and without control characters other than the line feed."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(_UNSAFE.sub(" ", line).rstrip() for line in lines)
