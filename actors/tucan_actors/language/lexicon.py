"""Tags each stretch of a request with all that it can mean: a concept of the lexicon, or a typed value."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from itertools import pairwise, product

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import sides
from tucan_actors.language.numbers import NUMBER_WORDS, cardinal, ordinal, text_at
from tucan_actors.language.periods import lacks_a_year, may_hold_one, period_at
from tucan_actors.language.terms import drugs, measurements, shorthand, synonyms
from tucan_actors.language.words import IN_HAND, Phrases, Word, name_words, phrase_key, word
from tucan_contracts.rows import Row

Parser = Callable[[Sequence[Word], int], tuple[int, Sequence[object]]]
"""From the words and a position to the end of what it reads there, and what that can mean."""

SITES = "sites"
"""The topic of the sorts that are parts of the body."""

_LONGEST_SPELLING = 7
_MOST_KEPT = 70
_SOME = {"few": 3, "several": 5, "couple": 2}
_COUNTING = NUMBER_WORDS | _SOME.keys()
_TELLS_ALONE = re.compile(r"^\w{3}$|(?:logy|logist|iatry|iatrist)$")
"""In a visit's reason, an acronym or a specialty. Any other word says too little: "physical abuse"."""
_ONLY_ABOUT = re.compile(r"(?i)\b(?:refer|discuss|result|order|letter|per\b|from\b|by\b)")
_OF_AN_ORGAN = re.compile(
    r"( (?:femoral|femur|radial|humeral|bladder|pancreatic)) (?:neck|head)\b"
    r"| (?:neck|head)(?= of (?:\w+ ){0,2}(?:femur|radiu|humeru|bladder|pancrea))"
)
"""The neck of the femur is no neck."""
_TELL_THE_SORT = ("role", "plan", "dose", "site", "status", "setting")


class Span(Struct, frozen=True, gc=False):
    words: Sequence[Word]
    meanings: Sequence[object]
    """Empty for a word that nobody knows."""


@dataclass(frozen=True)
class Term:
    """A drug, condition, procedure, vaccine, allergen or device, in each sense that its name has."""

    senses: tuple[drugs.Drug | synonyms.Thing, ...]


@dataclass(frozen=True)
class Relative:
    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Sort:
    """Narrower than its topic, as a cardiologist is than the care team."""

    name: str
    topic: str
    words: tuple[str, ...]
    """Empty if only a side is asked for."""
    side: str = ""
    site: "Sort | None" = None
    """Narrows it further, as in "knee surgery"."""
    unless: tuple[str, ...] = ()
    """If given, an entry with none of these is taken in too: a drug's route often goes unsaid."""

    def takes_in(self, row: Row) -> bool:
        return self.fits(row) is True

    def fits(self, row: Row) -> bool | None:
        """None where only the side is in doubt."""
        more = [getattr(row, field, "") for field in _TELL_THE_SORT]
        more += _procedures_in(row.name) if self.topic == "procedures" else ()
        key = phrase_key(" ".join((row.name, *row.aliases, *more)))
        if self.topic in (SITES, "procedures"):
            key += shorthand.of_entry(row.name) + shorthand.of_entry(getattr(row, "site", ""))
            key = _OF_AN_ORGAN.sub(lambda found: found[1] or "", key)
        elif self.topic in ("encounters", "scheduling", "care-team"):
            telling = (phrase_key(one) for one in self.words if " " in one or _TELLS_ALONE.search(one))
            key = key.replace(" physical therap", " therap")
            key += "".join(
                one for one in telling if one in phrase_key(row.reason) and not _ONLY_ABOUT.search(row.reason)
            )
        if self.words and not _has_any(key, self.words) and (not self.unless or _has_any(key, self.unless)):
            return False
        if self.site:
            return self.site.fits(row)
        return sides.is_on(self.side, key) if self.side else True


def _has_any(key: str, words: tuple[str, ...]) -> bool:
    return bool(_any_of(words).search(key))


@lru_cache(1024)
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(f"{one[1:]} " if one[0] == "-" else phrase_key(one)) for one in words))


@lru_cache(4096)
def _procedures_in(name: str) -> tuple[str, ...]:
    """The table's names for it: a "lap chole" is a cholecystectomy, and so surgery."""
    named = (one for said in (name, shorthand.of_entry(name)) for one in phrases().within(name_words(said)))
    things = (one for one in named if isinstance(one, synonyms.Thing))
    return tuple(each.name for one in things if one.section == "procedures" for each in (one, one.parent) if each)


@dataclass(frozen=True)
class Count:
    """The last so many."""

    value: int


@dataclass(frozen=True)
class Nth:
    """Counted back from the latest, which is the first."""

    value: int


@dataclass(frozen=True)
class Reference:
    value: str


def phrases_of(
    listed: str, value: object = True, into: Phrases[object] | None = None, exact: bool = False
) -> Phrases[object]:
    """Phrases are separated by commas; `a|b` is either word, and `_` no word."""
    found: Phrases[object] = Phrases() if into is None else into
    for phrase in _expanded(listed.split(",")):
        found.add(phrase, value, exact)
    return found


def tables_of(package: str | None, name: str) -> dict[str, Phrases[object]]:
    """A file that lists phrases under names."""
    return {key: phrases_of(listed) for key, listed in datafiles.load(package, name, dict[str, str]).items()}


def _expanded(listed: Sequence[str]) -> Iterator[str]:
    for phrase in listed:
        for choice in product(*(part.split("|") for part in phrase.split())):
            yield " ".join(choice).replace("_", "")


@cache
def sorts() -> dict[str, dict[str, tuple[str, ...]]]:
    return datafiles.load(__package__, "sorts.yaml", dict[str, dict[str, tuple[str, ...]]])


@cache
def phrases() -> Phrases[object]:
    known: Phrases[object] = Phrases()
    for concept, listed in datafiles.load(__package__, "lexicon.yaml", dict[str, str]).items():
        for phrase in _expanded([","] if listed == "," else listed.split(",")):
            known.add(phrase, concept, exact=True)
    for listed, words in datafiles.load(__package__, "relatives.yaml", dict[str, tuple[str, ...]]).items():
        for phrase in listed.split(", "):
            known.add(phrase, Relative(listed.partition(",")[0], words))
    for heading, of_topic in sorts().items():
        topic = SITES if heading == "organs" else heading
        for listed, words in of_topic.items():
            for phrase in _expanded(listed.split(", ")):
                if topic != SITES:
                    known.add(phrase, topic)
                known.add(phrase, Sort(listed.partition(",")[0], topic, words))
    for phrase, value in (*measurements.phrases(), *drugs.phrases(), *synonyms.phrases()):
        known.add(phrase, value)
    return known


def tag(words: Sequence[Word], today: date, *more: Parser) -> list[Span]:
    """The longest reading wins at each position."""
    return _tag(words, today, more) if more or len(words) > _MOST_KEPT else list(_kept(tuple(words), today))


@lru_cache(IN_HAND)
def _kept(words: tuple[Word, ...], today: date) -> list[Span]:
    return _tag(list(words), today, ())


def _tag(words: Sequence[Word], today: date, more: Sequence[Parser]) -> list[Span]:
    def period(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
        found = period_at(words, start, today)
        if not found:
            return start, ()
        end, days = found
        marks = {"ahead": (days.first or date.min) > today, "yearless": lacks_a_year(words[start:end])}
        return end, [days, *(mark for mark, holds in marks.items() if holds)]

    # Most requests hold nothing for most of the parsers.
    numbered = any(one.text in _COUNTING or one.text[:1].isdigit() for one in words)
    wanted: dict[Parser, bool] = {
        phrases().longest: True,
        _spelled_out: numbered or sum(map(_is_letter, words)) > 1,
        period: may_hold_one(words),
        _counted: numbered,
        _reference: any("/" in one.raw for one in words),
    }
    parsers = [*(parser for parser, holds in wanted.items() if holds), *more]
    spans = []
    start = 0
    while start < len(words):
        end, meanings = start + 1, list[object]()
        for parser in parsers:
            stop, found = parser(words, start)
            if stop > end:
                end, meanings = stop, list(found)
            elif stop == end:
                meanings += found
        if words[start].text == "for" and _cuts_a_name(words, start, end, meanings):
            end, meanings = start + 1, list(phrases().longest(words[start : start + 1], 0)[1])
        spans.append(Span(words[start:end], _with_term(meanings)))
        start = end
    return spans


def _cuts_a_name(words: Sequence[Word], start: int, end: int, meanings: Sequence[object]) -> bool:
    """As the purpose "for her heart" does in "for her heart failure"."""
    if not any(isinstance(one, drugs.Drug) for one in meanings):
        return False
    names = (phrases().longest(words, index) for index in range(start + 1, end))
    return any(stop > end and not any(isinstance(one, drugs.Drug) for one in found) for stop, found in names)


def _with_term(meanings: list[object]) -> list[object]:
    senses = [meaning for meaning in meanings if isinstance(meaning, (drugs.Drug, synonyms.Thing))]
    return [*meanings, Term(tuple(senses))] if senses else meanings


def _spelled_out(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
    """A name as speech recognition writes it: "I N R", "hemoglobin A one C", "GAD seven"."""
    window = words[start : start + _LONGEST_SPELLING]
    if not any(
        one.text in NUMBER_WORDS or (_is_letter(before) and _is_letter(one)) for before, one in pairwise(window)
    ):
        return start, ()
    found: tuple[int, Sequence[object]] = start, ()
    joined: list[Word] = []
    for index, one in enumerate(window):
        if index and _is_letter(window[index - 1]) and _is_letter(one):
            joined[-1] = word(joined[-1].text + one.text)
        else:
            number = cardinal([one], 0)
            joined.append(word(str(number[1])) if number else one)
        end, meanings = phrases().longest(joined, 0)
        if end == len(joined) and joined != list(window[: index + 1]):
            found = start + index + 1, meanings
    return found


def _is_letter(one: Word) -> bool:
    return len(one.text) == 1 and one.text.isalpha()


def _counted(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
    """Reads "last three" and "three most recent" as a count, and "second to last" as a step back."""

    def latest(index: int) -> int | None:
        end, meanings = phrases().longest(words, index)
        return end if "latest" in meanings else None

    if after := (start + 1 if words[start].text in ("past", "recent") else latest(start)):
        if text_at(words, after) in _SOME:
            return after + 1, [Count(_SOME[words[after].text])]
        number = cardinal(words, after)
        if number and 1 < number[1] <= 100:
            return number[0], [Count(number[1])]
    elif (number := cardinal(words, start)) and 1 < number[1] <= 100 and (end := latest(number[0])):
        return end, [Count(number[1])]
    elif (nth := ordinal(words, start)) and nth[1] > 1:
        end = latest(nth[0] + (text_at(words, nth[0]) in ("to", "from")))
        if end:
            return end, [Nth(nth[1])]
    return start, ()


def _reference(words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
    raw = words[start].raw
    return (start + 1, [Reference(raw)]) if "/" in raw and raw[0].isalpha() else (start, ())
