"""Takes diagnoses, and the complaints and drugs that give one away, out of text that staff read."""

import re
from collections.abc import Iterator
from functools import cache

from tucan_actors import datafiles
from tucan_actors.language.spelling import dictionary
from tucan_actors.language.terms import drugs, synonyms
from tucan_actors.language.words import Phrases, Word, split

HIDDEN = "[…]"

_CUES = {name: words.split() for name, words in datafiles.load(__package__, "diagnoses.yaml", dict[str, str]).items()}
_REASON = re.compile(rf"(?is)\b({'|'.join(_CUES['reason-follows']).replace('_', ' ')})\s[^;]+?(?=[.”]*(?:;|\. |$))")
_ICD_CODE = re.compile(r"\b[A-TV-Z]\d\d\.\d{1,3}\b")
_RUN = re.compile(rf"{re.escape(HIDDEN)}(?:[ -]?{re.escape(HIDDEN)})+")
_DOSE = re.compile(r"(?i)\s*\d[\d.,/]*\s*(?:mg|mcg|µg|g|ml|iu|ie|units?)\b")
_COMPLAINT = re.compile("|".join(_CUES["complaints"]).replace("*", "[a-z]*"))


def without_diagnoses(text: str) -> str:
    text = _ICD_CODE.sub(HIDDEN, _REASON.sub(rf"\1 {HIDDEN}", text))
    words, kept, at = split(text), [], 0
    for first, end in _clinical(text, words):
        dose = _DOSE.match(text, words[end - 1].end)
        kept += [text[at : words[first].start], HIDDEN]
        at = max(at, dose.end() if dose else words[end - 1].end)
    return _RUN.sub(HIDDEN, "".join(kept) + text[at:])


def _clinical(text: str, words: list[Word]) -> Iterator[tuple[int, int]]:
    """Stretches of words, which may overlap."""
    index = 0
    while index < len(words):
        end, found = _things().longest(words, index)
        if end > index + 1:
            if any(found):
                yield _phrase_around(words, index, end) if _is_a_complaint(words, end - 1) else (index, end)
        elif _follows_a_title(words, index):
            pass
        elif _is_a_complaint(words, index):
            first, end = _phrase_around(words, index, index + 1)
            yield first, end
        elif _names_one(words, index, any(found)) or _is_a_drug(text, words, index):
            yield index, index + 1
        index = max(end, index + 1)


def _follows_a_title(words: list[Word], index: int) -> bool:
    before = [word.text for word in words[max(0, index - 2) : index] if word.text != "."]
    return bool(before) and before[-1] in _CUES["titles"]


def _is_a_complaint(words: list[Word], index: int) -> bool:
    """Two capitals in a row make it a name: "call Amy Mole"."""
    one = words[index]
    is_a_name = index > 1 and one.raw.istitle() and words[index - 1].raw.istitle()
    return bool(_COMPLAINT.fullmatch(one.singular) or _COMPLAINT.fullmatch(one.text)) and not is_a_name


def _phrase_around(words: list[Word], first: int, end: int) -> tuple[int, int]:
    """From the word that leads into it to the end of its clause. The first word says what is to be done."""
    while first > 1 and words[first - 1].text.isalnum() and words[first - 1].text not in _CUES["leads"]:
        first -= 1
    while end < len(words) and words[end].text[-1].isalnum() and words[end].text not in _CUES["ends"]:
        end += 1
    return first, end


def _is_a_drug(text: str, words: list[Word], index: int) -> bool:
    """One that the table lacks shows by its ending, or as an unheard-of word where a drug would stand."""
    one = words[index]
    if len(one.text) > 6 and one.text.endswith(tuple(_CUES["drug-endings"])):
        return True
    before = [word.text for word in words[max(0, index - 3) : index] if word.text not in _CUES["before-a-head"]]
    beside = {*before[-1:], *(word.text for word in words[index + 1 : index + 2])}
    cued = not beside.isdisjoint(_CUES["beside-a-drug"]) or _DOSE.match(text, one.end)
    return bool(cued) and len(one.text) > 3 and one.text.isalpha() and one.text not in dictionary()


def _names_one(words: list[Word], index: int, listed: bool) -> bool:
    one = words[index]
    if one.text in _CUES["everyday"]:
        return listed and one.raw.isupper()
    following = next((word.text for word in words[index + 1 : index + 3] if word.text != "'s"), "")
    named_by_it = following in _CUES["heads"] and one.text not in _CUES["before-a-head"] and one.text[-1].isalnum()
    of_an_eponym = one.text == "'s" and following in _CUES["heads"]
    return listed or named_by_it or of_an_eponym or (len(one.text) > 6 and one.text.endswith(tuple(_CUES["endings"])))


@cache
def _things() -> Phrases[bool]:
    """Whether each is left out. With vaccines and procedures, so that a flu shot is not taken for the flu."""
    known: Phrases[bool] = Phrases()
    for phrase, thing in synonyms.phrases():
        known.add(phrase, thing.section == "conditions")
        for (key,) in thing.includes if thing.section == "conditions" else ():
            if " " in key.strip():
                known.add(key, True)
    for phrase, drug in drugs.phrases():
        if not drug.by_purpose:
            known.add(phrase, True)
    return known
