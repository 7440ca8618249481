"""A request as a subject, a way to pick among its records, a period and the fields that it asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from itertools import groupby
from typing import get_args

from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound, bound_at
from tucan_actors.language.grammar import GRAMMAR, has, in_place, is_padding, names
from tucan_actors.language.lexicon import Count, Nth, Relative, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.pointing import TAKING
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import IN_HAND, split
from tucan_actors.tools.clinical.calculators import Unit
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TopicName
from tucan_actors.tools.clinical.values import Pick
from tucan_actors.tools.tool import Parameter

PICKS = (*get_args(Pick), "next", "best", "worst")
UNITS = get_args(Unit)
ALSO = " And also, "
OWNER = "the patient's"
_PICKS_AND_SCOPES = frozenset((*PICKS, "past", "all"))
_ASPECTS = {
    *"when dose since started why reaction judged who where prescriber abnormal stage findings which-side".split(),
    *"performer lot refills severity age-then happened verified complications controlled".split(),
}
_SUBJECTS = {*get_args(TopicName), *get_args(Detail), "summary"}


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

    @staticmethod
    @lru_cache(IN_HAND)
    def of(text: str, today: date) -> "Parts":
        """One turn's request is the next one's earlier."""
        words = split(text)
        limits = [bound_at] if any(one.text[0].isdigit() and one.text[-1].isdigit() for one in words) else []
        parts = Parts(text, today, in_place(lexicon.tag(words, today, *limits)))
        for span in parts.spans:
            kinds = set(map(Parameter.key, span.meanings))
            if not kinds:
                parts.unknown.append(span)
            elif Period in kinds:
                parts.period.append(span)
            elif kinds & {Count, Nth} or (kinds & _PICKS_AND_SCOPES and "dose" not in kinds):
                parts.pick.append(span)
            elif kinds & _ASPECTS or Bound in kinds:
                parts.aspect.append(span)
            elif kinds & {Measurement, Term} or (kinds & _SUBJECTS and not kinds & GRAMMAR):
                parts.subject.append(span)
            else:
                parts.rest.append(span)
        return parts

    @cached_property
    def things(self) -> list[Span]:
        """The subjects that are named things, as against topics."""
        return [span for span in self.subject if names(span, Measurement, Term)]

    @cached_property
    def topics(self) -> list[Span]:
        """The other subjects, without a verb of taking, which need not ask for every drug."""
        return [span for span in self.subject if span not in self.things and as_said(span).lower() not in TAKING]

    @cached_property
    def frame(self) -> list[Span]:
        """What makes a name mean other than the patient's own drug or problem, even in a bare "losartan?"."""
        return [span for span in self.spans if _frames(span)]

    @cached_property
    def relatives(self) -> list[Span]:
        return [span for span in self.frame if names(span, Relative)]

    @cached_property
    def said(self) -> list[Span]:
        """Without padding."""
        return [span for span in self.spans if not is_padding(span)]

    @property
    def is_of_an_occasion(self) -> bool:
        """Whether its result need not be the latest: "at the August visit", "at age 5", "when was it over 8"."""
        tests = [span for span in self.things if names(span, Measurement)]
        limited = not self.has("latest") and any(names(span, Bound) for span in self.aspect)
        return bool(tests) and (tests != self.subject or limited or self.has("age-then"))

    @property
    def is_social(self) -> bool:
        """Whether it names a part of the social history, such as smoking."""
        asked = (one for span in self.things for one in span.meanings if isinstance(one, Measurement))
        return any(test.kind == "social" for one in asked for test in one.tests)

    @cached_property
    def questions(self) -> list["Parts"]:
        """What stands between its "and"s."""
        runs = groupby(self.spans, key=lambda span: has(span, "and"))
        return [Parts.of(self.between(list(spans)), self.today) for joins, spans in runs if not joins]

    @cached_property
    def _concepts(self) -> frozenset[object]:
        return frozenset(one for span in self.spans for one in span.meanings if type(one) is str)

    def has(self, *concepts: str) -> bool:
        return not self._concepts.isdisjoint(concepts)

    def says(self, *words: str) -> bool:
        return any(one.text in words for span in self.spans for one in span.words)

    def between(self, spans: Sequence[Span]) -> str:
        """The words from the first of them to the last."""
        return self.text[spans[0].words[0].start : spans[-1].words[-1].end] if spans else ""

    def replaced(self, spans: Sequence[Span], words: str) -> str:
        return f"{self.text[: spans[0].words[0].start]}{words}{self.text[spans[-1].words[-1].end :]}"


def _frames(span: Span) -> bool:
    return has(span, "allergies", "family-history") or names(span, Relative) or span.words[0].singular == "reaction"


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


def latest_of(tests: str) -> str:
    return f"what is the latest {tests}?"


def both_readings(likelier: str, other: str) -> str:
    """A request for both, of which the conversation goes on with the first."""
    return likelier + ALSO + other


def steps_back(old: Parts) -> int | None:
    """Which result the earlier request was about, the latest being the first."""
    if len(old.pick) > 1 or old.period or old.is_of_an_occasion:
        return None
    for span in old.pick:
        nth = next((meaning.value for meaning in span.meanings if isinstance(meaning, Nth)), None)
        return nth or (2 if has(span, "previous") else 1 if has(span, "latest") else None)
    return 1
