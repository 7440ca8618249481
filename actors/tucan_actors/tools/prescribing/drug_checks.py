"""Checks of a drug against other substances: allergies, interactions and duplicates."""

from tucan_actors.tools import wording
from tucan_actors.tools.prescribing.case import Case, Result
from tucan_actors.tools.prescribing.substances import Substance
from tucan_contracts import slices

_NO_DRUGS = {"food", "environment"}


async def allergies(case: Case) -> Result:
    say, drug, result = case.ctx.say, case.drug, Result()
    content = await case.ctx.whole(slices.ALLERGIES, current_only=True)
    current = [row for row in content.rows if row.current]
    for row in (*current, *case.proposed):
        allergen = Substance.of(row, *row.substances)
        described = wording.describe(case.ctx, row).replace(row.name, allergen.label, 1) if row.name else allergen.label
        described = described if row.ref else say("rx-allergy-proposed", allergy=allergen.label)
        crossing = [rule.risk for rule in case.own("allergy") if rule.other in allergen.keys]
        if drug.is_same(allergen):
            result.warn(say("rx-allergy", allergy=described, drug=drug.label), row)
        elif group := drug.related_to(allergen):
            result.warn(say("rx-allergy-class", allergy=described, drug=drug.label, group=group), row)
        elif crossing:
            result.warn(say("rx-allergy-cross", allergy=described, drug=drug.label, risk=crossing[0]), row)
        elif row.ref and not allergen.parts and not (row.categories and set(row.categories) <= _NO_DRUGS):
            if not row.name or " code " in row.name or "medication" in row.categories or "unknown" in allergen.labels:
                result.warn(say("rx-allergy-unknown", allergy=described or "?"), row)
            else:
                result.gaps.append(say("rx-not-recognised", name=row.name))
                result.citations.append(row.ref)
    if current and not drug.parts:
        result.gaps.append(say("rx-class-unknown", drug=drug.label))
    if not current and not any(one.scope in ("any", "drug") for one in content.none_known):
        result.gaps.append(say("rx-nothing-recorded"))
    return result


async def interactions(case: Case) -> Result:
    say, drug, result = case.ctx.say, case.drug, Result()
    rules = [rule for rule in case.rules if rule.check == "interaction"]
    for row, other in case.others:
        risks = dict.fromkeys(
            rule.risk
            for rule in rules
            if any(rule.drug in one.keys and rule.other in two.keys for one, two in ((drug, other), (other, drug)))
        )
        if risks and not (drug.ingredients and drug.ingredients == other.ingredients):
            result.warn(say("rx-interaction", drug=drug.label, other=other.label, risk="; ".join(risks)), row)
    if not case.covers(drug):
        result.gaps.append(say("rx-not-covered", names=drug.label))
    if outside := [(row, other) for row, other in case.others if not case.covers(other)]:
        result.gaps.append(say("rx-others-not-covered", names=", ".join(one.label or "?" for _, one in outside)))
        result.citations += [row.ref for row, _ in outside]
    if not case.others and not (case.ctx[slices.MEDICATIONS].rows or case.ctx[slices.MEDICATIONS].none_known):
        result.gaps.append(say("rx-nothing-recorded"))
    return result


async def duplicates(case: Case) -> Result:
    say, drug, result = case.ctx.say, case.drug, Result()
    for row, other in case.others:
        if drug.is_same(other):
            result.warn(say("rx-duplicate", other=other.label), row)
        elif group := drug.shared_class(other):
            result.warn(say("rx-duplicate-class", other=other.label, group=group), row)
    for row in (await case.ctx.whole(slices.MEDICATIONS)).rows:
        if row.status == "do-not-give" and (drug.is_same(other := Substance.of(row)) or drug.related_to(other)):
            result.warn(say("rx-forbidden", other=other.label), row)
    if case.others and not drug.parts:
        result.gaps.append(say("rx-class-unknown", drug=drug.label))
    return result
