"""Recognises an utterance that is small talk and nothing else. small_talk.yaml says how its phrases are written."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.words import split, word
from tucan_contracts.agents import SmallTalk, Trivial

_LONGEST = 200
_START, _END = "START", "END"
_PAUSES = frozenset(",.;!")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_REQUEST = Trivial()

_Sets = Mapping[str, frozenset[str]]


class _KindEntry(Struct, frozen=True, forbid_unknown_fields=True):
    cues: str
    words: str = ""
    never: str = ""
    also: tuple[SmallTalk, ...] = ()


class _LanguageEntry(Struct, frozen=True, forbid_unknown_fields=True):
    spellings: dict[str, str]
    sets: dict[str, str]
    filler: str
    never: str
    unwanted: str
    kinds: dict[SmallTalk, _KindEntry]


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    names: dict[str, str]
    languages: dict[str, _LanguageEntry]


class _Patterns:
    def __init__(self, phrases: Iterable[str], sets: _Sets) -> None:
        self.vocabulary: set[str] = set()
        self._by_first: dict[str, list[tuple[str, list[frozenset[str]]]]] = defaultdict(list)
        for phrase in phrases:
            slots = [_slot(written, sets) for written in phrase.split()]
            self.vocabulary.update(*slots)
            for kept in product(*((True, False) if "_" in slot else (True,) for slot in slots)):
                first, *rest = (slot for slot, keep in zip(slots, kept, strict=True) if keep)
                for one in first:
                    self._by_first[one].append((phrase, rest))

    def find(self, words: list[str]) -> Iterator[tuple[str, range]]:
        """Every phrase that occurs and where, overlapping ones too."""
        for start, first in enumerate(words):
            for phrase, rest in self._by_first.get(first, ()):
                end = start + 1 + len(rest)
                if end <= len(words) and all(map(frozenset.__contains__, rest, words[start + 1 : end])):
                    yield phrase, range(start, end)


class _Kind:
    def __init__(self, entry: _KindEntry, language: _LanguageEntry, sets: _Sets) -> None:
        self._cues = [frozenset(cue.split(" + ")) for cue in _listed(entry.cues)]
        lists = [language.filler]
        for source in (entry, *(language.kinds[name] for name in entry.also)):
            lists += source.cues.replace(" + ", ", "), source.words
        self._permitted = _Patterns({_START, _END, *_listed(",".join(lists))}, sets)
        self._never = _Patterns(_listed(f"{language.never}, {entry.never}"), sets)
        self.vocabulary = self._permitted.vocabulary

    def accounts_for(self, words: list[str]) -> bool:
        if not self.vocabulary.issuperset(words):
            return False
        found = list(self._permitted.find(words))
        phrases = {phrase for phrase, _ in found}
        return (
            len({index for _, span in found for index in span}) == len(words)
            and any(map(phrases.issuperset, self._cues))
            and not any(self._never.find(words))
        )


class _Language:
    """Languages are kept apart because a filler in one is a word that matters in another: "die", "war"."""

    def __init__(self, entry: _LanguageEntry, names: Mapping[str, str]) -> None:
        self._codes = {form: code for code, listed in names.items() for name in listed.split() for form in _forms(name)}
        sets = {"language": frozenset(self._codes)}
        for name, listed in entry.sets.items():
            sets[name] = _slot("|".join(listed.split()), sets)
        self._spellings = {
            written: [word(one).singular for one in meant.split()]
            for meant, listed in entry.spellings.items()
            for written in listed.split()
        }
        self._kinds = {name: _Kind(kind, entry, sets) for name, kind in entry.kinds.items()}
        self._vocabulary = set[str]().union(*(kind.vocabulary for kind in self._kinds.values()))
        self._unwanted = _Patterns(_listed(entry.unwanted), sets)

    def classify(self, written: list[str]) -> Trivial | None:
        words = [_START]
        for one in written:
            words += self._spellings.get(one) or (word(one).singular,)
            if words[-1] not in self._vocabulary:
                return None
        words.append(_END)
        for name, kind in self._kinds.items():
            if kind.accounts_for(words):
                return Trivial(name, self._wanted(words) if name == "change-language" else None)
        return None

    def _wanted(self, words: list[str]) -> str | None:
        unwanted = {index for _, span in self._unwanted.find(words) for index in span}
        named = [self._codes[one] for index, one in enumerate(words) if one in self._codes and index not in unwanted]
        return named[-1] if named else None


def classify(text: str) -> Trivial:
    """A kind only if that kind accounts for every word, so "thanks, and her potassium?" has none."""
    if len(text) > _LONGEST:
        return _REQUEST
    written = [one.text for one in split(_DRAWN_OUT.sub(r"\1", text)) if one.text not in _PAUSES]
    for language in _languages():
        if found := language.classify(written):
            return found
    return _REQUEST


@cache
def _languages() -> list[_Language]:
    file = datafiles.load(__package__, "small_talk.yaml", _File)
    return [_Language(entry, file.names) for entry in file.languages.values()]


def _listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


def _slot(written: str, sets: _Sets) -> frozenset[str]:
    choices = [sets[one[1:]] if one.startswith("@") else _forms(one) for one in written.split("|")]
    return choices[0] if len(choices) == 1 else frozenset[str]().union(*choices)


@cache
def _forms(written: str) -> frozenset[str]:
    if written in (_START, _END):
        return frozenset({written})
    return frozenset({word(written).singular, word(written.translate(_UMLAUTS)).singular})
