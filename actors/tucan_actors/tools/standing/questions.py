"""Where a chart comes from, whether a visit is open, and what awaits approval. A model reads these in its prompt."""

from collections.abc import Callable, Sequence

from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import command
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import ChartSource, Work
from tucan_contracts.slices import SliceType, T


async def _told(ctx: ToolContext, kind: SliceType[T], tell: Callable[[Sequence[T]], Finding]) -> Finding:
    async def answer() -> Finding:
        return tell(ctx[kind].rows)

    return await wording.guarded(ctx, ctx.say(f"standing-{kind.name}"), answer)


@command("clinical", writes=False, examples=[])
async def chart_source(ctx: ToolContext) -> Finding:
    """Where the chart is kept, how fresh it is and how many resources it has."""

    def line(row: ChartSource) -> Finding:
        counts = ", ".join(f"{kind} {count}" for kind, count in row.counts.items())
        key, when = "standing-mirrored" if row.name == "EHR" else "standing-stored", wording.dated(ctx, row.when, True)
        return Finding(ctx.say(key, when=when, total=sum(row.counts.values()), counts=counts))

    return await _told(ctx, slices.FHIR, lambda rows: Finding.joined([line(row) for row in rows]))


@command("clinical", writes=False, examples=[])
async def visit_status(ctx: ToolContext) -> Finding:
    """The visit that is open."""
    say = ctx.say
    return await _told(
        ctx,
        slices.VISIT,
        lambda rows: (
            wording.cut_listing(ctx, say("standing-visit"), rows, len(rows))
            if rows
            else Finding(say("standing-no-visit"))
        ),
    )


@command("clinical", writes=False, needs_patient=False, examples=[])
async def open_proposals(ctx: ToolContext) -> Finding:
    """This session's proposals for the open chart. A yes counts only right after one, so each is given with its id."""

    def listed(rows: Sequence[Work]) -> Finding:
        lines = [
            ctx.say("standing-proposal", what=row.name, id=row.id, until=row.until[:16].replace("T", " "))
            for row in rows
            if row.kind == "proposal"
        ]
        return Finding("\n".join((*lines, ctx.say("standing-how-to-approve" if lines else "standing-no-proposal"))))

    return await _told(ctx, slices.WORKFLOW, listed)
