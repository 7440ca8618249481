"""The AsyncAPI document, made from every `Api` that a module of the contracts declares."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import version
from itertools import pairwise
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, get_args

from msgspec import json

import tucan_contracts
from tucan_contracts.api import TurnEvent, TurnReply
from tucan_contracts.subjects import Api
from tucan_contracts.urgent import Alert, alerts_subject

Json = dict[str, Any]

_ORG = {"org": {"description": "The clinic's slug."}}
_HEADERS = {
    "type": "object",
    "required": ["Authorization"],
    "properties": {
        "Authorization": {"type": "string", "pattern": "^Bearer ", "description": "`Bearer`, and the user's token."},
        "traceparent": {"type": "string", "description": "Makes TUCAN's spans part of the caller's trace."},
    },
}
_ABOUT = """\
Requests and replies are JSON over NATS. `tucan credentials` prints the URL, the login, the inbox prefix and a token. \
A reply subject must lie under that prefix. Every subject reports an error as a TurnReply whose `error` is set."""


def _modules() -> list[ModuleType]:
    return [import_module(f"tucan_contracts.{module.name}") for module in iter_modules(tucan_contracts.__path__)]


def public_subjects() -> list[Api[Any, Any]]:
    found = {value.name: value for module in _modules() for value in vars(module).values() if isinstance(value, Api)}
    return [found[name] for name in sorted(found)]


def _attribute_docs(body: Iterable[ast.stmt]) -> Iterator[tuple[str, str]]:
    """The strings under assignments, which Python does not keep."""
    for pair in pairwise(body):
        match pair:
            case (
                ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)),
                ast.Expr(ast.Constant(str(text))),
            ):
                yield name, " ".join(text.split())


def _docs() -> dict[object, str]:
    """By `Api`, and by a struct's module, name and field."""
    docs: dict[object, str] = {}
    for module in _modules():
        body = ast.parse(inspect.getsource(module)).body
        for name, text in _attribute_docs(body):
            if isinstance(value := getattr(module, name), Api):
                docs[value] = text
        for struct in (node for node in body if isinstance(node, ast.ClassDef)):
            for field, text in _attribute_docs(struct.body):
                # msgspec names a schema by its module too where two structs share a name.
                docs[struct.name, field] = docs[f"{module.__name__}.{struct.name}".replace(".", "__"), field] = text
    return docs


def _portable(schema: Any) -> Any:
    """AsyncAPI's schemas are draft 7 with JavaScript's patterns; msgspec's are 2020-12 with Python's."""
    if isinstance(schema, list):
        return list(map(_portable, schema))
    if not isinstance(schema, dict):
        return schema
    made = {key: _portable(value) for key, value in schema.items()}
    if isinstance(made.get("pattern"), str):
        made["pattern"] = made["pattern"].replace(r"\A", "^").replace(r"\Z", "$")
    if "prefixItems" in made:
        made["items"] = made.pop("prefixItems")
    if "anyOf" in made:
        made.pop("discriminator", None)
    return made


def _ref(*path: str) -> Json:
    return {"$ref": "/".join(("#", *path))}


def document() -> Json:
    subjects, docs = public_subjects(), _docs()
    bodies = (body for subject in subjects for body in (subject.request, subject.reply))
    types = list(dict.fromkeys((*bodies, *get_args(TurnEvent), Alert)))
    payloads, schemas = json.schema_components(
        types, schema_hook=lambda _: {"title": "Any JSON value"}, ref_template="#/components/schemas/{name}"
    )
    payload_of = dict(zip(types, payloads, strict=True))
    for name, schema in schemas.items():
        for field, its_schema in schema.get("properties", {}).items():
            if text := docs.get((name, field)):
                its_schema["description"] = text
    channels: Json = {}
    operations: Json = {}

    def channel(name: str, address: str | None, messages: Iterable[type], **more: object) -> Json:
        channels[name] = {
            "address": address,
            **({"parameters": _ORG} if address else {}),
            "messages": {body.__name__: {"payload": payload_of[body], **more} for body in messages},
        }
        return {"channel": _ref("channels", name)}

    for subject in subjects:
        operations[subject.name] = {
            "action": "receive",
            "summary": docs.get(subject, subject.name),
            "x-timeout-seconds": subject.timeout,
            **channel(
                subject.name,
                subject.pattern.replace("*", "{org}"),
                [subject.request],
                headers=_ref("components", "schemas", "Headers"),
            ),
            "reply": channel(f"{subject.name}.reply", None, [subject.reply, TurnReply]),
        }
    operations["turn-events"] = {
        "action": "send",
        "summary": "A turn's progress, on the subject that its request names in `events`.",
        **channel("turn-events", None, get_args(TurnEvent)),
    }
    operations["alert-events"] = {
        "action": "send",
        "summary": "Urgent words, hand-offs and callbacks, for the clinic's staff.",
        **channel("alert-events", alerts_subject("org").replace("org", "{org}"), [Alert]),
    }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "TUCAN", "version": version("tucan"), "description": _ABOUT},
        "defaultContentType": "application/json",
        "servers": {
            "nats": {
                "host": "{host}",
                "protocol": "nats",
                "variables": {"host": {"description": "The host and port in the credentials' `url`."}},
                "security": [{"type": "userPassword", "description": "The login of the org's backend."}],
            }
        },
        "channels": channels,
        "operations": operations,
        "components": {"schemas": {"Headers": _HEADERS, **_portable(dict(sorted(schemas.items())))}},
    }
