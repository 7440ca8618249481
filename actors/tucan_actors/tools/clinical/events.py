"""Lists what belongs to a day: visits, procedures, bills, appointments and the like."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language.lexicon import Sort
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import naming, other_lists, partial_names, results, selection, unidentified
from tucan_actors.tools.clinical.wanted import MOST_EVENTS, Wanted
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Row
from tucan_contracts.slices import Slice

MOST_IN_ALL = 500

_A_CHECKUP = re.compile(r"(?i)annual|yearly|routine|well|physical|exam|check|prevent|\b(?:wcc|wbv|cpe|awv)\b")
_NO_OPERATION = re.compile(
    r"(?i)^(?:assessment|screening|referral)\b|(?:screening|assessment|reconciliation|education)$"
)


async def listed(wanted: Wanted, rows: Sequence[Row], content: Slice[Any]) -> Finding:
    ctx = wanted.ctx
    rows, vague = wanted.in_period(selection.each_once(rows) if wanted.counted else rows)
    if not rows:
        return Finding.joined([wanted.nothing(content, "name"), vague])
    if wanted.sort:
        return Finding.joined([await _of_a_sort(wanted, wanted.sort, rows), vague])
    if wanted.how_many:
        heading = ctx.say("most-recent", heading=wanted.heading("all", rows))
        return Finding.joined([wording.listing(ctx, heading, rows[: wanted.how_many]), vague])
    if wanted.order or wanted.nth:
        return Finding.joined([await _picked(wanted, rows, wanted.heading("all", rows)), vague])
    most = MOST_IN_ALL if wanted.everything else MOST_EVENTS
    shown = list(rows[:most])
    if wanted.name == "procedures":  # Yearly screenings would crowd an old operation out.
        names = {row.name for row in shown}
        shown += [row for row in latest_of_each(rows[most:]) if row.name not in names][:most]
    listed = wording.listing(ctx, wanted.heading("all", rows), shown)
    return Finding.joined([listed, wording.cut_short(ctx, len(rows) - len(shown)), vague])


async def open_bills(wanted: Wanted) -> Finding:
    """A submitted claim stays active once it is paid, so it is neither counted as open nor as settled."""
    content = await wanted.ctx.whole(slices.BILLING)
    rows = [row for row in content.rows if not wanted.period or wanted.period.holds(row.when) is not False]
    paid = {reference for row in content.rows for reference, _ in row.lines}
    submitted = [row for row in rows if row.status == "active" and row.ref.startswith("Claim/")]
    unsure = sum(row.ref not in paid for row in submitted)
    if due := [row for row in rows if row.current]:
        found = wording.cut_listing(wanted.ctx, wanted.heading("current", due), due, MOST_EVENTS)
    else:
        found = wanted.nothing(content)
    return Finding.joined([found, Finding(wanted.ctx.say("claims-unpaid", count=unsure) if unsure else "")])


async def _picked(wanted: Wanted, rows: Sequence[Row], heading: str) -> Finding:
    ctx = wanted.ctx
    done = selection.have_happened(rows, ctx.today) if wanted.name != "scheduling" else rows
    if not done:
        return wording.cut_listing(ctx, heading, rows, MOST_EVENTS)
    if not (picked := selection.pick_events(done, wanted.order, wanted.nth)):
        return wording.cut_listing(ctx, ctx.say("none-earlier") + wording.during(ctx, wanted.period), done, MOST_EVENTS)
    if wanted.order == "latest" and "latest" in wanted.words and not wanted.sort:
        heading = wanted.words["latest"] + wording.during(ctx, wanted.period)
    else:
        heading = ctx.say(
            f"{'nth' if wanted.nth else wanted.order}-entry", heading=heading, n=wanted.nth and wanted.nth.value
        )
    vague = wording.unplaced(ctx, selection.unordered(done, picked[0]))
    return Finding.joined([wording.listing(ctx, heading, picked), vague, await results.of_reports(ctx, picked)])


async def _of_a_sort(wanted: Wanted, sort: Sort, rows: Sequence[Row]) -> Finding:
    """A name does not always tell an entry's sort, so the others that could be meant are shown too."""
    ctx = wanted.ctx
    heading = wording.capital(sort.name) + wording.during(ctx, wanted.period)
    rows = [row for row in rows if wanted.name != "procedures" or not row.name.lower().startswith("referral ")]
    of_sort = [row for row in rows if sort.takes_in(row)]
    others = [row for row in rows if not sort.takes_in(row)]
    if any(row.status.replace("-", " ") in sort.words for row in of_sort):  # A status does.
        others = []
    elif of_sort and sort.topic == "scheduling":  # So does a specialty, but for the same doctor's other appointments.
        doctors = {name for row in of_sort for name in getattr(row, "practitioners", ())}
        others = [row for row in others if not doctors or doctors & {*getattr(row, "practitioners", ())}]
    unclear = [row for row in rows if sort.fits(row) is None]
    if not of_sort:
        found = Finding("") if unclear else wanted.none_of_the_sort(sort)
    elif wanted.order and not wanted.how_many:
        found = await _picked(wanted, of_sort, heading)
        others = [row for row in others if row.at > of_sort[0].at and not _is_for_an_illness(row, sort)]
    else:
        found = wording.cut_listing(ctx, heading + wanted.count(of_sort), of_sort, MOST_EVENTS)
    if wanted.name == "procedures":  # An old operation that only an abbreviation names must not be cut off.
        others = [row for row in others if not (_NO_OPERATION.search(row.name) or _is_a_study(row, sort))]
        others = list(dict.fromkeys([*unidentified.procedures(others), *latest_of_each(others)]))
    others = [row for row in others if row not in unclear]
    if site := sort.site:
        others.sort(key=lambda row: site.fits(row) is False)
    asides = wording.aside(ctx, "side-unclear", unclear, 10), wording.aside(ctx, "other-entries", others, 10)
    return Finding.joined([found, *asides])


def _is_for_an_illness(row: Row, sort: Sort) -> bool:
    """A later visit for a sore throat is not the last checkup."""
    ill = any(one.section == "conditions" for one in naming.things_in(row.reason))
    return ill and "well child" in sort.words and not _A_CHECKUP.search(row.reason)


def _is_a_study(row: Row, sort: Sort) -> bool:
    """Not where its name has more than that, as a "CT-guided drainage" has."""
    named = naming.things_in(row.name)
    studies = (one.shown_by or other_lists.IMAGING.takes_in(row) for one in named)
    return not sort.site and len(named) == 1 and all(studies) and partial_names.confirms(named[0], row)


async def appointments(wanted: Wanted) -> Finding:
    ctx = wanted.ctx
    content = await ctx.whole(slices.SCHEDULING)
    now = ctx.situation.now.timestamp()
    ahead = [row for row in content.rows if row.current and (row.at >= now or len(row.when) <= 10)]
    if wanted.order == "next" and wanted.sort:  # An appointment seldom names its sort, so the others follow.
        return await listed(replace(wanted, order=None), ahead, content) if ahead else wanted.nothing(content)
    if wanted.period or wanted.sort:
        return await listed(wanted, sorted(content.rows, key=lambda row: row.at, reverse=bool(wanted.sort)), content)
    before = [row for row in content.rows if row not in ahead and row.at < now]
    if wanted.order == "next" and ahead:
        return wording.listing(ctx, wanted.words["next"], ahead[:1])
    if wanted.order in ("latest", "previous", "first") or wanted.nth or wanted.how_many:
        return await listed(wanted, await _kept(ctx, before), content)
    parts = []
    if wanted.scope != "past":
        parts.append(
            wording.listing(ctx, wanted.heading("current", ahead), ahead) if ahead else wanted.nothing(content)
        )
    if wanted.scope in ("past", "all") and before:
        parts.append(wording.cut_listing(ctx, wanted.heading("past", before), before, MOST_EVENTS))
    elif wanted.scope == "past":
        parts.append(wanted.nothing(content, "no-past"))
    return Finding.joined(parts)


async def _kept(ctx: ToolContext, past: Sequence[Row]) -> list[Row]:
    """The appointments that took place, newest first. Many systems keep those only as encounters."""
    kept = [row for row in past if row.status not in ("cancelled", "noshow", "proposed")]
    if ctx.has(slices.ENCOUNTERS):
        days = {row.when[:10] for row in kept}
        kept += [row for row in (await ctx.whole(slices.ENCOUNTERS)).rows if row.when[:10] not in days]
    return sorted(kept, key=lambda row: row.at, reverse=True)
