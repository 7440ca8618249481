"""Yes and no, and what is said about the form itself."""

import re
from functools import cache
from typing import Literal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.said import LONGEST, english, expression, is_a_request, pattern, plain, words_of
from tucan_actors.language.small_talk import classify

Intent = Literal["skip", "back", "review", "complete", "repeat", "cancel", "unsure", "correct"]
_OF_SMALL_TALK: dict[str | None, Intent] = {"repeat": "repeat", "cancel": "cancel", "maybe": "unsure"}
_GRUNTS = dict.fromkeys(("uh huh", "mhm", "mm hmm", "mmhmm"), True) | dict.fromkeys(("uh uh", "nuh uh", "mm mm"), False)


class _File(Struct, frozen=True):
    polite: str
    lead: str
    intents: dict[Intent, str]
    elsewhere: str
    pause: str
    idle: str


@cache
def _file() -> _File:
    return datafiles.load(__package__, "intents.yaml", _File)


def intent(text: str, language: str) -> Intent | None:
    """Either language is understood, whichever the form is in."""
    file, words = _file(), plain(text)
    said = " ".join(one for one in words if one not in file.polite.split())
    if len(text) > LONGEST or re.search(file.elsewhere, said) or " ".join(words) in _GRUNTS:
        return None
    if expression(f"(?:(?:{file.pause}) )+").fullmatch(
        "".join(f"{one} " for one in words if one not in file.idle.split())
    ):
        return "repeat"
    for name, written in file.intents.items():
        if expression(f"{file.lead}(?:{written})").fullmatch(said):
            return name
    found = _OF_SMALL_TALK.get(classify(text).kind)
    return (
        None
        if found == "unsure" and (yes_no(text, language) or not pattern("unknown").search(english(text, language)))
        else found
    )


def yes_no(text: str, language: str) -> Heard[bool] | None:
    """A maybe is neither."""
    if len(text) > LONGEST:
        return None
    grunt = " ".join(plain(text))
    if grunt in ("y", "j", "n", "doch", "ja doch"):
        return Heard(grunt != "n", True)
    if grunt in _GRUNTS:
        return Heard(_GRUNTS[grunt], False)
    said, kind = english(text, language), classify(text).kind
    if kind in ("yes", "no") and not pattern("unknown").search(said):
        return Heard(kind == "yes", "?" not in text and not pattern("soft no").fullmatch(said))
    if is_a_request(said):
        return None
    if changed := re.fullmatch(r"(?:yes|no)\b.* (?:sorry|wait|i meant?|actually)(?: ,)? ((?:yes|no)\b.*)", said):
        found = _polar(changed[1])
        return found and Heard(found.value, False)
    found = _polar(said)
    return None if kind in ("maybe", "repeat") and found and (found.value or found.sure) else found


def _polar(said: str) -> Heard[bool] | None:
    said = re.sub(r"^(?:(?:actually|honestly|sorry|unfortunately|sadly|luckily|thankfully|,) )+", "", _trimmed(said))
    if pattern("soft no").fullmatch(said):
        return Heard(False, False)
    if pattern("unknown").search(said) or pattern("doubt").search(said):
        return None
    for name, value, sure in (("firm no", False, True), ("firm yes", True, True), ("soft yes", True, False)):
        if pattern(name).fullmatch(said):
            return Heard(value, sure)
    first, _, rest = said.partition(" ")
    words = set(rest.split())
    denied, wavering = bool(words & words_of("negations")), bool(words & {"but", "except", "only", "although", "if"})
    if first == "yes":
        if re.match(r"(?:, |well )*(?:no|not really)\b", rest):
            return Heard(False, False)
        # "Yes, I don't" may mean either, unlike "yes, I don't sleep well at all".
        if rest.startswith("or ") or (denied and not wavering and len(words) < 6):
            return None
        return Heard(True, not wavering and not denied and "used" not in words)
    if first == "no" and ("yes" in words or pattern("firm yes").fullmatch(rest.lstrip(", "))):
        return None
    if first == "no":
        # "No, 88" and "no, it's Smith" are corrections.
        if not denied and pattern("another value").search(rest):
            return None
        if re.match(
            r"(?:,|i|it|not|no|never|none|nothing|that|there|we|he|she|my|sir|maam|dear|love|doctor)\b|,", rest
        ):
            return Heard(False, not wavering)
        return Heard(False, False) if len(words) <= 3 and not words & {"problem", "doubt", "worries", "1"} else None
    if re.fullmatch(r"(?:i|it) (?:\w+ ){1,4}, yes", said) and not denied:
        return Heard(True, False)
    clause, comma, _ = said.partition(" , ")
    found = _polar(clause) if comma and not (denied and pattern("firm yes").fullmatch(clause)) else None
    return found and Heard(found.value, False)


def _trimmed(said: str) -> str:
    return " ".join(pattern("filler").sub(" ", said).split()).strip(" ,")
