"""Lists what is current or past: allergies, drugs, problems, orders and the like."""

from collections.abc import Sequence, Set
from typing import Any

from tucan_actors.language.lexicon import Sort
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import allergies, circumstances, near_misses, other_lists, person, selection
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, TOPICS
from tucan_actors.tools.clinical.wanted import MOST_EVENTS, MOST_PAST, Wanted
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Row
from tucan_contracts.slices import Slice

# Some systems record a code status as an order, a flag or a result, and a referral as a procedure.
_RECORDED_ELSEWHERE = {
    topic: Thing(topic, None, tuple((phrase_key(words),) for words in names))
    for topic, names in {"consents": ("code status", "dnr", "resuscitate"), "referrals": ("referral",)}.items()
}


async def listed(wanted: Wanted, kinds: Sequence[allergies.Category] = ()) -> Finding:
    ctx, topic = wanted.ctx, TOPICS[wanted.name]
    scope = "current" if wanted.name == "family-history" else wanted.scope or topic.scope
    content = await ctx.whole(topic.slice, current_only=scope == "current")
    rows = [row for row in content.rows if topic.keeps(row) and selection.is_related(row, wanted.relative)]
    parts = []
    if wanted.sort and rows:
        of_sort = [row for row in rows if wanted.sort.takes_in(row)]
        parts.append(Finding("") if of_sort else wanted.none_of_the_sort(wanted.sort))
        unclear = [row for row in rows if of_sort and wanted.sort.fits(row) is None]
        parts.append(wording.aside(ctx, "side-unclear", unclear))
        rows = of_sort or rows
        if of_sort and wanted.name in ("medications", "conditions", "medical-history"):
            parts.append(Finding(ctx.say("only-sort", sort=wanted.sort.name)))
    social = list(filter(circumstances.is_one, rows)) if topic.slice is slices.CONDITIONS and not wanted.sort else []
    apart = circumstances.listed(ctx, social, scope)
    rows = [row for row in rows if row not in social] if apart.text else rows
    now = [row for row in rows if row.current]
    before = [row for row in rows if not row.current and row.status not in NEVER_HAPPENED]
    if wanted.relative and not now and not content.unreadable:
        return Finding(ctx.say("nothing-for-relative", relative=wording.relation(ctx, wanted.relative)))
    if scope != "past" and now:
        parts.append(allergies.of_kinds(ctx, kinds, now, content) if kinds else _current(wanted, now))
    elif scope != "past" and any(row.current for row in social):
        parts.append(Finding(ctx.say("only-circumstances")))
    elif scope != "past":
        named = await _named_doctors(ctx) if wanted.name == "care-team" else None
        if named and wanted.sort and not rows:
            named = Finding.joined([wanted.none_of_the_sort(wanted.sort), named])
        parts.append(named or wanted.nothing(content, "no-current" if rows or content.omitted else "name"))
    if before and (scope != "current" or (wanted.sort and not now and wanted.name == "conditions")):
        parts.append(wording.cut_listing(ctx, wanted.heading("past", before), before, MOST_PAST))
    elif scope == "past" and not apart.text:
        parts.append(wanted.nothing(content, "no-past"))
    elif before and (wanted.name == "allergies" or not now or any(row.status == "remission" for row in before)):
        parts.append(Finding(ctx.say("past-exist", what=wanted.words["no-past"])))
    if scope != "past" and not kinds:
        leads = (not now and wanted.name in _RECORDED_ELSEWHERE) or (wanted.name == "care-team" and wanted.sort)
        parts.insert(0 if leads else len(parts), await _also_of_note(wanted, now, content))
    return Finding.joined([*parts, apart])


def _current(wanted: Wanted, now: Sequence[Row]) -> Finding:
    ctx = wanted.ctx
    sure, apart = wording.in_force(ctx, now)
    if sure:
        outlived = "left-active" in wanted.words and person.if_dead(ctx).text
        found = wording.listing(ctx, wanted.heading("left-active" if outlived else "current", sure), sure)
    else:
        found = Finding("" if wanted.sort else ctx.say("none-certain", what=wanted.words["current"]))
    return Finding.joined([found, apart])


async def _also_of_note(wanted: Wanted, now: Sequence[Any], content: Slice[Any]) -> Finding:
    ctx = wanted.ctx
    if TOPICS[wanted.name].slice is slices.MEDICATIONS and now:
        return person.if_dead(ctx)
    if wanted.name == "care-team" and (sort := wanted.sort) and not any(map(sort.takes_in, now)):
        return await _with_a_specialty(ctx, sort)
    if wanted.name == "care-team" and now and not wanted.sort:
        return await _named_doctors(ctx, {row.name for row in now}) or Finding("")
    if elsewhere := _RECORDED_ELSEWHERE.get(wanted.name):
        values = (row for kind in slices.MEASUREMENTS.values() for row in ctx.rows_if_read(kind) if row.current)
        found = near_misses.mentions(ctx, elsewhere, [*await other_lists.all_procedures(ctx), *values])
        return wording.aside(ctx, "related" if now else "kept-elsewhere", found)
    # "No known food allergies" still stands beside an allergy that is known to be to a drug.
    if wanted.name == "allergies" and now and all(row.categories == ("medication",) for row in now):
        food = [row for row in content.none_known if row.scope == "food"]
        return Finding(ctx.say("no-food-allergy") if food else "", wording.cited(*food))
    return Finding("")


async def _with_a_specialty(ctx: ToolContext, sort: Sort) -> Finding:
    """Few charts list a specialist in the care team, but their visits name them."""
    kinds: tuple[slices.SliceType[Any], ...] = slices.SCHEDULING, slices.ENCOUNTERS, slices.ORDERS
    each = [[row for row in (await ctx.whole(kind)).rows if sort.takes_in(row)] for kind in filter(ctx.has, kinds)]
    return wording.aside(ctx, "with-that-specialty", [row for rows in each for row in rows[:2]], 6)


async def during(wanted: Wanted, period: Period) -> Finding:
    ctx = wanted.ctx
    content = await ctx.whole(TOPICS[wanted.name].slice)
    key, test = ("begun", selection.began_in) if wanted.began else ("on-record", selection.in_force)
    if wanted.scope == "past" and wanted.name == "medications":
        key, test = "ended", selection.ended_in
    rows = [row for row in content.rows if row.current or row.status not in NEVER_HAPPENED]
    inside, vague = ([row for row in rows if test(period, row) is verdict] for verdict in (True, None))
    what = ctx.say(key, what=wanted.words["name"], during=wording.during(ctx, period))
    if inside:
        found = wording.cut_listing(ctx, what + (f" ({len(inside)})" if wanted.counted else ""), inside, MOST_PAST)
    else:
        none = "none-readable" if content.unreadable else "none-certain" if vague else "nothing-recorded"
        found = Finding(ctx.say(none, what=what))
    return Finding.joined([found, wording.unplaced(ctx, vague, MOST_EVENTS)])


async def _named_doctors(ctx: ToolContext, listed: Set[str] = frozenset()) -> Finding | None:
    for patient in ctx[slices.PATIENT].rows:
        if not listed >= set(patient.practitioners):
            return Finding(wording.listed(ctx.say("own-doctor"), patient.practitioners), (patient.ref,))
    return None
