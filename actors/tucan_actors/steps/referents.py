"""Finds in the request before it what a follow-up's "it", "that" or "she" stands for."""

import re

from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound, bound_at
from tucan_actors.language.grammar import has, is_grammar, names
from tucan_actors.language.lexicon import Relative, Term
from tucan_actors.language.numbers import text_at
from tucan_actors.language.pointing import TAKING, referring
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import Phrases, split
from tucan_actors.steps.request_parts import Parts, as_said, joined, senses
from tucan_actors.tools.openings import openings
from tucan_actors.tools.vocabulary import COMMON, verbs_of
from tucan_contracts.agents import FollowUp

# Only the tools' words: to hold the tools themselves would give this actor their rights on the bus.
_ORDERED_BY: dict[object, Phrases[object]] = {
    Drug: verbs_of("prescribing", "renew_medication", "change_medication", "stop_medication"),
    Measurement: verbs_of("charting", "order_labs"),
}
_AFTER_A_PRONOUN = ("", ",", "for", "in", "to", "with", "today", "now", "because")
_OWNS = {"she": "her", "he": "his"}
_VISITS = {"encounters": "visit", "admissions": "admission", "emergencies": "ED visit"}
_CHANGED = re.compile(r"(?i)(?:and )?((?:when|why) (?:is|was)) (?:it|that) ((?:last )?\w+ed|held|on hold)\W*")
_BEFORE = re.compile(r"(?i)(?:and )?what was s?he (?:on|taking) before(?: that)?\W*")
_HOW_OLD = re.compile(r"(?i)(?:and )?how old was s?he(?: then| at the time)?[ ?]*")
_FINDINGS = re.compile(r"(?i)(?:and )?what (?:did (?:it|that) (?:show|say)|(?:was|were) the (?:result|finding)s?)\W*")


def named(new: Parts, follow_up: FollowUp) -> str | None:
    """The follow-up with a name in place of its pronoun."""
    if found := _of_a_drug(follow_up):
        return found
    if new.subject:
        found = _of_the_relative(new, follow_up) or _with_its_object(follow_up) or _with_its_term(new, follow_up)
        return found or _age_at_it(follow_up) or _of_that_visit(new, follow_up)
    return _with_its_object(follow_up) or _with_its_subject(follow_up) or _its_findings(follow_up)


def _of_a_drug(follow_up: FollowUp) -> str | None:
    """As in "when was that increased" and, after a dose, "what was she on before that"."""
    text = follow_up.text
    found = _CHANGED.fullmatch(text) or _BEFORE.fullmatch(text)
    if not (found and (old := _only_thing(follow_up))) or Drug not in senses(old.things[0]) or old.period:
        return None
    if found.re is _CHANGED:
        return f"{found[1]} {joined(old.things)} {found[2]}?"
    return f"previous dose of {joined(old.things)}?" if any(has(span, "dose") for span in old.aspect) else None


def asks_about_its_drug(new: Parts, follow_up: FollowUp) -> bool:
    """After a question about one drug, "what dose is he on" is not about them all."""
    only_a_verb = new.subject and all(span.words[0].text in TAKING for span in new.subject)
    if not (only_a_verb and any(has(span, "dose", "since") for span in new.aspect)):
        return False
    old = Parts.of(follow_up.earlier, follow_up.today)
    return bool(old.things) and not old.frame and all(Drug in senses(span) for span in old.things)


def _only_thing(follow_up: FollowUp) -> Parts | None:
    """The earlier request, if it is about one named thing of the patient's own."""
    old = Parts.of(follow_up.earlier, follow_up.today)
    return None if old.unknown or old.frame or len(old.things) != 1 else old


def _of_the_relative(new: Parts, follow_up: FollowUp) -> str | None:
    """After a question about his mother, "she" is no patient. After one about her mother, "is she alive" is none."""
    text = follow_up.text
    pronouns = [one for one in split(text) if one.text in _OWNS]
    if not pronouns or new.frame:
        return None
    owners = {one.text for one in split(follow_up.earlier)} & {*_OWNS.values()}
    of_a_life = any(has(span, "alive") for span in new.subject) or _HOW_OLD.fullmatch(text)
    if not (of_a_life or (owners and _OWNS[pronouns[0].text] not in owners)):
        return None
    if len(relatives := Parts.of(follow_up.earlier, follow_up.today).relatives) != 1:
        return None
    return f"{text[: pronouns[0].start]}the patient's {as_said(relatives[0])}{text[pronouns[0].end :]}"


def _age_at_it(follow_up: FollowUp) -> str | None:
    if _HOW_OLD.fullmatch(follow_up.text) and (old := _only_thing(follow_up)) and names(old.things[0], Term):
        return f"at what age was the patient's {joined(old.pick, old.things)}?"
    return None


def _its_findings(follow_up: FollowUp) -> str | None:
    if _FINDINGS.fullmatch(follow_up.text) and (old := _only_thing(follow_up)) and old.subject == old.things:
        is_a_test = senses(old.things[0]) & {Measurement, "procedures"}
        return f"what did the patient's {joined(old.pick, old.things, old.period)} show?" if is_a_test else None
    return None


def _with_its_subject(follow_up: FollowUp) -> str | None:
    """Names what "is that controlled", "was it ever above 10" and "is she due" are about."""
    text, spans = follow_up.text, lexicon.tag(split(follow_up.text), follow_up.today, bound_at)
    judges = [span for span in spans if has(span, "controlled", "up-to-date") or names(span, Bound)]
    if len(judges) != 1 or not all(span.meanings for span in spans) or not has(spans[0], "is", "was", "and", "when"):
        return None
    old = Parts.of(follow_up.earlier, follow_up.today)
    if old.unknown or len(old.things) != 1 or any(names(span, Relative) for span in old.rest):
        return None
    subject = joined(old.subject)
    if pronoun := next((span.words[0] for span in spans if as_said(span).lower() in ("it", "that")), None):
        return f"{text[: pronoun.start]}the patient's {subject}{text[pronoun.end :]}"
    end = judges[0].words[-1].end
    return f"{text[:end]} for {subject}{text[end:]}" if has(judges[0], "up-to-date") else None


def _with_its_term(new: Parts, follow_up: FollowUp) -> str | None:
    """Names the drug of "why is he on it" and the problem of "does that run in the family"."""
    if new.unknown or new.things:
        return None
    text, spans = follow_up.text, lexicon.tag(split(follow_up.text), follow_up.today)
    if (index := referring(spans)) is None:
        return None
    old = Parts.of(follow_up.earlier, follow_up.today)
    if old.frame or len(named := old.things + old.unknown) != 1:  # An unknown word may be misspelt, or the chart's own.
        return None
    # "For it" after a drug means that drug's purpose, and after a test what it measures.
    wanted = spans[index - 1].words[-1].text == "for"
    if (Drug in senses(named[0])) if wanted else (names(named[0], Measurement) and not names(named[0], Term)):
        return None
    pronoun = spans[index].words[0]
    return f"{text[: pronoun.start]}{as_said(named[0])}{text[pronoun.end :]}"


def _of_that_visit(new: Parts, follow_up: FollowUp) -> str | None:
    """After "when was she last seen", "who saw her" is about that visit."""
    if new.pick or new.period or new.unknown or len(new.aspect) != 1 or not has(new.aspect[0], "who", "why", "where"):
        return None
    old = Parts.of(follow_up.earlier, follow_up.today)
    visits = [noun for topic, noun in _VISITS.items() if any(has(span, topic) for span in old.subject)]
    if len(visits) != 1 or old.unknown or len(old.subject) != 1 or not (old.pick or old.period):
        return None
    if not all(has(span, *_VISITS) for span in new.subject) or not all(map(is_grammar, new.rest + old.rest)):
        return None
    return f"{joined(new.aspect)} was the patient's {joined(old.pick)} {visits[0]} {joined(old.period)}".rstrip() + "?"


def _with_its_object(follow_up: FollowUp) -> str | None:
    """Names the drug of "renew that" and the test of "let's repeat it"."""
    text, words = follow_up.text, split(follow_up.text)
    if not any(one.text in ("it", "that") for one in words) or not (old := _only_thing(follow_up)):
        return None
    for verbs in filter(None, map(_ORDERED_BY.get, senses(old.things[0]))):
        for end in (end for place in openings(words, 0) for end, _ in verbs.every(words, place)):
            last = text_at(words, end + 1) in _AFTER_A_PRONOUN or COMMON["closings"].longest(words, end + 1)[1]
            if text_at(words, end) in ("it", "that") and last:
                return f"{text[: words[end].start]}{as_said(old.things[0])}{text[words[end].end :]}"
    return None
