"""Fits a context into a token budget by dropping its oldest rows, and counts what it drops."""

from collections.abc import Callable

from msgspec import json
from msgspec.structs import replace

from tucan_actors.context.adapter import encoded
from tucan_contracts.context import TucanContext
from tucan_contracts.rows import Row
from tucan_contracts.slices import ALLERGIES, SLICES


def estimate_tokens(text: str | bytes) -> int:
    """Charts are dense with numbers and codes, which take about three characters a token."""
    return len(text) // 3 + 1


def _as_json(row: Row) -> int:
    return estimate_tokens(json.encode(row))


def compact(context: TucanContext, budget: int, tokens: Callable[[Row], int] = _as_json) -> TucanContext:
    """Past rows go before current ones. Identity, allergies, current drugs and flags stay, whatever the budget."""
    contents = {name: context[SLICES[name]] for name, found in context.slices.items() if found.state == "ok"}
    rows = [(row, tokens(row), name) for name, content in contents.items() for row in content.rows]
    excess = sum(cost for _, cost, _ in rows) - budget
    dropped = set()
    now = context.situation.now.timestamp()
    # By distance from now, or the next appointment would go before a later one.
    for row, cost, name in sorted(rows, key=lambda entry: (entry[0].current, -abs(now - entry[0].at))):
        if excess <= 0:
            break
        if cost and name != ALLERGIES.name and not (row.current and SLICES[name].essential):
            dropped.add(id(row))
            excess -= cost
    slices = dict(context.slices)
    for name, content in contents.items():
        if len(kept := tuple(row for row in content.rows if id(row) not in dropped)) < len(content.rows):
            smaller = encoded(replace(content, rows=kept, omitted=content.omitted + len(content.rows) - len(kept)))
            slices[name] = replace(slices[name], body=smaller.body, digest=smaller.digest)
    return replace(context, slices=slices)
