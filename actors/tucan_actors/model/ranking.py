"""Shortlists tools by meaning, so that a model sees only a few however large the catalogue grows."""

import logging
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from anyio import to_thread

from tucan_actors.tools.tool import Tool

if TYPE_CHECKING:
    from tucan_actors.model.embeddings import Vectors

log = logging.getLogger(__name__)


async def shortlist(tools: Sequence[Tool], request: str, most: int, always: Collection[str] = ()) -> list[Tool]:
    """In the catalogue's order, and all of them if they fit: an unchanged list keeps the prompt's start the same."""
    if len(tools) <= most:
        return list(tools)
    try:
        order = await to_thread.run_sync(ranked, tools, request, abandon_on_cancel=True)
    except Exception as error:  # The hub's client, the tokenizer and the runtime each raise their own kinds.
        log.warning("The embedding model cannot be loaded (%s), so the model sees every tool", type(error).__name__)
        return list(tools)
    best = sorted(order, key=lambda tool: tool.name not in always)[:most]
    return sorted((tool for tool in tools if tool in best), key=lambda tool: tool.name not in always)


def ranked(tools: Sequence[Tool], request: str) -> list[Tool]:
    """By the closest of each tool's description and examples."""
    from tucan_actors.model.embeddings import embed

    (wanted,) = embed([request])
    return sorted(tools, key=lambda tool: float((_vectors(tool) @ wanted).max()), reverse=True)


@lru_cache(4096)
def _vectors(tool: Tool) -> "Vectors":
    from tucan_actors.model.embeddings import embed

    return embed([tool.description, *tool.examples])
