"""Checks a Questionnaire, and makes a form of it. A fault is named with its item and its cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import time
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter
from typing import Any, get_args

import msgspec
import regex

from tucan_actors.fhir import writing
from tucan_actors.fhir.writing import Json
from tucan_actors.forms import expressions
from tucan_actors.forms.form import Answer, Condition, Form, Item, Outline
from tucan_actors.forms.knowledge import KNOWN
from tucan_actors.forms.options import options_of
from tucan_actors.forms.questionnaire import Operator, Written, chosen, extended, extensions, plain_number, texts
from tucan_actors.forms.scales import scales_of
from tucan_actors.forms.values import as_answer
from tucan_actors.records.importing import syntax
from tucan_contracts.errors import BadRequest

MOST_ITEMS = 3000
MOST_LEVELS = 20
MOST_REPEATS = 50

_NUMBERS = ("integer", "decimal", "quantity")
_DAYS = ("date", "dateTime")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (BadRequest, msgspec.ValidationError, regex.error) as error:
        raise BadRequest(f"{place}: {error}") from None
    except (AttributeError, TypeError, ValueError, ArithmeticError, LookupError):
        raise BadRequest(f"{place}: an element is not of the type that FHIR R4 gives it") from None


def parse(name: str, source: str) -> Form:
    try:
        return _form(name, _resource(source))
    except BadRequest as fault:
        raise BadRequest(f"The form is faulty: {str(fault).rstrip('.')}.") from None


def _resource(source: str) -> Json:
    if syntax.too_deep(source.encode()):
        raise BadRequest(syntax.TOO_DEEP)
    try:
        resource = writing.parse(source)
    except msgspec.ValidationError:
        resource = {}
    except msgspec.DecodeError as error:
        raise BadRequest(": ".join(filter(None, syntax.diagnose(source.encode(), 0, error)))) from None
    if resource.get("resourceType") == "Bundle":
        with _at("the bundle"):
            entries = [one.get("resource", {}) for one in resource.get("entry", ())]
            forms = [one for one in entries if one.get("resourceType") == "Questionnaire"]
            if len(forms) == 1:
                resource = forms[0] | {"contained": [*forms[0].get("contained", ()), *entries]}
    if resource.get("resourceType") != "Questionnaire":
        raise BadRequest("it is not a FHIR Questionnaire")
    return resource


def _form(name: str, resource: Json) -> Form:
    with _at("its head"):
        title = texts(resource.get("title") or resource.get("name") or "Questionnaire", resource.get("_title"))
        form = Form(
            name, expressions.with_floats(resource), title, str(resource.get("language") or "")[:2].lower(), [], []
        )
        roots, variables = msgspec.convert(resource.get("item", []), list[Json]), _variables(resource.get("extension"))
    form.roots = [_item(form, one, None, variables, 1) for one in roots]
    by_id: dict[str, Item] = {}
    for item in form.items:
        if by_id.setdefault(item.written.link_id, item) is not item:
            raise BadRequest(f"item {item.written.link_id}: another item has the same linkId")
    any_expression = any(item.enabled_by for item in form.items)
    for item in form.items:
        item.watched |= any_expression
        with _at(f"item {item.written.link_id}"):
            item.conditions = [_condition(item, one, by_id) for one in item.written.enable_when]
        if item.enabled_by or item.calculation:
            item.reads = _read_by(item, by_id)
    _refuse_circles(form)
    with _at("its scores"):
        form.scales = scales_of(form)
    if not any(item.is_question for item in form.items):
        raise BadRequest("; ".join(("it has no question that can be asked", *form.notes[:5])))
    return form


def _item(form: Form, element: Json, parent: Item | None, variables: list[tuple[str, str]], level: int) -> Item:
    with _at(f"item {element.get('linkId') or f'number {len(form.items) + 1}'}"):
        if len(form.items) >= MOST_ITEMS or level > MOST_LEVELS:
            raise BadRequest(f"a form may have at most {MOST_ITEMS:,} items, in {MOST_LEVELS} levels")
        written = msgspec.convert(element, Written)
        unnamed = "" if written.type in ("group", "display") else written.link_id
        text = written.text or next((one["display"] for one in written.code if one.get("display")), unnamed)
        item = Item(len(form.items), written, parent, texts(text, written.translated))
        form.items.append(item)
        if parent:
            item.around = (*parent.around, parent)
            item.loops = tuple(one for one in item.around if one.written.repeats)
        item.options = options_of(written, form.resource.get("contained", []))
        item.variables = variables = [*variables, *_variables(written.extension)]
        _limit(item)
        _classify(item)
        _find_expressions(form, item)
        item.initial = _initial(item)
    item.children = [_item(form, one, item, variables, level + 1) for one in written.item]
    return item


def _limit(item: Item) -> None:
    among = item.written.extension
    for one in extensions(among, "questionnaire-unit", "questionnaire-unitOption"):
        coding = one["valueCoding"]
        item.units[coding.get("code") or coding["display"]] = coding
    item.least, item.most = (_comparable(item, extended(among, name)) for name in ("minValue", "maxValue"))
    if item.type in _NUMBERS and None not in (item.least, item.most) and item.least > item.most:
        raise BadRequest("its minValue is above its maxValue")
    item.shortest = int(extended(among, "minLength") or 0)
    item.places = None if (places := extended(among, "maxDecimalPlaces")) is None else int(places)
    least, most = (int(extended(among, f"questionnaire-{end}Occurs") or 0) for end in ("min", "max"))
    item.occurs = (
        (min(least, MOST_REPEATS), min(most or MOST_REPEATS, MOST_REPEATS)) if item.written.repeats else (0, 1)
    )
    item.pattern = extended(among, "regex") or ""
    with _at("its regex"):
        regex.compile(item.pattern)


def _comparable(item: Item, value: Any) -> Any:
    if value is None or item.type not in (*_NUMBERS, *_DAYS, "time"):
        return None
    if item.type in _NUMBERS:
        return Decimal(str(value["value"] if isinstance(value, dict) else value))
    return time.fromisoformat(value).isoformat() if item.type == "time" else str(value)


def _classify(item: Item) -> None:
    written, parent = item.written, item.parent
    hidden = extended(written.extension, "questionnaire-hidden")
    item.asked = not (hidden or (written.read_only and item.type != "display")) and (not parent or parent.asked)
    if item.asked and not item.options and item.type in ("attachment", "reference", "choice"):
        item.asked = False
        item.unaskable = f"an answer of the type {item.type} cannot be said"
        if item.type == "choice":
            where = written.answer_value_set
            item.unaskable = f"its value set {where} is not in the form" if where else "it is a choice without options"
    if written.modifier_extension:
        raise BadRequest("it has a modifierExtension, which TUCAN does not know")
    item.chart = KNOWN.definitions.get(written.definition.rpartition("#")[2])
    kinds, text = KNOWN.kinds.get(item.type, {}), item.text[""].lower()
    item.kind = next((kind for kind, pattern in kinds.items() if re.search(pattern, text)), None)
    if item.chart == "medication":
        item.kind = "drug"


def _variables(among: list[Json] | None) -> list[tuple[str, str]]:
    defined = [one["valueExpression"] for one in extensions(among, "variable")]
    return [(one["name"], one["expression"]) for one in defined if one.get("language") == "text/fhirpath"]


def _find_expressions(form: Form, item: Item) -> None:
    def workable(name: str) -> str | None:
        """Empty if the item has no such expression, and None if it cannot be used."""
        if not (found := extended(item.written.extension, f"sdc-questionnaire-{name}")):
            return ""
        expression = str(found.get("expression", ""))
        try:
            expressions.evaluate(expression, expressions.needed(expression, item.variables), form.resource, {})
        except expressions.Unworkable:
            return None
        return expression if found.get("language") == "text/fhirpath" else None

    calculation, enabled_by = workable("calculatedExpression"), workable("enableWhenExpression")
    item.calculation, item.enabled_by = calculation or "", enabled_by or ""
    item.variables = expressions.needed(f"{item.calculation} {item.enabled_by}", item.variables)
    item.asked &= calculation == ""
    if calculation is None:
        item.unaskable = "its calculatedExpression cannot be worked out"
    if enabled_by is None:
        item.unaskable = "its enableWhenExpression cannot be worked out, so it is always asked"


def _read_by(item: Item, by_id: dict[str, Item]) -> Outline | None:
    ids = expressions.link_ids(" ".join((item.enabled_by, item.calculation, *(one for _, one in item.variables))))
    if ids is None:
        return None
    named = [by_id[id] for id in ids if id in by_id]
    for one in named:  # It grows by what is nested.
        named += one.children
    outline: Outline = {}
    for one in sorted({around for one in named for around in (*one.around, one)}, key=lambda one: one.index):
        outline.setdefault(one.parent, []).append(one)
    return outline


def _initial(item: Item) -> list[Answer]:
    selected = [Answer(option=n) for n, one in enumerate(item.written.answer_option) if one.get("initialSelected")]
    given = (as_answer(item, chosen(one)[1]) for one in item.written.initial)
    return [*selected, *filter(None, given)][: item.occurs[1]]


def _condition(item: Item, element: Json, by_id: dict[str, Item]) -> Condition:
    operator, (type, value) = element.get("operator"), chosen(element, "answer")
    if not (question := by_id.get(element.get("question", ""))):
        raise BadRequest(f"its enableWhen names the question {element.get('question')}, which the form does not have")
    if operator not in get_args(Operator):
        raise BadRequest(f"its enableWhen has the operator {operator}; FHIR has {' '.join(get_args(Operator))}")
    if value is None or (operator == "exists" and type != "Boolean"):
        raise BadRequest(f"its enableWhen lacks an answer{'Boolean' if operator == 'exists' else ''}")
    if type in ("Integer", "Decimal"):
        value = Decimal(plain_number(value))
    question.watched = True
    return Condition(question, msgspec.convert(operator, Operator), value)


def _refuse_circles(form: Form) -> None:
    needs = {item: [*(one.question for one in item.conditions), *filter(None, [item.parent])] for item in form.items}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        ids = [one.written.link_id for one in error.args[1]]
        raise BadRequest(f"item {ids[0]}: its enableWhen depends on itself ({', '.join(ids[:10])})") from None
