"""Results of one test in units that differ only in scale. Mass and moles are not converted into each other."""

import re
from decimal import Decimal
from functools import lru_cache

from tucan_actors.language.answers import units

_CONCENTRATION = re.compile(r"(|m|u|mc|n|p)(g|mol|IU|U)/(|d|m)[lL]")
_POWERS = {"": 0, "d": -1, "m": -3, "u": -6, "mc": -6, "n": -9, "p": -12}


@lru_cache(1024)
def scale_of(unit: str) -> units.Unit:
    """A unit that is not known measures what no other does."""
    said = unit.replace(" ", "").replace("µ", "u").replace("μ", "u")
    if found := _CONCENTRATION.fullmatch(said):
        return units.Unit(f"{found[2]}/L", Decimal(1).scaleb(_POWERS[found[1]] - _POWERS[found[3]]), "")
    known = units.table().get(units.code_of(unit)) if unit else None
    if known and known.of in ("mass", "length", "temperature"):
        return known
    # Case matters in a prefix (mIU, MIU) but not in the rest (mg/dl, mg/dL).
    return units.Unit(said[:1] + said[1:].lower(), Decimal(1), "")


def in_unit(value: Decimal, source: str, target: str) -> Decimal:
    return scale_of(source).into(scale_of(target), value)
