"""Leaves out what people say around a request for the calendar: greetings, apologies, hesitation."""

import re
from collections.abc import Sequence

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.people import is_a_common_name
from tucan_actors.language.self_corrections import without_denied
from tucan_actors.language.words import Word, split
from tucan_actors.tools import remarks
from tucan_actors.tools.clauses import MOST_WORDS
from tucan_actors.tools.openings import openings
from tucan_actors.tools.scheduling.arguments import WORDS

# Times as a recogniser writes them: "10.30", "930", "nine thirty".
_CLOCK = re.compile(
    r"(?i)(?<![\w./:-])(?:(?P<hour>1[0-2]|[1-9])[. ]?(?P<minutes>[0-5][05])(?![\d/:-]|\.\d| min| day| week)"
    r"|(?P<spelled>one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[ -]"
    r"(?P<past>fifteen|thirty|forty[ -]five)\b(?! min))"
)
_MINUTES = {"fif": "15", "thi": "30", "for": "45"}
_BOOKING = ("book", "schedule", "make", "come")
_BEFORE_LIKE = (",", "to", "for", "on", "in", "at")
_AFTER_A_NAME = (",", ".", "and", "i", "can", "could")
_BREAKS = (",", ".", "!", "?", ";", "so", "but", "and", "while", "because", "as", "since")


def without_asides(text: str) -> str:
    """Only listed phrases go, since any other remark may be a condition: "I work mornings"."""
    words = split(text)
    if len(words) > MOST_WORDS or ":" in text.translate(dict.fromkeys(map(ord, "0123456789"), "0")).replace("0:0", ""):
        return text
    words = split(text := without_denied(text))
    for start, end in reversed(_hesitations(words)):
        text = f"{text[: words[start].start]} {text[words[end - 1].end :]}"
    words = split(text)
    start, before, after = _lead_in(text, words)
    end = next(
        (
            index
            for index in range(start + 1, len(words))
            if words[index].text in (*_BREAKS, "i", "sorry") and _ends(words, index)
        ),
        len(words),
    )
    if start >= end:
        return text
    asks = "?" * any(one.text == "?" for one in words[end:])
    return " ".join(f"{before} {text[words[start].start : words[end - 1].end]}{after}{asks}".split())


def _lead_in(text: str, words: Sequence[Word]) -> tuple[int, str, str]:
    """Where the request begins, and what the words before it add to its beginning and to its end."""
    start = _after_asides(words, 0)
    subject = WORDS["subjects"].longest(words, start)[0]
    wished = WORDS["wishes"].longest(words, subject)[0]
    if start < subject < wished and (text_at(words, wished) in _BOOKING or WORDS["changes"].longest(words, wished)[1]):
        return wished, "", ""
    ends = next((index for index in range(start, len(words)) if words[index].text in _BREAKS), len(words))
    if (following := _after_asides(words, ends)) == len(words):
        return start, "", ""
    verb = openings(words, following)[-1]
    changes = WORDS["changes"].longest(words, verb)[1]
    if (begins := WORDS["cannot"].longest(words, subject)[0]) > subject:
        missed = f" existing appointment {text[words[begins].start : words[ends].start] if ends > begins else ''}"
        if changes:
            return following, "", missed
        if (new_time := WORDS["instead"].longest(words, verb)[0]) > verb:
            return new_time, "please move to", missed
    elif complaint := _complaint(words[subject:ends]):
        return following, "", "" if changes else f" for {complaint}"
    return start, "", ""


def _complaint(words: Sequence[Word]) -> str:
    """The everyday ailment of "I've had a bad cough for a week", if that is all that the words say."""
    found, index = [], 0
    while index < len(words):
        end = WORDS["ailments"].longest(words, index)[0]
        found += [one.raw for one in words[index:end]]
        if end == index and (end := WORDS["complaining"].longest(words, index)[0]) == index:
            return ""
        index = end
    return " ".join(found)


def answer_to_offer(text: str) -> str:
    """Only the time of "what about Tuesday?"."""
    if len(words := split(text := without_asides(_CLOCK.sub(_on_the_clock, text)))) > MOST_WORDS:
        return text
    start = _after_asides(words, 0)
    while (end := WORDS["proposing"].longest(words, start)[0]) > start:
        start = end + (end < len(words) and words[end].text == ",")
    ends = (index for index in range(start, len(words)) if _only_proposing(words, index))
    end = next(ends, len(words))
    return text[words[start].start : words[end - 1].end] if start < end else text


def _on_the_clock(found: re.Match[str]) -> str:
    hour = cardinal(split(found["hour"] or found["spelled"]), 0)
    minutes = found["minutes"] or _MINUTES[found["past"].lower()[:3]]
    return f"{hour[1]}:{minutes}" if hour else found[0]


def _only_proposing(words: Sequence[Word], start: int) -> bool:
    end = max(WORDS["proposing"].longest(words, start)[0], _after_asides(words, start))
    return start == len(words) or (end > start and _only_proposing(words, end))


def _hesitations(words: Sequence[Word]) -> list[tuple[int, int]]:
    """Each with the commas around it. "Like" is one only after a comma or a preposition."""
    found: list[tuple[int, int]] = []
    for index in range(len(words)):
        comma = index > 0 and words[index - 1].text == ","
        end = WORDS["hesitations"].longest(words, index)[0]
        asked = text_at(words, index - 2) in ("can", "could") and text_at(words, index - 1) in ("you", "i", "we")
        end += end == index and asked and words[index].text == "like"
        end += end == index and words[index].text == "like" and text_at(words, index - 1) in _BEFORE_LIKE
        if end == index and index > 0 and text_at(words, index - 1) not in _BREAKS:
            end = WORDS["doubts"].longest(words, index)[0]
        if end == index and comma and WORDS["without"].longest(words, index)[1]:
            found.append((index - 1, index))  # Or "any day but Friday" would begin a question.
        elif end > index:
            start = found.pop()[0] if found and found[-1][1] >= index - comma else index - comma
            found.append((start, end + (end < len(words) and words[end].text == ",")))
    return found


def _after_asides(words: Sequence[Word], start: int) -> int:
    while start < len(words):
        subject = WORDS["subjects"].longest(words, start)[0]
        excuse = WORDS["excuses"].longest(words, subject)[0]
        end = max(WORDS["asides"].longest(words, start)[0], start + (words[start].text in _BREAKS))
        # "I am out of town next week" goes on, and is no excuse.
        if start < subject < excuse and text_at(words, excuse) in (*_BREAKS, ""):
            end = max(end, excuse)
        if (called := WORDS["callers"].longest(words, start)[0]) > start and _is_for_the_patient(words, start, called):
            end = called
        if end == start:
            break
        start = end
    return start


def _is_for_the_patient(words: Sequence[Word], start: int, end: int) -> bool:
    """After "his wife called", a "she" may want an appointment of her own."""
    caller = {one.text for one in words[start:end]}
    own = {"she", "her"} if caller.isdisjoint(("dad", "father", "husband", "son")) else {"he", "his", "him"}
    following = [one.text for one in words[end:] if one.text not in _BREAKS]
    return own.isdisjoint(following) and not {"wants", "needs", "would"} & set(following[:1])


def _ends(words: Sequence[Word], start: int) -> bool:
    repeated = WORDS["repeats"].longest(words, openings(words, _after_asides(words, start))[-1])
    return _after_asides(words, repeated[0] if repeated[1] else start) == len(words)


def without_own_name(text: str) -> str:
    """A guest who begins with "my name is Anna Berg" asks for no chart, and is asked for the name when booking."""
    words = split(text)
    start = _after_asides(words, 0)
    name = remarks.WORDS["introductions"].longest(words, start)[0]
    ends = (end for end in range(name + 1, min(name + 5, len(words))) if words[end].text in _AFTER_A_NAME)
    end = next(ends, 0)
    introduced = end and name > start and not lexicon.phrases().longest(words, name)[1]
    return text[words[end].start :] if introduced and all(may_be_a_name(words, at) for at in range(name, end)) else text


def may_be_a_name(words: Sequence[Word], index: int) -> bool:
    return (
        words[index].raw.istitle() or is_a_common_name(words, index) or words[index].text not in spelling.dictionary()
    )
