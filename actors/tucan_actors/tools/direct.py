"""Understands a request without a model: each clause must be covered, word for word, by one tool's declaration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from tucan_actors.language import grammar, lexicon, spelling
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has
from tucan_actors.language.lexicon import Span, Term
from tucan_actors.language.words import Word, split, word
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Parameter, Tool

MOST_WORDS = 70
MOST_CLAUSES = 14


@dataclass(frozen=True)
class Call:
    tool: Tool
    arguments: Mapping[str, Any]
    said: Mapping[str, str]
    """The words that each argument was read from."""
    concepts: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Understood:
    calls: Sequence[Call]
    mended: Mapping[str, str]
    """Misspelt names of tests, drugs and the like, and what they were read as."""


@dataclass(frozen=True)
class Unsure:
    """A misspelt word that is close to several."""

    typed: str
    choices: Sequence[str]


def understand(text: str, tools: Sequence[Tool], ctx: ToolContext) -> Understood | Unsure | None:
    """Tries the lexicon alone, then with the chart's own names, then with typos mended."""
    words = split(text)
    if len(words) > MOST_WORDS:
        return None
    own_record = ctx.situation.identity.role == "patient"
    if calls := _calls(lexicon.tag(words, ctx.today), tools, own_record):
        return Understood(calls, {})
    spans = lexicon.tag(words, ctx.today, ctx.chart_names, ctx.last_visit)
    if calls := _calls(spans, tools, own_record):
        return Understood(calls, {})
    unknown = {span.words[0].text for span in spans if not span.meanings}
    choices = {typed: found for typed in unknown if (found := spelling.corrections(typed, ctx.chart_names.vocabulary))}
    if not choices:
        return None
    mended = [word(choices[one.text][0], one.start, one.end) if one.text in choices else one for one in words]
    spans = lexicon.tag(mended, ctx.today, ctx.chart_names, ctx.last_visit)
    if not (calls := _calls(spans, tools, own_record)):
        return None
    for typed, found in choices.items():
        if len(found) > 1:
            return Unsure(typed, found)
    drugs = {one.text for span in spans if any(isinstance(m, Term) for m in span.meanings) for one in span.words}
    return Understood(calls, {typed: found[0] for typed, found in choices.items() if found[0] in drugs})


def _calls(spans: Sequence[Span], tools: Sequence[Tool], own_record: bool) -> list[Call] | None:
    """The fewest clauses that cover the request."""
    if not all(span.meanings for span in spans):
        return None
    if own_record:
        spans = [Span(span.words, ("patient",)) if has(span, "mine") else span for span in spans]
    cuts = [index for index, span in enumerate(spans) if has(span, *SEPARATORS)]
    if len(cuts) > MOST_CLAUSES:
        return None

    @cache
    def best(start: int) -> tuple[int, tuple[Call, ...]] | None:
        if start >= len(spans):
            return 0, ()
        options = []
        for end in (*(cut for cut in cuts if cut >= start), len(spans)):
            if (rest := best(end + 1)) is None:
                continue
            clause = spans[start:end]
            if all(has(span, *GRAMMAR) and not has(span, "polar", "is", "was", "named") for span in clause):
                options.append(rest)
            elif found := _clause(clause, grammar.mood(spans, start, end), tools):
                options.append((rest[0] + found[0], (found[1], *rest[1])))
        return min(options, key=lambda option: option[0], default=None)

    calls = list((best(0) or (0, ()))[1])
    return calls if calls and not _may_share_a_restriction(calls) else None


def _clause(spans: Sequence[Span], mood: frozenset[str] | None, tools: Sequence[Tool]) -> tuple[int, Call] | None:
    if mood is None:
        return None
    for cost, commas_divide in ((1, True), (10, False)):
        if commas_divide or any(has(span, "comma") for span in spans):
            for tool in tools:
                if call := _bind(tool, spans, mood, commas_divide):
                    return cost, call
    return None


def _bind(tool: Tool, spans: Sequence[Span], mood: frozenset[str], commas_divide: bool) -> Call | None:
    arguments: dict[str, Any] = {}
    said: dict[str, list[Word]] = {}
    concepts = set(mood)
    places: list[tuple[int, Parameter]] = []
    for index, span in enumerate(spans):
        if taken := _argument(tool, span, arguments):
            parameter, value = taken
            places.append((index, parameter))
            arguments[parameter.name] = [*arguments.get(parameter.name, ()), value] if parameter.many else value
            said.setdefault(parameter.name, []).extend(span.words)
            if span.words[-1].plural and not has(span, "verb"):
                concepts.add("plural")
            if has(span, "verb"):
                concepts.add("verb")
        elif usable := [m for m in span.meanings if isinstance(m, str) and m in GRAMMAR] or [
            m for m in span.meanings if isinstance(m, str) and m in tool.allows
        ]:
            concepts.update(usable, (m for m in span.meanings if isinstance(m, str) and m in tool.needs))
            if span.words[-1].plural and "value" in usable:
                concepts.add("plural")
        else:
            return None
    for concept, (name, value) in tool.implies.items():
        if concept in concepts:
            arguments.setdefault(name, value)
    if (
        any(parameter.required and parameter.name not in arguments for parameter in tool.parameters)
        or (tool.needs and tool.needs.isdisjoint(concepts))
        or not _one_question(spans, places, commas_divide)
        or not tool.accepts(arguments, frozenset(concepts))
    ):
        return None
    return Call(
        tool, arguments, {n: " ".join(one.raw for one in words) for n, words in said.items()}, frozenset(concepts)
    )


def _argument(tool: Tool, span: Span, arguments: Mapping[str, Any]) -> tuple[Parameter, object] | None:
    for parameter in tool.parameters:
        for meaning in span.meanings:
            if parameter.takes(meaning):
                value = True if parameter.kind is bool else meaning
                if parameter.many or arguments.get(parameter.name, value) == value:
                    return parameter, value
    return None


def _one_question(spans: Sequence[Span], places: Sequence[tuple[int, Parameter]], commas_divide: bool) -> bool:
    """Between arguments, a conjunction may stand only inside a list, and the items of a list need one."""
    dividers = SEPARATORS if commas_divide else SEPARATORS - {"comma"}
    lists = {p for p in dict(places).values() if p.many and sum(other is p for _, other in places) > 1}
    chosen = dict(places)
    for (left, before), (right, after) in pairwise(places):
        between = spans[left + 1 : right]
        if before is after and before.many:
            if spans[left].meanings[0] == spans[right].meanings[0] and not any(has(s, *dividers) for s in between):
                continue
            if not any(has(span, *SEPARATORS) for span in between):
                return False
            if not isinstance(before.kind, tuple) and not all(has(s, "filler", *SEPARATORS) for s in between):
                return False
        elif any(has(span, *dividers) for span in between):
            # "The last A1c and the one before" lists two picks around their one subject.
            around = lists == {after} and isinstance(after.kind, tuple)
            if not (around or after.kind is bool) or any(
                chosen[i] is not after and chosen[i].kind is not bool for i in chosen if i > right
            ):
                return False
        elif after in lists and any(index < left for index, parameter in places if parameter is after):
            return False
    return True


def _may_share_a_restriction(calls: Sequence[Call]) -> bool:
    """In "visits and procedures in 2020" the year may govern both, so a bare noun beside it is not answered."""

    def restricted(call: Call) -> bool:
        return bool({"period", "relative"} & call.arguments.keys()) or call.arguments.get("scope") == "past"

    def bare(call: Call) -> bool:
        return len(call.said) == 1 and call.concepts.isdisjoint({"wh", "is", "was", "patient", "polar"})

    return any((bare(a) and restricted(b)) or (bare(b) and restricted(a)) for a, b in pairwise(calls))
