"""Tells a question from a remark or an instruction, by the order of its words."""

from collections.abc import Sequence
from itertools import pairwise

from tucan_actors.language.lexicon import Span, Term
from tucan_actors.language.terms.measurements import Measurement

SEPARATORS = frozenset({"and", "or", "comma"})
GRAMMAR = SEPARATORS | {"filler", "ask", "wh", "polar", "is", "was", "patient"}
"""The concepts that no tool needs to declare."""

_QUESTION_WORDS = ("wh", "when", "count", "since", "who", "why")
_ORDERS = {"do", "check", "need", "want", "like", "get", "have", "me", "us"}
_ORDERABLE = ("scheduling", "referrals", "imaging", "labs", "medications", "immunizations", "documents", "encounters")
_SUBJECTS = {"she", "he", "they", "i", "we", "patient", "pt", "shes", "hes"}


def has(span: Span, *concepts: str) -> bool:
    return any(meaning in concepts for meaning in span.meanings if isinstance(meaning, str))


def mood(spans: Sequence[Span], start: int, end: int) -> frozenset[str] | None:
    """`asked` if the clause is put as a question, and `yes-or-no` too for that kind; None if it is no request."""
    clause = [span for span in spans[start:end] if not _is_padding(span)]
    if not clause:
        return frozenset()
    opening = next((span for span in clause if not has(span, "ask")), clause[-1])
    after = spans[start:end][spans[start:end].index(opening) + 1 :]
    if has(opening, "imperative") and not opening.words[-1].plural and after and not has(after[0], "ask", *SEPARATORS):
        return None
    if _orders_something(spans[start:end], opening):
        return None
    wh = any(has(span, *_QUESTION_WORDS) or span.words[0].text == "how" for span in clause)
    polar = not wh and (has(opening, "is", "was", "polar") or opening.words[0].text == "ever")
    closing = next((span.words[0].text for span in spans[end:] if span.words[0].text in ("?", ".", "!")), "")
    if wh or polar or closing == "?" or (has(clause[0], "ask") and not _states(clause[1:], by_pronoun=True)):
        return frozenset({"asked", "yes-or-no"} if polar or (closing == "?" and not wh) else {"asked"})
    return None if _states(clause) else frozenset()


def _orders_something(clause: Sequence[Span], opening: Span) -> bool:
    """Both "check a potassium" and "can I get an ECG" want a new one, unlike "did we check a potassium"."""
    for verb, article, thing in zip(clause, clause[1:], clause[2:], strict=False):
        leads = verb is opening or (has(verb, "ask") and thing is opening)
        if leads and verb.words[-1].text in _ORDERS and article.words[0].text in ("a", "an", "another"):
            orderable = any(isinstance(m, Measurement | Term) for m in thing.meanings) or has(thing, *_ORDERABLE)
            return orderable and not any(
                has(s, "trend", "every") or s.words[-1].text in ("list", "history") for s in clause
            )
    return False


def _is_padding(span: Span) -> bool:
    return has(span, *SEPARATORS) or (has(span, "filler") and not has(span, "ask", "wh", "polar"))


def _states(clause: Sequence[Span], by_pronoun: bool = False) -> bool:
    """A subject stands before its verb: "she takes metformin", "the A1c was high", "flu shot given"."""
    for index, (span, following) in enumerate(pairwise(clause)):
        if span.words[-1].text in _SUBJECTS and has(following, "is", "was", "verb", "done", "past", "started"):
            return index == 0 or not by_pronoun
        if not by_pronoun and (has(following, "done") or (has(following, "is", "was") and index + 2 < len(clause))):
            return not any(has(earlier, "latest") for earlier in clause[: index + 1]) or not has(following, "done")
    return False
