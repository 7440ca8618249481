"""The files that a command is given, and the lines that are piped to it."""

import codecs
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from io import IncrementalNewlineDecoder
from pathlib import Path
from select import select

from tucan_contracts.errors import BadRequest, TooLarge
from tucan_contracts.plain_text import decoded, encoding_of

_MOST_TEXT = 4 * 2**20


def start_of(file: Path, most: int) -> bytes:
    """Enough to tell that it is too large."""
    with file.open("rb") as opened:
        return opened.read(most + 1)


def text_of(file: Path) -> str:
    if len(data := start_of(file, _MOST_TEXT)) > _MOST_TEXT:
        raise TooLarge(f"{file} has more than {_MOST_TEXT >> 20} MiB.")
    with naming(file):
        return decoded(data)


@contextmanager
def naming(file: Path, outcome: str = "") -> Iterator[None]:
    try:
        yield
    except BadRequest as fault:
        raise BadRequest(f"{file}: {fault}\n{outcome}".strip()) from None


class PipedLines(Iterator[str]):
    """Standard input, with U+FFFD for what is not in its encoding.

    It takes no lock: a thread that is left holding that of `sys.stdin` would abort the interpreter as it exits.
    """

    def __init__(self) -> None:
        self._decoder: IncrementalNewlineDecoder | None = None
        self._lines: deque[str] = deque()
        self._begun = ""
        self._ended = False

    @property
    def written_ahead(self) -> bool:
        """Whether the next line is there already, and so is no reaction to what is shown from now on."""
        return not sys.stdin.isatty() and bool(self._lines or self._begun or select([sys.stdin], [], [], 0)[0])

    def __next__(self) -> str:
        while not (self._lines or self._ended):
            data = os.read(sys.stdin.fileno(), 2**16)
            self._decoder = self._decoder or IncrementalNewlineDecoder(
                codecs.getincrementaldecoder(encoding_of(data))("replace"), translate=True
            )
            self._ended = not data
            *whole, self._begun = (self._begun + self._decoder.decode(data, self._ended)).split("\n")
            self._lines += [*whole, self._begun] if self._ended and self._begun else whole
        if not self._lines:
            raise StopIteration
        return self._lines.popleft().replace("\0", "").replace("\ufeff", "").strip()
