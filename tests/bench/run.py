"""What the rows of one run share."""

from dataclasses import dataclass, field
from typing import TypeVar

from tests.bench.charts import Charts

T = TypeVar("T")


@dataclass
class Run:
    charts: Charts
    quick: bool
    notes: list[str] = field(default_factory=list)
    """What a reader needs to judge a row; printed under the table."""
    servers: dict[str, str] = field(default_factory=dict)
    """Versions by name."""

    def size(self, full: T, quick: T) -> T:
        return quick if self.quick else full


class Invalid(Exception):
    """A side did not do the work that it was timed for."""


def check(holds: object, otherwise: str) -> None:
    if not holds:
        raise Invalid(otherwise)
