"""Values and past dates as they are dictated."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.numeric_days import past_day
from tucan_actors.language.periods import UNITS, stretch_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import Word, word

_PIECE = re.compile(r"\d+|[^\W\d]+|['’]")


def apart(words: Sequence[Word]) -> list[Word]:
    """The words with "80kg", "5ft10" and "5'10" taken apart."""
    pieces = []
    for one in words:
        if not (one.raw[0].isdigit() and re.fullmatch(r"[\w'’]+", one.raw)):
            pieces.append(one)
            continue
        pieces += [word(m[0], one.start + m.start(), one.start + m.end()) for m in _PIECE.finditer(one.raw)]
    return pieces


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
        try:
            found = stretch_at(words, start, today, after_preposition=True)
        except (ValueError, OverflowError):
            return None
        if not found or found[1] > today or (length := (found[2] - found[1]).days) == 6:
            return None
        return found[0], cls(found[1].isoformat()[: 10 if not length else 7 if length < 31 else 4])
