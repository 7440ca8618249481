"""The subjects of the documents actor."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tucan_contracts.api import Acknowledged, Id, TurnReply
from tucan_contracts.context import Situation
from tucan_contracts.subjects import Api, Request

MAX_FILE = 8 * 1024 * 1024
UPLOAD_CHUNK = 45 * 1024
"""As base64, this fits in a public request."""
DOWNLOAD_CHUNK = 512 * 1024

Language = Literal["en", "de"]
Format = Literal["original", "text"]


class Template(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    source: str
    language: Language = "en"


class TemplateEntry(Struct, frozen=True):
    name: str
    language: Language
    source: str
    own: bool
    """The org's, rather than one that comes with TUCAN."""


class Templates(Struct, frozen=True):
    templates: tuple[TemplateEntry, ...]


class TemplateQuery(Struct, frozen=True, forbid_unknown_fields=True):
    name: Id | None = None
    """With a name, the entries have their source."""


class Chunk(Struct, frozen=True, forbid_unknown_fields=True):
    upload_id: Id
    """Of the caller's choosing."""
    index: Annotated[int, Meta(ge=0, le=MAX_FILE // UPLOAD_CHUNK)]
    data: Annotated[bytes, Meta(max_length=UPLOAD_CHUNK)]


class Intake(Struct, frozen=True, forbid_unknown_fields=True):
    upload_id: Id
    size: Annotated[int, Meta(ge=0)]
    """Of the whole file, in bytes."""
    patient_id: Id
    title: Id
    language: Language = "en"


class DocumentQuery(Struct, frozen=True, forbid_unknown_fields=True):
    reference: Id
    """A DocumentReference, filed or proposed; or a MedicationRequest or ServiceRequest to print."""
    format: Format = "original"
    language: Language = "en"
    """Of a printout."""
    offset: Annotated[int, Meta(ge=0)] = 0


class File(Struct, frozen=True):
    content_type: str
    size: int
    """Of the whole file, of which `data` may be a part."""
    data: bytes


TEMPLATES = Api("templates", TemplateQuery, Templates)
"""The clinic's templates for letters and notes."""
ADD_TEMPLATE = Api("add-template", Template, Acknowledged)
"""Checks a template and adds it."""
UPLOAD = Api("upload", Chunk, Acknowledged)
"""One chunk of a file for `take-in` or `add-knowledge`."""
TAKE_IN = Api("take-in", Intake, TurnReply, timeout=600)
"""Reads an uploaded document, and proposes to file it."""
DOCUMENT = Api("document", DocumentQuery, File, timeout=30)
"""A part of a document, or of a printed prescription, order or referral."""


class Stationery(Struct, frozen=True):
    clinic: str
    contact: tuple[str, ...]
    signer: str


class TemplateSearch(Struct, frozen=True):
    situation: Situation
    name: str | None = None


class NoteQuery(Struct, frozen=True):
    situation: Situation
    reference: str


class NoteText(Struct, frozen=True):
    text: str
    """Empty if the document has no plain text."""
    omitted: int
    ocr: bool
    pdf: bool


FIND_TEMPLATES = Request("documents.templates", TemplateSearch, Templates)
STATIONERY = Request("documents.stationery", Situation, Stationery)
NOTE_TEXT = Request("documents.note-text", NoteQuery, NoteText)
