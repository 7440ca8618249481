"""FHIRPath in a form: calculated answers, and conditions."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from msgspec import json

from tucan_actors.fhir.writing import Json, encode

WEIGHT = "http://hl7.org/fhir/StructureDefinition/ordinalValue"

_STEP = r"(?:(?:answer\.)?item|repeat\(\s*item\s*\)|descendants\(\))\s*\.\s*"
_TO_AN_ITEM = rf"(?:{_STEP})+where\(\s*linkId\s*=\s*'([^'\\]*)'\s*\)"
_PATH = re.compile(rf"(?:%resource\s*\.\s*|(?<![\w.%])){_TO_AN_ITEM}(?:\s*\.\s*{_TO_AN_ITEM})*")
_BEYOND = re.compile(
    r"\b(?:resource|questionnaire|context|this|item|descendants|children|repeat|today|now|timeOfDay)\b"
)


class Unworkable(Exception):
    """The expression is faulty, or needs something other than the form and its answers."""


@lru_cache(4096)
def _compiled(expression: str) -> Callable[..., list[Any]]:
    # Slow to import, and few forms need it.
    import fhirpathpy
    from fhirpathpy.models import models

    expression = re.sub(r"\b(ordinal|weight)\(\)", f"extension.where(url = '{WEIGHT}').valueDecimal", expression)
    # The library's aggregates fail on the elements of a resource, but not on the results of arithmetic.
    expression = re.sub(r"\.(sum|min|max|avg)\(\)", r".select($this + 0)\g<0>", expression)
    compiled: Callable[..., list[Any]] = fhirpathpy.compile(expression, models["r4"])
    return compiled


def with_floats(resource: Json) -> Json:
    """The library cannot compare elements that hold a Decimal."""
    found: Json = json.decode(encode(resource))
    return found


def evaluate(expression: str, variables: Iterable[tuple[str, str]], questionnaire: Json, response: Json) -> Any:
    """The first result, or None."""
    known: Json = {"resource": response, "questionnaire": questionnaire}
    try:
        for name, defined in variables:
            known[name] = _compiled(defined)(response, known)
        return next(iter(_compiled(expression)(response, known)), None)
    except Exception:  # The library raises nothing more specific.
        raise Unworkable from None


@lru_cache(8192)
def evaluate_once(expression: str, variables: tuple[tuple[str, str], ...], response: bytes) -> Any:
    """For an expression that has `link_ids`: most answers leave its part of the response as it was."""
    return evaluate(expression, variables, {}, json.decode(response))


def link_ids(expression: str) -> set[str] | None:
    """The items that it picks by their linkId. None if it may depend on anything else."""
    if _BEYOND.search(_PATH.sub("it", expression)):
        return None
    return {path[2] or path[1] for path in _PATH.finditer(expression)}


def needed(expression: str, variables: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The variables that the expression uses, directly or through others, in their order."""
    found: list[tuple[str, str]] = []
    for name, defined in reversed(variables):
        if re.search(rf"%[`']?{re.escape(name)}\b", expression):
            found.insert(0, (name, defined))
            expression += f" {defined}"
    return found
