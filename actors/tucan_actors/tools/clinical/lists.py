"""Lists what a slice holds: allergies, drugs, problems, visits and the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language.lexicon import SITES, Nth, Relative, Sort
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence, near_misses, person, results, selection
from tucan_actors.tools.clinical.selection import Order
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, TOPICS, Scope, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading, Row
from tucan_contracts.slices import Slice

MOST_EVENTS = 40
MOST_PAST = 100
MOST_IN_ALL = 500
ONE_WORK_UP = timedelta(days=3)

# Some systems record a code status as an order or a flag, and a referral as a procedure.
_RECORDED_ELSEWHERE = {
    topic: Thing(topic, None, tuple((phrase_key(words),) for words in names))
    for topic, names in {"consents": ("code status", "dnr", "resuscitate"), "referrals": ("referral",)}.items()
}


@dataclass(frozen=True)
class Listing:
    ctx: ToolContext
    name: TopicName
    scope: Scope | None = None
    order: Order | None = None
    period: Period | None = None
    how_many: int | None = None
    nth: Nth | None = None
    relative: Relative | None = None
    sort: Sort | None = None
    everything: bool = False
    counted: bool = False
    began: bool = False
    """The period is that in which a drug or problem began."""
    abnormal: bool = False
    in_passing: bool = False
    """Beside another answer, where an empty list is left out or is not what was asked."""

    @property
    def words(self) -> Mapping[str, str]:
        return self.ctx.say.topics[TOPICS[self.name].words or self.name]

    async def answer(self) -> Finding:
        return await wording.guarded(self.ctx, self.words["name"], self._answer)

    async def _answer(self) -> Finding:
        topic = TOPICS[self.name]
        if topic.slice.row is Reading:
            found = await self._readings()
        elif self.name == "scheduling":
            found = await self._appointments()
        elif self.name == "billing" and self.scope == "current":
            found = await self._open_bills()
        elif topic.events:
            content = self.ctx[topic.slice] if self._has_the_newest() else await self.ctx.whole(topic.slice)
            found = await self._events([row for row in content.rows if topic.keeps(row)], content)
        elif self.period:
            found = await self._states_during(self.period)
        else:
            found = await self._states()
        reply = Finding.joined(
            [found, await self._kept_elsewhere(), wording.malformed(self.ctx, self.ctx[topic.slice])]
        )
        if self.in_passing or (
            found.citations and not (self.sort and self._none_of_the_sort(self.sort).text in found.text)
        ):
            return reply
        return await self._checked(reply)

    def _has_the_newest(self) -> bool:
        """A slice has no gap before its last past row, but for procedures, which are thinned out."""
        if not self.how_many or self.period or self.sort or self.counted or self.name == "procedures":
            return False
        topic = TOPICS[self.name]
        return sum(not row.current and topic.keeps(row) for row in self.ctx[topic.slice].rows) >= self.how_many

    async def _checked(self, reply: Finding) -> Finding:
        topic = TOPICS[self.name]
        sought = absence.topic(topic.words or self.name, self.sort)
        if any(map(topic.keeps, self.ctx[topic.slice].rows)) and not (self.relative or self.sort):
            sought = absence.in_entries(sought)
        return await absence.checked(self.ctx, reply, sought, self.period)

    async def _kept_elsewhere(self) -> Finding:
        ctx, rows = self.ctx, list[Row]()
        if self.name == "procedures" and not (self.sort or self.order or self.period or self.nth or self.how_many):
            rows = near_misses.operations_as_problems(ctx)
        elif self.name != "medications" and (not self.sort or self.sort.topic == SITES) and self.scope != "past":
            events, own = (
                TOPICS[self.name].events,
                {(row.name, row.when[:10]) for row in ctx[TOPICS[self.name].slice].rows},
            )
            rows = [
                row
                for row in await near_misses.kept_elsewhere(ctx, self.name)
                if (row.current or self.name == "orders" or (events and row.status == "completed"))
                and (row.name, row.when[:10]) not in own
                and (not self.period or self.period.holds(row.when))
                and (not self.sort or self.sort.takes_in(row))
            ]
        elif self.sort and self.sort.topic == "procedures" and ctx.has(slices.CONDITIONS):
            rows = [row for row in ctx[slices.CONDITIONS].rows if self.sort.takes_in(row)]
        return wording.aside(ctx, "kept-elsewhere", rows, 10)

    def _heading(self, key: str, rows: Sequence[Row]) -> str:
        heading = self.words.get("one" if key == "current" and len(rows) == 1 else key) or self.words[key]
        return heading + wording.during(self.ctx, self.period) + (f" ({len(rows)})" if self.counted else "")

    def _nothing(self, content: Slice[Any], key: str = "no-current") -> Finding:
        """None known, nothing recorded and could not be read are three different answers."""
        say = self.ctx.say
        if content.unreadable:
            return Finding(say("none-readable", what=self.words["name"]))
        if key != "no-past" and content.none_known and not self.period:
            return none_known(self.ctx, self.words, content)
        what = self.words.get(key, self.words["name"]) + wording.during(self.ctx, self.period)
        return Finding(say("nothing-recorded", what=what))

    def _none_of_the_sort(self, sort: Sort) -> Finding:
        during = wording.during(self.ctx, self.period)
        return Finding(self.ctx.say("not-found", term=sort.name, during=during, where=self.words["name"]))

    async def _states(self) -> Finding:
        ctx, topic = self.ctx, TOPICS[self.name]
        scope = "current" if self.name == "family-history" else self.scope or topic.scope
        content = await ctx.whole(topic.slice, current_only=scope == "current")
        rows = [row for row in content.rows if topic.keeps(row) and selection.is_related(row, self.relative)]
        parts = []
        if self.sort and rows:
            of_sort = [row for row in rows if self.sort.takes_in(row)]
            parts.append(Finding("") if of_sort else self._none_of_the_sort(self.sort))
            rows = of_sort or rows
            if of_sort and self.name in ("medications", "conditions", "medical-history"):
                parts.append(Finding(ctx.say("only-sort", sort=self.sort.name)))
        now = [row for row in rows if row.current]
        before = [row for row in rows if not row.current and row.status not in NEVER_HAPPENED]
        if self.relative and not now and not content.unreadable:
            return Finding(ctx.say("nothing-for-relative", relative=wording.relation(ctx, self.relative)))
        if scope != "past" and now:
            parts.append(wording.listing(ctx, self._heading("current", now), now))
        elif scope != "past":
            named = await _named_doctors(ctx) if self.name == "care-team" else None
            parts.append(named or self._nothing(content, "no-current" if rows or content.omitted else "name"))
        if before and (scope != "current" or (self.sort and not now and self.name == "conditions")):
            parts.append(wording.cut_listing(ctx, self._heading("past", before), before, MOST_PAST))
        elif scope == "past":
            parts.append(self._nothing(content, "no-past"))
        elif before and (self.name == "allergies" or not now):
            parts.append(Finding(ctx.say("past-exist", what=self.words["no-past"])))
        return Finding.joined([*parts, await self._also_of_note(now, content) if scope != "past" else Finding("")])

    async def _also_of_note(self, now: Sequence[Any], content: Slice[Any]) -> Finding:
        ctx = self.ctx
        if TOPICS[self.name].slice is slices.MEDICATIONS and now:
            return person.if_dead(ctx)
        if elsewhere := _RECORDED_ELSEWHERE.get(self.name):
            found = near_misses.mentions(ctx, elsewhere, await near_misses.all_procedures(ctx))
            return wording.aside(ctx, "related", list(dict.fromkeys(found)))
        # "No known food allergies" still stands beside an allergy that is known to be to a drug.
        if self.name == "allergies" and now and all(row.categories == ("medication",) for row in now):
            food = [row for row in content.none_known if row.scope == "food"]
            return Finding(ctx.say("no-food-allergy") if food else "", wording.cited(*food))
        return Finding("")

    async def _states_during(self, period: Period) -> Finding:
        ctx = self.ctx
        content = await ctx.whole(TOPICS[self.name].slice)
        test = selection.began_in if self.began else selection.in_force
        rows = [row for row in content.rows if row.current or row.status not in NEVER_HAPPENED]
        inside, vague = ([row for row in rows if test(period, row) is verdict] for verdict in (True, None))
        what = ctx.say(
            "begun" if self.began else "on-record", what=self.words["name"], during=wording.during(ctx, period)
        )
        if inside:
            found = wording.cut_listing(ctx, what + (f" ({len(inside)})" if self.counted else ""), inside, MOST_PAST)
        else:
            key = "none-readable" if content.unreadable else "none-certain" if vague else "nothing-recorded"
            found = Finding(ctx.say(key, what=what))
        return Finding.joined([found, wording.aside(ctx, "maybe-in-period", vague, MOST_EVENTS)])

    async def _events(self, rows: Sequence[Row], content: Slice[Any]) -> Finding:
        ctx, period = self.ctx, self.period
        vague = wording.aside(ctx, "maybe-in-period", [r for r in rows if period and period.holds(r.when) is None])
        rows = [row for row in rows if not period or period.holds(row.when)]
        if not rows:
            return Finding.joined([self._nothing(content, "name"), vague])
        if self.sort:
            return Finding.joined([await self._of_a_sort(self.sort, rows), vague])
        if self.how_many:
            heading = ctx.say("most-recent", heading=self._heading("all", rows))
            return wording.listing(ctx, heading, rows[: self.how_many])
        if self.order or self.nth:
            return await self._picked(rows, self._heading("all", rows))
        most = MOST_IN_ALL if self.everything else MOST_EVENTS
        shown = list(rows[:most])
        if self.name == "procedures":  # Yearly screenings would crowd an old operation out.
            names = {row.name for row in shown}
            shown += [row for row in latest_of_each(rows[most:]) if row.name not in names][:most]
        listed = wording.listing(ctx, self._heading("all", rows), shown)
        return Finding.joined([listed, wording.cut_short(ctx, len(rows) - len(shown)), vague])

    async def _open_bills(self) -> Finding:
        """A submitted claim stays active once it is paid, so it is neither counted as open nor as settled."""
        content = await self.ctx.whole(slices.BILLING)
        rows = [row for row in content.rows if not self.period or self.period.holds(row.when) is not False]
        paid = {reference for row in content.rows for reference, _ in row.lines}
        submitted = [row for row in rows if row.status == "active" and row.ref.startswith("Claim/")]
        unsure = sum(row.ref not in paid for row in submitted)
        if due := [row for row in rows if row.current]:
            found = wording.cut_listing(self.ctx, self._heading("current", due), due, MOST_EVENTS)
        else:
            found = self._nothing(content)
        return Finding.joined([found, Finding(self.ctx.say("claims-unpaid", count=unsure) if unsure else "")])

    async def _picked(self, rows: Sequence[Row], heading: str) -> Finding:
        ctx = self.ctx
        if not (picked := selection.pick_events(rows, self.order, self.nth)):
            return Finding(ctx.say("too-few-entries", what=self.words["name"], count=len(rows)))
        if self.order == "latest" and "latest" in self.words and not self.sort:
            heading = self.words["latest"] + wording.during(ctx, self.period)
        else:
            heading = ctx.say(
                f"{'nth' if self.nth else self.order}-entry", heading=heading, n=self.nth and self.nth.value
            )
        return Finding.joined([wording.listing(ctx, heading, picked), await results.of_reports(ctx, picked)])

    async def _of_a_sort(self, sort: Sort, rows: Sequence[Row]) -> Finding:
        """A name does not always tell an entry's sort, so the others that could be meant are shown too."""
        ctx = self.ctx
        heading = wording.capital(sort.name) + wording.during(ctx, self.period)
        of_sort = [row for row in rows if sort.takes_in(row)]
        others = [row for row in rows if not sort.takes_in(row)]
        if not of_sort:
            found = self._none_of_the_sort(sort)
        elif self.order and not self.how_many:
            found = await self._picked(of_sort, heading)
            others = [row for row in others if row.at > of_sort[0].at]
        else:
            found = wording.cut_listing(ctx, heading, of_sort, MOST_EVENTS)
        return Finding.joined(
            [
                found,
                wording.aside(
                    ctx, "other-entries", latest_of_each(others) if self.name == "procedures" else others, 10
                ),
            ]
        )

    async def _appointments(self) -> Finding:
        ctx = self.ctx
        content = await ctx.whole(slices.SCHEDULING)
        if self.period or self.sort:
            return await self._events(sorted(content.rows, key=lambda row: row.at, reverse=bool(self.sort)), content)
        now = ctx.situation.now.timestamp()
        ahead = [row for row in content.rows if row.current and (row.at >= now or len(row.when) <= 10)]
        before = [row for row in content.rows if row not in ahead and row.at < now]
        if self.order == "next" and ahead:
            return wording.listing(ctx, self.words["next"], ahead[:1])
        if self.order in ("latest", "previous", "first") or self.nth or self.how_many:
            return await self._events(await _kept(ctx, before), content)
        parts = []
        if self.scope != "past":
            parts.append(
                wording.listing(ctx, self._heading("current", ahead), ahead) if ahead else self._nothing(content)
            )
        if self.scope in ("past", "all") and before:
            parts.append(wording.cut_listing(ctx, self._heading("past", before), before, MOST_EVENTS))
        elif self.scope == "past":
            parts.append(self._nothing(content, "no-past"))
        return Finding.joined(parts)

    async def _readings(self) -> Finding:
        ctx, kind = self.ctx, TOPICS[self.name].slice
        if not (rows := await results.of_all_tests(ctx, kind, self.period, latest=bool(self.order))):
            return self._nothing(ctx[kind], "name")
        older = 0
        if self.name == "labs" and self.order:
            since = next((row for row in rows if row.numeric), rows[0]).at - ONE_WORK_UP.total_seconds()
            older = len(rows) - len(rows := [row for row in rows if row.at >= since])
        heading = self._heading("all" if self.period else "current", rows)
        found = (results.abnormal if self.abnormal else results.listing)(ctx, heading, rows, not self.period)
        return Finding.joined([found, Finding(ctx.say("older-tests", count=older) if older else "")])


async def _kept(ctx: ToolContext, past: Sequence[Row]) -> list[Row]:
    """The appointments that took place, newest first. Many systems keep those only as encounters."""
    kept = [row for row in past if row.status not in ("cancelled", "noshow", "proposed")]
    if ctx.has(slices.ENCOUNTERS):
        days = {row.when[:10] for row in kept}
        kept += [row for row in (await ctx.whole(slices.ENCOUNTERS)).rows if row.when[:10] not in days]
    return sorted(kept, key=lambda row: row.at, reverse=True)


async def _named_doctors(ctx: ToolContext) -> Finding | None:
    for patient in ctx[slices.PATIENT].rows:
        if patient.practitioners:
            return Finding(wording.listed(ctx.say("own-doctor"), patient.practitioners), (patient.ref,))
    return None


def none_known(ctx: ToolContext, words: Mapping[str, str], content: Slice[Any]) -> Finding:
    scopes = {row.scope for row in content.none_known}
    if "any" in scopes:
        return Finding(words["none-known"], wording.cited(*(row for row in content.none_known if row.scope == "any")))
    text = " ".join([*(ctx.say(f"no-{scope}-allergy") for scope in sorted(scopes)), ctx.say("other-allergies")])
    return Finding(text, wording.cited(*content.none_known))
