"""The lists that a template can show. None is ever empty: it says what is absent, and in which way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from tucan_actors.language.periods import Period
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import results
from tucan_actors.tools.clinical.wanted import none_known
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Medication, Reading, Row
from tucan_contracts.slices import SliceType

MOST_RESULTS = 20

SOURCES: dict[str, tuple[SliceType[Any], ...]] = {
    "problems": (slices.CONDITIONS,),
    "medications": (slices.MEDICATIONS,),
    "allergies": (slices.ALLERGIES,),
    "orders": (slices.ORDERS,),
    "appointments": (slices.SCHEDULING,),
    "vitals": (slices.VITALS,),
    "labs": (slices.LABS,),
    "visit": (slices.ENCOUNTERS,),
    "findings": (slices.VITALS, slices.LABS, slices.ASSESSMENTS),
}


async def last_visit(ctx: ToolContext, period: Period | None = None) -> Row | None:
    rows = (await ctx.whole(slices.ENCOUNTERS) if period else ctx[slices.ENCOUNTERS]).rows
    begun = (row for row in rows if row.when[:10] <= ctx.today.isoformat())
    return next((row for row in begun if not period or period.holds(row.when)), None)


@dataclass
class Sections:
    ctx: ToolContext
    for_the_patient: bool
    """Then what is preliminary or restricted stays out."""
    period: Period | None = None
    """That of the visit."""
    stated: list[Row] = field(default_factory=list)
    citations: list[str] = field(default_factory=list)
    incomplete: bool = False

    async def lines(self, name: str) -> list[str]:
        say = self.ctx.say
        try:
            rows = await self._rows(name)
            malformed = any(self.ctx[kind].unreadable for kind in SOURCES[name])
        except NOT_READ:
            self.incomplete = True
            return [say("doc-unread")]
        allowed = [row for row in rows if not (self.for_the_patient and row.withheld)]
        shown = allowed[:MOST_RESULTS] if name == "labs" else allowed
        self.stated += shown
        self.citations += wording.cited(*shown)
        self.incomplete |= malformed
        lines = [
            *map(self._line, shown),
            wording.cut_short(self.ctx, len(allowed) - len(shown)).text,
            say("doc-withheld") if len(allowed) < len(rows) else "",
            say("doc-malformed") if malformed else "",
        ]
        return [line for line in lines if line] or [self._nothing(SOURCES[name][0])]

    async def _rows(self, name: str) -> Sequence[Row]:
        ctx, kinds = self.ctx, SOURCES[name]
        if name in ("vitals", "labs"):
            return await results.of_all_tests(ctx, kinds[0], None, latest=True)
        if name not in ("visit", "findings"):
            rows = [row for row in (await ctx.whole(kinds[0], current_only=True)).rows if row.current]
            return [row for row in rows if name != "appointments" or row.when[:10] >= ctx.today.isoformat()]
        if not (visit := await last_visit(ctx, self.period)) or name == "visit":
            return [visit] if visit else []
        readings = [
            row
            for kind in kinds
            for row in (await ctx.whole(kind)).rows
            if not (row.component or row.members or row.form)
        ]
        day = visit.when[:10] if len(visit.when) >= 10 else None
        return [row for row in readings if (row.encounter == visit.ref if row.encounter else row.when[:10] == day)]

    def _line(self, row: Row) -> str:
        if getattr(row, "note", ""):  # What colleagues wrote for one another does not leave the clinic unasked.
            row = replace(row, note="")
        if isinstance(row, Reading):
            return wording.labelled(self.ctx, row.name or self.ctx.say("unnamed"), row, as_latest=True)
        if isinstance(row, Medication):
            row = replace(
                row, when="", since="", prescriber="", replaced_by=row.replaced_by and self.ctx.say("doc-later")
            )
        return wording.capital(wording.describe(self.ctx, row))

    def _nothing(self, kind: SliceType[Any]) -> str:
        if not (content := self.ctx[kind]).none_known:
            return self.ctx.say("doc-nothing-current" if content.rows and kind.row is not Reading else "doc-nothing")
        asserted = none_known(self.ctx, self.ctx.say.topics[kind.name], content)
        self.citations += asserted.citations
        return asserted.text
