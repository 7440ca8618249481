"""Units of measure, by their names and UCUM codes."""

from decimal import Decimal
from functools import cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.answers.said import Glossary, english


class Unit(Struct, frozen=True):
    of: str
    size: Decimal
    words: str
    zero: Decimal = Decimal(0)

    def into(self, other: "Unit", value: Decimal) -> Decimal:
        return value if other == self else (value - self.zero) * self.size / other.size + other.zero


@cache
def table() -> dict[str, Unit]:
    return datafiles.load(__package__, "units.yaml", dict[str, Unit])


@cache
def _names() -> Glossary:
    return Glossary({f"~{code}": unit.words for code, unit in table().items()})


def marked(said: str) -> str:
    """With each unit as "~" and its code."""
    return " ".join(_names().reword(_with_inches(said).split()))


def _with_inches(said: str) -> str:
    """ "In" is a unit only at the end."""
    return f"{said}ch" if said.endswith(" in") and said[-4].isdigit() else said


def code_of(name: str) -> str:
    """A name that is not known stands for itself."""
    if name in table():
        return name
    codes = (marked(english("inch" if name == "in" else name, language))[1:] for language in ("en", "de"))
    return next((code for code in codes if code in table()), name)


def converted(value: Decimal, source: str, target: str, digits: int = 3) -> Decimal | None:
    old, new = table().get(source), table().get(target)
    if not old or not new or old.of != new.of:
        return None
    return to_digits(old.into(new, value), digits)


def to_digits(exact: Decimal, digits: int) -> Decimal:
    """With at least one decimal place."""
    return tidy(round(exact, max(1, digits - 1 - exact.adjusted())))


def tidy(value: Decimal) -> Decimal:
    return Decimal(f"{value.normalize():f}")
