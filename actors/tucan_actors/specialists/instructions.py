"""A specialist's instructions: Jinja2 over the context.

Jinja2's sandbox keeps a template from Python's insides, but bounds neither time nor memory. So a template may only
print, branch and loop, and what loops and filters do is counted.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import wraps
from typing import Any, Literal, get_args, get_origin

import jinja2
from jinja2 import meta, nodes
from jinja2.filters import make_attrgetter
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import json
from msgspec.structs import fields

from tucan_actors.jinja import line_of, with_timed_loops
from tucan_actors.language.messages import catalogue
from tucan_contracts.context import EncodedSlice, PatientLink, Situation, TucanContext
from tucan_contracts.errors import BadRequest, Forbidden, Unavailable
from tucan_contracts.identity import Identity, Org
from tucan_contracts.rows import Row
from tucan_contracts.slices import PATIENT, SLICES, Slice, SliceType

MOST_CHARACTERS = 16_000
MOST_SECONDS = 0.1
"""Of processor time."""

_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Name, nodes.Const, nodes.List, nodes.Getattr),
    *(nodes.Getitem, nodes.Slice, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.CondExpr),
    *(nodes.Test, nodes.Filter, nodes.Keyword),
)
_FILTERS = "default length first last list lower upper title trim map selectattr rejectattr".split()
_TESTS = "defined none true false eq ne lt le gt ge in".split()
_SLICES = {name.replace("-", "_"): kind for name, kind in SLICES.items()}
_FAULTS = (jinja2.TemplateError, TypeError, ValueError, AssertionError, RecursionError, SyntaxError)


def _fits(length: int) -> None:
    if length > MOST_CHARACTERS:
        raise jinja2.TemplateRuntimeError(f"the text is longer than {MOST_CHARACTERS} characters")


def _joined(pieces: Iterable[str], separator: str = "") -> str:
    kept, length = [], 0
    for piece in pieces:
        _fits(length := length + len(piece) + len(separator))
        kept.append(piece)
    return separator.join(kept)


def _join(items: Iterable[object], separator: str = "", attribute: str | None = None) -> str:
    return _joined(map(str, map(make_attrgetter(_jinja, attribute), items)), str(separator))


def _bounded(apply: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(apply)
    def bounded(*arguments: Any, **keywords: Any) -> Any:
        if isinstance(result := apply(*arguments, **keywords), str):
            _fits(len(result))
        return result

    return bounded


@jinja2.pass_context
def _timed(context: jinja2.runtime.Context, items: Iterable[object]) -> Iterator[object]:
    for item in items:
        if time.thread_time() > context["until"]:
            raise jinja2.TemplateRuntimeError(f"the loops take more than {MOST_SECONDS} seconds")
        yield item


_jinja = ImmutableSandboxedEnvironment(undefined=jinja2.StrictUndefined)
_jinja.globals.clear()
_jinja.filters = {name: _bounded(_jinja.filters[name]) for name in _FILTERS} | {"join": _join, "timed": _timed}
_jinja.tests = {name: _jinja.tests[name] for name in _TESTS}


def _blank(kind: Any) -> object:
    return get_args(kind)[0] if get_origin(kind) is Literal else (get_origin(kind) or kind)()


def _row(kind: SliceType[Any], name: str) -> Row:
    blank = {field.name: _blank(field.type) for field in fields(kind.row) if field.required}
    row: Row = kind.row(**blank | {"name": name})
    return row


@dataclass(frozen=True)
class _Slices:
    _context: TucanContext

    def __getitem__(self, name: str) -> tuple[Row, ...]:
        """A slice that was not read has one row that says so, and so cannot pass for an empty one."""
        kind = _SLICES[name]
        try:
            return self._context[kind].rows
        except (Forbidden, Unavailable):
            return (_row(kind, catalogue(self._context.situation.locale)("unread", what=kind.name)),)


def _variables(context: TucanContext) -> dict[str, object]:
    situation, slices = context.situation, _Slices(context)
    return {
        "org": situation.org,
        "identity": situation.identity,
        "locale": situation.locale,
        "today": situation.org.local(situation.now).date(),
        "patient": next(iter(slices[PATIENT.name]), None) if situation.patient else None,
        "slices": slices,
    }


def _trial(with_a_chart: bool) -> TucanContext:
    situation = Situation(
        identity=Identity("org", "user", "clinician"),
        org=Org("org", "Org", "UTC"),
        locale="en",
        now=datetime.now(UTC),
        patient=PatientLink("1", "turn") if with_a_chart else None,
    )
    contents = {name: Slice((_row(kind, "x"),) if with_a_chart else ()) for name, kind in SLICES.items()}
    return TucanContext(situation, {name: EncodedSlice.of(json.encode(one), "") for name, one in contents.items()})


_TRIALS = {"": _trial(True), " when no chart is open": _trial(False)}


class Instructions:
    def __init__(self, source: str) -> None:
        """Raises `BadRequest` with the line and the cause."""
        when = ""
        try:
            self._template = _jinja.from_string(_checked(_jinja.parse(source)))
            for when in _TRIALS:
                self._render(_TRIALS[when])
        except _FAULTS as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            raise BadRequest(f"{_place(error)}: {cause}{when}.") from None

    def __call__(self, context: TucanContext) -> str:
        try:
            return self._render(context)
        except _FAULTS as error:
            # The error's own words may quote the chart.
            limits = f"{MOST_CHARACTERS} characters or {MOST_SECONDS} seconds"
            raise Unavailable(
                f"The specialist's {_place(error)}: a value is missing from this context, or they pass {limits}."
            ) from None

    def _render(self, context: TucanContext) -> str:
        return _joined(self._template.generate(_variables(context), until=time.thread_time() + MOST_SECONDS))


def _checked(tree: nodes.Template) -> nodes.Template:
    """With every loop timed."""
    for node in tree.find_all(nodes.Node):
        if not isinstance(node, _ALLOWED) or (isinstance(node, nodes.For) and node.recursive):
            raise jinja2.TemplateSyntaxError(f"{type(node).__name__} is not allowed", node.lineno or 1)
        if isinstance(node, nodes.List) and not all(isinstance(item, nodes.Const) for item in node.items):
            raise jinja2.TemplateSyntaxError("a list may hold only constants", node.lineno)
        if isinstance(node, nodes.Filter | nodes.Test):
            known = [*_FILTERS, "join"] if isinstance(node, nodes.Filter) else _TESTS
            if node.name not in known:
                raise jinja2.TemplateSyntaxError(f"{node.name} is not one of {', '.join(known)}", node.lineno)
    names = _variables(_TRIALS[""]).keys()
    unknown = meta.find_undeclared_variables(tree) - names
    for name in tree.find_all(nodes.Name):
        if name.name in unknown:
            raise jinja2.TemplateSyntaxError(f"{name.name} is not one of {', '.join(names)}", name.lineno)
    return with_timed_loops(tree, _jinja)


def _place(error: Exception) -> str:
    line = line_of(error)
    return f"instructions, line {line}" if line else "instructions"
