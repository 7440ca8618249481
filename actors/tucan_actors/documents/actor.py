"""The documents actor: templates, files coming in, and documents going out."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from hashlib import sha256

import anyio
from msgspec.structs import replace

from tucan_actors.documents import stored, templates, uploads
from tucan_actors.documents.stationery import stationery
from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.records.database import Database
from tucan_actors.router.errands import Errands
from tucan_actors.router.turn import Turn
from tucan_actors.tools.documents import filing, printing
from tucan_actors.tools.documents.composing import as_pdf
from tucan_bus.actor import Actor, serve, serve_api
from tucan_bus.bus import Bus
from tucan_contracts import documents
from tucan_contracts.api import Acknowledged, Citation, TurnReply
from tucan_contracts.documents import DOWNLOAD_CHUNK, File, NoteText, Templates
from tucan_contracts.errors import BadRequest, NotFound
from tucan_contracts.identity import Identity

NAME = "documents"
MOST_READ_OUT = 8000
_FILES_AT_ONCE = 2


def documents_actor(bus: Bus, database: Database, clock: Callable[[], datetime]) -> Actor:
    desk = _Documents(bus, database, clock)
    return Actor(
        NAME,
        [
            serve_api(documents.TEMPLATES, lambda who, query: desk.templates(who, query.name)),
            serve_api(documents.ADD_TEMPLATE, desk.add_template),
            serve_api(documents.UPLOAD, desk.upload),
            serve_api(documents.TAKE_IN, desk.take_in),
            serve_api(documents.DOCUMENT, desk.fetch),
            serve(documents.FIND_TEMPLATES, lambda query: desk.templates(query.situation.identity, query.name)),
            serve(documents.STATIONERY, partial(stationery, database)),
            serve(documents.NOTE_TEXT, desk.note_text),
        ],
    )


class _Documents:
    def __init__(self, bus: Bus, database: Database, clock: Callable[[], datetime]) -> None:
        self.bus, self.database, self.errands = bus, database, Errands(bus, database, clock, NAME)
        self.readers = anyio.Semaphore(_FILES_AT_ONCE)

    async def templates(self, who: Identity, name: str | None) -> Templates:
        templates.admit(who)
        async with self.database.connection(who.org) as connection:
            return await templates.find(connection, name)

    async def add_template(self, who: Identity, template: documents.Template) -> Acknowledged:
        async with self.errands.audited(who, f"(add the template {template.name[:100]})", template.language):
            templates.admit(who)
            async with self.database.connection(who.org) as connection:
                await templates.save(connection, await templates.checked(connection, template))
        return Acknowledged()

    async def upload(self, who: Identity, chunk: documents.Chunk) -> Acknowledged:
        who.require(CLINICIANS, "take in documents")
        async with self.database.connection(who.org) as connection:
            await uploads.add(connection, who.user, chunk)
        return Acknowledged()

    async def take_in(self, who: Identity, intake: documents.Intake) -> TurnReply:
        async with self.errands.audited(who, "(take in a document)", intake.language) as (turn, replies):
            who.require(CLINICIANS, "take in documents")
            ctx = await self.errands.chart(turn, intake.patient_id)
            data, found = await uploads.read(
                self.database, self.readers, who, intake.upload_id, intake.size, intake.language
            )
            upload = filing.Upload(who.user, intake.upload_id, sha256(data).hexdigest())
            replies.append(await turn.conclude(await filing.propose_received(ctx, intake.title, found, upload)))
        return replies[-1]

    async def fetch(self, who: Identity, query: documents.DocumentQuery) -> File:
        kind, _, id = query.reference.rpartition("/")
        reference = f"{kind or 'DocumentReference'}/{id}"
        async with self.errands.audited(who, f"(fetch {reference})", query.language) as (turn, replies):
            if kind in printing.PRINTABLE:
                content_type, data = await self._printout(turn, kind, id, query.format)
            elif kind in ("", "DocumentReference"):
                content_type, data = await self._attachment(turn, id, query.format)
            else:
                raise BadRequest("Name a DocumentReference, a MedicationRequest or a ServiceRequest.")
            replies.append(replace(replies[0], citations=(Citation(reference),)))
        return File(content_type, len(data), data[query.offset : query.offset + DOWNLOAD_CHUNK])

    async def note_text(self, query: documents.NoteQuery) -> NoteText:
        situation = query.situation
        async with self.database.connection(situation.org.slug) as connection:
            found = await stored.load(connection, situation.identity, query.reference.partition("/")[2], situation.now)
        if not situation.patient or found.patient_id != situation.patient.id:
            raise stored.absent()
        texts = [one for one in found.attachments if one.is_text]
        text = await anyio.to_thread.run_sync(lambda: "\n\n".join(one.text for one in texts))
        pdf = any(one.content_type == filing.PDF for one in found.attachments)
        return NoteText(text[:MOST_READ_OUT], len(text[MOST_READ_OUT:]), any(one.ocr for one in texts), pdf)

    async def _attachment(self, turn: Turn, id: str, format: documents.Format) -> tuple[str, bytes]:
        async with self.database.connection(turn.who.org) as connection:
            found = await stored.load(connection, turn.who, id, turn.now)
        turn.trail.patient_id = found.patient_id or None
        for one in sorted(found.attachments, key=lambda one: one.is_text):
            if format == "original" or one.is_text:
                return one.content_type, await anyio.to_thread.run_sync(getattr, one, "content")
        raise NotFound(f"The record holds no {'text' if format == 'text' else 'content'} of that document.")

    async def _printout(self, turn: Turn, kind: str, id: str, format: documents.Format) -> tuple[str, bytes]:
        turn.who.require(CLINICIANS, "print for signing")
        query = "SELECT patient_id FROM resource WHERE type = $1 AND id = $2"
        if not (patient_id := await self.database.value(turn.who.org, query, kind, id)):
            raise stored.absent()
        ctx = await self.errands.chart(turn, patient_id)
        letter = await printing.printout(ctx, f"{kind}/{id}")
        if format == "text":
            return filing.TEXT, letter.text.encode()
        return filing.PDF, (await as_pdf(ctx, letter))[0]
