"""How often the right tool is among the first eight of a catalogue that is padded to 350."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import yaml

from tests.bench.report import Line, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import Figure
from tests.clinic import NOW
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.words import Phrases
from tucan_actors.model import ranking
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Tool, tool
from tucan_actors.tools.vocabulary import Vocabulary
from tucan_contracts.agents import Finding

TOOLS, TOP, GOAL = 350, 8, 0.98
BENCH = Path(__file__).parents[1]

Case = tuple[str, list[set[str]]]
"""A request and, for each of its parts, the tools that can do it."""


def _load(path: str):
    return yaml.safe_load((BENCH / path).read_text("utf-8"))


def _padding(number: int, line: str) -> Tool:
    """With a verb and words of its own, so that having a vocabulary does not give the real tools away."""
    description, example = line.split(" | ")

    async def run(ctx: ToolContext) -> Finding:
        return Finding(description)

    run.__name__, run.__doc__ = f"padding_{number}", f"{description}."
    verb, *rest = re.findall(r"\w+", description.lower())
    words = [word for word in (*rest, *re.findall(r"\w+", example.lower())) if len(word) > 3]
    nouns = phrases_of(",".join(words))
    vocabulary = Vocabulary(verb.removesuffix("s"), "", nouns, nouns, Phrases(), {}, frozenset(), None, False, False)
    return replace(tool("admin", examples=[example])(run), vocabulary=vocabulary)


def _cases(file: str, key: str, right: dict[str, dict]) -> Iterator[Case]:
    """A follow-up is rewritten before tools are ranked, and a trap has no right tool."""
    for case in _load(f"../evaluation/{file}"):
        if not (case.get("trap") or case.get("pass_on") or case.get("before")):
            labels = case["kind"] if isinstance(case["kind"], list) else right["parts"].get(case["ask"], [case["kind"]])
            yield case["ask"], [set(right[key][label].split()) for label in labels]


def _missed(cases: Sequence[Case], rank: Callable[[str], list[Tool]]) -> list[str]:
    def found(text: str, parts: list[set[str]]) -> bool:
        first = {one.name for one in rank(text)[:TOP]}
        return all(first & part for part in parts)

    return [text for text, parts in cases if not found(text, parts)]


def _share(cases: Sequence[Case], missed: Sequence[str] = ()) -> Figure:
    return Figure([100 * (1 - len(missed) / len(cases))], "%")


async def measure(run: Run) -> list[Line]:
    real = [one for one in CATALOGUE if one.examples]
    tools = [*real, *map(_padding, range(TOOLS - len(real)), _load("padding.yaml"))]
    check(len(tools) == TOOLS, "padding.yaml has too few tools")
    right = _load("right_tools.yaml")

    def by_meaning(text: str) -> list[Tool]:
        return sorted(tools, key=ranking.closeness(tools, text).__getitem__, reverse=True)

    lines = []
    for file, key in (("requests-1.yaml", "tool"), ("questions-1.yaml", "kind")):
        cases = list(_cases(file, key, right))[: run.size(None, 5)]
        unknown = {name for _, parts in cases for part in parts for name in part} - {one.name for one in real}
        check(not unknown, f"right_tools.yaml names tools that do not exist: {sorted(unknown)}")
        missed = _missed(cases, partial(ranking.ranked, tools, today=NOW.date()))
        what, ours = f"Right tool in the top {TOP} of {TOOLS}, {file}", _share(cases, missed)
        lines += [
            Line(what, ours, f"all {len(cases)} requests", _share(cases), as_many(GOAL)),
            Line(what, ours, "embeddings alone", _share(cases, _missed(cases, by_meaning)), as_many()),
        ]
        if missed:
            run.notes.append(f"Ranking missed in {file}: {'; '.join(missed)}.")
    run.notes.append(f"Ranking: {len(real)} real tools; the padding and the right tools are model-labelled.")
    return lines
