"""The specialties that a patient can be referred to, and a letter addressed to."""

from typing import Literal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.words import Phrases


class _Specialty(Struct, frozen=True, forbid_unknown_fields=True):
    german: str
    words: str = ""
    order: str = ""
    letter: str = ""


SPECIALTIES = datafiles.load(__package__, "specialties.yaml", dict[str, _Specialty])


def names_in(use: Literal["order", "letter"]) -> Phrases[object]:
    found: Phrases[object] = Phrases()
    for name, one in SPECIALTIES.items():
        phrases_of(f"{name}, {one.words}, {getattr(one, use)}", name, found)
    return found
