"""The simple past needs a time: after a stay was shown, "did she get antibiotics" is about that stay."""

import re

from tucan_actors.language.grammar import names
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.steps import times
from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts

_PAST = re.compile(r"(?i)(?:(?:and|so|ok|okay)\W+)*(?:what (?:\w+ )?)?(?:was|were|did) (?!(?:it|that|this|those)\b)")
_POINTS = re.compile(r"(?i)\b(?:did they|what (?:was|were) the)\b")
_FINDS = re.compile(r"(?i)\bdid they (?:find|see|diagnose)\b")
_PRESCRIBED = re.compile(r"(?i)(?:and )?(?:what )?did (?:we|they) prescribe(?: her| him)?(?: anything)?\W*")
_OF_A_DAY = ("labs", "vitals", "imaging")


def lacks_its_time(new: Parts) -> bool:
    return bool(_PAST.match(new.text)) and not (new.period or new.pick or new.frame)


def dated(new: Parts, focus: Focus) -> str | None:
    """None if it is about an event that the last reply did not single out."""
    if not lacks_its_time(new):
        return new.text
    if focus.kind == "visit" and _PRESCRIBED.fullmatch(new.text):
        period = times.of_the_reply(focus)
        return period and f"what medications were prescribed {period}?"
    if not (new.things or new.has(*_OF_A_DAY)) or not _gives_the_time(focus, new):
        return new.text
    if _FINDS.search(new.text):  # A problem that was active then need not have been found then.
        return f"what did the patient's {focus.singled_out} show?" if focus.kind == "procedure" and focus.name else None
    period = times.of_the_reply(focus)
    then = f"{new.text.rstrip(' ?.!')} {period}?"
    if new.has("patient") and any(names(one, Measurement) for one in new.things) and not _POINTS.search(new.text):
        return f"{then} {new.text}" if period else new.text  # "What was her A1c" may as well be a new question.
    return then if period else None


def _gives_the_time(focus: Focus, new: Parts) -> bool:
    old, points = focus.parts, bool(_POINTS.search(new.text))
    if not focus.answered or old.frame:
        return focus.kind in ("visit", "procedure") and points
    of_a_drug = bool(new.things) and all(names(one, Drug) and not names(one, Measurement) for one in new.things)
    match focus.kind:
        case "visit":
            return bool(focus.days) and focus.visit != "appointment" and (focus.visit != "visit" or bool(old.pick))
        case "drug":
            return bool(old.period) and of_a_drug
        case "procedure":
            return points and (len(focus.days) == 1 or "they" in new.text.lower().split())
        case "problem" | "other":
            is_one = 0 < len(focus.days) <= 1 + (focus.kind == "problem") and old.has("latest", "when")
            return is_one and (of_a_drug or points)
    return False
