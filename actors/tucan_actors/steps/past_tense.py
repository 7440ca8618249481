"""The simple past needs a time: after a stay was shown, "did she get antibiotics" is about that stay."""

import re

from tucan_actors.language.grammar import names
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.steps import times
from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts, both_readings, joined

_PAST = re.compile(r"(?i)\b(?:(?:was|were|did) (?!(?:it|that|this|those)\b)|(?:if|whether) s?he (?:had|got)\b)")
_POINTS = re.compile(r"(?i)\b(?:did they|what (?:was|were) the)\b")
_FINDS = re.compile(r"(?i)\bdid they (?:find|see|diagnose)\b")
_PRESCRIBED = re.compile(
    r"(?i)(?:and )?(?:(?:what )?did (?:we|they) prescribe(?: her| him)?(?: anything)?"
    r"|(?:what was|(?:was )?anything) prescribed)\W*"
)
_OF_ALL_TIME = re.compile(r"(?i)\b(?:try|tried|both)\b")
_OWNED = re.compile(r"(?<!give) (?:her|his) $")
_DATED = ("labs", "vitals", "imaging", "medications", "procedures", "immunizations")
_TIMELESS = "when since why count findings whole-series started began current dose reaction".split()


def lacks_its_time(new: Parts) -> bool:
    if not _PAST.search(new.text) or new.period or new.pick or new.frame:
        return False
    return not (new.has(*_TIMELESS) or _OF_ALL_TIME.search(new.text))


def dated(new: Parts, focus: Focus) -> str | None:
    """None if it is about an event that the last reply did not single out."""
    if focus.kind == "visit" and _PRESCRIBED.fullmatch(new.text):
        period = times.of_the_reply(focus)
        return period and f"what medications were prescribed {period}?"
    if not (lacks_its_time(new) and _can_be_dated(new) and _gives_the_time(focus, new)):
        return new.text
    if _FINDS.search(new.text):  # A problem that was active then need not have been found then.
        return f"what did the patient's {focus.singled_out} show?" if focus.kind == "procedure" and focus.name else None
    asked_for = "" if focus.kind == "visit" else joined(focus.parts.period)
    period = asked_for or times.of_the_reply(focus)
    then = f"{new.text.rstrip(' ?.!')} {period}?"
    # It may as well be a new question. A named entry of another time is shown anyway, and a result or a list is not.
    is_of_it = _POINTS.search(new.text) and (focus.kind == "visit" or focus.parts.period)
    if all(names(one, Measurement) for one in new.things) and not is_of_it:
        return both_readings(then, new.text) if period else new.text
    return then if period else None


def _can_be_dated(new: Parts) -> bool:
    """There is only one of "his colonoscopy"."""
    before = (new.text[: one.words[0].start].lower() for one in new.things if not names(one, Measurement))
    return bool(new.things or new.has(*_DATED)) and not any(_OWNED.search(one) for one in before)


def _gives_the_time(focus: Focus, new: Parts) -> bool:
    old, points = focus.parts, bool(_POINTS.search(new.text))
    if not focus.answered or old.frame:
        return focus.kind in ("visit", "procedure") and points
    if old.period and not old.has("scheduling"):
        return True
    of_a_drug = bool(new.things) and all(names(one, Drug) and not names(one, Measurement) for one in new.things)
    match focus.kind:
        case "visit":
            return is_of_a_visit(focus)
        case "procedure":
            return "they" in new.text.lower().split() or (of_a_drug and len(focus.days) == 1)
        case "problem" | "other":
            of_its_care = points or (bool(new.things) and not any(names(one, Measurement) for one in new.things))
            return is_of_an_episode(focus) and of_its_care
    return False


def is_of_a_visit(focus: Focus) -> bool:
    if focus.kind != "visit" or focus.visit == "appointment":
        return False
    return bool(focus.days) and (focus.visit != "visit" or bool(focus.parts.pick))


def is_of_an_episode(focus: Focus) -> bool:
    old = focus.parts
    if focus.kind not in ("problem", "other") or not old.has("latest", "when") or old.has("began", "started"):
        return False
    return 0 < len(focus.days) <= 1 + (focus.kind == "problem")
