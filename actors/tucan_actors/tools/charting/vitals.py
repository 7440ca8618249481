"""Records vital signs."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.fhir.writing import LOINC, UCUM, Json, coded
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.numbers import apart, cardinal, figure, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.measurements import tests
from tucan_actors.language.words import Phrases, Word, split
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Past
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding

_PRESSURE = "Blood pressure"
_MOST_DAYS = 31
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
    shorthand: tuple[str, ...] = ()


SIGNS = datafiles.load(__package__, "vitals.yaml", dict[str, _Sign])
_NAMES: Phrases[str] = Phrases()
for _name, _sign in SIGNS.items():
    for _said in (*tests()[_name].words, *_sign.shorthand):
        _NAMES.add(_said, _name)
_BEFORE_A_VALUE = phrases_of(
    "is, are, 's, was, were, of, this morning|afternoon, now, high, low, elevated, "
    "a bit|little high|low|elevated, and it is|was, "
    "as, down as, to, at, today, reading, =, for her|him, for the named patient"
)
_BEFORE_A_NAME = phrases_of("as|for|under her|his|the|_, as|for|under the named|_ patient 's, as|for today 's")


@dataclass(frozen=True)
class Vital:
    """As it was said, such as "BP 128/82" or "weight 80"."""

    name: str
    values: tuple[Decimal, ...]
    unit: _Unit | None
    said: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Vital] | None":
        index, names = _NAMES.longest(scene.words, start)
        if not names:
            return cls._value_first(scene, start)
        name, named = names[0], index
        while (after := _BEFORE_A_VALUE.longest(scene.words, index)[0]) > index and not figure(scene.words, index):
            index = after
        words = apart(scene.words[index:])
        if not (found := _feet(words) if name == "Height" else None) and not (found := _values(scene, words, name)):
            # "Record her weight" lacks its value, but "record of her weight" and "chart her weight" ask for it.
            ordered = start > 0 and not any(one.text in ("of", "chart", "?") for one in scene.words)
            return (named, cls(name, (), None, scene.said(start, named))) if ordered else None
        count, values, unit = found
        end = next((n + 1 for n, one in enumerate(scene.words) if one.end == words[count - 1].end), None)
        negative = scene.has_a_minus_before(words[0])
        a_year = not unit and len(words[0].text) == 4 and 1900 < values[0] < 2100
        return None if not end or negative or a_year else (end, cls(name, values, unit, scene.said(start, end)))

    @classmethod
    def _value_first(cls, scene: Scene, start: int) -> "tuple[int, Vital] | None":
        """Such as "72 kg as her weight", or the bare "118/74" of a set of vitals."""
        words = scene.words
        pair = _values(scene, words[start:], _PRESSURE) if words[start].text.isdigit() else None
        if pair and len(pair[1]) == 2 and min(pair[1]) > _MOST_DAYS and any(one.singular == "vital" for one in words):
            return start + pair[0], cls(_PRESSURE, pair[1], pair[2], scene.said(start, start + pair[0]))
        for link in range(start + 1, min(start + 9, len(words))) if figure(apart(words[start : start + 4]), 0) else ():
            named = _BEFORE_A_NAME.longest(words, link)[0]
            end, names = _NAMES.longest(words, named)
            if named > link and names and not figure(words, end):
                turned = f"{scene.said(named, end)} {scene.said(start, link)}"
                found = cls.read(Scene(turned, whole := split(turned), scene.today), 0)
                negative = scene.has_a_minus_before(words[start])
                return (end, found[1]) if found and found[0] == len(whole) and not negative else None
        return None


_Found = tuple[int, tuple[Decimal, ...], _Unit | None]


def _values(scene: Scene, words: Sequence[Word], name: str) -> _Found | None:
    if not (first := figure(words, 0)):
        return None
    end, values = first[0], [first[1]]
    said = text_at(words, end)
    over = bool(said) and ("/" in scene.text[words[end - 1].end : words[end].start] or said == "over")
    if name == _PRESSURE and over and (second := figure(words, end + (said == "over"))):
        end, values = second[0], [*values, second[1]]
    elif name == "Pain score" and over and said == "10":
        end += 1
    end += text_at(words, end) == "degrees" and name == "Temperature"
    units: Phrases[_Unit] = Phrases()
    for unit in SIGNS[name].units:
        for spelling in unit.words:
            units.add(spelling, unit)
    end, found = units.longest(words, end)
    return end, tuple(values), next(iter(found), None)


def _feet(words: Sequence[Word]) -> _Found | None:
    """A height in feet and inches, as inches."""
    feet = cardinal(words, 0)
    if not feet or text_at(words, feet[0]) not in ("ft", "foot", "feet", "'s"):
        return None
    end, inches = figure(words, feet[0] + 1) or (feet[0] + 1, Decimal(0))
    end += end > feet[0] + 1 and text_at(words, end) in ("in", "inch", "inches")
    unit = next(unit for unit in SIGNS["Height"].units if unit.code == "[in_i]")
    return (end, (12 * feet[1] + inches,), unit) if inches < 12 else None


class Value(Struct, frozen=True):
    name: str
    values: tuple[Decimal, ...]
    unit: str


class Vitals(Struct, frozen=True):
    values: tuple[Value, ...]
    day: str = ""


@command(
    "charting",
    writes=True,
    accepts=lambda given: "day" not in given or len(given["day"].iso) == 10,
    examples=["record BP 128/82", "log weight 80 kg and pulse 72"],
)
async def record_vitals(
    ctx: ToolContext,
    vitals: Annotated[Sequence[Vital], "Each as name, value and unit"],
    day: Annotated[Past | None, "Only if they were not measured today"] = None,
) -> Finding:
    """Proposes to record vital signs that were measured."""
    values = []
    earlier = day.iso if day and day.iso != ctx.today.isoformat() else ""
    for vital in vitals:
        others = "".join(f"{said}, " for said in (earlier, *(one.said for one in vitals if one is not vital)) if said)
        possible = [vital.unit] if vital.unit else SIGNS[vital.name].units
        units = [unit for unit in possible if all(unit.low <= value <= unit.high for value in vital.values)]
        name = wording.small(ctx, vital.name)
        if not vital.values:
            return question(ctx.say("vital-missing", name=name), f"record {others}{vital.name}")
        if not units or (
            vital.name == _PRESSURE and not (len(vital.values) == 2 and vital.values[0] > vital.values[1])
        ):
            text = ctx.say("vital-implausible", said=vital.said, name=name)
            return question(text, f"record {others}{vital.name}")
        # Only the two temperature scales are so far apart that a value shows which is meant.
        if len(possible) > 1 and vital.name != "Temperature":
            text = ctx.say("vital-unit", said=vital.said, units=", ".join(unit.shown for unit in possible))
            return question(text, f"record {others}{vital.said}")
        values.append(Value(vital.name, vital.values, units[0].code))
    return await vital_signs.propose(ctx, Vitals(tuple(values), earlier))


@action(CLINICIANS)
async def vital_signs(desk: Desk, plan: Vitals) -> Draft:
    said = []
    for one in plan.values:
        sign = SIGNS[one.name]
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
        elements = chart.observed(desk, "vital-signs", plan.day) | {"code": coded(LOINC, sign.loinc, text=one.name)}
        desk.create("Observation", elements | result)
        said.append(f"{wording.small(desk.ctx, one.name)} {'/'.join(map(str, one.values))} {unit.shown}".rstrip())
    what = ", ".join(said) + (f" {wording.dated(desk.ctx, plan.day)}" if plan.day else "")
    return Draft(desk.ctx.say("record", what=what), desk.ctx.say("recorded", what=what))
