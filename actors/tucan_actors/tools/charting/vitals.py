"""Records vital signs."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.fhir.writing import HL7, LOINC, UCUM, Json, coded
from tucan_actors.language import lexicon
from tucan_actors.language.numbers import amount, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import Phrases
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding

_PRESSURE = "Blood pressure"
_HALVES = (("8480-6", "Systolic blood pressure"), ("8462-4", "Diastolic blood pressure"))


class _Unit(Struct, frozen=True):
    code: str
    shown: str
    words: tuple[str, ...]
    low: Decimal
    high: Decimal


class _Sign(Struct, frozen=True):
    loinc: str
    units: tuple[_Unit, ...]


_SIGNS = datafiles.load(__package__, "vitals.yaml", dict[str, _Sign])


@dataclass(frozen=True)
class Vital:
    """As it was said, such as "BP 128/82" or "weight 80"."""

    name: str
    values: tuple[Decimal, ...]
    unit: _Unit | None
    said: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Vital] | None":
        words = scene.words
        index, meanings = lexicon.phrases().longest(words, start)
        name = next((one.name for one in meanings if isinstance(one, Measurement) and one.name in _SIGNS), None)
        while text_at(words, index) in ("is", "was", "of", "as", "to", "at", "today", ":", "="):
            index += 1
        if (
            name is None
            or not (first := amount(words, index))
            or scene.text[: words[index].start].endswith((" -", "−"))
        ):
            return None
        end, values = first[0], [first[1]]
        over = end < len(words) and (
            "/" in scene.text[words[end - 1].end : words[end].start] or words[end].text == "over"
        )
        if name == _PRESSURE and over and (second := amount(words, end + (words[end].text == "over"))):
            end, values = second[0], [*values, second[1]]
        elif name == "Pain score" and over and words[end].text == "10":
            end += 1
        units: Phrases[_Unit] = Phrases()
        for unit in _SIGNS[name].units:
            for said in unit.words:
                units.add(said, unit)
        end, found = units.longest(words, end)
        return end, cls(name, tuple(values), next(iter(found), None), scene.said(start, end))


class Value(Struct, frozen=True):
    name: str
    values: tuple[Decimal, ...]
    unit: str


class Vitals(Struct, frozen=True):
    values: tuple[Value, ...]


@command("charting", writes=True, examples=["record BP 128/82", "log weight 80 kg and pulse 72"])
async def record_vitals(
    ctx: ToolContext, vitals: Annotated[Sequence[Vital], "Each as name, value and unit"]
) -> Finding:
    """Proposes to record vital signs that were just measured."""
    values = []
    for vital in vitals:
        others = "".join(f"{other.said}, " for other in vitals if other is not vital)
        possible = [vital.unit] if vital.unit else _SIGNS[vital.name].units
        units = [unit for unit in possible if all(unit.low <= value <= unit.high for value in vital.values)]
        name = wording.small(ctx, vital.name)
        if not units or (
            vital.name == _PRESSURE and not (len(vital.values) == 2 and vital.values[0] > vital.values[1])
        ):
            question = ctx.say("vital-implausible", said=vital.said, name=name)
            return Finding(question, status="needs_input", resume=f"record {others}{vital.name}")
        # Only the two temperature scales are so far apart that a value shows which is meant.
        if len(possible) > 1 and vital.name != "Temperature":
            question = ctx.say("vital-unit", said=vital.said, units=", ".join(unit.shown for unit in possible))
            return Finding(question, status="needs_input", resume=f"record {others}{vital.said}")
        values.append(Value(vital.name, vital.values, units[0].code))
    return await vital_signs.propose(ctx, Vitals(tuple(values)))


@action(CLINICIANS)
async def vital_signs(desk: Desk, plan: Vitals) -> Draft:
    said = []
    for one in plan.values:
        sign = _SIGNS[one.name]
        unit = next(unit for unit in sign.units if unit.code == one.unit)
        quantities = [
            {"value": v, "unit": unit.shown or unit.code, "system": UCUM, "code": unit.code} for v in one.values
        ]
        result: Json = {"valueQuantity": quantities[0]}
        if one.name == _PRESSURE:
            halves = zip(_HALVES, quantities, strict=True)
            result = {
                "component": [{"code": coded(LOINC, code, text=name), "valueQuantity": q} for (code, name), q in halves]
            }
        elements = {
            "status": "final",
            "category": [coded(f"{HL7}/observation-category", "vital-signs")],
            "code": coded(LOINC, sign.loinc, text=one.name),
            "subject": desk.subject,
            "encounter": desk.encounter,
            "effectiveDateTime": desk.proposed,
            "performer": [desk.author],
        }
        desk.create("Observation", elements | result)
        said.append(f"{wording.small(desk.ctx, one.name)} {'/'.join(map(str, one.values))} {unit.shown}".rstrip())
    what = ", ".join(said)
    return Draft(desk.ctx.say("record", what=what), desk.ctx.say("recorded", what=what))
