"""Loads and checks the specialists' templates, which lie beside this file."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from tucan_actors.specialists.instructions import Instructions
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.tool import Category, Tool
from tucan_bus import yaml_files
from tucan_contracts.errors import BadRequest


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    steps: Annotated[int, Meta(ge=1, le=20)] = 5
    """Model calls in a turn."""
    seconds: Annotated[float, Meta(gt=0, le=540)] = 480
    tokens: Annotated[int, Meta(ge=16)] = 700
    """Of one model call's output."""
    tools: Annotated[int, Meta(ge=1)] = 14
    """How many tools a model is shown."""


class Template(Struct, frozen=True, forbid_unknown_fields=True):
    description: str
    categories: list[Category]
    instructions: str
    also: list[str] = []
    """Single tools from other categories."""
    always: list[str] = []
    """Tools that a model sees whatever the request; the rest of its list is chosen by meaning."""
    limits: Limits = Limits()


@dataclass(frozen=True)
class Specialist:
    name: str
    description: str
    categories: frozenset[Category]
    tools: tuple[Tool, ...]
    always: frozenset[str]
    limits: Limits
    instructions: Instructions

    @classmethod
    def of(cls, name: str, template: Template) -> "Specialist":
        tools = tuple(tool for tool in CATALOGUE if tool.category in template.categories or tool.name in template.also)
        for key, listed, among in (("also", template.also, CATALOGUE), ("always", template.always, tools)):
            if unknown := set(listed) - {tool.name for tool in among}:
                raise BadRequest(f"{key}: it has no tool called {', '.join(sorted(unknown))}.")
        return cls(
            name,
            template.description,
            frozenset(template.categories),
            tools,
            frozenset(template.always),
            template.limits,
            Instructions(template.instructions),
        )

    @classmethod
    def parse(cls, name: str, source: str) -> "Specialist":
        """Raises `BadRequest` with the place and the cause of the first fault."""
        try:
            return cls.of(name, yaml_files.read(source, Template))
        except BadRequest as fault:
            raise BadRequest(f"The specialist {name} is faulty: {fault}") from None


TEMPLATES = {
    name: Specialist.parse(name, file.read_text("utf-8"))
    for file in sorted(files(__package__).iterdir(), key=str)
    if (name := file.name.removesuffix(".yaml")) != file.name
}
