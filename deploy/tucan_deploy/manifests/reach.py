"""What an actor's code can reach, read from its source by following every name from where the actor is made."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from tucan_contracts.subjects import Api, Event, Gather, Request

_PACKAGES = ("tucan_actors", "tucan_voice", "tucan_contracts")
_SERVING = ("serve", "serve_now", "serve_api", "listen")
_CONTRACTS: dict[str, Any] = {f"{kind.__module__}.{kind.__name__}": kind for kind in (Request, Gather, Event, Api)}
_ON_IMPORT = ""
"""Stands for the statements of a module that define no name."""


@dataclass
class Reach:
    sends: set[str] = field(default_factory=set)
    """Subjects. One that is made at run time ends in `>`."""
    serves: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    """Every module that it enters, library that it uses and attribute that it reads."""


@dataclass
class _Module:
    aliases: dict[str, str]
    statements: dict[str, list[ast.AST]]


@cache
def reach(entry: str) -> Reach:
    """From `module:name`. It errs towards too much: a class that is named counts with all its methods."""
    found, seen = Reach(), set()
    waiting = [(entry.replace(":", "."), False)]
    while waiting:
        if (step := waiting.pop()) in seen:
            continue
        seen.add(step)
        dotted, served = step
        module, name, attributes = _split(dotted)
        found.names |= {module, *attributes}
        if module not in _sources():
            continue
        parsed = _parsed(module)
        waiting.append((module, False))
        if name in parsed.aliases:
            waiting.append((".".join([parsed.aliases[name], *attributes]), served))
        for use, serving in _uses_of(module, name, served):
            if isinstance(use, str):
                waiting.append((use, serving))
            elif serving:
                found.serves.add(use.pattern if isinstance(use, Api) else use.subject)
            elif not isinstance(use, Api):
                found.sends.add(use.subject)
    return found


_Use = str | Request[object, object] | Gather[object, object] | Event[object] | Api[object, object]


@cache
def _uses_of(module: str, name: str, served: bool) -> set[tuple[_Use, bool]]:
    statements = _parsed(module).statements.get(name, [])
    if module.startswith("tucan_contracts"):  # To hold a message is not to send one.
        statements = [statement for statement in statements if not isinstance(statement, ast.ClassDef)]
    return {use for statement in statements for use in _uses(module, statement, served)}


def _uses(module: str, node: ast.AST, served: bool) -> Iterator[tuple[_Use, bool]]:
    """The names and contracts under a node, and whether each is what a route serves."""
    children = [(child, served) for child in ast.iter_child_nodes(node)]
    if isinstance(node, ast.Attribute):
        if node.attr in ("subject", "timeout") and isinstance(node.value, ast.Name | ast.Attribute):
            return  # A contract that is only looked at.
        yield f"_.{node.attr}", False
    if isinstance(node, ast.Name | ast.Attribute) and (dotted := _dotted(module, node)):
        yield dotted, served
        return
    if isinstance(node, ast.Call) and node.args:
        called, first = _dotted(module, node.func) or "", node.args[0]
        if called in _CONTRACTS and (name := _text(module, first)):
            kind = _CONTRACTS[called]
            yield (Event(name, object) if kind is Event else kind(name, object, object)), served
        elif called == "importlib.import_module" and (name := _text(module, first)):
            yield from ((each, False) for each in _imported(name))
        elif called.removeprefix("tucan_bus.actor.") in _SERVING:
            children = [(child, child is first) for child, _ in children]
    for child, serving in children:
        yield from _uses(module, child, serving)


def _dotted(module: str, node: ast.expr) -> str | None:
    if isinstance(node, ast.Attribute):
        return (owner := _dotted(module, node.value)) and f"{owner}.{node.attr}"
    parsed = _parsed(module)
    if isinstance(node, ast.Name):
        return parsed.aliases.get(node.id) or (f"{module}.{node.id}" if node.id in parsed.statements else None)
    return None


def _text(module: str, node: ast.expr) -> str | None:
    """A string, with `>` for all from its first token that is not known before run time."""
    package = module if _sources()[module].name == "__init__.py" else module.rpartition(".")[0]
    text, known = "", {"__package__": package, "__name__": module}
    for part in node.values if isinstance(node, ast.JoinedStr) else [node]:
        if isinstance(part, ast.Constant):
            text += str(part.value)
        elif isinstance(part, ast.FormattedValue) and (name := ast.unparse(part.value)) in known:
            text += known[name]
        else:
            return f"{text.rpartition('.')[0]}.>" if "." in text else None
    return text


def _imported(name: str) -> Iterator[str]:
    """A module that is imported by its name declares tools, actions or workflows, any of which may be run."""
    package = name.removesuffix(".>")
    for module in _sources():
        if module == package or (name != package and module.startswith(f"{package}.")):
            yield from (f"{module}.{each}" for each in _parsed(module).statements)


def _split(dotted: str) -> tuple[str, str, list[str]]:
    """The module, the name in it, and the attributes after that."""
    parts = dotted.split(".")
    for end in range(len(parts), 0, -1):
        if (module := ".".join(parts[:end])) in _sources():
            return module, (*parts[end:], _ON_IMPORT)[0], parts[end + 1 :]
    return parts[0], _ON_IMPORT, parts[1:]


@cache
def _sources() -> dict[str, Path]:
    return {
        ".".join(file.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): file
        for root in (Path(str(files(package))) for package in _PACKAGES)
        for file in root.rglob("*.py")
    }


@cache
def _parsed(module: str) -> _Module:
    tree, parsed = ast.parse(_sources()[module].read_bytes()), _Module({}, {})
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                parsed.aliases[alias.asname or alias.name] = source + alias.name
                if alias.asname and alias.asname.startswith("_"):  # Imported for what it declares.
                    parsed.statements.setdefault(_ON_IMPORT, []).append(ast.Name(alias.asname))
    for statement in tree.body:
        for name in _defined(statement) or [_ON_IMPORT]:
            parsed.statements.setdefault(name, []).append(statement)
    return parsed


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        return [node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
    return []
