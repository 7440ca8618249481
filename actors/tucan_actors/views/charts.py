"""A chart at a glance, and a test's results as points. The words are those of the clinical tools."""

from collections.abc import Sequence

from tucan_actors.language.terms import measurements
from tucan_actors.router.turn import summary_of
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import person, results, series, statistics
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.topics import TOPICS, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_contracts.rows import Allergy, Appointment, Reading, Row
from tucan_contracts.views import Chart, Fact, Plot, Point, Section, Series

MOST_POINTS = 500

_RECENT = 5
_SHOWN: tuple[TopicName, ...] = (
    "allergies", "flags", "conditions", "medications", "labs", "vitals", "scheduling", "orders", "tasks", "documents",
    "encounters", "insurance", "billing",
)  # fmt: skip


async def chart(ctx: ToolContext, remarks: Sequence[str]) -> Chart:
    who, patient = person.person_of(ctx), summary_of(ctx.context)
    assert patient
    sections = [await _section(ctx, name) for name in _SHOWN if ctx.situation.identity.role in TOPICS[name].slice.roles]
    others = ", ".join(filter(None, (who.replaced_by, *who.other_records)))
    said = (person.if_dead(ctx).text, others and ctx.say("views-other-records", records=others), *remarks)
    return Chart(patient, (await person.banner(ctx)).text, tuple(filter(None, said)), tuple(sections))


async def _section(ctx: ToolContext, name: TopicName) -> Section:
    topic = TOPICS[name]
    answer = await Listing(ctx, name, how_many=_RECENT if topic.events else None).answer()
    rows: Sequence[Row] = ()
    if answer.citations and not answer.incomplete:
        if topic.slice.row is Reading:
            rows = await results.of_all_tests(ctx, topic.slice, None, latest=True)
        else:
            rows = [row for row in ctx[topic.slice].rows if row.ref in answer.citations]
    facts = [fact(ctx, row, as_latest=True) for row in rows if set(wording.cited(*rows)) == set(answer.citations)]
    empty = not answer.incomplete and set(answer.citations) <= set(wording.cited(*ctx[topic.slice].none_known))
    return Section(name, answer.text, answer.citations, answer.incomplete, empty, tuple(facts))


def fact(ctx: ToolContext, row: Row, as_latest: bool = False) -> Fact:
    if isinstance(row, Reading):
        value = wording.amount(row) if row.value else ""
        detail = wording.measured(ctx, row, as_latest).removeprefix(value).strip()
        name = series.label_of(row) or ctx.say("unnamed")
        return Fact(row.ref, name, detail, value, bool(results.is_abnormal(row)), _is_a_point(row))
    details = wording.details(ctx, row)
    name = row.name or (details.pop(0) if isinstance(row, Appointment) and details else ctx.say("unnamed"))
    alarming = isinstance(row, Allergy) and (row.criticality == "high" or row.severity == "severe")
    return Fact(row.ref, name, ", ".join(details), alarming=alarming)


def _is_a_point(reading: Reading) -> bool:
    return bool(reading.when and statistics.numbers(reading) and not reading.comparator)


async def plotted(ctx: ToolContext, reference: str) -> Series | None:
    """Every result of the test that the reference is one result of."""
    reading = next(iter(await series.by_reference(ctx, [reference])), None)
    if reading is None:
        return None
    known = [measurements.tests().get(series.BLOOD_PRESSURE), measurements.tests().get(series.label_of(reading))]
    for test in filter(None, known):
        own = (await series.of_test(ctx, test, complete=True))[0]
        if reference in wording.cited(*own.readings):
            return _series(ctx, own)
    return next((_series(ctx, one) for one in await series.of_chart_names(ctx, [reading.series], True)), None)


def _series(ctx: ToolContext, found: series.Series) -> Series:
    def point(one: Reading) -> Point:
        return Point(one.ref, one.when, one.at, tuple(map(float, statistics.numbers(one))), wording.measured(ctx, one))

    exact = [one for one in found.readings if _is_a_point(one)][:MOST_POINTS]
    plots = [Plot(group[0].unit, tuple(map(point, reversed(group)))) for group in statistics.by_unit(exact)]
    return Series(found.label, tuple(plots), len(found.readings) - len(exact))
