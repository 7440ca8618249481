"""Whether words state a thing as so, or deny, doubt or correct it."""

from collections.abc import Sequence

from tucan_actors.language.numbers import figure, text_at
from tucan_actors.language.words import Word
from tucan_actors.transcripts import cues


def clause(words: Sequence[Word]) -> Sequence[Word]:
    ends = (at for at, one in enumerate(words) if one.text in (",", ";", "and", "but", "which", "so", "down", "up"))
    return words[: next(ends, len(words))]


def is_corrected(rest: Sequence[Word]) -> bool:
    return any(
        figure(rest, cues.past(rest, end, "correction", "link")) for _, end in cues.places(rest[:4], "correction")
    )


def is_so(words: Sequence[Word], start: int, end: int) -> bool:
    opening = max((stop for _, stop in cues.places(words[:start], "turn")), default=0)
    # In "avoid lifting, and we'll refer you", the second part stands by itself.
    anew = [
        at for at, _ in cues.places(words[:start], "intent", "diagnosing") if text_at(words, at - 1) in ("and", ",")
    ]
    opening = max([opening, *anew])
    if not (_as_needed(words[:start]) and _as_needed(words[end:])):
        return False
    near = words[max(opening, start - 12) : end]
    return not (cues.has(near, "negation", "doubt", "past", "relative") or cues.has(words[end : end + 1], "doubt"))


def _as_needed(rest: Sequence[Word]) -> bool:
    """ "To see if" and "if needed" put no condition on an order."""
    return all(
        text_at(rest, at - 1) in ("see", "check", "know") or text_at(rest, at + 1) == "needed"
        for at, _ in cues.places(rest, "condition")
    )
