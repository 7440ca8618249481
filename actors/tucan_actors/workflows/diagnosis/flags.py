"""The check for red flags. It needs no model, and says what it could not check."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from tucan_actors.fhir.dates import age_in_months
from tucan_actors.language.terms.measurements import tests
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import series
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_actors.tools.prescribing import patient_checks
from tucan_actors.tools.prescribing.substances import Substance
from tucan_actors.workflows.diagnosis import values
from tucan_actors.workflows.diagnosis.findings import Stated, corrects, past_in, signs_of, stances
from tucan_actors.workflows.diagnosis.table import TABLE
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Forbidden
from tucan_contracts.rows import Row

_ADULT_MONTHS = 16 * 12
_RESULT_DAYS = 14


@dataclass
class _Picture:
    ctx: ToolContext
    months_old: int | None = None
    fertile: bool = True
    signs: dict[str, list[Finding]] = field(default_factory=lambda: defaultdict(list))
    """Each with what shows it."""
    denied: set[str] = field(default_factory=set)
    disputed: dict[str, Finding] = field(default_factory=dict)
    """Signs that were stated, with the later finding that denies them."""
    measured: set[str] = field(default_factory=set)
    older: list[Finding] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    incomplete: bool = False

    def unread(self, what: str) -> None:
        self.gaps.append(self.ctx.say("dx-gap-unread", what=self.ctx.say(f"dx-part-{what}")))
        self.incomplete = True

    def shown(self, row: Row) -> Finding:
        return Finding(wording.describe(self.ctx, row), wording.cited(row))

    def judge(self, value: values.Value, shown: Finding) -> frozenset[str]:
        if TABLE.values[value.test].adults and self.months_old is not None and self.months_old < _ADULT_MONTHS:
            self.gaps.append(self.ctx.say("dx-gap-child"))
            return frozenset()
        if value.signs is None:
            self.gaps.append(self.ctx.say("dx-gap-value", test=_name(self.ctx, value.test), source=shown.text))
        return value.signs or frozenset()


async def check(ctx: ToolContext, findings: Sequence[Stated]) -> Finding:
    picture = _Picture(ctx)
    _person(picture)
    _said(picture, findings)
    for part in (_medications, _problems, _pregnancy, _vitals, _results):
        try:
            await part(picture)
        except (*NOT_READ, Forbidden):
            picture.unread(part.__name__[1:])
    return _report(picture)


def _person(picture: _Picture) -> None:
    ctx = picture.ctx
    person = next(iter(ctx.rows_if_read(slices.PATIENT)), None)
    if not person or not person.birth_date:
        picture.gaps.append(ctx.say("dx-gap-age"))
    if person:
        months = age_in_months(person.birth_date, ctx.today.isoformat())[0] if person.birth_date else None
        picture.months_old, picture.fertile = months, patient_checks.is_fertile(person, months)
        if months is not None and not 3 <= months < 50 * 12:
            born = Finding(ctx.say("dx-born", date=person.birth_date), (person.ref,))
            picture.signs["infant" if months < 3 else "over-50"].append(born)
        if person.replaced_by or person.other_records:
            picture.gaps.append(ctx.say("dx-gap-other-records"))


def _said(picture: _Picture, findings: Sequence[Stated]) -> None:
    for one in findings:
        shown = Finding(one.shown(picture.ctx.say))
        signs, denied = signs_of(one)
        picture.denied |= denied
        for sign in (stances(one.text)[1] - signs) & picture.signs.keys():
            # So far, only findings have shown a sign.
            picture.signs[sign] = [] if corrects(one) else picture.signs[sign]
            picture.disputed[sign] = shown
        if past := signs & past_in(one.text):
            picture.gaps.append(picture.ctx.say("dx-gap-past", source=shown.text))
            signs -= past
        for value in values.said_in(one.text):
            picture.measured.add(value.test)
            signs |= picture.judge(value, shown)
        for sign in signs:
            picture.signs[sign].append(shown)


async def _medications(picture: _Picture) -> None:
    content = await picture.ctx.whole(slices.MEDICATIONS, current_only=True)
    for row in content.rows:
        if row.current and "anticoagulant" in Substance.of(row).classes:
            picture.signs["anticoagulant"].append(picture.shown(row))
    if content.unreadable:
        picture.unread("medications")
    elif not (content.rows or content.none_known or "anticoagulant" in {*picture.signs, *picture.denied}):
        picture.gaps.append(picture.ctx.say("dx-gap-medications"))


async def _problems(picture: _Picture) -> None:
    content = await picture.ctx.whole(slices.CONDITIONS, current_only=True)
    for row in (row for row in content.rows if row.current):
        for sign in TABLE.lasting & stances(row.name)[0]:
            picture.signs[sign].append(picture.shown(row))
    if content.unreadable:
        picture.unread("problems")


async def _pregnancy(picture: _Picture) -> None:
    rows, ruled_out = await patient_checks.signs_of_pregnancy(picture.ctx)
    picture.signs["pregnant"] += map(picture.shown, rows)
    if picture.fertile and not (picture.signs["pregnant"] or ruled_out or "pregnant" in picture.denied):
        picture.gaps.append(unknown := picture.ctx.say("dx-gap-pregnancy"))
        picture.signs["may-be-pregnant"].append(Finding(unknown))


async def _vitals(picture: _Picture) -> None:
    await _latest(picture, "vital")
    if picture.ctx[slices.VITALS].unreadable:
        picture.unread("vitals")


async def _results(picture: _Picture) -> None:
    await _latest(picture, "lab")
    content = await picture.ctx.whole(slices.LABS, current_only=True)
    troponins = [test for name, test in tests().items() if name.startswith("Troponin")]
    for row in (
        row for row in content.rows if row.current and patient_checks.days_old(picture.ctx, row) <= _RESULT_DAYS
    ):
        if any(test.covers(row.codes, row.name) for test in troponins):
            if any(mark in row.interpretation for mark in ("high", "abnormal", "positive", "critical")):
                picture.signs["raised-troponin"].append(picture.shown(row))
            elif not row.interpretation:
                picture.gaps.append(picture.ctx.say("dx-gap-troponin"))
        elif "critical" in row.interpretation:
            picture.signs["critical-result"].append(picture.shown(row))
    if content.unreadable:
        picture.unread("results")


async def _latest(picture: _Picture, kind: str) -> None:
    for name, limits in TABLE.values.items():
        if tests()[name].kind != kind or not (reading := await series.latest(picture.ctx, name)):
            continue
        shown, value = picture.shown(reading), values.of_reading(name, reading)
        if patient_checks.days_old(picture.ctx, reading) <= limits.days:
            picture.measured.add(name)
            for sign in picture.judge(value, shown):
                picture.signs[sign].append(shown)
        elif name not in picture.measured and value.signs and _flags({sign: [shown] for sign in value.signs}):
            picture.older += [shown] * bool(picture.judge(value, shown))


def _flags(signs: dict[str, list[Finding]]) -> dict[str, list[Finding]]:
    raised = {}
    for flag, groups in TABLE.flags.items():
        found = [[one for sign in group.split() for one in signs.get(sign, ())] for group in groups]
        if all(found):
            raised[flag] = list(dict.fromkeys(one for group in found for one in group))
    return raised


def _name(ctx: ToolContext, test: str) -> str:
    return ctx.say.messages.get(f"dx-test-{test}") or wording.small(ctx, test)


def _report(picture: _Picture) -> Finding:
    ctx, say, raised = picture.ctx, picture.ctx.say, _flags(picture.signs)
    lines = [Finding(say("dx-flags" if raised else "dx-no-flags"))]
    for flag, evidence in raised.items():
        shown = Finding.joined(evidence, "; ")
        its_signs = [sign for sign in " ".join(TABLE.flags[flag]).split() if picture.signs.get(sign)]
        denials = dict.fromkeys(picture.disputed[sign].text for sign in its_signs if sign in picture.disputed)
        later = "".join(f"; {say('dx-denied-later', source=one)}" for one in denials)
        lines.append(Finding(f"- {say(f'dx-flag-{flag}')}: {shown.text}{later}", shown.citations))
    if older := Finding.joined(picture.older, "; ").text:
        lines.append(Finding(say("dx-older", values=older), Finding.joined(picture.older).citations))
    missing = [_name(ctx, name) for name in TABLE.values if name not in picture.measured]
    gaps = [*dict.fromkeys(picture.gaps), *[say("dx-gap-values", tests=", ".join(missing))] * bool(missing)]
    lines.append(
        Finding(say("dx-not-checked", gaps="; ".join([*gaps, say("dx-gap-table")])), incomplete=picture.incomplete)
    )
    return Finding.joined(lines, "\n")
