"""The stay, visit or relative that a conversation is about outlasts the turn that named it.

It does so even if that turn was passed on. A later request that may be about it is never answered as if it stood alone.
"""

import re

from msgspec.structs import replace

from tucan_actors.language.grammar import has, names
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.steps import past_tense, referents, times
from tucan_actors.steps.focus import DAY, Focus, is_bare
from tucan_actors.steps.request_parts import ALSO, UNITS, Parts, both_readings, joined, latest_of, senses
from tucan_contracts.agents import Rewritten, Thread

OLDEST = 3
"""A turn ages an occasion by one, and by two if it was answered apart from it."""
OLDEST_KIN = 1

_PAST = re.compile(r"(?i)\b(?:was|were|did|had|got|came|went|\w{2,}[^\We]ed)\b")
_ASKS_OF_THE_PAST = re.compile(r"(?i)\b(?:was|were|did|had|got|came|went)\b|[^\We]ed\W*$")
_PRESENT = re.compile(r"(?i)\b(?:is|are|does|do|has|have|can|should)\b|(?<=what|.how|.who)['’]s\b")
_OF_DAYS = re.compile(r"(?:on|from) \d{4}-\d\d-\d\d.*")
_VISITS = ("encounters", "admissions", "emergencies")
_OF_A_STAY = re.compile(r"(?i)\b(?:on|at|by|upon) (?:the day of )?(?:admission|discharge)\b|\bthe (?:admission|stay)\b")
_TIMELESS = ("current", "when", "since", "count", "any-result", "controlled", "up-to-date", *UNITS)


def after(focus: Focus) -> Thread:
    """As the last turn has left it."""
    follow_up, earlier, old = focus.follow_up, focus.follow_up.thread, focus.parts
    if follow_up.other_chart:
        return Thread()
    thread = _with_its_relative(focus)
    if (period := _occasion(focus)) is not None:
        return replace(thread, period=period)
    had_both_readings = ALSO in follow_up.earlier
    age = earlier.age + 1 + (focus.answered and not had_both_readings)
    has_moved_on = old.has("current", "next") or (old.period and focus.answered and not earlier.dated)
    if earlier.period is None or age > OLDEST or has_moved_on:
        return thread
    return replace(thread, period=earlier.period, age=age)


def _with_its_relative(focus: Focus) -> Thread:
    earlier = focus.follow_up.thread
    if not earlier.unclear and (kin := referents.kin_of(focus.parts)):
        return Thread(kin=kin)
    if not earlier.unclear and focus.kind == "family":  # The reply may have named anyone.
        return Thread(kin=("relative",))
    is_over = earlier.kin_age >= OLDEST_KIN or (focus.answered and focus.kind != "family")
    return Thread() if is_over or not earlier.kin else Thread(kin=earlier.kin, kin_age=earlier.kin_age + 1)


def as_it_still_holds(focus: Focus, thread: Thread) -> Focus:
    """Without the dates of another patient's stay, or of one that the talk has left."""
    follow_up = focus.follow_up
    readings = follow_up.earlier.split(ALSO)
    has_ended = follow_up.thread.period is not None and thread.period is None and len(readings) > 1
    if not (follow_up.thread.dated and (follow_up.other_chart or has_ended)):
        return focus
    undated = next((one for one in readings if not DAY.search(one)), "")
    return Focus(replace(follow_up, earlier=undated, reply=follow_up.reply if undated else None))


def handed_on(found: Rewritten, thread: Thread, new: Parts, focus: Focus) -> Rewritten:
    """After a request that could not be completed, the one before it is still the earlier one."""
    follow_up, earlier = focus.follow_up, focus.follow_up.thread
    if found.unclear:
        if thread.period is None and times.dated(new, focus) is None:  # It says "at the time".
            thread = replace(thread, period="")
        strayed = earlier.strayed or bool(new.things or new.topics) or (earlier.dated and follow_up.other_chart)
        return replace(found, thread=replace(thread, unclear=True, strayed=strayed, dated=earlier.dated))
    repeats = found.text == follow_up.earlier
    dated = earlier.dated if repeats else not {*DAY.findall(found.text)} <= {*DAY.findall(new.text)}
    return replace(found, thread=replace(thread, dated=dated))


def _occasion(focus: Focus) -> str | None:
    """That of the last turn, as `Thread.period`."""
    old = focus.parts
    if old.frame or (old.has("scheduling") and focus.answered):
        return None
    if not focus.answered:
        if focus.follow_up.thread.unclear or not _PAST.search(old.text):
            return None
        events = any(not senses(span).isdisjoint(("conditions", "procedures")) for span in old.things)
        is_new = events or old.period or old.has(*_VISITS)
        return "" if is_new or (old.things and focus.follow_up.thread.period is None) else None
    if _OF_DAYS.fullmatch(joined(old.period)):  # Dates that were only one of two readings do not renew it.
        is_a_guess = ALSO in focus.follow_up.earlier and focus.follow_up.thread.period == joined(old.period)
        return None if is_a_guess else joined(old.period)
    is_one = past_tense.is_of_a_visit(focus) or past_tense.is_of_an_episode(focus)
    return (times.of_the_reply(focus) or "") if is_one or (focus.kind == "visit" and old.period) else None


def within(thread: Thread, new: Parts, focus: Focus) -> Rewritten | None:
    """For a request that the last turn alone does not complete."""
    if thread.kin and referents.may_be_of_kin(new, thread.kin):
        return Rewritten(new.text, unclear=True)
    of_a_stay = all(names(span, Measurement) for span in new.things) and new.things and _OF_A_STAY.search(new.text)
    if thread.period is None:  # After an illness, it may be the stay for that illness.
        return Rewritten(new.text, unclear=True) if of_a_stay and focus.kind == "problem" and focus.name else None
    if new.things and new.has("was") and new.says("yet", "already"):
        return Rewritten(new.text, unclear=True)
    if of_a_stay:
        if focus.answered and focus.visit == "admission" and focus.parts.has("latest"):
            return None  # Alone, it is about the latest stay too.
        of_this_one = f"list the {new.between(new.things)} {thread.period}."
        return Rewritten(of_this_one if thread.period else new.text, unclear=not thread.period)
    if not _takes_a_time(new):
        return None
    named, is_plain = new.between(new.subject), is_bare(new, *new.subject)
    is_past = bool(_ASKS_OF_THE_PAST.search(new.text))
    alone = latest_of(named) if is_plain else new.text
    if thread.period:
        then = f"list the {named} {thread.period}." if is_plain else f"{new.text.rstrip(' ?.!')} {thread.period}?"
        return Rewritten(both_readings(then, alone) if is_past else both_readings(alone, then))
    if new.things == new.subject:  # Whichever result is meant, it is among all of them.
        return Rewritten(both_readings(alone, f"list every {named}."))
    return Rewritten(new.text, unclear=True) if is_past or not thread.age else None


def _takes_a_time(new: Parts) -> bool:
    """It asks for results, or for what was prescribed, and says neither when nor "now"."""
    if not new.subject or new.period or new.frame or new.unknown or referents.pronoun(new):
        return False
    if new.has(*_TIMELESS) or not all(has(one, "past") for one in new.pick):
        return False
    if _PRESENT.search(new.text) and not past_tense.lacks_its_time(new):
        return False
    if new.is_social:
        return False
    if all(names(span, Measurement) or has(span, "labs", "vitals") for span in new.subject):
        return True
    of_drugs = not new.things and all(has(span, "medications") for span in new.subject)
    return of_drugs and bool(_ASKS_OF_THE_PAST.search(new.text))
