"""The specialists of an org: the built-in ones, and those that it has overridden or added."""

from collections.abc import Mapping
from functools import lru_cache

from tucan_actors.specialists.templates import TEMPLATES, Specialist


def get(org: str, name: str, templates: Mapping[str, str]) -> Specialist:
    return _built(org, name, templates[name]) if name in templates else TEMPLATES[name]


def every(org: str, templates: Mapping[str, str]) -> list[Specialist]:
    return [get(org, name, templates) for name in {**TEMPLATES, **templates}]


@lru_cache(512)
def _built(org: str, name: str, source: str) -> Specialist:
    """Each turn brings the source with it, and that is the key, so an entry is never stale."""
    return Specialist.parse(name, source)
