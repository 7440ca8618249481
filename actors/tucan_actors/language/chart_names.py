"""The open chart's own names, so that a test or a drug that no table lists can still be asked for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tucan_actors.language import lexicon
from tucan_actors.language.periods import UNITS
from tucan_actors.language.terms.measurements import Measurement, coded
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Phrases, Word, atoms_of, name_words, phrase_key
from tucan_contracts.rows import Reading, Row
from tucan_contracts.slices import SliceType


@dataclass
class Names:
    """The names in one slice."""

    whole: Phrases[tuple[str, str]] = field(default_factory=Phrases)
    """Each name, to itself and its series."""
    by_word: dict[tuple[str, ...], set[tuple[str, str]]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Names":
        names = cls()
        series = {(n, row.series if isinstance(row, Reading) else "") for row in rows for n in (row.name, *row.aliases)}
        # A known test has names enough, and "children" is no way to ask for "Blood pressure panel with all children".
        known = {row.series for row in rows if isinstance(row, Reading) and coded(row.codes)}
        # Nor is a word of a questionnaire's question a name for its answer.
        for entry in sorted(series):
            names.whole.add(entry[0], entry)
            for one in () if entry[1] in known or entry[0].endswith("?") else name_words(entry[0]):
                names.by_word.setdefault(one.atoms, set()).add(entry)
        return names


class ChartNames:
    def __init__(self, slices: Mapping[SliceType[Any], Names]) -> None:
        self._slices = slices

    @cached_property
    def vocabulary(self) -> set[str]:
        return set[str]().union(*(names.whole.vocabulary for names in self._slices.values()))

    def __call__(self, words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
        """A whole name; else a run of words that all stand in one name."""
        found = {kind: names.whole.longest(words, start) for kind, names in self._slices.items()}
        first = words[start].atoms
        parts = {kind: _run(names, words, start) for kind, names in self._slices.items() if first in names.by_word}
        end = max((stop for stop, _ in found.values()), default=start)
        if (longest_part := max((stop for stop, _ in parts.values()), default=start)) > end:
            end, found = longest_part, parts
        if end == start or _is_cut_short(words, end, [e for stop, es in found.values() if stop == end for e in es]):
            return start, ()
        hits = {kind: entries for kind, (stop, entries) in found.items() if stop == end}
        said = " ".join(one.raw for one in words[start:end])
        meanings: list[object] = []
        if series := sorted({key for entries in hits.values() for _, key in entries if key}):
            meanings.append(Measurement(said, series=tuple(series)))
            is_a_test = any(isinstance(one, Measurement) for one in lexicon.phrases().longest(words, start)[1])
            if not is_a_test and all(end - start < _head_length(name) for found in hits.values() for name, _ in found):
                meanings.append("partly-named")
        if lists := frozenset(kind.name for kind in hits if kind.row is not Reading):
            phrases = tuple(phrase_key(one.raw) for one in name_words(said))
            meanings.append(Thing(said, None, (phrases,), slices=lists))
        return end, meanings


def _is_cut_short(words: Sequence[Word], end: int, entries: Sequence[tuple[str, str]]) -> bool:
    """The chart's "Vitamin B15" is not what "vitamin A" begins with."""
    if end == len(words) or not (len(words[end].text) == 1 and words[end].text.isalnum()):
        return False
    marked = re.compile(rf" {re.escape(words[end - 1].atoms[-1])} (?:[a-z]|\d+) ")
    return any(marked.search(phrase_key(name)) for name, _ in entries)


def _head_length(name: str) -> int:
    """In words, without the property and the specimen that follow what is measured."""
    return len(name_words(re.split(r" [\[(]| in ", name)[0]))


def _run(names: Names, words: Sequence[Word], start: int) -> tuple[int, Sequence[tuple[str, str]]]:
    """A run neither begins nor ends with a word of grammar, and has one only where the name has it too."""
    best: tuple[int, Sequence[tuple[str, str]]] = start, ()
    entries: set[tuple[str, str]] | None = None
    in_order = False
    for index in range(start, len(words)):
        holding = names.by_word.get(words[index].atoms, set())
        entries = holding if entries is None else entries & holding
        grammar = any(isinstance(meaning, str) for meaning in lexicon.phrases().longest(words[index : index + 1], 0)[1])
        grammar = grammar or words[index].text in UNITS  # "How many weeks" asks for no "scan at 12 weeks".
        if in_order := in_order or grammar:
            run = f" {' '.join(atoms_of(words[start : index + 1]))} "
            entries = {entry for entry in entries if run in phrase_key(entry[0])}
        if not entries or (grammar and index == start):
            break
        if not grammar and any(len(one.text) > 2 and not one.text[0].isdigit() for one in words[start : index + 1]):
            best = index + 1, sorted(entries)
    return best
