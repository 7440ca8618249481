"""BMI, eGFR and creatinine clearance, worked out from the chart's latest values."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from tucan_actors.fhir.dates import age_in_months
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import series
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.rows import Reading
from tucan_contracts.slices import PATIENT

_KILOGRAMS = {"kg": 1.0, "kilogram": 1.0, "g": 0.001, "lb": 0.45359237, "pound": 0.45359237}
_METRES = {"m": 1.0, "cm": 0.01, "centimeter": 0.01, "in": 0.0254, "inch": 0.0254, "inche": 0.0254}
_MG_PER_DL = {"mg/dl": 1.0, "umol/l": 1 / 88.42, "µmol/l": 1 / 88.42, "μmol/l": 1 / 88.42}
Unit = Literal["in-lb", "in-kg", "in-in", "in-cm"]
CONVERTED: dict[Unit, tuple[str, Mapping[str, float]]] = {
    "in-lb": ("Weight", _KILOGRAMS),
    "in-kg": ("Weight", _KILOGRAMS),
    "in-in": ("Height", _METRES),
    "in-cm": ("Height", _METRES),
}
_ADULT_MONTHS = 18 * 12
_A_CHILD_GROWS_IN = 92 * 86400


class NotCalculable(Exception):
    """Says why, in the user's language."""


async def _latest(ctx: ToolContext, name: str, units: Mapping[str, float]) -> tuple[Reading, float]:
    own = (await series.of_test(ctx, measurements.tests()[name], complete=False))[0]
    reading = next((one for one in own.readings if one.value), None)
    if reading is None:
        raise NotCalculable(ctx.say("input-missing", test=wording.small(ctx, name)))
    factor = units.get(reading.unit.lower().removesuffix("s"))
    if not (factor and reading.numeric and reading.when and float(reading.value) > 0) or reading.comparator:
        raise NotCalculable(ctx.say("input-unusable", test=wording.small(ctx, name)))
    return reading, float(reading.value) * factor


async def converted(ctx: ToolContext, wanted: Unit) -> Finding:
    """The latest weight or height in another unit, if it is not in that one."""
    (name, units), unit = CONVERTED[wanted], wanted.removeprefix("in-")
    try:
        reading, value = await _latest(ctx, name, units)
    except NotCalculable:
        return Finding("")
    same = value == float(reading.value) * units[unit]
    return Finding("" if same else ctx.say("converted", value=f"{value / units[unit]:.1f}", unit=unit))


def _months_old(ctx: ToolContext, when: str) -> int | None:
    born = next((person.birth_date for person in ctx[PATIENT].rows), "")
    return age_in_months(born, when[:10])[0] if born else None


async def bmi(ctx: ToolContext) -> tuple[Finding, Reading]:
    weight, kilograms = await _latest(ctx, "Weight", _KILOGRAMS)
    height, metres = await _latest(ctx, "Height", _METRES)
    age = _months_old(ctx, height.when)
    if (age is None or age < _ADULT_MONTHS) and abs(weight.at - height.at) > _A_CHILD_GROWS_IN:
        raise NotCalculable(ctx.say("height-outgrown"))
    if not 5 <= (value := kilograms / metres**2) <= 150:
        raise NotCalculable(ctx.say("input-unusable", test=wording.small(ctx, "Height")))
    inputs = {"weight": wording.measured(ctx, weight, as_latest=True), "height": wording.measured(ctx, height)}
    return Finding(ctx.say("bmi", value=f"{value:.1f}", **inputs), wording.cited(weight, height)), weight


async def _of_the_kidneys(ctx: ToolContext) -> tuple[Reading, float, int, str]:
    """The latest creatinine, in mg/dL too, with the patient's age on the day of the sample and their sex."""
    creatinine, level = await _latest(ctx, "Creatinine", _MG_PER_DL)
    months = _months_old(ctx, creatinine.when)
    sex = next((person.sex for person in ctx[PATIENT].rows), "")
    if months is None or months < _ADULT_MONTHS or sex not in ("female", "male"):
        raise NotCalculable(ctx.say("egfr-adults"))
    return creatinine, level, months // 12, sex


async def egfr_value(ctx: ToolContext) -> tuple[float, Reading, int, str]:
    """The CKD-EPI creatinine equation of 2021."""
    creatinine, level, age, sex = await _of_the_kidneys(ctx)
    kappa, alpha, factor = (0.7, -0.241, 1.012) if sex == "female" else (0.9, -0.302, 1.0)
    ratio = level / kappa
    return 142 * min(ratio, 1) ** alpha * max(ratio, 1) ** -1.2 * 0.9938**age * factor, creatinine, age, sex


async def egfr(ctx: ToolContext) -> tuple[Finding, Reading]:
    value, creatinine, age, sex = await egfr_value(ctx)
    inputs = {"creatinine": wording.measured(ctx, creatinine, as_latest=True), "sex": ctx.say.word(f"sex.{sex}")}
    return Finding(ctx.say("egfr", value=f"{value:.0f}", age=age, **inputs), wording.cited(creatinine)), creatinine


async def clearance(ctx: ToolContext) -> tuple[Finding, Reading]:
    """The equation of Cockcroft and Gault."""
    creatinine, level, age, sex = await _of_the_kidneys(ctx)
    weight, kilograms = await _latest(ctx, "Weight", _KILOGRAMS)
    if not 20 <= kilograms <= 400:
        raise NotCalculable(ctx.say("input-unusable", test=wording.small(ctx, "Weight")))
    value = (140 - age) * kilograms / (72 * level) * (0.85 if sex == "female" else 1)
    inputs = {"creatinine": creatinine, "weight": weight}
    shown = {name: wording.measured(ctx, one, as_latest=True) for name, one in inputs.items()}
    text = ctx.say("crcl", value=f"{value:.0f}", age=age, sex=ctx.say.word(f"sex.{sex}"), **shown)
    return Finding(text, wording.cited(creatinine, weight)), creatinine


_CALCULATORS: dict[str, Callable[[ToolContext], Awaitable[tuple[Finding, Reading]]]] = {
    "BMI": bmi,
    "eGFR": egfr,
    "Creatinine clearance": clearance,
}
_INPUTS = {"BMI": {"Weight", "Height"}, "eGFR": {"Creatinine"}, "Creatinine clearance": {"Creatinine", "Weight"}}


async def if_newer(ctx: ToolContext, name: str, recorded: Reading | None) -> Finding | None:
    """The calculated value, where none is recorded or its inputs are of a later day."""
    if name not in _CALCULATORS:
        return None
    try:
        finding, basis = await _CALCULATORS[name](ctx)
    except NotCalculable:
        return None
    return finding if recorded is None or basis.when[:10] > recorded.when[:10] else None


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    inputs = _INPUTS.get(arguments["test"].name)
    return inputs is not None and inputs.issuperset(one.name for one in arguments.get("inputs", ()))


@tool(
    "clinical",
    examples=["calculate her BMI", "work out his eGFR"],
    needs="calculate",
    allows="latest current value using",
    accepts=_accepts,
)
async def calculate(
    ctx: ToolContext,
    test: Annotated[Measurement, "BMI, eGFR or creatinine clearance"],
    *,
    inputs: Sequence[Measurement] = (),
) -> Finding:
    """Calculates BMI from the latest weight and height, or eGFR or clearance from the latest creatinine."""
    if test.name not in _CALCULATORS:
        raise BadRequest("Only BMI, eGFR and creatinine clearance can be calculated.")
    return await wording.guarded(ctx, test.name, partial(_calculated, ctx, test.name))


async def _calculated(ctx: ToolContext, name: str) -> Finding:
    try:
        return (await _CALCULATORS[name](ctx))[0]
    except NotCalculable as reason:
        return Finding(ctx.say("not-calculable", test=name, reason=reason))
