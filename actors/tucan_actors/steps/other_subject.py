"""Completes a follow-up that names something else: "what about potassium?", "and before the Lupron?"."""

import re

from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound
from tucan_actors.language.grammar import has, is_padding, names
from tucan_actors.language.lexicon import Nth, Span
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.unlisted import is_a_supplement
from tucan_actors.language.words import split
from tucan_actors.steps import times
from tucan_actors.steps.focus import Focus, continues, is_bare, opens, purpose_of
from tucan_actors.steps.request_parts import (
    UNITS,
    Parts,
    as_said,
    both_readings,
    joined,
    latest_of,
    period_of,
    request,
    senses,
)

_WHETHER = ("polar", "is", "was", "all")
_DATED = ("labs", "vitals", "imaging", "encounters", "admissions", "emergencies", "immunizations", "procedures")
_ON_A_DAY = re.compile(r"on \d{4}-\d\d-\d\d")
_PREPOSITIONS = ("before", "prior", "after", "since", "on", "at", "during", "off")


def with_another_subject(new: Parts, focus: Focus) -> str | None:
    """After "highest sodium in 2020", "what about potassium?" asks for the highest in 2020."""
    if not new.things or not is_bare(new, *new.things, *new.period):
        return None
    old, kind, named = focus.parts, focus.kind, new.between(new.things)

    def may_all_be(*wanted: object) -> bool:
        return all(not senses(one).isdisjoint(wanted) for one in new.things)

    if kind == "vaccine" and may_all_be("vaccines"):
        if old.period and not (new.period or continues(new)):  # A yes might be read as one for that period.
            return f"list the patient's {named} vaccine."
        picks, period = (old.pick, new.period or old.period) if continues(new) else ((), new.period)
        return request(joined(picks), named, "vaccine", period_of(period))
    if new.period or (kind == "family" and new.has("patient")):
        return None
    if kind in ("allergy", "family") and may_all_be(*((Drug, "allergens") if kind == "allergy" else ["conditions"])):
        if old.things:
            return old.replaced(focus.named, named) if focus.named else None
        return within_the_same_list(new, focus) if kind == "allergy" else f"{joined(old.frame)} {named}?"
    if focus.found_an_allergy and may_all_be(Drug) and not continues(new):
        return both_readings(f"list allergy to {named}.", f"list the patient's {named}.")
    if kind == "test" and (test := _as_a_like_test(named.lower(), focus)):
        return request(joined(old.pick) or "latest", test, period_of(old.period))
    if may_all_be("conditions") and not may_all_be(Measurement) and (old.has("tested") or _is_of_tests(focus)):
        return f"was the patient tested for {named}?" if _is_a_name(f"{named} test") or old.has("tested") else None
    if kind == "family" and may_all_be(Measurement):  # "Thyroid?"
        return both_readings(latest_of(named), "list the family history.")
    if not focus.answered:
        return None
    if may_all_be(Measurement) and any(names(span, Measurement) for span in focus.narrower.things):
        return _with_other_tests(new, focus)
    if kind == "drug" and may_all_be(Measurement) and focus.named and continues(new) and is_a_supplement(new.things):
        return both_readings(f"is the patient on {named}?", latest_of(named))
    if kind == "drug" and focus.purpose and (purpose := purpose_of(new)):
        asked = old.replaced(old.things, as_said(old.things[0]).lower().replace(focus.purpose.lower(), purpose))
        if purpose not in asked:
            return None
        is_sure = continues(new) or _is_a_purpose(new.things[0])
        return asked if is_sure else both_readings(f"list the patient's {named}.", asked)
    if kind == "drug" and may_all_be("conditions") and any(span.words[0].text == "for" for span in new.spans):
        return f"what is the patient taking for {named}?"
    if not (continues(new) and old.things and focus.named) or old.unknown:
        return None
    fits = all(senses(one) & senses(other) for one in old.things for other in new.things)
    return old.replaced(focus.named, named) if fits else None


def _as_a_like_test(named: str, focus: Focus) -> str:
    """Alone, these words name something else."""
    of_iron = not {"iron", "ferritin", "tibc", "transferrin"}.isdisjoint(focus.name.lower().split())
    return "GAD-7" if named == "gad" else "transferrin saturation" if of_iron and named in ("sat", "saturation") else ""


def _with_other_tests(new: Parts, focus: Focus) -> str | None:
    """With all that narrowed the earlier ones. A bare name may as well be a new question, and gets both answers."""
    old, named = _question_with_the_tests(focus.narrower), new.between(new.things)
    tests = [span for span in old.things if names(span, Measurement)]
    run = old.spans[old.spans.index(tests[0]) : old.spans.index(tests[-1]) + 1]
    if not all(span in tests or is_padding(span) or has(span, "patient") for span in run):
        return None
    if any(names(span, Bound) or has(span, *UNITS) for span in old.spans):  # Those belong to the earlier test.
        picks = joined([span for span in old.pick if not (has(span, "count") or _steps_back(span))])
        asked = request("every" if picks == "ever" else picks, named, period_of(old.period))
    else:
        asked = old.replaced(run, named)
    narrowed = old.period or old.unknown or old.subject != tests or not all(has(span, "latest") for span in old.pick)
    if not continues(new) or focus.narrower is not focus.parts or any(map(_steps_back, old.pick)):
        return both_readings(latest_of(named), asked) if narrowed else None
    return asked


def _question_with_the_tests(old: Parts) -> Parts:
    """Of "how old is he and what does he weigh", another test takes the place of the second alone."""
    questions = old.questions
    tested = [one for one in questions if any(names(span, Measurement) for span in one.things)]
    stand_alone = all(one.subject or one.has("age") for one in questions)
    keeps_its_time = len(tested) == 1 and (tested[0].period or not old.period)
    return tested[0] if keeps_its_time and stand_alone else old


def _is_a_purpose(span: Span) -> bool:
    return span.words[0].text == "for"


def _steps_back(span: Span) -> bool:
    return names(span, Nth) or has(span, "previous")


def within_the_same_list(new: Parts, focus: Focus) -> str | None:
    """After the family history, "any heart disease?" is not the patient's own."""
    if (
        focus.kind == "allergy"
        and continues(new)
        and new.topics
        and all(has(one, "medications") for one in new.subject)
    ):
        return both_readings("list the drug allergies.", "list the meds.") if is_bare(new, *new.topics) else None
    had_it = all(
        span in new.things or is_padding(span) or has(span, "is", "was", "patient", "done") for span in new.spans
    )
    if (
        focus.kind == "vaccine"
        and had_it
        and new.things
        and all({"vaccines", "conditions"} <= senses(one) for one in new.things)
    ):
        return both_readings(f"has the patient had the {new.between(new.things)} vaccine?", new.text)
    whether = all(span in new.things or is_padding(span) or opens(span) or has(span, *_WHETHER) for span in new.spans)
    if not (new.things and whether) or new.has("patient"):
        return None
    named, said = new.between(new.things), new.text.lower().split()
    if focus.kind == "family" and all("conditions" in senses(one) for one in new.things):
        asked, other = f"any family history of {named}?", f"list the patient's {named}."
        return asked if {"anyone", "anybody"} & {*said} else both_readings(asked, other)
    if focus.kind != "allergy" or any(senses(one).isdisjoint((Drug, "allergens")) for one in new.things):
        return None
    named_drugs = [one for span in new.things for one in span.meanings if isinstance(one, Drug)]
    if "to" in said or not named_drugs or (is_bare(new, *new.things) and all(one.families for one in named_drugs)):
        return f"any allergy to {named}?"
    return both_readings(f"list allergy to {named}.", f"is the patient on {named}?")


def _is_of_tests(focus: Focus) -> bool:
    return focus.kind == "test" or focus.parts.has("examined")


def _is_a_name(phrase: str) -> bool:
    words = split(phrase)
    return lexicon.phrases().longest(words, 0)[0] == len(words)


def in_the_same_period(new: Parts, focus: Focus) -> str | None:
    """After the labs of April, "and vitals" may be April's too."""
    dated = all(has(span, *_DATED) or names(span, Measurement) for span in new.subject)
    asks = [span for span in new.spans if has(span, "polar")]
    if not (new.subject and is_bare(new, *new.subject, *asks) and focus.answered) or new.says("all"):
        return None
    if not dated:
        days = _ON_A_DAY.fullmatch(joined(focus.parts.period))
        of_drugs = new.things == new.subject and all(Drug in senses(span) for span in new.things)
        named = new.between(new.subject)
        return (
            both_readings(f"did the patient get {named} {days[0]}?", f"list the patient's {named}.")
            if days and of_drugs
            else None
        )
    at_a_visit = focus.kind == "test" and focus.parts.topics
    period = period_of(focus.parts.period) or (at_a_visit and times.of_the_reply(focus))
    named = new.between(new.subject)
    return both_readings(f"list the {named} {period}.", latest_of(named)) if period else None


def with_a_restriction(new: Parts, focus: Focus) -> str | None:
    """After a test, "and before the Lupron?" is still about the test."""
    said = [span for span in new.spans if not opens(span) and (span in new.said or as_said(span) == "at")]
    if focus.kind != "test" or not (focus.answered and focus.name and new.subject):
        return None
    is_a_phrase = len(new.subject) == 1 and not new.has("wh", "is", "was", "when") and not new.aspect
    leads = _PREPOSITIONS if continues(new) else ("at", "during") if is_a_phrase else ()
    if said[0].words[0].text not in leads or any(names(span, Measurement) for span in new.things):
        return None
    return f"{focus.name} {new.text[said[0].words[0].start :]}"
