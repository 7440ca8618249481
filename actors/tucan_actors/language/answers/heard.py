"""What a reader of answers gives."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Heard(Generic[T]):
    """A value that is not `sure` is read back before it counts."""

    value: T
    sure: bool
