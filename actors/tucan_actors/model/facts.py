"""The chart as numbered facts. A model refers to a fact by its number, and the user reads what code rendered."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tucan_actors.context.compaction import compact, estimate_tokens
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import person, series, wanted
from tucan_actors.tools.clinical.topics import TOPICS
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.api import Status
from tucan_contracts.rows import ChartSource, Message, Person, Reading, Row, Task, Work
from tucan_contracts.slices import SliceType

_SECTIONS = {topic.slice: name for name, topic in reversed(TOPICS.items())}
_STATES = {topic.slice for topic in TOPICS.values() if not topic.events}


@dataclass(frozen=True)
class Fact:
    text: str
    citations: tuple[str, ...]
    row: Row | None = None
    """None for a tool's result."""
    superseded_by: "Fact | None" = None
    """For an earlier reading: the latest of the same test."""
    over: bool = False
    """A state that no longer holds, such as a stopped drug."""
    status: Status = "answered"


@dataclass
class Facts:
    by_id: dict[str, Fact] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    """The chart for the prompt. It is the same on every turn while the chart is, so that a server can reuse it."""

    @classmethod
    async def of(cls, ctx: ToolContext, budget: int) -> "Facts":
        facts = cls()
        if not ctx.situation.patient:
            facts.lines.append("No chart is open.")
            return facts

        def tokens(row: Row) -> int:
            return 0 if _is_unlisted(row) else estimate_tokens(wording.describe(ctx, row)) + 4

        short = ToolContext(compact(ctx.context, budget, tokens), ctx.services)
        if ctx.rows_if_read(slices.PATIENT):
            who = await person.banner(ctx)
            facts._add("r", Fact(who.text, who.citations, person.person_of(ctx)))
        for kind in slices.SLICES.values():
            if kind in _SECTIONS and ctx.context.slices[kind.name].state != "forbidden":
                facts._section(short, kind)
        return facts

    def add_result(self, finding: Finding) -> str:
        """The tool's result as the model is shown it."""
        key = self._key("t")
        self.by_id[key] = Fact(finding.text, finding.citations, status=finding.status)
        return f"[{key}] {finding.text}"

    @property
    def results(self) -> Sequence[Fact]:
        return [fact for key, fact in self.by_id.items() if key[0] == "t"]

    def _key(self, letter: str) -> str:
        return f"{letter}{len(self.results) + 1 if letter == 't' else len(self.by_id) + 1}"

    def _add(self, letter: str, fact: Fact) -> None:
        self.by_id[key := self._key(letter)] = fact
        self.lines.append(f"[{key}] {fact.text}")

    def _section(self, ctx: ToolContext, kind: SliceType[Any]) -> None:
        words = ctx.say.topics[_SECTIONS[kind]]
        if not ctx.has(kind):
            self._add("r", Fact(ctx.say("unread", what=words["name"]), (), _NOTE))
            return
        content = ctx[kind]
        rows = [row for row in content.rows if not _is_unlisted(row)]
        if content.none_known and not any(row.current for row in rows):
            asserted = wanted.none_known(ctx, words, content)
            self._add("r", Fact(asserted.text, asserted.citations, content.none_known[0]))
        elif not rows and not content.omitted and not content.unreadable:
            self._add("r", Fact(ctx.say("nothing-recorded", what=words["name"]), (), _NOTE))
        if rows or content.omitted:
            self.lines.append(f"## {words['name']}")
        latest: dict[str, Fact] = {}
        for row in rows if kind.row is Reading else sorted(rows, key=lambda row: not row.current):
            if isinstance(row, Reading):
                newer = latest.get(label := series.label_of(row))
                text = wording.labelled(ctx, label, row, as_latest=not newer)
                fact = Fact(f"{text} ({ctx.say('not-latest')})" if newer else text, wording.cited(row), row, newer)
                latest.setdefault(label, fact)
            else:
                fact = Fact(
                    wording.describe(ctx, row), wording.cited(row), row, over=kind in _STATES and not row.current
                )
            self._add("r", fact)
        if content.omitted:
            self.lines.append(f"(Cut short: {content.omitted} more. A tool can fetch them.)")
        if content.unreadable:
            self._add("r", Fact(wording.malformed(ctx, content).text, (), _NOTE))


_NOTE = Row(ref="", name="")


def _is_unlisted(row: Row) -> bool:
    """What a prompt holds elsewhere, or not at all."""
    if isinstance(row, Reading):
        return row.component or bool(row.members)
    return isinstance(row, Person | Message | Work | ChartSource) or (isinstance(row, Task) and row.elsewhere)
