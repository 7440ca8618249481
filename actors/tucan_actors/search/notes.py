"""Reads a chart's notes from PostgreSQL, and works out what the index should hold of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import tzinfo

import msgspec
from msgspec import Raw, Struct

from tucan_actors.context.adapters.documents import DocumentReference
from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Element
from tucan_actors.fhir.dates import moment
from tucan_actors.fhir.resource import Resource, decode, understood
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.search.attachments import text_of
from tucan_actors.search.passages import Passage, passages_of
from tucan_contracts.search import Source

Key = tuple[str, str]
"""What a point stands for: a kind and a text."""
Cut = Callable[[str, Sequence[tuple[str, str]]], Mapping[Key, Passage]]
TERMS, MEANING, LIST = "terms", "meaning", "list"
READABLE, UNREADABLE = (LIST, "readable"), (LIST, "unreadable")
LONGEST_TITLE = 120

_NOTES = "FROM resource WHERE patient_id = $1 AND type = 'DocumentReference'"


class _Data(Resource, frozen=True):
    """An attachment, or a Binary."""

    content_type: str = ""
    data: str = ""
    url: str = ""

    @property
    def binary(self) -> str:
        return references.relative(self.url.replace("urn:uuid:", "Binary/"))


class _Content(Element, frozen=True):
    attachment: _Data = _Data()


class _Links(Element, frozen=True):
    content: tuple[_Content, ...] = ()
    subject: Raw = Raw()
    context: dict[str, Raw] = msgspec.field(default_factory=dict)

    @property
    def is_about_someone(self) -> bool:
        return bool(self.subject or self.context.keys() & {"encounter", "sourcePatientInfo"})


class Stored(Struct, frozen=True):
    chart: str
    notes: Sequence[tuple[str, str, bytes]]
    """Id, digest and body."""
    binaries: Mapping[str, bytes]


class Mention(Struct, frozen=True, array_like=True, order=True, gc=False):
    """One version of a note, as the index remembers it."""

    when: str
    id: str
    digest: str
    withheld: bool


class Note(Struct, frozen=True):
    mention: Mention
    source: Source
    passages: Mapping[Key, Passage]
    superseded: bool = False


async def digests(connection: Connection, chart: str) -> dict[str, str]:
    return {row[0]: row[1].hex() for row in await connection.fetch(f"SELECT id, digest {_NOTES}", chart)}


async def fetch(connection: Connection, chart: str, ids: Sequence[str] | None = None) -> Stored:
    query = f"SELECT id, encode(digest, 'hex'), textsend(body) {_NOTES} AND ($2::text[] IS NULL OR id = ANY($2))"
    notes = [(row[0], row[1], row[2]) for row in await connection.fetch(query, chart, ids)]
    pointed: set[str] = set()
    for _, _, body in notes:
        with suppress(msgspec.ValidationError):
            pointed.update(content.attachment.binary for content in decode(body, _Links).content)
    binaries = [reference for reference in pointed if reference.startswith("Binary/")]
    return Stored(chart, notes, await store.resolve(connection, chart, binaries))


def cut(title: str, parts: Sequence[tuple[str, str]]) -> Mapping[Key, Passage]:
    """The passages of a note's attachments, each given as its content type and data."""
    passages: dict[Key, Passage] = {}
    for part in parts:
        for passage in passages_of(text_of(*part), title):
            passages.setdefault((TERMS, passage.whole), passage)
            for piece in passage.pieces:
                passages.setdefault((MEANING, piece), passage)
    return passages


def read(stored: Stored, zone: tzinfo, with_retired: bool = False, cut: Cut = cut) -> Iterator[Note]:
    """Those that stand. One that is malformed has no passages, and is kept from the patient."""
    for id, digest, body in stored.notes:
        try:
            note = _note(stored, id, digest, body, zone, cut)
            if note and (with_retired or stored.chart != store.SHARED or not note.superseded):
                yield note
        except ValueError:
            if stored.chart != store.SHARED:
                yield Note(Mention("", id, digest, True), Source(f"DocumentReference/{id}", "", ""), {})


def _note(stored: Stored, id: str, digest: str, body: bytes, zone: tzinfo, cut: Cut) -> Note | None:
    record = understood(body, DocumentReference)
    if record is None or record.doc_status.lower().replace("_", "-") == "entered-in-error":
        return None
    links = decode(body, _Links)
    # A note whose patient could not be told is stored with the org's own resources, but is not knowledge.
    if stored.chart == store.SHARED and links.is_about_someone:
        return None
    contained = {f"#{decode(raw, Resource).id}": bytes(raw) for raw in record.contained}
    attached = [content.attachment for content in links.content]
    parts = [
        one if one.data else decode(contained.get(one.url) or stored.binaries.get(one.binary, b"{}"), _Data)
        for one in attached
    ]
    first = next((content.attachment for content in record.content), None)
    title = " ".join((record.description or (first.title if first else "")).split())
    when = moment(record.date or (first.creation if first else ""), zone)[0]
    statuses = [one for one in (record.doc_status, record.status) if one in ("preliminary", "amended", "superseded")]
    name = title or next(iter(record.type.names), "")
    return Note(
        Mention(when, id, digest, record.withheld or any(part.withheld for part in parts)),
        Source(f"DocumentReference/{id}", name[:LONGEST_TITLE], when[:10], next(iter(statuses), "")),
        cut(title, [(part.content_type, part.data) for part in parts]),
        record.status == "superseded",
    )


def entries(stored: Stored, zone: tzinfo) -> dict[Key, list[Mention]]:
    """Text that is carried forward from note to note is one entry, with its notes newest first."""
    found: dict[Key, list[Mention]] = defaultdict(list)
    for note in read(stored, zone):
        for key in (*note.passages, READABLE if note.passages else UNREADABLE):
            found[key].append(note.mention)
    return {key: sorted(mentions, reverse=True) for key, mentions in found.items()}
