"""An item's options, from the item itself or from a value set."""

from collections.abc import Iterator
from decimal import Decimal

from tucan_actors.fhir.writing import Json
from tucan_actors.forms.form import Option
from tucan_actors.forms.knowledge import KNOWN
from tucan_actors.forms.questionnaire import Written, chosen, extended, texts
from tucan_contracts.errors import BadRequest

_TYPES = ("Coding", "String", "Integer", "Date", "Time", "Reference")


def options_of(item: Written, contained: list[Json]) -> list[Option]:
    """Empty for a value set that is neither contained nor known."""
    if item.answer_option or not item.answer_value_set:
        return [_option(*chosen(one), one) for one in item.answer_option]
    address = item.answer_value_set.partition("|")[0]
    for one in contained:
        if one.get("resourceType") == "ValueSet" and address in (f"#{one.get('id')}", one.get("url")):
            return list(_members(one, contained))
    if address.startswith("#"):
        raise BadRequest(f"the form contains no value set {address}")
    return [
        Option("Coding", {"system": system, "code": code, "display": english}, {"": english, "de": german})
        for system, labels in KNOWN.value_sets.get(address.rpartition("/")[2], {}).items()
        for code, (english, german) in labels.items()
    ]


def _members(value_set: Json, contained: list[Json]) -> Iterator[Option]:
    if expanded := value_set.get("expansion", {}).get("contains"):
        yield from _concepts(expanded, None)
        return
    compose = value_set.get("compose", {})
    excluded = [one.get("code") for part in compose.get("exclude", ()) for one in part.get("concept", ())]
    for part in compose.get("include", ()):
        system = part.get("system")
        defined = [concept for one in contained if one.get("url") == system for concept in one.get("concept", ())]
        by_code = {one.get("code"): one for one in defined}
        listed = [by_code.get(one.get("code"), {}) | one for one in part.get("concept", ())]
        concepts = listed or ([] if part.get("filter") else defined)
        yield from _concepts([one for one in concepts if one.get("code") not in excluded], system)


def _concepts(concepts: list[Json], system: str | None) -> Iterator[Option]:
    for one in concepts:
        if one.get("code") and not one.get("abstract"):
            option = _option("Coding", {"system": system} | one, {})
            for other in one.get("designation", ()):
                if other.get("language") and other.get("value"):
                    option.label.setdefault(other["language"][:2].lower(), other["value"])
            yield option
        yield from _concepts(one.get("contains") or one.get("concept") or [], system)


def _option(type: str, value: object, holder: Json) -> Option:
    if type not in _TYPES or isinstance(value, dict) != (type in ("Coding", "Reference")):
        raise BadRequest("an answerOption has no value that FHIR allows")
    among = holder.get("extension", [])
    if isinstance(value, dict):
        among = [*among, *value.get("extension", ())]
        label = texts(value.get("display") or value.get("code") or value.get("reference") or "", value.get("_display"))
        value = {key: value[key] for key in ("system", "version", "code", "reference", "display") if value.get(key)}
    else:
        label = texts(value, holder.get(f"_value{type}"))
    if not label[""]:
        raise BadRequest("an answerOption has neither a display nor a code")
    weight = extended(among, "ordinalValue", "itemWeight", "questionnaire-ordinalValue", "iso21090-CO-value")
    exclusive = bool(extended(among, "questionnaire-optionExclusive"))
    prefix = str(extended(among, "questionnaire-optionPrefix") or "").strip(".() ")
    return Option(type, value, label, None if weight is None else Decimal(str(weight)), exclusive, prefix)
