"""Declaring a tool: a typed function, and the concepts of the lexicon that ask for it."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from tucan_actors.proposals.action import Declined
from tucan_actors.tools.vocabulary import Vocabulary, vocabulary_of
from tucan_contracts.agents import Finding
from tucan_contracts.context import Situation

Category = Literal["clinical", "patients", "charting", "prescribing", "scheduling", "documents", "admin", "search"]


class Text(str):
    """An argument in free words, from a model, or from a command where its vocabulary gives a cue."""


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Any
    """A type that the lexicon reads, `bool` for a concept of the same name, or the concepts of a `Literal`."""
    many: bool
    required: bool
    description: str
    direct_only: bool

    def takes(self, meaning: object) -> bool:
        return self.key(meaning) in self.keys

    @staticmethod
    def key(meaning: object) -> object:
        """A concept stands for itself, and a typed value for its type."""
        return meaning if type(meaning) is str else type(meaning)

    @cached_property
    def keys(self) -> frozenset[object]:
        return frozenset(self.kind if isinstance(self.kind, tuple) else [self.name if self.kind is bool else self.kind])


Accepts = Callable[[Mapping[str, Any], frozenset[str]], bool]


@dataclass(frozen=True, eq=False)
class Tool:
    run: Callable[..., Awaitable[Finding]]
    category: Category
    parameters: tuple[Parameter, ...]
    examples: tuple[str, ...]
    needs: frozenset[str]
    allows: frozenset[str]
    implies: Sequence[tuple[str, tuple[str, object]]]
    accepts: Accepts
    needs_patient: bool
    vocabulary: Vocabulary | None = None
    """For a command; a question about the chart has the concepts above."""
    writes: bool = False
    names_others: bool = False
    """Its result is about other patients too, so no model that has read a chart may call it."""

    for_guests: bool = False
    """A guest, who has no chart, may call it all the same."""

    def lacks_patient(self, situation: Situation) -> bool:
        excused = self.for_guests and situation.identity.role == "guest"
        return self.needs_patient and not situation.patient and not excused

    def is_asked_by(self, concepts: Set[str]) -> bool:
        return not (self.needs and self.needs.isdisjoint(concepts))

    @cached_property
    def takes(self) -> frozenset[object]:
        """The keys of the meanings that can be its arguments."""
        return frozenset[object]().union(*(parameter.keys for parameter in self.parameters))

    @cached_property
    def reads(self) -> frozenset[object]:
        """The keys of all the meanings that it has a use for."""
        return self.takes | self.allows

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def description(self) -> str:
        return " ".join((self.run.__doc__ or "").split())


@dataclass(frozen=True)
class Call:
    tool: Tool
    arguments: Mapping[str, Any]
    said: Mapping[str, str]
    """The words that each argument was read from."""
    concepts: frozenset[str] = frozenset()
    unheeded: tuple[str, ...] = ()
    """Words that narrow the question, by which the tool does not narrow its answer."""


def tool(
    category: Category,
    *,
    examples: Sequence[str],
    needs: str = "",
    allows: str = "",
    implies: Mapping[str, tuple[str, object]] | None = None,
    notes: Mapping[str, tuple[str, object]] | None = None,
    accepts: Accepts = lambda arguments, concepts: True,
    needs_patient: bool = True,
    names_others: bool = False,
) -> Callable[[Callable[..., Awaitable[Finding]]], Tool]:
    """A clause calls the tool directly if its every word is an argument, a concept listed here, or mere grammar.

    The clause must have one of the concepts in `needs`, if any, and may have those in `allows`. `implies` maps a
    concept to a value for an argument that is otherwise absent, and then adds the concept `implied-<argument>`.
    Values that are tuples add up. `notes` does the same for concepts that it does not thereby allow.
    `accepts` rules out combinations that would mean another question. A model sees neither keyword-only
    parameters nor a tool without examples.
    """

    def declare(run: Callable[..., Awaitable[Finding]]) -> Tool:
        hints = get_type_hints(run, include_extras=True)
        parameters = tuple(_parameter(p, hints[p.name]) for p in list(inspect.signature(run).parameters.values())[1:])
        needed, implied = frozenset(needs.split()), implies or {}
        allowed = frozenset(allows.split()) | needed | frozenset(implied)
        return Tool(
            run,
            category,
            parameters,
            tuple(examples),
            needed,
            allowed,
            (*implied.items(), *(notes or {}).items()),
            accepts,
            needs_patient,
            names_others=names_others,
        )

    return declare


def command(
    category: Category,
    *,
    examples: Sequence[str],
    writes: bool,
    accepts: Callable[[Mapping[str, Any]], bool] = lambda arguments: True,
    needs_patient: bool = True,
    names_others: bool = False,
    for_guests: bool = False,
) -> Callable[[Callable[..., Awaitable[Finding]]], Tool]:
    """A tool that is asked for in the words listed under its name in the `vocabulary.yaml` of its package.

    An argument is a `Literal`, a `bool`, a `Text`, a type of the lexicon, or a `Readable` type of its own. Like an
    action, it may end early by raising `Declined`.
    """
    plain = tool(
        category,
        examples=examples,
        accepts=lambda given, _: accepts(given),
        needs_patient=needs_patient,
        names_others=names_others,
    )

    def declare(run: Callable[..., Awaitable[Finding]]) -> Tool:
        return replace(
            plain(_may_decline(run)),
            vocabulary=vocabulary_of(run.__module__.rpartition(".")[0], run.__name__),
            writes=writes,
            for_guests=for_guests,
        )

    return declare


def _may_decline(run: Callable[..., Awaitable[Finding]]) -> Callable[..., Awaitable[Finding]]:
    @wraps(run)
    async def caught(*arguments: Any, **named: Any) -> Finding:
        try:
            return await run(*arguments, **named)
        except Declined as declined:
            return declined.finding

    return caught


def _parameter(declared: inspect.Parameter, hint: Any) -> Parameter:
    description = ""
    if get_origin(hint) is Annotated:
        hint, description = get_args(hint)
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (member for member in get_args(hint) if member is not NoneType)
    if many := get_origin(hint) is Sequence:
        (hint,) = get_args(hint)
    kind = get_args(hint) if get_origin(hint) is Literal else hint
    required = declared.default is inspect.Parameter.empty
    return Parameter(declared.name, kind, many, required, description, declared.kind is declared.KEYWORD_ONLY)
