"""Puts a spoken request as it would be typed: corrected, and with the punctuation that a recogniser got wrong."""

import re
from collections.abc import Callable, Sequence

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.numbers import NUMBER_WORDS, ordinal, text_at
from tucan_actors.language.self_corrections import corrected
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word, split, without_hesitation, word
from tucan_actors.tools import remarks
from tucan_actors.tools.clauses import MOST_WORDS, clauses
from tucan_actors.tools.openings import is_a_question, openings, verb_ends
from tucan_actors.tools.tool import Tool
from tucan_actors.tools.vocabulary import COMMON

_WORDS = tables_of(__package__, "spoken.yaml")
_TAKE_DICTATION = ("add_note", "add_addendum", "draft_patient_instructions")
_PAUSES = (",", ".", ";", "?", "!")
_DETERMINERS = ("a", "an", "the", "her", "him", "his", "some", "it")


def _weighs(said: re.Match[str]) -> str:
    return f"{said[1]} weighs" if _is_a_number(split(said.string[said.end() :])[0]) else said[0]


_WRITTEN: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"(?i)^(?:i|bye|high|eye)[,.] (?=(?:can|could|i|this is|my name)\b)"), ""),  # A misheard "Hi".
    (re.compile(r"(?i)(?<=[a-z])(?:\.{3}|…) (?=(?:an?|the|my) )"), " "),  # A pause in mid-sentence.
    (re.compile(r"(?i)^(?=needs an? )"), "patient "),
    (re.compile(r"(?i)\blet(?:['’]s| me) see[,.]+ "), ""),
    (re.compile(r"(?i)\b(s?he)(?:['’]s| is)(?=(?: [\w.-]+){1,5} (?:kilos|kg|pounds)(?:[,.]|$))"), _weighs),
    (re.compile(r"(?i)\bget (?=(?:that|those) (?:in|into|down)\b)"), "put "),
    (
        re.compile(r"(?i)\b\w+(?: dot \w+){0,3} at \w+(?: dot \w+){1,3}\b"),
        lambda address: address[0].lower().replace(" dot ", ".").replace(" at ", "@"),
    ),
)


def as_written(text: str, tools: tuple[Tool, ...]) -> str:
    """What follows a colon is dictated, and stays as it is."""
    head, colon, rest = without_hesitation(text).partition(": ")
    if len(words := split(head)) > MOST_WORDS:
        return head + colon + rest
    if any(_WORDS["dictated"].within(words)) and _takes_dictation(head, tools):
        return (head if colon else _with_a_colon(head)) + colon + rest
    for spoken, written in _WRITTEN:
        head = spoken.sub(written, head)
    return _with_a_comma(corrected(_without_stray_stops(head, tools)), tools) + colon + rest


def _takes_dictation(text: str, tools: tuple[Tool, ...]) -> bool:
    first, *others = clauses(text, tools)
    by_verb = verb_ends(split(text), 0, first.tools)
    return not others and any(tool.name in _TAKE_DICTATION and tool in first.tools for tool in by_verb)


def _with_a_colon(text: str) -> str:
    """Reads "take a note, lungs clear" as "take a note: lungs clear"."""
    words = split(text)
    noun = next(index for index in range(len(words)) if _WORDS["dictated"].longest(words, index)[1])
    following = noun + 2
    if text_at(words, noun + 1) not in (",", ".") or len(words) < following + 2:
        return text
    goes_on = any(table.longest(words, following)[1] for table in (_WORDS["continues"], COMMON["closings"]))
    return text if goes_on else f"{text[: words[noun].end]}: {text[words[following].start :]}"


def _without_stray_stops(text: str, tools: tuple[Tool, ...]) -> str:
    words = split(text)
    stops = [index for index in range(len(words)) if _ends_a_sentence(text, words, index)]
    for begins, stop, ends in reversed(list(zip([-1, *stops], stops, [*stops[1:], len(words)], strict=False))):
        before, after = words[begins + 1 : stop], words[stop + 1 : ends]
        if before and after and (gap := _joint(text, before, after, words[stop].text, tools)):
            text = f"{text[: before[-1].end]}{gap}{_in_mid_sentence(text, after[0])}{text[after[0].end :]}"
    return text


def _ends_a_sentence(text: str, words: Sequence[Word], index: int) -> bool:
    stop, before = words[index], text_at(words, index - 1)
    shortened = (len(before) == 1 and before.isalpha()) or _WORDS["abbreviations"].longest([word(before)], 0)[1]
    return stop.text in (".", "?", "!") and not (shortened and stop.text == ".") and not text[stop.end :][:1].strip()


def _in_mid_sentence(text: str, first: Word) -> str:
    """With its capital, "For" could pass for a name."""
    said = text[first.start : first.end]
    return said.lower() if said.istitle() and _WORDS["unfinished"].longest([first], 0)[1] else said


def _joint(text: str, before: Sequence[Word], after: Sequence[Word], stop: str, tools: tuple[Tool, ...]) -> str:
    """What belongs between two pieces in place of the stop; nothing if each is a sentence."""
    if stop == "!" or before[-1].text in _PAUSES or after[0].text in _PAUSES:
        return ""
    verbs = verb_ends(before, 0, tools).values()
    asks = is_a_question(text[before[0].start : before[-1].end])
    if stop == "." and not asks and not verb_ends(after, 0, tools) and not is_a_question(text[after[0].start :]):
        only_a_verb = any(end == len(before) and before[-1].text != "in" for _, end in verbs)
        if only_a_verb or _WORDS["unfinished"].longest(before, len(before) - 1)[1]:
            return " "
    # "Can I book? An appointment?" has paused before its object.
    if after[0].text in ("a", "an") and any(end == len(before) for _, end in verbs):
        return " "
    if stop == "." and verbs and _WORDS["listed"].longest(before, len(before) - 1)[1]:
        return ", "
    numbered = _is_a_number(after[0])
    goes_on = numbered or _WORDS["continues"].longest(after, 0)[1]
    has_a_verb = any(_WORDS["finite"].within(after)) or any(verb_ends(after, at, tools) for at in range(len(after)))
    # "Order an A1c? In May." is still a thought, but "can I come in? On Friday." is a request.
    if not goes_on or has_a_verb or (stop == "?" and not (asks or openings(before, 0)[-1])):
        return ""
    return ", " if numbered and _is_a_number(before[-1]) else " "


def _is_a_number(one: Word) -> bool:
    return one.text[0].isdigit() or one.text in NUMBER_WORDS


def _with_a_comma(text: str, tools: tuple[Tool, ...]) -> str:
    """Parts a remark from the request that runs on from it. Whether the remark may be left out is decided later."""
    words = split(text)
    start = openings(words, 0)[-1]
    if text_at(words, start) not in ("i", "my", "they") and not remarks.WORDS["subjects"].longest(words, start)[1]:
        return text
    for index in range(start + 2, len(words) - 1):
        if words[index - 1].text in _PAUSES or words[index].text in _PAUSES:
            break
        if _begins_a_request(words, index, tools) and remarks.has(words[start:index], "verbs", "negations"):
            marked = f"{text[: words[index - 1].end]}, {text[words[index].start :]}"
            # A remark that is an order itself, such as "she is allergic to latex", may go on to its end.
            return text if verb_ends(words[:index], 0, tools) else marked
    return text


def _begins_a_request(words: Sequence[Word], index: int, tools: tuple[Tool, ...]) -> bool:
    before = words[index - 1]
    if _WORDS["asks"].longest(words, index)[1]:
        reported = _WORDS["reporting"].longest([before], 0)[1] and (before.text, words[index].text) != ("me", "can")
        return not reported and openings(words, index)[-1] < len(words)
    terms = lexicon.phrases().longest([before], 0)[1]
    clinical = remarks.is_a_finding([before]) or any(isinstance(one, Drug | Thing | Measurement) for one in terms)
    if not (clinical or ordinal([before], 0) or _WORDS["ends-a-remark"].longest([before], 0)[1]):
        return False
    ends = [end for place, end in verb_ends(words, index, tools).values() if place == index]
    return any(text_at(words, index + 1) in _DETERMINERS or _is_a_drug(words, end) for end in ends)


def _is_a_drug(words: Sequence[Word], index: int) -> bool:
    return any(isinstance(one, Drug) for one in lexicon.phrases().longest(words, index)[1])
