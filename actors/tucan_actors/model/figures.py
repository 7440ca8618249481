"""The numbers and dates in a text, however they are written."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from tucan_actors.language.lexicon import Count, Nth, Span
from tucan_actors.language.numbers import NUMBER_WORDS, cardinal, german, text_at
from tucan_actors.language.periods import Period, existing_stretch_at
from tucan_actors.language.words import Word

Figures = set[Decimal | str]
"""Numbers, and as strings the dates in ISO form and the amounts that have no exact value."""

_NUMBER = re.compile(r"\d*\.\d+|\d+")
_DATE = re.compile(r"\d{4}-\d\d(?:-\d\d)?")
_AMOUNTS = {"hundred", "thousand", "million", "dozen", "half", "komma"}
_AMOUNTS |= {"twice", "thrice", "doubled", "tripled", "halved"}


def is_a_name(span: Span) -> bool:
    return any(not isinstance(meaning, str | Period | Count | Nth) for meaning in span.meanings)


def figures_in(spans: Sequence[Span], today: date) -> Figures:
    """Apart from those inside a name, such as PHQ-9."""
    words = [one for span in spans for one in span.words]
    named = [is_a_name(span) for span in spans for _ in span.words]
    figures: Figures = set()
    index = 0
    while index < len(words):
        end, found = (index + 1, []) if named[index] else _figure_at(words, index, today)
        figures.update(found)
        index = end
    return figures


def held_by(text: str, figures: Figures) -> Figures:
    """Those of the figures that a text rendered by code has."""
    numbers = _NUMBER.findall(_DATE.sub(" ", text))
    dates = (*_DATE.findall(text), *numbers, *filter(_is_an_amount, text.lower().split()))
    values = set(map(Decimal, numbers))
    return {
        one for one in figures if (one in values if isinstance(one, Decimal) else any(d.startswith(one) for d in dates))
    }


def _is_an_amount(text: str) -> bool:
    """ "Ein" is an article too."""
    counted = text.removesuffix("mal")
    return text in _AMOUNTS or (counted != "ein" and german(counted) is not None)


def _figure_at(words: Sequence[Word], index: int, today: date) -> tuple[int, Sequence[Decimal | str]]:
    text = words[index].text
    led = text_at(words, index - 1) in ("in", "since", "of", "from", "until")
    if stretch := existing_stretch_at(words, index, today, after_preposition=led):
        end, first, last = stretch
        return end, [first.isoformat()[: 10 if first == last else 7 if first.month == last.month else 4]]
    pronoun = text == "one" and text_at(words, index + 1) not in ("point", "hundred", "percent", "%", "mg")
    if not pronoun and (counted := cardinal(words, index)):
        return counted[0], [Decimal(counted[1])]
    if digits := _NUMBER.findall(text):
        return index + 1, list(map(Decimal, digits))
    rounded = words[index].plural and words[index].singular in NUMBER_WORDS - {"one", "second"}  # "in the nines"
    return index + 1, [text] if rounded or _is_an_amount(text) or any(map(str.isnumeric, text)) else []
