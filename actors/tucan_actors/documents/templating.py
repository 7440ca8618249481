"""The part of Jinja2 that a document's template may use. It has no calls and no arithmetic, so its cost is bounded."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from tucan_actors.documents.letter import Block, plain
from tucan_actors.jinja import line_of, with_timed_loops
from tucan_contracts.errors import BadRequest

MOST_SOURCE = 20_000
MOST_OUTPUT = 100_000
MOST_SECONDS = 2.0

_GENERAL = frozenset("patient_name birth_date clinic author today".split())
_LISTS = frozenset("problems medications allergies vitals labs orders appointments visit findings".split())
_SICK_NOTE = frozenset({"first_day", "last_day"})
_REQUEST = frozenset("recipient reason urgent remarks".split())

_SYNTAX = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Name, nodes.Const, nodes.CondExpr),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Filter, nodes.Getattr),
)
_FILTERS = ("capitalize", "first", "join", "length", "lower", "upper")
_OF_A_LOOP = ("index", "first", "last")
_LONGEST_SEPARATOR = 10
_VALUE = "\x1f"
"""Stands before each line of a value, so that only the template's own `#` and `-` are markup."""

Values = Mapping[str, str | bool | Sequence[str]]


def variables_of(name: str) -> frozenset[str]:
    """A sick note goes to an employer, so its template can reach nothing clinical."""
    if name == "sick-note":
        return _GENERAL | _SICK_NOTE
    return _GENERAL if "sick" in name else _GENERAL | _REQUEST | _LISTS


@dataclass(frozen=True)
class Checked:
    source: str
    uses: frozenset[str]

    def fill(self, values: Values) -> tuple[Block, ...]:
        deadline = time.monotonic() + MOST_SECONDS

        def timed(items: Iterable[object]) -> Iterator[object]:
            for item in items:
                if time.monotonic() > deadline:
                    raise BadRequest(f"The template takes more than {MOST_SECONDS:g} seconds to fill.")
                yield item

        environment = _environment()
        environment.filters["timed"] = timed
        tree = with_timed_loops(environment.parse(self.source), environment)
        pieces, size = [], 0
        try:
            for piece in environment.from_string(tree).generate(values):
                if (size := size + len(piece)) > MOST_OUTPUT:
                    raise BadRequest(f"The template gives more than {MOST_OUTPUT:,} characters.")
                pieces.append(piece)
        except (jinja2.TemplateError, TypeError, SyntaxError, RecursionError) as error:
            raise _fault(line_of(error) or 1, f"it cannot be filled ({error})") from None
        return tuple(_blocks("".join(pieces)))


def check(name: str, source: str) -> Checked:
    """Looks at every branch, and fills the template once with and once without optional values."""
    if not source.strip() or len(source) > MOST_SOURCE:
        raise BadRequest(f"A template has 1 to {MOST_SOURCE:,} characters.")
    source, known = plain(source), variables_of(name)
    try:
        tree = _environment().parse(source)
        checked = Checked(source, frozenset(_names(tree, known, 1)) & known)
    except jinja2.TemplateSyntaxError as error:
        raise _fault(error.lineno, error.message or "bad syntax") from None
    except (RecursionError, ValueError):
        raise BadRequest("The template is nested too deeply, or has a number that is too long.") from None
    for trial in ("text", ""):
        lists = {one: ["text"] * (20 if trial else 1) for one in _LISTS}
        checked.fill({**dict.fromkeys(known, trial), **lists, "urgent": bool(trial)})
    return checked


def _environment() -> jinja2.Environment:
    return ImmutableSandboxedEnvironment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_as_value
    )


def _as_value(value: object) -> str:
    text = "; ".join(value) if isinstance(value, list | tuple) else str(value)
    return _VALUE + plain(text).replace("\n", f"\n{_VALUE}")


def _names(parent: nodes.Node, known: frozenset[str], line: int) -> Iterator[str]:
    for node in parent.iter_child_nodes():
        line = node.lineno or line
        inside = known
        if isinstance(node, nodes.For) and isinstance(node.target, nodes.Name):
            inside |= {node.target.name, "loop"}
        if cause := _objection(node, known):
            raise _fault(line, cause)
        if isinstance(node, nodes.Name):
            yield node.name
        yield from _names(node, inside, line)


def _objection(node: nodes.Node, known: frozenset[str]) -> str | None:
    match node:
        case nodes.Name() if node.name not in known:
            return f"there is no variable {node.name}. This template has: {', '.join(sorted(known))}"
        case nodes.Getattr(node=nodes.Name(name="loop")) if node.attr in _OF_A_LOOP:
            return None
        case nodes.Getattr():
            return "the only attributes are loop.index, loop.first and loop.last"
        case nodes.Filter() if node.name not in _FILTERS:
            return f"there is no filter {node.name}. The filters are: {', '.join(_FILTERS)}"
        case nodes.Filter(name="join", node=nodes.Name(), args=[nodes.Const(value=str(separator))]):
            return None if len(separator) <= _LONGEST_SEPARATOR else "the separator is too long"
        case nodes.Filter() if node.name == "join" or node.args:
            return "only join takes an argument, as in problems|join(', ')"
        case _ if not isinstance(node, _SYNTAX):
            return f"{type(node).__name__} is not allowed. A template has variables, filters, `if` and `for`"
    return None


def _fault(line: int, cause: str) -> BadRequest:
    return BadRequest(f"The template is faulty in line {line}: {cause.rstrip('.')}.")


def _blocks(filled: str) -> Iterator[Block]:
    started = gap = False
    for line in filled.split("\n"):
        if not (text := line.replace(_VALUE, "").strip()):
            gap = started
            continue
        if gap:
            yield Block("gap")
        started, gap = True, False
        if line.startswith(("# ", "- ")):
            yield Block("heading" if line[0] == "#" else "item", text[2:])
        else:
            yield Block("line", text)
