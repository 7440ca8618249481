"""Words that have a meaning only beside certain others: the "left" of "left knee", the "second" of "second MMR"."""

from collections.abc import Sequence
from datetime import date

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Span
from tucan_actors.language.modifiers import of_drugs, of_tests, of_the_body, of_visits
from tucan_actors.language.words import split

_CONTRACTED = {"tmax": "max temperature"}
_RULES = of_the_body.RULES | of_drugs.RULES | of_tests.RULES | of_visits.RULES


def resolved(spans: Sequence[Span], first: int = 0) -> Sequence[Span]:
    for index, span in enumerate(spans[first:], first):
        if len(span.words) == 1 and (long := _CONTRACTED.get(span.words[0].text)):
            return resolved([*spans[:index], *lexicon.tag(split(long), date.max), *spans[index + 1 :]], index + 1)
        rule = _RULES.get(span.words[0].text) if len(span.words) == 1 else None
        if rule and (found := rule(spans, index)):
            start, end, meanings = found
            one = Span([word for span in spans[start:end] for word in span.words], meanings)
            return resolved([*spans[:start], one, *spans[end:]], start + 1)
    return spans
