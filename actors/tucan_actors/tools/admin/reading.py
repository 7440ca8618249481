"""What the parsers of the front desk's arguments share."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tucan_actors import datafiles
from tucan_actors.language.numbers import text_at
from tucan_actors.language.numeric_days import past_day
from tucan_actors.language.periods import numeric_dates, stretch_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import When
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.vocabulary import phrases_of
from tucan_contracts.agents import Finding

TERMS = {name: phrases_of(listed) for name, listed in datafiles.load(__package__, "terms.yaml", dict[str, str]).items()}
RELATIONS = frozenset(datafiles.load(__package__, "relations.yaml", list[str]))

_WITHOUT_A_YEAR = re.compile(r"[0-9]{1,2}/[0-9]{1,2}(?![/0-9])")


def matched(scene: Scene, start: int, pattern: re.Pattern[str]) -> tuple[int, re.Match[str]] | None:
    """For a value whose punctuation matters. It must end where a word ends."""
    words = scene.words
    if start >= len(words) or not (match := pattern.match(scene.text, words[start].start)):
        return None
    end = next((index + 1 for index in range(start, len(words)) if words[index].end == match.end()), None)
    return (end, match) if end else None


def is_plain(scene: Scene, index: int) -> bool:
    """A word of letters that has no part in the request's grammar."""
    return text_at(scene.words, index).isalpha() and not TERMS["stops"].longest(scene.words, index)[1]


def question(text: str, resume: str) -> Finding:
    return Finding(text, status="needs_input", resume=resume)


def choice(text: str, options: dict[str, str], citations: tuple[str, ...] = ()) -> Finding:
    """`options` leads from each whole request to its line in the list."""
    lines = "".join(f"\n{n}. {line}" for n, line in enumerate(options.values(), 1))
    return Finding(text + lines, citations, "needs_input", choices=tuple(options))


@dataclass(frozen=True)
class Day:
    """One day. 3/4/1990 has two readings."""

    readings: tuple[date, ...]
    said: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Day] | None":
        """Without a year, it is the nearest such day."""
        if days := numeric_dates(text_at(scene.words, start)):
            return (start + 1, cls(tuple(days), scene.words[start].raw)) if days[0].year > 999 else None
        if short := matched(scene, start, _WITHOUT_A_YEAR):
            around = (numeric_dates(f"{short[1][0]}/{scene.today.year + step}") for step in (-1, 0, 1))
            near = tuple(day for days in around for day in days if -182 <= (day - scene.today).days <= 182)
            custom = past_day(replace(scene, today=scene.today + timedelta(days=182)), start)
            near = (custom[1],) if custom and custom[1] in near else near
            return (short[0], cls(near, short[1][0])) if near else None
        if text_at(scene.words, start) not in ("today", "tomorrow", "yesterday", "last", "this", "next"):
            today = scene.today + timedelta(days=182)
        else:
            today = scene.today
        try:
            found = stretch_at(scene.words, start, today)
        except (ValueError, OverflowError):
            return None
        if found and found[1] == found[2]:
            return found[0], cls((found[1],), scene.said(start, found[0]))
        if (ahead := When.read(scene, start)) and (day := ahead[1].first) and ahead[1] == When(day, day):
            return ahead[0], cls((day,), scene.said(start, ahead[0]))
        return None

    def which(self, ctx: ToolContext, request: str) -> Finding | None:
        """The question to ask if there are two readings. `request` is to be followed by the day."""
        if len(self.readings) < 2:
            return None
        options = {f"{request} {day}": ctx.say("desk-day", day=day) for day in self.readings}
        asked = choice(ctx.say("desk-which-day", said=self.said), options)
        return Finding(asked.text, status="needs_input", choices=asked.choices, resume=request)
