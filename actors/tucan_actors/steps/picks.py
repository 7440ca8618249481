"""Which of the earlier subject's records a follow-up means: what it keeps of the pick and the period before it."""

import re

from tucan_actors.language.bounds import Bound
from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import Nth, Span
from tucan_actors.language.periods import Period
from tucan_actors.language.words import split
from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts, as_said, joined, period_of, steps_back

_OF_DAYS = re.compile(r"(?:on|from) (\d{4}-\d\d-\d\d)( to .*)?")
_OF_ALL_TIME = re.compile(r"(?i)\b(?:ever|all time|on record|on file)\b")
QUESTIONS = ("when", "why", "who", "where", "since", "prescriber", "performer", "which-side", "happened", "age-then")
WORDED = (*QUESTIONS, *"dose started reaction stage findings lot refills severity verified complications".split())
"""The fields that a question asks for, as against those that it asks to have judged."""


def picks_and_period(new: Parts, old: Parts, focus: Focus) -> tuple[str, str] | None:
    """In words. None if they cannot be told."""
    picks = " ".join("ever" if as_said(span) == "before" else as_said(span) for span in new.pick or old.pick)
    period = period_of(new.period or old.period)
    if new.has("current") and not (new.pick or new.period) and (focus.kind == "test" or old.period):
        return "latest" if focus.kind == "test" else "current", ""  # "Is it normal now?"
    if new.pick and not old.things and not new.has("past", "all"):  # The latest of those that were stopped.
        picks = f"{picks} {joined([span for span in old.pick if has(span, 'past')])}".rstrip()
    if not new.period and focus.kind == "test" and (days := _OF_DAYS.fullmatch(period)):
        period = _beyond_those_days(new, days)
    elif not new.period and focus.kind == "test" and new.has("trend") and new.has("is") and not new.has("versus-last"):
        starts = [one.first for span in old.period for one in span.meanings if isinstance(one, Period)]
        period = f"since {starts[0]}" if starts and starts[0] else period  # "Has it come down" is up to now.
    if new.has("been") and new.has("judged", "abnormal") and not (new.pick or new.period) and focus.kind == "test":
        return "ever", period  # "Has it been high?"
    bounded = any(names(span, Bound) for span in new.aspect) and not (new.pick or new.period or new.has("current"))
    if bounded and not new.says("it", "that", "this", "she", "he"):
        return "" if period else "ever", period  # "Any over 140?" is not only of the one just given.
    if new.has("since") and old.has("past") and not new.pick:  # "How long" is not about its end.
        picks = "ever"
    if (
        new.pick
        and not new.period
        and (new.has("been") or period.endswith("ago") or _OF_ALL_TIME.search(new.text))
        and not new.has("previous", "earlier")
    ):
        period = ""  # "The highest it's been" is of all time.
    if new.has("first") and period.startswith(("after ", "since ")) and not new.period:
        period = ""
    if focus.kind == "test" and new.says("time") and new.has("latest") and steps_back(old) == 1 and not new.aspect:
        return "last two", ""  # "What was it last time" may be the one just given, or the one before.
    if new.has("next"):
        return (picks, joined(new.period)) if focus.kind == "visit" and not new.has("was", "polar") else None
    if not new.period and any(has(span, "latest", "all") for span in new.pick):
        period = ""
        if all(has(span, "all") for span in new.pick):  # "And ever?" asks the same without the period.
            picks = f"{joined([span for span in old.pick if not has(span, 'latest')])} {picks}".lstrip()
    if new.has("versus-last") and steps_back(old) != 1:
        return None
    if any(has(span, "previous") or as_said(span) == "before" for span in new.pick) and not new.has("judged"):
        if new.has("trend") or len(new.pick) > 1:
            return None
        if new.says("ones"):
            return ("every", f"before {focus.days[0]}") if focus.days else None
        if (back := steps_back(old)) is None:
            dated = len(focus.days) == 1 and focus.kind == "test" and not old.has("highest", "lowest", "first")
            return ("latest", f"before {focus.days[0]}") if dated else None
        picks = {1: "previous", 2: "third latest"}.get(back, f"{back + 1}th latest")
    elif new.period and not new.pick and (new.has("check", "done") or any(map(_counts_back, old.pick))):
        picks = ""
    elif not new.pick and any(not has(span, *WORDED, "judged", "abnormal") for span in new.aspect):
        picks = joined([span for span in old.pick if has(span, "all")])  # "Was it over 4" is not of the last three.
    return picks, period


def _counts_back(span: Span) -> bool:
    return has(span, "latest", "previous") or names(span, Nth)


def _beyond_those_days(new: Parts, days: re.Match[str]) -> str:
    """Neither "has it been high" nor "did it come down" is about the day or the stay that was last asked about."""
    said = {one.text for one in split(new.text)}
    if new.has("trend"):
        return days[0] if new.has("versus-last") or said >= {"was", "that"} else f"since {days[1]}"
    of_the_stay = days[2] and new.has("highest", "lowest", "mean", "first")
    leaves = new.pick or new.has("been") or not said.isdisjoint(("back", "still"))
    return "" if leaves and not (of_the_stay or new.has("previous", "earlier")) else days[0]
