"""Puts a name in place of a follow-up's "it", "that one" or "she"."""

import re
from collections.abc import Sequence

from tucan_actors.language.grammar import GRAMMAR, has, is_grammar, names
from tucan_actors.language.lexicon import Count, Relative, Sort, Span, Term
from tucan_actors.language.numbers import text_at
from tucan_actors.language.pointing import TAKING
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import Phrases, split
from tucan_actors.steps.focus import NOUNS, Focus, continues, opens
from tucan_actors.steps.request_parts import Parts, as_said, senses, steps_back
from tucan_actors.tools.openings import openings
from tucan_actors.tools.vocabulary import COMMON, verbs_of

# Only the tools' words: to hold the tools themselves would give this actor their rights on the bus.
_ORDERED_BY: dict[object, Phrases[object]] = {
    Drug: verbs_of("prescribing", "renew_medication", "change_medication", "stop_medication"),
    Measurement: verbs_of("charting", "order_labs"),
}
CONTACT = ("phone", "email", "address", "contact-details")
_AFTER_A_PRONOUN = ("", ",", "for", "in", "to", "with", "today", "now", "because")
_OWNS = {"she": "her", "he": "his"}
_KIN = {
    "she": ("mother", "sister", "daughter", "grandmother", "aunt", "wife"),
    "he": ("father", "brother", "son", "grandfather", "uncle", "husband"),
}
_POINTING = ("that", "this", "those", "these")
_STANDS_FOR = {
    "HbA1c": "diabetes",
    "LDL cholesterol": "cholesterol",
    "PHQ-9": "depression",
    "GAD-7": "anxiety",
    "TSH": "thyroid",
    "Uric acid": "gout",
}
_WHEN_DIAGNOSED = re.compile(r"(?i)(?:and )?when was (?:s?he|that|it) diagnosed\W*")
_VERBS = (*TAKING, "diagnosed", "prescribed", "run", "treated")
_ALL_OF_THEM = re.compile(r"(?i)\ball (?:two|three|four|five|[2-5])\b")
_OWN_ONE = re.compile(r"(?i)\b(?:his|hers) (?:diagnosed|done|started|stopped|checked|found)\W*$")
_SEEN_ON_IT = re.compile(r"(?i)^any \w+(?: \w+)? on (?:it|that)\W*$")
_AT_ONE_OF_THEM = re.compile(r"(?i)\b(?:(?:at|during) the (?:first|last)|the (?:earlier|later|other)) one\b")
_WITH_THEM = re.compile(r"(?i)\b(?:visit|appointment|appt|seen)s? (?:with|by) (?:her|him|them)\W*$")
_DATING = frozenset("started starting stopped stopping began".split())
_OF_A_RELATIVE = ("age", "age-then", "when", "who", "which-side", "began", "family-history")


def pronoun(new: Parts) -> Sequence[Span]:
    """The first "it", "that one" or "they" that stands for a thing."""
    for index, span in enumerate(new.spans):
        said, before, after = as_said(span).lower(), new.spans[:index][-1:], new.spans[index + 1 : index + 3]
        lead = before[0].words[-1].text if before else ""
        if said in _POINTING and after and as_said(after[0]).lower() == "one":
            return span, after[0]
        if said in _POINTING and not _is_a_pronoun(new, before, after):
            continue
        if said == "them" and new.subject and lead not in (*TAKING[1:], "for", "to", "against"):
            continue
        if said == "they" and (lead not in ("are", "were", "have") or (new.subject and not _asks_for_values(new))):
            continue
        if said in (*_POINTING, "it", "they", "them"):
            return [span]
    return ()


def _is_a_pronoun(new: Parts, before: Sequence[Span], after: Sequence[Span]) -> bool:
    """It is none in "that inhaler", "meds that were stopped" and "confirm that she has it"."""

    def is_a_noun(span: Span) -> bool:
        return span in new.subject and span.words[0].text not in _VERBS

    nouns = [span for span in after if span not in new.pick][:1] if after and after[0] in new.pick else after[:1]
    if any(map(is_a_noun, [*before, *nouns])) or any(has(span, "polar", "ask") for span in before):
        return False
    return not any(span.words[0].text in ("she", "he", "they", "we", "i") for span in after[:1])


def _asks_for_values(new: Parts) -> bool:
    """As in "what were they at diagnosis", unlike "what were they taking"."""
    following = [one.text for one in split(new.text)]
    place = following.index("they")
    return "what" in following[:place] and following[place + 1 : place + 2] in (["at"], ["in"], ["during"], ["for"])


def points_at_more(new: Parts, focus: Focus) -> bool:
    """Than the last turn named: "are they both normal", "what was it when we started that"."""
    if focus.kind == "vaccine" and pronoun(new) and new.says("actually", "itself", "caught"):
        return True  # It may be the illness.
    if focus.kind == "problem" and new.says("how") and new.says("treated", "treat") and not new.things:
        return True  # It may have been by an operation.
    if _OWN_ONE.search(new.text) or (focus.kind == "procedure" and _SEEN_ON_IT.search(new.text)):
        return True
    first = pronoun(new)
    if first and not new.things and focus.kind == "visit" and new.has("past", "trend", "controlled", "judged"):
        return True  # What "has healed" is no visit.
    if first and focus.kind == "procedure" and new.says("healed", "resolved", "cleared"):
        return True
    if focus.kind == "visit" and new.subject and _AT_ONE_OF_THEM.search(new.text):
        return True
    of_a_culture = new.says("sensitive", "sensitivities", "sensitivity") and not new.has("patient")
    if of_a_culture and focus.kind in ("test", "procedure", "other"):
        return True
    if focus.parts.has("care-team") and _WITH_THEM.search(new.text):
        return True
    last = [one.text for one in split(new.text) if one.text.isalpha()][-1:]
    if first and as_said(first[0]).lower() == "it" and last in (["that"], ["this"]) and new.has("started", "stopped"):
        return True
    said = [as_said(span).lower() for span in (*first, *(one for one in new.spans if as_said(one) == "both"))]
    if new.things:
        return False
    if (
        (_ALL_OF_THEM.search(new.text) or new.says("both", "either"))
        and focus.kind == "test"
        and len(focus.parts.things) == 1
    ):
        return not any(names(span, Count) for span in focus.parts.pick) or bool(new.pick or new.period)
    if focus.kind in ("drug", "problem", "other") and focus.names_one_thing and new.says("them"):
        return True  # It takes in an earlier turn, or what the drug is for.
    if focus.kind == "problem" and "it" in said and new.has("past", "previous") and new.said[0].words[0].text == "what":
        return True  # "What was it previously" asks for the value that showed it.
    if focus.is_one_result and new.says("they") and not (new.says("did") or new.subject):
        return True
    return not {"they", "those", "both"}.isdisjoint(said) and (focus.is_one_result or focus.is_one_drug)


def is_a_question(new: Parts) -> bool:
    """A pronoun in "can you cancel that" is left to the commands."""
    opening = next((span for span in new.said if not has(span, "ask")), None)
    return bool(opening and (has(opening, "wh", "is", "was", "polar", "count") or opening in new.aspect + new.pick))


def with_its_name(new: Parts, focus: Focus) -> str | None:
    """As in "why is he on it", "is that controlled" and "does it run in the family"."""
    if not (said := pronoun(new)) or not (is_a_question(new) or (new.said and new.said[0] in new.things)):
        return None
    if focus.kind == "drug" and new.has("controlled", "judged", "abnormal"):  # It is what the drug is for.
        return new.replaced(said, f"the patient's {focus.purpose}") if focus.purpose and not new.things else None
    if not focus.name or (focus.kind == "allergy" and not focus.parts.things and new.has("using", "done", "tried")):
        return None
    if new.things:
        return _beside_a_thing(new, focus, said)
    # After a switch it may be either drug, and only the latest result is compared with the one before.
    if focus.parts.has("switches") or (new.has("versus-last") and (focus.parts.pick or focus.parts.period)):
        return None
    if focus.kind == "test" and new.has("previous") and steps_back(focus.parts) != 1:
        return None
    before = new.spans[: new.spans.index(said[0])][-1:]
    lead, kind = before[0].words[-1].text if before else "", focus.kind
    # "For it" after a drug means that drug's purpose, and after a test what it measures.
    if lead == "for" and kind == "drug":
        return None
    if lead == "for" and kind in ("test", "procedure") and new.has("given", "using", "treated", "medications"):
        if (tested := focus.tested_for) and tested[0] == "problem":
            return new.replaced(said, tested[1])
        if kind == "procedure":
            return None
    if lead == "for" and kind == "test" and (problem := _followed_by(focus)):
        return new.replaced(said, problem)
    if lead != "for" and new.topics and kind == "test" and not names(focus.named[0], Term):
        return None
    if kind == "allergy" and not (new.subject or new.frame or new.has("patient")):
        return new.replaced(said, f"the patient's allergy to {focus.name}") if focus.parts.things else None
    picks_again = new.pick or new.period or new.subject or kind in ("drug", "problem")
    name = focus.name if picks_again or new.has("controlled", "above", "below") else focus.singled_out
    return new.replaced(
        said, name if new.has("patient") or (new.subject and kind != "test") else f"the patient's {name}"
    )


def _beside_a_thing(new: Parts, focus: Focus, said: Sequence[Span]) -> str | None:
    """As in "did he get antibiotics for that" and "LDL when he started it"."""
    place = new.spans.index(said[0])
    lead, following = [one.words[-1].text for one in new.spans[:place][-1:]], new.spans[place + 1 : place + 2]
    problem = focus.name if focus.kind == "problem" else ""
    if focus.tested_for and focus.tested_for[0] == "problem":
        problem = focus.tested_for[1]
    if "for" in lead and problem and all(Drug in senses(span) for span in new.things):
        return new.replaced(said, problem)
    if focus.kind == "drug" and names(new.things[0], Measurement) and not _DATING.isdisjoint(lead):
        return new.replaced(said, focus.name)
    restricts = any(span.words[0].text in ("before", "after", "since", "prior", "when", "at") for span in following)
    if focus.kind == "test" and restricts and not any(senses(span) == {Measurement} for span in new.things):
        return new.replaced(said, f"the patient's {focus.name}")
    return None


def _followed_by(focus: Focus) -> str:
    """What she is "on for that" after an A1c is what she is on for diabetes."""
    tests = [one.name for span in focus.parts.things for one in span.meanings if isinstance(one, Measurement)]
    return _STANDS_FOR.get(tests[0], "") if len(tests) == 1 else ""


def with_its_noun(new: Parts, focus: Focus) -> str | None:
    """Among vaccines, "the pneumonia one" is no disease."""
    for before, span in zip(new.spans, new.spans[1:], strict=False):
        if as_said(span).lower() in ("one", "ones") and focus.kind in NOUNS:
            if names(before, Term) and focus.kind in ("allergy", "vaccine"):
                return new.replaced([span], NOUNS[focus.kind])
            if has(before, "past", "current") or names(before, Sort):
                return new.replaced([span], NOUNS[focus.kind] + "s")
    return None


def of_its_purpose(new: Parts, focus: Focus) -> str | None:
    """What "was diagnosed" is not the drug."""
    asks = focus.kind == "drug" and focus.purpose and _WHEN_DIAGNOSED.fullmatch(new.text)
    return f"when was the patient diagnosed with {focus.purpose}?" if asks else None


def with_what_is_due(new: Parts, focus: Focus) -> str | None:
    due = [span for span in new.spans if has(span, "up-to-date")]
    if (
        len(due) == 1
        and focus.name
        and all(has(span, *GRAMMAR, "up-to-date", "when", "value", "next") for span in new.spans)
    ):
        if new.has("wh", "polar"):  # "Anything overdue?"
            return None
        return None if pronoun(new) else f"is the patient due for {focus.name}?"
    return None


def of_a_relative(new: Parts, focus: Focus) -> str | None:
    """As in "and her father?" and, after a family history, "who?" and "how old was he?"."""
    old = focus.parts
    problems = old.between(focus.named) if all("conditions" in senses(span) for span in old.things) else ""
    others = [span for span in new.said if span not in new.relatives and not (is_grammar(span) or opens(span))]
    others += [span for span in new.aspect if has(span, "which-side")]
    if len(new.relatives) == 1 and all(as_said(span) in ("on", "side") for span in others):
        relative = f"the patient's {as_said(new.relatives[0])}"
        if problems and old.things and focus.kind in ("family", "problem"):
            return f"did {relative} have {problems}?"
        return f"family history of {relative}?" if focus.kind == "family" and not old.things else None
    if focus.kind != "family" or not focus.answered or (new.says("patient") and not new.relatives):
        return None
    about_the_past = new.has("was") or not new.has("is")
    asked = [span for span in others if not (as_said(span).lower() in ("got", "get") or has(span, "began"))]
    if asked and about_the_past and all(has(span, *_OF_A_RELATIVE) for span in asked) and len(new.relatives) < 2:
        whose = [f"the patient's {as_said(span)}" for span in new.relatives or old.relatives][:1]
        when = "when" if new.has("age", "age-then", "when") else "what"
        if problems and not _asks_of_a_death(new):
            return f"{when} did {whose[0]} have {problems}?" if whose else f"{when} family history of {problems}?"
        return f"what is the family history of {whose[0]}?" if whose else "what is the family history?"
    return _she_for_the_relative(new, old)


def of_a_contact(new: Parts, focus: Focus) -> str | None:
    """After the next of kin, "phone number?" is theirs, which that reply has."""
    asked = [span for span in new.spans if not is_grammar(span)]
    of_one = bool(asked) and all(has(span, *CONTACT) or as_said(span) == "number" for span in asked)
    is_owned = any(has(span, "patient") and as_said(span) != "their" for span in new.spans)
    return focus.parts.text if of_one and not is_owned and focus.parts.has("next-of-kin") else None


def _she_for_the_relative(new: Parts, old: Parts) -> str | None:
    """After a question about his mother, "she" is no patient. After one about her mother, "is she alive" is none."""
    pronouns = [span for span in new.spans if as_said(span).lower() in _OWNS]
    if not pronouns or new.frame or len(old.relatives) != 1:
        return None
    owners = {one.text for one in split(old.text)} & {*_OWNS.values()}
    if new.has("alive") or (owners and _OWNS[pronouns[0].words[0].text] not in owners):
        return new.replaced(pronouns[:1], f"the patient's {as_said(old.relatives[0])}")
    return None


def may_be_the_relative(new: Parts, focus: Focus) -> bool:
    """After a question about his father, "was he a smoker" may be about either."""
    fits = new.says(*_pronouns(kin_of(focus.parts))) and bool(new.things) and not new.frame
    return fits and (new.has("was") or new.says("too", "also") or not focus.answered)


def kin_of(request: Parts) -> tuple[str, ...]:
    relatives = (one for span in request.relatives for one in span.meanings if isinstance(one, Relative))
    return tuple(sorted({word for one in relatives for word in one.words}))


def _pronouns(kin: Sequence[str]) -> list[str]:
    return [pronoun for pronoun, words in _KIN.items() if not {*kin}.isdisjoint(words)]


def _asks_of_a_death(new: Parts) -> bool:
    return new.has("alive") or new.says("die", "died", "death", "passed")


def may_be_of_kin(new: Parts, kin: Sequence[str]) -> bool:
    """A family history has only illnesses, ages and deaths, so "her A1c" is the patient's own."""
    theirs = [word for one in _pronouns(kin) for word in (one, _OWNS[one])]
    if new.frame or new.says("patient", "own", "herself", "himself"):
        return False
    if _asks_of_a_death(new):
        return new.says(*theirs) or not (theirs and new.has("patient"))
    of_an_illness = bool(new.things) and all("conditions" in senses(span) for span in new.things)
    return of_an_illness and new.says(*theirs) and (new.has("was", "when", "age", "age-then") or continues(new))


def age_at_it(new: Parts, focus: Focus) -> str | None:
    asks = new.has("age") and new.has("was") and all(has(span, "age", *GRAMMAR) for span in new.spans)
    datable = focus.name and focus.kind in ("problem", "procedure", "vaccine", "drug", "visit")
    started = " started" if focus.kind == "drug" else ""
    return f"at what age was the patient's {focus.singled_out}{started}?" if asks and datable else None


def with_its_object(new: Parts, focus: Focus) -> str | None:
    """Names the drug of "renew that" and the test of "let's repeat it"."""
    text, words = new.text, split(new.text)
    if not any(one.text in ("it", "that") for one in words):
        return None
    if (old := focus.parts).unknown or old.frame or len(old.things) != 1:
        return None
    for verbs in filter(None, map(_ORDERED_BY.get, senses(old.things[0]))):
        for end in (end for place in openings(words, 0) for end, _ in verbs.every(words, place)):
            last = text_at(words, end + 1) in _AFTER_A_PRONOUN or COMMON["closings"].longest(words, end + 1)[1]
            if text_at(words, end) in ("it", "that") and last:
                return f"{text[: words[end].start]}{as_said(old.things[0])}{text[words[end].end :]}"
    return None
