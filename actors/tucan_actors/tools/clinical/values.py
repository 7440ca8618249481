"""The answer about one lab test, vital sign or score."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tucan_actors.language.bounds import Bound
from tucan_actors.language.lexicon import Count, Nth
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Measurement, Test
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import (
    absence,
    calculators,
    naming,
    other_lists,
    results,
    selection,
    series,
    statistics,
    stray_results,
)
from tucan_actors.tools.clinical.series import Series
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Condition, Reading

Pick = Literal["latest", "previous", "first", "highest", "lowest", "mean", "trend", "every", "count"]

MOST_LISTED = 30

_MEAN_OR_ARTERIAL = phrase_key("mean blood pressure")


@dataclass(frozen=True)
class Question:
    ctx: ToolContext
    picks: Sequence[Pick]
    period: Period | None
    count: Count | None
    nth: Nth | None
    against_range: bool
    sifts: bool
    bound: Bound | None
    unpicked: bool
    """The latest is given, although the question did not ask for just that."""
    shown: Collection[str] = ()
    """What the reply has cited already, for an earlier test."""

    @property
    def during(self) -> str:
        return wording.during(self.ctx, self.period)

    @property
    def _is_vague(self) -> bool:
        """A lone result is given bare, unless the period is one that the user did not spell out."""
        first, last = (self.period.first, self.period.last) if self.period else (None, None)
        return bool(first and first != last and first.day != 1)

    @property
    def just_latest(self) -> bool:
        return list(self.picks) == ["latest"] and not self.period and not self.nth

    async def about(self, asked: Measurement) -> Finding:
        reply = await self._about(asked)
        if any(reference.startswith("Observation/") for reference in reply.citations) and await self._has_own(asked):
            return reply
        return await absence.checked(self.ctx, reply, absence.tests(asked.name, asked.tests), self.period)

    async def _has_own(self, asked: Measurement) -> bool:
        """A smoking status is shown for pack-years, and a note may still give those."""
        if len(asked.tests) != 1 or not asked.tests[0].related:
            return True
        return any(one.readings for one in await series.of_test(self.ctx, asked.tests[0], complete=False))

    async def _about(self, asked: Measurement) -> Finding:
        ctx = self.ctx
        if not asked.tests:
            found = await series.of_chart_names(ctx, asked.series, not self.just_latest)
            return Finding.joined([await self._answer(one) for one in found] or [self._nothing(asked.name)])
        if len(asked.tests) == 1:
            return await self._test(asked.tests[0], asked.said)
        each = [await series.of_test(ctx, test, not self.just_latest) for test in asked.tests]
        members = [one for own, *similar in each for one in ([own] if own.readings or not similar else similar)]
        if not any(member.readings for member in members):
            known = await series.in_context(ctx)
            named = [key for key, rows in known.items() if phrase_key(rows[0].name) == phrase_key(asked.name)]
            if named:
                return await self._about(Measurement(asked.name, series=tuple(named)))
            return await self._without_a_value(asked.name, asked.tests)
        answers = [await self._answer(member) for member in members if member.readings]
        absent = []
        for label in (member.label for member in members if not member.readings):
            if self.just_latest and (derived := await calculators.if_newer(ctx, label, None)):
                answers.append(derived)
            else:
                absent.append(label)
        lacking = Finding(ctx.say("not-in-panel", tests=", ".join(absent)) if absent else "")
        return Finding.joined([*answers, lacking], "\n")

    async def _test(self, test: Test, said: str) -> Finding:
        ctx = self.ctx
        own, *similar = await series.of_test(ctx, test, not self.just_latest)
        if test.apart and len(sites := dict.fromkeys(one.series for one in own.readings)) > 1:
            return await self._about(
                Measurement(test.name, series=(*sites, *(one.readings[0].series for one in similar)))
            )
        if said == _MEAN_OR_ARTERIAL and self.unpicked and not (own.readings or self.sifts or self.nth):
            return await replace(self, picks=["mean"])._test(measurements.tests()[series.BLOOD_PRESSURE], "")
        listed = wording.aside(ctx, "kept-elsewhere", other_lists.as_a_problem(ctx, test))
        answers = [await self._answer(own), listed] if own.readings else []
        if self.just_latest:
            newest = own.readings[0] if own.readings else None
            similar = [one for one in similar if not newest or one.readings[0].at >= newest.at]
            # The chart may use the very words of the question for one of several codes of this test.
            exact = next((r for r in own.readings if phrase_key(r.name) == said), None)
            if newest and exact and exact.series != newest.series and phrase_key(newest.name) != said:
                text = ctx.say("under-that-name", name=exact.name, value=wording.measured(ctx, exact))
                answers.append(Finding(text, wording.cited(exact)))
            if newest:
                answers.append(wording.aside(ctx, "mentioned-later", stray_results.later_reports(ctx, test, newest)))
                answers.append(await results.reports_without(ctx, [test], newest.when[:10]))
            if derived := await calculators.if_newer(ctx, test.name, newest):
                answers.append(derived)
        if not answers:
            denial = Finding(ctx.say("only-similar", test=test.name)) if similar else None
            others = [
                (await series.of_test(ctx, measurements.tests()[name], not self.just_latest))[0]
                for name in test.related
            ]
            similar += [one for one in others if one.readings]
            hedged = replace(self, ctx=ctx.worded("after-doubts")) if similar else self
            answers.append(await hedged._without_a_value(test.name, [test], denial))
        return Finding.joined([*answers, *[await self._answer(one) for one in similar[:MOST_LISTED]]])

    async def _without_a_value(self, name: str, tests: Sequence[Test], denial: Finding | None = None) -> Finding:
        """What bears the test's name comes before the denial."""
        ctx = self.ctx
        if name == "Birth weight" and (weighed := await self._at_birth()).text:
            return weighed
        records = await stray_results.records_of_tests(ctx, name, tests)
        if "first" in self.picks:  # The list is cut short.
            records = sorted(records, key=lambda row: row.at)
        in_period = [row for row in records if self.period and self.period.takes_in(row)]
        as_problems = any(isinstance(row, Condition) for row in (in_period or records)[:1])
        named = wording.aside(ctx, "kept-elsewhere" if as_problems else "without-a-value", in_period or records)
        in_parts = Finding("") if self.period or tests[1:] else await results.report_named_for(ctx, tests[0])
        named = Finding.joined([named, in_parts, await results.reports_without(ctx, tests)])
        related = wording.aside(ctx, "related", stray_results.under_local_codes(ctx, tests))
        if self.period and not (denial or in_period):
            return Finding.joined([self._nothing(name), named, related])
        if not denial and any(naming.names_a_test(naming.finding_of(row), tests) for row in (in_period or records)[:1]):
            return Finding.joined([named, related])
        return Finding.joined([named, related, denial] if denial else [named, self._nothing(name, named), related])

    async def _at_birth(self) -> Finding:
        """Most charts hold a birth weight as the weight of that day."""
        weights = (await series.of_test(self.ctx, measurements.tests()["Weight"], complete=True))[0].readings
        born = self.ctx.occasions.born
        return wording.aside(
            self.ctx, "on-the-day-of-birth", [one for one in weights if born and one.when[:10] == born]
        )

    def _nothing(self, label: str, after: Finding | None = None) -> Finding:
        unsure = any(content.unreadable for content in series.contents(self.ctx))
        key = "no-readable-result" if unsure else "no-result-else" if after and after.citations else "no-result"
        return Finding(self.ctx.say(key, test=wording.small(self.ctx, label), during=self.during))

    async def _answer(self, found: Series) -> Finding:
        ctx, period = self.ctx, self.period
        readings = [one for one in found.readings if not period or period.takes_in(one)]
        vague = [one for one in found.readings if period and period.takes_in(one) is None]
        if self.count:
            readings = [one for one in readings if one.value][: self.count.value]
        answers = [await self._pick(pick, found, readings) for pick in self.picks]
        nearest = selection.around(period, found.readings) if period and not (readings or vague) else []
        asides = [wording.unplaced(ctx, vague), wording.aside(ctx, "nearest", nearest)]
        lacks_a_start = period and (period.dated_by or not readings[1:] or period.last == ctx.today)
        has_its_start = period and readings[1:] and readings[-1].when[:10] == str(period.first)
        if "trend" in self.picks and period and period.first and readings and lacks_a_start and not has_its_start:
            earlier = [one for one in found.readings if one.value and one.when and one.at < readings[-1].at][:1]
            asides.append(wording.aside(ctx, "last-before", earlier))
            asides += [statistics.since(ctx, one, readings[0]) for one in earlier]
        if period and found.readings and not (readings or vague or nearest):
            lately = wording.aside(ctx, "outside-period", found.readings[:1])
            runs_to_today = period.last == ctx.today or (period.dated_by and not period.last)
            asides.append(lately if runs_to_today else Finding(ctx.say("other-dates")))
        return Finding.joined([*answers, *asides])

    async def _pick(self, pick: Pick, found: Series, readings: Sequence[Reading]) -> Finding:
        ctx, during = self.ctx, self.during
        label = wording.small(ctx, found.label)
        valued = [one for one in readings if one.value]
        if pick == "latest" and readings and not self.nth:
            return await self._latest(found, readings)
        if not valued:
            return self._nothing(found.label)
        if self.count and (self.sifts or pick in ("highest", "lowest", "first")):
            during += " " + ctx.say("among-the-last", count=len(valued))
        in_words = not any(one.numeric or "/" in one.value or one.interpretation for one in valued)
        if self.sifts and (self.bound or not in_words):  # "Detected" and "negative" speak for themselves.
            return results.sifted(ctx, label, during, valued, self.bound)
        match pick:
            case "highest" | "lowest":
                return statistics.extreme(ctx, label, during, valued, highest=pick == "highest")
            case "mean":
                return statistics.mean(ctx, label, during, valued)
            case "trend":
                return statistics.trend(ctx, wording.capital(label), during, valued)
            case "every" | "count":
                if len(readings) == 1 and pick == "every" and not self._is_vague:
                    return Finding(f"{wording.labelled(ctx, found.label, valued[0])}.", wording.cited(valued[0]))
                heading = ctx.say("results", test=wording.capital(label), during=during, count=len(valued))
                shown = statistics.series_listing(ctx, heading, valued[:MOST_LISTED])
                return Finding.joined([shown, wording.cut_short(ctx, len(valued) - MOST_LISTED)])
        dated = [one for one in valued if one.when] or valued
        back = len(dated) if pick == "first" else self.nth.value if self.nth else 2
        if back > len(dated):
            return Finding(ctx.say("too-few", test=label, during=during, count=len(dated)))
        key = "first" if pick == "first" else "previous" if back == 2 else "nth"
        tied = [one for one in dated if one.when == dated[back - 1].when]
        same_day = sum(one.when[:10] == tied[0].when[:10] for one in dated) > len(tied)
        value = f" {ctx.say('and')} ".join(wording.measured(ctx, one, with_time=same_day) for one in tied[:5])
        picked = Finding(ctx.say(key, test=label, during=during, value=value, n=back), wording.cited(*tied[:5]))
        return Finding.joined([picked, wording.unplaced(ctx, selection.unordered(valued, tied[0]))])

    async def _latest(self, found: Series, readings: Sequence[Reading]) -> Finding:
        ctx = self.ctx
        newest = readings[0]
        if newest.members:
            heading = f"{found.label} {wording.dated(ctx, newest.when)}"
            members = await series.by_reference(ctx, newest.members)
            items = [wording.describe(ctx, one) if one.value or one.gap else one.name for one in members]
            return Finding(wording.listed(heading, items or [ctx.say("no-value")]), wording.cited(newest, *members))
        label = found.label if found.similar or found.label == newest.name else series.label_of(newest, found.label)
        best = next((one for one in readings if one.value), newest)
        # Which of two results of one day or month is the later is not known if either has no time.
        rivals = [
            one
            for one in readings
            if one is not best and one.value and one.when and (best.when.startswith(one.when) or one.at == best.at)
            if (wording.amount(one), one.status) != (wording.amount(best), best.status)
        ][:5]
        text = f"{wording.labelled(ctx, label, newest, as_latest=True)}."
        if self.period:
            text = ctx.say(
                "latest", test=wording.small(ctx, label), during=self.during, value=wording.measured(ctx, newest)
            )
        parts = [Finding(text, wording.cited(newest))]
        if self.bound and best is newest and not rivals:
            parts.append(statistics.against(ctx, best, self.bound))
        if best is not newest:
            parts.append(Finding(ctx.say("last-with-value", value=wording.measured(ctx, best)), wording.cited(best)))
        if rivals:
            parts.append(statistics.series_listing(ctx, ctx.say("same-time"), rivals))
        elif best.status == "preliminary":
            final = [one for one in readings if one.value and one.status != "preliminary"][:1]
            parts += [
                Finding(ctx.say("last-final", value=wording.measured(ctx, one)), wording.cited(one)) for one in final
            ]
        # A negative swab may follow a positive one.
        if self.unpicked and best.kind == "lab" and not best.numeric and not rivals:
            unlike = [one for one in readings if one.when and one.value and one.value != best.value][:1]
            parts += [statistics.series_listing(ctx, ctx.say("earlier-unlike"), [one]) for one in unlike]
        if undated := [one for one in readings if not one.when and one.value and one is not best and one is not newest]:
            parts.append(statistics.series_listing(ctx, ctx.say("also-undated"), undated[:3]))
        if self.against_range and not (best.range or best.interpretation or best.value[:1].isalpha()):
            parts.append(Finding(ctx.say("no-range")))
        elif (
            self.against_range
            and not (best.interpretation or rivals)
            and (off := results.is_abnormal(best)) is not None
        ):
            parts.append(Finding(ctx.say("outside-range" if off else "within-range")))
        return Finding.joined(parts, " ")
