"""Extremes, means and trends of a series, in exact decimals. A mean never spans two units."""

import re
from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal

from tucan_actors.fhir.datatypes import number
from tucan_actors.language.answers import units
from tucan_actors.language.bounds import Bound
from tucan_actors.tools import wording
from tucan_actors.tools.clinical.conversions import in_unit, scale_of
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading

MOST_LISTED = 12

_PRESSURE = re.compile(r"(\d+(?:\.\d+)?)/(\d+(?:\.\d+)?)")
_HAS_A_RIVAL = re.compile(r"(?i)[muµ]mol/(?:l|mol)|m?g/d?l|10\W?[39]/[uµm]?l|k/[uµ]l|%")
"""Units of tests that are commonly reported in another one too."""
_LEANS = {"<": -1, "<=": -1, ">": 1, ">=": 1}


def numbers(reading: Reading) -> tuple[Decimal, ...]:
    """One number, or two for a blood pressure, or none."""
    if reading.numeric:
        return (Decimal(reading.value),)
    pair = _PRESSURE.fullmatch(reading.value) if reading.kind == "vital" else None
    return (Decimal(pair[1]), Decimal(pair[2])) if pair else ()


def by_unit(readings: Sequence[Reading]) -> list[list[Reading]]:
    return _grouped(readings, scale_of)


def _convertible(readings: Sequence[Reading]) -> list[list[Reading]]:
    return _grouped(readings, lambda unit: scale_of(unit).of)


def _grouped(readings: Sequence[Reading], key: Callable[[str], object]) -> list[list[Reading]]:
    groups: dict[object, list[Reading]] = {}
    for reading in readings:
        groups.setdefault((key(reading.unit), len(numbers(reading))), []).append(reading)
    return list(groups.values())


def _left_out(ctx: ToolContext, readings: Sequence[Reading]) -> Finding:
    return wording.aside(ctx, "left-out", readings, MOST_LISTED)


def _units_note(ctx: ToolContext, groups: Sequence[object]) -> Finding:
    return Finding(ctx.say("several-units") if len(groups) > 1 else "")


def _conversion_note(ctx: ToolContext, group: Sequence[Reading], unit: str) -> Finding:
    return Finding(ctx.say("compared-in", unit=unit) if by_unit(group)[1:] else "")


def extreme(ctx: ToolContext, label: str, during: str, readings: Sequence[Reading], highest: bool) -> Finding:
    sign = 1 if highest else -1
    groups = _convertible([reading for reading in readings if numbers(reading)])
    parts = []
    doubtful = [reading for reading in readings if not numbers(reading)]
    for group in groups:

        def rank(reading: Reading, unit: str = group[0].unit) -> tuple[Decimal | int, ...]:
            values = (sign * in_unit(value, reading.unit, unit) for value in numbers(reading))
            return *values, sign * _LEANS.get(reading.comparator, 0)

        top = max(map(rank, group))
        best = [reading for reading in group if rank(reading) == top]
        # A result of ">5" may be above a highest value of 7.
        doubtful += [r for r in group if sign * _LEANS.get(r.comparator, 0) > 0 and rank(r) != top]
        key = ("highest" if highest else "lowest") + ("-systolic" if len(top) > 2 else "")
        text = ctx.say(key, test=label, during=during, value=wording.measured(ctx, best[0]))
        days = list(dict.fromkeys(r.when[:10] or "?" for r in best))[1:4]
        again = ctx.say("same-value", dates=", ".join(days)) if days else ""
        parts.append(Finding(f"{text} {again}".rstrip(), wording.cited(*best[:4])))
        parts.append(_conversion_note(ctx, group, group[0].unit))
    return Finding.joined([*parts, _units_note(ctx, groups), _left_out(ctx, doubtful)], " ")


def extremes(readings: Sequence[Reading]) -> list[Reading]:
    """The highest and the lowest of each series."""
    each: dict[tuple[str, str], list[Reading]] = {}
    for one in filter(numbers, readings):
        each.setdefault((one.series, one.unit), []).append(one)
    return [pick(group, key=numbers) for group in each.values() if group[1:] for pick in (max, min)]


def _may_be_in_another_unit(bound: Bound, readings: Sequence[Reading]) -> bool:
    """One who weighs 100 kg is "over 200", and an A1c of 48 mmol/mol is "under 7"."""

    def is_far(one: Reading) -> bool:
        factor = Decimal("1.7") if scale_of(one.unit).of == "mass" else 5 * bool(_HAS_A_RIVAL.fullmatch(one.unit))
        low, high = sorted((numbers(one)[0], bound.limits[0]))
        return 0 < low * factor < high

    return not bound.unit and bool(readings) and all(map(is_far, readings))


def beyond(ctx: ToolContext, label: str, readings: Sequence[Reading], asked: Bound) -> Finding:
    """The reply gives the threshold in the unit of the results, which one without a unit is taken to be in."""
    comparable = [one for one in readings if _is_comparable(one, asked)]
    if _may_be_in_another_unit(asked, comparable):
        listed = series_listing(ctx, label, readings[:MOST_LISTED])
        return Finding.joined(
            [listed, wording.cut_short(ctx, len(readings) - MOST_LISTED), Finding(ctx.say("other-scale"))]
        )
    groups = by_unit(comparable)
    parts = []
    for group in groups:
        bound = asked.in_unit(group[0].unit) or asked
        found = [one for one in group if bound.holds(numbers(one))]
        side, limit = _in_words(ctx, bound, group[0])
        heading = ctx.say("beyond", test=label, side=side, limit=limit, count=len(found), total=len(group))
        parts.append(series_listing(ctx, heading, found[:MOST_LISTED]) if found else Finding(f"{heading}."))
        parts.append(wording.cut_short(ctx, len(found) - MOST_LISTED))
        for first in [one for one in found[MOST_LISTED:] if one.when][-1:]:
            parts.append(Finding(ctx.say("earliest", value=wording.measured(ctx, first)), wording.cited(first)))
    others = [one for one in readings if not _is_comparable(one, asked)]
    return Finding.joined([*parts, _units_note(ctx, groups), _left_out(ctx, others)])


def against(ctx: ToolContext, reading: Reading, asked: Bound) -> Finding:
    """On which side of a threshold one result lies, if that can be told."""
    bound = asked.in_unit(reading.unit)
    if not (bound and _is_comparable(reading, asked)) or _may_be_in_another_unit(asked, [reading]):
        return Finding("")
    side, limit = _in_words(ctx, bound, reading)
    key = "within-limit" if bound.holds(numbers(reading)) else "not-within-limit"
    return Finding(ctx.say(key, side=side, limit=limit))


def _is_comparable(reading: Reading, bound: Bound) -> bool:
    return len(numbers(reading)) >= len(bound.limits) and not reading.comparator and bool(bound.in_unit(reading.unit))


def _in_words(ctx: ToolContext, bound: Bound, like: Reading) -> tuple[str, str]:
    limit = f"{'/'.join(map(number, bound.limits))} {like.unit}".rstrip()
    limit += f" ({ctx.say('systolic')})" if len(numbers(like)) > len(bound.limits) else ""
    return ctx.say(f"bound-{bound.side}"), limit


def mean(ctx: ToolContext, label: str, during: str, readings: Sequence[Reading]) -> Finding:
    exact = [reading for reading in readings if numbers(reading) and not reading.comparator]
    groups = by_unit(exact)
    parts = []
    for group in groups:
        columns = list(zip(*map(numbers, group), strict=True))
        value = "/".join(_rounded(sum(column, Decimal()) / len(column), column) for column in columns)
        text = ctx.say(
            "mean",
            test=label,
            during=during,
            value=f"{value} {group[0].unit}".rstrip(),
            count=len(group),
            first=group[-1].when[:10] or "?",
            last=group[0].when[:10] or "?",
        )
        if any(reading.status == "preliminary" for reading in group):
            text += " " + ctx.say("with-preliminary")
        parts.append(Finding(text, wording.cited(*group)))
    others = [reading for reading in readings if not numbers(reading) or reading.comparator]
    return Finding.joined([*parts, _units_note(ctx, groups), _left_out(ctx, others)], " ")


def _rounded(value: Decimal, like: Sequence[Decimal]) -> str:
    """To the places of the values that it came from, up to four significant digits. A small one or a half gets one."""
    places = max(-int(one.as_tuple().exponent) for one in like)
    needs_one = value % 1 != 0 and (abs(value) < 10 or value % 1 == Decimal("0.5"))
    places = max(int(needs_one), min(places, 3 - value.adjusted()))
    return number(value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


def _change(first: Decimal, last: Decimal) -> Decimal:
    """Between the values as they are shown, to no more places than one that is shown rounded."""
    shown = [Decimal(wording.rounded(number(one))) for one in (first, last)]
    change, short = shown[1] - shown[0], [one for one in shown if one not in (first, last)]
    return change.quantize(max(short, key=lambda one: int(one.as_tuple().exponent)), ROUND_HALF_UP) if short else change


def _step(first: Reading, last: Reading) -> tuple[str, str]:
    """Which way it went, and by how much in the later one's unit."""
    before = numbers(first)
    if scale_of(first.unit) != scale_of(last.unit):
        before = tuple(units.to_digits(in_unit(value, first.unit, last.unit), 3) for value in before)
    changes = [_change(*ends) for ends in zip(before, numbers(last), strict=True)]
    change = "/".join(("+" if one > 0 else "") + number(one) for one in changes)
    way = "up" if min(changes) > 0 else "down" if max(changes) < 0 else "changed" if any(changes) else "level"
    return way, f"{change} {last.unit}".rstrip()


def _turn(ctx: ToolContext, ordered: Sequence[Reading]) -> Finding:
    """First to last says little of a value that has come back down from a peak."""
    last = ordered[-1]
    away = {one: in_unit(numbers(one)[0], one.unit, last.unit) - numbers(last)[0] for one in ordered}
    farthest = max(reversed(ordered), key=lambda one: abs(away[one]))
    if farthest in (ordered[0], *ordered[-2:]) or abs(away[farthest]) < 3 * abs(away[ordered[0]]) or numbers(last)[1:]:
        return Finding("")
    key, value = "peak-between" if away[farthest] > 0 else "low-between", f"{wording.amount(farthest)}"
    said = ctx.say(key, value=f"{value} {wording.dated(ctx, farthest.when)}", change=_step(farthest, last)[1])
    return Finding(said, wording.cited(farthest))


def since(ctx: ToolContext, before: Reading, last: Reading) -> Finding:
    """The change from a result that lies before the period."""
    exact = all(numbers(one) and not one.comparator for one in (before, last)) and not _convertible([before, last])[1:]
    return Finding(ctx.say("change-since", change=_step(before, last)[1]) if exact else "")


def trend(ctx: ToolContext, label: str, during: str, readings: Sequence[Reading]) -> Finding:
    """The values in order, and the change from first to last. Whether that is good is for the clinician to say."""
    ordered = [reading for reading in reversed(readings) if reading.when]
    shown = ordered if len(ordered) <= MOST_LISTED else [ordered[0], *ordered[1 - MOST_LISTED :]]
    parts = [series_listing(ctx, ctx.say("trend", test=label, during=during), shown)] if shown else []
    if len(shown) < len(ordered):
        parts.append(Finding(ctx.say("skipped-between", count=len(ordered) - len(shown))))
    groups = _convertible([reading for reading in ordered if numbers(reading) and not reading.comparator])
    if len(groups) == 1 and len(group := groups[0]) > 1 and (group[0], group[-1]) == (ordered[0], ordered[-1]):
        way, change = _step(group[0], group[-1])
        parts.append(Finding(ctx.say(f"trend-{way}", change=change)))
        lately, change = _step(group[-2], group[-1])
        if lately not in (way, "level") and group[-2] == ordered[-2] and group[-2].at < group[-1].at:
            parts.insert(-1, Finding(ctx.say(f"last-step-{lately}", change=change)))
        parts += [_turn(ctx, group), _conversion_note(ctx, group, group[-1].unit)]
    elif len(ordered) == 1 and not during:
        parts.append(Finding(ctx.say("no-trend")))
    undated = [reading for reading in readings if not reading.when]
    return Finding.joined([*parts, _units_note(ctx, groups), _left_out(ctx, undated)])


def series_listing(ctx: ToolContext, heading: str, readings: Sequence[Reading]) -> Finding:
    days = [reading.when[:10] for reading in readings]
    items = [wording.measured(ctx, one, with_time=days.count(one.when[:10]) > 1) for one in readings]
    return Finding(wording.listed(heading, items), wording.cited(*readings))
