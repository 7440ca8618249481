"""An answer as FHIR has it, and comparing it with what a form names."""

import operator
from datetime import datetime
from decimal import Decimal
from typing import Any

from tucan_actors.fhir.writing import Json
from tucan_actors.forms.form import Answer, Condition, Item
from tucan_actors.forms.questionnaire import plain_number

LARGEST = 2**31 - 1
"""Of FHIR's integers."""

_UCUM = "http://unitsofmeasure.org"
_UNIT_NAMES = {"[lb_av]": "lb", "[in_i]": "in", "[ft_i]": "ft", "[stone_av]": "st", "Cel": "°C", "[degF]": "°F"}
_ORDERS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le, "=": operator.eq}
_ELEMENTS = {"date": "valueDate", "dateTime": "valueDateTime", "time": "valueTime", "url": "valueUri"}


def as_fhir(item: Item, answer: Answer) -> Json:
    if answer.option >= 0:
        option = item.options[answer.option]
        return {f"value{option.type}": option.value}
    match item.type:
        case "boolean":
            return {"valueBoolean": answer.value == "true"}
        case "integer":
            return {"valueInteger": int(answer.value)}
        case "decimal":
            return {"valueDecimal": Decimal(answer.value)}
        case "quantity":
            said = {"system": _UCUM, "code": answer.unit} if answer.unit else {}
            unit = item.units.get(answer.unit, said)
            coded = {"system": unit["system"], "code": unit.get("code")} if unit.get("system") else {}
            return {"valueQuantity": {"value": Decimal(answer.value), "unit": unit_shown(item, answer.unit), **coded}}
    return {_ELEMENTS.get(item.type, "valueString"): answer.value}


def unit_shown(item: Item, code: str) -> str:
    name = str(item.units.get(code, {}).get("display", code))
    return _UNIT_NAMES.get(name, name)


def as_answer(item: Item, value: Any) -> Answer | None:
    """An initial or a calculated value, if the item can hold it."""
    if (index := next((n for n, one in enumerate(item.options) if same(one.value, value)), None)) is not None:
        return Answer(option=index)
    if isinstance(value, dict) and item.type == "quantity":
        unit = value.get("code") or value.get("unit") or ""
        item.units.setdefault(unit, {"system": value.get("system"), "code": unit, "display": value.get("unit", unit)})
        return Answer(plain_number(value["value"]), unit=unit) if "value" in value else None
    if value is None or isinstance(value, dict) or item.type in ("choice", "reference", "attachment", "group"):
        return None
    if item.type == "boolean" or isinstance(value, bool):
        return Answer(str(value).lower()) if item.type == "boolean" and isinstance(value, bool) else None
    if item.type not in ("integer", "decimal", "quantity"):
        return Answer(str(value))
    if not isinstance(value, int | float | Decimal) or not -LARGEST <= value <= LARGEST:
        return None
    places = 0 if item.type == "integer" else 8 if item.places is None else min(8, item.places)
    return Answer(plain_number(round(Decimal(str(value)), places)), unit=next(iter(item.units), ""))


def same(one: Any, other: Any) -> bool:
    """Producers leave out a coding's system here and there, so it counts only where both have one."""
    if not (isinstance(one, dict) and isinstance(other, dict)):
        codings = [value for value in (one, other) if isinstance(value, dict)]
        plain = other if isinstance(one, dict) else one
        return plain in (codings[0].get("code"), codings[0].get("display")) if codings else bool(one == other)
    systems = {one.get("system"), other.get("system")} - {None}
    key = next((key for key in ("code", "reference", "display") if key in one and key in other), None)
    return key is not None and len(systems) < 2 and one[key] == other[key]


def holds(condition: Condition, answers: list[Answer]) -> bool:
    if condition.operator == "exists":
        return bool(answers) == bool(condition.value)
    if condition.operator == "!=":
        return not any(_compares(condition, "=", one) for one in answers)
    return any(_compares(condition, condition.operator, one) for one in answers)


def _compares(condition: Condition, sign: str, answer: Answer) -> bool:
    item, wanted = condition.question, condition.value
    (given,) = as_fhir(item, answer).values()
    if item.type == "quantity" and answer.option < 0:
        if isinstance(wanted, dict) and not _has_unit(wanted, given):
            return False
        given = given["value"]
    if isinstance(wanted, dict) and "value" in wanted:
        wanted = Decimal(str(wanted["value"]))
    if isinstance(given, dict) and isinstance(wanted, Decimal):
        given = item.options[answer.option].weight
    elif isinstance(given, dict) or isinstance(wanted, dict):
        if sign == "=":
            return same(given, wanted)
        given, wanted = answer.option, next((n for n, one in enumerate(item.options) if same(one.value, wanted)), None)
    elif item.type in ("date", "dateTime") and isinstance(wanted, str):
        given, wanted = at_one_precision(given, wanted)
    elif isinstance(given, str) and isinstance(wanted, str):
        given, wanted = given.casefold(), wanted.casefold()
    try:
        return bool(_ORDERS[sign](given, wanted))
    except TypeError:
        return False


def _has_unit(wanted: Json, given: Json) -> bool:
    named = {wanted.get("code"), wanted.get("unit")} - {None}
    return not named or bool(named & {given.get("code"), given.get("unit")})


def at_one_precision(one: str, other: str) -> tuple[Any, Any]:
    length = min(len(one), len(other))
    if length > len("2000-01-01"):
        return datetime.fromisoformat(one).timestamp(), datetime.fromisoformat(other).timestamp()
    return one[:length], other[:length]
