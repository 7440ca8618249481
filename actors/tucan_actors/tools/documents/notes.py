"""Reads out a stored note or letter."""

from functools import partial
from typing import Literal

from tucan_actors.language.periods import Period
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.documents.arguments import Recipient
from tucan_actors.tools.tool import command
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.documents import NOTE_TEXT, NoteQuery
from tucan_contracts.rows import Document

Sort = Literal["note", "letter", "document", "progress", "referral", "discharge", "consult", "summary", "sick note"]
Which = Literal["latest", "previous", "first"]

_NO_NOTES = ("letter", "sick note", "patient instructions", "received document")


@command("documents", writes=False, examples=["read me the last note", "what did the discharge letter say"])
async def read_note(
    ctx: ToolContext,
    sort: Sort = "document",
    which: Which | None = None,
    period: Period | None = None,
    *,
    source: Recipient | None = None,
) -> Finding:
    """Gives the text of one stored note, letter or other document, word for word."""
    return await wording.guarded(
        ctx, ctx.say.topics["documents"]["name"], partial(_read, ctx, sort, which, period, source)
    )


def _is_of(sort: Sort, row: Document) -> bool:
    key = phrase_key(" ".join((row.name, *row.aliases)))
    if sort == "note":
        return not any(phrase_key(other) in key for other in _NO_NOTES)
    return sort == "document" or phrase_key(sort).rstrip() in key


async def _read(
    ctx: ToolContext, sort: Sort, which: Which | None, period: Period | None, source: Recipient | None
) -> Finding:
    content = await ctx.whole(slices.DOCUMENTS)
    gaps = wording.malformed(ctx, content)
    rows = [row for row in content.rows if _is_of(sort, row) and (not period or period.holds(row.when))]
    # A title that lacks the specialty does not show that the note is from another.
    if source and not (rows := [row for row in rows if phrase_key(source.english) in phrase_key(row.name)]):
        return Finding(ctx.say("needs-model"), status="needs_model")
    if not (picked := {"latest": rows[:1], "previous": rows[1:2], "first": rows[-1:]}[which or "latest"]):
        missing = Finding(ctx.say("doc-no-note", during=wording.during(ctx, period)))
        return Finding.joined([missing, wording.aside(ctx, "other-entries", content.rows), gaps])
    (row,) = picked
    note = await ctx.services.bus.request(NOTE_TEXT, NoteQuery(ctx.situation, row.ref))
    lines = [
        f"{wording.describe(ctx, row)}:",
        ctx.say("doc-ocr-caution") if note.ocr else "",
        f"“{note.text}”" if note.text else ctx.say("doc-no-text", reference=row.ref),
        ctx.say("doc-text-cut", count=note.omitted, reference=row.ref) if note.omitted else "",
        ctx.say("doc-pdf-at", reference=row.ref) if note.pdf else "",
    ]
    others = wording.aside(ctx, "other-entries", [one for one in rows if (period or not which) and one is not row])
    return Finding.joined([Finding("\n".join(filter(None, lines)), (row.ref,)), others, gaps], "\n")
