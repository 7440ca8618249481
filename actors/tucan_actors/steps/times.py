"""Puts a date in place of a follow-up's "then", "since" or "the year before"."""

import re

from tucan_actors.language.grammar import has, names
from tucan_actors.language.periods import MONTHS, Period
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.steps import idioms
from tucan_actors.steps.focus import Focus, continues, is_bare
from tucan_actors.steps.request_parts import Parts, joined

_MONTH = "|".join(name for name in MONTHS if len(name) > 3)
_OF_A_MONTH = re.compile(rf"(?i)\b(?:the ({_MONTH}) ones?|({_MONTH})['’]s(?=\W*$))")
_A_YEAR = re.compile(r"\b\d{4}\b")
_JUST_A_MONTH = re.compile(rf"(?i)^((?:and|what about|how about) )({_MONTH}|may)(?=\W*$)")


def dated(new: Parts, focus: Focus) -> str | None:
    """None if the follow-up points at a time that the last turn did not single out."""
    text = _OF_A_MONTH.sub(lambda found: f"the one in {found[1] or found[2]}", new.text)
    text = _JUST_A_MONTH.sub(r"\1in \2", text)
    if not (text := _with_its_year(Parts.of(text, new.today), focus)):
        return None
    words = split(text.rstrip(" ?.!") + " $")
    for start in range(len(words)):
        end, found = idioms.phrases("times").longest(words, start)
        if found == ["study"] and not (
            focus.kind == "procedure" and any(names(one, Measurement) for one in new.things)
        ):
            continue
        if found == ["before"] and not _is_another_test(new, focus):  # "The A1c before that" is the previous one.
            continue
        if found and _points_at_a_time(new, str(found[0]), [one.text for one in words[:start]]):
            last = words[end - 1 - (words[end - 1].text == "$")]
            period = _period(str(found[0]), focus, from_it=new.has("trend"))
            return period and f"{text[: words[start].start]}{period}{text[last.end :]}"
    return text


def _with_its_year(new: Parts, focus: Focus) -> str:
    """After the visits of 2020, "the July one" is not that of the latest July. Empty if the year is in doubt."""
    month, old = _asked_period(new), focus.parts
    leans = not new.subject or (continues(new) and is_bare(new, *new.subject, *new.period))
    if not (leans and len(new.period) == 1 and new.has("yearless") and month and month.first):
        return new.text
    if new.says("last", "this", "next", "past") or new.has("scheduling") or old.has("scheduling"):
        return new.text
    shown = {day.year for day in focus.days if day.month == month.first.month}
    named = {int(year) for year in _A_YEAR.findall(joined(old.period))}
    if month.first.year in shown | named:
        return new.text
    if len(shown) == 1 and (shown <= named or new.says("one")):
        return new.replaced(new.period, f"{new.between(new.period)} {min(shown)}")
    return "" if named and not old.says("since", "after") else new.text


def _asked_period(request: Parts) -> Period | None:
    return next((one for span in request.period for one in span.meanings if isinstance(one, Period)), None)


def _is_another_test(new: Parts, focus: Focus) -> bool:
    asked, earlier = (
        {m for span in one.things for m in span.meanings if isinstance(m, Measurement)} for one in (new, focus.parts)
    )
    return bool(asked) and asked.isdisjoint(earlier)


def of_the_reply(focus: Focus) -> str | None:
    """In words: the one day or stay that the last reply gave, or else the period that was asked for."""
    return _period("day", focus, from_it=False)


def _points_at_a_time(new: Parts, kind: str, before: list[str]) -> bool:
    """Neither "what is her sodium then" nor "how long since" does, and "how old was she then" asks for one."""
    if kind == "together":  # Two drugs are taken "at the same time" as each other.
        return len(new.things) < 2
    if new.has("age", "age-then") or (kind == "after" and not any(map(str.isalpha, before))):
        return False
    if kind == "day" and new.text.lower().rstrip(" ?.").endswith("then") and "back" not in before:
        return not (new.has("previous", "earlier", "when") or (new.has("is") and not new.has("was")))
    return not (kind == "after" and any(has(span, "since", "when") for span in new.aspect))


def _period(kind: str, focus: Focus, from_it: bool) -> str | None:
    old, days = focus.parts, focus.days
    asked = _asked_period(old)
    if kind == "period" and not focus.answered:
        return None
    if kind == "period" or (kind == "day" and asked and len(days) != 1):
        return joined(old.period) or None
    if kind == "year-before":
        day = asked.first if asked else max(days, default=None)
        return f"in {day.year - 1}" if day else None
    if kind == "before" and focus.kind == "visit" and 0 < len(days) <= 2:
        return f"before {days[0]}"
    if kind == "after" and focus.kind == "visit" and 0 < len(days) <= 2:
        return f"after {days[-1]}"
    if len(days) == 2 and kind == "day" and (focus.visit == "admission" or focus.kind == "problem"):
        return f"from {days[0]} to {days[1]}"
    lead = {"around": "around", "before": "before", "after": "since" if from_it else "after"}.get(kind, "on")
    return f"{lead} {days[0]}" if len(days) == 1 else None
