"""Words that tell whom a visit was with, or ask what something was for."""

from collections.abc import Sequence
from dataclasses import replace

from tucan_actors.language.grammar import has, is_grammar, names
from tucan_actors.language.lexicon import Relative, Sort, Span, Term
from tucan_actors.language.modifiers.neighbours import (
    OWNERS,
    WHAT,
    Joined,
    Rule,
    closes,
    is_one_of,
    meanings_at,
    meanings_of,
    said_at,
)
from tucan_actors.language.periods import Period

_VISITS = ("encounters", "admissions", "emergencies", "scheduling", "referrals")


def _what_for(spans: Sequence[Span], index: int) -> Joined | None:
    dated = any(isinstance(one, Period) or one == "latest" for one in meanings_at(spans, index + 1))
    last = index + (dated and said_at(spans, index + 1).startswith(("in ", "on ", "back ", "last ", "this ")))
    asks = closes(spans, last) and any(one.words[0].text in WHAT for one in spans[:index])
    return (index, index + 1, [*spans[index].meanings, "what-for"]) if asks else None


def _for(spans: Sequence[Span], index: int) -> Joined | None:
    """ "What has he had for his psoriasis" asks for drugs, and not whether he has it."""
    before, named = spans[:index], index + 1 + (said_at(spans, index + 1) in OWNERS)
    bare = said_at(spans, 0).startswith("what") and all(is_grammar(span) for span in before)
    if (
        bare
        and said_at(spans, index - 1) in ("had", "have", "got")
        and is_one_of("conditions", meanings_at(spans, named))
    ):
        return index, index + 1, ["medications", "tried"] if said_at(spans, index - 1) == "had" else ["medications"]
    return _what_for(spans, index)


def _dangling(spans: Sequence[Span], index: int) -> Joined | None:
    """The last word of "what is her gout from" is the whole question, and no filler."""
    said, before = said_at(spans, index), spans[:index]
    if not closes(spans, index) or not any(has(one, "wh", "where") for one in before):
        return None
    if any(has(one, "when", "who") for one in before):
        return None
    of_a_term = said == "with" and any(names(one, Term) for one in before)
    if said == "from" or of_a_term or any(has(one, "ended") for one in before):
        return index, index + 1, ["misplaced"]
    return _what_for(spans, index) if said != "to" and any(has(one, *_VISITS) for one in before) else None


def _last_seen_by(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "when did she last see rheumatology"."""
    end = index + 1 + (said_at(spans, index + 1) in (*OWNERS, "a", "an"))
    if not (index and has(spans[index - 1], "latest")):
        to_come = has(spans[0], "when") and said_at(spans, 1) == "does"
        found = _visits_to(spans, index, end, "scheduling") if to_come else None
        return found and (*found[:2], [*found[2], "planned"])
    of_a_problem = is_one_of("conditions", meanings_at(spans, end))  # Whom she saw is no diagnosis.
    return _visits_to(spans, index, end) or ((index, index + 1, ["misplaced"]) if of_a_problem else None)


def _visits_to(spans: Sequence[Span], index: int, specialty: int, topic: str = "encounters") -> Joined | None:
    """Joins a word for a visit with the specialty before or after it."""
    start, last = sorted((index, specialty))
    for one in meanings_of("psychiatry") if said_at(spans, specialty) == "psych" else meanings_at(spans, specialty):
        if isinstance(one, Sort) and one.topic == "care-team":
            return start, last + 1, [topic, replace(one, topic=topic), "specialty"]
    return None


def _appointment(spans: Sequence[Span], index: int) -> Joined | None:
    """With a specialty: "her last rheumatology appointment", "last seen in oncology"."""
    if said_at(spans, index) == "seen":
        return _visits_to(spans, index, index + 1 + (said_at(spans, index + 1) in ("in", "by")))
    if any(has(span, "next") for span in spans[:index]):
        return _visits_to(spans, index, index - 1, "scheduling")
    return _visits_to(spans, index, index - 1) if any(has(span, "latest") for span in spans[:index]) else None


def _number(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a relative is a phone number."""
    owner = index - 1 - (said_at(spans, index - 1) == "'s")
    return (index, index + 1, ["phone"]) if owner >= 0 and names(spans[owner], Relative) else None


RULES: dict[str, Rule] = {
    **dict.fromkeys(("see", "saw"), _last_seen_by),
    **dict.fromkeys(("from", "with", "to", "about"), _dangling),
    **dict.fromkeys(("appointment", "appt", "visit", "seen"), _appointment),
    "for": _for,
    "number": _number,
}
