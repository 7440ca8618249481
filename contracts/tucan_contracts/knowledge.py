"""The subjects of the knowledge curator. A file is first sent in chunks to `upload`."""

from typing import Annotated

from msgspec import Meta, Struct

from tucan_contracts.api import Id, TurnReply
from tucan_contracts.documents import Language
from tucan_contracts.subjects import Api


class NewKnowledge(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    upload_id: Id
    size: Annotated[int, Meta(ge=0)]
    title: Id
    """It supersedes the published documents of this title, whatever their version marks."""
    replaces: Id | None = None
    """The reference or title of one more that it supersedes."""
    language: Language = "en"


class Retirement(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    document: Id
    """Its reference or title."""
    language: Language = "en"


class KnowledgeQuery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    retired: bool = False
    """Those that are retired too."""


class Entry(Struct, frozen=True):
    reference: str
    title: str
    day: str
    tags: tuple[str, ...]
    retired: bool


class Knowledge(Struct, frozen=True):
    documents: tuple[Entry, ...]


ADD_KNOWLEDGE = Api("add-knowledge", NewKnowledge, TurnReply, timeout=600)
"""Proposes to publish an uploaded guideline or protocol."""
RETIRE_KNOWLEDGE = Api("retire-knowledge", Retirement, TurnReply, timeout=90)
"""Proposes to take a document out of the clinic's search."""
KNOWLEDGE = Api("knowledge", KnowledgeQuery, Knowledge, timeout=30)
"""The documents that the clinic's search quotes."""
