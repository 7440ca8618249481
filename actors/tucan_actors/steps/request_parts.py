"""A request as a subject, a way to pick among its records, a period and the fields that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import get_args

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import GRAMMAR, has, in_place, names
from tucan_actors.language.lexicon import Count, Nth, Relative, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TopicName
from tucan_actors.tools.clinical.values import Pick

PICKS = (*get_args(Pick), "next", "best", "worst")
_SCOPES = ("past", "all")
_ASPECTS = (
    "when",
    "dose",
    "since",
    "started",
    "why",
    "reaction",
    "judged",
    "who",
    "where",
    "prescriber",
    "abnormal",
    "stage",
)
_SUBJECTS = (*get_args(TopicName), *get_args(Detail), "summary")


@dataclass
class Parts:
    subject: list[Span] = field(default_factory=list)
    pick: list[Span] = field(default_factory=list)
    period: list[Span] = field(default_factory=list)
    aspect: list[Span] = field(default_factory=list)
    unknown: list[Span] = field(default_factory=list)
    rest: list[Span] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, today: date) -> "Parts":
        parts = cls()
        for span in in_place(lexicon.tag(split(text), today)):
            if not span.meanings:
                parts.unknown.append(span)
            elif names(span, Period):
                parts.period.append(span)
            elif names(span, Count, Nth) or has(span, *PICKS, *_SCOPES):
                parts.pick.append(span)
            elif has(span, *_ASPECTS):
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
    def frame(self) -> list[Span]:
        """What makes a name mean other than the patient's own drug or problem, even in a bare "losartan?"."""
        said = self.subject + self.aspect + self.rest
        return [span for span in said if has(span, "allergies", "family-history") or names(span, Relative)]

    @property
    def relatives(self) -> list[Span]:
        return [span for span in self.frame if names(span, Relative)]


def senses(span: Span) -> set[object]:
    things = [meaning for meaning in span.meanings if not isinstance(meaning, str | Term)]
    return {getattr(meaning, "section", type(meaning)) for meaning in things}


def as_said(span: Span) -> str:
    return " ".join(one.raw for one in span.words)


def joined(*groups: Sequence[Span]) -> str:
    return " ".join(as_said(span) for group in groups for span in group)
