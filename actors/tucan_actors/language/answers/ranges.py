"""Labels and answers that are numbers or ranges: of things, of time or length, or of times a week."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.quantities import decimals
from tucan_actors.language.answers.said import NUMBER, without, words_of
from tucan_actors.language.answers.units import marked, table

RATE = "rate"
_EDGE = 1e-6
_REWORDED = (
    (r"\b(?:on )?(?:the |every )?weekends?\b", "1 to 2 per week"),
    (r"\bevery (?:mon|tues|wednes|thurs|fri|satur|sun)day\b", "weekly"),
    (r"\b(times|\d) (daily|weekly|monthly|yearly)\b", r"\1 per \2"),
    (r"(?<!per )\b(daily|weekly|monthly|yearly|annually)\b", r"1 per \1"),
    (r"\bper daily", "per day"),
    (r"\bper annually", "per year"),
    (r"\bper (week|month|year)ly", r"per \1"),
    (r"\bevery (?:other|2th) ", "every 2 "),
    (r"\b(?:a few|several)\b", "3 to 4"),
    (
        r"(?:1 times )?\bevery (\d+)(?: to \d+)? (day|week|month|year)s?",
        lambda m: f"{1 / max(int(m[1]), 1):.4f} per {m[2]}",
    ),
    (r"(?:1 times )?\bevery (?=day|week|month|year)(?<!times every )", "1 per "),
    (r"(\d.*?) (?:a|an|each|every|in the|in a|in|the|on|/) (day|week|month|year)\b(?! and a half)", r"\1 per \2"),
    (
        r"(\d+)(?: days)? (?:out of|of|from) (?:the )?(?:last )?(7|14)(?: days)?",
        lambda m: f"{int(m[1]) * 7 / int(m[2])} per week",
    ),
    (r"^(\D*)\ban? (?=drink|beer|glass|pint|shot|cigarette|cup)", r"\g<1>1 "),
    (r"\b1 times (or|to) ", r"1 \1 "),
    (r"(?<![\d.] )\ban? (?=(?:day|week|month|year|mile|hour) (?:or|to) \d)(\w+) (?:or|to) (\d+)$", r"1 to \2 \1"),
    (r"\b(more than|less than|over|under) an? ", r"\1 1 "),
)
_RANGE = re.compile(rf"({NUMBER})(?: ~(\S+))?(?: (?:to|or|and|-|,|through)(?: less than)? ({NUMBER})(?: ~(\S+))?)?")
_BOUNDS = (
    (r"\b(?:or|and) (?:more|over|above|older|up|longer|higher|greater)\b|\bat least\b|\bplus\b|[+≥]", 0, inf),
    (r"\b(?:or|and) (?:less|fewer|under|below|younger)\b|\b(?:at most|up to|not? more than)\b|≤", -inf, 0),
    (r"\b(?:(?:more|longer|greater|older) than|over|above)\b|>", _EDGE, inf),
    (r"\b(?:(?:less|fewer|shorter|younger) than|under|below|not (?:even|quite)|almost|nearly)\b|<", -inf, -_EDGE),
)


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    of: str = ""
    size: float = 1
    """Of its unit, by which a number without one is read."""
    rest: tuple[str, ...] = ()
    """The words that were not read."""


def range_in(said: str, language: str) -> Range | None:
    for old, new in _REWORDED:
        said = re.sub(old, new, said)
    said = decimals(marked(said), language)[0]
    rate = re.search(r" per ~(d|wk|mo|a)\b", said)
    said = said.replace(rate[0], "").replace(" ~d", "") if rate else said
    if not (match := _RANGE.search(said)) or re.search(r"\d", rest := f"{said[: match.start()]} {said[match.end() :]}"):
        return None
    units = [table().get(match[2] or match[4]), table().get(match[4] or match[2])]
    sizes = [7 / float(table()[rate[1]].size) if rate else float(unit.size) if unit else 1 for unit in units]
    low, high = float(match[1]) * sizes[0], float(match[3] or match[1]) * sizes[1]
    if low > high or said[match.end() :].startswith(("th", ":", "/")):
        return None
    for written, below, above in _BOUNDS:
        if bound := re.search(written, rest):
            low, high, rest = low + below, high + above, rest.replace(bound[0], "")
            break
    of = RATE if rate else units[0].of if units[0] else ""
    return Range(max(low, _EDGE if rate and high > 0 else 0), high, of, sizes[1], tuple(without(rest, "frame").split()))


def fitting(said: Range, labels: Sequence[Range | None]) -> Heard[int] | None:
    """The label whose range holds what was said. One that it only comes near is not sure."""
    if words_of("negations") & {*said.rest}:
        return None
    known = {index: label for index, label in enumerate(labels) if label}
    kinds, sure = {label.of for label in known.values() if label.high}, True
    low, high = said.low, said.high
    if said.of not in kinds and high:
        if kinds == {""} and said.of == "time" and "old" in said.rest and said.size > 365:
            return fitting(Range(low / said.size, high / said.size), labels)
        sizes = {label.size for label in known.values() if label.high}
        if len(sizes) != 1 or not (
            (not said.of and RATE not in kinds) or (said.of == RATE and kinds == {""} and said.size == 7)
        ):
            return None
        # "Three a day" to a question about a typical day, or "forty" to ranges of years.
        factor = sizes.pop() / said.size
        low, high, sure = low * factor, high * factor, said.size in (1, 7) and not said.of
    elif high:
        known = {index: label for index, label in known.items() if label.of == said.of}
    near = _EDGE / 10
    holding = [index for index, label in known.items() if label.low - near <= low and high <= label.high + near]
    if len(open_ended := [index for index, label in known.items() if label.high == inf]) > 1:
        # Of "more than 100 yards" and "more than a mile", half a mile is the first, and a mile the second.
        passed = [index for index in open_ended if known[index].low - 2 * _EDGE <= low]
        return Heard(max(passed, key=lambda index: known[index].low), False) if passed else None
    if holding:
        return Heard(min(holding, key=lambda index: known[index].high - known[index].low), sure and len(holding) == 1)
    middle = high if not low else low if high == inf else (low + high) / 2
    if RATE in kinds:
        below = [index for index, label in known.items() if 0 < label.low <= middle * 1.1]
        return Heard(max(below, key=lambda index: known[index].low), False) if below else None
    touched = [index for index, label in known.items() if label.low <= high and low <= label.high]
    return Heard(touched[0], False) if len(touched) == 1 else None
