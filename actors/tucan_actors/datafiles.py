"""Loads the YAML files that sit beside their readers."""

from importlib.resources import files
from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")


def load(package: str | None, name: str, kind: type[T]) -> T:
    return msgspec.convert(yaml.load((files(package or "") / name).read_bytes(), yaml.CSafeLoader), kind)
