"""Completes a follow-up that picks among the entries just listed: "which are for her gout", "any of them prn"."""

import re

from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts, period_of

_WHICH = r"(?i)(?:(?:and|is|are|was|were) )*(?:which|any|anything)(?: of (?:those|them|these)| ones?)?"
_AS_NEEDED = re.compile(rf"{_WHICH}(?: is| are)? (?:prn|as needed)\W*")
_ABNORMAL = re.compile(rf"{_WHICH}(?: is| are| was| were)? (?:abnormal|flagged|out of range)\W*")
_RESOLVED = re.compile(r"(?i)(?:(?:and|is|has) )*anything(?: else)? resolved\W*")
_FOR = re.compile(r"(?i)(?:and )?which (?:of (?:those|them|these) |ones? )?(?:is|are) (for .+)")
_WHAT_TIME = re.compile(r"(?i)(?:and )?(?:at )?what time(?: is (?:it|that))?\W*")
_FOUND = re.compile(r"(?i)(?:and )?find (?:anything|something|much)\W*")
_THE_FIRST = re.compile(
    r"(?i)(?:and )?(?:what|when|who|where) (?:time |day |date )?is (the (?:first|next) one)(?: for| with)?\W*$"
)


def among_the_drugs(new: Parts, focus: Focus) -> str | None:
    if not focus.lists_current_drugs:
        return None
    if found := _FOR.fullmatch(new.text):
        return f"what is the patient taking {found[1]}"
    return "list the patient's prn meds." if _AS_NEEDED.fullmatch(new.text) else None


def among_the_labs(new: Parts, focus: Focus) -> str | None:
    old = focus.parts
    listed = focus.answered and old.has("labs") and not (old.things or old.unknown or old.pick) and len(old.topics) == 1
    return f"any abnormal labs {period_of(old.period)}?" if listed and _ABNORMAL.fullmatch(new.text) else None


def among_the_problems(text: str, focus: Focus) -> str | None:
    return "list the patient's resolved problems." if _RESOLVED.fullmatch(text) and focus.kind == "problem" else None


def among_the_appointments(text: str, focus: Focus) -> str | None:
    """Alone, "what time is the first one" asks for a free slot."""
    if _WHAT_TIME.fullmatch(text) and focus.days and focus.parts.has("scheduling", "returning"):
        return focus.parts.text  # Its lines give the time.
    if not (first := _THE_FIRST.match(text)):
        return None
    old, days = focus.parts, focus.days
    all_to_come = focus.visit == "appointment" and bool(days) and not old.period and days[0] >= old.today
    return text.replace(first[1], "the patient's next appointment") if all_to_come else None


def among_the_findings(text: str, focus: Focus) -> str | None:
    """Alone, "find anything" asks for a free slot."""
    asks = _FOUND.fullmatch(text) and focus.kind == "procedure" and focus.name
    return f"what did the patient's {focus.singled_out} show?" if asks else None
