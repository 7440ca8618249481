"""What stands beside a word."""

from collections.abc import Callable, Sequence
from datetime import date

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import SEPARATORS, has
from tucan_actors.language.lexicon import Span
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split

Joined = tuple[int, int, Sequence[object]]
"""The start and end of the spans that become one, and what that means."""
Rule = Callable[[Sequence[Span], int], Joined | None]

OWNERS = ("the", "her", "his", "their", "my")
WHAT = ("what", "whats")


def said_at(spans: Sequence[Span], index: int) -> str:
    return " ".join(one.text for one in spans[index].words) if 0 <= index < len(spans) else ""


def meanings_at(spans: Sequence[Span], index: int) -> Sequence[object]:
    return spans[index].meanings if 0 <= index < len(spans) else ()


def concepts_at(spans: Sequence[Span], index: int) -> list[str]:
    return [one for one in meanings_at(spans, index) if isinstance(one, str)]


def meanings_of(phrase: str) -> Sequence[object]:
    return lexicon.tag(split(phrase), date.max)[0].meanings


def is_one_of(section: str, meanings: Sequence[object]) -> bool:
    return any(isinstance(one, Thing) and one.section == section for one in meanings)


def closes(spans: Sequence[Span], index: int) -> bool:
    return all(has(span, *SEPARATORS) for span in spans[index + 1 : index + 2])
