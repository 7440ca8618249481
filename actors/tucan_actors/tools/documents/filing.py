"""Files a letter or a received document as a DocumentReference."""

from base64 import b64encode
from hashlib import sha1, sha256
from typing import Annotated

from anyio import to_thread
from msgspec import Struct

from tucan_actors.documents import uploads
from tucan_actors.documents.extraction import Extracted
from tucan_actors.documents.letter import Letter, plain
from tucan_actors.documents.stored import OCR
from tucan_actors.fhir import writing
from tucan_actors.fhir.datatypes import tidy
from tucan_actors.fhir.writing import HL7, LOINC, Json, coded
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.documents.composing import as_pdf
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import Text, command
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Unavailable
from tucan_contracts.slices import SLICES

PDF = "application/pdf"
TEXT = "text/plain; charset=utf-8"
PREVIEW = 600


class Drafted(Struct, frozen=True):
    letter: Letter
    loinc: str
    restricted: bool
    """It states something that is kept from the patient."""
    digests: dict[str, str]
    """Of the slices that must be the same at approval."""
    citations: tuple[str, ...]


class Upload(Struct, frozen=True):
    sender: str
    id: str
    sha256: str


class Received(Struct, frozen=True):
    title: str
    found: Extracted
    upload: Upload | None


@action(CLINICIANS)
async def file_letter(desk: Desk, plan: Drafted) -> Draft:
    ctx, letter = desk.ctx, plan.letter
    try:
        changed = any(ctx.context.encoded(SLICES[name]).digest != digest for name, digest in plan.digests.items())
    except Unavailable:
        raise Declined(Finding(ctx.say("doc-not-checked"), status="failed", incomplete=True)) from None
    if changed:
        raise Declined(Finding(ctx.say("doc-outdated"), status="refused"))
    pdf, complete = await as_pdf(ctx, letter)
    elements = {
        "type": coded(LOINC, plan.loinc) if plan.loinc else {"text": letter.title},
        "author": [
            {"display": letter.stationery.signer}
            if letter.stationery.signer != desk.author.get("display")
            else desk.author
        ],
        "securityLabel": [coded(f"{HL7}/v3-Confidentiality", "R")] if plan.restricted else None,
        "context": {"encounter": [desk.encounter]},
    }
    attachments = [attachment(TEXT, letter.text.encode()), attachment(PDF, pdf)]
    await file(desk, letter.title, elements, [one | {"language": letter.language} for one in attachments])
    summary, done = (ctx.say(key, title=letter.title) for key in ("doc-file-letter", "doc-filed-letter"))
    return Draft(summary, done, () if complete else (ctx.say("doc-unprintable"),), plan.citations)


@action(CLINICIANS)
async def file_received(desk: Desk, plan: Received) -> Draft:
    say, found, attachments = desk.ctx.say, plan.found, []
    if upload := plan.upload:
        data = await uploads.whole(desk.connection, upload.sender, upload.id)
        if sha256(data).hexdigest() != upload.sha256:
            raise Declined(Finding(say("doc-upload-gone"), status="refused"))
        if found.pages:
            attachments.append(await to_thread.run_sync(attachment, found.content_type, data))
        if desk.approving:
            await uploads.drop(desk.connection, upload.sender, upload.id)
    if found.text:
        marks = {"title": say("doc-ocr-title"), "extension": [{"url": OCR, "valueBoolean": True}]}
        attachments.append(attachment(TEXT, found.text.encode()) | (marks if found.scanned else {}))
    await file(desk, plan.title, {"type": {"text": say("doc-received")}}, attachments)
    key = "doc-file-pages" if found.pages else "doc-file-text"
    summary = say(key, title=plan.title, pages=found.pages, scanned=found.scanned, characters=len(found.text))
    return Draft(summary, say("doc-filed", title=plan.title))


async def propose_received(ctx: ToolContext, title: str, found: Extracted, upload: Upload | None = None) -> Finding:
    """The start of the text is shown, so that the approver can see whose document it is."""
    proposal = await file_received.propose(ctx, Received(tidy(title) or ctx.say("doc-received"), found, upload))
    if not proposal.proposals or not upload:
        return proposal
    start = found.text[:PREVIEW] + ("…" if len(found.text) > PREVIEW else "")
    lead = ctx.say("doc-no-text-found" if not start else "doc-begins-ocr" if found.scanned else "doc-begins")
    return Finding.joined([Finding(f"{lead}\n{start}\n" if start else lead), proposal], "\n")


@command("documents", writes=True, examples=["file this letter: Dear colleague, ...", "take in this outside report"])
async def file_text(
    ctx: ToolContext,
    text: Annotated[Text | None, "The whole document, as the user gave it"] = None,
    title: Text | None = None,
) -> Finding:
    """Proposes to file a text that came from outside the clinic in the patient's chart."""
    if not text or not plain(text).strip():
        return question(ctx.say("doc-which-text"))
    return await propose_received(ctx, title or "", Extracted("text/plain", plain(text)))


def attachment(content_type: str, data: bytes) -> Json:
    digest = b64encode(sha1(data, usedforsecurity=False).digest()).decode()
    return {"contentType": content_type, "data": b64encode(data).decode(), "size": len(data), "hash": digest}


async def file(desk: Desk, title: str, elements: Json, attachments: list[Json]) -> None:
    resource = desk.create(
        "DocumentReference",
        {
            "status": "current",
            "docStatus": "final",
            "subject": desk.subject,
            "date": desk.proposed,
            "description": title,
            "content": [{"attachment": {"title": title} | one} for one in attachments],
            **elements,
        },
    )
    stale = "DELETE FROM document_draft WHERE expires < $1 OR id = $2"
    await desk.connection.execute(stale, desk.ctx.situation.now, resource["id"])
    if not desk.approving:
        await desk.connection.execute(
            "INSERT INTO document_draft (id, proposal, patient_id, expires, body) VALUES ($1, $2, $3, $4, $5)",
            *(resource["id"], desk.proposal_id, desk.patient_id, desk.expires, writing.encode(resource).decode()),
        )
