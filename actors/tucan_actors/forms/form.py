"""A form as it is asked: its Questionnaire and its scenario, checked and resolved."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct

from tucan_actors.fhir.writing import Json
from tucan_actors.forms.questionnaire import Operator, Texts, Type, Written

Kind = Literal["name", "drug", "phone", "email", "year", "past", "future"]
"""What an item's type does not say about its answer."""
Entry = Literal[
    "allergy", "reaction", "medication", "dose", "problem", "phone", "email", "address", "kin-name", "kin-phone",
    "kin-relation",
]  # fmt: skip


class Answer(Struct, frozen=True, array_like=True, omit_defaults=True):
    value: str = ""
    """As FHIR writes it; empty for an option."""
    option: int = -1
    unit: str = ""


@dataclass(frozen=True)
class Option:
    type: str
    value: Any
    label: Texts
    weight: Decimal | None = None
    exclusive: bool = False
    prefix: str = ""


@dataclass(frozen=True)
class Condition:
    question: "Item"
    operator: Operator
    value: Any


@dataclass(eq=False)
class Item:
    index: int
    written: Written
    parent: "Item | None"
    text: Texts
    options: list[Option] = field(default_factory=list)
    children: list["Item"] = field(default_factory=list)
    around: tuple["Item", ...] = ()
    """The items that it is nested in, outermost first."""
    loops: tuple["Item", ...] = ()
    """Those of them that repeat."""
    conditions: list[Condition] = field(default_factory=list)
    enabled_by: str = ""
    calculation: str = ""
    """These two are FHIRPath."""
    variables: list[tuple[str, str]] = field(default_factory=list)
    reads: "Outline | None" = None
    """The only items that its expressions look at, if their wording shows that."""
    sums: list["Item"] = field(default_factory=list)
    """The items whose weights it is the total of."""
    watched: bool = False
    """Whether another item is enabled may depend on its answer."""
    asked: bool = True
    unaskable: str = ""
    """Why it cannot be asked, though it is meant to be."""
    initial: list[Answer] = field(default_factory=list)
    units: dict[str, Json] = field(default_factory=dict)
    """Codings by their code."""
    least: Any = None
    most: Any = None
    shortest: int = 0
    places: int | None = None
    occurs: tuple[int, int] = (0, 0)
    """How often it repeats, at least and at most."""
    pattern: str = ""
    kind: Kind | None = None
    chart: Entry | None = None
    ask: Texts = field(default_factory=dict)
    intro: Texts = field(default_factory=dict)
    names: tuple[str, ...] = ()

    @property
    def type(self) -> Type:
        return self.written.type

    @property
    def codes(self) -> list[str]:
        return [str(one.get("code")) for one in self.written.code]

    @property
    def is_year(self) -> bool:
        return self.kind == "year" or (self.type == "integer" and 1800 < (self.least or 0) < 2100)

    @property
    def is_question(self) -> bool:
        return self.asked and self.written.type not in ("group", "display")


Outline = dict[Item | None, list[Item]]
"""Some of a form's items, by their parents."""


@dataclass(frozen=True)
class Scale:
    """A score. `instrument` is set only if the items are all of a known one, so that its bands apply."""

    items: list[Item]
    total: Item | None
    instrument: str = ""


@dataclass
class Form:
    name: str
    resource: Json
    title: Texts
    language: str
    items: list[Item]
    roots: list[Item]
    """In the order of asking."""
    scales: list[Scale] = field(default_factory=list)
    greeting: Texts = field(default_factory=dict)
    completion: Texts = field(default_factory=dict)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(f"item {one.written.link_id}: {one.unaskable}" for one in self.items if one.unaskable)
