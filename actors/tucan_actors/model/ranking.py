"""Shortlists tools by meaning and by their words, so that a model sees only a few however large the catalogue grows."""

import logging
from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from anyio import to_thread

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import GRAMMAR, has
from tucan_actors.language.lexicon import Span
from tucan_actors.language.words import Word, split
from tucan_actors.tools.clauses import MOST_WORDS, clauses
from tucan_actors.tools.tool import Parameter, Tool
from tucan_actors.tools.vocabulary import phrases_of

if TYPE_CHECKING:
    from tucan_actors.model.embeddings import Vectors

log = logging.getLogger(__name__)

ASKED_FOR = 0.5
"""Added to a cosine if the request has the tool's verb or key."""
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
    parts = clauses(request, tuple(tools))[:MOST_PARTS]
    scores = dict.fromkeys(tools, -1.0)
    for part in parts:
        words = split(part.text)[:MOST_WORDS]
        content = [span for span in lexicon.tag(words, today) if not has(span, *GRAMMAR)]
        for tool, near in closeness(tools, part.whole).items():
            score = near + ASKED_FOR * (tool in part.tools) + READ * _share_read(tool, words, content)
            scores[tool] = max(scores[tool], score)
    return sorted(tools, key=scores.__getitem__, reverse=True)


def closeness(tools: Sequence[Tool], request: str) -> dict[Tool, float]:
    """The cosine to the closest of each tool's description and examples."""
    from tucan_actors.model.embeddings import embed

    (wanted,) = embed([request])
    return {tool: float((_vectors(tool) @ wanted).max()) for tool in tools}


def _share_read(tool: Tool, words: Sequence[Word], content: Sequence[Span]) -> float:
    """How much of the request is an argument of the tool's, or in its vocabulary."""
    own: set[int] = set()
    if known := tool.vocabulary:
        for table in (known.words, known.values, _verbs(known.verbs)):
            for index in range(len(words)):
                own.update(one.start for one in words[index : table.longest(words, index)[0]])
    read = sum(
        span.words[0].start in own or not tool.reads.isdisjoint(map(Parameter.key, span.meanings)) for span in content
    )
    return read / len(content) if content else 0.0


_verbs = lru_cache(4096)(phrases_of)


@lru_cache(4096)
def _vectors(tool: Tool) -> "Vectors":
    from tucan_actors.model.embeddings import embed

    return embed([tool.description, *tool.examples])
