"""A day or an earlier date as the argument of a command."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.numeric_days import past_day
from tucan_actors.language.periods import UNITS, existing_stretch_at, numeric_dates
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS, When
from tucan_actors.proposals.action import Declined
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import choice

_WITHOUT_A_YEAR = re.compile(r"[0-9]{1,2}/[0-9]{1,2}(?![/0-9])")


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
        if short := scene.matched(start, _WITHOUT_A_YEAR):
            around = (numeric_dates(f"{short[1][0]}/{scene.today.year + step}") for step in (-1, 0, 1))
            near = tuple(day for days in around for day in days if -182 <= (day - scene.today).days <= 182)
            custom = past_day(replace(scene, today=scene.today + timedelta(days=182)), start)
            near = (custom[1],) if custom and custom[1] in near else near
            return (short[0], cls(near, short[1][0])) if near else None
        if text_at(scene.words, start) not in ("today", "tomorrow", "yesterday", "last", "this", "next"):
            today = scene.today + timedelta(days=182)
        else:
            today = scene.today
        found = existing_stretch_at(scene.words, start, today)
        if found and found[1] == found[2]:
            return found[0], cls((found[1],), scene.said(start, found[0]))
        if (ahead := When.read(scene, start)) and (day := ahead[1].first) and ahead[1] == When(day, day):
            return ahead[0], cls((day,), scene.said(start, ahead[0]))
        return None

    def chosen(self, ctx: ToolContext, request: str) -> date:
        """Asks which is meant if there are two readings. `request` is to be followed by the day."""
        if len(self.readings) == 1:
            return self.readings[0]
        options = {f"{request} {day}": ctx.say("desk-day", day=day) for day in self.readings}
        raise Declined(choice(ctx.say("desk-which-day", said=self.said), options, resume=request))


@dataclass(frozen=True)
class Past:
    """Today, or an earlier day, month or year."""

    iso: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Past] | None":
        words, today = scene.words, scene.today
        said, following = text_at(words, start), text_at(words, start + 1)
        if said == "this" and following in ("morning", "afternoon", "evening"):
            return start + 2, cls(today.isoformat())
        if (weekday := following if said == "last" else said) in WEEKDAYS:
            back = (today.weekday() - WEEKDAYS[weekday] - 1) % 7 + 1
            # On a Monday, "Monday" is either today or a week ago.
            clear = said == "last" or back < 7
            return (start + 1 + (said == "last"), cls((today - timedelta(back)).isoformat())) if clear else None
        if "/" in words[start].raw and (dated := past_day(scene, start)) and dated[1] <= today:
            return dated[0], cls(dated[1].isoformat())
        count = cardinal(words, start)
        if count and count[1] < 1000 and text_at(words, count[0] + 1) == "ago":
            days = {"days": 1, "weeks": 7}.get(UNITS.get(text_at(words, count[0]), ""))
            return (count[0] + 2, cls((today - timedelta(days * count[1])).isoformat())) if days else None
        found = existing_stretch_at(words, start, today, after_preposition=True)
        if not found or found[1] > today or (length := (found[2] - found[1]).days) == 6:
            return None
        return found[0], cls(found[1].isoformat()[: 10 if not length else 7 if length < 31 else 4])
