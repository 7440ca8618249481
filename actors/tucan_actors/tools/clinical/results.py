"""The results of many tests at once: the latest labs, the vital signs, the abnormal ones, those of a report."""

import re
from collections.abc import Sequence
from decimal import Decimal
from operator import ge, gt, le, lt

from msgspec.structs import replace

from tucan_actors.language.bounds import Bound
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import naming, series, statistics
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading, Report, Row
from tucan_contracts.slices import SliceType

MOST_LISTED = 150

_NUMBER = r"-?\d+(?:\.\d+)?"
_RANGE = re.compile(rf"(?:(?P<low>{_NUMBER})–|(?P<sign>[<>]=?|[≤≥]) ?)(?P<limit>{_NUMBER}) ?(?P<unit>.*)")
_WITHIN = {"<": lt, "<=": le, "≤": le, ">": gt, ">=": ge, "≥": ge}
_ABNORMAL = re.compile(r"(?i)\b(high|low|abnormal|critical|positive|reactive|detected)\b|^(HH?|LL?|AA?)$")
_NEGATED = re.compile(r"(?i)\b(not|non|no)\b")


async def of_all_tests(
    ctx: ToolContext, kind: SliceType[Reading], period: Period | None, latest: bool
) -> list[Reading]:
    """Newest first: the latest result of each test, or unless `latest` all that may be in a period."""
    content = await ctx.whole(kind, current_only=not period)
    rows = [row for row in content.rows if not row.component and not row.members]
    if period:
        rows = [row for row in rows if period.takes_in(row) is not False]
    if latest or not period:
        rows = list({row.series: row for row in reversed(rows)}.values())[::-1]
    if kind is slices.VITALS and not period:
        rows = await _with_pressure(ctx, rows)
    return sorted(rows, key=lambda row: row.at, reverse=True)


async def _with_pressure(ctx: ToolContext, rows: list[Reading]) -> list[Reading]:
    """One blood pressure in place of its panel codes and loose halves."""
    tests = (measurements.tests()[series.BLOOD_PRESSURE], *measurements.pressure_halves())
    pressures = (await series.of_test(ctx, tests[0], complete=False))[0].readings[:1]
    others = [row for row in rows if not any(test.covers(row.codes, row.name) for test in tests)]
    return [*(replace(one, name=series.BLOOD_PRESSURE) for one in pressures), *others]


def listing(ctx: ToolContext, heading: str, rows: Sequence[Reading], as_latest: bool) -> Finding:
    shown = rows[:MOST_LISTED]
    items = [wording.labelled(ctx, series.label_of(row), row, as_latest) for row in shown]
    listed = Finding(wording.listed(heading, items), wording.cited(*shown))
    return Finding.joined([listed, wording.cut_short(ctx, len(rows) - MOST_LISTED)])


def is_abnormal(reading: Reading) -> bool | None:
    """By the chart's own interpretation, else by its one plain range; None where neither says."""
    if reading.interpretation:
        normal = reading.interpretation.lower() in ("normal", "negative", "n")
        flagged = _ABNORMAL.search(reading.interpretation) and not _NEGATED.search(reading.interpretation)
        return True if flagged else False if normal else None
    return _is_out_of_range(reading)


def _is_out_of_range(reading: Reading) -> bool | None:
    found = _RANGE.fullmatch(reading.range)
    if not found or not reading.numeric or found["unit"] not in ("", reading.unit):
        return None
    value, limit = Decimal(reading.value), Decimal(found["limit"])
    if reading.comparator:  # All that ">900" may be is above a limit of 34.
        low, high = (limit, None) if found["sign"] in (">", ">=", "≥") else (found["low"], limit)
        above = reading.comparator[0] == ">" and high is not None and value > high
        below = reading.comparator[0] == "<" and low is not None and value < Decimal(low)
        return True if above or below else None
    return not (_WITHIN[found["sign"]](value, limit) if found["sign"] else Decimal(found["low"]) <= value <= limit)


def abnormal(ctx: ToolContext, among: str, rows: Sequence[Reading], as_latest: bool) -> Finding:
    found = [row for row in rows if is_abnormal(row)]
    conflicts = [row for row in rows if not is_abnormal(row) and _is_out_of_range(row)]
    unjudged = dict.fromkeys(series.label_of(row) for row in rows if is_abnormal(row) is None and row not in conflicts)
    parts = []
    if found:
        parts.append(listing(ctx, ctx.say("abnormal", among=among), found, as_latest))
    if conflicts:
        parts.append(listing(ctx, ctx.say("against-its-flag", among=among), conflicts, as_latest))
    if not parts and (judged := [row for row in rows if is_abnormal(row) is False]):
        parts.append(Finding(ctx.say("none-abnormal", among=among, count=len(judged)), wording.cited(*judged)))
    if unjudged:
        parts.append(Finding(ctx.say("not-judged", tests=", ".join(unjudged))))
    return Finding.joined(parts)


def sifted(ctx: ToolContext, label: str, during: str, rows: Sequence[Reading], bound: Bound | None) -> Finding:
    """One test's results beyond a threshold, or else outside their range, with the latest and the extremes."""
    if bound:
        found = statistics.beyond(ctx, wording.capital(label) + during, rows, bound)
    else:
        found = abnormal(ctx, wording.capital(label) + during, rows, as_latest=False)
    latest = ctx.say("latest", test=label, during=during, value=wording.measured(ctx, rows[0]))
    sides = () if len(rows) == 1 else (bound.upward,) if bound else (True, False)
    extremes = [statistics.extreme(ctx, label, during, rows, highest) for highest in sides]
    return Finding.joined([found, Finding(latest, wording.cited(rows[0])), *extremes])


def has_findings(row: Row) -> bool:
    return any(getattr(row, field, "") for field in ("outcome", "conclusion", "results"))


async def of_reports(ctx: ToolContext, rows: Sequence[Row]) -> Finding:
    references = [reference for row in rows if isinstance(row, Report) for reference in row.results]
    results = await series.by_reference(ctx, references) if references else []
    missing = len(set(references) - {reference for row in results for reference in (row.ref, *row.also)})
    lost = Finding(ctx.say("results-missing", count=missing) if missing else "")
    return Finding.joined([wording.aside(ctx, "report-results", results, 60), lost])


async def reports_without(ctx: ToolContext, tests: Sequence[measurements.Test], after: str = "") -> Finding:
    """The reports that are named for a test, and point at results that the chart lacks."""
    later = (row for row in ctx.rows_if_read(slices.REPORTS) if row.results and (not after or row.when[:10] > after))
    if not (named := [row for row in later if naming.names_a_test(row.name, tests)]):
        return Finding("")
    held = {row.ref for row in await series.by_reference(ctx, [one for row in named for one in row.results])}
    return wording.aside(ctx, "report-without-results", [row for row in named if held.isdisjoint(row.results)])


async def report_named_for(ctx: ToolContext, test: measurements.Test) -> Finding:
    """The latest one, for a test whose results are its parts, as those of a drug screen are."""
    reports = (row for row in ctx.rows_if_read(slices.REPORTS) if row.results)
    named = [row for row in reports if [one.tests for one in naming.tests_in(row.name)] == [(test,)]][:1]
    parts = await series.by_reference(ctx, named[0].results) if named else []
    if not parts:
        return Finding("")
    return Finding.joined(
        [wording.aside(ctx, "without-a-value", named), wording.aside(ctx, "report-results", parts, 60)]
    )
