"""A tool's declaration as a JSON Schema, and a model's arguments read by the same parsers as a user's words."""

from collections.abc import Sequence
from typing import Any

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import has
from tucan_actors.language.lexicon import Count, Reference
from tucan_actors.language.periods import Period
from tucan_actors.language.scene import Readable
from tucan_actors.language.words import split
from tucan_actors.model.endpoint import RawCall
from tucan_actors.model.output import arguments_of
from tucan_actors.tools.commands import value_at
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Call, Parameter, Text, Tool
from tucan_contracts.errors import BadRequest

ANSWER = "answer"

_LONGEST_ARGUMENT = 8000
_MOST_ITEMS = 20


def _shown(tool: Tool) -> list[Parameter]:
    return [parameter for parameter in tool.parameters if not parameter.direct_only]


def arguments_schema(tool: Tool) -> dict[str, Any]:
    def of(parameter: Parameter) -> dict[str, Any]:
        one: dict[str, Any] = {"type": {Count: "integer", bool: "boolean"}.get(parameter.kind, "string")}
        if isinstance(parameter.kind, tuple):
            one["enum"] = list(parameter.kind)
        schema = {"type": "array", "items": one} if parameter.many else one
        return schema | ({"description": parameter.description} if parameter.description else {})

    return _object({p.name: of(p) for p in _shown(tool)}, [p.name for p in _shown(tool) if p.required])


def _object(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def native(tools: Sequence[Tool]) -> list[dict[str, Any]]:
    return [
        {
            "type": "function",
            "function": {"name": t.name, "description": t.description, "parameters": arguments_schema(t)},
        }
        for t in tools
    ]


def constrained(tools: Sequence[Tool], may_answer: bool = True) -> dict[str, Any]:
    """For models without tool calls of their own: every output must be one call, or the answer."""
    choices = {tool.name: arguments_schema(tool) for tool in tools}
    if may_answer:
        choices[ANSWER] = _object({"text": {"type": "string"}}, ["text"])
    options = [
        _object({"tool": {"const": name}, "arguments": one}, ["tool", "arguments"]) for name, one in choices.items()
    ]
    return {"type": "json_schema", "json_schema": {"name": "step", "schema": {"anyOf": options}}}


def in_words(tools: Sequence[Tool]) -> str:
    """A schema only constrains the output; the model must still be told what each tool is for."""

    def signature(parameter: Parameter) -> str:
        said = "|".join(parameter.kind) if isinstance(parameter.kind, tuple) else parameter.description
        return f"{parameter.name}{'' if parameter.required else '?'}: {f'[{said}]' if parameter.many else said}"

    return "\n".join(f"- {t.name}({'; '.join(map(signature, _shown(t)))}): {t.description}" for t in tools)


def bind(raw: RawCall, tools: Sequence[Tool], ctx: ToolContext, may_limit_the_time: bool = True) -> Call:
    """Raises `BadRequest` with what the model should do differently."""
    tool = next((tool for tool in tools if tool.name == raw.name), None)
    if tool is None:
        raise BadRequest(f"There is no such tool. The tools are: {', '.join(tool.name for tool in tools)}.")
    if (given := arguments_of(raw)) is None:
        raise BadRequest("The arguments must be one JSON object.")
    given = {name: value for name, value in given.items() if value not in (None, "", [])}
    if tool.category == "clinical" and not may_limit_the_time:
        given.pop("period", None)  # A small model makes one up, and "her highest potassium" is then last month's.
    parameters = {parameter.name: parameter for parameter in _shown(tool)}
    # Ignoring an argument would answer a simpler question than the one that was put.
    if given.keys() - parameters.keys() or any(p.required and name not in given for name, p in parameters.items()):
        raise BadRequest(f"The call must look like this: {in_words([tool])}")
    arguments, said = {}, {}
    for name, value in given.items():
        items = value if isinstance(value, list) else [value]
        if len(items) > (_MOST_ITEMS if parameters[name].many else 1) or len(str(items)) > _LONGEST_ARGUMENT:
            raise BadRequest(f"`{name}` has too many values, or too long a one.")
        read = [_read(parameters[name], str(item), ctx) for item in items]
        arguments[name], said[name] = read if parameters[name].many else read[0], ", ".join(map(str, items))
    return Call(tool, arguments, said)


def _read(parameter: Parameter, text: str, ctx: ToolContext) -> object:
    kind = parameter.kind
    if kind is Text:
        return Text(text.replace("\0", ""))
    if kind is bool:
        return text.lower() == "true"
    if kind is Reference and "\0" not in text:
        return Reference(text)
    if kind is Count and text.isdecimal() and 0 < int(text) <= 100:
        return Count(int(text))
    if isinstance(kind, tuple) and text in kind:
        return text
    if isinstance(kind, type) and issubclass(kind, Readable):
        scene = ctx.scene(text)
        if (found := value_at(parameter, scene, 0)) and found[0] == len(scene.words):
            return found[1]
    for phrase in (text, f"in {text}")[: 2 if kind is Period else 1]:
        spans = lexicon.tag(split(phrase), ctx.today, ctx.chart_names)
        content = [span for span in spans if not has(span, "filler", "value")]
        for meaning in content[0].meanings if len(content) == 1 else ():
            if parameter.takes(meaning):
                return meaning
    choices = f"one of: {', '.join(kind)}" if isinstance(kind, tuple) else parameter.description
    raise BadRequest(f"`{parameter.name}` is not known, or not in this chart. Expected: {choices}")
