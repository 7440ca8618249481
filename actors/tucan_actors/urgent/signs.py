"""The emergencies that a text reports. What is denied, long past or only supposed is none; what is in doubt is one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.messages import LOCALES
from tucan_actors.urgent.patterns import Lexicon

SELF_HARM = "self-harm"
_NEVER_SUPPOSED = (SELF_HARM, "overdose")
_LOOK_BACK = 120
_SENTENCE_END = re.compile(r"(?i)[.!?;]+\s|\n|,? (?:but|aber) ")
_CONDITION = re.compile(r"(?i)\b(?:if|wenn|falls)\b")
_ASKING_WORDS, _MOST_CLAUSES = 6, 12
_FEWEST_WORDS, _MOST_PASSAGES, _LONGEST_PASSAGE = 3, 8, 300

_Time = Literal["present", "past", "supposed"]


class Report(Struct, frozen=True):
    kinds: tuple[str, ...]
    language: str


def signs_in(text: str) -> tuple[str, ...]:
    report = report_in(text)
    return report.kinds if report else ()


def is_denied(before: str, after: str) -> bool:
    """Whether the words around a sign deny it."""
    return reader().denied(*_around(before, after))


def is_past(before: str, after: str) -> bool:
    """Whether they put it long ago, and nothing says that it is there again."""
    before, after = _around(before, after)
    return reader().time_of(before, "- ", after) == "past"


def _around(before: str, after: str) -> tuple[str, str]:
    read = reader().lexicon.read
    return read(before[-_LOOK_BACK:]).removesuffix(". "), read(after[:_LOOK_BACK]).removeprefix(". ")


def unsettled(text: str) -> tuple[str, ...]:
    """For a text without a report: its sentences, alone and together, less what is denied, past or supposed."""
    sentences = [one[:_LONGEST_PASSAGE] for one in _SENTENCE_END.split(text) if one.strip()]
    half = _MOST_PASSAGES // 2
    kept = [one for one in map(reader().left_open, sentences[:half] + sentences[half:][-half:]) if one]
    passages = dict.fromkeys((*kept, ", ".join(kept)[:_LONGEST_PASSAGE]))
    return tuple(one for one in passages if len(one.split()) >= _FEWEST_WORDS)


def report_in(text: str) -> Report | None:
    found = list(reader().reported(text))
    return Report(tuple(dict.fromkeys(kind for kind, _ in found)), found[0][1]) if found else None


class _Reader:
    def __init__(self) -> None:
        files = {name: datafiles.load(__package__, f"signs-{name}.yaml", dict[str, dict[str, str]]) for name in LOCALES}
        self.lexicon = lexicon = Lexicon({name: words for one in files.values() for name, words in one["sets"].items()})
        self.signs = [
            (kind, language, pattern)
            for language, file in files.items()
            for kind, phrases in file["signs"].items()
            for pattern in lexicon.compile(phrases)
        ]
        # People mix the languages, so the cues of both count around a sign of either.
        cues = {name: ",".join(one["cues"][name] for one in files.values()) for name in files["en"]["cues"]}
        self.cues = {name: lexicon.any_of(phrases) for name, phrases in cues.items()}
        self.ending = {name: lexicon.any_of(cues[name], r"\Z") for name in ("joins", "past-before")}
        self.denial = lexicon.any_of("@not")

    def reported(self, text: str) -> Iterator[tuple[str, str]]:
        said = self.cues["harmless"].sub("- ", self.lexicon.read(text))
        for kind, language, pattern in self.signs:
            if any(self._stands(kind, said, *match.span()) for match in pattern.finditer(said)):
                yield kind, language

    def _stands(self, kind: str, said: str, start: int, end: int) -> bool:
        # From here on only the sign's surroundings count, which also bounds the work on a long text.
        before, sign, after = said[max(0, start - _LOOK_BACK) : start], said[start:end], said[end : end + _LOOK_BACK]
        cues, near = self.cues, before + sign + after
        if not self.denial.search(f" {sign}") and not cues["despite"].search(near) and self.denied(before, after):
            return False
        return self.time_of(before, sign, after, supposable=kind not in _NEVER_SUPPOSED) == "present"

    def left_open(self, sentence: str) -> str:
        """Each clause stands or falls alone: "no chest pain, she has gone all stiff"."""
        clauses = sentence.split(",", _MOST_CLAUSES - 1)
        kept = (
            self._open_part(",".join([*clauses[:index], ""]), clause, ",".join(["", *clauses[index + 1 :]]))
            for index, clause in enumerate(clauses)
        )
        return ",".join(filter(None, kept)).strip()

    def _open_part(self, before: str, clause: str, after: str) -> str:
        said = self.cues["harmless"].sub("- ", self.lexicon.read(clause))
        lead, rest = _around(before, after)
        match self.time_of(lead, said[2:-2], rest):
            case "past":
                return ""
            case "supposed":  # What comes before the condition is said in earnest, unless it only asks what to do.
                head, *condition = _CONDITION.split(clause)
                return self._open_part(before, head, "") if condition and len(head.split()) > _ASKING_WORDS else ""
        # A sign that is named here has been denied, and embeddings are blind to that.
        near = lead + said[2:-2] + rest
        may_deny = self.denial.search(near) or self.cues["denied-after"].search(near)
        if may_deny and any(one.search(said) for *_, one in self.signs):
            return ""
        denied = self.cues["denying"].search(said) or is_denied(before, clause + after)
        return "" if denied and not self.cues["lacking"].search(said) else clause

    def time_of(self, before: str, sign: str, after: str, supposable: bool = True) -> _Time:
        cues, near = self.cues, before + sign + after
        edges = [0, *self._edges(near), len(near)]
        first = max(index for index, at in enumerate(edges) if at <= len(before))
        last = min(index for index, at in enumerate(edges) if at >= len(before + sign))
        clause, lead = f" {near[edges[first] : edges[last]]}", f" {near[edges[first] : len(before + sign)]}"
        if cues["present"].search(clause) or cues["again"].search(near):
            return "present"
        if supposable and cues["supposed"].search(lead) and not cues["wondering"].search(near):
            return "supposed"
        beside = near[edges[max(0, first - 1)] : edges[first]], near[edges[last] : edges[min(last + 1, len(edges) - 1)]]
        past = cues["past"].search(clause) or self.ending["past-before"].search(before)
        return "past" if past or any(map(self._is_only_a_past_time, beside)) else "present"

    def denied(self, before: str, after: str) -> bool:
        cues = self.cues
        if cues["denied-after"].match(f" {after}", 1):
            return True
        if not (denials := list(self.denial.finditer(before))):
            return False
        between = before[denials[-1].end() - 1 :]
        if not cues["filler"].sub("", between).strip():
            return True
        # "No fever, cough or chest pain" denies a list; in "no fever, chest pain" the denial has ended.
        if "." in between or cues["ends-denial"].search(between) or between.startswith(" ,"):
            return False
        rest = cues["ends-denial"].split(f" {after.partition('.')[0]}")[0]
        last = f" {between.rpartition(',')[2]}"
        return bool(cues["or"].search(last) or ("," in between and cues["or"].search(rest)))

    def _edges(self, text: str) -> Iterator[int]:
        """Where clauses begin. A recogniser sets no commas, so a new subject begins one too."""
        found = {mark.end() for mark in re.finditer(r"[.,] ", text)}
        for opening in self.cues["opens"].finditer(text):
            if not self.ending["joins"].search(text[: opening.start()][-30:]):
                found.add(opening.start())
        return iter(sorted(found))

    def _is_only_a_past_time(self, clause: str) -> bool:
        rest, count = self.cues["past"].subn("", f" {clause}")
        return bool(count) and not self.cues["filler"].sub("", rest).strip(" ,.")


@cache
def reader() -> _Reader:
    return _Reader()
