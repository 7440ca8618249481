"""A result that may be the test under another name comes before an older one, and before a "not recorded"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Measurement, Test
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence, naming, panels, partial_names, results, series, stray_results
from tucan_actors.tools.clinical.series import Series
from tucan_actors.tools.clinical.values import Question
from tucan_actors.tools.clinical.wanted import MOST_PAST
from tucan_actors.tools.context import ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Reading

# A laboratory reports one or the other.
_ALIKE = {"BUN": "Urea", "Urea": "BUN", "RDW": "RDW-SD", "Influenza A and B test": "Influenza A test"}
_ALIKE |= dict.fromkeys(("Influenza A test", "Influenza B test"), "Influenza A and B test")
_VERDICT = re.compile(r"(?i)\b(?:neg(?:ative)?|pos(?:itive)?|detected|(?:non)?reactive|growth|isolated|immune)\b")


async def about(question: Question, asked: Measurement) -> Finding:
    if len(asked.tests) != 1:
        return await _of_a_panel(question, asked)
    ctx, (test,) = question.ctx, asked.tests
    own, *similar = await series.of_test(ctx, test, complete=bool(question.period))
    alike = [(await series.of_test(ctx, measurements.tests()[name], complete=False))[0] for name in test.also]
    alike = [one for one in alike if one.readings]
    if own.readings and question.just_latest:
        return await _newest_first(question, asked, own, [*similar, *alike])
    if own.readings or similar:
        reply = await (_after_doubts(question, asked, [*similar, own]) if question.period else question.about(asked))
        of_sites = [one for one in alike if test.kind == "lab" and test.worded]
        return Finding.joined([reply, *[await question.about(_as_test(one.label)) for one in of_sites]])
    if alike:
        return Finding.joined(
            [*[await question.about(_as_test(one.label)) for one in alike], _no_other(question, asked)]
        )
    return await _after_doubts(question, asked, [])


def _no_other(question: Question, asked: Measurement) -> Finding:
    ctx = question.ctx
    return Finding(ctx.say("no-result-else", test=wording.small(ctx, asked.name), during=question.during))


def _as_test(name: str) -> Measurement:
    return Measurement(name, (measurements.tests()[name],))


async def _of_a_panel(question: Question, asked: Measurement) -> Finding:
    ctx = question.ctx
    each = {test: await series.of_test(ctx, test, complete=False) for test in asked.tests}
    found = [one for of_test in each.values() for one in of_test if one.readings]
    if asked.tests and not found:
        others = await panels.others(ctx, asked, (), question.period)
        hedged = replace(question, ctx=ctx.worded("after-doubts"), shown=(*question.shown, *others.citations))
        return Finding.joined([others, await _after_doubts(hedged if others.text else question, asked, [])])
    done = {one.label for one in found}
    in_place_of = [_ALIKE[test.name] for test in asked.tests if test.name in _ALIKE and test.name not in done]
    replaced = {name for name in in_place_of if await series.latest(ctx, name)}
    either = asked.name in measurements.panels() and measurements.panels()[asked.name].either
    lacking = (test for test in asked.tests if not any(one.readings for one in each[test]))
    needless = {test for test in lacking if either or _ALIKE.get(test.name) in replaced}
    kept = tuple(test for test in asked.tests if test not in needless)
    missing = [test for test in kept if not any(one.readings for one in each[test])]
    unknown = _unknown(ctx, missing, found)
    unread = _not_identified(question, unknown)
    reply = await replace(question, ctx=ctx.worded("after-doubts") if unknown else ctx).about(
        replace(asked, tests=kept)
    )
    others = await panels.others(ctx, asked, (*reply.citations, *unread.citations), question.period)
    return Finding.joined([reply, others, unread], "\n")


async def _newest_first(question: Question, asked: Measurement, own: Series, rivals: Sequence[Series]) -> Finding:
    ctx = question.ctx
    newest = [*(one.readings[0] for one in rivals), *stray_results.named_alike(ctx, asked.tests)]
    later = sorted({one for one in newest if one.at > own.readings[0].at}, key=lambda one: (-one.at, one.ref))
    day = own.readings[0].when[:10]  # A negative urine test does not stand for that day's throat swab.
    firsts = (one.readings[0] for one in rivals if not one.similar)
    beside = wording.aside(ctx, "same-day", [one for one in firsts if one.when[:10] == day and one not in later])
    if not later:
        return Finding.joined([await question.about(asked), beside])
    before = Measurement(asked.name, series=(own.readings[0].series,))
    lead = wording.cut_listing(ctx, ctx.say("later-like", test=asked.name), later, 5)
    return Finding.joined([lead, Finding(ctx.say("before-that")), await question.about(before), beside])


async def _after_doubts(question: Question, asked: Measurement, known: Sequence[Series]) -> Finding:
    """Begins with each result that is not known to be of another test."""
    ctx, period = question.ctx, question.period
    if period and any(period.takes_in(row) for one in known for row in one.readings):
        return await question.about(asked)
    since = period.first.isoformat() if period and period.first else ""
    unread = _unknown(ctx, asked.tests, known)
    if not known and (akin := stray_results.of_its_family(ctx, asked.tests)):  # A report of that name shows its own.
        unread += [] if (await results.report_named_for(ctx, asked.tests[0])).text else akin
    unread = [row for row in unread if not row.when or row.when >= since[: len(row.when)]]
    likely = [row for row in stray_results.named_alike(ctx, asked.tests) if row in unread]
    unread = [row for row in unread if row not in likely]
    doubts = [wording.aside(ctx, "may-be-it", likely, MOST_PAST), _not_identified(question, unread)]
    if likely and not question.just_latest:
        own = await question.about(Measurement(asked.name, series=tuple(row.series for row in likely)))
        doubts[0] = Finding.joined([Finding(ctx.say("only-similar", test=asked.name)), own])
    if likely or unread:
        question = replace(question, ctx=ctx.worded("after-doubts"))
    if likely and not known:
        rest = _no_other(question, asked) if question.just_latest and not unread else Finding("")
        sought = absence.tests(asked.name, asked.tests)
        return await absence.checked(ctx, Finding.joined([*doubts, rest]), sought, period)
    answer = Finding.joined([*doubts, await question.about(asked)])
    if known or answer.citations:
        return answer
    done = await stray_results.procedures_of_its_family(ctx, asked.tests)
    return Finding.joined([answer, wording.aside(ctx, "related", done, 3)])


def _not_identified(question: Question, rows: Sequence[Reading]) -> Finding:
    ctx, new = question.ctx, [row for row in rows if row.ref not in question.shown]
    partly = Finding(ctx.say("latest-only") if new and not question.just_latest else "")
    return Finding.joined([wording.aside(ctx, "not-identified", new, MOST_PAST), partly])


def _unknown(ctx: ToolContext, tests: Sequence[Test], known: Sequence[Series]) -> list[Reading]:
    kinds, shown = {test.kind for test in tests}, {row.series for one in known for row in one.readings}
    unknown = (row for row in stray_results.unknown_results(ctx) if row.kind in kinds and row.series not in shown)
    worded = any(test.worded for test in tests)
    return [row for row in unknown if (worded or not _is_a_verdict(row)) and not _is_of_another_study(row, tests)]


def _is_a_verdict(row: Reading) -> bool:
    """No count or concentration is "negative", whereas one may be "normal" or "see report"."""
    return bool(_VERDICT.search(row.value)) and not any(map(str.isdigit, row.value))


def _is_of_another_study(row: Reading, tests: Sequence[Test]) -> bool:
    """The result of a Pap smear is no thyroid test."""
    studies = [one for one in naming.things_in(row.name) if partial_names.is_the_result_of(one, row)]
    named = any(test.name in one.shown_by or any(map(one.is_named, test.words)) for one in studies for test in tests)
    return bool(studies) and not named
