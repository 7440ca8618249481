"""Which entries of one part of the chart are wanted, and the words for them or for their absence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tucan_actors.language.lexicon import Nth, Relative, Sort
from tucan_actors.language.periods import Period
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import unidentified
from tucan_actors.tools.clinical.naming import drug_in
from tucan_actors.tools.clinical.selection import Order, R
from tucan_actors.tools.clinical.topics import NOT_DONE, TOPICS, Scope, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Medication, Row
from tucan_contracts.slices import Slice

MOST_EVENTS = 40
MOST_PAST = 100


@dataclass(frozen=True)
class Wanted:
    ctx: ToolContext
    name: TopicName
    scope: Scope | None = None
    order: Order | None = None
    period: Period | None = None
    how_many: int | None = None
    nth: Nth | None = None
    relative: Relative | None = None
    sort: Sort | None = None
    everything: bool = False
    counted: bool = False
    began: bool = False
    """The period is that in which a drug or problem began."""
    abnormal: bool = False
    in_passing: bool = False
    """Beside another answer, where an empty list is left out or is not what was asked."""

    @property
    def words(self) -> Mapping[str, str]:
        return self.ctx.say.topics[TOPICS[self.name].words or self.name]

    def heading(self, key: str, rows: Sequence[Row]) -> str:
        heading = self.words.get("one" if key == "current" and len(rows) == 1 else key) or self.words[key]
        return heading + wording.during(self.ctx, self.period) + self.count(rows)

    def count(self, rows: Sequence[Row]) -> str:
        return f" ({_count(rows)})" if self.counted else ""

    def nothing(self, content: Slice[Any], key: str = "no-current") -> Finding:
        """None known, nothing recorded and could not be read are three different answers."""
        say = self.ctx.say
        if content.unreadable:
            return Finding(say("none-readable", what=self.words["name"]))
        if key != "no-past" and content.none_known and not self.period:
            return none_known(self.ctx, self.words, content)
        what = self.words.get(key, self.words["name"]) + wording.during(self.ctx, self.period)
        return Finding(say("nothing-recorded", what=what))

    def none_of_the_sort(self, sort: Sort) -> Finding:
        during = wording.during(self.ctx, self.period)
        topic = TOPICS[self.name]
        unsure = topic.events and unidentified.entries(self.ctx.rows_if_read(topic.slice))
        return Finding(
            self.ctx.say(
                "not-named" if unsure else "not-found", term=sort.name, during=during, where=self.words["name"]
            )
        )

    def in_period(self, rows: Sequence[R]) -> tuple[list[R], Finding]:
        """And a word on those that may be in it."""
        if not (period := self.period):
            return list(rows), Finding("")
        vague = [row for row in rows if period.takes_in(row) is None]
        return [row for row in rows if period.takes_in(row)], wording.unplaced(self.ctx, vague)


def _count(rows: Sequence[Row]) -> int:
    """A drug that is both prescribed and stated as taken is one drug."""
    listed = (row for row in rows if isinstance(row, Medication))
    taken = {drug_in(row).ingredients or row.name or row.ref for row in listed}
    return len(taken) or sum(row.status not in NOT_DONE for row in rows)


def none_known(ctx: ToolContext, words: Mapping[str, str], content: Slice[Any]) -> Finding:
    scopes = {row.scope for row in content.none_known}
    if "any" in scopes:
        return Finding(words["none-known"], wording.cited(*(row for row in content.none_known if row.scope == "any")))
    text = " ".join([*(ctx.say(f"no-{scope}-allergy") for scope in sorted(scopes)), ctx.say("other-allergies")])
    return Finding(text, wording.cited(*content.none_known))
