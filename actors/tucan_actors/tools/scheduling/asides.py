"""Leaves out what people say around a request for the calendar: greetings, apologies, hesitation."""

from collections.abc import Sequence

from tucan_actors.language.words import Word, split
from tucan_actors.tools.clauses import MOST_WORDS
from tucan_actors.tools.openings import openings
from tucan_actors.tools.scheduling.arguments import WORDS

_BREAKS = (",", ".", "!", "?", ";", "so", "but", "and", "because", "as", "since")


def without_asides(text: str) -> str:
    """Only listed phrases go, since any other remark may be a condition: "I work mornings"."""
    words = split(text)
    if len(words) > MOST_WORDS or ":" in text.translate(dict.fromkeys(map(ord, "0123456789"), "0")).replace("0:0", ""):
        return text
    for start, end in reversed(_hesitations(words)):
        text = f"{text[: words[start].start]} {text[words[end - 1].end :]}"
    words = split(text)
    start, missed = _after_asides(words, 0), ""
    if (begins := WORDS["cannot"].longest(words, start)[0]) > start:
        ends = next((index for index in range(begins, len(words)) if words[index].text in _BREAKS), len(words))
        following = _after_asides(words, ends)
        if following < len(words) and WORDS["changes"].longest(words, openings(words, following)[-1])[1]:
            start = following
            missed = f" existing appointment {text[words[begins].start : words[ends].start] if ends > begins else ''}"
    end = next(
        (index for index in range(start + 1, len(words)) if words[index].text in _BREAKS and _ends(words, index)),
        len(words),
    )
    if start >= end:
        return text
    asks = "?" * any(one.text == "?" for one in words[end:])
    return " ".join(f"{text[words[start].start : words[end - 1].end]}{missed}{asks}".split())


def answer_to_offer(text: str) -> str:
    """Only the time of "what about Tuesday?"."""
    if len(words := split(text := without_asides(text))) > MOST_WORDS:
        return text
    start = _after_asides(words, 0)
    while (end := WORDS["proposing"].longest(words, start)[0]) > start:
        start = end + (end < len(words) and words[end].text == ",")
    ends = (index for index in range(start, len(words)) if _only_proposing(words, index))
    end = next(ends, len(words))
    return text[words[start].start : words[end - 1].end] if start < end else text


def _only_proposing(words: Sequence[Word], start: int) -> bool:
    end = max(WORDS["proposing"].longest(words, start)[0], _after_asides(words, start))
    return start == len(words) or (end > start and _only_proposing(words, end))


def _hesitations(words: Sequence[Word]) -> list[tuple[int, int]]:
    """Each with the commas around it. "Like" is one only after a comma."""
    found: list[tuple[int, int]] = []
    for index in range(len(words)):
        comma = index > 0 and words[index - 1].text == ","
        end = WORDS["hesitations"].longest(words, index)[0]
        end += end == index and comma and words[index].text == "like"
        if end == index and index > openings(words, 0)[-1] + 1:
            end = WORDS["doubts"].longest(words, index)[0]
        if end == index and comma and WORDS["without"].longest(words, index)[1]:
            found.append((index - 1, index))  # Or "any day but Friday" would begin a question.
        elif end > index:
            start = found.pop()[0] if found and found[-1][1] >= index - comma else index - comma
            found.append((start, end + (end < len(words) and words[end].text == ",")))
    return found


def _after_asides(words: Sequence[Word], start: int) -> int:
    while start < len(words):
        end = max(WORDS["asides"].longest(words, start)[0], start + (words[start].text in _BREAKS))
        if end == start:
            break
        start = end
    return start


def _ends(words: Sequence[Word], start: int) -> bool:
    repeated = WORDS["repeats"].longest(words, openings(words, _after_asides(words, start))[-1])
    return _after_asides(words, repeated[0] if repeated[1] else start) == len(words)
