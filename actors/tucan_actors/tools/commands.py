"""Understands a command without a model: its verb opens it, and every other word is an argument or one of its words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import text_at
from tucan_actors.language.people import WORDS as PEOPLE
from tucan_actors.language.periods import MONTHS
from tucan_actors.language.scene import Readable, Scene
from tucan_actors.language.words import split
from tucan_actors.tools import remarks
from tucan_actors.tools.clauses import STARTS_A_DRUG, Clause
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.openings import is_a_question, openings, verb_ends
from tucan_actors.tools.tool import Call, Parameter, Text, Tool
from tucan_actors.tools.vocabulary import COMMON, Vocabulary

MOST_STEPS = 4000

_KEEP_A_REASON = ("charting", "prescribing", "documents")

Taken = tuple[tuple[Parameter, Any, str], ...]
"""Each argument so far, with the words that it was read from."""


def bind(clause: Clause, ctx: ToolContext) -> Call | None:
    """A remark before or after an order becomes its reason where it can, and is otherwise left out if it may be."""

    def reading(text: str) -> Call | None:
        return read(replace(clause, text=text), ctx.scene(text))

    def with_reason(text: str, reason: str) -> Call | None:
        call = reading(f"{text.rstrip('.?! ')} due to {reason}") if reason else None
        return call if call and call.tool.category in _KEEP_A_REASON and "reason" in call.arguments else None

    if call := reading(clause.text):
        if _bears_on(clause.remark, call):
            return None
        if "reason" in call.arguments or not clause.remark:
            return call
        return with_reason(clause.text, remarks.finding_in(clause.remark)) or call
    for order, remark, causal in _trailing(clause.text) if clause.literal is None else ():
        if not (call := reading(order)) or not call.tool.writes or call.tool.category == "scheduling":
            continue
        if _bears_on(remark, call) or _bears_on(clause.remark, call):
            continue
        words, for_a_drug = split(remark), call.tool.name in STARTS_A_DRUG
        stated = remarks.is_a_statement(words, causal=causal, for_a_drug=for_a_drug)
        found = remarks.is_a_finding(words) and not (for_a_drug and remarks.has(words, "weighty-for-a-drug"))
        if whole := with_reason(order, remarks.finding_in(remark) or (remark if stated else "")):
            return whole
        # After "add gout", "she has asthma" may be a second thing to add.
        explains = causal or call.tool.category != "charting" or call.tool.name in ("order_labs", "refer")
        figures = any(one.text[0].isdigit() for one in words) and not (
            causal or (for_a_drug and remarks.has_a_test(words))
        )
        if (stated or found) and explains and not figures:
            return call
    return None


def _bears_on(remark: str, call: Call) -> bool:
    """Whether it has a word such as "urgent", which the tool would take for an argument that it was not given."""
    assert call.tool.vocabulary
    chosen: Iterator[Any] = call.tool.vocabulary.values.within(split(remark))
    return any(name not in call.arguments for name, _ in chosen)


def _trailing(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each way to cut off the end of a request, and whether a "because" stands at the cut."""
    words = split(text)
    while words and COMMON["closings"].longest(words, len(words) - 1)[1]:
        words.pop()
    for index in range(2, len(words)):
        marked = words[index].text in (",", ".", ";", "?")
        dashed = text[words[index - 1].end : words[index].start] in (" - ", " – ", " — ", "—", " (")
        start = remarks.WORDS["causes"].longest(words, index + marked)[0]
        if (marked or dashed or start > index) and start < len(words):
            order = text[: words[index].end if words[index].text == "?" else words[index - 1].end]
            if not text.rstrip().endswith("?") or openings(words, 0)[-1]:
                yield order, text[words[start].start : words[-1].end], start > index + marked


def read(clause: Clause, scene: Scene) -> Call | None:
    """A tool that reads every word as a typed value wins over one that needs free text."""
    verbs = verb_ends(scene.words, 0, clause.tools)
    calls: list[tuple[int, int, int, Call]] = []
    for tool in clause.tools:
        assert tool.vocabulary
        # "Could you order an A1c?" is an order, and "order an A1c?" a thought.
        if tool.writes and clause.text.rstrip().endswith("?") and not verbs.get(tool, (0, 0))[0]:
            continue
        if tool.writes and tool in verbs and _asks_whether(scene, verbs[tool][0]):
            continue
        if tool.writes and tool not in verbs and is_a_question(clause.text):
            continue
        reader = _Reader(tool, tool.vocabulary, scene, asks=tool not in verbs and not tool.writes)
        if (taken := reader.read(verbs.get(tool), clause.literal)) is not None and (call := _call(tool, taken)):
            if tool.writes and _is_for_a_surname(taken, scene):
                continue
            free = sum(len(said) for parameter, _, said in taken if parameter.kind is Text)
            calls.append((free, -verbs.get(tool, (0, 0))[1], len(calls), call))
    return min(calls)[-1] if calls else None


def _is_for_a_surname(taken: Taken, scene: Scene) -> bool:
    """In "a sick note for price", no reason or service has been named, but another person."""
    named = {one.text for before, one in pairwise(scene.words) if before.text == "for"} & PEOPLE["words"]
    return any(said.lower() in named and said.lower() not in MONTHS for _, _, said in taken)


def _asks_whether(scene: Scene, verb: int) -> bool:
    """A statement such as "she paid $30" is something to record, but not with a question mark."""
    return text_at(scene.words, len(scene.words) - 1) == "?" and bool(COMMON["patient"].longest(scene.words, verb)[1])


def value_at(parameter: Parameter, scene: Scene, start: int) -> tuple[int, Any] | None:
    """The argument of a parameter's type that begins at a word."""
    if start >= len(scene.words) or isinstance(parameter.kind, tuple) or parameter.kind in (bool, Text):
        return None
    if issubclass(parameter.kind, Readable):
        found: tuple[int, Any] | None = parameter.kind.read(scene, start)
        return found
    for parsers in ((), (scene.chart_names,)):
        span = lexicon.tag(scene.words[start : start + 12], scene.today, *parsers)[0]
        for meaning in filter(parameter.takes, span.meanings):
            return start + len(span.words), meaning
    return None


def _call(tool: Tool, taken: Taken) -> Call | None:
    arguments: dict[str, Any] = {}
    said: dict[str, str] = {}
    for parameter, value, words in taken:
        arguments[parameter.name] = [*arguments.get(parameter.name, ()), value] if parameter.many else value
        said[parameter.name] = (
            f"{said[parameter.name]}, {words}" if parameter.many and parameter.name in said else words
        )
    complete = all(parameter.name in arguments for parameter in tool.parameters if parameter.required)
    return Call(tool, arguments, said) if complete and tool.accepts(arguments, frozenset()) else None


@dataclass
class _Reader:
    """A search through the ways to read the words. Typed values are tried first, longest first, and free text last."""

    tool: Tool
    vocabulary: Vocabulary
    scene: Scene
    asks: bool
    """Found by a key rather than a verb, so it may have the grammar of a question."""
    steps: int = 0
    values: dict[tuple[str, int], tuple[int, Any] | None] = field(default_factory=dict)

    @property
    def by_name(self) -> Mapping[str, Parameter]:
        return {parameter.name: parameter for parameter in self.tool.parameters}

    def read(self, verb: tuple[int, int] | None, literal: str | None) -> Taken | None:
        taken: Taken = ()
        if literal and self.vocabulary.literal:
            taken = ((self.by_name[self.vocabulary.literal], Text(literal), literal),)
        if verb is None:
            return self._rest(openings(self.scene.words, 0)[-1], taken)
        for index in range(*verb):
            end, pairs = self.vocabulary.values.longest(self.scene.words[: verb[1]], index)
            taken += tuple(self._chosen(pair, index, end) for pair in pairs)
        return self._rest(verb[1], taken)

    def _rest(self, start: int, taken: Taken, after_text: bool = False) -> Taken | None:
        self.steps += 1
        if self._only_closings(start):
            return taken
        if self.steps > MOST_STEPS:
            return None
        for end, more in sorted(self._arguments(start, taken), key=lambda option: -option[0]):
            if (whole := self._rest(end, taken + more)) is not None:
                return whole
        for end in self._passed_over(start, after_text):
            if (whole := self._rest(end, taken, after_text and self.scene.words[start].text == ",")) is not None:
                return whole
        for parameter, begins in self._places(start, taken, cued_only=after_text):
            for end in range(begins + 1, len(self.scene.words) + 1) if parameter.kind is Text else ():
                if self._only_closings(begins) or self.scene.words[begins].text == ",":
                    break
                said = self.scene.said(begins, end)
                if (whole := self._rest(end, (*taken, (parameter, Text(said), said)), after_text=True)) is not None:
                    return whole
        return None

    def _places(self, start: int, taken: Taken, cued_only: bool = False) -> Iterator[tuple[Parameter, int]]:
        """Each parameter that is still open, and where its argument would begin."""
        given = {parameter for parameter, _, _ in taken if not parameter.many}
        for parameter in self.tool.parameters:
            cues = self.vocabulary.cues.get(parameter.name)
            if parameter in given:
                continue
            if cues and (end := cues.longest(self.scene.words, start)[0]) > start:
                yield parameter, end
            uncued = parameter.name in self.vocabulary.cue_optional or (not cues and parameter.kind is not Text)
            if uncued and not cued_only:
                yield parameter, start

    def _arguments(self, start: int, taken: Taken) -> Iterator[tuple[int, Taken]]:
        for parameter, begins in self._places(start, taken):
            if (parameter.name, begins) not in self.values:
                self.values[parameter.name, begins] = value_at(parameter, self.scene, begins)
            if found := self.values[parameter.name, begins]:
                yield found[0], ((parameter, found[1], self.scene.said(begins, found[0])),)
        end, pairs = self.vocabulary.values.longest(self.scene.words, start)
        more = tuple(self._chosen(pair, start, end) for pair in pairs)
        if more and not any(p is q and not p.many and a != b for p, a, _ in more for q, b, _ in taken):
            yield end, more

    def _chosen(self, pair: Any, start: int, end: int) -> tuple[Parameter, Any, str]:
        return self.by_name[pair[0]], pair[1], self.scene.said(start, end)

    def _passed_over(self, start: int, after_text: bool) -> Iterator[int]:
        """Free text ends only at an argument, a comma, a noun of the tool or "for the patient", not at any filler."""
        words = self.scene.words
        if words[start].text == ",":
            yield start + 1
        tables = [self.vocabulary.words, COMMON["patient"], COMMON["fillers"]]
        if after_text:
            index = start + (words[start].text in ("for", "to", "on", "as", "in", "from"))
            named = COMMON["patient"].longest(words, index)[0]
            if named > index > start and (self._only_closings(named) or named > index + 1):
                yield named
            index = named + (text_at(words, named) in ("the", "a", "an"))
            if self.vocabulary.needs and (end := self.vocabulary.needs.longest(words, index)[0]) > index:
                yield end
            return
        if self.asks:
            tables += [COMMON["questions"], COMMON["asking"]]
        # A key such as "notes mention" may end in the cue of an argument, so its shorter phrases are tried too.
        ends = {end for end, _ in self.vocabulary.words.every(words, start)}
        yield from sorted(ends.union(table.longest(words, start)[0] for table in tables) - {start}, reverse=True)

    def _only_closings(self, start: int) -> bool:
        words = self.scene.words
        while start < len(words):
            end = start + 1 if words[start].text == "," else COMMON["closings"].longest(words, start)[0]
            if end == start:
                return False
            start = end
        return True
