"""A threshold, as in "ever above 5" and "under 130/80"."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from tucan_actors.language import lexicon
from tucan_actors.language.answers import units
from tucan_actors.language.numbers import amount, text_at
from tucan_actors.language.periods import is_year
from tucan_actors.language.words import Phrases, Word

_COMPARISONS = {"above": operator.gt, "below": operator.lt, "at-least": operator.ge, "at-most": operator.le}


@dataclass(frozen=True)
class Bound:
    side: str
    limits: tuple[Decimal, ...]
    """Two for a blood pressure."""
    unit: str = ""
    """Its UCUM code, if one was said."""
    may_be_a_change: bool = False
    """As in "dropped more than 5", unlike "dropped below 5"."""

    def in_unit(self, unit: str) -> "Bound | None":
        """None if it cannot be converted. A fever "over 100.4" is not meant in degrees Celsius."""
        own, wanted = self.unit, units.code_of(unit)
        if not own and wanted in ("Cel", "[degF]"):
            own = "[degF]" if self.limits[0] > 60 else "Cel"
        if own in ("", wanted):
            return self
        limit = units.converted(self.limits[0], own, wanted, digits=4)
        return None if limit is None else replace(self, limits=(limit,), unit=wanted)

    @property
    def upward(self) -> bool:
        return self.side in ("above", "at-least")

    def holds(self, values: Sequence[Decimal]) -> bool:
        """A pressure is above 140/90 if either half is, and below it only if both are."""
        return (any if self.upward else all)(map(_COMPARISONS[self.side], values, self.limits))


def bound_at(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
    end, meanings = lexicon.phrases().longest(words, start)
    side = next((side for side in _COMPARISONS if side in meanings), None)
    negative = text_at(words, end) in ("minus", "negative")
    if not side or is_year(text_at(words, end)) or not (first := amount(words, end + negative)):
        return start, ()
    end, limits = first[0], [-first[1] if negative else first[1]]
    # "One forty" is one number, and only digits make the second half of a pressure.
    lower = end + (text_at(words, end) == "over")
    if words[end - 1].text.isdigit() and (second := amount(words, lower)):
        end, limits = second[0], [*limits, second[1]]
    end, unit = _units().longest(words, end)
    may_be_a_change = words[start].text not in ("above", "below", "under")
    return end, [Bound(side, tuple(limits), str(unit[0]) if unit else "", may_be_a_change)]


@cache
def _units() -> Phrases[object]:
    """A length of time is no threshold: "over 2 years"."""
    found = lexicon.phrases_of("%", "%")
    for code, unit in units.table().items():
        if unit.of != "time":
            said = ",".join(one for one in unit.words.split(",") if "'" not in one)
            lexicon.phrases_of(said, "" if unit.of == "angle" else code, found)
    return found
