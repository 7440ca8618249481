"""Takes a FHIR file apart into resources, whatever they are wrapped in."""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import IO, cast

import msgspec
from msgspec import Raw, Struct, field

from tucan_actors.fhir.datatypes import Element, Reference
from tucan_actors.fhir.references import literal
from tucan_actors.fhir.resource import RESOURCE_TYPES, decode
from tucan_contracts.errors import BadRequest

MAX_DOCUMENT = 256 * 2**20
MAX_RESOURCE = 32 * 2**20
MAX_DEPTH = 200

LINE_SUFFIXES = (".ndjson", ".jsonl")
_ID = re.compile(r"[^\s/?#\"\\\x00-\x1f]{1,255}")
_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"')
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OTHER_FORMATS = {
    b"<": "it is XML or HTML; export it as FHIR JSON",
    b"PK": "it is a zip archive; unpack it first",
    b"\x1f\x8b": "it is gzipped; give its name the ending .gz",
    codecs.BOM_UTF16_LE: "it is saved as UTF-16; save it as UTF-8",
    codecs.BOM_UTF16_BE: "it is saved as UTF-16; save it as UTF-8",
}


Wanted = Callable[[bytes], object] | None


class BrokenFile(BadRequest):
    code = "broken_file"


def broken(path: Path, place: str, cause: str) -> BrokenFile:
    return BrokenFile(f"{path}{', ' if place else ''}{place}: {cause}.")


class _Meta(Element, frozen=True):
    last_updated: str = ""


class _Request(Element, frozen=True):
    method: str = ""
    url: str = ""


class _BundleEntry(Element, frozen=True):
    full_url: str = ""
    resource: Raw = Raw()
    request: _Request = _Request()


class _Bundle(Element, frozen=True):
    type: str = ""
    entry: tuple[_BundleEntry, ...] = ()
    link: tuple[dict[str, Raw], ...] = ()


class Head(Element, frozen=True):
    """The elements that say what a resource is and whose it is."""

    resource_type: str = ""
    id: str = ""
    meta: _Meta | None = None
    subject: Reference | tuple[Reference, ...] | None = None
    patient: Reference | None = None
    beneficiary: Reference | None = None
    for_: Reference | None = field(default=None, name="for")
    participant: Raw = Raw()
    target: Raw = Raw()


class Entry(Struct, gc=False):
    place: str
    head: Head
    body: bytes
    """Compact JSON, with every number as it was written."""
    full_url: str = ""
    request_url: str = ""


class Group(Struct, gc=False):
    """Resources that may point at each other by `fullUrl`: one bundle, or one resource on its own."""

    entries: list[Entry]
    bundle_type: str = ""
    deletions: int = 0
    has_next_page: bool = False


class File:
    def __init__(self, path: Path, on_bytes: Callable[[int], None] = lambda _: None) -> None:
        self.path, self._on_bytes = path, on_bytes

    def groups(self, wanted: Wanted = None) -> Iterator[Group]:
        """The file's resources. `wanted` passes over those that the caller can rule out from their bytes."""
        try:
            with self.path.open("rb") as disk:
                packed = self.path.suffix.lower() == ".gz"
                stream = cast(IO[bytes], gzip.GzipFile(fileobj=disk)) if packed else disk
                if not plain_name(self.path).endswith(LINE_SUFFIXES):
                    if not packed and self.path.stat().st_size > MAX_DOCUMENT:
                        raise self._too_long()
                    yield from self._document(stream, wanted)
                else:
                    yield from self._lines(stream, disk, wanted)
                self._on_bytes(self.path.stat().st_size)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise broken(self.path, "", f"its gzip data is damaged or cut off ({error})") from None
        except OSError as error:
            raise broken(self.path, "", f"it cannot be read ({error.strerror})") from None

    def _document(self, stream: IO[bytes], wanted: Wanted) -> Iterator[Group]:
        data = stream.read(MAX_DOCUMENT + 1).removeprefix(codecs.BOM_UTF8)
        if len(data) > MAX_DOCUMENT:
            raise self._too_long()
        if not data or data.isspace():
            raise broken(self.path, "", "it is empty")
        first_line, _, rest = data[:MAX_RESOURCE].lstrip().partition(b"\n")
        if first_line.rstrip().endswith(b"}") and rest.lstrip().startswith(b"{"):
            stream.seek(0)  # NDJSON under another name
            yield from self._lines(stream, stream, wanted)
        else:
            yield from self._parse(data, 0, wanted)

    def _lines(self, stream: IO[bytes], disk: IO[bytes], wanted: Wanted) -> Iterator[Group]:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_RESOURCE + 1), b""), 1):
            if len(line) > MAX_RESOURCE:
                raise broken(self.path, f"line {number}", f"a line may have at most {MAX_RESOURCE >> 20} MiB")
            line = line.removeprefix(codecs.BOM_UTF8).strip()
            if line and (wanted is None or wanted(line)):
                yield from self._parse(line, number, wanted)
            if number % 2000 == 0:
                self._on_bytes(disk.tell())

    def _too_long(self) -> BrokenFile:
        cause = f"a JSON file may have at most {MAX_DOCUMENT >> 20} MiB; split it, or use NDJSON (.ndjson)"
        return broken(self.path, "", cause)

    def _parse(self, data: bytes, line: int, wanted: Wanted) -> Iterator[Group]:
        place = f"line {line}" if line else ""
        try:
            if not data.isascii():
                data.decode()
            compact = msgspec.json.format(data, indent=-1)
            if compact.startswith(b"["):
                for index, item in enumerate(msgspec.json.decode(compact, type=list[Raw]), 1):
                    yield from self._unwrap(bytes(item), _within(place, f"item {index}"), wanted)
            else:
                yield from self._unwrap(compact, place, wanted)
        except RecursionError:
            raise broken(self.path, place, _TOO_DEEP) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise broken(self.path, *_diagnose(data, line)) from None

    def _unwrap(self, body: bytes, place: str, wanted: Wanted) -> Iterator[Group]:
        # Most bundles say so in their first bytes, which spares a pass over all the others.
        head = Head(resource_type="Bundle") if body.startswith(_BUNDLE_START) else self._head(body, place)
        if head.resource_type != "Bundle":
            yield Group([self._entry(place, head, body)])
            return
        try:
            bundle = decode(body, _Bundle)
        except msgspec.ValidationError as error:
            raise broken(self.path, place, f"the Bundle is malformed: {error}") from None
        group = Group([], bundle.type, has_next_page=any(link.get("relation") == _NEXT for link in bundle.link))
        versioned: set[str] = set()
        for index, item in enumerate(bundle.entry, 1):
            inner = bytes(item.resource)
            if bundle.type == "history":
                # Newest first, so only the first mention of a resource counts, be it a deletion.
                kind = self._head(inner, place) if inner.startswith(b"{") else None
                key = (kind.resource_type, kind.id) if kind else literal(item.request.url or item.full_url)
                if str(key) in versioned:
                    continue
                versioned.add(str(key) if key and key[1] else str(index))
            if item.request.method == "DELETE":
                group.deletions += 1
            elif inner and inner != b"null" and (wanted is None or wanted(inner)):
                at = _within(place, f"entry {index}")
                head = self._head(inner, at)
                if head.resource_type == "Bundle":
                    yield from self._unwrap(inner, at, wanted)
                elif item.request.method == "PATCH":
                    raise broken(self.path, at, "PATCH cannot be imported; send the whole resource")
                elif head.resource_type != "OperationOutcome":
                    group.entries.append(self._entry(at, head, inner, item.full_url, item.request.url))
        yield group

    def _head(self, body: bytes, place: str) -> Head:
        try:
            head = decode(body, Head)
        except msgspec.ValidationError as error:
            raise broken(self.path, place, f"this is not a FHIR resource: {error}") from None
        if not head.resource_type:
            raise broken(self.path, place, "this is not a FHIR resource: it has no resourceType")
        if head.resource_type not in RESOURCE_TYPES:
            raise broken(self.path, place, f"{head.resource_type[:80]!r} is not a resource type of FHIR R4")
        return head

    def _entry(self, place: str, head: Head, body: bytes, full_url: str = "", request_url: str = "") -> Entry:
        if head.id and not is_id(head.id):
            raise broken(self.path, place, f"{head.id[:80]!r} is not a FHIR id")
        if len(body) > MAX_RESOURCE:
            raise broken(self.path, place, f"a resource may have at most {MAX_RESOURCE >> 20} MiB")
        if _too_deep(body):
            raise broken(self.path, place, _TOO_DEEP)
        return Entry(place, head, body, full_url, request_url)


_BUNDLE_START = b'{"resourceType":"Bundle"'
_NEXT = Raw(b'"next"')
_TOO_DEEP = f"its JSON is nested deeper than the limit of {MAX_DEPTH} levels"


def plain_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")


def is_id(text: str) -> bool:
    """Looser than FHIR, as Epic's ids are longer than it allows and others have underscores."""
    return bool(_ID.fullmatch(text))


def _within(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer else inner


def _too_deep(body: bytes) -> bool:
    if len(body) < 2 * MAX_DEPTH or body.count(b"{") + body.count(b"[") <= MAX_DEPTH:
        return False
    steps = _STRING.sub(b"", body).translate(_STEPS, _NOT_BRACKETS)
    return max(accumulate(memoryview(steps).cast("b"))) > MAX_DEPTH


def _diagnose(data: bytes, line: int) -> tuple[str, str]:
    """The place and cause of a syntax error. The standard parser is slower, but counts lines."""
    for start, cause in _OTHER_FORMATS.items():
        if data.lstrip().startswith(start):
            return "", cause
    try:
        json.loads(data.decode(), parse_constant=_not_a_number)
    except UnicodeDecodeError as error:
        line = line or data.count(b"\n", 0, error.start) + 1
        return f"line {line}", "it is not UTF-8; save it as UTF-8"
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        cause = "the JSON ends too soon, as if cut off" if cut_off else f"this is not valid JSON: {error.msg}"
        return f"line {line or error.lineno}, column {error.colno}", cause
    except RecursionError:
        return "", _TOO_DEEP
    except ValueError as error:
        return f"line {line}" if line else "", str(error)
    return f"line {line}" if line else "", "this is not valid JSON: a string holds half of a Unicode character"


def _not_a_number(text: str) -> None:
    raise ValueError(f"{text} is not a JSON number")
