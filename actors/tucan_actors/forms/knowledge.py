"""What TUCAN knows of forms beyond what they say themselves."""

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.forms.form import Entry, Kind


class Known(Struct, frozen=True):
    title: str
    panel: str
    items: list[str]


class _Knowledge(Struct, frozen=True):
    instruments: dict[str, Known]
    weights: dict[int, list[str]]
    total: str
    value_sets: dict[str, dict[str, dict[str, tuple[str, str]]]]
    kinds: dict[str, dict[Kind, str]]
    definitions: dict[str, Entry]


KNOWN = datafiles.load(__package__, "knowledge.yaml", _Knowledge)
