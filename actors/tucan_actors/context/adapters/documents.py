"""The index of notes and letters."""

from collections.abc import Iterator, Sequence

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, Attachment, Concept, Element, Reference
from tucan_actors.fhir.resource import RESTRICTED, Resource
from tucan_contracts import rows, slices


class _Content(Element, frozen=True):
    attachment: Attachment = Attachment()


class DocumentReference(Resource, frozen=True):
    doc_status: str = ""
    type: Concept = NO_CONCEPT
    date: str = ""
    description: str = ""
    author: tuple[Reference, ...] = ()
    security_label: tuple[Concept, ...] = ()
    content: tuple[_Content, ...] = ()

    @property
    def withheld(self) -> bool:
        labels = {coding.code for label in self.security_label for coding in label.coding}
        return self.doc_status == "preliminary" or bool(labels & RESTRICTED) or super().withheld


@source(DocumentReference)
def documents(record: DocumentReference, read: Reader) -> Iterator[rows.Document]:
    if record.doc_status != "entered-in-error":
        attachment = next((content.attachment for content in record.content), Attachment())
        basics = read.basics(record.description or attachment.title or record.type, record.date, attachment.creation)
        basics["aliases"] = tuple(name for name in record.type.names[:3] if name != basics["name"])
        status = record.status if record.status == "superseded" else record.doc_status
        yield rows.Document(**basics, status="" if status == "final" else status, authors=read.names(record.author))


@adapter(slices.DOCUMENTS, documents)
def project(chart: Chart) -> Sequence[rows.Document]:
    return chart[documents]
