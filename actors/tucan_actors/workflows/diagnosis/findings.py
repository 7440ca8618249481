"""The clinician's findings: their own words, and which signs of the table those affirm and deny."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.messages import Catalogue
from tucan_actors.language.terms import drugs
from tucan_actors.language.words import Phrases, split
from tucan_actors.urgent.signs import is_denied, is_past, signs_in
from tucan_actors.workflows.diagnosis.table import TABLE
from tucan_actors.workflows.diagnosis.words import WORDS

SENTENCE_END = re.compile(r"(?<=[^\W\d]{4}[.!])\s+|(?<=\d[.!])\s+(?=[A-ZÄÖÜ])|(?<=\?)\s+(?=\w+ )|\s*\n\s*")
_LIST_GAP = re.compile(r"\s*(?:,?\s(?:and|und|&)\s|,\s|(?<=[A-Za-z])/(?=[A-Za-z]))\s*")

_SIGNS: Phrases[object] = Phrases()
for _sign, _listed in TABLE.signs.items():
    phrases_of(_listed, _sign, _SIGNS)
for _words, _drug in drugs.phrases():
    if "anticoagulant" in _drug.classes and not _drug.by_purpose:
        _SIGNS.add(_words, "anticoagulant")

Stances = tuple[frozenset[str], frozenset[str]]
"""What is affirmed, and what is denied."""


class Stated(Struct, frozen=True, omit_defaults=True):
    number: int
    text: str
    question: str = ""
    """The model's, if the text opens with a yes or a no to it."""
    verdict: str = ""

    @property
    def words(self) -> str:
        return f"{self.question} – {self.text}" if self.question else self.text

    def shown(self, say: Catalogue) -> str:
        return say("dx-stated", words=self.words.rstrip("."), number=self.number)


def stated(text: str, first: int, question: str, verdict: str | None) -> list[Stated]:
    """A finding for each sentence. "No fever" stands by itself, but "no, never" answers the question."""
    sentences = [" ".join(one.split()) for one in SENTENCE_END.split(text) if any(map(str.isalnum, one))]
    opening = re.match(r"(?i)(yes|ja|no|nein)\s*[,.;:!–-]", text)
    verdict = verdict or (("yes" if opening[1].lower() in ("yes", "ja") else "no") if opening else "")
    return [
        Stated(number, one, question, verdict) if question and verdict and number == first else Stated(number, one)
        for number, one in enumerate(sentences, first)
    ]


def signs_of(finding: Stated) -> Stances:
    """A "maybe" counts as a yes: the flag quotes it, and the clinician judges."""
    affirmed, denied = stances(finding.text)
    asked = frozenset(sign for *_, signs in _mentions(finding.question) for sign in signs)
    return (affirmed, denied | asked) if finding.verdict == "no" else (affirmed | asked, denied)


def past_in(text: str) -> frozenset[str]:
    """Signs that the words put only months or years back, and as over. A diagnosis or a drug lasts."""
    if any(WORDS["ongoing"].within(split(text))):
        return frozenset()
    times = [(signs, is_past(text[:start], text[end:])) for start, end, signs in _mentions(text)]
    past, present = ({sign for signs, one in times if one == wanted for sign in signs} for wanted in (True, False))
    return frozenset(past - present - TABLE.lasting - {"anticoagulant"})


def corrects(finding: Stated) -> bool:
    """ "Actually, no fever" takes a fever back; "no chest pain now" takes nothing back."""
    words = split(finding.text)
    return any(WORDS["correcting"].within(words)) and not any(WORDS["for-now"].within(words))


@lru_cache(512)
def stances(text: str) -> Stances:
    if WORDS["of-the-family"].longest(split(text), 0)[1] and not re.search(r"[.;,]\s*\w", text):
        return frozenset(), frozenset()
    text = _in_plain_words(text)
    affirmed, denied = set[str](), set[str]()
    for start, end, signs in _mentions(text):
        after = split(text[end : end + 40])
        closed = WORDS["absent"].longest(after, 0)[0]
        absent = closed and (closed == len(after) or after[closed].text in (",", ".", ";"))
        (denied if absent or is_denied(text[:start], text[end:]) else affirmed).update(signs)
    # The reader of callers' words knows lay terms and mends typos.
    affirmed |= {TABLE.reported[kind] for kind in signs_in(text) if kind in TABLE.reported} - denied
    return frozenset(affirmed), frozenset(denied)


def _mentions(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """They may overlap: "worst headache" is a headache too."""
    words = split(text)
    for index, one in enumerate(words):
        end, signs = _SIGNS.longest(words, index)
        if signs:
            yield one.start, words[end - 1].end, list(map(str, signs))


def _in_plain_words(text: str) -> str:
    """A clinician's "denies A, B and C" denies all three, as a caller's "no A, B or C" does."""
    text = re.sub(r"(?i)\b(?:neg(?:ative)? for|verneint(?= \w)|no evidence of)\b", "denies", text)
    text = re.sub(r"(?i)\b(?:w/o|not (?:on|taking)|(?:does not|doesn['’]t) take)\b", "without", text)
    return re.sub(r"(?i)(?<=\bdenie[sd] )(?:(?! but )[^.;])*", lambda listed: _joined_by_or(listed[0]), text)


def _joined_by_or(listed: str) -> str:
    """The list ends at an item that says more than a name, as in "denies fever, chest pain since noon"."""
    first, *items = _LIST_GAP.split(listed)
    for index, item in enumerate(items):
        words = split(item := re.sub(r"^(?:or|oder) ", "", item))
        a_name = len(words) == 1 or _SIGNS.longest(words, 0)[0] == len(words)
        if not a_name or any(WORDS["affirming"].within(split(f"{first} {item}"))):
            return ", ".join([first, *items[index:]])
        first += f" or {item}"
    return first
