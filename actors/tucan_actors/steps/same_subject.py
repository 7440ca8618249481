"""Completes a follow-up that gives only another pick, period, field or unit: "and before that?", "when?"."""

from collections.abc import Sequence
from typing import get_args

from tucan_actors.language.bounds import Bound
from tucan_actors.language.grammar import GRAMMAR, has, is_padding, names
from tucan_actors.language.lexicon import Span
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.steps.focus import Focus, is_a_site, is_bare
from tucan_actors.steps.misfits import is_misfit
from tucan_actors.steps.picks import QUESTIONS, WORDED, picks_and_period
from tucan_actors.steps.request_parts import OWNER, PICKS, UNITS, Parts, as_said, joined, request
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TOPICS

_HAVE_NO_ORDER = (*get_args(Detail), *(name for name, topic in TOPICS.items() if topic.is_state))
_ADD_NOTHING = (*GRAMMAR, "value", "done", "current", "recent", "same", "check", "say", "using")
_IN_A_DOSE_HISTORY = ("when", "why", "who", "prescriber", "dose", "since", "started", "happened")


def in_another_unit(new: Parts, focus: Focus) -> str | None:
    """After her weight, "what's that in pounds?"."""
    units = [span for span in new.rest if has(span, *UNITS)]
    if len(units) != 1 or len(new.rest) < len(new.spans):
        return None
    old = focus.parts
    plain = all(has(span, *GRAMMAR, *UNITS, "value", "current") for span in new.rest + old.rest)
    if not plain or old.unknown or len(old.subject) != 1 or not names(old.subject[0], Measurement):
        return None
    return f"what is the patient's {joined(old.pick, old.subject, old.period, units)}?"


def with_the_same_subject(new: Parts, focus: Focus) -> str | None:
    """The earlier request, with the follow-up's pick, period or field in place of its own."""
    if not (focus.answered and _adds_nothing_else(new) and _has_no_subject_of_its_own(new, focus)):
        return None
    if is_misfit(new, focus):
        return None
    if _asks_about_each_visit(new, focus):
        return focus.parts.text
    told = new.aspect and all(has(span, *_IN_A_DOSE_HISTORY) for span in new.aspect)
    if focus.parts.has("dose-history") and told and not (new.pick or new.period):
        return focus.parts.text
    old = _part_with_an_order(focus.parts) if any(has(span, *PICKS) for span in new.pick) else focus.parts
    if not (kept := _kept(old, focus, new)) or (picked := picks_and_period(new, old, focus)) is None:
        return None
    if new.has("previous") and (new.has("dose") or old.has("dose")) and focus.kind != "test":
        return f"previous dose of {focus.name}?" if focus.name else None
    judged = [span for span in new.aspect if has(span, "judged", "abnormal", "controlled") or not has(span, *WORDED)]
    if judged and new.has("wh", "polar") and new.has("judged", "abnormal"):  # "Which were abnormal?"
        return None
    asking = _field(new, judged)
    if asking.lower() == "who" and focus.kind in ("procedure", "vaccine") and focus.parts.things:
        return request("who performed the patient's", picked[0], kept, picked[1])
    if not (asking or judged or new.pick or new.period or new.has("current")):
        asks_again = new.has("value", "wh") and not (new.has("patient", "us") or new.says("of", "from", "we"))
        return old.text if asks_again else None
    if asking and not (judged or new.pick):  # "When?" is about the result that was high.
        judged = [span for span in old.aspect if not has(span, *WORDED, "controlled")]
    # "And in 2026?" asks for the abnormal ones of that year, and "has it ever been?" for the same limit.
    if (new.period and is_bare(new, *new.period)) or (
        new.has("all") and new.has("been") and not (judged or new.pick[1:])
    ):
        judged = [span for span in old.aspect if has(span, "abnormal", "judged") or names(span, Bound)]
    verb = "was" if new.has("was") or (old.has("was") and not new.has("is")) else "is"
    lead = f"{asking} {verb}".lstrip() if asking or judged else ""
    if kept == focus.drug_shown and not new.period:  # The period only told which drug it was.
        picked = picked[0] or ("ever" if picked[1] else ""), ""
    if (new.has("findings") and len(new.aspect) == 1) or (focus.kind == "procedure" and _only_asked_findings(old, new)):
        lead = "what were the findings of"
    return request(lead, OWNER, picked[0], kept, picked[1], joined(judged))


def _asks_about_each_visit(new: Parts, focus: Focus) -> bool:
    """The lines of a list of visits give the day, the reason and the clinician."""
    listed = (
        focus.kind == "visit" and not focus.parts.things and any(one.words[-1].plural for one in focus.parts.topics)
    )
    fields = bool(new.aspect) and all(has(span, "when", "why", "who") for span in new.aspect)
    one = new.says("one", "it", "that")
    return listed and (fields or _asks_what_for(new)) and not (new.pick or new.period or new.has("since") or one)


def _only_asked_findings(old: Parts, new: Parts) -> bool:
    return old.has("findings") and not new.aspect


def _adds_nothing_else(new: Parts) -> bool:
    """Than a pick, a period or a field. "Why not" is "why"."""
    harmless = (*_ADD_NOTHING, *(["not"] if new.has("why") else []))
    rest = (span for span in new.rest if not (has(span, *harmless) or (_asks_which_side(new) and is_a_site(span))))
    return not any(rest) and all(as_said(span).lower() == "only" for span in new.unknown)


def _asks_which_side(new: Parts) -> bool:
    return any(map(is_a_site, new.rest)) and new.said[0].words[0].text == "which"


def _field(new: Parts, judged: Sequence[Span]) -> str:
    """As it opens a question."""
    if _asks_what_for(new) or _asks_which_side(new):
        return "why" if _asks_what_for(new) else "which side"
    said = joined([span for span in new.aspect if span not in judged])
    said = said.removeprefix("for ").removesuffix(" 's").removesuffix(" is")
    return f"what {said}" if said and not new.has(*QUESTIONS) else said


def _asks_what_for(new: Parts) -> bool:
    said = [one.text for one in split(new.text) if one.text.isalpha()]
    return "what" in said and not new.aspect and ("for" in (said[0], said[-1]) or said[0] == "about")


def _has_no_subject_of_its_own(new: Parts, focus: Focus) -> bool:
    """Neither "what dose is he on" after a drug has one, nor "who saw her" after a visit."""
    if new.things or not new.subject:
        return not new.subject
    if focus.kind in ("drug", "allergy") and not new.topics:
        return new.has("dose", "since") and bool(focus.name) and bool(focus.parts.things)
    of_visits = all(has(span, "encounters") for span in new.subject) and focus.kind == "visit"
    asks = (
        new.has("who", "why", "where") and not (new.pick or new.period) and bool(focus.parts.pick or focus.parts.period)
    )
    asks = asks or (new.has("since") and focus.visit == "admission" and not (new.pick or new.period))
    return of_visits and (asks or (new.has("earlier") and is_bare(new, *new.subject, *new.pick)))


def _kept(old: Parts, focus: Focus, new: Parts) -> str:
    """What the earlier request was about, with every word that narrowed it. Empty if it was about several things."""
    if focus.kind == "drug" and focus.name and (new.aspect or _asks_what_for(new)) and focus.name == focus.drug_shown:
        return focus.name
    if focus.kind == "visit" and focus.name and not old.unknown and all(has(one, *_ADD_NOTHING) for one in old.rest):
        return focus.name
    kept = [span for span in old.spans if span in old.subject + old.unknown + old.rest and not has(span, *_ADD_NOTHING)]
    kept = [span for span in old.spans if span in kept or span in old.subject]
    if new.has("previous") and focus.kind == "test" and old.is_of_an_occasion:
        return focus.name
    if not any(span in old.subject + old.unknown for span in kept):
        return ""
    run = old.spans[old.spans.index(kept[0]) : old.spans.index(kept[-1]) + 1]
    of_tests = old.subject == old.things and all(names(span, Measurement) for span in old.things) and not old.unknown
    if any(has(span, "and", "or") for span in run) and not (of_tests and focus.named):
        return ""
    words = [span for span in run if span in kept or (is_padding(span) and not has(span, "comma"))]
    if focus.kind == "allergy" and old.has("reaction") and not (old.has("allergies") or new.has("dose")):
        return f"{joined(words)} allergy"
    return joined(words) + ("" if old.has("immunizations") else focus.sense)


def _part_with_an_order(old: Parts) -> Parts:
    """Of "her last A1c, and is she allergic to anything", only the first question can have a "one before"."""
    ordered = [part for part in old.questions if not _is_about_states(part)]
    return ordered[0] if len(ordered) == 1 else old


def _is_about_states(part: Parts) -> bool:
    topics = [span for span in part.subject if span not in part.things]
    if part.unknown or part.pick or part.period or any(names(span, Measurement) for span in part.things):
        return False
    return bool(topics or not part.things) and all(has(span, *_HAVE_NO_ORDER) for span in topics)
