"""A threshold, as in "ever above 5" and "under 130/80"."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import amount, text_at
from tucan_actors.language.periods import is_year
from tucan_actors.language.words import Word

_COMPARISONS = {"above": operator.gt, "below": operator.lt, "at-least": operator.ge, "at-most": operator.le}


@dataclass(frozen=True)
class Bound:
    side: str
    limits: tuple[Decimal, ...]
    """Two for a blood pressure."""

    @property
    def upward(self) -> bool:
        return self.side in ("above", "at-least")

    def holds(self, values: Sequence[Decimal]) -> bool:
        """A pressure is above 140/90 if either half is, and below it only if both are."""
        return (any if self.upward else all)(map(_COMPARISONS[self.side], values, self.limits))


def bound_at(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
    end, meanings = lexicon.phrases().longest(words, start)
    side = next((side for side in _COMPARISONS if side in meanings), None)
    if not side or is_year(text_at(words, end)) or not (first := amount(words, end)):
        return start, ()
    end, limits = first[0], [first[1]]
    # "One forty" is one number, and only digits make the second half of a pressure.
    lower = end + (text_at(words, end) == "over")
    if words[end - 1].text.isdigit() and (second := amount(words, lower)):
        end, limits = second[0], [*limits, second[1]]
    return end, [Bound(side, tuple(limits))]
