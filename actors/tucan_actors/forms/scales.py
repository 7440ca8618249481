"""Finds a form's scores: which items count, and which item takes the total."""

import re
from dataclasses import replace
from decimal import Decimal

from tucan_actors.forms.form import Form, Item, Option, Scale
from tucan_actors.forms.knowledge import KNOWN
from tucan_actors.tools.charting.assessments import INSTRUMENTS

_WEIGHTS = {key: Decimal(weight) for weight, keys in KNOWN.weights.items() for key in keys}


def scales_of(form: Form) -> list[Scale]:
    named = [name for name in KNOWN.instruments if _is(name, form)]
    coded = {code for known in KNOWN.instruments.values() for code in known.items}
    for item in form.items:
        if (named or coded.intersection(item.codes)) and not _is_weighted(item):
            weighed = [replace(one, weight=_known_weight(one)) for one in item.options]
            item.options = weighed if all(one.weight is not None for one in weighed) else item.options
    weighted = [item for item in form.items if _is_weighted(item)]
    scales, since = [], 0
    for total in filter(_is_a_total, form.items):
        around = [one for one in weighted if total.parent in one.around] or weighted
        before = [one for one in around if since <= one.index < total.index] or around
        known = [name for name, one in INSTRUMENTS.items() if one.loinc in total.codes]
        found = _instrument(known, around, before) or _instrument(named if len(named) == 1 else [], [], before)
        scale, since = replace(found or Scale(before, None), total=total), total.index
        if scale.items and not total.calculation:
            total.sums, total.asked, total.unaskable = scale.items, False, ""
        if total.sums or total.calculation:
            scales.append(scale)
    if scales:
        return scales
    for name in KNOWN.instruments:
        alone = weighted if named == [name] else []
        if (found := _instrument([name], weighted, alone)) and not any(found.items[0] in one.items for one in scales):
            scales.append(found)
    return scales or ([Scale(weighted, None)] if len(weighted) > 1 else [])


def _is(name: str, form: Form) -> bool:
    known, resource = KNOWN.instruments[name], form.resource
    called = " ".join(str(resource.get(key, "")) for key in ("title", "name", "url")).lower()
    return bool(re.search(known.title, called)) or any(
        one.get("code") == known.panel for one in resource.get("code", ())
    )


def _instrument(names: list[str], by_code: list[Item], by_shape: list[Item]) -> Scale | None:
    """A question after the instrument's own, such as how difficult all this was, does not count."""
    for name in names:
        instrument, codes = INSTRUMENTS[name], set(KNOWN.instruments[name].items)
        for items in ([one for one in by_code if codes.intersection(one.codes)], by_shape):
            counted = items[: instrument.items]
            tops = [max(option.weight or 0 for option in one.options) for one in counted]
            if tops == [instrument.most] * instrument.items and len(items) <= instrument.items + 1:
                return Scale(counted, None, name)
    return None


def _known_weight(option: Option) -> Decimal | None:
    code = option.value.get("code") if option.type == "Coding" else None
    return _WEIGHTS.get(str(code), _WEIGHTS.get(option.label[""].lower()))


def _is_weighted(item: Item) -> bool:
    return any(one.weight is not None for one in item.options)


def _is_a_total(item: Item) -> bool:
    if item.type not in ("integer", "decimal", "quantity") or item.options:
        return False
    by_code = any(one.loinc in item.codes for one in INSTRUMENTS.values())
    by_unit = "{score}" in item.units and not item.asked
    by_name = item.calculation and "score" in item.text[""].lower()
    return bool(by_code or by_unit or by_name or re.search(KNOWN.total, item.text[""].lower()))
