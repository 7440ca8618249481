"""Lines as sentences: without hesitations and stammers, and cut apart also where a recogniser set no full stops."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import DIGIT_WORDS, NUMBER_WORDS
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word, split
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.lines import Line

_DIGIT = "|".join(DIGIT_WORDS)
_MENDS = [
    (re.compile(pattern, re.IGNORECASE), instead)
    for pattern, instead in (
        (r"\s+", " "),
        (rf"\b((?:ty|hundred|\w+ty|{_DIGIT})) \. ({_DIGIT})\b", r"\1 point \2"),
        (r" (n['’]t|[,.?!;%](?!\d))", r"\1"),
        (r"\bM G\b", "mg"),
        (r"\bgon ?na\b", "going to"),
        (r"\bwan ?na\b", "want to"),
        (r"\blem ?me\b", "let me"),
        (r",? ?(?<![\w-])(?<!\d )(?:uh+|um+|erm|ähm?)(?![\w-]),?|,? you know,|, like,|\.{3}", ""),
        (r"\b([a-z]{1,12})- (?=\1)", ""),
        (r",? (?:okay|ok|alright|all right) ?\?", "."),
        (r"^[\s,.]+", ""),
    )
]
_STAMMER = re.compile(r"(?i)(?<![\w'])([a-z']+(?: [a-z']+){0,2})(?:,? \1(?![\w']))+")
_STOP = re.compile(r"(?i)(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!\.\w)(?<!\bvs)[.?!]+ +|(?<=\d\.\d)\. +")
_PAUSE = re.compile(
    r"""(?x)
    (?<!\bis)(?<!'s)(?<!\bare)(?<!looks)(?<!look)(?<!doing)(?<!feel)(?<!\bnot)(?<!\bbe)\ (?=(?:okay|alright)\b)
    | (?<!right)(?<!\bfor)(?<!\bor)\ (?=(?:so|now)\ (?:i|we|you|your|for|on|let|what|do|how|no|in|with|as\ far)\b)
    | \ (?=(?:and\ )?(?:(?:on|for)\ your\ (?:\w+\ ){1,2}(?:exam|problem)|as\ far\ as))
    | (?<!\band)(?<!\bso)(?<!\bnow)(?<!\bthen)(?<!\bthat)(?<!\bwhat)(?<!\bbut)(?<!\bthink)
      \ (?=(?:and\ )?(?:i\ want\ (?:to|you)|i'm\ (?:also\ )?going\ to|we're\ (?:also\ )?going\ to)\b)
    | (?<!how)(?<!what)(?<!when)(?<!where)(?<!long)(?<!often)(?<!much)(?<!\bto)(?<!\bor)(?<!\band)(?<!\bso)
      \ (?=(?:do\ you|did\ you|are\ you|can\ you\ tell|have\ you\ (?:had|been|ever|noticed|tried)|does\ (?:it|that))\b)
    """
)
_LONGEST_UNBROKEN = 100
_LONGEST_SMALL_TALK = 25


@dataclass(frozen=True)
class Sentence:
    line: Line
    text: str

    @cached_property
    def words(self) -> list[Word]:
        return split(self.text)

    @property
    def scene(self) -> Scene:
        return Scene(self.text, self.words, self.line.day)

    @cached_property
    def start(self) -> int:
        """Its first word that is no "okay" or "so"."""
        return cues.past(self.words, 0, "filler")

    @cached_property
    def asks(self) -> bool:
        if self.text.endswith(("?", ".", "!")):
            return self.text.endswith("?")
        start = cues.past(self.words, 0, "filler", "yes")
        return cues.end_of(self.words, start, "asking") > start

    @property
    def is_empty(self) -> bool:
        return cues.past(self.words, 0, "filler", "yes", "no") == len(self.words)

    def opens_with(self, cue: str) -> bool:
        return any(cues.end_of(self.words, at, cue) > at for at in range(min(self.start + 1, len(self.words))))

    @property
    def is_small_talk(self) -> bool:
        return cues.has(self.words, "small-talk") and len(self.words) < _LONGEST_SMALL_TALK and not self.is_clinical

    @cached_property
    def is_clinical(self) -> bool:
        meanings = lexicon.phrases().within(self.words)
        return cues.has(self.words, "clinical") or any(map(_is_of_medicine, meanings))

    @property
    def shown(self) -> str:
        text = _OPENING.sub("", self.text).strip(" ,-") or self.text
        return text[:1].upper() + text[1:] + ("" if text[-1] in ".?!" else "?" if self.asks else ".")


def _is_of_medicine(meaning: object) -> bool:
    if isinstance(meaning, lexicon.Sort):
        return meaning.topic == lexicon.SITES
    return not isinstance(meaning, str | lexicon.Relative)


_OPENING = re.compile(r"(?i)^(?:(?:okay|ok|alright|all right|so|and|oh|now(?= [iwl]))\b[ ,]+|well, )+")


def fluent(text: str) -> str:
    for pattern, instead in _MENDS:
        text = pattern.sub(instead, text)
    return _STAMMER.sub(lambda m: m[0] if NUMBER_WORDS & {*m[1].lower().split()} else m[1], text).strip()


def _pieces(text: str) -> Iterator[str]:
    start = 0
    for end in (*(stop.end() for stop in _STOP.finditer(text)), len(text)):
        whole, start, held = text[start:end].strip(), end, ""
        unbroken = "," not in whole and (len(whole) > _LONGEST_UNBROKEN or not whole.endswith((".", "?", "!")))
        for piece in _PAUSE.split(whole) if unbroken else [whole]:
            held = f"{held} {piece}".strip()
            # A condition is never parted from what follows it.
            if not re.search(r"\b(?:if|unless)\b", piece):
                yield held
                held = ""
        yield held


def sentences(line: Line) -> list[Sentence]:
    return [one for piece in _pieces(fluent(line.text)) if (one := Sentence(line, piece)).words]


def role(line: Line) -> str:
    """`clinician`, `visitor`, or nothing for a line without a speaker or with one that is only numbered."""
    words = split(line.speaker)
    if not words or words[0].text in ("speaker", "sprecher"):
        return ""
    return "clinician" if cues.end_of(words, 0, "clinician") else "visitor"


_EMPTY = frozenset(
    """the a an and or of to in on at for with by from as is are was were be been has have had do does did will would
    can i you he she it we they my your his her our their me him us them this that these there 's am patient doctor
    report reported state stated say said note noted about some any also so just going want""".split()
)


def stem(word: Word) -> str:
    return word.singular.removesuffix("ing").removesuffix("ed").removesuffix("e")[:6]


def stems(words: Sequence[Word]) -> set[str]:
    return {stem(one) for one in words if one.text.isalpha() and not {one.text, one.singular} & _EMPTY}
