"""Amounts of money, and what they are for, as people say them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import lexicon, spelling
from tucan_actors.language.numbers import NUMBER_WORDS, cardinal, text_at
from tucan_actors.language.periods import PERIOD_WORDS
from tucan_actors.language.scene import Scene
from tucan_actors.tools import remarks
from tucan_actors.tools.admin.reading import TERMS, is_plain


class _Currency(Struct, frozen=True):
    digits: int
    words: tuple[str, ...] = ()


CURRENCIES = datafiles.load(__package__, "currencies.yaml", dict[str, _Currency])

_MEANINGS = {
    word: tuple(code for code, one in CURRENCIES.items() if word in (code.lower(), *one.words))
    for code, currency in CURRENCIES.items()
    for word in (code.lower(), *currency.words)
}
_UNIT = "|".join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True)))
_AMOUNT = re.compile(
    rf"(?i)(?:(?P<before>{_UNIT}) ?)?"
    r"(?:(?P<point>[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]{0,12}\.[0-9]+|[0-9]{1,12})(?![.,]?[0-9])"
    r"|(?P<comma>[0-9]{1,3}(?:\.?[0-9]{3})*,[0-9]{2})(?![.,]?[0-9]))"
    rf"(?: ?(?P<after>{_UNIT})(?!\w))?"
)
_AFTER_A_BARE_AMOUNT = {
    "",
    ",",
    ".",
    "?",
    "for",
    "to",
    "by",
    "in",
    "from",
    "cash",
    "card",
    "copay",
    "payment",
    "please",
}
_PROCEDURE_CODE = re.compile(r"[0-9]{5}|[A-Z][0-9]{4}")
_NO_SERVICE = {"cash", "card", "invoice", "payment", "balance", "cpt", "code", "insurance", "back", "only", "twice"}


class Amount(Struct, frozen=True):
    """Such as "$120.50" or "80 EUR"."""

    value: Decimal
    currencies: tuple[str, ...]
    """Those that the words can mean; none if they name none."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Amount] | None":
        words = scene.words
        if not (found := scene.matched(start, _AMOUNT)):
            spelled = cardinal(words, start)
            unit = spelled and _MEANINGS.get(text_at(words, spelled[0]))
            return (spelled[0] + 1, cls(Decimal(spelled[1]), unit)) if spelled and unit else None
        end, match = found
        if scene.text[: words[start].start].endswith(("-", "−", "(", "/")) or text_at(words, start - 1) in _MEANINGS:
            return None
        units = [_MEANINGS[unit.lower()] for unit in (match["before"], match["after"]) if unit]
        currencies = tuple(code for code in CURRENCIES if units and all(code in unit for unit in units))
        if not currencies and (units or text_at(words, end) not in _AFTER_A_BARE_AMOUNT or Code.read(scene, start)):
            return None
        digits = (
            match["point"].replace(",", "") if match["point"] else match["comma"].replace(".", "").replace(",", ".")
        )
        return end, cls(Decimal(digits), currencies)

    def __str__(self) -> str:
        """Words that are read as the same amount."""
        return f"${self.value}" if len(self.currencies) > 1 else f"{self.value} {''.join(self.currencies)}"

    def currency(self, in_use: Collection[str]) -> str | None:
        """The one that is meant, given those that the clinic bills in."""
        fitting = [code for code in in_use if code in (self.currencies or CURRENCIES)]
        if len(fitting) == 1 and (self.currencies or len(in_use) == 1):
            return fitting[0]
        return None if fitting else next(iter(self.currencies), None)


def exact(value: Decimal, currency: str) -> Decimal:
    """With the currency's minor digits, unless that would round it."""
    padded = round(value, CURRENCIES[currency].digits if currency in CURRENCIES else 2)
    return padded if padded == value else value


def shown(value: Decimal, currency: str) -> str:
    return f"{exact(value, currency):f} {currency}".rstrip()


def each(sums: Mapping[str, Decimal]) -> str:
    return " + ".join(shown(value, currency) for currency, value in sorted(sums.items()))


@dataclass(frozen=True)
class Code:
    """A procedure code, such as 99213."""

    value: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Code] | None":
        found = scene.matched(start, _PROCEDURE_CODE)
        priced = text_at(scene.words, start - 1) in _MEANINGS or text_at(scene.words, start + 1) in _MEANINGS
        return (
            (found[0], cls(found[1][0])) if found and not (priced and text_at(scene.words, start + 1) != "$") else None
        )


@dataclass(frozen=True)
class Service:
    """What is charged for, such as "office visit"."""

    name: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Service] | None":
        words, end = scene.words, start
        known: set[int] = set()
        while end < len(words) and words[end].text not in _NO_SERVICE:
            listed = TERMS["services"].longest(words, end)[0]
            term, meanings = lexicon.phrases().longest(words, end)
            clinical = term if any(not isinstance(one, str) for one in meanings) else end
            if (further := max(listed, clinical)) > end:
                known.update(range(end, further))
                end = further
            elif is_plain(scene, end) and words[end].text not in (*NUMBER_WORDS, *PERIOD_WORDS, *_MEANINGS):
                end += 1
            else:
                break
        others = [words[index] for index in range(start, end) if index not in known]
        # An unknown word with a capital may be the name of someone who is no patient here.
        if end == start or remarks.names_a_person(words[start:end]):
            return None
        if any(one.raw.istitle() and one.text not in spelling.dictionary() for one in others):
            return None
        cued = start == 0 or "for" in (text_at(words, start - 1), text_at(words, start - 2))
        plain = cued and all(one.raw.islower() and one.text in spelling.dictionary() for one in others)
        return (end, cls(scene.said(start, end))) if known or plain else None
