"""Puts a request that was not understood into plainer words, which must then be understood in full."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound, bound_at
from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import Count, Span, Term
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split

Edits = Iterator[tuple[Sequence[Span], str]]
"""Spans in a row, and the words that take their place."""

_NOUNS = {"diabetic": "diabetes", "asthmatic": "asthma", "epileptic": "epilepsy", "constipated": "constipation"}
_GROWS = ("grow", "grown", "growing")


def plainer(text: str, today: date) -> str:
    spans = lexicon.tag(split(text), today, bound_at)
    edits = (edit for index in range(len(spans)) for rule in _RULES for edit in rule(spans, index))
    placed = sorted((old[0].words[0].start, old[-1].words[-1].end, new) for old, new in edits)
    limit = len(text)
    for start, end, new in reversed(placed):
        if end <= limit:
            text, limit = f"{text[:start]}{new}{text[end:]}", start
    return text


def _said(*spans: Span) -> str:
    return " ".join(one.text for span in spans for one in span.words)


def _is_one_name(phrase: str, *kinds: type) -> bool:
    whole, *rest = lexicon.tag(split(phrase), date.max)
    return not rest and names(whole, *kinds)


def _ingredient(span: Span) -> str:
    """Of a single drug or its brand. The "calcium" of "atorvastatin calcium" is a salt, and no second drug."""
    drugs = [one for one in span.meanings if isinstance(one, Drug) and len(one.ingredients) == 1]
    return next(iter(drugs[0].ingredients)) if drugs and not names(span, Measurement) else ""


def _half_of_a_pressure(spans: Sequence[Span], index: int) -> Edits:
    """ "BP below 140 systolic" is "systolic below 140"."""
    if index and (half := _said(spans[index])) in ("systolic", "diastolic"):
        limits = [one.limits for one in spans[index - 1].meanings if isinstance(one, Bound)]
        tests = [span for span in spans[:index] if names(span, Measurement)]
        if limits and len(limits[0]) == len(tests) == 1 and _said(*tests) in ("bp", "bps", "blood pressure"):
            yield tests, half
            yield [spans[index]], ""


def _over_some_results(spans: Sequence[Span], index: int) -> Edits:
    """The "over" of "over his last three readings" is no limit."""
    following = [span for span in spans[index + 1 : index + 3] if _said(span) not in ("the", "her", "his", "their")]
    if _said(spans[index]) in ("over", "across") and following and names(following[0], Count):
        yield [spans[index]], "of"


def _person_with_a_problem(spans: Sequence[Span], index: int) -> Edits:
    """ "A type 2 diabetic" has type 2 diabetes."""
    if noun := _NOUNS.get(_said(spans[index])):
        for start in range(max(0, index - 3), index + (not spans[index].meanings)):
            if _is_one_name(name := f"{_said(*spans[start:index])} {noun}".strip(), Thing):
                yield spans[start : index + 1], name
                return


def _growth(spans: Sequence[Span], index: int) -> Edits:
    """How a child has grown is its height and weight. What "she grew" is a culture's result."""
    grows = index and _said(spans[index]) in _GROWS and _said(spans[index - 1]) in ("she", "he")
    if grows and not any(names(one, Measurement, Term) or has(one, "polar") or "what" in _said(one) for one in spans):
        yield spans[index - 1 : index + 1], "the patient's height and weight changed"


def _test_for(spans: Sequence[Span], index: int) -> Edits:
    """To be "screened for syphilis" is to have a syphilis test."""
    if index and has(spans[index - 1], "tested") and _is_one_name(test := f"{_said(spans[index])} test", Measurement):
        yield spans[index - 1 : index + 1], f"given {test}"


def _level_of_a_brand(spans: Sequence[Span], index: int) -> Edits:
    """A laboratory names the ingredient."""
    is_a_level = index and _said(spans[index]) in ("level", "levels", "trough")
    if is_a_level and (ingredient := _ingredient(spans[index - 1])):
        yield [spans[index - 1]], ingredient


def _combination(spans: Sequence[Span], index: int) -> Edits:
    """Each part of "carbidopa-levodopa" is looked up, as in "carbidopa/levodopa"."""
    if index and (second := _ingredient(spans[index])) and _ingredient(spans[index - 1]) not in ("", second):
        yield spans[index - 1 : index + 1], f"{_said(spans[index - 1])}, {_said(spans[index])}"


_RULES: tuple[Callable[[Sequence[Span], int], Edits], ...] = (
    _half_of_a_pressure,
    _over_some_results,
    _person_with_a_problem,
    _growth,
    _test_for,
    _level_of_a_brand,
    _combination,
)
