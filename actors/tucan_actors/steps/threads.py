"""The stay, visit or relative that a conversation is about outlasts the turn that named it.

It does so even if that turn was passed on. A later request that may be about it is never answered as if it stood alone.
"""

import re

from tucan_actors.language.grammar import has, names
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.steps import past_tense, referents, times
from tucan_actors.steps.focus import Focus, is_bare
from tucan_actors.steps.request_parts import ALSO, Parts, both_readings, joined, senses
from tucan_contracts.agents import Rewritten, Thread

OLDEST = 3
"""A turn ages an occasion by one, and by two if it was answered apart from it."""

_PAST = re.compile(r"(?i)\b(?:was|were|did|had|got|came|went|\w{2,}[^\We]ed)\b")
_PRESENT = re.compile(r"(?i)\b(?:is|are|does|do|has|have|can|should)\b|(?<=what|.how|.who)['’]s\b")
_OF_DAYS = re.compile(r"(?:on|from) \d{4}-\d\d-\d\d.*")


def after(focus: Focus) -> Thread:
    """As the last turn has left it."""
    earlier, old = focus.follow_up.thread, focus.parts
    kin = referents.kin_of(old) or (() if focus.answered and focus.kind != "family" else earlier.kin)
    if (period := _occasion(focus)) is not None:
        return Thread(period, kin=kin)
    age = earlier.age + 1 + (focus.answered and ALSO not in focus.follow_up.earlier)
    has_moved_on = old.has("current", "next", "new-topic") or (old.period and focus.answered)
    if earlier.period is None or age > OLDEST or has_moved_on:
        return Thread(kin=kin)
    return Thread(earlier.period, age, kin)


def _occasion(focus: Focus) -> str | None:
    """That of the last turn, as `Thread.period`."""
    old = focus.parts
    if old.frame or old.has("scheduling"):
        return None
    if not focus.answered:
        if focus.follow_up.thread.unclear or not _PAST.search(old.text):
            return None
        events = any(not senses(span).isdisjoint(("conditions", "procedures")) for span in old.things)
        return "" if events or old.period or old.has("encounters", "admissions", "emergencies") else None
    if _OF_DAYS.fullmatch(joined(old.period)):
        return joined(old.period)
    is_one = past_tense.is_of_a_visit(focus) or past_tense.is_of_an_episode(focus)
    return (times.of_the_reply(focus) or "") if is_one or (focus.kind == "visit" and old.period) else None


def within(thread: Thread, new: Parts) -> Rewritten | None:
    """For a request that the last turn alone does not complete."""
    if new.has("new-topic"):
        return None
    if thread.kin and referents.may_be_of_kin(new, thread.kin):
        return Rewritten(new.text, unclear=True)
    if thread.period is None or not _takes_a_time(new):
        return None
    named, is_plain = new.between(new.subject), is_bare(new, *new.subject)
    alone = f"what is the latest {named}?" if is_plain else new.text
    if thread.period:
        then = f"list the {named} {thread.period}." if is_plain else f"{new.text.rstrip(' ?.!')} {thread.period}?"
        return Rewritten(both_readings(then, alone))
    if new.things == new.subject:  # Whichever result is meant, it is among all of them.
        return Rewritten(both_readings(alone, f"list every {named}."))
    return Rewritten(new.text, unclear=True) if _PAST.search(new.text) or not thread.age else None


def _takes_a_time(new: Parts) -> bool:
    """It asks for results, or for what was prescribed, and says neither when nor "now"."""
    if not new.subject or new.period or new.frame or new.unknown or referents.pronoun(new):
        return False
    if new.has("current", "when", "since", "count", "any-result") or not all(has(one, "past") for one in new.pick):
        return False
    if _PRESENT.search(new.text) and not past_tense.lacks_its_time(new):
        return False
    if all(names(span, Measurement) or has(span, "labs", "vitals") for span in new.subject):
        return True
    return bool(_PAST.search(new.text)) and not new.things and all(has(span, "medications") for span in new.subject)
