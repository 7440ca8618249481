"""What a tool asks back."""

from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

from msgspec.structs import replace

from tucan_actors.proposals.action import Declined
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.api import Expectation
from tucan_contracts.rows import Row


def question(text: str, resume: str = "", expects: Expectation | None = None) -> Finding:
    """The user's answer is put after `resume`, and the whole is read as a new request."""
    return Finding(text, status="needs_input", resume=resume, expects=expects)


def ask(text: str, resume: str = "", expects: Expectation | None = None) -> NoReturn:
    """Ends a command or an action with a question."""
    raise Declined(question(text, resume, expects))


def choice(text: str, options: Mapping[str, str], citations: tuple[str, ...] = (), resume: str = "") -> Finding:
    """`options` leads from each whole request that can be picked to its line in the list."""
    lines = "".join(f"\n{number}. {line}" for number, line in enumerate(options.values(), 1))
    return Finding(text + lines, citations, "needs_input", choices=tuple(options), resume=resume)


def which_entry(ctx: ToolContext, text: str, rows: Sequence[Row], request: Callable[[str], str], most: int) -> Finding:
    """`request` gives the words that pick an entry, from its reference."""
    shown = rows[:most]
    asked = choice(text, {request(row.ref): wording.describe(ctx, row) for row in shown}, wording.cited(*shown))
    return replace(asked, text=f"{asked.text}\n{wording.cut_short(ctx, len(rows) - most).text}".rstrip())
