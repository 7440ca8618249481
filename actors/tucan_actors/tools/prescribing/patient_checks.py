"""Checks of a drug against the person: conditions, dose, age, kidney function and pregnancy."""

from contextlib import suppress
from decimal import Decimal

from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import calculators, series
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.prescribing.case import Case, Result
from tucan_actors.tools.prescribing.rules import Rule
from tucan_actors.tools.prescribing.substances import is_condition
from tucan_contracts import slices
from tucan_contracts.rows import Person, Reading, Row

_ADULT_MONTHS = 18 * 12
_FERTILE_MONTHS = range(10 * 12, 56 * 12)
_RECENT_DAYS = 365
_PREGNANCY_DAYS = 300
_NEGATIVE_FOR_DAYS = 30
# These stay a risk after they have resolved.
_LASTING = ("peptic ulcer", "angioedema", "thrombosis", "pancreatitis", "vascular disease")


def _no_rule(case: Case) -> Result:
    return Result(gaps=[case.ctx.say("rx-no-rule")])


def _with_risk(text: str, rule: Rule) -> str:
    return f"{text}: {rule.risk}." if rule.risk else f"{text}."


def days_old(ctx: ToolContext, row: Row) -> float:
    return (ctx.situation.now.timestamp() - row.at) / 86400


async def conditions(case: Case) -> Result:
    if not (rules := case.own("condition")):
        return _no_rule(case)
    content, result = await case.ctx.whole(slices.CONDITIONS), Result()
    for rule in rules:
        for row in content.rows:
            if (row.current or (rule.other in _LASTING and row.status != "refuted")) and is_condition(row, rule.other):
                result.warn(
                    _with_risk(case.ctx.say("rx-condition", drug=case.drug.label, condition=row.name), rule), row
                )
                break
    if content.unreadable or not (content.rows or content.none_known):
        result.gaps.append(case.ctx.say("rx-unread" if content.unreadable else "rx-nothing-recorded"))
    return result


async def dose(case: Case) -> Result:
    say, result, sig = case.ctx.say, Result(), case.sig
    amounts = {"max-daily-mg": sig.milligrams_in("day"), "max-weekly-mg": sig.milligrams_in("week")}
    if not (rules := [rule for check in amounts for rule in case.own(check)]):
        return _no_rule(case)
    if None in amounts.values() or len(case.drug.ingredients) > 1:
        return Result(gaps=[say("rx-no-milligrams")])
    for rule in rules:
        if (amount := amounts[rule.check] or 0) > (rule.limit or 0):
            shown = f"{round(Decimal(amount), 4).normalize():f}"
            result.warn(_with_risk(say(f"rx-{rule.check}", drug=case.drug.label, amount=shown, limit=rule.limit), rule))
    if case.months_old is None or case.months_old < _ADULT_MONTHS:
        result.gaps.append(say("rx-age-unknown" if case.months_old is None else "rx-child"))
    elif not (sig.times or sig.once):
        result.gaps.append(say("rx-no-frequency"))
    return result


async def age(case: Case) -> Result:
    say, result = case.ctx.say, Result()
    if case.months_old is None:
        return Result(gaps=[say("rx-age-unknown")])
    if not (rules := case.own("min-age") + case.own("max-age")):
        return _no_rule(case)
    for rule in rules:
        years, limit = Decimal(case.months_old) / 12, rule.limit or 0
        if years < limit if rule.check == "min-age" else int(years) > limit:
            result.warn(_with_risk(say("rx-age", drug=case.drug.label, age=int(years)), rule))
    return result


async def kidneys(case: Case) -> Result:
    say, result = case.ctx.say, Result()
    if not (rules := case.own("min-egfr")):
        return _no_rule(case)
    found: list[tuple[float, Reading]] = []
    if (recorded := await series.latest(case.ctx, "eGFR")) and recorded.numeric:
        found.append((float(recorded.value), recorded))
    with suppress(calculators.NotCalculable):
        found.append((await calculators.egfr_value(case.ctx))[:2])
    if not found:
        return Result(gaps=[say("rx-no-creatinine")])
    value, reading = max(found, key=lambda one: one[1].when[:10])
    rule = max(rules, key=lambda one: one.limit or 0)
    limit, below = float(rule.limit or 0), reading.comparator.startswith("<")
    if value < limit or below:
        shown = f"{reading.comparator}{value:.0f}"
        text = say("rx-kidneys", drug=case.drug.label, value=shown, when=reading.when[:10], limit=rule.limit)
        result.warn(_with_risk(text, rule), reading)
    if days_old(case.ctx, reading) > _RECENT_DAYS:
        result.gaps.append(say("rx-no-creatinine"))
    return result


def is_fertile(person: Person, months_old: int | None) -> bool:
    return person.sex != "male" and (months_old is None or months_old in _FERTILE_MONTHS)


async def signs_of_pregnancy(ctx: ToolContext) -> tuple[list[Row], bool]:
    """And whether a recent result rules it out."""
    problems = (await ctx.whole(slices.CONDITIONS)).rows
    signs: list[Row] = [
        row for row in problems if row.current and is_condition(row, "pregnancy") and _affirms(row.name)
    ]
    ruled_out = False
    for test in ("Pregnancy status", "Pregnancy test"):
        if (reading := await series.latest(ctx, test)) and days_old(ctx, reading) <= _PREGNANCY_DAYS:
            words = set(phrase_key(reading.value).split())
            if _affirms(reading.value) and words & {"pregnant", "positive", "detected", "77386006", "schwanger"}:
                signs.append(reading)
            elif words & {"not", "negative"} and days_old(ctx, reading) <= _NEGATIVE_FOR_DAYS:
                ruled_out = True
    return signs, ruled_out


async def pregnancy(case: Case) -> Result:
    say, result, rules = case.ctx.say, Result(), case.own("pregnancy")
    signs, ruled_out = await signs_of_pregnancy(case.ctx)
    if signs:
        text = say("rx-pregnant", drug=case.drug.label, sign=wording.describe(case.ctx, signs[0]))
        result.warn(_with_risk(text, rules[0]) if rules else f"{text}: {say('rx-no-rule')}.", signs[0])
    elif is_fertile(case.person, case.months_old) and not ruled_out:
        result.gaps.append("; ".join([say("rx-pregnancy-unknown"), *(rule.risk for rule in rules[:1])]))
    return result


def _affirms(text: str) -> bool:
    return not {"not", "no", "nicht", "negative", "history", "past"} & set(phrase_key(text).split())
