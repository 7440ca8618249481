"""The table of red flags."""

from msgspec import Struct, field

from tucan_actors import datafiles


class Scale(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    units: str
    within: tuple[float, float]
    below: dict[str, float] = {}
    at_least: dict[str, float] = field(default_factory=dict, name="from")
    only_if_said: bool = False
    """A value without a unit is never on this scale."""

    def signs(self, value: float) -> frozenset[str]:
        low = (sign for sign, limit in self.below.items() if value < limit)
        return frozenset((*low, *(sign for sign, limit in self.at_least.items() if value >= limit)))


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    days: int
    scales: tuple[Scale, ...]
    words: str = ""
    adults: bool = False
    """They do not hold for children."""
    diastolic: dict[str, float] = {}


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    signs: dict[str, str]
    reported: dict[str, str]
    lasting: frozenset[str]
    values: dict[str, Limits]
    flags: dict[str, tuple[str, ...]]


TABLE = datafiles.load(__package__, "red_flags.yaml", Table)
