"""A form's answers so far, and which questions they leave enabled."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec import Struct

from tucan_actors.fhir.writing import Json, encode
from tucan_actors.forms import expressions
from tucan_actors.forms.form import Answer, Form, Item, Outline
from tucan_actors.forms.values import as_answer, as_fhir, holds

At = tuple[int, ...]


class Slot(NamedTuple):
    """An item within one repetition of each repeating item around it."""

    item: Item
    at: At = ()

    @property
    def key(self) -> str:
        return key_of(self.item, self.at)


def key_of(item: Item, at: At) -> str:
    return ".".join(map(str, (item.index, *at))) if at else str(item.index)


class Filled(Struct, omit_defaults=True):
    answers: dict[str, list[Answer]] = {}
    """By slot. Empty for a question that was skipped, and for a text that was shown."""
    rounds: dict[str, int] = {}
    """How often a group has been repeated."""
    closed: set[str] = set()
    """Repeating items of which there are no more."""


@dataclass
class Sheet:
    form: Form
    filled: Filled
    slots: list[Slot] = field(default_factory=list)
    """After `settle`: the enabled questions and texts in order, and each repeating group after its last round."""
    _final: bool = False
    _evaluated: tuple[dict[str, list[Answer]], Json] | None = None
    """The answers that an expression last saw, and their response."""

    def slot(self, key: str) -> Slot:
        index, *at = map(int, key.split("."))
        return Slot(self.form.items[index], tuple(at))

    def __getitem__(self, slot: Slot) -> list[Answer]:
        return self.filled.answers.get(slot.key, [])

    @property
    def questions(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.item.is_question]

    def settle(self, final: bool = False) -> dict[str, list[Answer]]:
        """Removes the answers of all that is disabled, and gives them. Only `final` works out every calculated item."""
        filled, removed, self._final = self.filled, dict[str, list[Answer]](), final
        for _ in self.form.items:
            before, self.slots = dict(filled.answers), []
            self._walk(self.form.roots, ())
            live = {slot.key for slot in self.slots}
            filled.answers = {key: given for key, given in filled.answers.items() if key in live}
            filled.rounds = {key: count for key, count in filled.rounds.items() if key in live}
            filled.closed &= live
            removed |= {key: before[key] for key in before.keys() - live if before[key]}
            if filled.answers == before:  # Otherwise an earlier item may depend on what has changed.
                break
        return {key: given for key, given in removed.items() if self.slot(key).item.asked}

    def _walk(self, items: list[Item], at: At) -> None:
        for item in items:
            slot = Slot(item, at)
            if (item.conditions or item.enabled_by) and not self._is_enabled(slot):
                self._clear(slot)
                continue
            if item.type != "group":
                self.slots.append(slot)
                if not item.asked:
                    self._calculate(slot)
            if item.children:
                for inner in self._rounds(slot):
                    self._walk(item.children, inner)
                if item.type == "group" and item.written.repeats:
                    self.slots.append(slot)

    def count(self, slot: Slot) -> int:
        if slot.item.type == "group":
            return self.filled.rounds.get(slot.key, max(1, slot.item.occurs[0]))
        return len(self[slot])

    def _rounds(self, slot: Slot) -> Iterator[At]:
        """What is nested under a question belongs to an answer, so it has none without one."""
        return ((*slot.at, n) if slot.item.written.repeats else slot.at for n in range(self.count(slot)))

    def _clear(self, slot: Slot) -> None:
        """At once, so that a chain of conditions settles in one pass."""
        self.clear_below(slot)
        self.filled.answers.pop(slot.key, None)

    def clear_below(self, slot: Slot) -> None:
        for inner in self._rounds(slot) if slot.item.children else ():
            for child in slot.item.children:
                self._clear(Slot(child, inner))

    def _is_enabled(self, slot: Slot) -> bool:
        item = slot.item
        if item.enabled_by and self._evaluate(item, item.enabled_by) is not True:
            return False
        results = (holds(one, self[self._nearest(one.question, slot)]) for one in item.conditions)
        return not item.conditions or (any if item.written.enable_behavior == "any" else all)(results)

    def _nearest(self, item: Item, seen_from: Slot) -> Slot:
        """In the same round of what repeats around both, and otherwise in the last."""
        shared, at = dict(zip(seen_from.item.loops, seen_from.at, strict=True)), At()
        for loop in item.loops:
            at = (*at, shared.get(loop, self.count(Slot(loop, at)) - 1))
        return Slot(item, at)

    def _calculate(self, slot: Slot) -> None:
        item = slot.item
        if item.sums or item.calculation:
            if item.watched or self._final:
                value = self.total(item.sums, slot.at) if item.sums else self._evaluate(item, item.calculation)
                self.filled.answers[slot.key] = [found] if (found := as_answer(item, value)) else []
        elif item.initial:
            self.filled.answers[slot.key] = item.initial

    def total(self, items: list[Item], at: At = ()) -> Decimal | None:
        """None unless every enabled item has its points: a partial sum would read as a milder result."""
        counted, points = set(items), list[Decimal | None]()
        for slot in self.slots:
            if slot.item in counted and slot.at[: len(at)] == at[: len(slot.at)]:
                points += [slot.item.options[one.option].weight if one.option >= 0 else None for one in self[slot]]
                points += [] if self[slot] else [None]
        return sum(filter(None, points), Decimal()) if points and None not in points else None

    def _evaluate(self, item: Item, expression: str) -> Any:
        with suppress(expressions.Unworkable):
            if item.reads is not None:
                part = _response(self._items(item.reads.get(None, []), (), True, item.reads))
                return expressions.evaluate_once(expression, tuple(item.variables), encode(part))
            if not self._evaluated or self._evaluated[0] != self.filled.answers:
                self._evaluated = dict(self.filled.answers), expressions.with_floats(_response(self.items(True)))
            return expressions.evaluate(expression, item.variables, self.form.resource, self._evaluated[1])
        return None

    def items(self, weights: bool = False) -> list[Json]:
        """Those of the QuestionnaireResponse, in the Questionnaire's order."""
        return self._items(sorted(self.form.roots, key=lambda item: item.index), (), weights)

    def _items(self, items: list[Item], at: At, weights: bool, only: Outline | None = None) -> list[Json]:
        found: list[Json] = []
        for item in items:
            slot = Slot(item, at)
            head = {"linkId": item.written.link_id, "definition": item.written.definition, "text": item.written.text}
            children = item.children if only is None else only.get(item, [])
            below = [self._items(children, inner, weights, only) for inner in self._rounds(slot)]
            if item.type == "group":
                found += [head | {"item": inner} for inner in below if inner]
            elif self[slot]:
                answers = [_written(item, one, weights) for one in self[slot]]
                nested = [one | {"item": inner} for one, inner in zip(answers, below, strict=True)]
                found.append(head | {"answer": nested})
        return found


def _response(items: list[Json]) -> Json:
    return {"resourceType": "QuestionnaireResponse", "item": items}


def _written(item: Item, answer: Answer, weights: bool) -> Json:
    value = as_fhir(item, answer)
    if not weights or answer.option < 0 or (weight := item.options[answer.option].weight) is None:
        return value
    weighed = {"extension": [{"url": expressions.WEIGHT, "valueDecimal": weight}]}
    return {key: one | weighed if isinstance(one, dict) else one for key, one in value.items()} | weighed
