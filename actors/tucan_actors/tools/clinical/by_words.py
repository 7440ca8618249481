"""Entries that are asked for in the chart's own words, where no table names the thing: "her last gout flare"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tucan_actors.language import stems
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, names
from tucan_actors.language.lexicon import Relative, Sort, Span
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import shorthand
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import results, selection
from tucan_actors.tools.clinical.partial_names import DOUBTS, HEDGES
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Encounter, Row

MOST_SHOWN = 6

_PAST: tuple[slices.SliceType[Any], ...] = (
    *(slices.PROCEDURES, slices.IMAGING, slices.REPORTS, slices.ENCOUNTERS),
    *(slices.IMMUNIZATIONS, slices.MEDICATIONS, slices.CONDITIONS, slices.DEVICES),
)
_AROUND = ("when", "latest", "next", "done", "all", "findings", "using")
_OF_VISITS = ("encounters", "scheduling")


@dataclass(frozen=True)
class Worded:
    said: str
    of_visits: bool

    def fits(self, row: Row) -> bool:
        if self.of_visits and not isinstance(row, Encounter):
            return False
        return any(_has_the_words(self.said, f"{row.name} {part}") for part in re.split("[,;]", row.reason))


@lru_cache(4096)
def _has_the_words(said: str, name: str) -> bool:
    """A kindred word will do, but an exam is no test."""
    if not stems.wanted(said) <= stems.offered(f"{name} {shorthand.of_entry(name)}") or stems.denies(name):
        return False
    key = phrase_key(name)
    tests = (one.singular[:4] for one in name_words(said) if stems.wanted(one.text) == stems.wanted("test"))
    hedged = any(one in key and one not in phrase_key(said) for one in (*HEDGES, *DOUBTS))
    return all(f" {one}" in key for one in tests) and not hedged


def with_the_chart_words(spans: Sequence[Span], ctx: ToolContext) -> Sequence[Span] | None:
    """All that the question is about as one span, if some entry has each of those words."""

    def is_around(span: Span) -> bool:
        return (has(span, *GRAMMAR, *_AROUND) and not has(span, "examined", "tested")) or names(span, Period)

    places = [index for index, span in enumerate(spans) if not is_around(span)]
    run = spans[places[0] : places[-1] + 1] if places else ()
    telling = [span for span in run if not has(span, "filler", "patient", *_OF_VISITS) or names(span, Sort)]
    if any(names(span, Relative) or has(span, *SEPARATORS, "not", "none") for span in run):
        return None
    if not telling or (len(run) == 1 and run[0].meanings):
        return None
    said = " ".join(one.raw for span in telling for one in span.words)
    worded = Worded(said, any(has(span, *_OF_VISITS) for span in run))
    ahead = any(has(span, "next", "planned") for span in spans) and not any(has(span, "latest") for span in spans)
    rows = (row for kind in _kinds(ahead) for row in ctx.rows_if_read(kind) if row.current or not ahead)
    if max(map(len, stems.wanted(said)), default=0) < 3 or not any(map(worded.fits, rows)):
        return None
    whole = Span([one for span in run for one in span.words], [worded, *(["next"] if ahead else [])])
    return [*spans[: places[0]], whole, *spans[places[-1] + 1 :]]


def _kinds(ahead: bool) -> Sequence[slices.SliceType[Any]]:
    return (slices.SCHEDULING,) if ahead else _PAST


def _accepts(_: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    if "wh" in concepts and concepts.isdisjoint({"when", "findings"}):
        return False
    return not concepts.isdisjoint({"asked", "latest"})


@tool(
    "clinical",
    examples=[],
    allows="when latest done all findings using",
    implies={"next": ("ahead", True)},
    notes={"planned": ("ahead", True)},
    accepts=_accepts,
)
async def entries_by_words(
    ctx: ToolContext, worded: Worded, period: Period | None = None, *, ahead: bool = False
) -> Finding:
    """No entry is confirmed, and none is called the latest: another may be the same thing in other words."""

    async def answer() -> Finding:
        contents = [await ctx.whole(kind) for kind in _kinds(ahead) if ctx.has(kind)]
        rows = [row for content in contents for row in content.rows if worded.fits(row)]
        now = ctx.situation.now.timestamp()
        rows = [row for row in rows if (row.current and row.at >= now) or not ahead]
        rows = selection.each_once([row for row in rows if not period or period.takes_in(row) is not False])
        if not rows:
            return Finding(ctx.say("needs-model"), status="needs_model")
        rows = rows[::-1] if ahead else rows
        heading = ctx.say("by-words", words=worded.said, during=wording.during(ctx, period))
        listed = wording.cut_listing(ctx, heading, rows, MOST_SHOWN)
        return Finding.joined([listed, await results.of_reports(ctx, rows[:1]), Finding(ctx.say("other-words"))])

    return await wording.guarded(ctx, worded.said, answer)
