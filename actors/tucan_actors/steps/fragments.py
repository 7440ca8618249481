"""Completes a follow-up that gives only some of a request: another subject, pick, period or field."""

from functools import cache
from itertools import groupby
from typing import get_args

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.grammar import GRAMMAR, has, is_padding, names
from tucan_actors.language.lexicon import SITES, Nth, Sort, Span
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import Phrases, phrase_key, split, word
from tucan_actors.steps.focus import Focus, is_bare, opens
from tucan_actors.steps.request_parts import PICKS, Parts, as_said, joined, period_of, senses
from tucan_actors.tools.clinical.calculators import Unit
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TOPICS

_UNITS = get_args(Unit)
_HAVE_NO_ORDER = (*get_args(Detail), *(name for name, topic in TOPICS.items() if topic.is_state))
_ADD_NOTHING = (*GRAMMAR, "value", "done", "current", "recent", "same", "check", "say", "using")
_PASSED_OVER = frozenset(
    """it that this one they them she he her him his their its we i you the a an to for from with in of at
    is are was were do does did has have had been 's what which when why how and so ok okay then any anything
    please not much who , ? . !""".split()
)
_ORDERS = "change increase decrease reduce lower hold cut bump drop switch swap move start give prescribe treat".split()
_OF_THE_BODY = ("lost", "losing", "gained", "gaining", "grown")
_PREPOSITIONS = ("before", "prior", "after", "since", "on", "at", "during", "off")


@cache
def _asks(kind: str) -> Phrases[object]:
    found: Phrases[object] = Phrases()
    table = datafiles.load(__package__, "follow_ups.yaml", dict[str, dict[str, dict[str, str] | str]])["asks"]
    for listed in (table.get(kind, {}), table["any"]):
        for request, phrases in dict(listed).items():  # type: ignore[arg-type]
            lexicon.phrases_of(phrases, request, found)
    return found


def _request(*parts: str) -> str:
    return " ".join(filter(None, parts)) + "?"


def continues(new: Parts) -> bool:
    """As with "and ...", "what about ..." and "... too"."""
    spans = [span for span in new.spans if not has(span, "interjection", "comma") and as_said(span).lower() != "so"]
    spans = [span for span in spans if as_said(span).lower() not in ("ok", "okay", "please", "?", ".")]
    ends = spans[:1] + spans[-1:]
    return new.has("same") or any(opens(span) or (has(span, "and") and span.words[0].text.isalpha()) for span in ends)


def as_listed(new: Parts, focus: Focus) -> str | None:
    """Such as "why was it cut" and "what is he on instead", which follow only a drug."""
    things = [span for span in new.things if focus.kind != "test" or not new.has("previous")]  # "On the prior echo"
    of_another = things if focus.kind == "allergy" and len(things) == 1 else []
    said = [one.text for span in new.spans if span not in of_another for one in span.words]
    words = [word(text) for text in said if text not in _PASSED_OVER]
    if of_another and phrase_key(joined(of_another)) not in phrase_key(focus.follow_up.reply or ""):
        return None
    if not words or things != of_another or new.period or not (name := joined(of_another) or focus.name):
        return None
    end, requests = _asks(focus.kind).longest(words, 0)
    if end < len(words) and focus.kind == "test" and (problem := focus.tested_for):
        (end, requests), name = _asks("problem").longest(words, 0), problem
    if end < len(words) or said[0] in _ORDERS:
        return None
    request = "{} dose history" if focus.kind == "drug" and "was it before" in " ".join(said) else str(requests[0])
    of_any_drug = not {"any", "anything"}.isdisjoint(said) or (
        said[0] == "what" and not {"hold", "held"}.isdisjoint(said)
    )
    if request == "{} dose history" and of_any_drug and {"it", "that"}.isdisjoint(said):
        return None
    if new.has("age") and {"it", "that"}.isdisjoint(said):  # "How old is that", unlike "how old is she".
        return None
    if "previous" in request and (_steps_back(focus.parts) != 1 or "been" in said or not focus.answered):
        return None
    if "reaction" in request and not (of_another or focus.parts.things or focus.parts.unknown):
        return focus.parts.text
    return request.format(name, picked=focus.singled_out) + "?"


def in_another_unit(new: Parts, focus: Focus) -> str | None:
    """After her weight, "what's that in pounds?"."""
    units = [span for span in new.rest if has(span, *_UNITS)]
    if len(units) != 1 or len(new.rest) < len(new.spans):
        return None
    old = focus.parts
    plain = all(has(span, *GRAMMAR, *_UNITS, "value", "current") for span in new.rest + old.rest)
    if not plain or old.unknown or len(old.subject) != 1 or not names(old.subject[0], Measurement):
        return None
    return f"what is the patient's {joined(old.pick, old.subject, old.period, units)}?"


def with_another_subject(new: Parts, focus: Focus) -> str | None:
    """After "highest sodium in 2020", "what about potassium?" asks for the highest in 2020."""
    if not new.things or not is_bare(new, *new.things, *new.period):
        return None
    old, kind, named = focus.parts, focus.kind, new.between(new.things)

    def may_all_be(*wanted: object) -> bool:
        return all(not senses(one).isdisjoint(wanted) for one in new.things)

    if kind == "vaccine" and may_all_be("vaccines"):
        picks, period = (old.pick, new.period or old.period) if continues(new) else ((), new.period)
        return _request(joined(picks), named, "vaccine", period_of(period))
    if new.period or (kind == "family" and new.has("patient")):
        return None
    if kind in ("allergy", "family") and may_all_be(*((Drug, "allergens") if kind == "allergy" else ["conditions"])):
        if old.things:
            return old.replaced(focus.named, named) if focus.named else None
        return f"{'any allergy to' if kind == 'allergy' else joined(old.frame)} {named}?"
    if kind == "test" and named.lower() == "gad":
        return "latest GAD-7?"
    if may_all_be("conditions") and not may_all_be(Measurement) and (old.has("tested") or _is_of_tests(focus)):
        return f"was the patient tested for {named}?" if _is_a_name(f"{named} test") or old.has("tested") else None
    if not (continues(new) and old.things and focus.named) or old.unknown:
        return None
    if not all(senses(one) & senses(other) for one in old.things for other in new.things):
        return None
    if old.subject == old.things and all(names(span, Measurement) for span in old.things + new.things):
        # A step back belongs to the test that it was taken in, and so does a limit.
        picks = [span for span in old.pick if not (names(span, Nth) or has(span, "previous", "count"))]
        return " ".join(filter(None, (joined(picks), named, period_of(old.period)))) if len(picks) < 2 else None
    return old.replaced(focus.named, named)


def _is_of_tests(focus: Focus) -> bool:
    return focus.kind == "test" or focus.parts.has("examined")


def _is_a_name(phrase: str) -> bool:
    words = split(phrase)
    return lexicon.phrases().longest(words, 0)[0] == len(words)


def with_a_restriction(new: Parts, focus: Focus) -> str | None:
    """After a test, "and before the Lupron?" is still about the test."""
    said = [span for span in new.said if not opens(span)]
    if focus.kind != "test" or not (focus.name and new.subject and said) or said[0].words[0].text not in _PREPOSITIONS:
        return None
    if any(names(span, Measurement) for span in new.things) or new.has("wh", "is", "was") > continues(new):
        return None
    return f"{focus.name} {new.text[said[0].words[0].start :]}" if continues(new) else None


def with_the_same_subject(new: Parts, focus: Focus) -> str | None:
    """The earlier request, with the follow-up's pick, period or field in place of its own."""
    sites = [span for span in new.rest if any(isinstance(one, Sort) and one.topic == SITES for one in span.meanings)]
    which_side = bool(sites) and new.said[0].words[0].text == "which"
    unknown = [span for span in new.unknown if as_said(span).lower() != "only"]
    rest = [span for span in new.rest if not (has(span, *_ADD_NOTHING) or (which_side and span in sites))]
    if new.has("why"):
        rest = [span for span in rest if not has(span, "not")]
    if (
        rest
        or unknown
        or not focus.answered
        or focus.parts.has("switches")
        or not _has_no_subject_of_its_own(new, focus)
    ):
        return None
    if _is_about_something_else(new, focus):
        return None
    if focus.parts.has("dose-history") and new.aspect and not (new.pick or new.period):  # Its entries tell all that.
        return focus.parts.text
    old = _part_with_an_order(focus.parts) if any(has(span, *PICKS) for span in new.pick) else focus.parts
    if not (kept := _kept(old, focus, new)) or (picked := _picks_and_period(new, old, focus)) is None:
        return None
    if new.has("previous") and (new.has("dose") or old.has("dose")):
        return f"previous dose of {focus.name}?" if focus.name else None
    judged = [span for span in new.aspect if has(span, "judged", "abnormal", "controlled") or not has(span, *_WORDED)]
    if judged and new.has("wh", "polar") and new.has("judged", "abnormal"):  # "Which were abnormal?"
        return None
    asking = "which side" if which_side else joined([span for span in new.aspect if span not in judged])
    asking = "why" if _asks_what_for(new) else asking.removeprefix("for ")
    if not (asking or judged or new.pick or new.period or new.has("current")):
        return old.text if new.has("value", "wh") and not new.has("patient") else None
    if asking and not (judged or new.pick):  # "When?" is about the result that was high.
        judged = [span for span in old.aspect if not has(span, *_WORDED, "controlled")]
    asking = asking.removesuffix(" 's").removesuffix(" is")
    verb = "was" if new.has("was") or (old.has("was") and not new.has("is")) else "is"
    lead = f"what {asking} {verb}" if asking and not new.has(*_QUESTIONS) else f"{asking} {verb}" if asking else ""
    lead = "what were the findings of" if new.has("findings") and len(new.aspect) == 1 else lead
    lead = lead or (verb if judged else "")
    return _request(lead, "the patient's", picked[0], kept, picked[1], joined(judged))


_QUESTIONS = ("when", "why", "who", "where", "since", "prescriber", "performer", "which-side", "happened", "age-then")
_WORDED = (*_QUESTIONS, *"dose started reaction stage findings lot refills severity verified complications".split())


def _is_about_something_else(new: Parts, focus: Focus) -> bool:
    """What "we changed" is no result, and what "she had" is no allergy."""
    said = {one.text for one in split(new.text)}
    if new.has("trend") and not said.isdisjoint(("we", "i", "you")):
        return True
    if new.has("returning") or {"date", "today"} <= said or ("brought" in said and focus.kind != "visit"):
        return True
    if not said.isdisjoint(_OF_THE_BODY) and not any(_is_a_size(span) for span in focus.parts.things):
        return True
    if focus.kind == "problem" and new.has("done", "using") and new.has("wh", "polar"):
        return True
    if focus.kind == "problem" and (new.has("value", "findings") or not said.isdisjoint(("from", "with"))):
        return not (new.pick or new.period or new.has("when", "since"))
    return focus.kind == "allergy" and "it" in said and not said.isdisjoint(("she", "he")) and not new.has("reaction")


def _is_a_size(span: Span) -> bool:
    return any(isinstance(one, Measurement) and one.name in ("Weight", "Height") for one in span.meanings)


def _asks_what_for(new: Parts) -> bool:
    said = [one.text for one in split(new.text) if one.text.isalpha()]
    return "what" in said and not new.aspect and ("for" in (said[0], said[-1]) or said[0] == "about")


def _has_no_subject_of_its_own(new: Parts, focus: Focus) -> bool:
    """Neither "what dose is he on" after a drug has one, nor "who saw her" after a visit."""
    if new.things or not new.subject:
        return not new.subject
    if focus.kind == "drug" and not new.topics:
        return new.has("dose", "since") and bool(focus.name) and bool(focus.parts.things)
    of_visits = all(has(span, "encounters") for span in new.subject) and focus.kind == "visit"
    asks = (
        new.has("who", "why", "where") and not (new.pick or new.period) and bool(focus.parts.pick or focus.parts.period)
    )
    return of_visits and (asks or (new.has("earlier") and is_bare(new, *new.subject, *new.pick)))


def _kept(old: Parts, focus: Focus, new: Parts) -> str:
    """What the earlier request was about, with every word that narrowed it. Empty if it was about several things."""
    if focus.kind == "drug" and focus.name and (new.aspect or _asks_what_for(new)) and focus.name == focus.drug_shown:
        return focus.name
    if focus.kind == "visit" and focus.name and not old.unknown and all(has(one, *_ADD_NOTHING) for one in old.rest):
        return focus.name
    kept = [span for span in old.spans if span in old.subject + old.unknown + old.rest and not has(span, *_ADD_NOTHING)]
    kept = [span for span in old.spans if span in kept or span in old.subject]
    if not any(span in old.subject + old.unknown for span in kept):
        return ""
    run = old.spans[old.spans.index(kept[0]) : old.spans.index(kept[-1]) + 1]
    of_tests = old.subject == old.things and all(names(span, Measurement) for span in old.things) and not old.unknown
    if any(has(span, "and", "or") for span in run) and not (of_tests and focus.named):
        return ""
    words = [span for span in run if span in kept or (is_padding(span) and not has(span, "comma"))]
    return joined(words) + ("" if old.has("immunizations") else focus.sense)


def _picks_and_period(new: Parts, old: Parts, focus: Focus) -> tuple[str, str] | None:
    picks = " ".join("ever" if as_said(span) == "before" else as_said(span) for span in new.pick or old.pick)
    period = period_of(new.period or old.period)
    if new.has("current") and not (new.pick or new.period) and focus.kind == "test":  # "Is it normal now?"
        return "latest", ""
    if new.has("since") and old.has("past") and not new.pick:  # "How long" is not about its end.
        picks = "ever"
    if new.has("next"):
        return (picks, joined(new.period)) if focus.kind == "visit" and not new.has("was", "polar") else None
    if not new.period and any(has(span, "latest", "all") for span in new.pick):
        period = ""
        if all(has(span, "all") for span in new.pick):  # "And ever?" asks the same without the period.
            picks = f"{joined([span for span in old.pick if not has(span, 'latest')])} {picks}".lstrip()
    if new.has("versus-last") and _steps_back(old) != 1:
        return None
    if any(has(span, "previous") or as_said(span) == "before" for span in new.pick) and not new.has("judged"):
        if new.has("trend") or len(new.pick) > 1:
            return None
        if (back := _steps_back(old)) is None:
            dated = len(focus.days) == 1 and focus.kind == "test" and not old.has("highest", "lowest", "first")
            return ("latest", f"before {focus.days[0]}") if dated else None
        picks = {1: "previous", 2: "third latest"}.get(back, f"{back + 1}th latest")
    elif new.period and not new.pick and any(has(span, "latest", "previous") or names(span, Nth) for span in old.pick):
        picks = ""
    elif not new.pick and any(not has(span, *_WORDED, "judged", "abnormal") for span in new.aspect):
        picks = ""  # "Was it over 4" is not about the last three alone.
    return picks, period


def _part_with_an_order(old: Parts) -> Parts:
    """Of "her last A1c, and is she allergic to anything", only the first question can have a "one before"."""
    runs = (list(spans) for _, spans in groupby(old.spans, key=lambda span: has(span, "and")))
    ordered = [part for spans in runs if not _is_about_states(part := Parts.of(old.between(spans), old.today))]
    return ordered[0] if len(ordered) == 1 else old


def _is_about_states(part: Parts) -> bool:
    topics = [span for span in part.subject if span not in part.things]
    if part.unknown or part.pick or part.period or any(names(span, Measurement) for span in part.things):
        return False
    return bool(topics or not part.things) and all(has(span, *_HAVE_NO_ORDER) for span in topics)


def _steps_back(old: Parts) -> int | None:
    """Which result the earlier request was about, the latest being the first."""
    if len(old.pick) > 1 or (old.period and not old.pick):
        return None
    for span in old.pick:
        nth = next((meaning.value for meaning in span.meanings if isinstance(meaning, Nth)), None)
        return nth or (2 if has(span, "previous") else 1 if has(span, "latest") else None)
    return 1
