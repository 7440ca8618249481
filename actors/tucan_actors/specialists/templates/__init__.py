"""Loads and checks the specialists' templates, which lie beside this file."""

from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from typing import Annotated

import jinja2
import yaml
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import Meta, Struct, convert, structs

from tucan_actors import datafiles
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.tool import Category, Tool
from tucan_contracts.context import Situation
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Identity, Org

_jinja = ImmutableSandboxedEnvironment(undefined=jinja2.StrictUndefined)
_TRIAL = Situation(
    identity=Identity("org", "user", "clinician"), org=Org("org", "Org", "UTC"), locale="en", now=datetime.now(UTC)
)


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    steps: Annotated[int, Meta(ge=1, le=20)] = 5
    """Model calls in a turn."""
    seconds: Annotated[float, Meta(gt=0, le=540)] = 480
    tokens: Annotated[int, Meta(ge=16)] = 700
    """Of one model call's output."""
    tools: Annotated[int, Meta(ge=1)] = 12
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
    template: jinja2.Template

    @classmethod
    def of(cls, name: str, template: Template) -> "Specialist":
        tools = tuple(tool for tool in CATALOGUE if tool.category in template.categories or tool.name in template.also)
        if unknown := {*template.also, *template.always} - {tool.name for tool in tools}:
            raise BadRequest(f"The specialist {name} names tools that it cannot have: {', '.join(sorted(unknown))}.")
        try:
            built = cls(
                name,
                template.description,
                frozenset(template.categories),
                tools,
                frozenset(template.always),
                template.limits,
                _jinja.from_string(template.instructions),
            )
            built.instructions(_TRIAL)
        except jinja2.TemplateError as error:
            raise BadRequest(f"The instructions of the specialist {name} are faulty: {error}") from None
        return built

    @classmethod
    def parse(cls, name: str, source: str) -> "Specialist":
        return cls.of(name, convert(yaml.safe_load(source), Template))

    def instructions(self, situation: Situation) -> str:
        return self.template.render(structs.asdict(situation))


TEMPLATES = {
    name: Specialist.of(name, datafiles.load(__package__, file.name, Template))
    for file in sorted(files(__package__).iterdir(), key=str)
    if (name := file.name.removesuffix(".yaml")) != file.name
}
