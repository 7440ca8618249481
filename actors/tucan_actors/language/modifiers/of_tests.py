"""Words that modify a test or its result."""

from collections.abc import Sequence

from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import Span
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
from tucan_actors.language.terms.measurements import Measurement


def _ana(spans: Sequence[Span], index: int) -> Joined | None:
    """The test, where it is not written as the name."""
    picked = index and (said_at(spans, index - 1) in (*OWNERS, "an") or has(spans[index - 1], "latest"))
    return (index, index + 1, meanings_of("ana test")) if picked or spans[index].words[0].raw == "ANA" else None


def _gad(spans: Sequence[Span], index: int) -> Joined | None:
    """The score, and not the disorder, where a result is asked for."""
    of_results = any(names(one, Measurement) or has(one, "latest", "previous", "trend", "value") for one in spans)
    return (index, index + 1, meanings_of("gad 7")) if of_results else None


def _change(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Did his A1c drop" asks, unlike "increase her potassium"."""
    asks = any(said_at(spans, one) == "did" for one in range(index - 1))
    return (index, index + 1, ["trend"]) if asks and names(spans[index - 1], Measurement) else None


def _up_or_down(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Is her LDL down" asks for its trend."""
    asks = index > 1 and has(spans[0], "is", "was") and names(spans[index - 1], Measurement) and closes(spans, index)
    return (index, index + 1, ["trend"]) if asks else None


def _positive(spans: Sequence[Span], index: int) -> Joined | None:
    """Any result may be "a positive PPD". That someone is "HIV positive" is not settled by an old test."""
    if is_one_of("conditions", meanings_at(spans, index - 1)):
        of_the_patient = said_at(spans, index - 2) in ("she", "he", "patient", "pt")
        return index, index + 1, ["positive-for" if of_the_patient else "misplaced"]
    following = meanings_at(spans, index + 1)
    is_a_test = is_one_of("procedures", following) or any(isinstance(one, Measurement) for one in following)
    return (index, index + 1, ["any-result", "findings"]) if is_a_test else None


def _doing(spans: Sequence[Span], index: int) -> Joined | None:
    """What a value "is doing" is its trend."""
    of_a_test = (
        index and names(spans[index - 1], Measurement) and any(one.words[0].text in WHAT for one in spans[:index])
    )
    return (index, index + 1, ["trend"]) if of_a_test else None


def _grow(spans: Sequence[Span], index: int) -> Joined | None:
    """What a culture grows is its result."""
    cultured = any(one.singular in ("culture", "cx", "ucx", "swab", "msu") for span in spans for one in span.words)
    return (index, index + 1, ["value", "findings"]) if cultured else None


def _full_stop(spans: Sequence[Span], index: int) -> Joined | None:
    """As it is dictated after the name of a test."""
    return (
        (index, index + 1, ["and"])
        if index == len(spans) - 1 and index and names(spans[index - 1], Measurement)
        else None
    )


def _repeat(spans: Sequence[Span], index: int) -> Joined | None:
    """No field says that a result is "the repeat"."""
    of_a_test = any(isinstance(one, Measurement) for one in meanings_at(spans, index + 1))
    return (index, index + 1, ["latest", "loose"]) if of_a_test and said_at(spans, index - 1) in OWNERS else None


RULES: dict[str, Rule] = {
    **dict.fromkeys("drop fall rise increase decrease climb decline worsen".split(), _change),
    **dict.fromkeys(("grow", "grew", "growing", "grown"), _grow),
    **dict.fromkeys(("up", "down"), _up_or_down),
    "repeat": _repeat,
    "period": _full_stop,
    "ana": _ana,
    "gad": _gad,
    "doing": _doing,
    "positive": _positive,
}
