"""A request as a subject, a way to pick among its records, a period and the fields that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import get_args

from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound, bound_at
from tucan_actors.language.grammar import GRAMMAR, has, in_place, is_padding, names
from tucan_actors.language.lexicon import Count, Nth, Relative, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.pointing import TAKING
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TopicName
from tucan_actors.tools.clinical.values import Pick

PICKS = (*get_args(Pick), "next", "best", "worst")
_SCOPES = ("past", "all")
_ASPECTS = (
    *"when dose since started why reaction judged who where prescriber abnormal stage findings which-side".split(),
    *"performer lot refills severity age-then happened verified complications controlled".split(),
)
_SUBJECTS = (*get_args(TopicName), *get_args(Detail), "summary")


@dataclass
class Parts:
    text: str
    today: date
    spans: Sequence[Span]
    subject: list[Span] = field(default_factory=list)
    pick: list[Span] = field(default_factory=list)
    period: list[Span] = field(default_factory=list)
    aspect: list[Span] = field(default_factory=list)
    unknown: list[Span] = field(default_factory=list)
    rest: list[Span] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, today: date) -> "Parts":
        words = split(text)
        limits = [bound_at] if any(one.text[0].isdigit() and one.text[-1].isdigit() for one in words) else []
        parts = cls(text, today, in_place(lexicon.tag(words, today, *limits)))
        for span in parts.spans:
            if not span.meanings:
                parts.unknown.append(span)
            elif names(span, Period):
                parts.period.append(span)
            elif names(span, Count, Nth) or (has(span, *PICKS, *_SCOPES) and not has(span, "dose")):
                parts.pick.append(span)
            elif has(span, *_ASPECTS) or names(span, Bound):
                parts.aspect.append(span)
            elif names(span, Measurement, Term) or (has(span, *_SUBJECTS) and not has(span, *GRAMMAR)):
                parts.subject.append(span)
            else:
                parts.rest.append(span)
        return parts

    @property
    def things(self) -> list[Span]:
        """The subjects that are named things, as against topics."""
        return [span for span in self.subject if names(span, Measurement, Term)]

    @property
    def topics(self) -> list[Span]:
        """The other subjects, without a verb of taking, which need not ask for every drug."""
        return [span for span in self.subject if span not in self.things and as_said(span).lower() not in TAKING]

    @property
    def frame(self) -> list[Span]:
        """What makes a name mean other than the patient's own drug or problem, even in a bare "losartan?"."""
        return [span for span in self.spans if has(span, "allergies", "family-history") or names(span, Relative)]

    @property
    def relatives(self) -> list[Span]:
        return [span for span in self.frame if names(span, Relative)]

    @property
    def said(self) -> list[Span]:
        """Without padding."""
        return [span for span in self.spans if not is_padding(span)]

    def has(self, *concepts: str) -> bool:
        return any(has(span, *concepts) for span in self.spans)

    def between(self, spans: Sequence[Span]) -> str:
        """The words from the first of them to the last."""
        return self.text[spans[0].words[0].start : spans[-1].words[-1].end] if spans else ""

    def replaced(self, spans: Sequence[Span], words: str) -> str:
        return f"{self.text[: spans[0].words[0].start]}{words}{self.text[spans[-1].words[-1].end :]}"


def senses(span: Span) -> set[object]:
    things = [
        one for m in span.meanings if not isinstance(m, str) for one in (m.senses if isinstance(m, Term) else [m])
    ]
    return {getattr(meaning, "section", type(meaning)) for meaning in things}


def as_said(span: Span) -> str:
    return " ".join(one.raw for one in span.words)


def period_of(spans: Sequence[Span]) -> str:
    """The "with July" of "compared with July" is no period by itself."""
    periods = [one for span in spans for one in span.meanings if isinstance(one, Period)]
    compares = len(periods) == 1 and spans[0].words[0].text in ("with", "to", "than")
    return f"since {periods[0].first}" if compares else joined(spans)


def joined(*groups: Sequence[Span]) -> str:
    return " ".join(as_said(span) for group in groups for span in group)


def request(*parts: str) -> str:
    return " ".join(filter(None, parts)) + "?"


def steps_back(old: Parts) -> int | None:
    """Which result the earlier request was about, the latest being the first."""
    if len(old.pick) > 1 or (old.period and not old.pick):
        return None
    for span in old.pick:
        nth = next((meaning.value for meaning in span.meanings if isinstance(meaning, Nth)), None)
        return nth or (2 if has(span, "previous") else 1 if has(span, "latest") else None)
    return 1
