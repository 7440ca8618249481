"""Text as words, and phrases to look for among them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from tucan_actors.fhir.resource import RESOURCE_TYPES
from tucan_actors.records.lookups import fold

V = TypeVar("V")

IN_HAND = 512
"""How many readings of a text are kept. A turn reads its request in several actors, and many turns run at once."""

_TOKEN = re.compile(
    r"""
    [A-Z][a-z]{2,}[A-Za-z]*/(?=[\w.-]*[\da-z])[\w.-]*[^\W_]
    | \d{4}-\d\d(?:-\d\d)?\b | \d{1,2}[/.]\d{1,2}[/.]\d{2,4}\b | \d{1,2}:\d\d | \d+\.\d+ | (?<![\w.])\.\d+
    | (?i:[^\W_]+?(?=n['’]t\b) | n['’]t\b | ['’](?:s|re|ve|d|ll|m)\b) | (?<=s)['’](?!\w)
    | [^\W_]+(?:['’](?!(?i:s|re|ve|d|ll|m)\b)[^\W_]+)*
    | [^\s\-‐‑–—/()\[\]{}"“”„'‘’`_*:^]
    """,
    re.VERBOSE,
)
_ATOM = re.compile(r"\d+|\D+")
_CLITICS = {"n't": "not", "'re": "are", "'ve": "have", "'d": "would", "'ll": "will", "'m": "am", "'": "'s"}
_IN_FULL = _CLITICS | {"lvl": "level"}
_BEFORE_DID = frozenset({"what", "when", "where", "why", "how", "who"})
_BEFORE_NOT = {"ca": "can", "wo": "will"}
# Shorthand that would otherwise be read as the plural of "in", "or" and the like.
_NO_PLURALS = frozenset({"ins", "ons", "ors", "ans", "ams", "ats", "dos", "nos", "sos", "tos", "mes", "obs", "cards"})
_NO_PLURALS |= {"whites", "lymphs", "gcs", "fbs", "ics", "eos"}  # "Is she white" does not ask for white cells.
# Without its S each is another short form: ADH, PTB, PCO, LTC, stage IB.
_NO_PLURALS |= set("adhs dcis elcs emcs epds gbs ibs lscs ltcs luts mohs nhs osahs pcos phos ptbs puls rbs rls".split())
_HESITATION = re.compile(r"(?:,\s*)?(?<![\w/-])(?:[Uu]h+m?|[Uu]m+|[Ee]rm)(?![\w/-]),?|, like,|(?<=needs) like(?= an? )")
_ANOTHER_YEAR = re.compile(r"\b(\d{4}),? (?:uh+m?|um+|erm),? (?=\d{4}\b)")
"""Side by side, the two would be a range."""
_PUNCTUATION = frozenset(",.;?!")


class Word(Struct, frozen=True, gc=False):
    text: str
    """Without case and accents."""
    raw: str
    start: int
    end: int
    atoms: tuple[str, ...]
    """Singular, and split where letters meet digits, so that PHQ-9 is PHQ9."""
    singular: str
    plural: bool


@lru_cache(20_000)
def _forms(raw: str) -> tuple[str, tuple[str, ...], str, bool]:
    text = fold(raw).replace("’", "'")
    text = _IN_FULL.get(text) or (text if text == "'s" else text.replace("'", ""))
    stem = text
    of_an_acronym = len(text) <= 5 and text not in ("this", "his")  # UTIs and SSRIs, unlike "cirrhosis"
    if (
        len(text) > 2
        and text.endswith("s")
        and text not in _NO_PLURALS
        and not text.endswith(("ss", "us") if of_an_acronym else ("ss", "us", "is"))
    ):
        stem = text[:-3] + "y" if len(text) > 4 and text.endswith("ies") else text[: -1 - text.endswith("sses")]
    return text, tuple(_ATOM.findall(stem)) if stem.isalnum() else (stem,), stem, stem != text


def is_plural(raw: str) -> bool:
    return _forms(raw)[3]


def word(raw: str, start: int = 0, end: int = 0) -> Word:
    text, atoms, singular, plural = _forms(raw)
    return Word(text, raw, start, end, atoms, singular, plural)


def split(text: str) -> list[Word]:
    """Hyphens, slashes, brackets and quotes only separate. Every other sign is a word, so none is overlooked."""
    return list(_split(text))


@lru_cache(IN_HAND)
def _split(text: str) -> list[Word]:
    words: list[Word] = []

    def add(raw: str, start: int, end: int) -> None:
        words.append(one := word(raw, start, end))
        if one.plural and text[end : end + 1] == "/":  # "Meds/allergies" are two things.
            words.append(word(",", end, end + 1))

    for match in _TOKEN.finditer(text):
        raw, (start, end) = match[0], match.span()
        if "/" in raw and raw[0].isalpha() and raw.partition("/")[0] not in RESOURCE_TYPES:
            for piece in re.finditer(r"[^\W_]+", raw):
                add(piece[0], start + piece.start(), start + piece.end())
        elif text[end : end + 3].lower() in ("n't", "n’t"):
            add(_BEFORE_NOT.get(raw.lower(), raw), start, end)
        elif raw.lower() in ("'d", "’d") and words and words[-1].text in _BEFORE_DID:
            add("did", start, end)
        else:
            add(raw, start, end)
    return words


@lru_cache(20_000)
def name_words(name: str) -> tuple[Word, ...]:
    """The words of a name in a chart or a table."""
    return tuple(one for one in split(name) if one.text not in _PUNCTUATION and one.text != "'s")


def without_hesitation(text: str) -> str:
    """What follows a colon is dictated, and stays as it is. "5 um" has a unit, not a hesitation."""
    head, colon, rest = text.partition(": ")
    head = _ANOTHER_YEAR.sub(r"\1, ", head)
    fluent = _HESITATION.sub(lambda m: m[0] if head[: m.start()].rstrip()[-1:].isdigit() and "um" in m[0] else "", head)
    return (fluent + colon + rest).strip() or text


def atoms_of(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(atom for one in words for atom in one.atoms)


@lru_cache(20_000)
def phrase_key(name: str) -> str:
    """Equal for names that differ only in case, accents, plurals and punctuation. `in` finds whole words."""
    return f" {' '.join(atoms_of(name_words(name)))} "


class Phrases(Generic[V]):
    def __init__(self) -> None:
        self._root: dict[str | None, Any] = {}
        self.vocabulary: set[str] = set()

    def add(self, phrase: str, value: V, exact: bool = False) -> None:
        """Unless `exact`, the phrase is also found without its punctuation and possessives."""
        words = split(phrase)
        self.vocabulary.update(one.singular for one in words)
        exact |= phrase.lstrip().startswith("'s")  # "'s day" is not any "day".
        for atoms in {atoms_of(words), atoms_of(words if exact else name_words(phrase))}:
            if atoms:
                node = self._root
                for atom in atoms:
                    node = node.setdefault(atom, {})
                if value not in node.setdefault(None, []):
                    node[None].append(value)

    def longest(self, words: Sequence[Word], start: int) -> tuple[int, Sequence[V]]:
        """The end of the longest phrase that begins at `start`, and what it stands for."""
        node: Any = self._root
        found: tuple[int, Sequence[V]] = start, ()
        for index in range(start, len(words)):
            for atom in words[index].atoms:
                if (node := node.get(atom)) is None:
                    return found
            if None in node:
                found = index + 1, node[None]
        return found

    def every(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, Sequence[V]]]:
        """All the phrases that begin at `start`, shortest first."""
        end, found = self.longest(words, start)
        if found:
            yield from self.every(words[: end - 1], start)
            yield end, found

    def within(self, words: Sequence[Word]) -> Iterator[V]:
        end, root = 0, self._root
        for index, one in enumerate(words):
            if index >= end and one.atoms[0] in root:
                end, values = self.longest(words, index)
                yield from values
