"""Shortlists tools by meaning and by their words, so that a model sees only a few however large the catalogue grows."""

import logging
import math
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

from anyio import to_thread

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import GRAMMAR, has
from tucan_actors.language.lexicon import Span, phrases_of
from tucan_actors.language.mentions import Mentions
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.tools.clauses import MOST_WORDS, Clause, clauses
from tucan_actors.tools.commands import value_at
from tucan_actors.tools.tool import Parameter, Text, Tool

if TYPE_CHECKING:
    from tucan_actors.model.embeddings import Vectors

log = logging.getLogger(__name__)

ASKED_FOR = 0.5
"""Added to a cosine if the request has the tool's verb or key, or is a question that it can answer."""
READ = 0.5
"""Added if the tool has a use for every word of the request, and less for fewer."""
MOST_PARTS = 8


async def shortlist(
    tools: Sequence[Tool], request: str, most: int, today: date, always: Collection[str] = ()
) -> list[Tool]:
    """In the catalogue's order, and all of them if they fit: an unchanged list keeps the prompt's start the same."""
    if len(tools) <= most:
        return list(tools)
    try:
        order = await to_thread.run_sync(ranked, tools, request, today, abandon_on_cancel=True)
    except Exception as error:  # The hub's client, the tokenizer and the runtime each raise their own kinds.
        log.warning("The embedding model cannot be loaded (%s), so the model sees every tool", type(error).__name__)
        return list(tools)
    best = sorted(order, key=lambda tool: tool.name not in always)[:most]
    return sorted((tool for tool in tools if tool in best), key=lambda tool: tool.name not in always)


def ranked(tools: Sequence[Tool], request: str, today: date) -> list[Tool]:
    """Embeddings cannot tell "stop" from "start" and know no shorthand, so a tool's own words count as well."""
    orders = [_for_a_part(tools, part, today) for part in clauses(request, tuple(tools))[:MOST_PARTS]]
    # The parts take turns, so that a clear one does not crowd out the others.
    return list(dict.fromkeys(chain.from_iterable(zip(*orders, strict=True))))


def _for_a_part(tools: Sequence[Tool], part: Clause, today: date) -> list[Tool]:
    scene = Scene(part.text, split(part.text)[:MOST_WORDS], today)
    content = [span for span in lexicon.tag(scene.words, today) if not has(span, *GRAMMAR)]
    read = {tool: _read(tool, scene, content) for tool in tools}
    # A word that few tools have a use for says more than one that many have.
    readers = Counter(chain.from_iterable(read.values()))
    weights = {index: math.log(1 + len(tools) / count) for index, count in readers.items()}
    whole, near = sum(weights.values()) or 1, closeness(tools, part.whole)

    asked_for = {*part.tools, *_able_to_answer(tools, part.whole, today)}

    def score(tool: Tool) -> float:
        return near[tool] + ASKED_FOR * (tool in asked_for) + READ * sum(weights[one] for one in read[tool]) / whole

    return sorted(tools, key=score, reverse=True)


def _able_to_answer(tools: Sequence[Tool], request: str, today: date) -> list[Tool]:
    """A question has no verb of a tool's. It asks for those that have a use for all its known words, names aside."""
    if len(split(request)) > MOST_WORDS:
        return []
    mentions = Mentions(request, today)
    named = mentions.found(()) or list(mentions.misspelt((), chart_open=False))
    spans = [span for span in lexicon.tag(split(mentions.without(named)), today) if span.meanings]
    said = [set(map(Parameter.key, span.meanings)) for span in spans]
    content = [keys for keys in said if keys.isdisjoint(GRAMMAR)]

    def is_able(tool: Tool) -> bool:
        wanted = [one.keys for one in tool.parameters if one.required and one.kind is not Text] + [tool.needs] * bool(
            tool.needs
        )
        complete = bool(wanted) and all(any(not keys.isdisjoint(one) for keys in said) for one in wanted)
        return complete and not tool.vocabulary and not any(map(tool.reads.isdisjoint, content))

    return list(filter(is_able, tools))


def closeness(tools: Sequence[Tool], request: str) -> dict[Tool, float]:
    """The cosine to the closest of each tool's description and examples."""
    from tucan_actors.model.embeddings import embed

    (wanted,) = embed([request])
    return {tool: float((_vectors(tool) @ wanted).max()) for tool in tools}


def _read(tool: Tool, scene: Scene, content: Sequence[Span]) -> list[int]:
    """The places of the spans that are an argument of the tool's, or in its vocabulary."""
    words, own = scene.words, set[int]()
    if known := tool.vocabulary:
        tables = [table for table in (known.words, known.values, known.about, _verbs(known.verbs)) if table]
        for index in range(len(words)):
            ends = [table.longest(words, index)[0] for table in tables]
            ends += [found[0] for parameter in _choosy(tool) if (found := value_at(parameter, scene, index))]
            own.update(one.start for one in words[index : max(ends)])
    return [
        index
        for index, span in enumerate(content)
        if span.words[0].start in own or not tool.reads.isdisjoint(map(Parameter.key, span.meanings))
    ]


@lru_cache(4096)
def _choosy(tool: Tool) -> list[Parameter]:
    """A parameter that takes any word for a name says nothing about a request."""
    nonsense = Scene("Zyxqwv", split("Zyxqwv"), date(2000, 1, 1))
    return [parameter for parameter in tool.parameters if not value_at(parameter, nonsense, 0)]


_verbs = lru_cache(4096)(phrases_of)


@lru_cache(4096)
def _vectors(tool: Tool) -> "Vectors":
    from tucan_actors.model.embeddings import embed

    return embed([tool.description, *tool.examples])
