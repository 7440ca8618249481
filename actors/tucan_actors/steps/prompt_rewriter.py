"""Makes a follow-up such as "and the one before?" into a full request, from the request before it.

A follow-up is completed, or stands alone, or is marked as unclear. Answered as it stands, one that leans on the turn
before it would get the answer to another question.
"""

import re

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import has
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.steps import idioms, other_subject, past_tense, referents, same_subject, threads, times, within_a_list
from tucan_actors.steps.focus import Focus, continues, is_bare
from tucan_actors.steps.request_parts import Parts, as_said, senses
from tucan_bus.actor import Actor, serve_now
from tucan_contracts.agents import REWRITE, FollowUp, Rewritten

_MEANT = re.compile(r"(?i)(?:(?:no|oh|oops|sorry)\W+){0,3}i meant? ([^,.?]{1,60}?)(?:,? not [\w ]{1,40})?[.?]?")
_AMONG_THEM = re.compile(r"(?i)\b(?:which ones?|of (?:those|them|these))\b")
_THE_STUDY = re.compile(r"(?i)\bthe (?:study|scan|imaging|report)\b")
_HALF_SAID = re.compile(
    r"(?i)\b(?:the diagnosis|(?:on|taking|takes?|had|have|using|get|got) (?:any|some))(?: now)?\W*$"
)
_WHAT_BROUGHT_THEM = re.compile(r"(?i)\b(?:was s?he (?:being )?seen for|did s?he come in (?:with|for))\W*$")
_MAY_POINT = (*referents.CONTACT, "age", "encounters", "previous", "earlier", "treated", "dose-history")
_POINTING_WORDS = frozenset(
    "it that this those these they them one ones both then since after afterwards same time day year visit".split()
    + "supplement only study scan imaging report diagnosis any some at during which diagnosed".split()
    + "sensitive sensitivity sensitivities".split()
)
_LIKE_COMMANDS = (
    within_a_list.among_the_appointments,
    within_a_list.among_the_problems,
    within_a_list.among_the_findings,
)
_RULES = (
    referents.of_a_relative,
    referents.of_a_contact,
    referents.with_its_noun,
    within_a_list.among_the_drugs,
    within_a_list.among_the_labs,
    referents.of_its_purpose,
    referents.with_what_is_due,
    referents.age_at_it,
    idioms.as_listed,
    same_subject.in_another_unit,
    other_subject.with_another_subject,
    other_subject.within_the_same_list,
    other_subject.with_a_restriction,
    other_subject.in_the_same_period,
    same_subject.with_the_same_subject,
    referents.with_its_name,
)


def rewrite(follow_up: FollowUp) -> Rewritten:
    new = Parts.of(follow_up.text, follow_up.today)
    if new.has("new-topic"):
        return Rewritten(new.text)
    focus = Focus(follow_up)
    thread = threads.after(focus)
    focus = threads.as_it_still_holds(focus, thread)
    found = _completed(focus)
    if found.text == new.text and not _is_no_question(new, follow_up):
        found = threads.within(thread, new, focus) or found
    return threads.handed_on(found, thread, new, focus)


def _completed(focus: Focus) -> Rewritten:
    follow_up, today = focus.follow_up, focus.follow_up.today
    if meant := _MEANT.fullmatch(follow_up.text):
        instead = FollowUp(f"what about {meant[1]}?", follow_up.earlier, today, follow_up.reply)
        if (in_full := _completed(Focus(instead))).text != instead.text:
            return in_full
    for rule in _LIKE_COMMANDS:
        if asked := rule(follow_up.text, focus):
            return Rewritten(asked)
    new = Parts.of(follow_up.text, today)
    if _stands_alone(new, focus):
        return Rewritten(new.text)
    if (ordered := referents.with_its_object(new, focus)) or _is_no_question(new, follow_up):
        return Rewritten(ordered or new.text)
    if new.has("named") and continues(new) and is_bare(new, *filter(lambda s: has(s, "named"), new.spans)):
        return Rewritten(follow_up.earlier)  # "And Mr. Whitfield?" asks the same about him.
    has_its_list = new.things or new.unknown or new.has("reaction", "returning")
    if focus.is_of_two_lists and not has_its_list and (referents.pronoun(new) or not new.subject):
        return Rewritten(new.text, unclear=True)
    text = times.dated(new, focus)
    text = past_tense.dated(new, focus) if text == new.text and not follow_up.like_a_command else text
    if not text or referents.points_at_more(new, focus):
        return Rewritten(new.text, unclear=True)
    new = new if text == new.text else Parts.of(text, today)
    found = next(filter(None, (rule(new, focus) for rule in _RULES)), None)
    if found == follow_up.earlier and continues(new) and focus.kind == "family":  # "And when did she" is of another.
        return Rewritten(new.text, unclear=True)
    return Rewritten(found or text, unclear=not found and _leans(new, focus))


def _stands_alone(new: Parts, focus: Focus) -> bool:
    """Spares most requests the rules: those with a subject, more than a bare name, and no word that may point back."""
    if (
        not (new.things or new.topics)
        or new.has(*_MAY_POINT)
        or new.relatives
        or is_bare(new, *new.subject, *new.period)
        or past_tense.lacks_its_time(new)
    ):
        return False
    points = not _POINTING_WORDS.isdisjoint(one.text for span in new.spans for one in span.words)
    return not (
        points
        or continues(new)
        or focus.parts.frame
        or focus.kind == "vaccine"
        or (focus.parts.period and new.has("polar"))
    )


def _is_no_question(new: Parts, follow_up: FollowUp) -> bool:
    """What is dictated or ordered keeps its words, and takes no date from an answer."""
    if ": " in new.text or not follow_up.like_a_command:
        return ": " in new.text
    opening = new.said[0] if new.said else None
    asks = opening in new.things or (referents.is_a_question(new) and not has(new.said[0], "ask", "imperative"))
    return bool(new.unknown) or not asks


def _goes_on_in_the_dark(new: Parts, focus: Focus) -> bool:
    """As do "sodium too" after a request that was passed on, and "and the visit before that" after a pulse."""
    if new.things or (new.has("labs", "vitals") and not new.pick):
        return not focus.answered and is_bare(new, *new.subject)
    of_a_visit = new.has("previous") or (new.says("at") and not focus.answered)
    return of_a_visit and new.has("encounters") and focus.kind != "visit"


def _goes_on_about_another(new: Parts, focus: Focus) -> bool:
    """As do "a supplement" after a level, "drugs?" after smoking, and "phone" after a question about her husband."""
    if focus.kind == "test" and len(new.things) == 1 and new.things[0].words[0].text == "supplement":
        return True
    if new.says("drugs") and is_bare(new, *new.topics) and focus.parts.is_social:
        return True
    of_a_person = bool(focus.parts.relatives or focus.parts.has("next-of-kin")) and new.has(*referents.CONTACT)
    return not focus.answered and (of_a_person or (new.says("both") and not new.things))


def _is_a_further_choice(new: Parts) -> bool:
    """As is "just the thyroid ones", after the labs of August."""
    words = [one.text for span in new.spans for one in span.words]
    chooses = "ones" in words or not {"just", "only"}.isdisjoint(words[:1] + words[-1:])
    return chooses and not (new.pick or new.period or new.has("wh", "polar", "is", "was", "ask", "current"))


def _leans(new: Parts, focus: Focus) -> bool:
    """Whether a request that no rule completed needs the one before it."""
    if not new.unknown and continues(new) and _goes_on_in_the_dark(new, focus):
        return True
    if _goes_on_about_another(new, focus):
        return True
    if new.unknown or not (focus.parts.subject or focus.parts.unknown):
        return False
    if not new.things and (_HALF_SAID.search(new.text) or (new.has("dose") and not new.topics)):
        return True
    if focus.kind != "visit" and _WHAT_BROUGHT_THEM.search(new.text):
        return True
    if focus.kind == "problem" and not new.things and _THE_STUDY.search(new.text):
        return True
    if _AMONG_THEM.search(new.text):  # "Any of those a statin?" is as if alone, after all her drugs.
        return not (focus.lists_current_drugs and any(Drug in senses(span) for span in new.things))
    if referents.pronoun(new):
        return not new.things
    said = {as_said(span).lower() for span in new.spans}
    if "both" in said and not new.things:
        return True
    if not new.subject:
        return not new.has("results", "attending", "returning", "preliminary", "changes", "stopped", "lot", "named")
    if focus.is_narrowed and _is_a_further_choice(new):
        return True
    if focus.kind == "test" and is_bare(new, *new.things) and all(senses(s) == {"allergens"} for s in new.subject):
        return True  # After the peanut IgE, "egg?".
    if new.things and is_bare(new, *new.things) and all(senses(span) == {"conditions"} for span in new.things):
        # After a test, "and GAD?" may be one too. After her mother's illness, "and her gout?" may be either's.
        return focus.kind == "family" if new.has("patient") else focus.kind == "test" and continues(new)
    if referents.may_be_the_relative(new, focus):
        return True
    if new.has(*referents.CONTACT) and focus.parts.has("care-team"):
        return not new.has("patient")
    if new.has("age") and not new.has("alive"):
        return new.has("was") or (focus.kind == "family" and not new.has("is"))
    return continues(new) and new.has("earlier") and is_bare(new, *new.subject, *new.pick)


def prompt_rewriter_actor() -> Actor:
    # Building these takes about as long as a follow-up is waited for.
    lexicon.phrases()
    drugs.identify(("",))
    return Actor("step-prompt-rewriter", [serve_now(REWRITE, rewrite)])
