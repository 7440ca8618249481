"""The requests that a correction of a booking can come to."""

import re
from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

_POINTING = re.compile(r"(?i)(?:st|nd|rd|th) one\b|\b(?:number|option|slot)\b")
_PRACTITIONER = re.compile(r" with Practitioner/\S+")


class Instead(Struct, frozen=True, omit_defaults=True):
    timed: str
    """Another time completes it."""
    picking: str = ""
    """For a guest: it books the same slot."""
    details: str = ""
    """What a guest has said of themselves, as the end of a request."""
    listed: tuple[str, ...] = ()
    """The requests of the list from which the slot was picked."""

    @property
    def unchanged(self) -> str:
        return self.picking + self.details

    @property
    def unanswered(self) -> str:
        """With an answer that holds nothing, so that the open question is asked again."""
        return f"{self.picking}{self.details or ' :;'} ."

    def picked_from(self, choices: Sequence[str]) -> Self:
        return replace(self, listed=tuple(one.partition(" :")[0] for one in choices))

    def may_pick(self, words: str) -> bool:
        """Once a guest has given details, a bare "the second" may be a birthday."""
        return not self.details or bool(_POINTING.search(words))

    def with_item(self, index: int) -> str:
        return self.listed[index] + self.details

    def with_time(self, words: str) -> str:
        return f"{self.timed} {words}{self.details}"

    def with_doctor(self, words: str) -> str:
        """The words may name a time as well."""
        return replace(self, timed=_PRACTITIONER.sub("", self.timed)).with_time(words)

    def with_detail(self, words: str) -> str:
        return f"{self.picking}{self.details or ' :;'} no, {words}"
