"""The content of a DocumentReference, for those who may read it."""

import base64
from dataclasses import dataclass
from datetime import datetime
from email.message import Message

from tucan_actors.context.adapters.documents import DocumentReference
from tucan_actors.documents.letter import plain
from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Element
from tucan_actors.fhir.resource import decode, understood
from tucan_actors.records.database import Connection
from tucan_contracts.errors import BadRequest, NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.slices import DOCUMENTS

OCR = "urn:tucan:ocr"
"""The extension of an attachment whose text a machine read from a scan."""

_FILED = "SELECT patient_id, body FROM resource WHERE type = $1 AND id = $2"
_PROPOSED = """
    SELECT d.patient_id, d.body FROM document_draft d JOIN proposal p ON p.id = d.proposal
    WHERE d.id = $1 AND p.status = 'open' AND d.expires > $2
"""


class _Extension(Element, frozen=True):
    url: str = ""


class Attachment(Element, frozen=True):
    content_type: str = "application/octet-stream"
    data: str = ""
    url: str = ""
    extension: tuple[_Extension, ...] = ()

    @property
    def is_text(self) -> bool:
        return self.content_type.lower().startswith("text/plain")

    @property
    def ocr(self) -> bool:
        return any(one.url == OCR for one in self.extension)

    @property
    def content(self) -> bytes:
        try:
            return base64.b64decode(self.data)
        except ValueError:
            raise BadRequest("The document's content is damaged.") from None

    @property
    def text(self) -> str:
        header = Message()
        header["content-type"] = self.content_type
        try:
            return plain(self.content.decode(header.get_content_charset("utf-8"), "replace")).strip()
        except LookupError:
            raise BadRequest("The document's text is in an unknown character set.") from None


class _Content(Element, frozen=True):
    attachment: Attachment = Attachment()


class _Contents(Element, frozen=True):
    content: tuple[_Content, ...] = ()


@dataclass(frozen=True)
class Stored:
    patient_id: str
    attachments: tuple[Attachment, ...]
    """Only those whose content is here: TUCAN follows no URL."""


def absent() -> NotFound:
    return NotFound("No document that you may read has that id.")


async def load(connection: Connection, who: Identity, id: str, now: datetime) -> Stored:
    who.require(DOCUMENTS.roles, "read documents")
    row = await connection.fetchrow(_FILED, "DocumentReference", id)
    if not row and who.role == "clinician":
        row = await connection.fetchrow(_PROPOSED, id, now)
    try:
        record = understood(row["body"].encode(), DocumentReference) if row else None
        contents = decode(row["body"], _Contents).content if row else ()
    except ValueError:
        raise absent() from None
    if not row or not record or record.doc_status == "entered-in-error":
        raise absent()
    if who.role == "patient" and (row["patient_id"] != who.patient_id or record.withheld):
        raise absent()
    found = [await _with_data(connection, row["patient_id"], one.attachment) for one in contents]
    return Stored(row["patient_id"], tuple(one for one in found if one.data))


async def _with_data(connection: Connection, patient_id: str, attachment: Attachment) -> Attachment:
    target = None if attachment.data else references.literal(attachment.url)
    if target and target[0] == "Binary" and (row := await connection.fetchrow(_FILED, *target[:2])):
        return decode(row["body"], Attachment) if row["patient_id"] in ("", patient_id) else attachment
    return attachment
