"""Tells a practitioner's bare name, as in "book Chen on Monday", from a patient's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tucan_actors.language import lexicon
from tucan_actors.language.colleagues import NO_NAME, TITLES, Colleague
from tucan_actors.language.numbers import text_at
from tucan_actors.language.words import IN_HAND, Word, name_words, split
from tucan_actors.records import lookups
from tucan_actors.router.ledger import Pending
from tucan_actors.router.patients import Question
from tucan_actors.router.turn import Turn
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import Clause, clauses
from tucan_actors.tools.openings import index_of, openings, verb_ends
from tucan_actors.tools.scheduling import TOOLS
from tucan_actors.tools.scheduling.arguments import WORDS
from tucan_actors.tools.scheduling.asides import without_asides
from tucan_contracts.errors import TucanError
from tucan_contracts.records import FIND_PATIENTS, LIST_PRACTITIONERS, PatientQuery, Practitioner
from tucan_contracts.slices import PATIENT

_WITH = ("with", "w", "see")
_SOMEONE_ELSE = {*TITLES, *"mr mrs ms miss mx patient pt named called son daughter wife husband child".split()}


@lru_cache(IN_HAND)
def plainly(text: str) -> str:
    """Without its asides, if the rest is all for the calendar."""
    if not any(any(table.within(split(text))) for table in (*index_of(TOOLS), WORDS["cannot"], WORDS["hesitations"])):
        return text
    plain = without_asides(text)
    return plain if plain != text and all(map(_is_for_the_calendar, clauses(plain, CATALOGUE))) else text


async def titled(turn: Turn, text: str) -> str | Question:
    """A request about the calendar with "Dr." before each such name, which is how the tools then know it."""
    words = split(text := plainly(text))
    if not any(WORDS["calendar"].within(words)) and not any(map(_is_for_the_calendar, clauses(text, CATALOGUE))):
        return text
    people: Sequence[Practitioner] = ()
    if not all(_is_ordinary(words, index) for index in range(len(words))):
        with suppress(TucanError):
            people = await turn.bus.request(LIST_PRACTITIONERS, turn.who)
    for start, end, who in reversed(list(_names(words, people))):
        marked = f"{text[: words[start].start]}Dr. {text[words[start].start :]}"
        around = (one for one in clauses(marked, CATALOGUE) if marked.find(one.text) <= words[start].start)
        if not any(map(_is_for_the_calendar, list(around)[-1:])):
            continue
        own = _keys(words[start:end])
        beside = _keys([*words[max(start - 1, 0) : start], *words[end : end + 1]])
        namesakes = []
        if turn.who.role in PATIENT.roles:
            found = await turn.bus.request(FIND_PATIENTS, PatientQuery(turn.who, tuple(sorted(own | beside))))
            namesakes = [one for one in found if own <= one.keys]
        if any(beside & one.keys for one in namesakes):
            continue
        if namesakes and text_at(words, start - 1) not in _WITH:
            return Question(turn.say("sched-doctor-or-patient", who=who.name), Pending(turn.request.text))
        text = marked
    return text


def _keys(words: Sequence[Word]) -> set[str]:
    return {lookups.name_key(name) for one in words for name in lookups.name_words(one.raw)}


def _is_for_the_calendar(part: Clause) -> bool:
    """Not if only another tool's verb opens it, since that tool may keep the words as they were typed."""
    by_verb = verb_ends(split(part.text), 0, part.tools)
    return part.literal is None and any(tool in TOOLS for tool in by_verb or part.tools)


def _names(words: Sequence[Word], people: Sequence[Practitioner]) -> Iterator[tuple[int, int, Practitioner]]:
    def fitting(start: int, end: int) -> list[Practitioner]:
        names = tuple(one.text for one in words[start:end])
        return Colleague("", names).among(people) if NO_NAME.isdisjoint(names) else []

    verbs = verb_ends(words, 0, CATALOGUE).values()
    end = 0
    for start in range(len(words)):
        if start < end or any(start == first for first, _ in verbs) or not fitting(start, start + 1):
            continue
        end = start + 1
        while end < len(words) and fitting(start, end + 1):
            end += 1
        who, before = fitting(start, end)[0], text_at(words, start - 1 - (text_at(words, start - 1) == "."))
        opens = start == openings(words, 0)[-1]
        ordinary = _is_ordinary(words, start)
        after_a_name = start - 1 > openings(words, 0)[-1] and _is_a_name(words, start - 1)
        in_another_name = after_a_name or _is_a_name(words, end)
        # "Book Sarah" and "for Sarah" may well be somebody's daughter.
        given_only = not name_words(who.name)[-1].text.startswith(words[end - 1].text)
        as_a_doctor = opens or before in (*_WITH, "is", "does", "block") or text_at(words, end) == "'s"
        if not (before in _SOMEONE_ELSE or ordinary or in_another_name or (given_only and not as_a_doctor)):
            yield start, end, who


def _is_ordinary(words: Sequence[Word], index: int) -> bool:
    """A word of the lexicon, unless a capital within the sentence makes it a name."""
    one = words[index]
    if one.text in NO_NAME or not one.text[0].isalnum():
        return True
    return bool(lexicon.phrases().longest([one], 0)[1]) and (not one.raw.istitle() or index == openings(words, 0)[-1])


def _is_a_name(words: Sequence[Word], index: int) -> bool:
    return (
        index < len(words)
        and words[index].raw.istitle()
        and words[index].text.isalpha()
        and words[index].text not in NO_NAME
    )
