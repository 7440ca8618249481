"""The text of a file that a user saved. No encoding is guessed: a wrong guess would change a name or a unit."""

import re
from json import detect_encoding
from unicodedata import normalize

from tucan_contracts.errors import BadRequest

NOT_UTF_8 = "is not UTF-8. Save the file as UTF-8"

_NOT_TEXT = re.compile(r"\A\{\\rtf|[\0-\x08]")


class NotText(BadRequest):
    code = "not_text"


def encoding_of(start: bytes) -> str:
    """UTF-8, unless the first bytes show UTF-16 or UTF-32."""
    return detect_encoding(start)


def decoded(data: bytes) -> str:
    """With line feeds for line ends, and accents joined to their letters."""
    encoding = encoding_of(data)
    if _NOT_TEXT.search(data.decode(encoding, "replace")):
        raise NotText("The file is not plain text. Save a sheet as CSV, and a word processor's document as text.")
    try:
        return normalize("NFC", data.decode(encoding)).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise BadRequest(f"Line {len(error.object[: error.start + 1].splitlines())} {NOT_UTF_8}.") from None
