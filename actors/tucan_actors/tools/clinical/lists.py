"""Lists what a slice holds: allergies, drugs, problems, visits and the rest."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from msgspec.structs import replace

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language.lexicon import SITES
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence, allergies, events, other_lists, results, states
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, TOPICS
from tucan_actors.tools.clinical.wanted import Wanted
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Encounter, Reading, Row

ONE_WORK_UP = timedelta(days=3)

_CRITICAL = re.compile(r"(?i)^(?!.*\bno[nt]?\b).*\b(?:critical|panic)")


@dataclass(frozen=True)
class Listing(Wanted):
    critical: bool = False
    preliminary: bool = False
    in_office: bool = False
    allergy_kinds: Sequence[allergies.Category] = ()

    @property
    def words(self) -> Mapping[str, str]:
        return self.ctx.say.topics["office-visits"] if self.in_office else super().words

    def _keeps(self, row: Row) -> bool:
        if self.in_office and isinstance(row, Encounter):
            return not (row.setting or TOPICS["admissions"].keeps(row) or TOPICS["emergencies"].keeps(row))
        return TOPICS[self.name].keeps(row)

    async def answer(self) -> Finding:
        return await wording.guarded(self.ctx, self.words["name"], self._answer)

    async def _answer(self) -> Finding:
        topic = TOPICS[self.name]
        if topic.slice.row is Reading:
            found = await self._readings()
        elif self.name == "scheduling":
            found = await events.appointments(self)
        elif self.name == "billing" and self.scope == "current":
            found = await events.open_bills(self)
        elif topic.events:
            content = self.ctx[topic.slice] if self._has_the_newest() else await self.ctx.whole(topic.slice)
            found = await events.listed(self, [row for row in content.rows if self._keeps(row)], content)
        elif self.period:
            found = await states.during(self, self.period)
        else:
            found = await states.listed(self, self.allergy_kinds)
        none_of_the_sort = self.sort and self.none_of_the_sort(self.sort).text in found.text
        elsewhere = await self._kept_elsewhere()
        if elsewhere.citations:
            found = self._of_its_own(found)
        parts = (
            [elsewhere, found]
            if none_of_the_sort or (self.name == "imaging" and not found.citations)
            else [found, elsewhere]
        )
        reply = Finding.joined([*parts, wording.malformed(self.ctx, self.ctx[topic.slice])])
        return reply if self.in_passing or (found.citations and not none_of_the_sort) else await self._checked(reply)

    def _has_the_newest(self) -> bool:
        """A slice has no gap before its last past row, but for procedures, which are thinned out."""
        if not self.how_many or self.period or self.sort or self.counted or self.name == "procedures":
            return False
        topic = TOPICS[self.name]
        return sum(not row.current and self._keeps(row) for row in self.ctx[topic.slice].rows) >= self.how_many

    async def _checked(self, reply: Finding) -> Finding:
        topic = TOPICS[self.name]
        sought = absence.topic(topic.words or self.name, self.sort)
        is_searched = self.ctx.situation.identity.role != "patient"
        if is_searched and any(map(topic.keeps, self.ctx[topic.slice].rows)) and not (self.relative or self.sort):
            sought = absence.in_entries(sought)
        checked = await absence.checked(self.ctx, reply, sought, self.period)
        return self._of_its_own(checked) if checked.citations else checked

    def _of_its_own(self, reply: Finding) -> Finding:
        """Beside a report of a scan, it is not true that nothing is recorded of imaging."""
        denial, lesser = (self.ctx.say(key, what="") for key in ("nothing-recorded", "none-of-its-own"))
        return replace(reply, text=reply.text.replace(denial, lesser, 1))

    async def _kept_elsewhere(self) -> Finding:
        ctx, rows = self.ctx, list[Row]()
        if self.name == "procedures" and not (self.sort or self.order or self.period or self.nth or self.how_many):
            rows = other_lists.operations_as_problems(ctx)
        elif self.name != "medications" and (not self.sort or self.sort.topic == SITES) and self.scope != "past":
            events, own = (
                TOPICS[self.name].events,
                {(row.name, row.when[:10]) for row in ctx[TOPICS[self.name].slice].rows},
            )
            rows = [
                row
                for row in await other_lists.kept_elsewhere(ctx, self.name)
                if (row.current or self.name == "orders" or (events and row.status not in NOT_DONE | NEVER_HAPPENED))
                and (row.name, row.when[:10]) not in own
                and (not self.period or self.period.takes_in(row))
            ]
            if (sort := self.sort) and not any(map(sort.takes_in, rows)) and self.name == "imaging":
                return wording.aside(ctx, "other-entries", latest_of_each(rows), 10)  # The liver is in the abdomen.
            rows = [row for row in rows if not sort or sort.takes_in(row)]
        elif self.sort and self.sort.topic == "procedures" and ctx.has(slices.CONDITIONS):
            rows = [row for row in ctx[slices.CONDITIONS].rows if self.sort.takes_in(row)]
        return wording.aside(ctx, "kept-elsewhere", rows, 10)

    async def _readings(self) -> Finding:
        ctx, kind = self.ctx, TOPICS[self.name].slice
        rows, vague = self.in_period(await results.of_all_tests(ctx, kind, self.period, latest=bool(self.order)))
        if not rows:
            others = Finding(ctx.say("other-dates") if self.period and ctx[kind].rows and not vague.text else "")
            if others.text and self.name == "vitals":  # A visit for a vaccine or by video has none.
                others = await Listing(ctx, "vitals", in_passing=True).answer()
            return Finding.joined([self.nothing(ctx[kind], "name"), vague, others])
        if self.preliminary:
            rows = [row for row in rows if row.status == "preliminary"]
            return (
                results.listing(ctx, ctx.say("preliminary"), rows, True)
                if rows
                else Finding(ctx.say("none-preliminary"))
            )
        older: list[Reading] = []
        if self.name == "labs" and self.order:
            since = next((row for row in rows if row.numeric), rows[0]).at - ONE_WORK_UP.total_seconds()
            older, rows = [row for row in rows if row.at < since], [row for row in rows if row.at >= since]
        heading = self.heading("all" if self.period else "current", rows)
        answer = _critical if self.critical else results.abnormal if self.abnormal else results.listing
        found = answer(ctx, heading, rows, not self.period)
        return Finding.joined([found, vague, _of_older_tests(ctx, older)])


def _of_older_tests(ctx: ToolContext, rows: Sequence[Reading]) -> Finding:
    """One later test must not hide what the work-up before it found."""
    since = (ctx.today - wording.OLD_AFTER).isoformat()
    found = [row for row in rows if row.when >= since and results.is_abnormal(row)]
    shown = results.listing(ctx, ctx.say("earlier-abnormal"), found, as_latest=True) if found else Finding("")
    more = sum(row.ref not in shown.citations for row in rows)
    return Finding.joined([shown, Finding(ctx.say("older-tests", count=more) if more else "")])


def _critical(ctx: ToolContext, among: str, rows: Sequence[Reading], as_latest: bool) -> Finding:
    """Not every laboratory sends that flag, so the other abnormal results follow."""
    if flagged := [row for row in rows if _CRITICAL.search(row.interpretation)]:
        found = results.listing(ctx, ctx.say("critical", among=among), flagged, as_latest)
    else:
        found = Finding(ctx.say("none-critical", among=among))
    others = [row for row in rows if row not in flagged]
    return Finding.joined([found, results.abnormal(ctx, ctx.say("not-critical"), others, as_latest)])
