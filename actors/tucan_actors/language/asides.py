"""Takes off what surrounds a question and does not change it: the reason for asking, and a doubting "not"."""

from collections.abc import Sequence
from itertools import pairwise

from tucan_actors.language.grammar import has, is_padding, names
from tucan_actors.language.lexicon import Count, Relative, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import word

LONGEST_REASON = 12

_COMMA = Span([word(",")], ["comma"])
_ENDS = (",", ".", ";", "?", "!", "so")
_MAY_MATTER = ("and", "or", "someone-else", "latest", "previous", "first", "past", "was", "why", "not")
_SORTS_OF_THINGS = ("immunizations", "procedures", "imaging", "medications")
_ASKS = ("wh", "when", "count", "who", "where")


def without_reasons(spans: Sequence[Span]) -> Sequence[Span]:
    """Drops "before I refill it", unless it may hold a question, a time, a value or another person."""
    for start, span in enumerate(spans):
        if has(span, "reason") and not _is_part_of_the_question(spans, start):
            end = next((at for at in range(start + 1, len(spans)) if _ends_a_reason(spans, at)), len(spans))
            said = [one for one, following in pairwise([*spans[start + 1 : end], _COMMA]) if not _joins(one, following)]
            about_someone = any(_may_be_a_name(*pair) for pair in pairwise(spans[start:end]))
            if end - start <= LONGEST_REASON and not about_someone and not any(map(_may_matter, _past_a_doctor(said))):
                rest = [*spans[:start], _COMMA, *without_reasons(spans[end:])]
                return spans if any(names(one, Term) for one in said) and _lacks_its_subject(rest) else rest
    return spans


def _may_be_a_name(before: Span, span: Span) -> bool:
    """As in "I'm seeing vasko", who need not be a patient here."""
    return before.words[-1].text in ("see", "seeing", "call") and not span.meanings and span.words[0].text != "dr"


def _lacks_its_subject(question: Sequence[Span]) -> bool:
    """After "I want to give Tdap", "his last shot" is no flu shot."""
    if any(names(span, Term, Measurement) for span in question):
        return False
    of_one = any(has(span, *_SORTS_OF_THINGS) and not span.words[-1].plural for span in question)
    return any(has(span, "dose", "refills") or (of_one and has(span, "latest")) for span in question)


def _joins(span: Span, following: Span) -> bool:
    """The "and" between two reasons."""
    return has(span, "and") and has(following, "reason")


def _is_part_of_the_question(spans: Sequence[Span], start: int) -> bool:
    """In "any problem if I want to give amoxicillin", the plan is what is asked about."""
    said = [one.singular for span in spans for one in span.words]
    before = spans[start - 1].words[-1].text if start else ""
    # In "the drugs we are holding" it narrows the drugs.
    narrows = start > 0 and has(spans[start], "bare-reason") and not is_padding(spans[start - 1])
    return narrows or before in ("if", "whether", "when", "unless") or "problem" in said or "issue" in said


def _ends_a_reason(spans: Sequence[Span], index: int) -> bool:
    span, following = spans[index], spans[index + 1 : index + 2]
    if spans[index - 1].words[-1].text == "dr":
        return False
    inverted = has(span, "is", "was") and any(one.words[0].text in ("he", "she") for one in following)
    return span.words[0].text in _ENDS or inverted or has(span, *_ASKS) or has(span, "ask")


def _past_a_doctor(spans: Sequence[Span]) -> Sequence[Span]:
    """Without "Dr. Patel", whose name is no patient's."""
    for index, span in enumerate(spans):
        if span.words[0].text == "dr":
            return [*spans[:index], *spans[index + 2 + any(has(one, "and") for one in spans[index + 1 : index + 2]) :]]
    return spans


def _may_matter(span: Span) -> bool:
    said = span.words[0]
    may_be_a_name_or_value = not span.meanings and (said.raw.istitle() or said.text[0].isdigit())
    dated = names(span, Period) and not has(span, "ahead") and span.words[-1].text != "today"
    return may_be_a_name_or_value or dated or has(span, *_MAY_MATTER) or names(span, Measurement, Relative, Count)


def without_doubt(spans: Sequence[Span]) -> Sequence[Span]:
    """Both "he's not on aspirin, is he?" and "isn't he on aspirin?" ask whether he is."""
    negations = [span for span in spans if has(span, "not", "none")]
    if len(negations) != 1 or any(has(span, *_ASKS, "why", "and") and span.words[0].text != "?" for span in spans):
        return spans
    said = [span for span in spans if has(span, "tag") or not has(span, "filler", "comma", "and")]
    if len(said) < 3:
        return spans
    if has(said[0], "is", "was") and said[1] is negations[0] and has(said[2], "patient"):
        tag = []
    elif has(said[-1], "tag") and (has(said[0], "patient", "none")):
        tag = said[-1:]
    elif has(said[-2], "is", "was") and has(said[-1], "patient") and has(said[0], "patient"):
        tag = said[-2:]
    else:
        return spans
    kept = [Span(span.words, ["filler", "doubted"]) if span is negations[0] else span for span in spans]
    return [*(span for span in kept if span not in tag), Span([word("?")], ["and"])]
