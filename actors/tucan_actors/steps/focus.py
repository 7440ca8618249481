"""What a conversation is about, from its last request and the reply to that."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Literal

from tucan_actors.language import sides
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, is_padding, names
from tucan_actors.language.lexicon import SITES, Nth, Sort, Span
from tucan_actors.language.messages import LOCALES, catalogue
from tucan_actors.language.periods import period_at
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split, word
from tucan_actors.steps.request_parts import ALSO, OWNER, Parts, as_said, joined, senses
from tucan_contracts.agents import FollowUp

Kind = Literal["family", "allergy", "vaccine", "visit", "drug", "test", "problem", "procedure", "other"]

_VISITS = {"emergencies": "ED visit", "admissions": "admission", "scheduling": "appointment", "encounters": "visit"}
NOUNS: dict[Kind, str] = {"allergy": "allergy", "vaccine": "vaccine", "problem": "problem", "drug": "medication"}

_OF_SENSES: dict[object, Kind] = {
    Measurement: "test",
    "conditions": "problem",
    "procedures": "procedure",
    Drug: "drug",
    "vaccines": "vaccine",
    "allergens": "allergy",
}
_OF_TOPICS: dict[str, Kind] = {
    "medications": "drug",
    "conditions": "problem",
    **dict.fromkeys(("procedures", "imaging"), "procedure"),
}
_SINGLE_OUT = ("latest", "previous", "first", "highest", "lowest", "best", "worst", "next")
_FIRST_SENTENCE = re.compile(r"[^\n]*:(?:\n- [^\n]*)+|(?:\((?:[^()]|\([^()]*\))*\)|[^().\n]|\.(?=\d))*")
"""Or list. What follows only qualifies it."""
_SHOTS = ("shot", "jab", "vaccine", "vaccination", "booster")
DAY = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_ASKED = re.compile(r"(?:from|von|vom) [\d-]{10} (?:to|bis) [\d-]{10}|(?:up to|bis zum|bis) [\d-]{10}(?=:)")
"""A reply states the period that was asked for."""


@dataclass(frozen=True)
class Focus:
    follow_up: FollowUp

    @cached_property
    def parts(self) -> Parts:
        return Parts.of(self.follow_up.earlier.partition(ALSO)[0], self.follow_up.today)

    @cached_property
    def narrower(self) -> Parts:
        """The second reading, where the first was just the latest result."""
        second = self.follow_up.earlier.partition(ALSO)[2]
        first = self.parts
        return Parts.of(second, first.today) if second and first.has("latest") and not first.period else first

    @property
    def answered(self) -> bool:
        return self.follow_up.reply is not None

    @property
    def was_set_beside_another(self) -> bool:
        """The earlier request was itself a follow-up that only gave another time, as in "and in 2026?"."""
        return self.follow_up.earlier.startswith(OWNER) and bool(self.parts.period or self.parts.has("latest"))

    @property
    def is_narrowed(self) -> bool:
        """To a time or to some of the records."""
        old = self.narrower
        return bool(old.period or (old.things and old.topics and old.has(*_VISITS))) or any(
            not has(span, "latest") for span in old.pick
        )

    @property
    def is_of_two_lists(self) -> bool:
        """The last reply gave both readings, and "when was it diagnosed" may be about either."""
        return ALSO in self.follow_up.earlier and bool(self.parts.frame)

    @cached_property
    def kind(self) -> Kind:
        old = self.parts
        if old.frame:
            return "allergy" if old.has("allergies", "reaction") else "family"
        of_things = set().union(*map(senses, old.things))
        if old.has("immunizations") and (not of_things or not of_things.isdisjoint(("vaccines", "conditions"))):
            return "vaccine"
        if self.visit:
            return "visit"
        dosed = old.has("dose", "immunizations") and "vaccines" not in of_things
        if (dosed or old.has("medications", "using", "treated")) and not of_things.isdisjoint((Drug, "conditions")):
            return "drug"
        named = [kind for sense, kind in _OF_SENSES.items() if sense in of_things]
        return next(iter(named or [kind for topic, kind in _OF_TOPICS.items() if old.has(topic)]), "other")

    @cached_property
    def visit(self) -> str:
        """The noun for the visits that were asked about."""
        spans = [span for span in self.parts.topics if has(span, *_VISITS)]
        if len(spans) != 1 or any(names(span, Measurement) for span in self.parts.things):
            return ""
        return as_said(spans[0]) if names(spans[0], Sort) else next(_VISITS[t] for t in _VISITS if has(spans[0], t))

    @cached_property
    def named(self) -> list[Span]:
        """One thing or one list of things. An unknown word may be misspelt, or the chart's own."""
        old = self.parts
        found = [span for span in old.spans if is_a_site(span)] if old.things or old.unknown else []
        found += old.things or old.unknown
        found += [one for one, following in pairwise(old.spans) if one in old.unknown and following in found]
        if self.kind != "drug":  # "Her gout flare", unlike "was ramipril cut".
            found += [b for a, b in pairwise(old.spans) if a in found and (b in old.unknown or has(b, "check"))]
        places = [index for index, span in enumerate(old.spans) if span in found]
        run = old.spans[places[0] : places[-1] + 1] if places else ()
        return list(run) if all(span in found or has(span, "filler", *SEPARATORS) for span in run) else []

    @cached_property
    def name(self) -> str:
        """What "it" is, in words that can mean nothing else. Empty if there is no one such thing."""
        old, kind = self.parts, self.kind
        if kind == "family" or self.follow_up.thread.strayed or not (self.answered or _is_plain(old)):
            return ""
        if kind == "visit":
            return "" if old.things else self.visit
        asked = [m for span in old.things[:1] for m in span.meanings if isinstance(m, Drug) and not m.by_purpose]
        # "The antibiotic of last month" is the one that the reply named.
        by_name = len(old.things) == 1 and any(one.ingredients or not (old.period and self.drug_shown) for one in asked)
        if kind == "drug" and not by_name and (old.things or not old.unknown):
            of_two_questions = sum(Drug in senses(span) for span in old.things) > 1 and not self.named
            return "" if of_two_questions else self.drug_shown
        if not self.named:
            return joined(old.topics) if len(old.topics) == 1 and not old.things else ""
        if kind != "test" and any(has(span, *SEPARATORS) for span in self.named):
            return ""
        return old.between(self.named) + self.sense

    @property
    def sense(self) -> str:
        """What must follow a name that may be a disease too."""
        ambiguous = any(span.words[-1].singular not in _SHOTS for span in self.parts.things)
        return " vaccine" if self.kind == "vaccine" and ambiguous else ""

    @property
    def tested_for(self) -> tuple[str, str] | None:
        """The problem of a "strep test" or the drug of a "lithium level": its kind, and its name."""
        name = self.parts.between(self.named).lower().removeprefix("rapid ").partition(" ")[0]
        found = set().union(*map(senses, Parts.of(name, self.parts.today).things)) if len(self.named) == 1 else ()
        return ("problem", name) if "conditions" in found else ("level", name) if Drug in found else None

    @property
    def purpose(self) -> str:
        return purpose_of(self.parts)

    @property
    def lists_current_drugs(self) -> bool:
        old = self.parts
        return self.kind == "drug" and not (old.things or old.pick or old.period or old.has("was"))

    @property
    def is_one_drug(self) -> bool:
        named = [one for span in self.parts.things for one in span.meanings if isinstance(one, Drug)]
        return self.kind == "drug" and len(self.parts.things) == 1 and any(one.ingredients for one in named)

    @property
    def names_one_thing(self) -> bool:
        return (
            bool(self.name)
            and len(self.parts.things or self.parts.unknown) == 1
            and not split(self.name)[-1].plural
            and not self.is_a_class
        )

    @property
    def is_a_class(self) -> bool:
        named = [one for span in self.parts.things for one in span.meanings if isinstance(one, Drug)]
        return bool(named) and not any(one.ingredients for one in named) and not self.drug_shown

    @property
    def is_one_result(self) -> bool:
        """So that "they" and "both" must take in an earlier turn too."""
        tests = [one for span in self.parts.things for one in span.meanings if isinstance(one, Measurement)]
        several = (self.parts.pick or self.parts.period) and len(self.days) != 1
        several = several or any(one.words[-1].plural for one in self.parts.things)
        return self.kind == "test" and len(tests) == 1 and len(tests[0].tests) == 1 and not several

    @property
    def singled_out(self) -> str:
        """The name with what picked one of its records."""
        picks = [span for span in self.parts.pick if has(span, *_SINGLE_OUT) or names(span, Nth)]
        return " ".join(filter(None, (joined(picks), self.name, joined(self.parts.period))))

    @cached_property
    def drug_shown(self) -> str:
        """By the table's name for it, so that none of the chart's text becomes part of a request."""
        first_sentence = _FIRST_SENTENCE.match(self._reply)
        found = drugs.identify((first_sentence[0] if first_sentence else "",)).ingredients
        return next(iter(found)) if len(found) == 1 else ""

    @property
    def found_an_allergy(self) -> bool:
        """Where a drug was asked for, as in "can she have aspirin"."""
        return self._reply.startswith(tuple(catalogue(language)("as-allergy") for language in LOCALES))

    @cached_property
    def days(self) -> list[date]:
        """Those that the reply gave, in order."""
        found = (period_at([word(text)], 0, self.follow_up.today) for text in DAY.findall(_ASKED.sub("", self._reply)))
        return sorted({one[1].first for one in found if one and one[1].first})

    @property
    def _reply(self) -> str:
        return self.follow_up.reply or ""


def purpose_of(request: Parts) -> str:
    """The "gout" of "what is she on for gout"."""
    if len(things := request.things) != 1:
        return ""
    if things[0].words[-1].singular in ("med", "medication") and things[0].words[1:]:  # "COPD meds"
        return " ".join(one.raw for one in things[0].words[:-1])
    by_purpose = next((one.by_purpose for one in things[0].meanings if isinstance(one, Drug)), "")
    return by_purpose or (as_said(things[0]) if "conditions" in senses(things[0]) else "")


def is_a_site(span: Span) -> bool:
    if is_padding(span):  # "Right, ..."
        return False
    return as_said(span).lower() in sides.SAID or any(isinstance(m, Sort) and m.topic == SITES for m in span.meanings)


def _is_plain(request: Parts) -> bool:
    """Whether no word of a request that was passed on can have made its subject another thing."""
    points = any(as_said(span).lower() in ("it", "that", "this") for span in request.spans)
    return not (request.unknown or points) and all(
        has(span, *GRAMMAR, "value", "done", "current") for span in request.rest
    )


def is_bare(new: Parts, *spans: Span) -> bool:
    """Whether the request has only those, and words such as "and" or "what about"."""
    return all(span in spans or is_padding(span) or has(span, "same", "patient") or opens(span) for span in new.spans)


def opens(span: Span) -> bool:
    return as_said(span).lower() in ("what about", "how about")


def continues(new: Parts) -> bool:
    """As with "and ...", "what about ..." and "... too"."""
    spans = [span for span in new.spans if not has(span, "interjection", "comma") and as_said(span).lower() != "so"]
    spans = [span for span in spans if as_said(span).lower() not in ("ok", "okay", "please", "?", ".")]
    ends = spans[:1] + spans[-1:]
    only = bool(new.spans) and as_said(new.spans[0]).lower() == "just"
    return (
        only
        or new.has("same")
        or any(opens(span) or (has(span, "and") and span.words[0].text.isalpha()) for span in ends)
    )
