"""Takes the diagnoses out of free text, for the roles that may read the text and not them."""

import re
from functools import cache

from tucan_actors import datafiles
from tucan_actors.language.terms import synonyms
from tucan_actors.language.words import Phrases, Word, split

HIDDEN = "[…]"

_CUES = {name: words.split() for name, words in datafiles.load(__package__, "diagnoses.yaml", dict[str, str]).items()}
_REASON = re.compile(rf"(?is)\b({'|'.join(_CUES['reason-follows']).replace('_', ' ')})\s[^;]+?(?=[.”]*(?:;|\. |$))")
_ICD_CODE = re.compile(r"\b[A-TV-Z]\d\d\.\d{1,3}\b")
_RUN = re.compile(rf"{re.escape(HIDDEN)}(?:[ -]?{re.escape(HIDDEN)})+")


def without_diagnoses(text: str) -> str:
    text = _ICD_CODE.sub(HIDDEN, _REASON.sub(rf"\1 {HIDDEN}", text))
    words, kept, at, index = split(text), [], 0, 0
    while index < len(words):
        end, things = _things().longest(words, index)
        is_one = any(thing.section == "conditions" for thing in things)
        if end <= index + 1:
            end, is_one = index + 1, _names_one(words, index, is_one)
        if is_one:
            kept += [text[at : words[index].start], HIDDEN]
            at = words[end - 1].end
        index = end
    return _RUN.sub(HIDDEN, "".join(kept) + text[at:])


def _names_one(words: list[Word], index: int, listed: bool) -> bool:
    one, before = words[index], [word.text for word in words[max(0, index - 2) : index] if word.text != "."]
    if before and before[-1] in _CUES["titles"]:
        return False
    if one.text in _CUES["everyday"]:
        return listed and one.raw.isupper()
    following = next((word.text for word in words[index + 1 : index + 3] if word.text != "'s"), "")
    named_by_it = following in _CUES["heads"] and one.text not in _CUES["before-a-head"] and one.text[-1].isalnum()
    of_an_eponym = one.text == "'s" and following in _CUES["heads"]
    return listed or named_by_it or of_an_eponym or (len(one.text) > 6 and one.text.endswith(tuple(_CUES["endings"])))


@cache
def _things() -> Phrases[synonyms.Thing]:
    """With vaccines and procedures, so that a flu shot is not taken for the flu."""
    known: Phrases[synonyms.Thing] = Phrases()
    for phrase, thing in synonyms.phrases():
        known.add(phrase, thing)
        for (key,) in thing.includes if thing.section == "conditions" else ():
            if " " in key.strip():
                known.add(key, thing)
    return known
