"""Takes a FHIR file apart into resources, whatever they are wrapped in."""

import codecs
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, cast

import msgspec
from msgspec import Raw

from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Element
from tucan_actors.fhir.resource import RESOURCE_TYPES, decode
from tucan_actors.records.importing import syntax
from tucan_actors.records.importing.entries import Entry, Group, Head, Key, is_id, missing_id
from tucan_contracts.errors import BadRequest

MAX_DOCUMENT = 256 * 2**20
MAX_RESOURCE = 32 * 2**20
MAX_BUNDLE_DEPTH = 8

LINE_SUFFIXES = (".ndjson", ".jsonl")

_GZIP_START = b"\x1f\x8b"
_ARRAY_OR_BUNDLE = re.compile(rb'\s*(?:(\[)|\{\s*"resourceType"\s*:\s*"Bundle")')
_INDENTED = re.compile(rb"\s*[{\[]\s*\n")
_TWO_LINES = re.compile(rb"\s*\{[^\n]*\}[ \t\r]*\n\s*(?:%s)?\{" % codecs.BOM_UTF8)
_BUFFER = 2**18
_LOOSE_BYTES = 2**15
_BETWEEN_PAUSES = 64


class BrokenFile(BadRequest):
    code = "broken_file"


def located(path: Path, place: str, cause: str) -> str:
    return f"{path}{', ' if place else ''}{place}: {cause}."


def broken(path: Path, place: str, cause: str) -> BrokenFile:
    return BrokenFile(located(path, place, cause))


def unreadable(path: Path, error: OSError) -> BrokenFile:
    return broken(path, "", f"it cannot be read ({error.strerror})")


def plain_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")


# A bundle's own elements admit null, because dropping nulls as `decode` does would also rewrite its resources.
class _Request(Element, frozen=True):
    method: str | None = None
    url: str | None = None


class _BundleEntry(Element, frozen=True):
    full_url: str | None = None
    resource: Raw = Raw()
    request: _Request | None = None


class _Link(Element, frozen=True):
    relation: str | None = None


class _Bundle(Element, frozen=True):
    type: str | None = None
    entry: tuple[_BundleEntry | None, ...] | None = None
    link: tuple[_Link | None, ...] | None = None


_NO_REQUEST, _NULL = _Request(), Raw(b"null")


class File:
    """One reading of a file. `wanted` passes over the resources that the caller can rule out from their bytes."""

    def __init__(
        self,
        path: Path,
        wanted: Callable[[bytes | Raw], bool] | None = None,
        on_bytes: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.path, self._wanted, self._on_bytes = path, wanted, on_bytes
        self._twins: Counter[str] = Counter()

    def groups(self) -> Iterator[Group]:
        """Empty ones come while a long bundle is read, so that the caller can attend to other work."""
        try:
            with self.path.open("rb", _BUFFER) as disk:
                size = self.path.stat().st_size
                packed = disk.read(2) == _GZIP_START
                disk.seek(0)
                stream = cast(IO[bytes], gzip.GzipFile(fileobj=disk)) if packed else disk
                if self._has_lines(stream):
                    yield from self._lines(stream, disk)
                else:
                    yield from self._document(stream, MAX_DOCUMENT if packed else size)
                self._on_bytes(size)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise broken(self.path, "", f"its gzip data is damaged or cut off ({error})") from None
        except OSError as error:
            raise unreadable(self.path, error) from None

    def _has_lines(self, stream: IO[bytes]) -> bool:
        """By its name, unless its start shows the name to be wrong."""
        named_so = plain_name(self.path).endswith(LINE_SUFFIXES)
        start = stream.read(100) if named_so else stream.readline(MAX_RESOURCE) + stream.read(100)
        stream.seek(0)
        start = start.removeprefix(codecs.BOM_UTF8)
        return not _INDENTED.match(start) if named_so else bool(_TWO_LINES.match(start))

    def _document(self, stream: IO[bytes], most: int) -> Iterator[Group]:
        if most > MAX_DOCUMENT or len(data := stream.read(most + 1)) > MAX_DOCUMENT:
            cause = f"a JSON file may have at most {MAX_DOCUMENT >> 20} MiB; split it, or use NDJSON (.ndjson)"
            raise broken(self.path, "", cause)
        data = data.removeprefix(codecs.BOM_UTF8)
        if not data or data.isspace():
            raise broken(self.path, "", "it is empty")
        yield from (Group([part]) if isinstance(part, Entry) else part for part in self._parse(data, 0))

    def _lines(self, stream: IO[bytes], disk: IO[bytes]) -> Iterator[Group]:
        number = weight = 0
        loose: list[Entry] = []
        while line := stream.readline(MAX_RESOURCE + 1):
            number += 1
            if len(line) > MAX_RESOURCE:
                raise broken(self.path, f"line {number}", f"a line may have at most {MAX_RESOURCE >> 20} MiB")
            line = line.removeprefix(codecs.BOM_UTF8).rstrip()
            if line and (self._wanted is None or self._wanted(line)):
                for part in self._parse(line, number):
                    if isinstance(part, Entry):
                        loose.append(part)
                    else:
                        yield from (Group(loose), part)
                        loose = []
                if (weight := weight + len(line)) > _LOOSE_BYTES:
                    yield Group(loose)
                    loose, weight = [], 0
            if number % 2000 == 0:
                self._on_bytes(disk.tell())
        yield Group(loose)

    def _parse(self, data: bytes, line: int) -> Iterator[Group | Entry]:
        place = f"line {line}" if line else ""
        try:
            if not data.isascii():
                data.decode()
            start = _ARRAY_OR_BUNDLE.match(data)
            # Where few of the entries are wanted, it is enough to make those compact.
            body = data if start and self._wanted else msgspec.json.format(data, indent=-1)
            if start and start[1]:
                for index, item in enumerate(msgspec.json.decode(body, type=list[Raw]), 1):
                    yield from self._unwrap(bytes(item), _within(place, f"item {index}"))
            elif start or (head := self._head(body, place)).resource_type == "Bundle":
                yield from self._bundle(body, place, 1)
            else:
                yield self._entry(place, head, body)
        except RecursionError:
            raise broken(self.path, place, syntax.TOO_DEEP) from None
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise broken(self.path, *syntax.diagnose(data, line, error)) from None

    def _unwrap(self, body: bytes, place: str) -> Iterator[Group | Entry]:
        if (head := self._head(body, place)).resource_type == "Bundle":
            yield from self._bundle(body, place, 1)
        else:
            yield self._entry(place, head, body)

    def _bundle(self, body: bytes, place: str, depth: int) -> Iterator[Group]:
        if depth > MAX_BUNDLE_DEPTH:
            raise broken(self.path, place, f"bundles may be nested at most {MAX_BUNDLE_DEPTH} deep")
        try:
            bundle = msgspec.json.decode(body, type=_Bundle)
        except msgspec.ValidationError as error:
            raise broken(self.path, place, f"the Bundle is malformed: {error}") from None
        has_next_page = any(link and link.relation == "next" for link in bundle.link or ())
        group = Group([], bundle.type or "collection", has_next_page=has_next_page)
        versioned: set[Key] = set()
        within = _within(place, "")
        for index, item in enumerate(bundle.entry or (), 1):
            if not index % _BETWEEN_PAUSES and not self._wanted:
                yield Group([])
            if item is None:
                continue
            request, raw = item.request or _NO_REQUEST, item.resource
            if self._wanted and bundle.type != "history" and raw and raw != _NULL and not self._wanted(raw):
                continue
            at, full_url = f"{within}entry {index}", item.full_url or ""
            inner = b"" if raw == _NULL else bytes(raw)
            if bundle.type == "history":
                # Newest first, so only the first mention of a resource counts, be it a deletion.
                key = references.literal(request.url or "") or references.literal(full_url)
                if inner and (head := self._head(inner, at)).id:
                    key = head.resource_type, head.id
                if key in versioned:
                    continue
                if key and (inner or request.method == "DELETE"):
                    versioned.add(key)
            if request.method == "DELETE":
                group.deletions += 1
            elif inner and (self._wanted is None or self._wanted(inner)):
                head = self._head(inner, at)
                if head.resource_type == "Bundle":
                    yield from self._bundle(inner, at, depth + 1)
                elif request.method == "PATCH" and bundle.type != "history":
                    raise broken(self.path, at, "PATCH cannot be imported; send the whole resource")
                elif head.resource_type != "OperationOutcome":
                    group.entries.append(self._entry(at, head, inner, full_url, request.url or ""))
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
        if self._wanted:
            body = msgspec.json.format(body, indent=-1)
        if head.id and not is_id(head.id):
            raise broken(self.path, place, f"{head.id[:80]!r} is not a FHIR id")
        if len(body) > MAX_RESOURCE:
            raise broken(self.path, place, f"a resource may have at most {MAX_RESOURCE >> 20} MiB")
        if syntax.too_deep(body):
            raise broken(self.path, place, syntax.TOO_DEEP)
        id = head.id or missing_id(head.resource_type, body, full_url, request_url, self._twins)
        return Entry.of(place, id, head, body, full_url)


def _within(outer: str, inner: str) -> str:
    return f"{outer}, {inner}" if outer else inner
