"""A turn's text as lines with their speakers."""

import re
from datetime import date

from msgspec import Struct

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.words import split
from tucan_actors.transcripts import cues
from tucan_contracts.transcripts import Section

MOST_CHARACTERS = 200_000
HEAD = "Transcript:"
"""After this row, nothing in a turn is a command."""
HEADINGS: tuple[Section, ...] = ("subjective", "objective", "assessment", "plan")

_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?[\])]?"
_NAME = r"[^\W\d_][\w.'’ -]{0,39}?"
_LABEL = re.compile(
    rf"(?:{_TIME}[ -]*)?(?:\[({_NAME})\]:?|<v ({_NAME})>"
    rf"|\**({_NAME}) ?(?:\([^()]{{1,30}}\)|{_TIME})?\**:\**(?!\d|/))\s*"
)
_INNER_LABEL = re.compile(
    r"(?i)(?<=[.?!]) +(?=(?:doctor|patient|patientin|arzt|ärztin):)| (?=\[(?:doctor|patient)\])",
)
_NO_SPEECH = re.compile(rf"(?i)transcript:|transkript:|webvtt|{_TIME} *--> *{_TIME}.*")
# Subtitles number their cues, or give them ids.
_CUE_ID = re.compile(rf"(?m)^(?:\d+|[0-9a-f-]{{36}}\S*) *\r?\n(?={_TIME} *-->)")
_NOISES = ("inaudible", "laughs", "laughter", "pause", "crosstalk", "silence", "unintelligible", "coughs")
_ADDRESS = re.compile(r"(?i)\s*(?:(?:hey|hi|ok|okay|hallo)\W+)?@?tucan\b[\s,:!]*")


class Line(Struct, frozen=True):
    number: int
    speaker: str
    text: str
    day: date
    aside: bool = False
    """A question that TUCAN answered from the chart, and that may as well have been put to someone in the room."""

    def __str__(self) -> str:
        return f"[{self.number}] {self.speaker}{': ' if self.speaker else ''}{self.text}"


def addressed(text: str) -> str | None:
    """What follows "TUCAN,"."""
    return text[match.end() :] if (match := _ADDRESS.match(text)) else None


def is_transcript(text: str) -> bool:
    """Whether its form alone shows it: it has several lines, or a speaker."""
    rows = text.strip().splitlines()
    return addressed(text) is None and (len(rows) > 1 or any(labelled(row, any_name=False)[0] for row in rows))


def labelled(row: str, any_name: bool) -> tuple[str, str]:
    """The speaker, if there is one, and the words. In dictation, "Lungs: clear" has no speaker."""
    if not (match := _LABEL.match(row := row.strip("\ufeff \t"))):
        return "", row
    label = (match[1] or match[2] or match[3]).strip()
    words = split(label)
    if len(words) > 4 or label.lower() in _NOISES:
        return "", row
    if match[3]:
        if cues.end_of(words, 0, "no-speaker", *(f"{one}-heading" for one in HEADINGS)) == len(words):
            return "", row
        role = cues.end_of(words, 0, "clinician", "visitor")
        while role and (end := cues.end_of(words, role, "clinician", "visitor", "in-a-role")) > role:
            role = end  # As in "Patient's mother".
        rest = [one for one in words[role:] if one.text.isalpha()]
        named = all(one.raw[0].isupper() for one in rest) or (any_name and len(words) == 1)
        if not named or (rest and not any_name and not is_a_common_name(words, role)):
            ordinary = any(one.text in spelling.dictionary() or one.raw.isupper() for one in rest)
            if not named or (ordinary and not role) or any(lexicon.phrases().within(rest)):
                return "", row
    return label, row[match.end() :]


def without_cues(text: str) -> str:
    return _CUE_ID.sub("", text)


def parse(text: str, speaker: str, any_name: bool) -> tuple[list[tuple[str, str]], str]:
    """Speakers with their words, and a label that ends the text. A row without one continues the row above it."""
    found, waiting = [], speaker
    for row in (piece for whole in without_cues(text).splitlines() for piece in _INNER_LABEL.split(whole)):
        label, said = labelled(row, any_name)
        speaker, waiting = label or speaker, label or waiting
        if said and not _NO_SPEECH.fullmatch(said):
            found.append((speaker, said.removesuffix("</v>")))
            waiting = ""
    return found, waiting
