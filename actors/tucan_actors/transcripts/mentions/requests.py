"""The vital signs, problems and orders that a clinician stated as so, now, and of this patient."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tucan_actors.language.numbers import figure
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.tools.prescribing import substances
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.lines import Line
from tucan_actors.transcripts.mentions.orders import DRUG_VERBS, orders_in
from tucan_actors.transcripts.mentions.problems import problems_in
from tucan_actors.transcripts.mentions.vitals import vitals_in
from tucan_actors.transcripts.speech import Sentence, role, sentences, stems
from tucan_contracts.transcripts import Mention

_GERMAN_FIGURES = ((re.compile(r"(?<=\d) zu (?=\d)"), "/"), (re.compile(r"(?<![\d/,])(\d\d),(\d)(?![\d/])"), r"\1.\2"))


def mentions_in(lines: Sequence[Line]) -> list[Mention]:
    found: dict[str, tuple[int, ...]] = {}
    before: Sentence | None = None
    reported: set[str] = set()
    undated: set[str] = set()
    for line in lines:
        if role(line) == "visitor" and (figures := _figures(line.text)):
            reported = figures
        for one in sentences(line):
            if role(line) != "visitor" and not line.aside:
                _take_back(found, one, before)
                for request in in_sentence(one):
                    # Repeating the patient's own figure does not make it a measurement.
                    echoed = _figures(request) <= reported and not cues.has(one.words, "here-and-now")
                    if not (request.startswith("record") and (_continues_elsewhere(one, before) or echoed)):
                        found[request] = tuple(dict.fromkeys((*found.get(request, ()), line.number)))
                        _date(found, undated, request, one)
            before = before if one.is_empty else one
    return [Mention(request, numbers) for request, numbers in found.items() if not _is_repeated(request, found)]


def _date(found: dict[str, tuple[int, ...]], undated: set[str], request: str, one: Sentence) -> None:
    """A value that "was" is an earlier one if the same sign is later given as today's."""
    if not request.startswith("record"):
        return
    if not cues.has(one.words, "here-and-now"):
        undated.update([request] * cues.has(one.words, "was"))
    elif not cues.has(one.words, "again"):
        for other in undated - {request}:
            if _subject(other) == _subject(request):
                found.pop(other, None)


def _continues_elsewhere(one: Sentence, before: Sentence | None) -> bool:
    """After "What do you get at home?", a blood pressure is not today's unless it says so."""
    if not before or cues.has(one.words, "here-and-now"):
        return False
    if before.asks and not role(one.line):
        return cues.has(before.words, "elsewhere", "past")
    return cues.has(before.words, "elsewhere", "past", "relative") and cues.has(one.words, "was")


def _figures(text: str) -> set[str]:
    words = split(text)
    return {str(found[1]) for at in range(len(words)) if (found := figure(words, at))}


def _subject(request: str) -> str:
    words = split(request)
    drug = next(substances.names().within(words), None) if words[0].text in DRUG_VERBS.values() else None
    return str(drug) if drug else re.split(r" \d| due ", request)[0]


def _is_repeated(request: str, found: dict[str, tuple[int, ...]]) -> bool:
    """Of two orders for one thing, the later stands, unless it only repeats the earlier in other or fewer words."""
    if request.startswith("record"):
        return False
    same = [other for other in found if _subject(other) == _subject(request)]
    last = same[-1]
    for other in same[:-1]:
        agrees = set(re.findall(r"\d+", last)) <= set(re.findall(r"\d+", other))
        if agrees and not last.startswith("stop") and not other.startswith("stop"):
            return request != other
    return request != last


def _take_back(found: dict[str, tuple[int, ...]], one: Sentence, before: Sentence | None) -> None:
    retracts, corrects = cues.has(one.words, "retraction"), one.opens_with("correction")
    if not (retracts or corrects or (cues.has(one.words, "negation") and cues.has(one.words, "intent"))):
        return
    named = [request for request in found if stems(split(request)[1:]) & stems(one.words) & _names(request)]
    recent = [request for request in in_sentence(before) if request in found] if before else []
    if corrects and not retracts:
        again = {_subject(request) for request in in_sentence(one)}
        figures = any(figure(one.words, at) for at in range(len(one.words)))
        gone = [request for request in found if _subject(request) in again] or recent[-1:] * (figures and not again)
    else:
        gone = [request for request in named if retracts or _negated(one, _names(request))]
        gone = gone or recent[-1:] * (retracts and not one.is_clinical)
    for request in gone:
        del found[request]


def _names(request: str) -> set[str]:
    return stems(split(re.split(r" \d| due | to the problem", request)[0])[1 : 2 + request.startswith("refer")])


def _negated(one: Sentence, names: set[str]) -> bool:
    """ "We won't start the meloxicam", as against "don't take the meloxicam on an empty stomach"."""
    return any(
        names & stems(one.words[end : end + 6]) and len(one.words) < end + 9
        for _, end in cues.places(one.words, "negation")
    )


@lru_cache(256)
def in_sentence(one: Sentence) -> tuple[str, ...]:
    if one.asks and not cues.has(one.words, "intent"):
        return ()
    text = one.text
    for pattern, instead in _GERMAN_FIGURES:
        text = pattern.sub(instead, text)
    scene = Scene.of(text, one.line.day)
    vitals = () if one.asks else vitals_in(scene)
    return tuple(dict.fromkeys((*vitals, *problems_in(scene, one), *orders_in(scene))))
