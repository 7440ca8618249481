"""Lists what a slice holds: allergies, drugs, problems, visits and the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from tucan_actors.language.lexicon import Count, Nth, Relative
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import series
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, TOPICS, Scope, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading, Report, Row
from tucan_contracts.slices import Slice

Order = Literal["latest", "previous", "first", "next"]

MOST_EVENTS = 40
RECENT_EVENTS = 5

# The topics for which a detail is part of every row, so that the list answers a question about it.
_DETAILS = {
    "dose": {"medications"},
    "reaction": {"allergies"},
    "why": {
        "medications",
        "encounters",
        "admissions",
        "emergencies",
        "scheduling",
        "procedures",
        "orders",
        "referrals",
    },
    "who": {"care-team", "encounters", "scheduling", "insurance", "documents"},
    "worry": {"allergies", "flags", "conditions", "medical-history", "family-history"},
    "using": {"medications", "devices", "medication-history"},
    "say": {"diagnostic-reports", "labs", "care-plans", "consents"},
    "value": {"labs", "vitals", "assessments", "diagnostic-reports", "imaging", "insurance", "orders", "referrals"},
}


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    name, order = arguments["topic"], arguments.get("order")
    topic = TOPICS[name]
    if ("not" in concepts) != ("anymore" in concepts) or ("not" in concepts and arguments["scope"] != "past"):
        return False
    if "returning" in concepts and (name != "scheduling" or "when" not in concepts or "was" in concepts):
        return False
    if any(detail in concepts and name not in topics for detail, topics in _DETAILS.items()):
        return False
    if "relative" in arguments and name not in ("family-history", "conditions", "medical-history"):
        return False
    if order == "next" or "since" in concepts:
        return (
            order == "next"
            and name in ("scheduling", "encounters")
            and not arguments.keys() & {"period", "count", "nth"}
        )
    timed = arguments.keys() & {"period", "count", "nth"} or order in ("first", "previous")
    if topic.slice.row is Reading:
        return (
            not (timed and arguments.keys() - {"period", "topic", "order", "several"})
            and order in (None, "latest")
            and arguments.get("scope") != "past"
        )
    if topic.events or name == "scheduling":
        return "not" not in concepts and (name == "scheduling" or "current" not in concepts or name == "billing")
    if order == "previous":  # "Previous medications" are the past ones.
        return not arguments.keys() & {"period", "count", "nth"} and "plural" in concepts
    return not timed and not concepts & {"recent", "when"} and (order is None or "plural" in concepts)


@tool(
    "clinical",
    examples=["what is she allergic to", "current medications", "problem list", "when was his last visit"],
    allows="chart done check when recent current count since " + " ".join(_DETAILS) + " not",
    implies={
        "anymore": ("scope", "past"),
        "returning": ("topic", "scheduling"),
        "every": ("everything", True),
        "plural": ("several", True),
        "recent": ("lately", True),
        "was": ("past_tense", True),
        "count": ("counted", True),
    },
    accepts=_accepts,
)
async def list_entries(
    ctx: ToolContext,
    topic: TopicName,
    scope: Annotated[Scope | None, "Default: current"] = None,
    order: Annotated[Order | None, "For visits, procedures and other events: just this one"] = None,
    period: Annotated[Period | None, "For events. In words: 'in 2020', 'the last 6 months'"] = None,
    *,
    count: Count | None = None,
    nth: Nth | None = None,
    relative: Relative | None = None,
    everything: bool = False,
    several: bool = False,
    lately: bool = False,
    past_tense: bool = False,
    counted: bool = False,
) -> Finding:
    """Lists one part of the chart, such as allergies, medications, problems, visits or appointments."""
    if relative:
        topic = "family-history"
    elif topic == "encounters" and order == "next":
        topic = "scheduling"
    if order == "previous" and several:
        order, scope = None, "past"
    if past_tense and not scope and topic in ("medications", "conditions", "scheduling"):
        scope = "all"
    how_many = (
        count.value if count else RECENT_EVENTS if (lately and not period) or (order == "latest" and several) else None
    )
    request = _Listing(
        ctx, topic, scope, order, period, how_many, nth, relative, everything or counted, counted, several
    )
    return await wording.guarded(ctx, request.words["name"], request.answer)


async def current(ctx: ToolContext, topic: TopicName) -> Finding:
    return await list_entries.run(ctx, topic)


@dataclass(frozen=True)
class _Listing:
    ctx: ToolContext
    name: TopicName
    scope: Scope | None
    order: Order | None
    period: Period | None
    how_many: int | None
    nth: Nth | None
    relative: Relative | None
    everything: bool
    counted: bool
    several: bool

    @property
    def words(self) -> Mapping[str, str]:
        return self.ctx.say.topics[TOPICS[self.name].words or self.name]

    async def answer(self) -> Finding:
        topic = TOPICS[self.name]
        if topic.slice.row is Reading:
            found = await self._readings()
        elif self.name == "scheduling":
            found = await self._appointments()
        elif topic.events:
            content = await self.ctx.whole(topic.slice)
            found = await self._events([row for row in content.rows if topic.keeps(row)], content)
        else:
            found = await self._states()
        return Finding.joined([found, wording.malformed(self.ctx, self.ctx[topic.slice])])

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

    async def _states(self) -> Finding:
        ctx, topic = self.ctx, TOPICS[self.name]
        scope = self.scope or topic.scope
        content = await ctx.whole(topic.slice, current_only=scope == "current")
        rows = [row for row in content.rows if topic.keeps(row) and is_related(row, self.relative)]
        now = [row for row in rows if row.current]
        before = [row for row in rows if not row.current and row.status not in NEVER_HAPPENED]
        parts = []
        if self.relative and not now:
            return Finding(ctx.say("nothing-for-relative", relative=ctx.say.word(f"relative.{self.relative.name}")))
        if self.name == "family-history":
            scope = "current"
        if scope != "past" and now:
            parts.append(wording.listing(ctx, self._heading("current", now), now))
        elif scope != "past":
            parts.append(self._nothing(content, "no-current" if rows or content.omitted else "name"))
        if scope != "current" and before:
            parts.append(self._cut(self._heading("past", before), before, 100))
        elif scope == "past":
            parts.append(self._nothing(content, "no-past"))
        elif before and (self.name == "allergies" or not now):
            parts.append(Finding(ctx.say("past-exist", what=self.words["no-past"])))
        if self.name == "care-team" and not now and scope != "past":
            return await _named_doctors(ctx) or Finding.joined(parts)
        return Finding.joined(parts)

    def _cut(self, heading: str, rows: Sequence[Row], most: int) -> Finding:
        note = Finding(self.ctx.say("cut-short", count=len(rows) - most) if len(rows) > most else "")
        return Finding.joined([wording.listing(self.ctx, heading, rows[:most]), note])

    async def _events(self, rows: Sequence[Row], content: Slice[Any]) -> Finding:
        ctx = self.ctx
        vague = [row for row in rows if self.period and self.period.holds(row.when) is None]
        rows = [row for row in rows if not self.period or self.period.holds(row.when)]
        note = wording.listing(ctx, ctx.say("maybe-in-period"), vague[:5]) if vague else Finding("")
        if not rows:
            return Finding.joined([self._nothing(content, "name"), note])
        if self.how_many or not (self.order or self.nth):
            heading = self._heading("all", rows)
            if self.how_many:
                return wording.listing(ctx, ctx.say("most-recent", heading=heading), rows[: self.how_many])
            return Finding.joined([self._cut(heading, rows, 500 if self.everything else MOST_EVENTS), note])
        picked = pick_events(rows, self.order, self.nth)
        if not picked:
            return Finding(ctx.say("too-few-entries", what=self.words["name"], count=len(rows)))
        key = "nth" if self.nth else self.order
        heading = ctx.say(f"{key}-entry", heading=self._heading("all", rows), n=self.nth.value if self.nth else 0)
        return Finding.joined([wording.listing(ctx, heading, picked), await results_of(ctx, picked)])

    async def _appointments(self) -> Finding:
        ctx = self.ctx
        content = await ctx.whole(slices.SCHEDULING)
        now = ctx.situation.now.timestamp()
        ahead = [row for row in content.rows if row.current and (row.at >= now or len(row.when) <= 10)]
        before = [row for row in content.rows if row not in ahead and row.at < now]
        if self.period:
            return await self._events(sorted(content.rows, key=lambda row: row.at), content)
        if self.order in ("latest", "previous", "first") or self.nth or self.how_many:
            kept: list[Row] = [row for row in before if row.status not in ("cancelled", "noshow", "proposed")]
            if ctx.has(slices.ENCOUNTERS):  # Many systems keep a visit that took place only as an encounter.
                days = {row.when[:10] for row in kept}
                kept += [row for row in (await ctx.whole(slices.ENCOUNTERS)).rows if row.when[:10] not in days]
            return await self._events(sorted(kept, key=lambda row: row.at, reverse=True), content)
        parts = []
        if self.scope != "past":
            shown = ahead[:1] if self.order == "next" and not self.several else ahead
            heading = self.words["next"] if shown is not ahead else self._heading("current", ahead)
            parts.append(wording.listing(ctx, heading, shown) if ahead else self._nothing(content))
        if self.scope == "past" or (self.scope == "all" and before and not self.order):
            parts.append(
                self._cut(self._heading("past", before), before, MOST_EVENTS)
                if before
                else self._nothing(content, "no-past")
            )
        return Finding.joined(parts)

    async def _readings(self) -> Finding:
        """The latest result of each test; in a period, all of them."""
        ctx, kind = self.ctx, TOPICS[self.name].slice
        content = await ctx.whole(kind, current_only=not self.period)
        rows = [row for row in content.rows if not row.component and not row.members]
        if self.period:
            rows = [row for row in rows if self.period.holds(row.when)]
        if not self.period or self.order:
            rows = list({row.series: row for row in reversed(rows)}.values())[::-1]
        if self.name == "vitals":
            rows = await _with_pressure(ctx, rows, self.period)
        rows.sort(key=lambda row: row.at, reverse=True)
        if not rows:
            return self._nothing(content, "name")
        note = Finding("")
        if self.name == "labs" and self.order:
            older = len(rows) - len(rows := [row for row in rows if row.when[:10] == rows[0].when[:10]])
            note = Finding(ctx.say("older-tests", count=older) if older else "")
        shown = rows[:150]
        items = [wording.labelled(ctx, series.label_of(row), row, as_latest=not self.period) for row in shown]
        cut = Finding(ctx.say("cut-short", count=len(rows) - len(shown)) if len(rows) > len(shown) else "")
        heading = self._heading("all" if self.period else "current", rows)
        return Finding.joined([Finding(wording.listed(heading, items), wording.cited(*shown)), note, cut])


async def _with_pressure(ctx: ToolContext, rows: list[Reading], period: Period | None) -> list[Reading]:
    """One blood pressure in place of its panel codes and loose halves."""
    if period:
        return rows
    tests = (measurements.tests()[series.BLOOD_PRESSURE], *measurements.pressure_halves())
    pressures = (await series.of_test(ctx, tests[0], complete=False))[0].readings[:1]
    others = [row for row in rows if not any(test.covers(row.codes, row.name) for test in tests)]
    return [*(replace(one, name=series.BLOOD_PRESSURE) for one in pressures), *others]


async def _named_doctors(ctx: ToolContext) -> Finding | None:
    for person in ctx[slices.PATIENT].rows:
        if person.practitioners:
            return Finding(wording.listed(ctx.say("own-doctor"), person.practitioners), (person.ref,))
    return None


def none_known(ctx: ToolContext, words: Mapping[str, str], content: Slice[Any]) -> Finding:
    scopes = {row.scope for row in content.none_known}
    if "any" in scopes:
        return Finding(words["none-known"], wording.cited(*(row for row in content.none_known if row.scope == "any")))
    text = " ".join([*(ctx.say(f"no-{scope}-allergy") for scope in sorted(scopes)), ctx.say("other-allergies")])
    return Finding(text, wording.cited(*content.none_known))


def is_related(row: Any, relative: Relative | None) -> bool:
    if relative is None:
        return True
    key = phrase_key(row.relative)
    return any(phrase_key(word) in key for word in relative.words) and " law " not in key


def pick_events(rows: Sequence[Row], order: Order | None, nth: Nth | None) -> list[Row]:
    """All that happened on the latest, previous or first day that anything did."""
    done = [row for row in rows if row.status not in NOT_DONE]
    days = list(dict.fromkeys(row.when[:10] for row in done if row.when)) or [""]
    back = nth.value if nth else len(days) if order == "first" else 2 if order == "previous" else 1
    return [row for row in done if row.when[:10] == days[back - 1]] if back <= len(days) else []


async def results_of(ctx: ToolContext, rows: Sequence[Row]) -> Finding:
    references = [reference for row in rows if isinstance(row, Report) for reference in row.results]
    results = await series.by_reference(ctx, references) if references else []
    return wording.listing(ctx, ctx.say("report-results"), results[:60]) if results else Finding("")
