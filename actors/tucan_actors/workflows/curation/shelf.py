"""The clinic's knowledge as deep search reads it: DocumentReferences about no one. Listing, publishing, retiring."""

import re
from collections.abc import Sequence
from contextlib import suppress
from zoneinfo import ZoneInfo

from anyio import to_thread
from msgspec import Struct

from tucan_actors.documents.stored import OCR
from tucan_actors.fhir.datatypes import Element
from tucan_actors.fhir.resource import decode
from tucan_actors.language.words import phrase_key
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.records.database import Connection
from tucan_actors.records.store import SHARED
from tucan_actors.search import notes
from tucan_actors.search.passages import passages_of
from tucan_actors.tools.documents import filing
from tucan_contracts.agents import Finding
from tucan_contracts.knowledge import Entry

REVIEW_MINUTES = 7 * 24 * 60
_VERSION = re.compile(r"(?i)(?<![^\W_])(?:v|(?:version|rev|revision|fassung)[ ._-]*)\d+(?:\.\d+)*(?![^\W_])")


class Edition(Struct, frozen=True):
    title: str
    text: str
    replaces: str = ""
    scanned: bool = False
    tags: tuple[str, ...] = ()


class Withdrawal(Struct, frozen=True):
    document: str


class _Tag(Element, frozen=True):
    text: str = ""


class _Tagged(Element, frozen=True):
    category: tuple[_Tag, ...] = ()


async def documents(connection: Connection, zone: str) -> dict[Entry, notes.Note]:
    """Newest first, retired ones included."""
    stored = await notes.fetch(connection, SHARED)
    found = await to_thread.run_sync(lambda: list(notes.read(stored, ZoneInfo(zone), with_retired=True)))
    tags: dict[str, tuple[str, ...]] = {}
    for id, _, body in stored.notes:
        with suppress(ValueError):
            tags[id] = tuple(one.text for one in decode(body, _Tagged).category if one.text)
    return {
        Entry(source.reference, source.title, source.day, tags.get(note.mention.id, ()), note.superseded): note
        for note in sorted(found, key=lambda note: note.mention, reverse=True)
        for source in [note.source]
    }


def _name(title: str) -> str:
    return phrase_key(_VERSION.sub("", title[: notes.LONGEST_TITLE]).strip() or title)


async def _published(desk: Desk) -> dict[Entry, notes.Note]:
    found = await documents(desk.connection, desk.ctx.situation.org.timezone)
    return {entry: note for entry, note in found.items() if not entry.retired}


def _meant(desk: Desk, among: Sequence[Entry], said: str) -> list[Entry]:
    """A version mark counts here: "Fees v1" must not retire "Fees v2"."""
    meant = [one for one in among if said in (one.reference, one.reference.partition("/")[2])]
    if meant := meant or [one for one in among if phrase_key(said) in (phrase_key(one.title), _name(one.title))]:
        return meant
    raise Declined(Finding(desk.ctx.say("knowledge-unknown"), status="refused"))


async def _retire(desk: Desk, entries: Sequence[Entry]) -> str:
    for entry in entries:
        (await desk.edit(entry.reference))["status"] = "superseded"
    return ", ".join(f"“{one.title}” ({one.day or one.reference})" for one in entries)


@action(CLINICIANS, REVIEW_MINUTES)
async def publish_knowledge(desk: Desk, plan: Edition) -> Draft:
    say, published = desk.ctx.say, await _published(desk)
    named = _meant(desk, list(published), plan.replaces) if plan.replaces else []
    earlier = [one for one in published if one in named or _name(one.title) == _name(plan.title)]
    passages = await to_thread.run_sync(lambda: [one.whole for one in passages_of(plan.text, plan.title)])
    for one in earlier if len(earlier) == 1 else ():
        if [text for kind, text in published[one].passages if kind == notes.TERMS] == passages:
            raise Declined(Finding(say("knowledge-already", title=one.title), (one.reference,)))
    elements = {
        "type": {"text": say("knowledge-type")},
        "category": [{"text": tag} for tag in plan.tags],
        "relatesTo": [{"code": "replaces", "target": {"reference": one.reference}} for one in earlier],
        "authenticator": desk.author,
    }
    marks = {"extension": [{"url": OCR, "valueBoolean": True}]} if plan.scanned else {}
    await filing.file(desk, plan.title, elements, [filing.attachment(filing.TEXT, plan.text.encode()) | marks])
    summary = [say("knowledge-publish", title=plan.title, count=len(passages))]
    summary += [say("knowledge-tags", tags=", ".join(plan.tags))] * bool(plan.tags)
    done = [say("knowledge-published", title=plan.title)]
    if retired := await _retire(desk, earlier):
        summary.append(say("knowledge-retire", what=retired))
        done.append(say("knowledge-retired", what=retired))
    return Draft(" ".join(summary), " ".join(done), citations=[one.reference for one in earlier])


@action(CLINICIANS)
async def retire_knowledge(desk: Desk, plan: Withdrawal) -> Draft:
    entries = _meant(desk, list(await _published(desk)), plan.document)
    what, say = await _retire(desk, entries), desk.ctx.say
    references = [one.reference for one in entries]
    return Draft(say("knowledge-retire", what=what), say("knowledge-retired", what=what), citations=references)
