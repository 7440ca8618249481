"""Understands a request without a model: each clause must be covered, word for word, by one tool's declaration."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tucan_actors.language import asides, grammar, lexicon, modifiers, numeric_days, paraphrases, qualifiers, spelling
from tucan_actors.language.bounds import bound_at
from tucan_actors.language.grammar import GRAMMAR, MARKS, SEPARATORS, has, is_grammar, names
from tucan_actors.language.lexicon import Sort, Span, Term
from tucan_actors.language.numbers import with_spoken_years
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.unlisted import with_unlisted
from tucan_actors.language.words import Word, split, word
from tucan_actors.tools import commands, joined_questions
from tucan_actors.tools.clauses import STARTS_A_DRUG, clauses
from tucan_actors.tools.clinical.by_words import with_the_chart_words
from tucan_actors.tools.clinical.milestones import Milestones
from tucan_actors.tools.clinical.topics import TOPICS
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Call, Parameter, Tool

MOST_WORDS = 70
MOST_CLAUSES = 14

_OWNERS = ("her", "his", "the", "she", "he")
_NARROWING = frozenset({"loose", "critical", "in-office"})
_ASK_SOMETHING = ("polar", "is", "was", "named", "findings", "severity", "which-side", "where-is")
"""Grammar that a clause cannot be passed over with: "and what it showed"."""
_MINUS = re.compile(r"(?i)(\b(?:above|below|under|over|than|least|most) |[<>=≤≥]) *[-−–](?=\.?\d)")
"""Words leave a dash out, and a limit needs its sign."""
_A_SALT = re.compile("(?:sodium|potassium|calcium|magnesium) (?:bicarb|bicarbonate|chloride|phosphate)")
_ACRONYM = re.compile("[A-Z]{3,5}s?")
_SLASH = re.compile(r"(?<=[^\W\d]{2})/(?=[^\W\d]{2})")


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


def understand(text: str, tools: tuple[Tool, ...], ctx: ToolContext) -> Understood | Unsure | None:
    """All of the request or none of it. What begins like a command may yet be a question: "start date of metformin"."""
    asking = [tool for tool in tools if not tool.vocabulary]
    parts = clauses(text, tools)
    calls: list[Call] = []
    mended: dict[str, str] = {}
    for clause in parts:
        call = next(filter(None, (commands.bind(one, ctx) for one in (clause, *clause.others) if one.tools)), None)
        found = Understood([call], {}) if call else _question(clause.whole, asking, ctx)
        if not isinstance(found, Understood):
            return found or (_question(text, asking, ctx) if len(parts) > 1 else None)
        if not call and len(parts) > 1 and _is_a_condition(clause.text):
            return _question(text, asking, ctx)
        calls += found.calls
        mended |= found.mended
    # The drug's checks would pass, since the allergy is not in the chart until it is approved.
    if "add_allergy" in (called := {call.tool.name for call in calls}) and not called.isdisjoint(STARTS_A_DRUG):
        return None
    return Understood(calls, mended)


def _is_a_condition(text: str) -> bool:
    """In "if her sugar is low, stop metformin" nothing is asked, and nothing is ordered yet."""
    said = [one.text for one in split(text)]
    return "if" in said or any(one == "when" and following in _OWNERS for one, following in pairwise(said))


def _question(text: str, tools: Sequence[Tool], ctx: ToolContext) -> Understood | Unsure | None:
    """A slash that is part of no name divides two things: "PMH/PSH"."""
    text = _MINUS.sub(r"\1 minus ", text)
    found = _read(text, tools, ctx)
    found = found or (_read(_SLASH.sub(", ", text), tools, ctx) if _SLASH.search(text) else None)
    if found or len(split(text)) > MOST_WORDS:
        return found
    dated = numeric_days.past_days_written_out(text, ctx.today, ctx.situation.org.timezone)
    if (plainer := paraphrases.plainer(dated, ctx.today)) != text and (found := _read(plainer, tools, ctx)):
        return found
    said = asides.without_reasons(lexicon.tag(split(text), ctx.today))
    spans = None if qualifiers.means_something_else(said) else with_the_chart_words(said, ctx)
    calls = spans and _calls(spans, tools, ctx.situation.identity.role == "patient")
    return Understood(calls, {}) if calls else None


def _read(text: str, tools: Sequence[Tool], ctx: ToolContext) -> Understood | Unsure | None:
    """Tries the lexicon alone, then with the chart's own names, then with typos mended."""
    words = with_spoken_years(split(text))
    if len(words) > MOST_WORDS:
        return None
    own_record = ctx.situation.identity.role == "patient"
    spans = lexicon.tag(words, ctx.today)
    if any(has(span, "a-child") for span in spans) and not ctx.occasions.of_a_child:
        return None
    may_be_one_name = any(map(_are_tests_in_a_row, pairwise(spans)))
    if not may_be_one_name and (calls := _calls(spans, tools, own_record)):
        return Understood(calls, {})
    parsers = ctx.chart_names, ctx.occasions, Milestones(ctx), bound_at
    spans = lexicon.tag(words, ctx.today, *parsers)
    if calls := _calls(spans, tools, own_record):
        return Understood(calls, {})
    spans = list(spans if own_record else asides.without_reasons(spans))
    unknown = {span.words[0].text for span in spans if not span.meanings}
    # "ACTH" is no slip for "cath".
    acronyms = {one.text for one in words if _ACRONYM.fullmatch(one.raw) and not text.isupper()}
    choices = {
        typed: found
        for typed in unknown - acronyms
        if (found := spelling.corrections(typed, ctx.chart_names.vocabulary))
    }
    if not choices:
        calls = _calls(with_unlisted(spans), tools, own_record) if unknown else None
        return Understood(calls, {}) if calls else None
    mended = [word(choices[one.text][0], one.start, one.end) if one.text in choices else one for one in words]
    spans = lexicon.tag(mended, ctx.today, *parsers)
    if not (calls := _calls(spans, tools, own_record)):
        plainer = paraphrases.plainer(_raw(mended), ctx.today)
        spans = lexicon.tag(split(plainer), ctx.today, *parsers)
        if not (calls := _calls(spans, tools, own_record)):
            return None
    for typed, found in choices.items():
        if len(found) > 1:
            return Unsure(typed, found)
    terms = {one.text for span in spans if names(span, Term) for one in span.words}
    return Understood(calls, {typed: found[0] for typed, found in choices.items() if found[0] in terms})


def _calls(spans: Sequence[Span], tools: Sequence[Tool], own_record: bool) -> list[Call] | None:
    """The fewest clauses that cover the request."""
    spans = modifiers.resolved(spans if own_record else asides.without_reasons(spans))
    if not all(span.meanings for span in spans) or grammar.adds_an_order(spans) or qualifiers.lists_pt_as_a_test(spans):
        return None
    if grammar.ends_in_half_a_question(spans) or qualifiers.means_something_else(spans):
        return None
    if not (spans := qualifiers.with_their_owners(grammar.in_place(asides.without_doubt(spans))) or ()):
        return None
    if len(spans) > 2 and all(has(span, *TOPICS) and not has(span, "verb", *GRAMMAR) for span in spans):
        spans = [one for span in spans for one in (span, Span([word(",")], ["comma"]))]  # "Allergies meds problems"
    if own_record:
        spans = [Span(span.words, ("patient",)) if has(span, "mine") else span for span in spans]
    spans = qualifiers.with_a_shared_period(spans)
    cuts = [index for index, span in enumerate(spans) if has(span, *SEPARATORS)]
    if len(cuts) > MOST_CLAUSES:
        return None

    best: dict[int, tuple[int, tuple[Call, ...]]] = dict.fromkeys((len(spans), len(spans) + 1), (0, ()))
    """The cheapest reading from each place on."""
    for start in reversed([0, *(cut + 1 for cut in cuts if cut + 1 < len(spans))]):
        options = []
        for end in (*(cut for cut in cuts if cut >= start), len(spans)):
            if (rest := best.get(end + 1)) is None:
                continue
            clause = spans[start:end]
            if all(is_grammar(span) and not has(span, *_ASK_SOMETHING) for span in clause):
                options.append(rest)
            elif start and grammar.is_only_a_purpose(clause):
                continue
            elif found := _clause(clause, grammar.mood(spans, start, end), tools):
                options.append((rest[0] + found[0], (found[1], *rest[1])))
        if options:
            best[start] = min(options, key=lambda option: option[0])
    calls = list(best[0][1]) if 0 in best else []
    return calls if calls and not joined_questions.lean_on_each_other(calls) else None


def _clause(spans: Sequence[Span], mood: frozenset[str] | None, tools: Sequence[Tool]) -> tuple[int, Call] | None:
    if mood is None:
        return None
    if "yes-or-no" in mood and qualifiers.withholds_the_yes(spans):
        mood |= {"doubted"}
    content = [set(map(Parameter.key, span.meanings)) for span in spans if not is_grammar(span)]
    offered = mood.union(one for span in spans for one in span.meanings if type(one) is str)
    tools = [tool for tool in tools if not any(map(tool.reads.isdisjoint, content)) and tool.is_asked_by(offered)]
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
        offered = {meaning for meaning in span.meanings if isinstance(meaning, str)}
        if taken := _arguments(tool, span, arguments):
            for parameter, value in taken:
                arguments[parameter.name] = [*arguments.get(parameter.name, ()), value] if parameter.many else value
                said.setdefault(parameter.name, []).extend(span.words)
            places.append((index, taken[0][0]))
        elif (
            offered >= {"when", "returning"} and "returning" not in tool.allows
        ):  # "When is she back" is no "when" of a result.
            return None
        elif usable := offered & GRAMMAR or offered & tool.allows:
            concepts |= usable | (offered & tool.needs)
        else:
            return None
        concepts |= offered & MARKS
        if span.words[-1].plural and "verb" not in offered and (taken or "value" in offered):
            concepts.add("plural")
    for concept, (name, value) in tool.implies:
        if concept in concepts and isinstance(value, tuple):
            arguments[name] = (*arguments.get(name, ()), *value)
        elif concept in concepts and name not in arguments:
            arguments[name] = value
            concepts.add(f"implied-{name}")
    if (
        any(parameter.required and parameter.name not in arguments for parameter in tool.parameters)
        or not tool.is_asked_by(concepts)
        or ("ahead" in concepts and "ahead" not in tool.allows)
        or not _one_question(spans, places, commas_divide)
        or not tool.accepts(arguments, frozenset(concepts))
    ):
        return None
    narrowing = _NARROWING - tool.allows
    unheeded = tuple(_raw(span.words) for span in spans if has(span, *narrowing))
    return Call(tool, arguments, {name: _raw(words) for name, words in said.items()}, frozenset(concepts), unheeded)


def _raw(words: Sequence[Word]) -> str:
    return " ".join(one.raw for one in words)


def _arguments(tool: Tool, span: Span, given: Mapping[str, Any]) -> list[tuple[Parameter, object]]:
    """The first parameter that can take the span, with the sort that narrows it, if it names one."""
    taken: list[tuple[Parameter, object]] = []
    keys = set(map(Parameter.key, span.meanings))
    for parameter in () if keys.isdisjoint(tool.takes) else tool.parameters:
        if keys.isdisjoint(parameter.keys) or (taken and parameter.kind is not Sort):
            continue
        for meaning in filter(parameter.takes, span.meanings):
            value = True if parameter.kind is bool else meaning
            if parameter.many or given.get(parameter.name, value) == value:
                taken.append((parameter, value))
                break
    return taken


def _one_question(spans: Sequence[Span], places: Sequence[tuple[int, Parameter]], commas_divide: bool) -> bool:
    """Between arguments, a conjunction may stand only inside a list, and the items of a list need one."""
    dividers = SEPARATORS if commas_divide else SEPARATORS - {"comma"}
    order = [parameter for _, parameter in places]
    lists = {parameter for parameter in order if parameter.many and order.count(parameter) > 1}
    for position, ((left, before), (right, after)) in enumerate(pairwise(places)):
        between = spans[left + 1 : right]
        divided = any(has(span, *dividers) for span in between)
        if before is after and after.many:
            said_twice = not divided and _say_the_same(after, spans[left], spans[right])
            fits = said_twice or _joins_items(between, after) or _are_tests_in_a_row(spans[left : right + 1])
            if any(span.words[0].text == "?" for span in between):  # The year of "A1c? LDL in 2023?" is the LDL's.
                fits = fits and all(later is after for later in order[position + 2 :])
        elif divided:
            # "The last A1c and the one before" lists two picks around their one subject.
            goes_on = after.kind is bool or (lists == {after} and isinstance(after.kind, tuple))
            fits = goes_on and all(later is after or later.kind is bool for later in order[position + 2 :])
        else:
            earlier = (spans[index] for index, one in places[:position] if one is after)
            fits = after not in lists or all(_say_the_same(after, one, spans[right]) for one in earlier)
        if not fits:
            return False
    return True


def _say_the_same(parameter: Parameter, one: Span, other: Span) -> bool:
    """As "gained" and "over the years" do."""
    return any(parameter.takes(meaning) and meaning in other.meanings for meaning in one.meanings)


def _joins_items(between: Sequence[Span], parameter: Parameter) -> bool:
    """More than a conjunction between two named things means that the second has a question of its own."""
    of_concepts = isinstance(parameter.kind, tuple)
    joined = any(has(span, *SEPARATORS) for span in between)
    return joined and (of_concepts or all(has(span, "filler", *SEPARATORS) for span in between))


def _are_tests_in_a_row(spans: Sequence[Span]) -> bool:
    """Known tests of one kind need no conjunction: "AST ALT", "wt/ht/bmi"."""
    if not names(spans[0], Measurement):
        return False
    if _A_SALT.fullmatch(" ".join(one.text for span in spans for one in span.words)):
        return False
    tests = [[m.tests[0] for m in span.meanings if isinstance(m, Measurement) and m.tests] for span in spans]
    return len(tests) == 2 and all(tests) and tests[0][0].kind == tests[1][0].kind
