"""What every letter has around its body."""

from datetime import date

from anyio import to_thread

from tucan_actors.documents.letter import Block, Letter
from tucan_actors.language.messages import language_of
from tucan_actors.proposals.action import CLINICIANS, require_role
from tucan_actors.tools.clinical.person import person_of
from tucan_actors.tools.context import ToolContext
from tucan_contracts.documents import STATIONERY


def require_clinician(ctx: ToolContext) -> None:
    require_role(ctx, CLINICIANS, "doc-clinicians-only")


def written(ctx: ToolContext, day: date | str) -> str:
    """A date in words. A partial one stays as it is."""
    if isinstance(day, str):
        return written(ctx, date.fromisoformat(day[:10])) if len(day) >= 10 else day
    return ctx.say("doc-date", day=day.day, month=ctx.say("doc-months").split()[day.month - 1], year=day.year)


async def letter(ctx: ToolContext, title: str, body: tuple[Block, ...] = (), brief: bool = False) -> Letter:
    """A `brief` one gives only the patient's name and birth date."""
    patient, say = person_of(ctx), ctx.say
    details = {"mrn": patient.mrns, "address": patient.addresses, "phone": patient.phones}
    block = (
        (say("doc-patient"), patient.name or say("unnamed")),
        (say.word("detail.birth-date"), written(ctx, patient.birth_date) or say("doc-not-recorded")),
        *((say.word(f"detail.{key}"), values[0]) for key, values in details.items() if values and not brief),
    )
    stationery = await ctx.services.bus.request(STATIONERY, ctx.situation)
    return Letter(stationery, language_of(ctx.situation.locale), written(ctx, ctx.today), title, block, body)


async def as_pdf(ctx: ToolContext, letter: Letter) -> tuple[bytes, bool]:
    def render() -> tuple[bytes, bool]:
        from tucan_actors.documents import pdf  # ReportLab is slow to load, and most processes never need it.

        return pdf.render(letter, ctx.situation.org.timezone)

    return await to_thread.run_sync(render)
