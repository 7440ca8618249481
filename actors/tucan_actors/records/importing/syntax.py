"""Says where and why bytes are not JSON that can be imported."""

import codecs
import json
import re
from itertools import accumulate

MAX_DEPTH = 200
TOO_DEEP = f"its JSON is nested deeper than the limit of {MAX_DEPTH} levels"

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OTHER_FORMATS: dict[bytes | tuple[bytes, ...], str] = {
    b"<": "it is XML or HTML; export it as FHIR JSON",
    b"PK": "it is a zip archive; unpack it first",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"{\0", b"\0{"): "it is saved as UTF-16; save it as UTF-8",
}


def too_deep(body: bytes) -> bool:
    # To take a byte out is three times as fast as to count it.
    if len(body) < 2 * MAX_DEPTH or len(body) - len(body.replace(b"{", b"").replace(b"[", b"")) <= MAX_DEPTH:
        return False
    unescaped = body.replace(b"\\\\", b"").replace(b'\\"', b"") if b"\\" in body else body
    # Every second piece lies inside a string, where brackets mean nothing.
    steps = b"".join(unescaped.translate(_STEPS, _NOT_STRUCTURE).replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(memoryview(steps).cast("b"))) > MAX_DEPTH


def diagnose(data: bytes, line: int, refusal: Exception) -> tuple[str, str]:
    """The place and cause of a syntax error. The standard parser is slower, but counts lines."""
    for start, cause in _OTHER_FORMATS.items():
        if data.lstrip().startswith(start):
            return f"line {line}" if line > 1 else "", cause
    try:
        # The hook drops each object as it is read, or a large file would fill the memory.
        json.loads(data.decode(), parse_constant=_not_a_number, parse_int=str, object_pairs_hook=lambda _: None)
        cause = "this is not valid JSON: a string holds half of a Unicode character"
    except UnicodeDecodeError as error:
        return _line_at(data, line, error.start), "it is not UTF-8; save it as UTF-8"
    except json.JSONDecodeError as error:
        return f"line {line or error.lineno}, column {error.colno}", _in_words(error)
    except RecursionError:
        return f"line {line}" if line else "", TOO_DEEP
    except ValueError as error:
        cause = str(error)
    offset = re.search(r"\(byte (\d+)\)", str(refusal))
    return _line_at(data, line, int(offset[1]) if offset else len(data.rstrip())), cause


def _in_words(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return "the JSON ends too soon, as if cut off"
    found = error.doc[error.pos]
    if found in "/#":
        return "JSON cannot have comments"
    if error.msg == "Extra data":
        return "more follows the end of the JSON; put each resource on a line of its own, ended by LF or CRLF"
    if "trailing comma" in error.msg or (found in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        return "JSON cannot have a comma before a closing bracket"
    return f"this is not valid JSON: {error.msg.removesuffix(' at')}, found {found!r}"


def _line_at(data: bytes, line: int, offset: int) -> str:
    number = line or data.count(b"\n", 0, offset) + 1
    return f"line {number}"


def _not_a_number(text: str) -> None:
    raise ValueError(f"{text} is not a JSON number")
