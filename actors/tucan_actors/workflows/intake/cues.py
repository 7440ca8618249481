"""The patterns of `cues.yaml`."""

import re

from tucan_actors import datafiles
from tucan_actors.language import answers
from tucan_actors.language.small_talk import classify

WRITTEN = datafiles.load(__package__, "cues.yaml", dict[str, str])
CUES = {name: re.compile(pattern.replace("\n", ""), re.IGNORECASE) for name, pattern in WRITTEN.items()}


def bare(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).strip(" .!?")


def says(cue: str, text: str) -> bool:
    return bool(CUES[cue].fullmatch(bare(text)))


def verdict(text: str, language: str) -> bool | None:
    """Only a plain yes or no: "yes, 88" confirms nothing."""
    heard = answers.yes_no(text, language)
    return heard.value if heard and heard.sure and (classify(text).kind or says("few-words", text)) else None


def is_nothing(text: str, language: str) -> bool:
    return says("nothing", text) or verdict(text, language) is False


def addition(text: str, language: str) -> str:
    """What "and", "as well" and the like bring in. Empty without one of them."""
    found = CUES[f"adding-{language}"].fullmatch(bare(text))
    return next(filter(None, found.groups()), "") if found else ""


def without_lead_in(text: str) -> str:
    found = CUES["lead-in"].match(text := bare(text))
    return text[found.end() :] if found else text
