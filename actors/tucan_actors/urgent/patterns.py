"""Finds loose phrases in what a caller says. Unlike a request's grammar, they need not account for every word.

Phrases are separated by commas. `a|b` is either word, and `_` none. `*` is any letters, `#` a number, `@name` one of a
set of words, and START and END a sentence's edges. `~` is up to four more words, none of which denies;
`~~` is up to twelve of any kind. `a + b` is both, in either order, with up to eight between that neither deny nor
reassure.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tucan_actors import datafiles
from tucan_actors.language.spelling import dictionary
from tucan_actors.records.lookups import fold

_SHARED = datafiles.load(__package__, "patterns.yaml", dict[str, dict[str, str]])
_TOKEN = re.compile(r"[^\W_]+(?:'[a-z]+)?|[.!?;\n]|[,:]")
_UMLAUT = re.compile(r"(?<=[aou])e(?=[a-z])")
_VOWELS = re.compile("[aeiou]")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_CLITICS = {"s": "is", "m": "am", "re": "are", "ve": "have", "d": "would", "ll": "will"}
_MARKS = {**dict.fromkeys(".!?;\n", "."), ",": ",", ":": ","}
_SPECIAL = {"START": r"(?<=\. )", "END": r"(?=\. )", "COMMA": ", "}
_SHORTEST_MENDED = 4


def _spelt(word: str) -> str:
    """Ü is typed as ü, ue and u."""
    return _UMLAUT.sub("", fold(word))


def _words(text: str) -> Iterator[str]:
    for token in _TOKEN.findall(fold(re.sub("[’‘`´]", "'", text))):
        stem, _, clitic = token.partition("'")
        written = _SHARED["spellings"].get(stem + clitic)
        if written is None:
            written = f"{stem} {_CLITICS[clitic]}" if clitic in _CLITICS else _MARKS.get(stem, stem + clitic)
        yield from written.split()


class Lexicon:
    def __init__(self, sets: Mapping[str, str]) -> None:
        self._sets = {**_SHARED["sets"], **sets}
        self._known: set[str] = set()
        self._stems: set[str] = set()
        self._mend = lru_cache(4096)(self._mended)
        self._gaps = {"~": self._gap(4, "@not|but|aber"), "~~": self._gap(12), "+": self._gap(8, "@not|@well|but|aber")}

    def compile(self, phrases: str) -> list[re.Pattern[str]]:
        return [re.compile(f"(?<= ){self._phrase(one)}") for one in phrases.split(",") if one.strip()]

    def any_of(self, phrases: str, then: str = "") -> re.Pattern[str]:
        return re.compile(f"(?<= )(?:{'|'.join(map(self._phrase, phrases.split(',')))}){then}")

    def read(self, text: str) -> str:
        """The text as phrases are matched against it: plain words with their typos mended, and a space after each."""
        return f". {''.join(self._mend(word) + ' ' for word in _words(text))}. "

    def _gap(self, most: int, without: str = "") -> str:
        barred = f"(?!{self._slot(without)})" if without else ""
        return f"(?:{barred}[^ .]+ ){{0,{most}}}?"

    def _phrase(self, phrase: str) -> str:
        first, plus, second = phrase.partition(" + ")
        orders = (phrase, second + plus + first) if plus else (phrase,)
        return f"(?:{'|'.join(map(self._in_order, orders))})"

    def _in_order(self, phrase: str) -> str:
        return "".join(self._gaps.get(part) or self._slot(part) for part in phrase.split())

    def _slot(self, written: str) -> str:
        options = list(self._options(written))
        patterns = [_SPECIAL.get(one) or self._word(one) for one in options if one != "_"]
        return f"(?:{'|'.join(patterns)}){'?' * ('_' in options)}"

    def _options(self, written: str) -> Iterator[str]:
        for one in written.split("|"):
            if one.startswith("@"):
                yield from self._options("|".join(self._sets[one[1:]].split()))
            else:
                yield one

    def _word(self, written: str) -> str:
        word = _spelt(written)
        if word.isalpha():
            self._known.add(word)
        elif word.removesuffix("*").isalpha():
            self._stems.add(word[:-1])
        return word.replace("*", "[a-z]*").replace("#", "[0-9]+") + " "

    def _mended(self, typed: str) -> str:
        """An English word is never taken for a typo of another."""
        word = _spelt(typed)
        if len(word) < _SHORTEST_MENDED or not word.isalpha() or word in self._known or typed in dictionary():
            return word
        word = word if word.startswith(tuple(self._stems)) else _DRAWN_OUT.sub(r"\1", word)
        if word in self._known or word.startswith(tuple(self._stems)):
            return word
        near = process.extract(word, self._known | self._stems, scorer=OSA.distance, score_cutoff=2, limit=None)
        for distance, other in sorted((distance, other) for other, distance, _ in near):
            one_slip = distance == 1 and other[0] == word[0] and (len(other) > 4 or sorted(word) == sorted(other))
            by_ear = len(word) > 5 and len(other) == len(word) and _VOWELS.sub("", word) == _VOWELS.sub("", other)
            if one_slip or (by_ear and other[0] == word[0]) or (len(word) > 8 and other[:3] == word[:3]):
                return other
        for stem in sorted(one for one in self._stems if len(one) > 7 and one[0] == word[0]):
            if any(OSA.distance(word[: len(stem) + more], stem) == 1 for more in (-1, 0, 1)):
                return stem
        return word


class Intents:
    """A file of `sets`, and of phrases by language and kind. The phrases of `not-<kind>` rule that kind out."""

    def __init__(self, package: str | None, name: str) -> None:
        file = datafiles.load(package, name, dict[str, dict[str, str]])
        self._lexicon = Lexicon(file.pop("sets"))
        self._phrases = {
            language: {kind: self._lexicon.any_of(phrases) for kind, phrases in kinds.items()}
            for language, kinds in file.items()
        }

    def within(self, text: str) -> dict[str, str]:
        """Each kind that the text has, with the language that it was said in."""
        said = self._lexicon.read(text)
        return {
            kind: language
            for language, kinds in reversed(self._phrases.items())
            for kind, phrases in kinds.items()
            if not kind.startswith("not-")
            and phrases.search(said)
            and not ((unless := kinds.get(f"not-{kind}")) and unless.search(said))
        }


@cache
def intents(package: str | None, name: str) -> Intents:
    return Intents(package, name)
