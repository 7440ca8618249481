"""Words that point at something which their clause does not name. Passing over one would widen the question."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, is_grammar, is_padding, names
from tucan_actors.language.lexicon import Span, Term
from tucan_actors.language.terms.measurements import Measurement

TAKING = ("on", "take", "takes", "taking", "taken", "took", "use", "uses", "using", "used")
_REFERRING = ("it", "that", "this", "those", "these", "them")
_GOVERNING = ("for", "to", "against", "with", "of", "about", "from")
_SAID_OF_IT = ("on", "in", "run", "diagnosed", "prescribed")
_RESTRICTING = ("at", "on", "off", "with", "during", "before", "after")

Side = Sequence[Span]
"""What stands before or after a word in its clause, the nearest first."""


def resolved(spans: Sequence[Span]) -> Sequence[Span] | None:
    """In "has he got gout, and what is he on for it" the last word is the gout. None if it names nothing."""
    for index, span in enumerate(spans):
        rule = _POINTS_ELSEWHERE.get(span.words[0].text) if len(span.words) == 1 else None
        if rule and rule(*_sides(spans, index)):
            return None
    if (place := referring(spans)) is None:
        return spans
    lead, earlier = spans[place - 1].words[-1].text, spans[: place - len(_sides(spans, place)[0])]
    named = [span for span in earlier if names(span, Term, Measurement)]
    if len(named) == 1 and (lead == "for" or names(named[0], Term)):
        return [*spans[:place], *named, *spans[place + 1 :]]
    has_a_referent = any(names(span, Term, Measurement) for span in spans) or not all(map(is_grammar, earlier))
    return spans if lead != "for" and has_a_referent else None


def referring(spans: Sequence[Span]) -> int | None:
    """The place of a pronoun that narrows a question: "why is he on it", "does that run in the family"."""
    for index, span in enumerate(spans[1:], 1):
        if len(span.words) > 1 or (said := span.words[0].text) not in _REFERRING:
            continue
        lead, following = spans[index - 1].words[-1].text, spans[index + 1 : index + 2]
        # "On them" is the patient.
        governed = lead in (*TAKING[1:], "for", "to") if said == "them" else lead in (*TAKING, *_GOVERNING)
        if governed and all(map(is_padding, following)) and not all(map(is_padding, _sides(spans, index)[0])):
            return index
        if lead in ("is", "was", "does") and any(one.words[0].text in _SAID_OF_IT for one in following):
            return index if has(following[0], "medications", "conditions", "allergies", "family-history") else None
    return None


def _sides(spans: Sequence[Span], index: int) -> tuple[Side, Side]:
    def in_the_clause(side: Sequence[Span]) -> Side:
        return list(takewhile(lambda span: not has(span, *SEPARATORS), side))

    return in_the_clause(spans[:index][::-1]), in_the_clause(spans[index + 1 :])


def _when(before: Side, after: Side) -> bool:
    """In "what was he on when he had the stroke" it restricts the question, and asks for no date."""
    asks_more = any(has(one, "wh", "who", "why") for one in (*before, *after))
    restricts = asks_more or not all(has(one, *GRAMMAR, "chart", "say", "check") for one in before)
    return restricts and any(has(one, "patient", "us") for one in after[:1])


def _it(before: Side, after: Side) -> bool:
    """In "what was it on metformin" it is a value, and in "is that gout" and "is it from the statin" a symptom."""
    if not (before and after and has(before[0], "is", "was")):
        return False
    if any(has(one, "wh") for one in before):
        return len(after) > 1 and after[0].words[0].text in _RESTRICTING
    said = [one for one in after if not has(one, "filler", "patient")]
    return before[0].words[0].text in ("is", "was") and len(said) == 1 and names(said[0], Term)


def _they(before: Side, after: Side) -> bool:
    """In "what were they at diagnosis" they are values, and no patient."""
    return any(has(one, "wh") for one in before) and bool(after) and after[0].words[0].text == "at"


def _like(before: Side, after: Side) -> bool:
    """It is a verb in "does she like the metformin", and no filler as in "does she, like, take metformin"."""
    asks = len(before) > 1 and has(before[0], "patient") and before[1].words[0].text in ("do", "does", "did")
    return asks and not any(has(one, "verb", "is", "was", "done", "using") for one in after)


def _then(before: Side, after: Side) -> bool:
    """As in "what was her potassium then" and "what was her weight there"."""
    if after or all(map(is_grammar, before)) or has(before[0], "is", "was") or has(before[-1], "polar"):
        return False
    return any(has(one, "was") for one in before) or not any(has(one, "is") for one in before)


def _check(before: Side, _: Side) -> bool:
    """An "asthma review" and a "postnatal check" are visits, of which the problem's entry says nothing."""
    return any(names(one, Term) and not names(one, Measurement) for one in before[:1])


def _diagnosis(before: Side, after: Side) -> bool:
    """As in "what was the diagnosis", which is that of some visit."""
    return not after and [one.words[-1].text for one in before[:2]] == ["the", "was"]


_POINTS_ELSEWHERE: dict[str, Callable[[Side, Side], bool]] = {
    **dict.fromkeys(("it", "that", "this"), _it),
    **dict.fromkeys(("then", "there"), _then),
    **dict.fromkeys(("check", "review"), _check),
    **dict.fromkeys(("they", "those"), _they),
    "when": _when,
    "like": _like,
    "diagnosis": _diagnosis,
}
